//! Pieces as data: one table, which the rules, the formats, the words, the art and the players all read.

mod definition;
mod sort;
mod table;

pub use sort::Sort;

pub(super) use definition::Definition;
#[cfg(feature = "scene")]
pub(crate) use definition::Pip;
pub(crate) use definition::{Body, Harm, Shape};
pub(crate) use sort::Pattern;
