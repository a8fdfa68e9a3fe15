//! Paints the scene: sprites where cells are large enough to show art, one texel a cell where they are not.

use eframe::egui::epaint::Vertex;
use eframe::egui::{
    Color32, ColorImage, Mesh, Shadow, TextureFilter, TextureHandle, TextureOptions, Ui, pos2,
};

use crate::app::App;
use crate::app::theme::colour;
use crate::editor::{Changes, Region};
use crate::engine::Cell;
use crate::render::{Look, Scene, flat_colours};

const SMALLEST_ART: f32 = 7.0;
/// More sprites than for this many cells would not fit in a frame's time.
const MOST_CELLS_AS_ART: usize = 16_000;

/// The whole board as one texture, and what it was made from.
#[derive(Default)]
pub(super) struct FlatPicture(Option<(TextureHandle, (Changes, usize))>);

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
            let mut batch = self.textures.batch(camera.origin, camera.cell);
            scene.draw(&camera.window(scene.board()), look, &mut |quad| batch.add(quad));
            return batch.paint(ui);
        }
        // A flat picture shows no motion, so it is of where the cursor is going.
        let key = (self.editor.changes(), self.editor.playback().cursor());
        let texture = match self.canvas.flat.0.take() {
            Some((texture, made_from)) if made_from == key => texture,
            _ => {
                let options =
                    TextureOptions { magnification: TextureFilter::Nearest, ..TextureOptions::LINEAR };
                ui.ctx().load_texture("board", flat_image(self.editor.resting_scene()), options)
            }
        };
        // A line of the image is a column of the board, so the corners are crossed over.
        let mut mesh = Mesh::with_texture(texture.id());
        for (x, y) in [(0.0, 0.0), (1.0, 0.0), (0.0, 1.0), (1.0, 1.0)] {
            mesh.vertices.push(Vertex {
                pos: cells.lerp_inside([x, y]),
                uv: pos2(y, x),
                color: Color32::WHITE,
            });
        }
        mesh.indices = vec![0, 1, 2, 2, 1, 3];
        ui.painter().add(mesh);
        self.canvas.flat.0 = Some((texture, key));
    }
}

fn flat_image(scene: Scene<'_>) -> ColorImage {
    let board = scene.board();
    let colours: Vec<[Color32; 2]> = flat_colours().iter().map(|pair| pair.map(colour)).collect();
    let texel = |(cell, is_marked): (&Cell, bool)| colours[cell.slot()][usize::from(is_marked)];
    let cells = board.cells().iter();
    let pixels = match scene {
        Scene::Still { runs: Some(runs), .. } => {
            cells.enumerate().map(|(index, cell)| texel((cell, runs.contains(index)))).collect()
        }
        Scene::Moving { moment, .. } => cells.zip(moment.snapshot.marks()).map(texel).collect(),
        _ => cells.map(|cell| texel((cell, false))).collect(),
    };
    ColorImage::new([board.height(), board.width()], pixels)
}
