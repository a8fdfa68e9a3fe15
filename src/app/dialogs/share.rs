//! The Share dialog: a code, pictures and plain text.

use eframe::egui::{Align, Checkbox, Context, Label, Layout, RichText, Ui, vec2};
use lucide_icons::Icon;

use super::modal;
use crate::app::App;
use crate::app::widgets::{self, Emphasis};
use crate::editor::Format;
use crate::format;

/// On larger boards, the code is too long to show and is made only when asked for.
const LARGEST_SHOWN: usize = 40 * 40;

pub(in crate::app) struct Share {
    with_solution: bool,
    text_format: Format,
}

impl Default for Share {
    fn default() -> Self {
        Self { with_solution: false, text_format: Format::Json }
    }
}

impl App {
    /// Returns whether the dialog is done.
    pub(super) fn share_dialog(&mut self, context: &Context, share: &mut Share) -> bool {
        let mut chosen = None;
        let exit = modal(context, "Share", 500.0, &["Close"], |ui| {
            ui.spacing_mut().item_spacing.y = 5.0;
            let solution = Checkbox::new(&mut share.with_solution, "Include the solution");
            ui.add_enabled(self.editor.shareable_solution().is_some(), solution)
                .on_hover_text("Whoever opens it sees the answer only on asking")
                .on_disabled_hover_text("No solution is stored or known");

            let mut offer = |ui: &mut Ui, format, to_file, label: &str, tip| {
                let icon = if to_file { Icon::Download } else { Icon::Copy };
                if widgets::button(ui, Some(icon), label, Emphasis::Plain).on_hover_text(tip).clicked() {
                    chosen = Some((format, to_file));
                }
            };
            widgets::section(ui, "Share code");
            ui.allocate_ui_with_layout(
                vec2(ui.available_width(), 28.0),
                Layout::right_to_left(Align::Center),
                |ui| {
                    offer(ui, Format::Code, false, "Copy code", "Copy the code to the clipboard");
                    let is_short = self.editor.board().cells().len() <= LARGEST_SHOWN;
                    let code = if is_short {
                        format::to_share_code(&self.editor.shared_puzzle(share.with_solution))
                    } else {
                        "SF1-…".to_owned()
                    };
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
            let subject = if share.with_solution { "the solution" } else { "the cascade" };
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
                share.text_format = widgets::segments(ui, 195.0, Some(share.text_format), &formats)
                    .unwrap_or(share.text_format);
                offer(ui, share.text_format, false, "Copy text", "Copy the starting board to the clipboard");
                offer(ui, share.text_format, true, "Save text…", "Save the starting board in a file");
            });
            let lost = share.text_format.leaves_out(self.editor.puzzle());
            widgets::note(
                ui,
                lost.map_or("This holds the cells, and this board has nothing else.".to_owned(), |lost| {
                    format!("This leaves out {lost}.")
                }),
            );
        });
        match chosen {
            Some((format, true)) => {
                self.editor.export_to_file(format, share.with_solution, self.look(context))
            }
            Some((format, false)) => {
                self.editor.export_to_clipboard(format, share.with_solution, self.look(context))
            }
            None => {}
        }
        exit.is_some() || chosen.is_some()
    }
}
