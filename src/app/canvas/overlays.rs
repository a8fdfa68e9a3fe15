//! What lies over the board: the tool's preview, the selection, mirror lines and the keyboard's cursor.

use eframe::egui::{Rect, Shape, Stroke, StrokeKind, Ui};

use crate::app::App;
use crate::app::theme::chrome;
use crate::editor::{Aid, Brush, Mode, Region, Spot, Tool};
use crate::render::{self, Look, Quad, Sprite};

/// On larger boards, flooding a region at each move of the pointer would cost too much.
const LARGEST_FILL_PREVIEW: usize = 64 * 64;

impl App {
    pub(super) fn paint_overlays(&self, ui: &Ui, look: Look) {
        let (camera, accent, painter) = (&self.canvas.camera, chrome(ui).accent, ui.painter());
        self.paint_tool_preview(ui, look);
        self.paint_repairs(ui);

        let brush = self.editor.brush;
        let cells = camera.rect_of(Region::of(self.editor.board()));
        let (middle, seen) = (cells.center(), cells.intersect(camera.view));
        for (is_on, ends) in [
            (brush.mirror_sideways, [(middle.x, seen.top()), (middle.x, seen.bottom())]),
            (brush.mirror_upright, [(seen.left(), middle.y), (seen.right(), middle.y)]),
        ] {
            if is_on && self.editor.mode() == Mode::Design {
                painter.extend(Shape::dashed_line(&ends.map(Into::into), Stroke::new(1.5, accent), 6.0, 5.0));
            }
        }
        if let Some(selection) = self.editor.selection() {
            painter.rect(
                camera.rect_of(selection),
                5,
                accent.gamma_multiply(0.16),
                Stroke::new(2.0, accent),
                StrokeKind::Middle,
            );
        }
        if let Some(cursor) = self.editor.key_cursor {
            self.frame_cell(ui, cursor.into(), Stroke::new(3.0, accent));
        }
    }

    /// Frames the cells in which a previewed repair differs from the document.
    fn paint_repairs(&self, ui: &Ui) {
        let editor = &self.editor;
        if editor.session().is_some_and(|session| session.aid == Aid::Repair)
            && editor.playback().cursor() == 0
        {
            let changed = self
                .canvas
                .camera
                .window(editor.board())
                .positions()
                .filter(|&at| editor.board().at(at) != editor.puzzle().board().at(at));
            changed.for_each(|at| self.frame_cell(ui, at.into(), Stroke::new(4.0, chrome(ui).good)));
        }
    }

    fn frame_cell(&self, ui: &Ui, spot: Spot, stroke: Stroke) {
        let rect: Rect = self.canvas.camera.cell_rect(spot);
        ui.painter().rect_stroke(rect, rect.width() * 0.15, stroke, StrokeKind::Middle);
    }

    fn paint_tool_preview(&self, ui: &Ui, look: Look) {
        let (editor, camera) = (&self.editor, &self.canvas.camera);
        let board = editor.board();
        let Some(at) = self.canvas.pointer.and_then(|spot| spot.on(board)).or(editor.key_cursor) else {
            return;
        };
        if editor.has_gesture() || editor.preview().is_some() || self.canvas.drag.is_some() {
            return;
        }
        if editor.mode() == Mode::Design
            && editor.playback().cursor() == 0
            && self.shows_art()
            && !self.canvas.wave_map.is_on
        {
            let is_costly = editor.brush.tool == Tool::Fill && board.cells().len() > LARGEST_FILL_PREVIEW;
            let brush = if is_costly { Brush { tool: Tool::Brush, ..editor.brush } } else { editor.brush };
            let mut batch = self.textures.batch(camera.origin, camera.cell);
            for position in
                brush.footprint(board, at).into_iter().filter(|&position| board.at(position) != brush.paint())
            {
                let veil = Quad::on(position, Sprite::TILE, look.palette.tiles[0].faded(0.8));
                batch.add(veil);
                render::piece_quads(brush.paint(), veil.centre, 0.9, 0.65, look.numbers, &mut |quad| {
                    batch.add(quad)
                });
            }
            batch.paint(ui);
        }
        self.frame_cell(ui, at.into(), Stroke::new(1.5, chrome(ui).accent));
    }
}
