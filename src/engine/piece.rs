use super::Cell;
use super::pieces::{Body, Sort};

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
    /// A sort that has no variant, such as a level's own piece, with so many layers.
    Other(Sort, u8),
}

impl Piece {
    /// The sort must be a candy, a stone or a wall.
    pub(crate) const fn of(sort: Sort, layers: u8) -> Self {
        match sort {
            Sort::ROW_STRIPED => Self::RowStriped,
            Sort::COLUMN_STRIPED => Self::ColumnStriped,
            Sort::WRAPPED => Self::Wrapped,
            Sort::COLOUR_BOMB => Self::ColourBomb,
            Sort::INGREDIENT => Self::Ingredient,
            Sort::BRITTLE => Self::Brittle(layers),
            Sort::CRATE => Self::Crate(layers),
            Sort::CHOCOLATE => Self::Chocolate,
            _ => Self::Other(sort, layers),
        }
    }

    #[inline]
    pub(crate) const fn sort(self) -> Option<Sort> {
        Some(match self {
            Self::Plain | Self::Dealt | Self::Hole => return None,
            Self::RowStriped => Sort::ROW_STRIPED,
            Self::ColumnStriped => Sort::COLUMN_STRIPED,
            Self::Wrapped => Sort::WRAPPED,
            Self::ColourBomb => Sort::COLOUR_BOMB,
            Self::Ingredient => Sort::INGREDIENT,
            Self::Brittle(_) => Sort::BRITTLE,
            Self::Crate(_) => Sort::CRATE,
            Self::Chocolate => Sort::CHOCOLATE,
            Self::Other(sort, _) => sort,
        })
    }

    pub(crate) const fn layers(self) -> u8 {
        if let Self::Brittle(layers) | Self::Crate(layers) | Self::Other(_, layers) = self {
            layers
        } else {
            1
        }
    }

    /// The only cell that this can refine, where there is just one.
    #[inline]
    pub(crate) const fn cell(self) -> Option<Cell> {
        match (self, self.sort()) {
            (Self::Dealt, _) => Some(Cell::EMPTY),
            (Self::Hole, _) => Some(Cell::WALL),
            (_, None) => None,
            (_, Some(sort)) => match sort.body() {
                Body::Stone => Some(Cell::STONE),
                Body::Wall => Some(Cell::WALL),
                Body::Candy | Body::Cover | Body::Floor => None,
            },
        }
    }

    pub(crate) fn suits(self, cell: Cell) -> bool {
        self.cell().map_or(self == Self::Plain || cell >= Cell::EMPTY, |only| only == cell)
    }
}
