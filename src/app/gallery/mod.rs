//! The gallery of a level pack.

mod card;
mod curve;
mod grid;
mod heading;

pub(super) use card::status;
pub(super) use grid::GalleryView;
