//! Turns boards into sprites, and sprites into pixels. It knows nothing of the window.

mod animation;
mod art;
mod atlas;
mod colour;
mod lettering;
mod palette;
mod raster;
mod scene;
mod sheet;
mod still;
mod typeface;

pub(crate) use animation::{gif_refusal, write_gif};
pub(crate) use art::{Sprite, icon};
pub(crate) use atlas::Atlas;
pub(crate) use colour::Colour;
pub(crate) use palette::{Palette, cell_colour, flat_colours};
pub(crate) use raster::{miniature, thumbnail, thumbnail_grid, tile_pattern};
pub(crate) use resvg::tiny_skia::Pixmap;
pub(crate) use scene::{Look, Quad, Scene, Window, duration, number_quads, piece_quads};
pub(crate) use sheet::{MOST_PIXELS, missing_letters};
pub(crate) use still::{picture, storyboard, write_png};
