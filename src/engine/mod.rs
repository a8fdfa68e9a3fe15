//! The rules of the game: cells, boards, runs, gravity and the cascade. No I/O.

mod board;
mod cascade;
mod cell;
mod columns;
mod cover;
mod crush_log;
mod fault;
mod fittings;
mod gravity;
mod job_control;
pub(crate) mod level;
mod marks;
mod moves;
mod phase;
mod piece;
mod pieces;
mod position;
mod random;
mod rewind;
mod rules;
mod run_cache;
mod runs;
mod settle;
mod snapshot;
pub(crate) mod soundness;
mod square;
mod stages;
mod strip;
mod swap;
mod tally;
mod worker_pool;

pub use board::{Board, BoardError};
pub use cascade::Cascade;
pub use cell::Cell;
pub use cover::Cover;
pub use level::Item;
pub use phase::Phase;
pub use piece::Piece;
pub use pieces::Sort;
pub use position::Position;
pub use rules::{Directions, Rules};
pub use snapshot::Snapshot;
pub use square::Square;
pub use swap::{IllegalMove, Swap};
pub use tally::Tally;

pub(crate) use fault::Fault;
pub(crate) use fittings::{Fittings, Portal, Queue, Supply};
pub(crate) use job_control::JobControl;
pub(crate) use marks::Marks;
#[cfg(feature = "app")]
pub(crate) use pieces::Trait;
pub(crate) use pieces::{
    Body, Definition, Family, Harm, Makes, Pattern, Pip, Put, Rulebook, Scoring, Shape, Sorts, Table, When,
    Where, check,
};
pub(crate) use random::Random;
pub(crate) use rewind::Rewind;
pub(crate) use run_cache::RunCache;
pub(crate) use square::{Dispenser, Floor, Gate, Part};
pub(crate) use stages::Stages;
