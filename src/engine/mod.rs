//! The rules of the game: cells, boards, runs, gravity and the cascade. No I/O.

mod board;
mod cascade;
mod cell;
mod columns;
mod crew;
mod gravity;
mod ledger;
mod marks;
mod monitor;
mod random;
mod rules;
mod runs;
mod settle;
mod snapshot;
mod strip;
mod survey;
mod swap;

pub use board::{Board, BoardError, Position};
pub use cascade::Cascade;
pub use cell::Cell;
pub use rules::{Directions, Rules};
pub use settle::Tally;
pub use snapshot::{Phase, Snapshot};
pub use swap::{IllegalMove, Swap};

pub(crate) use marks::Marks;
pub(crate) use monitor::Monitor;
pub(crate) use random::Random;
pub(crate) use survey::Survey;
