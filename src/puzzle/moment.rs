//! Points on the timeline of a game.

use crate::engine::{Snapshot, Swap};

/// A snapshot, and the move that led straight to it, if one did.
#[derive(Clone, Debug)]
pub(crate) struct Moment {
    pub(crate) snapshot: Snapshot,
    pub(crate) swap: Option<Swap>,
    pub(crate) min_run: usize,
}

/// A moment that deserves a picture of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Landmark {
    Start,
    Move(usize),
    Wave(usize),
    End,
}

impl std::fmt::Display for Landmark {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Start => formatter.write_str("Start"),
            Self::Move(number) => write!(formatter, "Move {number}"),
            Self::Wave(number) => write!(formatter, "Wave {number}"),
            Self::End => formatter.write_str("End"),
        }
    }
}
