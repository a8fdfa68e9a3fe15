//! The card with the solver's verdict, and the warning about the stored solution.

use eframe::egui::{Color32, Rect, Ui, UiBuilder, Vec2};
use lucide_icons::Icon;

use crate::app::theme::chrome;
use crate::app::view::View;
use crate::app::widgets::{self, Emphasis};
use crate::editor::{Aid, AidCommand, Command, Edit, Editor, Findings};
use crate::puzzle::{Obstacle, Reason, Verdict, words};

/// A count that changed with every frame could not be read.
const SECONDS_TO_READ: f64 = 0.25;

#[derive(Default)]
pub(super) struct VerdictCard {
    /// Its height when the last search had ended.
    height: f32,
    /// The count of positions on show during a search, and the time at which it was read.
    searched: Option<(usize, f64)>,
}

impl VerdictCard {
    pub(super) fn show(&mut self, ui: &mut Ui, view: &mut View<'_>) {
        let editor = view.editor;
        ui.add_space(4.0);
        let (top, right) = (ui.cursor().top(), ui.max_rect().right());
        let (icon, tint, heading) = headline(ui, editor);
        widgets::card(ui, icon, tint, &heading, |ui| {
            if editor.is_verdict_hidden() {
                widgets::note(ui, "Solve it yourself, or click the eye.");
            } else if has_no_candy(editor) {
                widgets::note(ui, "As you paint, this tells you whether the puzzle can be solved.");
            } else {
                details(ui, editor.verdict.findings(), editor.verdict.is_searching());
                self.search_progress(ui, editor);
                buttons(ui, view);
            }
        });
        let corner = Rect::from_min_size([right - 29.0, top + 8.0].into(), Vec2::splat(24.0));
        let (icon, label) = if editor.is_verdict_hidden() {
            (Icon::Eye, "Show the verdict")
        } else {
            (Icon::EyeOff, "Hide the verdict")
        };
        view.control(&mut ui.new_child(UiBuilder::new().max_rect(corner)), Command::Verdict, |ui, _| {
            widgets::icon_button(ui, icon, label, corner.size(), Emphasis::Quiet)
        });
        flaw_card(ui, view);

        // Most searches take a moment only, and the controls below must not jump meanwhile.
        let height = ui.cursor().top() - top;
        if editor.verdict.is_busy() {
            ui.add_space((self.height - height).max(0.0));
        } else {
            self.height = height;
        }
    }

    fn search_progress(&mut self, ui: &mut Ui, editor: &Editor) {
        let now = ui.input(|input| input.time);
        let held = self.searched.take().filter(|&(_, since)| now - since < SECONDS_TO_READ);
        if !editor.verdict.is_searching() {
            return;
        }
        self.searched = editor.verdict.positions_searched().map(|count| held.unwrap_or((count, now)));
        if let Some((count, _)) = self.searched {
            widgets::live_progress(ui, ui.available_width(), None);
            widgets::note(ui, format!("{} searched", words::count(count, "position")));
        } else {
            widgets::progress(ui, ui.available_width(), Some(0.0));
            widgets::note(ui, "Waiting for this edit to end");
        }
    }
}

fn has_no_candy(editor: &Editor) -> bool {
    !editor.census().iter().any(|(cell, _)| cell.is_candy())
}

fn headline(ui: &Ui, editor: &Editor) -> (Icon, Color32, String) {
    let (chrome, quiet) = (chrome(ui), ui.visuals().weak_text_color());
    match &editor.verdict.findings().verdict {
        _ if editor.is_verdict_hidden() => (Icon::Lock, quiet, "The verdict is hidden".to_owned()),
        _ if has_no_candy(editor) => (Icon::Paintbrush, quiet, "No candies yet".to_owned()),
        Some(verdict @ Verdict::Solved(solution)) => {
            let is_proven = solution.is_shortest() && !solution.moves().is_empty();
            (Icon::CircleCheck, if is_proven { chrome.good } else { chrome.accent }, verdict.to_string())
        }
        // A board that is only a cascade has not failed at anything.
        Some(verdict @ Verdict::Unsolvable(_)) => (
            Icon::CircleX,
            if editor.puzzle().is_for_play() { chrome.bad } else { quiet },
            verdict.to_string(),
        ),
        _ if editor.verdict.is_searching() => (Icon::Search, quiet, "Still searching…".to_owned()),
        _ => (Icon::CircleQuestionMark, chrome.warning, "Gave up searching".to_owned()),
    }
}

