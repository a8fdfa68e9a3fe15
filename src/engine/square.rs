//! A cell with its layers.

use std::ops::RangeInclusive;

use super::Cell;

/// What a level adds to a [`Cell`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Piece {
    /// Nothing: the cell is what its value says.
    #[default]
    Plain,
    /// A plain candy whose kind is dealt at the start. Its cell is empty until then, as is that of a dealt special.
    Dealt,
    /// A candy that hits its row.
    RowStriped,
    /// A candy that hits its column.
    ColumnStriped,
    /// A candy that hits the 3×3 around it.
    Wrapped,
    /// A stone that hits every candy of the commonest kind.
    ColourBomb,
    /// A stone that leaves through an exit.
    Ingredient,
    /// A stone that breaks, with 1 to 5 layers.
    Brittle(u8),
    /// A wall that breaks, with 1 to 5 layers.
    Crate(u8),
    /// A wall that breaks and grows.
    Chocolate,
    /// A wall that is no part of the board. Pieces fall through it.
    Hole,
}

impl Piece {
    pub(crate) const LAYERS: RangeInclusive<u8> = 1..=5;

    pub(crate) const fn is_striped(self) -> bool {
        matches!(self, Self::RowStriped | Self::ColumnStriped)
    }

    pub(crate) const fn is_special(self) -> bool {
        matches!(self, Self::RowStriped | Self::ColumnStriped | Self::Wrapped | Self::ColourBomb)
    }

    #[cfg(feature = "scene")]
    pub(crate) const fn is_blocker(self) -> bool {
        matches!(self, Self::Brittle(_) | Self::Crate(_) | Self::Chocolate)
    }

    /// The only cell that this can refine, where there is just one.
    pub(crate) const fn cell(self) -> Option<Cell> {
        match self {
            Self::Plain | Self::RowStriped | Self::ColumnStriped | Self::Wrapped => None,
            Self::Dealt => Some(Cell::EMPTY),
            Self::ColourBomb | Self::Ingredient | Self::Brittle(_) => Some(Cell::STONE),
            Self::Crate(_) | Self::Chocolate | Self::Hole => Some(Cell::WALL),
        }
    }

    pub(crate) fn suits(self, cell: Cell) -> bool {
        self.cell().map_or(self == Self::Plain || cell >= Cell::EMPTY, |only| only == cell)
    }
}

/// What holds a piece in place. A covered piece matches, but does not fall, swap or fire.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Cover {
    /// Goes when its cell is hit.
    Lock,
    /// Goes when its cell is hit, or a neighbour is matched.
    Glaze,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Gate {
    Spawner(Option<Dispenser>),
    Exit,
}

/// Makes every `every`th piece of its spawner this one, until `total` have come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Dispenser {
    pub(crate) piece: Piece,
    pub(crate) every: u16,
    pub(crate) total: u16,
}

impl Dispenser {
    #[cfg(feature = "scene")]
    pub(crate) const PIECES: [Piece; 5] =
        [Piece::RowStriped, Piece::Wrapped, Piece::ColourBomb, Piece::Ingredient, Piece::Brittle(1)];
    pub(crate) const MOST: u16 = 9999;
}

/// All that is at one place of a board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Square {
    pub(crate) cell: Cell,
    pub(crate) piece: Piece,
    pub(crate) cover: Option<Cover>,
    pub(crate) jelly: u8,
    pub(crate) gate: Option<Gate>,
}

impl Square {
    pub(crate) const MOST_JELLY: u8 = 3;

    /// A piece alone, with a kind yet to be dealt if it is a candy.
    #[cfg(feature = "scene")]
    pub(crate) const fn of(piece: Piece) -> Self {
        let cell = if let Some(cell) = piece.cell() { cell } else { Cell::EMPTY };
        Self { cell, piece, cover: None, jelly: 0, gate: None }
    }

    /// The candy, wall or stone.
    pub fn cell(self) -> Cell {
        self.cell
    }

    /// What sort of candy, wall or stone it is.
    pub fn piece(self) -> Piece {
        self.piece
    }

    /// What holds it in place.
    pub fn cover(self) -> Option<Cover> {
        self.cover
    }

    /// The layers of jelly under it, from 0 to 3.
    pub fn jelly(self) -> u8 {
        self.jelly
    }

    /// Whether new pieces enter at its top edge.
    pub fn is_spawner(self) -> bool {
        matches!(self.gate, Some(Gate::Spawner(_)))
    }

    /// Whether ingredients leave here.
    pub fn is_exit(self) -> bool {
        self.gate == Some(Gate::Exit)
    }

    pub(crate) fn dispenser(self) -> Option<Dispenser> {
        if let Some(Gate::Spawner(dispenser)) = self.gate { dispenser } else { None }
    }

    /// Its own piece, and the one that it dispenses.
    pub(crate) fn yields(self) -> [Piece; 2] {
        [self.piece, self.dispenser().map_or(Piece::Plain, |dispenser| dispenser.piece)]
    }

    pub(crate) fn is_plain(self) -> bool {
        self == Self::from(self.cell)
    }

    pub(crate) fn is_dealt(self) -> bool {
        self.cell == Cell::EMPTY && self.piece != Piece::Plain
    }

    pub(crate) fn can_be_covered(self) -> bool {
        self.cell.falls() || self.is_dealt()
    }

    /// Whether it is anything but a hole or a plain wall, and so can have jelly or a gate.
    pub(crate) fn is_ground(self) -> bool {
        self.cell != Cell::WALL || !matches!(self.piece, Piece::Plain | Piece::Hole)
    }

    /// With another piece, and without whatever cannot be there along with it.
    pub(crate) fn with_piece(self, cell: Cell, piece: Piece) -> Self {
        debug_assert!(piece.suits(cell));
        let square = Self { cell, piece, ..self };
        let cover = if square.can_be_covered() { self.cover } else { None };
        if square.is_ground() { Self { cover, ..square } } else { Self { cell, piece, ..Self::default() } }
    }
}

impl From<Cell> for Square {
    fn from(cell: Cell) -> Self {
        Self { cell, ..Self::default() }
    }
}
