use super::own_art::OwnArt;
use super::palette::Palette;
use crate::engine::{Board, Cell};
use crate::format::Layer;
use crate::puzzle::{Puzzle, words};

/// Some of the layers of a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Layers([bool; Layer::ALL.len()]);

impl Layers {
    pub(crate) const NONE: Self = Self([false; _]);

    pub(crate) fn contains(self, layer: Layer) -> bool {
        self.0[layer as usize]
    }

    pub(crate) fn toggle(&mut self, layer: Layer) {
        self.0[layer as usize] ^= true;
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Look<'a> {
    pub(crate) palette: &'static Palette,
    /// Whether candies show their number.
    pub(crate) numbers: bool,
    pub(crate) dimmed: Layers,
    pub(crate) own: &'a OwnArt,
}

impl Look<'_> {
    pub(crate) fn new(palette: &'static Palette, numbers: bool) -> Self {
        Self { palette, numbers, dimmed: Layers::NONE, own: const { &OwnArt::NONE } }
    }

    /// As [`Self::for_board`], with the kinds that are yet to be dealt.
    pub(crate) fn for_puzzle(self, puzzle: &Puzzle) -> Self {
        puzzle
            .kinds
            .list()
            .iter()
            .fold(self.for_board(puzzle.board()), |look, &(candy, _)| look.for_cell(candy))
    }

    /// Once any kind needs its number, all show theirs.
    pub(super) fn for_board(self, board: &Board) -> Self {
        self.for_cell(board.cells().iter().max().copied().unwrap_or_default())
    }

    pub(crate) fn for_cell(self, cell: Cell) -> Self {
        Self { numbers: self.numbers || needs_number(cell), ..self }
    }
}

/// Whether a candy has no art of its own.
pub(crate) fn needs_number(cell: Cell) -> bool {
    cell.value() > words::NAMED_KINDS as i16
}
