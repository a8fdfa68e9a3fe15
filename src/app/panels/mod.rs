//! The panels around the board.

mod assistant;
mod banners;
mod inspector;
mod menus;
mod rules;
mod scoreboard;
mod status;
mod timeline;
mod toolbox;
mod verdict;

use eframe::egui::{Frame, Margin, Panel, ScrollArea, Ui};

use super::App;
use crate::editor::{Anchor, Mode, Recipe};

/// What the panels remember between frames.
#[derive(Default)]
pub(super) struct Panels {
    anchor: Anchor,
    /// The width and height while one of them is being dragged.
    dragged_size: Option<(usize, usize)>,
    strip: timeline::Strip,
    verdict_height: f32,
    /// The count of positions on show during a search, and the time at which it was read.
    searched: Option<(usize, f64)>,
    /// The Generate form as it was last left.
    pub(super) recipe: Option<Recipe>,
    /// The editor's latest notice, and the time at which it goes.
    pub(super) toast: Option<(String, f64)>,
}

impl App {
    pub(super) fn show_panels(&mut self, ui: &mut Ui) {
        let fill = ui.visuals().panel_fill;
        let frame =
            |across: i8, down: i8| Frame::new().fill(fill).inner_margin(Margin::symmetric(across, down));
        let scrolled = || ScrollArea::vertical().auto_shrink(false).content_margin(Margin::symmetric(12, 8));
        Panel::top("menus").frame(frame(10, 6)).show(ui, |ui| self.show_menu_bar(ui));
        if self.editor.gallery().is_some() {
            return;
        }
        Panel::right("inspector").frame(frame(0, 0)).exact_size(268.0).resizable(false).show(ui, |ui| {
            scrolled().show(ui, |ui| match self.editor.session() {
                Some(session) => self.show_assistant(ui, session.aid),
                None => self.show_inspector(ui),
            });
        });
        Panel::bottom("timeline")
            .frame(frame(12, 7))
            .exact_size(122.0)
            .resizable(false)
            .show(ui, |ui| self.show_timeline(ui));
        Panel::left("toolbox").frame(frame(0, 0)).exact_size(185.0).resizable(false).show(ui, |ui| {
            scrolled().show(ui, |ui| match self.editor.mode() {
                Mode::Design => self.show_toolbox(ui),
                Mode::Play => self.show_scoreboard(ui),
            });
        });
    }
}
