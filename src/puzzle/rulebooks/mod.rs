//! Rulebooks as they pass between packs and levels. A piece is known by its name, and signs are chosen anew.

mod parts;
mod rebooking;
mod showcase;
mod stock;
#[cfg(test)]
mod tests;

pub(crate) use parts::{Renames, agrees, differs, free_name, needed, part, remove, renamed, signs_for};
pub(crate) use rebooking::Rebooking;
pub(crate) use showcase::showcase;
pub(crate) use stock::{adopted, can_adopt, excerpt, merged, stock, with_pieces};
