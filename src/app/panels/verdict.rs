//! The card with the solver's verdict, and the warning about the stored solution.

use eframe::egui::{Color32, Rect, Ui, UiBuilder, Vec2};
use lucide_icons::Icon;

use crate::app::App;
use crate::app::commands::Command;
use crate::app::theme::chrome;
use crate::app::widgets::{self, Emphasis};
use crate::editor::Findings;
use crate::puzzle::{Obstacle, Reason, Verdict, words};

/// A count that changed with every frame could not be read.
const SECONDS_TO_READ: f64 = 0.25;

impl App {
    pub(super) fn show_verdict(&mut self, ui: &mut Ui) {
        ui.add_space(4.0);
        let (top, right) = (ui.cursor().top(), ui.max_rect().right());
        let findings = self.editor.findings().clone();
        let (icon, tint, heading) = self.headline(ui, &findings);
        widgets::card(ui, icon, tint, &heading, |ui| self.verdict_body(ui, &findings));
        let corner = Rect::from_min_size([right - 29.0, top + 8.0].into(), Vec2::splat(24.0));
        let (icon, label) = if self.editor.is_verdict_hidden() {
            (Icon::Eye, "Show the verdict")
        } else {
            (Icon::EyeOff, "Hide the verdict")
        };
        self.command_control(&mut ui.new_child(UiBuilder::new().max_rect(corner)), Command::Verdict, |ui| {
            widgets::icon_button(ui, icon, label, corner.size(), Emphasis::Quiet)
        });
        self.flaw_card(ui, &findings);

        // Most searches take a moment only, and the controls below must not jump meanwhile.
        let height = ui.cursor().top() - top;
        if self.editor.is_analysing() {
            ui.add_space((self.panels.verdict_height - height).max(0.0));
        } else {
            self.panels.verdict_height = height;
        }
    }

    fn headline(&self, ui: &Ui, findings: &Findings) -> (Icon, Color32, String) {
        let (chrome, quiet) = (chrome(ui), ui.visuals().weak_text_color());
        let (icon, tint, heading) = match &findings.verdict {
            _ if self.editor.is_verdict_hidden() => (Icon::Lock, quiet, "The verdict is hidden"),
            _ if self.has_no_candy() => (Icon::Paintbrush, quiet, "No candies yet"),
            Some(verdict @ Verdict::Solved(solution)) => {
                let is_proven = solution.is_shortest() && !solution.moves().is_empty();
                return (
                    Icon::CircleCheck,
                    if is_proven { chrome.good } else { chrome.accent },
                    verdict.to_string(),
                );
            }
            // A board that is only a cascade has not failed at anything.
            Some(verdict @ Verdict::Unsolvable(_)) => {
                return (
                    Icon::CircleX,
                    if self.editor.puzzle().is_for_play() { chrome.bad } else { quiet },
                    verdict.to_string(),
                );
            }
            _ if self.editor.is_searching() => (Icon::Search, quiet, "Still searching…"),
            _ => (Icon::CircleQuestionMark, chrome.warning, "Gave up searching"),
        };
        (icon, tint, heading.to_owned())
    }

    fn has_no_candy(&self) -> bool {
        !self.editor.census().iter().any(|(cell, _)| cell.is_candy())
    }

