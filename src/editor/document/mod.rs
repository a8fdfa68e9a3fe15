//! The open puzzle, the edits that can be made to it, and their history.

mod edit;
pub(super) mod fills;
pub(super) mod gates;
mod history;
mod level_edit;
mod patch;
mod reshape;

pub(crate) use edit::{Edit, TextField};
pub(crate) use history::Document;
pub(crate) use level_edit::LevelEdit;
pub(crate) use reshape::cropped;
pub(super) use reshape::flipped;
