//! The right panel while a design aid is in use: its form, its progress and its suggestions.

use eframe::egui::{Align2, Checkbox, FontId, Id, Rect, Ui, Vec2, vec2};
use lucide_icons::Icon;

use crate::app::App;
use crate::app::theme::{self, chrome};
use crate::app::widgets::{self, Emphasis};
use crate::editor::{Aid, Recipe};
use crate::puzzle::design::Aim;
use crate::puzzle::words;

const PER_ROW: usize = 2;
const PICTURE: f32 = 84.0;

impl App {
    pub(super) fn show_assistant(&mut self, ui: &mut Ui, aid: Aid) {
        ui.add_space(4.0);
        ui.heading(words::capitalised(aid.name()));
        let purpose = match aid {
            Aid::AddWave => "A new run crushes first, and leaves the board that you have.",
            Aid::AddMove => "A new first move leaves the puzzle that you have.",
            Aid::Repair => "The smallest changes that make it solvable, or unique.",
            Aid::Generate(_) => "A new board of this size, with the same walls and rules.",
        };
        widgets::note(ui, purpose);
        if let Aid::Generate(recipe) = aid {
            self.recipe_form(ui, recipe);
        }
        self.assistant_buttons(ui, aid);
        self.assistant_outcome(ui);
    }

    fn recipe_form(&mut self, ui: &mut Ui, present: Recipe) {
        let mut recipe = present;
        let kinds = [
            (false, "Puzzle", "A settled board to clear in so many moves"),
            (true, "Chain", "A board that crushes in so many waves"),
        ];
        match (
            widgets::segments(ui, ui.available_width(), Some(matches!(recipe.aim, Aim::Waves(_))), &kinds),
            recipe.aim,
        ) {
            (Some(true), Aim::Moves { .. }) => recipe.aim = Aim::Waves(8),
            (Some(false), Aim::Waves(_)) => recipe.aim = Aim::Moves { moves: 3, unique: true },
            _ => {}
        }
        match &mut recipe.aim {
            Aim::Moves { moves, unique } => widgets::row(ui, "Moves", |ui| {
                widgets::number(ui, moves, 1..=99, "Moves in the shortest solution");
                ui.checkbox(unique, "Unique").on_hover_text("Only one set of swaps wins that fast");
            }),
            Aim::Waves(waves) => {
                drop(widgets::row(ui, "Waves", |ui| widgets::number(ui, waves, 1..=999, "Number of waves")))
            }
        }
        widgets::row(ui, "Kinds", |ui| widgets::number(ui, &mut recipe.kinds, 1..=99, "Kinds of candy"));
        widgets::row(ui, "Seed", |ui| widgets::number(ui, &mut recipe.seed, 0..=u32::MAX, "Seed"));
        let has_shape = self.editor.puzzle().board().cells().iter().any(|cell| cell.falls());
        ui.add_enabled(has_shape, Checkbox::new(&mut recipe.fills_shape, "Fill the painted shape"))
            .on_hover_text(
                "Put pieces exactly where there are pieces now. Stones take the cells that no candy can",
            )
            .on_disabled_hover_text("Paint a shape with any candy first");
        if recipe != present {
            self.panels.recipe = Some(recipe);
            self.editor.start_aid(Aid::Generate(recipe));
        }
    }

    fn assistant_buttons(&mut self, ui: &mut Ui, aid: Aid) {
        ui.horizontal(|ui| {
            let apply = |ui: &mut Ui| widgets::button(ui, Some(Icon::Check), "Apply", Emphasis::Accent);
            if ui
                .add_enabled(self.editor.preview().is_some(), apply)
                .on_hover_text("Make it the board (Enter)")
                .clicked()
            {
                self.editor.apply_suggestion();
            }
            if widgets::button(ui, None, "Try again", Emphasis::Plain)
                .on_hover_text("Search with other random choices")
                .clicked()
            {
                let seed = self.editor.short_seed();
                self.editor.start_aid(match aid {
                    Aid::Generate(recipe) => Aid::Generate(Recipe { seed, ..recipe }),
                    other => other,
                });
            }
            if widgets::button(ui, None, "Close", Emphasis::Plain)
                .on_hover_text("Keep the board as it was (Escape)")
                .clicked()
            {
                self.editor.dismiss_aid();
            }
        });
    }

    fn assistant_outcome(&mut self, ui: &mut Ui) {
        let look = self.look(ui);
        let Some(session) = self.editor.session() else { return };
        match (&session.outcome, session.progress().map(|job| job.fraction())) {
            (None, Some(fraction)) => {
                widgets::card(ui, Icon::Search, chrome(ui).accent, "Searching…", |ui| {
                    widgets::live_progress(
                        ui,
                        ui.available_width(),
                        fraction.filter(|&fraction| fraction > 0.0),
                    );
                    if widgets::button(ui, None, "Cancel", Emphasis::Plain)
                        .on_hover_text("Stop searching")
                        .clicked()
                    {
                        self.editor.stop_aid();
                    }
                })
            }
            (None, None) => drop(widgets::note(ui, "The search was cancelled.")),
            (Some(Err(setback)), _) => {
                widgets::card(ui, Icon::Info, chrome(ui).warning, "No suggestion", |ui| {
                    widgets::note(ui, words::sentence(setback));
                })
            }
            (Some(Ok(suggestions)), _) if matches!(session.aid, Aid::Generate(_)) => {
                for made in suggestions {
                    widgets::card(ui, Icon::CircleCheck, chrome(ui).good, &made.headline, |ui| {
                        widgets::note(
                            ui,
                            if made.detail.is_empty() { "Press Space to watch it." } else { &made.detail },
                        );
                    });
                }
            }
            (Some(Ok(suggestions)), _) => {
                let lines =
                    suggestions.iter().map(|suggestion| suggestion.detail.lines().count()).max().unwrap_or(1);
                let size =
                    vec2((ui.available_width() - 6.0) / PER_ROW as f32, PICTURE + 28.0 + 15.0 * lines as f32);
                let mut clicked = None;
                for (row, pair) in suggestions.chunks(PER_ROW).enumerate() {
                    ui.horizontal(|ui| {
                        for (index, suggestion) in (row * PER_ROW..).zip(pair) {
                            let label = format!("Suggestion {}: {}", index + 1, suggestion.headline);
                            let tile = widgets::tile(ui, size, &label, index == session.chosen)
                                .on_hover_text("Preview it (Up and Down)");
                            let picture = Rect::from_center_size(
                                tile.rect.center_top() + vec2(0.0, 5.0 + PICTURE / 2.0),
                                Vec2::splat(PICTURE),
                            );
                            self.textures.board_thumbnail(
                                ui,
                                picture,
                                Id::unique((session.id, index)),
                                look,
                                suggestion.puzzle.board(),
                            );
                            let (painter, visuals) = (ui.painter_at(tile.rect), ui.visuals());
                            let headline = painter.text(
                                picture.center_bottom() + vec2(0.0, 2.0),
                                Align2::CENTER_TOP,
                                &suggestion.headline,
                                theme::bold(11.5),
                                visuals.text_color(),
                            );
                            painter.text(
                                headline.center_bottom(),
                                Align2::CENTER_TOP,
                                &suggestion.detail,
                                FontId::proportional(11.0),
                                visuals.weak_text_color(),
                            );
                            clicked = clicked.or(tile.clicked().then_some(index));
                        }
                    });
                }
                clicked.into_iter().for_each(|index| self.editor.choose_suggestion(index));
            }
        }
    }
}
