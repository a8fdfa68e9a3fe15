//! What to generate.

use crate::engine::{Board, Rules};
use crate::puzzle::Grade;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Aim {
    Moves { moves: usize, unique: bool },
    Waves(usize),
}

/// Where the candies may go.
#[derive(Clone, Debug)]
pub(crate) enum Template {
    /// Anywhere between the walls of this board.
    Walls(Board),
    /// Exactly where this board's pieces are, once they have fallen.
    Shape(Board),
}

#[derive(Clone, Debug)]
pub(crate) struct Request {
    pub(crate) template: Template,
    pub(crate) aim: Aim,
    pub(crate) kinds: usize,
    pub(crate) rules: Rules,
    /// The only grade of puzzle to keep.
    pub(crate) grade: Option<Grade>,
    /// Whether to search on for a board that looks balanced.
    pub(crate) is_composed: bool,
}
