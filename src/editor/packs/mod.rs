//! Packs in the editor: their levels, the gallery, changes to them, and their look.

mod comparison;
mod curve;
mod edit;
mod gallery;
mod level;
mod pack;
mod wardrobe;

pub(crate) use comparison::{differing_cells, facts};
pub(crate) use curve::Curve;
pub(crate) use edit::{LookEdit, PackEdit};
pub(crate) use gallery::Gallery;
pub(crate) use level::Level;
pub(super) use level::Origin;
pub(crate) use pack::Pack;
pub(crate) use wardrobe::Wardrobe;
