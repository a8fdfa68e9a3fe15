//! A part of a text that may be the board.

use std::ops::Range;

use super::cells;
use super::names::Role;
use super::row::{Flaw, Row};
use crate::engine::Board;
use crate::format::doubt::{Doubt, Doubts};

/// A finder stops once it has offered this many.
pub(super) const MOST_CANDIDATES: usize = 1000;

/// Where in a text something stands, and what that says of it.
#[derive(Clone, Debug)]
pub(super) struct Place {
    pub(super) span: Range<usize>,
    pub(super) role: Role,
    pub(super) is_comment: bool,
}

pub(super) struct Candidate {
    pub(super) place: Place,
    pub(super) width: usize,
    pub(super) height: usize,
    /// A flawed grid is a candidate too, so that a slip in the board never lets a lesser list win.
    pub(super) board: Result<Board, Flaw>,
    pub(super) doubts: Vec<Doubt>,
}

impl Candidate {
    pub(super) fn of(place: Place, rows: &[Row<'_>], mut doubts: Doubts) -> Self {
        let board = cells::to_board(rows, &mut doubts);
        Self {
            place,
            width: rows.first().map_or(0, Row::width),
            height: rows.len(),
            board,
            doubts: doubts.list,
        }
    }

    pub(super) fn flawed(place: Place, (width, height): (usize, usize), flaw: Flaw) -> Self {
        Self { place, width, height, board: Err(flaw), doubts: Vec::new() }
    }

    pub(super) fn cells(&self) -> usize {
        self.width * self.height
    }

    pub(super) fn is_thin(&self) -> bool {
        self.width.min(self.height) < 2
    }

    /// Whether it is a list of places: by its name, or because it is a long list of different pairs.
    pub(super) fn is_list_of_places(&self) -> bool {
        let are_different_pairs = || {
            let Ok(mut rows) = self.board.as_ref().map(Board::to_rows) else { return false };
            rows.sort();
            rows.dedup();
            rows.len() == self.height
        };
        match self.place.role {
            Role::Places => self.width <= 4,
            Role::Board => false,
            _ => self.width == 2 && self.height > 2 && are_different_pairs(),
        }
    }
}
