//! The RON board file, formats 1 and 2.

mod items;
#[cfg(feature = "app")]
mod json;
mod level_fields;
mod outline;
mod read;
mod schema;
mod visitors;
mod write;

#[cfg(feature = "app")]
pub(crate) use items::item_name;
pub use write::to_ron;

pub(super) use outline::is_board_file;
#[cfg(feature = "app")]
pub(super) use outline::{LEVEL_FIELDS, PUZZLE_FIELDS, has_comments, has_fields};
pub(super) use read::{quotations, read, read_quoted};
#[cfg(feature = "app")]
pub(super) use {json::JsonLevel, read::explain};
