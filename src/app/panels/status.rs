//! The line under the board: what the pointer is on, work in progress, and the zoom.

use eframe::egui::{Align, Frame, Label, Layout, Margin, Panel, RichText, Ui, vec2};

use crate::app::App;
use crate::app::canvas::rating_look;
use crate::app::commands::Command;
use crate::app::widgets::{self, Emphasis};
use crate::editor::{Mode, Tool};
use crate::puzzle::{Rating, words};

impl App {
    pub(in crate::app) fn show_status_line(&mut self, ui: &mut Ui) {
        let panel = Panel::bottom("status").frame(Frame::new().inner_margin(Margin::symmetric(10, 0)));
        panel.exact_size(30.0).resizable(false).show_separator_line(false).show(ui, |ui| {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                ui.spacing_mut().item_spacing.x = 0.0;
                for command in [Command::Fit, Command::ZoomIn, Command::ZoomOut] {
                    self.command_icon(ui, command, vec2(26.0, 24.0));
                }
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    ui.spacing_mut().item_spacing.x = 8.0;
                    if let Some((name, job)) = self.editor.activity() {
                        ui.weak(format!("{name}…"));
                        widgets::live_progress(ui, 70.0, job.fraction());
                        if widgets::button(ui, None, "Cancel", Emphasis::Quiet).clicked() {
                            self.editor.cancel_activity();
                        }
                    } else if let Some(map) = self
                        .editor
                        .move_map()
                        .filter(|map| !map.is_empty() && self.canvas.pending_frame.is_none())
                    {
                        for rating in [Rating::Best, Rating::Slower, Rating::Losing, Rating::Unknown] {
                            let (count, (icon, tint, name)) = (
                                map.iter().filter(|&&(_, other)| other == rating).count(),
                                rating_look(rating),
                            );
                            if count > 0 {
                                widgets::icon(ui, icon, tint);
                                ui.add_space(-6.0);
                                widgets::note(ui, format!("{count} {name}"));
                            }
                        }
                    } else {
                        ui.add(Label::new(RichText::new(self.status_text()).size(12.0).weak()).truncate());
                    }
                });
            });
        });
    }

    fn status_text(&mut self) -> String {
        let aimed_at =
            self.canvas.pointer.and_then(|spot| spot.on(self.editor.board())).or(self.editor.key_cursor);
        let what_if = aimed_at
            .and_then(|at| self.editor.what_if(at))
            .map(|forecast| format!("  ·  Painting here: {forecast}"))
            .unwrap_or_default();
        let editor = &self.editor;
        let board = editor.scene().board();

        if let Some(frame) = self.canvas.pending_frame {
            let cropped = words::count(editor.cropped_by(frame), "piece");
            format!("Resize to {} × {}, cropping {cropped}", frame.width, frame.height)
        } else if editor.is_pasting() {
            "Click or press Enter to place the cells. Escape cancels.".to_owned()
        } else if let Some(selection) = editor.selection().filter(|_| editor.brush.tool == Tool::Select) {
            format!("{} × {} selected. Drag inside to move.", selection.width, selection.height)
        } else if editor.mode() == Mode::Play && editor.key_cursor.is_some() {
            "Enter takes hold, then an arrow swaps. Escape leaves.".to_owned()
        } else if editor.mode() == Mode::Play {
            "Drag a candy onto a neighbour, or click both.".to_owned()
        } else if let Some((cascade, start)) = self.followed() {
            let fate = cascade
                .crush_wave(start)
                .map_or("survives".to_owned(), |wave| format!("goes in wave {wave}"));
            format!("The {} from {start} {fate}", words::cell(cascade.start().at(start)))
        } else if editor.preview().is_some() {
            "Preview. Enter applies it, Escape closes it.".to_owned()
        } else if let Some(at) = aimed_at.filter(|_| !what_if.is_empty()) {
            format!("{at}{what_if}")
        } else if let Some(at) = aimed_at {
            format!("{at} {}", words::cell(board.at(at)))
        } else {
            "Drag to paint, right-drag to erase, Alt+click to pick.".to_owned()
        }
    }
}
