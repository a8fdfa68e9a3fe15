//! Why a wave happens, on the board: arrows for what completed its runs, a run's causes, and a near miss.

use eframe::egui::{Align2, Color32, Pos2, Shape, Stroke, Ui, vec2};

use super::camera::Camera;
use crate::app::theme::{self, chrome, colour};
use crate::app::view::View;
use crate::editor::Region;
use crate::puzzle::explain::{Event, Line};
use crate::render::Mark;

/// The latest causes say the most, and more than this would hide the board.
const MOST_CAUSES: usize = 60;

pub(super) fn paint(ui: &Ui, view: &View<'_>, camera: &Camera) {
    let (editor, timeline, palette) = (view.editor, view.editor.timeline(), view.look.palette);
    let Some(game) = timeline.game() else { return };
    if editor.mode.draft().is_some() {
        return;
    }
    let (trace, window) = (editor.explanation.trace(), camera.window(editor.board()));
    let line_of = |event: &Event| match event {
        Event::Run(run) => run.line,
        Event::Swap(swap) => Line::straight(swap.ordered().first, 2, swap.is_horizontal()),
    };
    // A cause at another moment is framed where it was then, with a tag that says when.
    for cause in trace.iter().take(MOST_CAUSES).rev() {
        let line = line_of(&cause.event);
        if cause.moment == timeline.cursor() {
            camera.paint_mark(ui, Mark::frame(line, 0.11, palette.accent));
            continue;
        }
        let rect =
            camera.rect_of(Region::spanning(line.first.into(), line.last().into())).shrink(camera.cell * 0.1);
        let corners =
            [rect.left_top(), rect.right_top(), rect.right_bottom(), rect.left_bottom(), rect.left_top()];
        if camera.view.intersects(rect) && rect.size().max_elem() < 4000.0 {
            ui.painter().extend(Shape::dashed_line(&corners, Stroke::new(2.0, chrome(ui).accent), 5.0, 3.0));
            let (moves, step) = game.locate(cause.moment);
            let text = match (moves, game.stages(moves).at(step).1) {
                (0, wave) => format!("W{wave}"),
                (_, 0) => format!("M{moves}"),
                (_, wave) => format!("M{moves} W{wave}"),
            };
            tag(ui, rect.left_top() - vec2(3.0, 3.0), text, camera.cell, (chrome(ui).accent, Color32::WHITE));
        }
    }
    if let Some(wave) = editor.explanation.wave()
        && wave.marking == timeline.cursor()
        && camera.cell >= Mark::SMALLEST_ARROW_CELL
    {
        let is_wanted = |line: Line| {
            trace.is_empty()
                || trace.iter().any(|cause| cause.moment == wave.marking && line_of(&cause.event) == line)
        };
        let arrivals =
            wave.runs.iter().flat_map(|run| run.arrivals.iter().map(move |&arrival| (run.line, arrival)));
        for (line, arrival) in arrivals.filter(|(_, arrival)| {
            window.rows.contains(&arrival.to.row) && window.columns.contains(&arrival.to.column)
        }) {
            if is_wanted(line) {
                for mark in Mark::arrow(arrival, palette) {
                    camera.paint_mark(ui, mark);
                }
            }
        }
    }
    if let Some(miss) = editor.followed.near_miss()
        && miss.snapshot == timeline.cursor()
        && editor.cursors.aim().is_some()
        && !timeline.playback().is_animating()
    {
        camera.paint_mark(ui, Mark::frame(miss.line, 0.035, palette.text));
        ui.painter().circle_stroke(
            camera.cell_rect(miss.gap.into()).center(),
            camera.cell * 0.42,
            (2.0, colour(palette.text)),
        );
    }
}

/// A small label with its top left corner at a point. It looks nothing like the number on a candy.
pub(super) fn tag(ui: &Ui, corner: Pos2, text: String, cell: f32, (fill, ink): (Color32, Color32)) {
    let galley = ui.painter().layout_no_wrap(text, theme::bold((cell * 0.22).clamp(8.5, 15.0).round()), ink);
    let plate = Align2::LEFT_TOP.anchor_size(corner, galley.size() + vec2(6.0, 0.0));
    ui.painter().rect_filled(plate, 3, fill);
    ui.painter().galley(plate.min + vec2(3.0, 0.0), galley, ink);
}
