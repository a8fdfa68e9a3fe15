//! Finds shortest solutions, or proves that there are none.
//!
//! A breadth-first search gives exact answers. Where that is slow, it takes turns with beam
//! searches, which find some solution early but prove nothing.

#[cfg(feature = "scene")]
mod attempt;
mod beam;
mod budget;
mod dispatch;
mod exact;
mod general;
mod level;
#[cfg(feature = "scene")]
pub(super) mod odds;
mod packed;
mod replay;
mod search;
mod shortage;
mod space;
mod verdict;

pub use budget::SolveOptions;
pub use search::solve;
pub use verdict::{Reason, Solution, Verdict};

#[cfg(feature = "scene")]
pub(crate) use {
    attempt::Attempt,
    budget::Stop,
    replay::Replay,
    search::{solve_from, solve_reporting},
    shortage::{hopelessness, shortage},
    verdict::Obstacle,
};
