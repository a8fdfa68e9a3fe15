//! The line under the board: what the pointer is on, work in progress, and the zoom.

use eframe::egui::{Align, Frame, Label, Layout, Margin, Panel, RichText, Ui, vec2};

use crate::app::action::Action;
use crate::app::canvas::rating_look;
use crate::app::view::View;
use crate::app::widgets::{self, Emphasis};
use crate::editor::{Command, Editor, Region, Tool, WaveMap, cropped};
use crate::engine::Swap;
use crate::puzzle::{Rating, words};

/// `frame` is the size that a drag would give the board.
pub(in crate::app) fn show(ui: &mut Ui, view: &mut View<'_>, frame: Option<Region>) {
    let editor = view.editor;
    let panel = Panel::bottom("status").frame(Frame::new().inner_margin(Margin::symmetric(10, 0)));
    panel.exact_size(30.0).resizable(false).show_separator_line(false).show(ui, |ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.spacing_mut().item_spacing.x = 0.0;
            for action in [Action::Fit, Action::ZoomIn, Action::ZoomOut] {
                view.icon(ui, action, vec2(26.0, 24.0));
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                ui.spacing_mut().item_spacing.x = 8.0;
                if let Some((name, job)) = editor.activity() {
                    ui.weak(format!("{name}…"));
                    widgets::live_progress(ui, 70.0, job.fraction());
                    if widgets::button(ui, None, "Cancel", Emphasis::Quiet).clicked() {
                        view.send(Command::CancelActivity);
                    }
                } else if let (Some(map), None) = (&editor.move_map, frame)
                    && !map.ratings().is_empty()
                {
                    legend(ui, map.ratings());
                } else {
                    ui.add(Label::new(RichText::new(text(editor, frame)).size(12.0).weak()).truncate());
                }
            });
        });
    });
}

fn legend(ui: &mut Ui, ratings: &[(Swap, Rating)]) {
    for rating in [Rating::Best, Rating::Slower, Rating::Losing, Rating::Unknown] {
        let (icon, tint, name) = rating_look(rating);
        if let count @ 1.. = ratings.iter().filter(|&&(_, other)| other == rating).count() {
            widgets::icon(ui, icon, tint);
            ui.add_space(-6.0);
            widgets::note(ui, format!("{count} {name}"));
        }
    }
}

fn text(editor: &Editor, frame: Option<Region>) -> String {
    let cascade = editor.timeline().game().map(|game| game.opening());
    if let Some(frame) = frame {
        format!(
            "Resize to {} × {}, cropping {}",
            frame.width,
            frame.height,
            words::count(cropped(editor.board(), frame), "piece")
        )
    } else if editor.mode.is_pasting() {
        "Click or press Enter to place the cells. Escape cancels.".to_owned()
    } else if let (Some(selection), Tool::Select) = (editor.selection(), editor.brush.tool) {
        format!("{} × {} selected. Drag inside to move.", selection.width, selection.height)
    } else if editor.mode.play().is_some() && editor.key_cursor.is_some() {
        "Enter takes hold, then an arrow swaps. Escape leaves.".to_owned()
    } else if editor.mode.play().is_some() {
        "Drag a candy onto a neighbour, or click both.".to_owned()
    } else if let (Some(cascade), Some(start)) =
        (cascade, editor.shown_wave_map().and_then(WaveMap::followed))
    {
        let fate =
            cascade.crush_wave(start).map_or("survives".to_owned(), |wave| format!("goes in wave {wave}"));
        format!("The {} from {start} {fate}", words::cell(cascade.start().at(start)))
    } else if editor.mode.preview().is_some() {
        "Preview. Enter applies it, Escape closes it.".to_owned()
    } else if let (Some(at), Some(cascade), Some(forecast)) =
        (editor.aim(), cascade, editor.what_if.forecast())
    {
        let (waves, left) = (words::number(forecast.waves), words::number(forecast.candies_left));
        format!(
            "{at}  ·  Painting here: {} → {waves}, {left} left over",
            words::count(cascade.tally().waves, "wave")
        )
    } else if let Some(at) = editor.aim() {
        format!("{at} {}", words::cell(editor.scene().board().at(at)))
    } else {
        "Drag to paint, right-drag to erase, Alt+click to pick.".to_owned()
    }
}
