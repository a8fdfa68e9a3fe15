use crate::engine::{Piece, Sort, Square, Table};

/// Something that a level counts when it is wholly gone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Item {
    /// A candy of this kind, plain or special.
    Candy(u16),
    /// A striped candy.
    Striped,
    /// A wrapped candy.
    Wrapped,
    /// A colour bomb.
    ColourBomb,
    /// An ingredient.
    Ingredient,
    /// A piece of brittle.
    Brittle,
    /// A crate.
    Crate,
    /// A square of chocolate.
    Chocolate,
    /// A lock.
    Lock,
    /// A glaze.
    Glaze,
    /// A sort that has no variant, such as a level's own piece.
    Other(Sort),
}

impl Item {
    /// What a sort counts as, besides its kind.
    #[inline]
    pub(crate) fn of(sort: Sort) -> Option<Self> {
        Some(match sort {
            Sort::ROW_STRIPED | Sort::COLUMN_STRIPED => Self::Striped,
            Sort::WRAPPED => Self::Wrapped,
            Sort::COLOUR_BOMB => Self::ColourBomb,
            Sort::INGREDIENT => Self::Ingredient,
            Sort::BRITTLE => Self::Brittle,
            Sort::CRATE => Self::Crate,
            Sort::CHOCOLATE => Self::Chocolate,
            Sort::LOCK => Self::Lock,
            Sort::GLAZE => Self::Glaze,
            Sort::JELLY => return None,
            _ => Self::Other(sort),
        })
    }

    /// The first sort that counts as it, or else the kind of candy that it is.
    #[inline]
    pub(crate) fn counted(self) -> Counted {
        Counted::Sort(match self {
            Self::Candy(kind) => return Counted::Kind(kind),
            Self::Striped => Sort::ROW_STRIPED,
            Self::Wrapped => Sort::WRAPPED,
            Self::ColourBomb => Sort::COLOUR_BOMB,
            Self::Ingredient => Sort::INGREDIENT,
            Self::Brittle => Sort::BRITTLE,
            Self::Crate => Sort::CRATE,
            Self::Chocolate => Sort::CHOCOLATE,
            Self::Lock => Sort::LOCK,
            Self::Glaze => Sort::GLAZE,
            Self::Other(sort) => sort,
        })
    }

    #[inline]
    pub(crate) fn sort(self) -> Option<Sort> {
        if let Counted::Sort(sort) = self.counted() { Some(sort) } else { None }
    }

    /// All but the candies, in the order of the table.
    pub(crate) fn all_in(table: &Table) -> impl Iterator<Item = Self> + Clone {
        table.sorts().filter_map(|sort| Self::of(sort).filter(|item| item.sort() == Some(sort)))
    }

    /// Those of them that are built in.
    pub(crate) fn others() -> impl Iterator<Item = Self> + Clone {
        Self::all_in(Table::standard())
    }

    pub(crate) fn of_piece(piece: Piece) -> Option<Self> {
        Self::of(piece.sort()?)
    }

    /// The piece that a dispenser of it gives, if it is one that falls.
    pub(crate) fn dispensed(self) -> Option<Piece> {
        let sort = self.sort().filter(|sort| sort.body().falls())?;
        Some(Piece::of(sort, 1))
    }

    /// All that a dispenser can give, in the order of the table.
    pub(crate) fn all_dispensed() -> impl Iterator<Item = Piece> {
        Self::others().filter_map(Self::dispensed)
    }

    /// Whether it is on a square. A large piece is on its first.
    pub(crate) fn is_on(self, square: Square) -> bool {
        let counts = |sort: Sort| square.part.is_first() || Some(sort) != square.piece.sort();
        square.sorts().any(|(sort, _)| Self::of(sort) == Some(self) && counts(sort))
    }

    /// How many of it a square holds or will dispense. Kinds of candy are not counted.
    pub(crate) fn count_on(self, square: Square) -> u32 {
        let dispenser = square.dispenser().filter(|dispenser| Self::of_piece(dispenser.piece) == Some(self));
        u32::from(self.is_on(square)) + dispenser.map_or(0, |dispenser| dispenser.total.into())
    }
}

/// An item, for code that reads the table.
#[derive(Clone, Copy)]
pub(crate) enum Counted {
    Kind(u16),
    Sort(Sort),
}
