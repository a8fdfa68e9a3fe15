//! Shows how a text was read, with the choices that would read it otherwise.

use eframe::egui::{Context, Id, Label, RichText, ScrollArea, Sense, Vec2};

use super::{Exit, modal};
use crate::app::widgets::{self, Emphasis};
use crate::app::{App, theme};
use crate::editor::{Answer, Prompt};
use crate::puzzle::words;

impl App {
    pub(super) fn show_preview(&mut self, context: &Context) {
        let look = self.look(context);
        let Some(Prompt::Preview(arrival)) = self.editor.prompt() else { return };
        let Some(input) = &arrival.input else { return };
        let board = arrival.reading.puzzle.board();
        let buttons = ["Open this board", "Cancel", "Paste into the open board"];
        let mut choices = None;
        let exit = modal(
            context,
            "Is this the board?",
            540.0,
            &buttons[..if input.path.is_some() { 2 } else { 3 }],
            |ui| {
                ui.horizontal_top(|ui| {
                    let (rect, _) = ui.allocate_exact_size(Vec2::splat(240.0), Sense::hover());
                    let key = Id::unique((
                        board.size(),
                        board.cells().iter().step_by(board.cells().len().div_ceil(4096)).collect::<Vec<_>>(),
                        format!("{:?}", input.choices),
                    ));
                    self.textures.board_thumbnail(ui, rect, key, look, board);
                    ui.add_space(8.0);
                    ScrollArea::vertical().max_height(300.0).min_scrolled_height(240.0).show(ui, |ui| {
                        ui.vertical(|ui| {
                            let size = format!(
                                "{} of {}",
                                words::count(board.height(), "row"),
                                words::count(board.width(), "cell")
                            );
                            ui.label(RichText::new(size).font(theme::bold(14.0)));
                            widgets::note(
                                ui,
                                format!(
                                    "From {}",
                                    input
                                        .path
                                        .as_deref()
                                        .map_or("the clipboard".to_owned(), crate::storage::paths::file_name)
                                ),
                            );
                            for assumption in &arrival.reading.doubts {
                                ui.add(Label::new(format!("Assuming that {}.", assumption.text)).wrap());
                                if let Some(alternative) = assumption.alternative
                                    && let label = (match alternative {
                                        crate::format::Alternative::Answer(topic, answer) => {
                                            topic.wording(answer).button
                                        }
                                        _ => "Read the next grid",
                                    })
                                    && widgets::button(ui, None, label, Emphasis::Plain).clicked()
                                {
                                    choices = Some(input.choices.with(alternative));
                                }
                            }
                        });
                    });
                });
            },
        );
        match (exit, choices) {
            (Some(Exit::Button(0)), _) => self.editor.answer(Answer::Yes),
            (Some(Exit::Button(2)), _) => self.editor.answer(Answer::No),
            (Some(_), _) => self.editor.answer(Answer::Cancel),
            (None, Some(choices)) => self.editor.reread(choices),
            (None, None) => {}
        }
    }
}