fn details(ui: &mut Ui, findings: &Findings, is_searching: bool) {
    match &findings.verdict {
        Some(Verdict::Unsolvable(_)) if let Some(moves) = findings.beyond_limit => {
            widgets::note(ui, format!("It takes {}.", words::count(moves, "move")));
        }
        Some(Verdict::Unsolvable(Reason(Obstacle::MoveLimit(_)))) => {
            widgets::note(ui, "More moves might win.")
        }
        Some(Verdict::Unsolvable(reason)) => widgets::note(ui, words::sentence(reason)),
        Some(Verdict::Solved(found)) if found.moves().is_empty() => {
            widgets::note(ui, "The opening cascade meets the goal.")
        }
        Some(Verdict::Solved(found)) if !found.is_shortest() => widgets::note(ui, "Not yet proven shortest."),
        Some(Verdict::Solved(found)) if found.count().is_none() => {
            widgets::note(ui, "The solutions are not counted yet.")
        }
        None | Some(Verdict::Unknown) if !is_searching => widgets::note(ui, "It may or may not be solvable."),
        _ => {}
    }
    if let Some(difficulty) = findings.difficulty {
        widgets::note(ui, difficulty.to_string());
    }
}

fn buttons(ui: &mut Ui, view: &mut View<'_>) {
    let (editor, findings) = (view.editor, view.editor.verdict.findings());
    let (solution, is_unsolvable) =
        (findings.solution(), matches!(findings.verdict, Some(Verdict::Unsolvable(_))));
    let repair = Command::Aid(AidCommand::Start(Aid::Repair));
    if is_unsolvable && editor.puzzle().is_for_play() && editor.can(&repair) {
        view.button(ui, repair);
    }
    let is_settled = is_unsolvable || solution.is_some_and(|found| found.count().is_some());
    let moves = solution.map(|found| found.moves()).unwrap_or_default();
    if is_settled && moves.is_empty() {
        return;
    }
    ui.horizontal_wrapped(|ui| {
        if !moves.is_empty()
            && widgets::clicked(ui, Some(Icon::Play), "Show solution", "Play it on the timeline")
        {
            view.send(Command::Watch(moves.to_vec()));
        }
        if let Some(other) = solution.and_then(|found| found.other())
            && widgets::clicked(ui, None, "Another", "Play a solution made of other swaps")
        {
            view.send(Command::Watch(other.to_vec()));
        }
        if editor.verdict.is_searching() {
            if widgets::clicked(ui, None, "Cancel", "Stop searching") {
                view.send(Command::StopSearch);
            }
        } else if !is_settled && widgets::clicked(ui, None, "Search longer", "Search five times as long") {
            view.send(Command::SearchLonger);
        }
    });
}

fn flaw_card(ui: &mut Ui, view: &mut View<'_>) {
    let (editor, findings) = (view.editor, view.editor.verdict.findings());
    let Some(flaw) = &findings.flaw else { return };
    widgets::card(ui, Icon::TriangleAlert, chrome(ui).warning, "Stored solution", |ui| {
        widgets::note(ui, words::sentence(flaw));
        ui.horizontal(|ui| {
            if widgets::clicked(ui, Some(Icon::Play), "Show it", "Play it on the timeline") {
                view.send(Command::Watch(flaw.rival().unwrap_or(editor.puzzle().solution()).to_vec()));
            }
            let better = flaw.rival().or(findings.solution().map(|found| found.moves())).unwrap_or_default();
            let label = match (better.is_empty(), flaw.rival()) {
                (true, _) => "Remove it",
                (false, Some(_)) => "Store it",
                (false, None) => "Replace it",
            };
            if widgets::clicked(ui, None, label, "Change the stored solution") {
                view.send(Command::Edit(Edit::Solution(better.to_vec())));
            }
        });
    });
}
