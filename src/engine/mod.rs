//! The rules of the game: cells, boards, runs, gravity and the cascade. No I/O.

mod board;
mod cascade;
mod cell;
mod columns;
mod crush_log;
mod gravity;
mod job_control;
mod marks;
mod random;
mod rewind;
mod rules;
#[cfg(feature = "app")]
mod run_cache;
mod runs;
mod settle;
mod snapshot;
mod stages;
mod strip;
mod swap;
mod worker_pool;

pub use board::{Board, BoardError, Position};
pub use cascade::Cascade;
pub use cell::Cell;
pub use rules::{Directions, Rules};
pub use settle::Tally;
pub use snapshot::{Phase, Snapshot};
pub use swap::{IllegalMove, Swap};

pub(crate) use job_control::JobControl;
pub(crate) use marks::Marks;
pub(crate) use random::Random;
pub(crate) use rewind::Rewind;
#[cfg(feature = "app")]
pub(crate) use run_cache::RunCache;
pub(crate) use stages::Stages;
