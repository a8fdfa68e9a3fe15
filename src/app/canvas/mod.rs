//! The board in the middle of the window.

mod board;
mod camera;
mod edges;
mod flat;
mod moves;
mod overlays;
mod pointer;
mod rulers;
mod wave_map;

pub(super) use moves::rating_look;

use eframe::egui::{Popup, Role, Sense, Ui, WidgetInfo};

use super::App;
use crate::editor::{Mode, Region, Spot};
use camera::Camera;
use pointer::Drag;

#[derive(Default)]
pub(super) struct Canvas {
    pub(super) camera: Camera,
    /// The cell under the pointer.
    pub(super) pointer: Option<Spot>,
    /// The size that the board would get if the present drag or typing ended now.
    pub(super) pending_frame: Option<Region>,
    /// Set when the keyboard's cursor has moved, so that the view follows it.
    pub(super) follows_key_cursor: bool,
    pub(super) wave_map: wave_map::WaveMap,
    drag: Option<Drag>,
    flat: flat::FlatPicture,
    /// The document, the mode and the size of the board in the last frame.
    subject: Option<(u64, Mode, (usize, usize))>,
    had_popup: bool,
}

impl Canvas {
    /// Abandons a drag, and says whether there was one.
    pub(super) fn cancel_drag(&mut self) -> bool {
        self.pending_frame = None;
        self.drag.take().is_some()
    }
}

impl App {
    pub(super) fn show_canvas(&mut self, ui: &mut Ui) {
        let (view, response) = ui.allocate_exact_size(ui.available_size(), Sense::CLICK | Sense::DRAG);
        response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, "Canvas"));
        ui.set_clip_rect(view);
        let opened = self.editor.changes().opened;
        let subject = (opened, self.editor.mode(), self.editor.board().size());
        let before = self.canvas.subject.replace(subject);
        if before.map_or(0, |(opened, ..)| opened) != opened {
            self.canvas.camera.fit();
        }
        // A drag belongs to the board and the mode that it began in.
        if before != Some(subject) {
            self.canvas.cancel_drag();
        }
        self.aim_camera(ui, view);
        // The click that closes a menu must not paint.
        let is_deaf = self.is_blocked() || self.canvas.had_popup;
        self.follow_pointer(ui, is_deaf);
        self.aim_camera(ui, view);

        let look = self.look(ui);
        self.paint_board(ui, look);
        self.paint_overlays(ui, look);
        self.show_wave_map(ui, look);
        self.paint_moves(ui);
        self.show_rulers(ui, look);
        self.paint_edges(ui);
        self.show_banners(ui, view);
        self.canvas.had_popup = Popup::is_any_open(ui.ctx());
    }

    fn aim_camera(&mut self, ui: &Ui, view: eframe::egui::Rect) {
        let whole = Region::of(self.editor.scene().board());
        let subject = self.canvas.pending_frame.map_or(whole, |frame| frame.union(whole));
        self.canvas.camera.frame(view, subject, ui.pixels_per_point());
        if let Some(cursor) =
            self.editor.key_cursor.filter(|_| std::mem::take(&mut self.canvas.follows_key_cursor))
        {
            self.canvas.camera.reveal(cursor.into());
        }
    }
}
