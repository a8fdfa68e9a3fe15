//! The open puzzle, the edits that can be made to it, and their history.

mod edit;
pub(super) mod fills;
mod history;
mod patch;
mod reshape;

pub(crate) use edit::{Edit, TextField};
pub(crate) use history::Document;
pub(crate) use reshape::cropped;
