//! The art on the graphics card: the atlas, and small pictures of boards.

use std::collections::HashMap;

use eframe::egui::{
    Color32, ColorImage, Context, Id, Mesh, Pos2, Rect, Response, TextureFilter, TextureHandle,
    TextureOptions, Ui, Vec2, pos2, vec2,
};

use super::theme::colour;
use super::widgets;
use crate::engine::{Board, Cell};
use crate::puzzle::words;
use crate::render::{self, Atlas, Look, Pixmap, Quad, Scene, Sprite};

pub(super) const WHOLE: Rect = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
/// Past this many thumbnails, those not on show are dropped.
const THUMBNAILS: usize = 200;

pub(super) struct Textures {
    atlas: TextureHandle,
    /// Each with the frame that last showed it.
    thumbnails: HashMap<Id, (TextureHandle, u64)>,
}

/// Sprites on their way to the screen as one mesh.
pub(super) struct Batch {
    mesh: Mesh,
    origin: Pos2,
    cell: f32,
}

impl Batch {
    pub(super) fn add(&mut self, quad: Quad) {
        let [first, last] = Atlas::corners(quad.sprite);
        let rect = Rect::from_center_size(
            self.origin + Vec2::from(quad.centre) * self.cell,
            Vec2::splat(quad.size * self.cell),
        );
        self.mesh.add_rect_with_uv(rect, Rect::from_min_max(first.into(), last.into()), colour(quad.tint));
    }

    pub(super) fn paint(self, ui: &Ui) {
        ui.painter().add(self.mesh);
    }
}

impl Textures {
    pub(super) fn new(context: &Context) -> Self {
        let atlas = Atlas::shared(256);
        let options = TextureOptions::LINEAR.with_mipmap_mode(Some(TextureFilter::Linear));
        let image = ColorImage::from_rgba_premultiplied(atlas.size(), &atlas.pixels);
        Self { atlas: context.load_texture("atlas", image, options), thumbnails: HashMap::new() }
    }

    /// A batch for a grid whose top left corner is at `origin`.
    pub(super) fn batch(&self, origin: Pos2, cell: f32) -> Batch {
        Batch { mesh: Mesh::with_texture(self.atlas.id()), origin, cell }
    }

    /// A cell's art as a tile to choose.
    pub(super) fn swatch(&self, ui: &mut Ui, cell: Cell, side: f32, is_chosen: bool, look: Look) -> Response {
        let response =
            widgets::tile(ui, Vec2::splat(side), &words::capitalised(&words::cell(cell)), is_chosen);
        let art = response.rect.shrink(3.0);
        let mut batch = self.batch(art.min, art.width());
        if cell == Cell::EMPTY {
            batch.add(Quad {
                sprite: Sprite::OUTLINE,
                centre: [0.5; 2],
                size: 0.8,
                tint: look.palette.weak_text.faded(0.7),
            });
        }
        let size = if cell == Cell::WALL { 0.86 } else { 1.0 };
        render::piece_quads(cell, [0.5; 2], size, 1.0, look.numbers, &mut |quad| batch.add(quad));
        batch.paint(ui);
        response
    }

    /// Paints a square picture. `draw` is asked for one of so many pixels only when `key` is new.
    pub(super) fn thumbnail(
        &mut self,
        ui: &Ui,
        rect: Rect,
        key: Id,
        look: Look,
        draw: impl FnOnce(u32) -> Option<Pixmap>,
    ) {
        let (side, frame) =
            ((rect.width() * ui.pixels_per_point()).round() as u32, ui.ctx().cumulative_frame_nr());
        let key = key.with((side, ui.visuals().dark_mode, look.numbers));
        if self.thumbnails.len() > THUMBNAILS {
            self.thumbnails.retain(|_, (_, shown)| *shown + 1 >= frame);
        }
        let (texture, shown) = self.thumbnails.entry(key).or_insert_with(|| {
            let image = draw(side)
                .map_or_else(|| ColorImage::filled([1, 1], Color32::TRANSPARENT), |pixmap| image_of(&pixmap));
            (ui.ctx().load_texture("thumbnail", image, TextureOptions::LINEAR), frame)
        });
        *shown = frame;
        let corner = ui.painter().round_to_pixel_center(rect.left()) - 0.5 / ui.pixels_per_point();
        ui.painter().image(
            texture.id(),
            rect.translate(vec2(corner - rect.left(), 0.0)),
            WHOLE,
            Color32::WHITE,
        );
    }

    pub(super) fn board_thumbnail(&mut self, ui: &Ui, rect: Rect, key: Id, look: Look, board: &Board) {
        self.thumbnail(ui, rect, key, look, |side| {
            render::thumbnail(
                Scene::Still { board: &render::miniature(board, side as usize), runs: None },
                1,
                look,
                side,
            )
        });
    }
}

pub(super) fn image_of(pixmap: &Pixmap) -> ColorImage {
    ColorImage::from_rgba_premultiplied([pixmap.width() as usize, pixmap.height() as usize], pixmap.data())
}
