//! Turns boards into sprites, and sprites into pixels. It knows nothing of the window.

mod animation;
mod art;
mod atlas;
mod colour;
mod lettering;
mod marks;
mod palette;
mod raster;
mod scene;
mod sheet;
mod still;
mod style;
mod typeface;

pub(crate) use animation::{Animation, gif_refusal};
pub(crate) use art::{Sprite, icon};
pub(crate) use atlas::Atlas;
pub(crate) use colour::Colour;
pub(crate) use marks::Mark;
pub(crate) use palette::{Palette, cell_colour, flat_colours};
pub(crate) use raster::{miniature, thumbnail, thumbnail_grid, tile_pattern};
pub(crate) use resvg::tiny_skia::Pixmap;
pub(crate) use scene::{Look, Quad, Scene, Window, duration, needs_number, piece_quads};
pub(crate) use sheet::{MOST_PIXELS, missing_letters, ruler_step};
pub(crate) use still::{Picture, picture, storyboard, write_png};
pub(crate) use style::Style;
