//! The editor's questions, in words.

use eframe::egui::{Context, Id, Label, Sense, Vec2};

use super::{Exit, modal};
use crate::app::App;
use crate::editor::{Answer, Prompt, Risk};
use crate::puzzle::words;

impl App {
    pub(super) fn show_prompt(&mut self, context: &Context) {
        use Answer::{Cancel, No, Yes};
        let look = self.look(context);
        let Some(prompt) = self.editor.prompt() else { return };
        let (title, message, choices): (_, _, &[_]) = match prompt {
            Prompt::Unsaved(_) => (
                "Save your changes?",
                format!("“{}” has changes that are not saved.", self.editor.name()),
                &[("Save", Yes), ("Cancel", Cancel), ("Don't save", No)],
            ),
            Prompt::Overwrite(risk, save) => {
                let (title, danger) = match risk {
                    Risk::OtherFile => ("Replace the file?", "already exists. Saving replaces it"),
                    Risk::ChangesOnDisk => (
                        "The file has changed",
                        "was changed by another program. Saving replaces those changes",
                    ),
                    Risk::Comments => ("Drop the comments?", "has comments, which saving would drop"),
                };
                let message = format!("“{}” {danger}.", crate::storage::paths::file_name(&save.path));
                (title, message, &[("Choose another name…", No), ("Cancel", Cancel), ("Replace", Yes)])
            }
            Prompt::Recover(orphan) => {
                let name = orphan.source.as_ref().map_or_else(
                    || orphan.puzzle.as_ref().map_or("", |puzzle| puzzle.title()).to_owned(),
                    |source| crate::storage::paths::file_name(&source.path),
                );
                let name =
                    if name.is_empty() { "an untitled board".to_owned() } else { format!("“{name}”") };
                let age = age(orphan.written.elapsed().map_or(0, |age| age.as_secs() as usize));
                let message =
                    format!("Sugarfall closed without saving {name}. Your work from {age} is still here.");
                ("Restore unsaved work?", message, &[("Restore", Yes), ("Not now", Cancel), ("Discard", No)])
            }
            Prompt::ExportOver(_, path) => (
                "Replace the file?",
                format!("“{}” already exists.", crate::storage::paths::file_name(path)),
                &[("Cancel", Cancel), ("Replace", Yes)],
            ),
            Prompt::Preview(_) => return self.show_preview(context),
            Prompt::Failure { title, message } => (*title, message.clone(), &[("OK", Cancel)]),
        };
        let labels: Vec<&str> = choices.iter().map(|&(label, _)| label).collect();
        let exit = modal(context, title, 400.0, &labels, |ui| {
            ui.horizontal_top(|ui| {
                if let Prompt::Recover(orphan) = prompt
                    && let Ok(puzzle) = &orphan.puzzle
                {
                    let (rect, _) = ui.allocate_exact_size(Vec2::splat(96.0), Sense::hover());
                    self.textures.board_thumbnail(ui, rect, Id::unique(orphan.written), look, puzzle.board());
                }
                ui.add(Label::new(message).wrap().selectable(true));
            });
        });
        match exit {
            Some(Exit::Button(index)) => self.editor.answer(choices[index].1),
            Some(Exit::Escape) => self.editor.answer(Cancel),
            None => {}
        }
    }
}

fn age(seconds: usize) -> String {
    let unit =
        [(86_400, "day"), (3600, "hour"), (60, "minute")].into_iter().find(|&(length, _)| seconds >= length);
    unit.map_or("a moment ago".to_owned(), |(length, name)| {
        format!("{} ago", words::count(seconds / length, name))
    })
}