    fn verdict_body(&mut self, ui: &mut Ui, findings: &Findings) {
        if self.editor.is_verdict_hidden() {
            return drop(widgets::note(ui, "Solve it yourself, or click the eye."));
        } else if self.has_no_candy() {
            return drop(widgets::note(ui, "As you paint, this tells you whether the puzzle can be solved."));
        }
        let solution = findings.solution();
        let detail = match (&findings.verdict, findings.beyond_limit) {
            (Some(Verdict::Unsolvable(_)), Some(moves)) => {
                Some(format!("It takes {}.", words::count(moves, "move")))
            }
            (Some(Verdict::Unsolvable(Reason(Obstacle::MoveLimit(_)))), _) => {
                Some("More moves might win.".to_owned())
            }
            (Some(Verdict::Unsolvable(reason)), _) => Some(words::sentence(reason)),
            (Some(Verdict::Solved(found)), _) if found.moves().is_empty() => {
                Some("The opening cascade meets the goal.".to_owned())
            }
            (Some(Verdict::Solved(found)), _) if !found.is_shortest() => {
                Some("Not yet proven shortest.".to_owned())
            }
            (Some(Verdict::Solved(found)), _) => {
                found.count().is_none().then(|| "The solutions are not counted yet.".to_owned())
            }
            _ => (!self.editor.is_searching()).then(|| "It may or may not be solvable.".to_owned()),
        };
        detail
            .into_iter()
            .chain(findings.difficulty.map(|difficulty| difficulty.to_string()))
            .for_each(|detail| drop(widgets::note(ui, detail)));
        self.search_progress(ui);
        let is_settled = matches!(findings.verdict, Some(Verdict::Unsolvable(_)))
            || solution.is_some_and(|found| found.count().is_some());
        let moves = solution.map(|found| found.moves()).filter(|moves| !moves.is_empty());
        if matches!(findings.verdict, Some(Verdict::Unsolvable(_)))
            && self.editor.puzzle().is_for_play()
            && self.is_enabled(Command::Repair)
        {
            self.command_button(ui, Command::Repair, Emphasis::Plain);
        }
        if is_settled && moves.is_none() {
            return;
        }
        ui.horizontal_wrapped(|ui| {
            let button = |ui: &mut Ui, icon, label, tip| {
                widgets::button(ui, icon, label, Emphasis::Plain).on_hover_text(tip).clicked()
            };
            if let Some(moves) = moves
                && button(ui, Some(Icon::Play), "Show solution", "Play it on the timeline")
            {
                self.editor.watch(moves.to_vec());
            }
            if let Some(other) = solution.and_then(|found| found.other())
                && button(ui, None, "Another", "Play a solution made of other swaps")
            {
                self.editor.watch(other.to_vec());
            }
            if self.editor.is_searching() {
                if button(ui, None, "Cancel", "Stop searching") {
                    self.editor.cancel_search();
                }
            } else if !is_settled && button(ui, None, "Search longer", "Search five times as long") {
                self.editor.search_longer();
            }
        });
    }

    fn search_progress(&mut self, ui: &mut Ui) {
        let now = ui.input(|input| input.time);
        let held = self.panels.searched.take().filter(|&(_, since)| now - since < SECONDS_TO_READ);
        if !self.editor.is_searching() {
            return;
        }
        self.panels.searched = self.editor.positions_searched().map(|count| held.unwrap_or((count, now)));
        if let Some((count, _)) = self.panels.searched {
            widgets::live_progress(ui, ui.available_width(), None);
            widgets::note(ui, format!("{} searched", words::count(count, "position")));
        } else {
            widgets::progress(ui, ui.available_width(), Some(0.0));
            widgets::note(ui, "Waiting for this edit to end");
        }
    }

    fn flaw_card(&mut self, ui: &mut Ui, findings: &Findings) {
        let Some(flaw) = &findings.flaw else { return };
        widgets::card(ui, Icon::TriangleAlert, chrome(ui).warning, "Stored solution", |ui| {
            widgets::note(ui, words::sentence(flaw));
            ui.horizontal(|ui| {
                if widgets::button(ui, Some(Icon::Play), "Show it", Emphasis::Plain)
                    .on_hover_text("Play it on the timeline")
                    .clicked()
                {
                    self.editor.watch(flaw.rival().unwrap_or(self.editor.puzzle().solution()).to_vec());
                }
                let found = findings.solution().map(|found| found.moves());
                let better = flaw.rival().or(found).unwrap_or_default();
                let label = match (better.is_empty(), flaw.rival()) {
                    (true, _) => "Remove it",
                    (false, Some(_)) => "Store it",
                    (false, None) => "Replace it",
                };
                if widgets::button(ui, None, label, Emphasis::Plain)
                    .on_hover_text("Change the stored solution")
                    .clicked()
                {
                    self.editor.store_solution(better.to_vec());
                }
            });
        });
    }
}
