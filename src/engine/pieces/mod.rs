//! Pieces as data: one table for each level, which the rules, the formats, the words, the art and the players all read.

mod built_in;
pub(crate) mod check;
mod definition;
mod rulebook;
mod sort;
mod table;
mod traits;

pub use sort::Sort;

pub(crate) use built_in::Pip;
pub(crate) use definition::{Body, Definition, Family, Harm, Put, Shape, When, Where};
pub(crate) use rulebook::{Makes, Pattern, Rulebook, Scoring};
pub(crate) use sort::Sorts;
pub(crate) use table::Table;
#[cfg(feature = "app")]
pub(crate) use traits::Trait;
