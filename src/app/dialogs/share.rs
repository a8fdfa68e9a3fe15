//! The Share dialog: a code, pictures and plain text.

use eframe::egui::{Align, Checkbox, Context, Label, Layout, RichText, Ui, vec2};
use lucide_icons::Icon;

use crate::app::modal::modal;
use crate::app::view::View;
use crate::app::widgets;
use crate::editor::{Command, Editor, TextField};
use crate::format;
use crate::storage::Format;

/// With more cells, moves and letters, the code is too long to show and is made only when asked for.
const LARGEST_SHOWN: usize = 4000;

pub(in crate::app) struct Share {
    with_solution: bool,
    text_format: Format,
}

impl Default for Share {
    fn default() -> Self {
        Self { with_solution: false, text_format: Format::Json }
    }
}

impl Share {
    /// Returns whether the dialog is done.
    pub(super) fn show(&mut self, context: &Context, view: &mut View<'_>) -> bool {
        let editor = view.editor;
        let mut chosen = None;
        let exit = modal(context, "Share", 500.0, &["Close"], |ui| {
            ui.spacing_mut().item_spacing.y = 5.0;
            let solution = Checkbox::new(&mut self.with_solution, "Include the solution");
            ui.add_enabled(!editor.shareable_solution().is_empty(), solution)
                .on_hover_text("Whoever opens it sees the answer only on asking")
                .on_disabled_hover_text("No solution is stored or known");

            let mut offer = |ui: &mut Ui, format, to_file, label: &str, tip| {
                let icon = if to_file { Icon::Download } else { Icon::Copy };
                if widgets::clicked(ui, Some(icon), label, tip) {
                    chosen = Some((format, to_file));
                }
            };
            widgets::section(ui, "Share code");
            ui.allocate_ui_with_layout(
                vec2(ui.available_width(), 28.0),
                Layout::right_to_left(Align::Center),
                |ui| {
                    offer(ui, Format::Code, false, "Copy code", "Copy the code to the clipboard");
                    let code = shown_code(editor, self.with_solution);
                    ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                        ui.add(Label::new(RichText::new(code).monospace()).truncate())
                    });
                },
            );
            widgets::note(ui, "The whole puzzle in one line. Paste it into Sugarfall to open it.");

            widgets::section(ui, "Pictures");
            ui.horizontal(|ui| {
                offer(
                    ui,
                    Format::Png,
                    false,
                    "Copy picture",
                    "Copy the snapshot on show, without the puzzle inside",
                );
                offer(ui, Format::Png, true, "PNG…", "Save the snapshot on show, with the puzzle inside");
                offer(
                    ui,
                    Format::Storyboard,
                    true,
                    "Storyboard…",
                    "Save every wave in one PNG, with the puzzle inside",
                );
                offer(ui, Format::Gif, true, "Animated GIF…", "Save an animation");
            });
            let subject = if self.with_solution { "the solution" } else { "the cascade" };
            widgets::note(
                ui,
                format!("A saved PNG opens as the puzzle. The storyboard and the GIF show {subject}."),
            );

            widgets::section(ui, "Cells as text");
            ui.horizontal(|ui| {
                let formats = [
                    (Format::Json, "JSON", "An array of rows, as LeetCode takes it"),
                    (Format::Csv, "CSV", "For spreadsheets"),
                    (Format::Text, "Plain", "Numbers in aligned columns"),
                ];
                self.text_format = widgets::segments(ui, 195.0, Some(self.text_format), &formats)
                    .unwrap_or(self.text_format);
                offer(ui, self.text_format, false, "Copy text", "Copy the starting board to the clipboard");
                offer(ui, self.text_format, true, "Save text…", "Save the starting board in a file");
            });
            let lost = self.text_format.leaves_out(editor.puzzle());
            widgets::note(
                ui,
                lost.map_or("This holds the cells, and this board has nothing else.".to_owned(), |lost| {
                    format!("This leaves out {lost}.")
                }),
            );
        });
        if let Some((format, to_file)) = chosen {
            view.send(Command::Export {
                format,
                with_solution: self.with_solution,
                look: view.look,
                to_file,
            });
        }
        exit.is_some() || chosen.is_some()
    }
}

fn shown_code(editor: &Editor, with_solution: bool) -> String {
    let puzzle = editor.puzzle();
    let letters: usize = TextField::ALL.iter().map(|field| field.of(puzzle).len()).sum();
    if puzzle.board().cells().len() + editor.shareable_solution().len() + letters <= LARGEST_SHOWN {
        format::to_share_code(&editor.shared_puzzle(with_solution))
    } else {
        "SF1-…".to_owned()
    }
}
