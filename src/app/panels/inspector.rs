use eframe::egui::{Id, Label, Popup, RichText, Ui, UiBuilder};
use lucide_icons::Icon;

use super::verdict::VerdictCard;
use super::{rules, text_fields};
use crate::app::action::Action;
use crate::app::view::View;
use crate::app::widgets::{self, Emphasis};
use crate::editor::{Anchor, Command, Edit};
use crate::engine::Board;
use crate::puzzle::{Puzzle, words};

/// The panel on the right: what the board does, its size and its text.
#[derive(Default)]
pub(super) struct Inspector {
    verdict: VerdictCard,
    anchor: Anchor,
    /// The width and height while one of them is being dragged.
    dragged_size: Option<(usize, usize)>,
}

impl Inspector {
    pub(super) fn show(&mut self, ui: &mut Ui, view: &mut View<'_>) {
        self.verdict.show(ui, view);
        if view.editor.mode.play().is_some() {
            return description(ui, view.editor.puzzle());
        }
        // The verdict's controls come and go. Were the fields numbered after them, one being dragged would be lost.
        ui.scope_builder(UiBuilder::new().scope_id(Id::unique("fields")), |ui| {
            widgets::section(ui, "Board");
            self.size_fields(ui, view);
            cascade_summary(ui, view);
            widgets::section(ui, "Puzzle");
            rules::show(ui, view);
            widgets::section(ui, "About");
            text_fields::show(ui, view);
        });
    }

    /// A dragged size is only previewed until the drag ends, so going down and up again loses nothing.
    fn size_fields(&mut self, ui: &mut Ui, view: &mut View<'_>) {
        let board = view.editor.board();
        let (mut width, mut height) = self.dragged_size.unwrap_or(board.size());
        let is_dragging = widgets::row(ui, "Size", |ui| {
            let across = widgets::number(ui, &mut width, 1..=Board::MAX_SIDE, "Width");
            ui.weak("×");
            let down = widgets::number(ui, &mut height, 1..=Board::MAX_SIDE, "Height");
            let keep = "What stays in place when the size changes";
            let button = widgets::icon_button(ui, Icon::Anchor, keep, [28.0, 26.0].into(), Emphasis::Quiet)
                .on_hover_text(keep);
            Popup::menu(&button).show(|ui| {
                for (anchor, name) in Anchor::ALL {
                    ui.radio_value(&mut self.anchor, anchor, name);
                }
            });
            across.dragged() || down.dragged()
        });
        let (frame, dragged_size) =
            (self.anchor.frame(board, width, height), is_dragging.then_some((width, height)));
        if std::mem::replace(&mut self.dragged_size, dragged_size) != dragged_size {
            view.send(Action::PreviewResize(is_dragging.then_some(frame)));
        }
        if !is_dragging && (width, height) != board.size() {
            view.send(Command::Edit(Edit::Resize(frame)));
        }
    }
}

fn cascade_summary(ui: &mut Ui, view: &mut View<'_>) {
    match view.editor.timeline().game().map(|game| game.opening()) {
        Some(cascade) if cascade.snapshot_count() == 1 => {
            widgets::note(ui, "Settled: nothing crushes or falls")
        }
        Some(cascade) => widgets::note(ui, words::capitalised(&words::tally(cascade.tally()))),
        None if view.editor.activity().is_some() => widgets::note(ui, "Working out the cascade…"),
        None => {
            if widgets::clicked(ui, None, "Work out the cascade", "Start the work that was cancelled again") {
                view.send(Command::WorkOutCascade);
            }
        }
    }
}

/// The puzzle as a player reads it.
fn description(ui: &mut Ui, puzzle: &Puzzle) {
    if !puzzle.title().is_empty() {
        ui.add_space(4.0);
        ui.add(Label::new(RichText::new(words::shortened(puzzle.title(), 200)).heading()).wrap());
    }
    if !puzzle.author().is_empty() {
        widgets::note(ui, format!("by {}", words::shortened(puzzle.author(), 200)));
    }
    if !puzzle.notes().is_empty() {
        ui.add(Label::new(words::shortened(puzzle.notes(), 10_000)).wrap());
    }
    widgets::section(ui, "How to play");
    widgets::note(ui, words::rules(puzzle.rules()));
}
