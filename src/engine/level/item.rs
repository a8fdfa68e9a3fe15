use crate::engine::{Cell, Cover, Piece, Square};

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
}

impl Item {
    /// All but the candies.
    pub(crate) const OTHERS: [Self; 9] = [
        Self::Striped,
        Self::Wrapped,
        Self::ColourBomb,
        Self::Ingredient,
        Self::Brittle,
        Self::Crate,
        Self::Chocolate,
        Self::Lock,
        Self::Glaze,
    ];

    /// What a piece counts as, besides its kind.
    pub(crate) fn of_piece(piece: Piece) -> Option<Self> {
        Some(match piece {
            Piece::RowStriped | Piece::ColumnStriped => Self::Striped,
            Piece::Wrapped => Self::Wrapped,
            Piece::ColourBomb => Self::ColourBomb,
            Piece::Ingredient => Self::Ingredient,
            Piece::Brittle(_) => Self::Brittle,
            Piece::Crate(_) => Self::Crate,
            Piece::Chocolate => Self::Chocolate,
            Piece::Plain | Piece::Dealt | Piece::Hole => return None,
        })
    }

    /// How many of it a square holds or will dispense. Kinds of candy are not counted.
    pub(crate) fn count_on(self, square: Square) -> u32 {
        let is_here = [Self::of_piece(square.piece), square.cover.map(Self::of_cover)].contains(&Some(self));
        let dispenser = square.dispenser().filter(|dispenser| Self::of_piece(dispenser.piece) == Some(self));
        u32::from(is_here) + dispenser.map_or(0, |dispenser| dispenser.total.into())
    }

    pub(crate) fn of_cover(cover: Cover) -> Self {
        match cover {
            Cover::Lock => Self::Lock,
            Cover::Glaze => Self::Glaze,
        }
    }
}

/// How many of each item are gone.
#[derive(Clone, Debug, Default)]
pub(crate) struct Collected {
    others: [usize; Item::OTHERS.len()],
    /// Every kind that the level can hold, in order.
    candies: Vec<(Cell, usize)>,
}

impl Collected {
    pub(super) fn new(mut kinds: Vec<Cell>) -> Self {
        kinds.sort_unstable();
        kinds.dedup();
        Self { others: Default::default(), candies: kinds.into_iter().map(|kind| (kind, 0)).collect() }
    }

    #[cfg(feature = "scene")]
    pub(super) fn copy_from(&mut self, other: &Self) {
        self.others = other.others;
        self.candies.copy_from_slice(&other.candies);
    }

    fn place_of(&self, kind: u16) -> Option<usize> {
        // Most levels have the first few kinds.
        let is_at = |place: usize| self.candies.get(place).is_some_and(|(cell, _)| cell.kind() == Some(kind));
        let usual = usize::from(kind).wrapping_sub(1);
        if is_at(usual) {
            Some(usual)
        } else {
            self.candies.binary_search_by_key(&Some(kind), |(cell, _)| cell.kind()).ok()
        }
    }

    pub(super) fn add(&mut self, item: Item) {
        if let Item::Candy(kind) = item {
            if let Some(place) = self.place_of(kind) {
                self.candies[place].1 += 1;
            }
        } else if let Some(place) = Item::OTHERS.iter().position(|&other| other == item) {
            self.others[place] += 1;
        }
    }

    pub(crate) fn get(&self, item: Item) -> usize {
        match item {
            Item::Candy(kind) => self.place_of(kind).map_or(0, |place| self.candies[place].1),
            _ => Item::OTHERS.iter().position(|&other| other == item).map_or(0, |place| self.others[place]),
        }
    }

    /// Each item of which any is gone.
    #[cfg(feature = "scene")]
    pub(crate) fn iter(&self) -> impl Iterator<Item = (Item, usize)> {
        let candies =
            self.candies.iter().filter_map(|&(cell, count)| Some((Item::Candy(cell.kind()?), count)));
        candies.chain(Item::OTHERS.into_iter().zip(self.others)).filter(|&(_, count)| count > 0)
    }

    pub(super) fn heap_bytes(&self) -> usize {
        size_of_val(&self.candies[..])
    }
}
