use super::item::{Counted, Item};
use crate::engine::{Cell, Sort};

/// How many of each item are gone.
#[derive(Clone, Debug, Default)]
pub(crate) struct Collected {
    /// By the sort that stands for each item.
    others: [u32; Sort::COUNT],
    /// Every kind that the level can hold, in order.
    candies: Vec<(Cell, usize)>,
}

impl Collected {
    pub(super) fn new(mut kinds: Vec<Cell>) -> Self {
        kinds.sort_unstable();
        kinds.dedup();
        Self { others: [0; _], candies: kinds.into_iter().map(|kind| (kind, 0)).collect() }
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

    #[inline]
    pub(super) fn add(&mut self, item: Item) {
        match item.counted() {
            Counted::Kind(kind) if let Some(place) = self.place_of(kind) => self.candies[place].1 += 1,
            Counted::Kind(_) => {}
            Counted::Sort(sort) => self.others[sort.index()] = self.others[sort.index()].saturating_add(1),
        }
    }

    pub(crate) fn get(&self, item: Item) -> usize {
        match item.counted() {
            Counted::Kind(kind) => self.place_of(kind).map_or(0, |place| self.candies[place].1),
            Counted::Sort(sort) => self.others[sort.index()] as usize,
        }
    }

    /// Each item of which any is gone.
    #[cfg(feature = "scene")]
    pub(crate) fn iter(&self) -> impl Iterator<Item = (Item, usize)> {
        let candies =
            self.candies.iter().filter_map(|&(cell, count)| Some((Item::Candy(cell.kind()?), count)));
        candies.chain(Item::others().map(|item| (item, self.get(item)))).filter(|&(_, count)| count > 0)
    }

    pub(super) fn heap_bytes(&self) -> usize {
        size_of_val(&self.candies[..])
    }
}
