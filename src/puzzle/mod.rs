//! Boards with moves and a goal. No I/O.

mod definition;
pub(crate) mod design;
mod difficulty;
mod game;
mod goal;
mod move_map;
mod review;
pub(crate) mod solver;
mod summary;
mod timeline;
pub(crate) mod words;

pub use definition::Puzzle;
pub use game::{Game, Status};
pub use goal::Goal;
pub use solver::{Reason, Solution, SolveOptions, Verdict, solve};

pub(crate) use difficulty::Difficulty;
pub(crate) use move_map::{Rating, rate_moves};
pub(crate) use review::Flaw;
pub(crate) use solver::Obstacle;
pub(crate) use summary::{Summary, likeness};
pub(crate) use timeline::{Landmark, Moment};
