//! The RON board file, format 1.

mod outline;
mod read;
mod schema;
mod write;

pub use write::to_ron;

pub(super) use outline::is_board_file;
#[cfg(feature = "app")]
pub(super) use outline::{PUZZLE_FIELDS, has_comments, has_fields};
pub(super) use read::{quotations, read, read_quoted};
