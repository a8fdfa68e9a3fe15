use crate::engine::{Cell, Cover, Gate, Piece, Position, Snapshot, Square};
use crate::format::Layer;
use crate::render::Layers;

/// What a brush puts in one layer of a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Paint {
    /// A special candy with an empty cell keeps the kind that it is painted over.
    Piece(Cell, Piece),
    Cover(Option<Cover>),
    Jelly(u8),
    Gate(Option<Gate>),
}

impl From<Cell> for Paint {
    fn from(cell: Cell) -> Self {
        Self::Piece(cell, Piece::Plain)
    }
}

impl Paint {
    pub(crate) const fn piece(piece: Piece) -> Self {
        Self::Piece(Square::of(piece).cell, piece)
    }

    /// What a square has in a layer.
    pub(super) fn of(square: Square, layer: Layer) -> Self {
        match layer {
            Layer::Pieces => Self::Piece(square.cell, square.piece),
            Layer::Covers => Self::Cover(square.cover),
            Layer::Jelly => Self::Jelly(square.jelly),
            Layer::Gates => Self::Gate(square.gate),
        }
    }

    /// The first thing that a square has, from its cover down, outside the dimmed layers.
    pub(in crate::editor) fn uppermost(square: Square, dimmed: Layers) -> Option<Self> {
        let layers = [Layer::Covers, Layer::Pieces, Layer::Jelly, Layer::Gates].into_iter();
        layers
            .filter(|&layer| !dimmed.contains(layer))
            .map(|layer| Self::of(square, layer))
            .find(|paint| *paint != paint.erasing())
    }

    /// The one stroke that turned a square into another, if they differ.
    pub(super) fn between(old: Square, new: Square) -> Option<Self> {
        Layer::ALL
            .into_iter()
            .map(|layer| Self::of(new, layer))
            .find(|&paint| paint != Self::of(old, paint.layer()))
    }

    pub(crate) fn layer(self) -> Layer {
        match self {
            Self::Piece(..) => Layer::Pieces,
            Self::Cover(_) => Layer::Covers,
            Self::Jelly(_) => Layer::Jelly,
            Self::Gate(_) => Layer::Gates,
        }
    }

    /// What empties its layer.
    pub(super) fn erasing(self) -> Self {
        Self::of(Square::default(), self.layer())
    }

    /// The cell that it paints, if a plain board can hold it.
    pub(crate) fn plain_cell(self) -> Option<Cell> {
        if let Self::Piece(cell, Piece::Plain) = self { Some(cell) } else { None }
    }

    /// A square with this on it, or as it was if this cannot be there.
    pub(crate) fn on(self, square: Square) -> Square {
        match self {
            Self::Piece(Cell::EMPTY, piece) if piece.is_special() && square.cell.is_candy() => {
                square.with_piece(square.cell, piece)
            }
            Self::Piece(cell, piece) => square.with_piece(cell, piece),
            Self::Cover(cover) if square.can_be_covered() => Square { cover, ..square },
            Self::Jelly(jelly) if square.is_ground() => Square { jelly, ..square },
            // A spawner keeps its dispenser.
            Self::Gate(Some(Gate::Spawner(None))) if square.is_spawner() => square,
            Self::Gate(gate) if square.is_ground() => Square { gate, ..square },
            _ => square,
        }
    }

    /// Why it cannot go on a square, if it cannot.
    pub(in crate::editor) fn refusal(self, square: Square) -> Option<&'static str> {
        match self {
            Self::Cover(Some(_)) if !square.can_be_covered() => {
                Some("A lock or glaze needs a candy or another loose piece under it.")
            }
            Self::Jelly(1..) | Self::Gate(Some(_)) if !square.is_ground() => {
                Some("A hole or a plain wall takes no jelly, spawner or exit.")
            }
            _ => None,
        }
    }

    /// The starting cell that decides this layer at a place of a snapshot. Jelly and gates never move.
    pub(crate) fn origin(self, snapshot: &Snapshot, at: Position) -> Option<Position> {
        if matches!(self, Self::Jelly(_) | Self::Gate(_)) { Some(at) } else { snapshot.origin(at) }
    }
}
