//! Boards with moves and a goal. No I/O.

mod definition;
#[cfg(feature = "app")]
pub(crate) mod design;
#[cfg(feature = "app")]
mod difficulty;
#[cfg(feature = "app")]
pub(crate) mod explain;
mod game;
mod goal;
#[cfg(feature = "app")]
mod moment;
#[cfg(feature = "app")]
mod move_map;
#[cfg(feature = "app")]
mod review;
pub(crate) mod solver;
#[cfg(feature = "app")]
mod summary;
pub(crate) mod words;

pub use definition::Puzzle;
pub use game::{Game, Status};
pub use goal::Goal;
pub use solver::{Reason, Solution, SolveOptions, Verdict, solve};

#[cfg(feature = "app")]
pub(crate) use {
    difficulty::{Difficulty, Grade},
    moment::{Landmark, Moment},
    move_map::{Rating, rate_moves},
    review::Flaw,
    solver::{Attempt, Obstacle},
    summary::{Summary, likeness},
};
