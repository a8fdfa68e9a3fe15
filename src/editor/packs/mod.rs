//! Packs in the editor: their levels, the gallery, changes to them, and their look.

mod art;
mod comparison;
mod curve;
mod edit;
mod gallery;
mod history;
mod level;
mod pack;

pub(crate) use art::PackArt;
pub(crate) use comparison::{differing_cells, facts};
pub(crate) use curve::Curve;
pub(crate) use edit::{LookEdit, PackEdit};
pub(super) use edit::{art_step, name_step};
pub(crate) use gallery::Gallery;
pub(super) use history::PackAction;
pub(crate) use level::Level;
pub(super) use level::Origin;
pub(crate) use pack::Pack;
