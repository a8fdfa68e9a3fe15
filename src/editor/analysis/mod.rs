//! What the editor works out about the board, each part from the revision of what it needs.

mod move_map;
mod runs;
mod suggestions;
mod verdict;
mod wave_map;
mod what_if;

pub(crate) use move_map::MoveMap;
pub(crate) use runs::Runs;
pub(crate) use suggestions::{Aid, Recipe, Suggestions};
pub(crate) use verdict::{Findings, VerdictSearch};
pub(crate) use wave_map::WaveMap;
pub(crate) use what_if::WhatIf;
