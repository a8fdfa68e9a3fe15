//! Turns key presses and clipboard events into commands.

use eframe::egui::{Context, Event, Key, Modifiers, Popup};

use super::App;
use super::commands::Command;
use crate::engine::Cell;

impl App {
    pub(super) fn handle_keys(&mut self, context: &Context) {
        if context.text_edit_focused() || Popup::is_any_open(context) {
            return;
        }
        let control_has_focus = context.memory(|memory| memory.focused().is_some());
        for event in context.input(|input| input.events.clone()) {
            match event {
                _ if self.is_blocked() => return,
                Event::Copy => self.run(Command::Copy, context),
                Event::Cut => self.run(Command::Cut, context),
                Event::Paste(text) => self.editor.paste(&text),
                Event::PasteImage(_) => {
                    self.editor.notice = Some(
                        "A picture on the clipboard carries no board. Open or drop the PNG file instead."
                            .to_owned(),
                    )
                }
                Event::Key { key, modifiers, pressed: true, .. } => {
                    let works_controls = matches!(key, Key::Space | Key::Enter) || direction(key).is_some();
                    if !(control_has_focus && works_controls || self.gallery_key(key)) {
                        self.press_key(key, modifiers, context);
                    }
                }
                _ => {}
            }
        }
    }

    fn press_key(&mut self, key: Key, modifiers: Modifiers, context: &Context) {
        let editor = &mut self.editor;
        let (has_cursor, in_gallery) = (editor.key_cursor.is_some(), editor.gallery().is_some());
        match (key, direction(key), key.name().parse::<i16>().ok().and_then(Cell::from_value)) {
            (Key::Delete | Key::Backspace, ..) if in_gallery => {}
            (Key::Escape, ..) if editor.session().is_some() => editor.dismiss_aid(),
            (Key::Enter, ..) if editor.session().is_some() => editor.apply_suggestion(),
            (_, Some((down, 0)), _) if let Some(session) = editor.session() => {
                editor.choose_suggestion(session.chosen.saturating_add_signed(down))
            }
            (Key::Escape, ..) if editor.has_gesture() => editor.cancel_gesture(),
            (Key::Escape, ..) if editor.held().is_some() => editor.let_go(),
            (Key::Escape, ..) if self.canvas.cancel_drag() => {}
            (Key::Escape, ..) if editor.selection().is_none() => editor.key_cursor = None,
            (Key::Enter, ..) if editor.is_pasting() => editor.commit_gesture(),
            (Key::Enter, ..) => editor.act_at_key_cursor(false),
            (Key::Delete | Key::Backspace, ..) if editor.selection().is_none() => {
                editor.act_at_key_cursor(true)
            }
            (_, Some((down, right)), _) if has_cursor => {
                editor.move_key_cursor(down, right, modifiers.shift);
                self.canvas.follows_key_cursor = true;
            }
            (Key::ArrowUp | Key::ArrowDown, ..) => self.run(Command::KeyCursor, context),
            (_, _, Some(cell)) if !modifiers.command => editor.choose_cell(cell),
            _ => {
                if let Some(command) = Command::for_key(key, modifiers) {
                    self.run(command, context);
                }
            }
        }
    }
}

/// The rows down and columns right that an arrow key points.
fn direction(key: Key) -> Option<(isize, isize)> {
    match key {
        Key::ArrowUp => Some((-1, 0)),
        Key::ArrowDown => Some((1, 0)),
        Key::ArrowLeft => Some((0, -1)),
        Key::ArrowRight => Some((0, 1)),
        _ => None,
    }
}
