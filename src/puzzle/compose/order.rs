use std::ops::RangeInclusive;

use crate::engine::Board;
use crate::puzzle::Symmetry;

/// What a designer asks of one level. The composer chooses what is left open.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Order {
    /// The casual win rate, in percent.
    pub(crate) rate: u8,
    pub(crate) moves: RangeInclusive<u32>,
    /// The names of the pieces that it must have. A goal asks for the first, if one can.
    pub(crate) pieces: Vec<String>,
    /// Those that it may have besides.
    pub(crate) extras: Vec<String>,
    /// Whether a player meets the first of its pieces here for the first time.
    pub(crate) is_lesson: bool,
    /// Columns and rows.
    pub(crate) size: Option<(usize, usize)>,
    pub(crate) symmetry: Option<Symmetry>,
    /// An outline and what is painted in it, in the sorts of the materials' level. Only its bare cells are filled.
    pub(crate) shape: Option<Board>,
    /// The idea of its layout, by its place in the list.
    pub(crate) idea: Option<usize>,
}

impl Order {
    pub(crate) const RATES: RangeInclusive<u8> = 1..=99;
    pub(crate) const MOVES: RangeInclusive<u32> = 1..=200;
    pub(crate) const SIDES: RangeInclusive<usize> = 5..=16;

    pub(crate) fn new(rate: u8) -> Self {
        Self {
            rate,
            moves: 15..=35,
            pieces: Vec::new(),
            extras: Vec::new(),
            is_lesson: false,
            size: None,
            symmetry: None,
            shape: None,
            idea: None,
        }
    }
}
