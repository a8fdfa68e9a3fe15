//! Everything modal.

mod board;
mod help;
mod preview;
mod prompts;
mod share;

use eframe::egui::{Align, Context, Frame, Id, Key, Layout, Margin, Modal, Ui};

use super::App;
use super::widgets::{self, Emphasis};
use crate::editor::Editor;
use crate::engine::Cell;

/// A dialog that the user has opened, with what has been entered in it.
pub(super) enum Dialog {
    Replace { old: Cell, new: Cell },
    RandomFill { kinds: usize, allow_runs: bool },
    Share(share::Share),
    Shortcuts,
    About,
}

impl Dialog {
    pub(super) fn replace(editor: &Editor) -> Self {
        let new = editor.brush.cell;
        let old = editor.census().iter().map(|&(cell, _)| cell).find(|&cell| cell.is_candy() && cell != new);
        Self::Replace { old: old.unwrap_or_default(), new }
    }
}

impl App {
    /// Shows one thing at a time. The editor's questions come before all else.
    pub(super) fn show_dialogs(&mut self, context: &Context) {
        if self.editor.prompt().is_some() {
            self.show_prompt(context);
        } else if !self.picker.show(context, &mut self.editor)
            && let Some(mut dialog) = self.dialog.take()
        {
            let is_done = match &mut dialog {
                Dialog::Replace { old, new } => self.replace_dialog(context, old, new),
                Dialog::RandomFill { kinds, allow_runs } => {
                    self.random_fill_dialog(context, kinds, allow_runs)
                }
                Dialog::Share(share) => self.share_dialog(context, share),
                Dialog::Shortcuts => help::shortcuts(context),
                Dialog::About => help::about(context),
            };
            self.dialog = (!is_done).then_some(dialog);
        }
    }
}

/// How a dialog was left.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Exit {
    /// By the button with this index. Enter presses the first.
    Button(usize),
    Escape,
}

/// A dialog with a title, a body and a row of buttons, of which the first is the main one.
pub(super) fn modal(
    context: &Context,
    title: &str,
    width: f32,
    buttons: &[&str],
    body: impl FnOnce(&mut Ui),
) -> Option<Exit> {
    let id = Id::unique(("dialog", title));
    let style = context.global_style();
    let frame =
        Frame::popup(&style).corner_radius(style.visuals.window_corner_radius).inner_margin(Margin::same(20));
    // The key that opened a dialog, or that ends typing in it, must not also answer it.
    let was_open = context.memory(|memory| memory.top_modal_layer()).is_some_and(|layer| layer.id == id);
    let keys_are_free = was_open && context.memory(|memory| memory.focused().is_none());
    let response = Modal::new(id).frame(frame).show(context, |ui| {
        ui.set_width(width);
        ui.spacing_mut().item_spacing.y = 8.0;
        ui.heading(title);
        body(ui);
        ui.add_space(6.0);
        let mut pressed = None;
        ui.allocate_ui_with_layout(
            eframe::egui::vec2(width, 28.0),
            Layout::right_to_left(Align::Center),
            |ui| {
                for (index, label) in buttons.iter().enumerate() {
                    if widgets::button(
                        ui,
                        None,
                        label,
                        if index == 0 { Emphasis::Accent } else { Emphasis::Plain },
                    )
                    .clicked()
                    {
                        pressed = Some(index);
                    }
                }
            },
        );
        pressed.or((keys_are_free && ui.input(|input| input.key_pressed(Key::Enter))).then_some(0))
    });
    let escaped =
        was_open && !response.any_popup_open && context.input(|input| input.key_pressed(Key::Escape));
    response
        .inner
        .map(Exit::Button)
        .or(escaped.then_some(Exit::Escape))
        .inspect(|_| context.request_repaint())
}
