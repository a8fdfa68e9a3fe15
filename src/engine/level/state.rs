use std::hash::{Hash, Hasher};
use std::sync::Arc;

use super::chance::{Chance, Kinds};
use super::collected::Collected;
use super::grid::{Grid, Tile};
use super::item::Item;
use super::setup::Setup;
use crate::engine::{Board, Cell, Piece, Position, Rules, Sort, Square};

/// A level at one instant. Two are equal if they play on alike, whatever each has collected.
#[derive(Clone, Debug)]
pub(crate) struct State {
    pub(super) setup: Arc<Setup>,
    pub(super) grid: Grid,
    pub(super) chance: Chance,
    pub(super) collected: Collected,
    /// For each sort, whether the move in hand has harmed any.
    pub(super) is_harmed: [bool; Sort::COUNT],
}

impl State {
    /// A board that fits a level, as it is painted. With no kinds, its dealt candies are left out.
    pub(crate) fn new(board: &Board, rules: Rules, kinds: &Kinds, seed: u32) -> Self {
        debug_assert!(board.fits_level());
        let setup = Arc::new(Setup::new(board, rules, kinds.clone()));
        let mut grid = Grid::new(board, rules.min_run());
        for (at, square) in board.layered_squares() {
            if square.is_dealt() && kinds.is_empty() {
                grid.set_tile(at, Tile { jelly: square.jelly, ..Tile::default() });
            }
        }
        let painted = board.cells().iter().copied().filter(|cell| cell.is_candy());
        let collected = Collected::new(painted.chain(kinds.list().iter().map(|&(candy, _)| candy)).collect());
        let chance = Chance::new(seed, setup.dispensers.len());
        Self { chance, setup, grid, collected, is_harmed: [false; _] }
    }

    /// With nothing to deal or spawn, if the board or the rules need the rules of levels.
    pub(in crate::engine) fn without_chance(board: &Board, rules: Rules) -> Option<Self> {
        let is_level = board.has_layers() || (rules != rules.plain() && board.fits_level());
        is_level.then(|| Self::new(board, rules, &Kinds::default(), 0))
    }

    pub(crate) fn rules(&self) -> Rules {
        self.setup.rules
    }

    pub(crate) fn square(&self, at: Position) -> Option<Square> {
        let gate = self.setup.painted.square(at)?.gate;
        let Tile { piece, cover, jelly } = self.grid.tile(at);
        Some(Square { cell: self.grid.cell(at), piece, cover, jelly, gate })
    }

    pub(crate) fn board(&self) -> Board {
        Board::from_squares(self.grid.width, self.grid.height, |at| self.square(at).unwrap_or_default())
    }

    /// Every position, in reading order.
    pub(crate) fn positions(&self) -> impl Iterator<Item = Position> + use<> {
        self.setup.painted.positions()
    }

    pub(crate) fn area(&self) -> usize {
        self.grid.tiles().len()
    }

    pub(crate) fn refills(&self) -> bool {
        !self.setup.dispensers.is_empty() && !self.setup.kinds.is_empty()
    }

    pub(crate) fn collected(&self) -> &Collected {
        &self.collected
    }

    /// How many candies there are of a kind, or of all.
    pub(crate) fn candies(&self, kind: Option<u16>) -> usize {
        let is_wanted = |&&value: &&i16| kind.map_or(value > 0, |kind| value == kind as i16);
        self.grid.values().iter().filter(is_wanted).count()
    }

    /// The layers of jelly that are left.
    pub(crate) fn jelly(&self) -> usize {
        self.grid.tiles().iter().map(|tile| usize::from(tile.jelly)).sum()
    }

    /// Takes a piece off the board, counts it and gives it.
    #[inline]
    pub(super) fn collect(&mut self, at: Position) -> (Cell, Piece) {
        let (cell, piece) = (self.grid.cell(at), self.grid.tile(at).piece);
        if let Some(kind) = cell.kind() {
            self.collected.add(Item::Candy(kind));
        }
        if let Some(item) = Item::of_piece(piece) {
            self.collected.add(item);
        }
        self.grid.put(at, Cell::EMPTY, Piece::Plain);
        (cell, piece)
    }

    /// The bytes that a copy takes beyond its own size.
    pub(crate) fn heap_bytes(&self) -> usize {
        self.grid.heap_bytes() + self.chance.heap_bytes() + self.collected.heap_bytes()
    }
}

#[cfg(feature = "scene")]
impl State {
    /// Column after column.
    pub(crate) fn tiles(&self) -> &[Tile] {
        self.grid.tiles()
    }

    /// All chance from now on comes from this seed. Dispensers keep their count.
    pub(crate) fn reseed(&mut self, seed: u64) {
        self.chance.reseed(seed);
    }

    /// Becomes another state of the same level, in the memory that it has.
    pub(crate) fn copy_from(&mut self, other: &Self) {
        self.grid.copy_from(&other.grid);
        self.chance.copy_from(&other.chance);
        self.collected.copy_from(&other.collected);
    }
}

impl PartialEq for State {
    fn eq(&self, other: &Self) -> bool {
        self.grid == other.grid && self.chance == other.chance
    }
}

impl Eq for State {}

impl Hash for State {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (&self.grid, &self.chance).hash(hasher);
    }
}
