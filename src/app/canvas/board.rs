//! Paints the scene: as sprites where cells are large enough to show art, and flat where they are not.

use eframe::egui::{Color32, Shadow, Ui};

use crate::app::App;
use crate::app::theme::colour;
use crate::editor::Region;
use crate::render::Look;

const SMALLEST_ART: f32 = 7.0;
/// More sprites than for this many cells would not fit in a frame's time.
const MOST_CELLS_AS_ART: usize = 12_000;

impl App {
    pub(super) fn shows_art(&self) -> bool {
        let window = self.canvas.camera.window(self.editor.scene().board());
        self.canvas.camera.cell >= SMALLEST_ART
            && window.rows.len() * window.columns.len() <= MOST_CELLS_AS_ART
    }

    pub(super) fn paint_board(&mut self, ui: &Ui, look: Look) {
        let (camera, scene) = (self.canvas.camera, self.editor.scene());
        let cells = camera.rect_of(Region::of(scene.board()));
        let rim = (camera.cell * 0.12).clamp(3.0, 7.0);
        let tray = cells.expand(rim).intersect(camera.view.expand(40.0));
        let shade = Color32::from_black_alpha(if ui.visuals().dark_mode { 90 } else { 22 });
        ui.painter()
            .add(Shadow { offset: [0, 6], blur: 24, spread: 0, color: shade }.as_shape(tray, rim * 2.0));
        ui.painter().rect_filled(tray, rim * 2.0, colour(look.palette.tray));

        if self.shows_art() {
            let window = camera.window(scene.board());
            return self.textures.paint_scene(ui, (camera.origin, camera.cell), scene, &window, look);
        }
        // A flat picture shows no motion, so it is of where the cursor is going.
        let key = (self.editor.changes(), self.editor.playback().cursor());
        self.canvas.flat.paint(ui, cells, self.editor.resting_scene(), key);
    }
}
