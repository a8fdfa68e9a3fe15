//! Boards with moves and a goal. No I/O.

mod definition;
mod game;
mod goal;
pub(crate) mod solver;
mod timeline;
pub(crate) mod words;

pub use definition::Puzzle;
pub use game::{Game, Status};
pub use goal::Goal;
pub use solver::{Reason, Solution, SolveOptions, Verdict, solve};

pub(crate) use timeline::{Landmark, Moment};
