//! A cell with its layers.

use super::pieces::{Body, Sort};
use super::{Cell, Cover, Piece};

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
    /// A piece alone, with a kind yet to be dealt if it is a candy.
    #[cfg(feature = "scene")]
    pub(crate) const fn of(piece: Piece) -> Self {
        let cell = if let Some(cell) = piece.cell() { cell } else { Cell::EMPTY };
        Self { cell, piece, cover: None, jelly: 0, gate: None }
    }

    /// With so many layers of a sort in its layer, whether or not the square suits it.
    pub(crate) fn with_sort(self, sort: Sort, layers: u8) -> Self {
        match sort.definition().body {
            Body::Cover => Self { cover: Some(Cover::of(sort, layers)), ..self },
            Body::Floor => Self { jelly: layers, ..self },
            Body::Candy | Body::Stone | Body::Wall => Self { piece: Piece::of(sort, layers), ..self },
        }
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
