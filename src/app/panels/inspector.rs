//! The panel on the right: what the board does, its size and its text.

use eframe::egui::{Margin, Popup, TextEdit, Ui};
use lucide_icons::Icon;

use crate::app::{App, widgets};
use crate::editor::{Anchor, TextField};
use crate::engine::Board;
use crate::puzzle::words;

impl App {
    pub(super) fn show_inspector(&mut self, ui: &mut Ui) {
        widgets::section(ui, "Board");
        self.size_fields(ui);
        self.cascade_summary(ui);
        widgets::section(ui, "About");
        self.text_fields(ui);
    }

    fn cascade_summary(&mut self, ui: &mut Ui) {
        match self.editor.game().map(|game| game.opening()) {
            Some(cascade) if cascade.snapshot_count() == 1 => {
                drop(widgets::note(ui, "Settled: nothing crushes or falls"))
            }
            Some(cascade) => drop(widgets::note(ui, words::capitalised(&words::tally(cascade.tally())))),
            None if self.editor.activity().is_some() => drop(widgets::note(ui, "Working out the cascade…")),
            None => {
                if widgets::button(ui, None, "Work out the cascade", widgets::Emphasis::Plain).clicked() {
                    self.editor.work_out_cascade();
                }
            }
        }
    }

    /// A dragged size is only previewed until the drag ends, so going down and up again loses nothing.
    fn size_fields(&mut self, ui: &mut Ui) {
        let size = self.editor.board().size();
        let was_dragging = self.panels.dragged_size.is_some();
        let (mut width, mut height) = self.panels.dragged_size.unwrap_or(size);
        let is_dragging = widgets::row(ui, "Size", |ui| {
            let across = widgets::number(ui, &mut width, 1..=Board::MAX_SIDE, "Width");
            ui.weak("×");
            let down = widgets::number(ui, &mut height, 1..=Board::MAX_SIDE, "Height");
            let keep = "What stays in place when the size changes";
            let button =
                widgets::icon_button(ui, Icon::Anchor, keep, [28.0, 26.0].into(), widgets::Emphasis::Quiet)
                    .on_hover_text(keep);
            Popup::menu(&button).show(|ui| {
                for (anchor, name) in Anchor::ALL {
                    ui.radio_value(&mut self.panels.anchor, anchor, name);
                }
            });
            across.dragged() || down.dragged()
        });
        let frame = self.panels.anchor.frame(self.editor.board(), width, height);
        self.panels.dragged_size = is_dragging.then_some((width, height));
        if is_dragging || was_dragging {
            self.canvas.pending_frame = is_dragging.then_some(frame);
        }
        if !is_dragging && (width, height) != size {
            self.editor.resize(frame);
        }
    }

    fn text_fields(&mut self, ui: &mut Ui) {
        for (field, name, longest) in [
            (TextField::Title, "Title", 200),
            (TextField::Author, "Author", 200),
            (TextField::Notes, "Notes", 100_000),
        ] {
            let mut text = field.of(self.editor.puzzle()).to_owned();
            // A longer text from a file is kept whole.
            let longest = longest.max(text.len());
            let editor = if field == TextField::Notes {
                TextEdit::multiline(&mut text).desired_rows(3)
            } else {
                TextEdit::singleline(&mut text)
            };
            let editor = editor
                .id_salt(name)
                .hint_text(name)
                .char_limit(longest)
                .desired_width(f32::INFINITY)
                .margin(Margin::symmetric(7, 4));
            let response = ui.add(editor).accessible_name(name).on_hover_text(name);
            if response.changed() {
                self.editor.type_text(field, text);
            }
            if response.lost_focus() {
                self.editor.stop_typing();
            }
        }
    }
}
