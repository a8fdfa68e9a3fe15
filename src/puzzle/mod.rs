//! Boards with moves and a goal. No I/O.

mod definition;
mod game;
mod goal;
mod timeline;
pub(crate) mod words;

pub use definition::Puzzle;
pub use game::{Game, Status};
pub use goal::Goal;

pub(crate) use timeline::{Landmark, Moment};
