use std::fmt;

use super::definition::Definition;
use super::table::TABLE;

/// A sort of piece, cover or floor, such as a crate or a lock.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Sort(u8);

/// A group of runs that leaves a special.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Pattern {
    Five,
    Corner,
    Across,
    Down,
}

impl Sort {
    // The rows that `Piece`, `Cover` and `Item` have variants for.
    pub(crate) const ROW_STRIPED: Self = Self(0);
    pub(crate) const COLUMN_STRIPED: Self = Self(1);
    pub(crate) const WRAPPED: Self = Self(2);
    pub(crate) const COLOUR_BOMB: Self = Self(3);
    pub(crate) const INGREDIENT: Self = Self(4);
    pub(crate) const BRITTLE: Self = Self(5);
    pub(crate) const CRATE: Self = Self(6);
    pub(crate) const CHOCOLATE: Self = Self(7);
    pub(crate) const LOCK: Self = Self(8);
    pub(crate) const GLAZE: Self = Self(9);
    pub(crate) const JELLY: Self = Self(10);
    pub(crate) const COUNT: usize = TABLE.len();

    pub(crate) fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..Self::COUNT as u8).map(Self)
    }

    pub(crate) fn made_by(pattern: Pattern) -> Self {
        match pattern {
            Pattern::Five => Self::COLOUR_BOMB,
            Pattern::Corner => Self::WRAPPED,
            Pattern::Across => Self::COLUMN_STRIPED,
            Pattern::Down => Self::ROW_STRIPED,
        }
    }

    /// Whether some pattern leaves it.
    pub(crate) fn is_made(self) -> bool {
        [Pattern::Five, Pattern::Corner, Pattern::Across, Pattern::Down].map(Self::made_by).contains(&self)
    }

    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    pub(crate) const fn definition(self) -> &'static Definition {
        &TABLE[self.index()]
    }

    pub(crate) fn sign(self, layers: u8) -> Option<char> {
        self.definition().signs.chars().nth(usize::from(layers).checked_sub(1)?)
    }

    /// How many layers a sign stands for, if it is one of its own.
    pub(crate) fn layers_of(self, sign: char) -> Option<u8> {
        self.definition().signs.find(sign).map(|index| index as u8 + 1)
    }
}

impl fmt::Debug for Sort {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.definition().name)
    }
}
