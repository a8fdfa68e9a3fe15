//! Turns boards into sprites, and sprites into pixels. It knows nothing of the window.

mod art;
mod atlas;
mod lettering;
mod palette;
mod raster;
mod scene;

pub(crate) use art::{Sprite, icon};
pub(crate) use atlas::Atlas;
pub(crate) use palette::{Colour, Palette, cell_colour, flat_colours};
pub(crate) use raster::{miniature, thumbnail};
pub(crate) use resvg::tiny_skia::Pixmap;
pub(crate) use scene::{Look, Quad, Scene, Window, duration, number_quads, piece_quads};
