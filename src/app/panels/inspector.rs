//! The panel on the right: what the board does, its size and its text.

use eframe::egui::{Id, Label, Margin, Popup, RichText, TextEdit, Ui, UiBuilder};
use lucide_icons::Icon;

use crate::app::{App, widgets};
use crate::editor::{Anchor, Mode};
use crate::engine::Board;
use crate::puzzle::{Puzzle, words};

impl App {
    pub(super) fn show_inspector(&mut self, ui: &mut Ui) {
        self.show_verdict(ui);
        if self.editor.mode() == Mode::Play {
            return self.description(ui);
        }
        // The verdict's controls come and go. Were the fields numbered after them, one being dragged would be lost.
        ui.scope_builder(UiBuilder::new().scope_id(Id::unique("fields")), |ui| {
            widgets::section(ui, "Board");
            self.size_fields(ui);
            self.cascade_summary(ui);
            widgets::section(ui, "Puzzle");
            self.puzzle_fields(ui);
            widgets::section(ui, "About");
            self.text_fields(ui);
        });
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
        self.text_field(ui, ("Title", "title"), 1, Puzzle::title, Puzzle::with_title);
        self.text_field(ui, ("Author", "author"), 1, Puzzle::author, Puzzle::with_author);
        self.text_field(ui, ("Notes", "notes"), 3, Puzzle::notes, Puzzle::with_notes);
    }

    fn text_field(
        &mut self,
        ui: &mut Ui,
        (label, edit): (&str, &'static str),
        rows: usize,
        get: fn(&Puzzle) -> &str,
        set: fn(Puzzle, String) -> Puzzle,
    ) {
        const LONGEST: usize = 100_000;
        let mut text = get(self.editor.puzzle()).to_owned();
        // A longer text from a file is kept whole.
        let longest = LONGEST.max(text.len());
        let field = if rows > 1 {
            TextEdit::multiline(&mut text).desired_rows(rows)
        } else {
            TextEdit::singleline(&mut text)
        };
        let field = field
            .id(Id::unique(label))
            .hint_text(label)
            .char_limit(longest)
            .desired_width(f32::INFINITY)
            .margin(Margin::symmetric(7, 4));
        let response = ui.add(field).accessible_name(label).on_hover_text(label);
        if response.changed() {
            self.editor.amend(edit, |puzzle| set(puzzle, text));
        }
        if response.lost_focus() {
            self.editor.end_amending();
        }
    }

    /// The puzzle as a player reads it.
    fn description(&self, ui: &mut Ui) {
        let puzzle = self.editor.puzzle();
        if !puzzle.title().is_empty() {
            ui.add_space(4.0);
            ui.add(Label::new(RichText::new(puzzle.title()).heading()).wrap());
        }
        if !puzzle.author().is_empty() {
            widgets::note(ui, format!("by {}", puzzle.author()));
        }
        if !puzzle.notes().is_empty() {
            ui.add(Label::new(puzzle.notes()).wrap());
        }
        widgets::section(ui, "How to play");
        widgets::note(ui, words::rules(puzzle.rules()));
    }
}
