//! The dialogs of the Board menu. Each returns whether it is done.

use eframe::egui::{Context, Ui, Vec2};

use super::{Exit, modal};
use crate::app::textures::cells_with_art;
use crate::app::{App, widgets};
use crate::engine::Cell;

impl App {
    fn scope_note(&self, ui: &mut Ui, more: &str) {
        let scope = if self.editor.selection().is_some() { "the selection" } else { "the whole board" };
        widgets::note(ui, format!("This changes {scope}. {more}"));
    }

    pub(super) fn replace_dialog(&mut self, context: &Context, old: &mut Cell, new: &mut Cell) -> bool {
        let exit = modal(context, "Replace a kind", 360.0, &["Replace", "Cancel"], |ui| {
            self.cell_choice(ui, "Replace every", old);
            self.cell_choice(ui, "With", new);
            self.scope_note(ui, "");
        });
        if exit == Some(Exit::Button(0)) {
            self.editor.replace(*old, *new);
        }
        exit.is_some()
    }

    fn cell_choice(&self, ui: &mut Ui, heading: &str, choice: &mut Cell) {
        widgets::section(ui, heading);
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = Vec2::splat(3.0);
            ui.set_row_height(36.0);
            for cell in cells_with_art() {
                if self.textures.swatch(ui, cell, 36.0, cell == *choice, self.look(ui)).clicked() {
                    *choice = cell;
                }
            }
            ui.add_space(12.0);
            ui.weak("Value");
            let mut value = choice.value();
            widgets::number(
                ui,
                &mut value,
                Cell::STONE.value()..=Cell::MAX_KIND as i16,
                &format!("{heading} value"),
            );
            *choice = Cell::from_value(value).unwrap_or(*choice);
        });
    }

    pub(super) fn random_fill_dialog(
        &mut self,
        context: &Context,
        kinds: &mut usize,
        allow_runs: &mut bool,
    ) -> bool {
        let exit = modal(context, "Fill at random", 320.0, &["Fill the cells", "Cancel"], |ui| {
            // With fewer than three kinds, runs cannot always be avoided.
            let fewest = if *allow_runs { 1 } else { 3 };
            *kinds = fewest.max(*kinds);
            widgets::row(ui, "Kinds", |ui| {
                widgets::number(ui, kinds, fewest..=usize::from(Cell::MAX_KIND), "Kinds")
            });
            ui.checkbox(allow_runs, "Allow ready-made runs")
                .on_hover_text("Without them the board starts settled");
            self.scope_note(ui, "Walls stay.");
        });
        if exit == Some(Exit::Button(0)) {
            self.editor.fill_at_random(*kinds, *allow_runs);
        }
        exit.is_some()
    }
}
