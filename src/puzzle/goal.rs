use crate::engine::level::Collected;
use crate::engine::{Board, Cell, Item};

/// What wins a puzzle. A level may have several goals, which must all be met.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Goal {
    /// No candy is left. Stones and walls may stay.
    #[default]
    ClearAll,
    /// No candy of this kind, from 1 to 9999, is left.
    ClearKind(u16),
    /// One move sets off this many waves or more. It is at least 1.
    Chain(u32),
    /// No jelly is left. Only a level has this goal.
    ClearJelly,
    /// This many of an item are gone, at least 1. Only a level has this goal.
    Collect(Item, u32),
}

/// What goals are judged by.
pub(crate) trait Standing {
    /// How many candies there are of a kind, or of all.
    fn candies(&self, kind: Option<u16>) -> usize;
    /// The layers of jelly that are left.
    fn jelly(&self) -> usize;
    fn collected(&self, item: Item) -> usize;
    /// The most waves that one move has set off.
    fn longest_chain(&self) -> usize;
}

/// A board, and what it took to get there.
pub(crate) struct BoardStanding<'a> {
    pub(crate) board: &'a Board,
    pub(crate) collected: Option<&'a Collected>,
    pub(crate) longest_chain: usize,
}

impl<'a> BoardStanding<'a> {
    /// Before anything is collected.
    pub(crate) fn of(board: &'a Board) -> Self {
        Self { board, collected: None, longest_chain: 0 }
    }
}

impl Standing for BoardStanding<'_> {
    fn candies(&self, kind: Option<u16>) -> usize {
        match kind {
            Some(_) => self.board.cells().iter().filter(|cell| cell.kind() == kind).count(),
            None => self.board.candy_count(),
        }
    }

    fn jelly(&self) -> usize {
        self.board.layered_squares().map(|(_, square)| usize::from(square.jelly)).sum()
    }

    fn collected(&self, item: Item) -> usize {
        self.collected.map_or(0, |collected| collected.get(item))
    }

    fn longest_chain(&self) -> usize {
        self.longest_chain
    }
}

impl Goal {
    /// The most goals of one level.
    pub(crate) const MOST: usize = 8;

    /// How many candies, layers, items or waves are still missing. At 0 the goal is met.
    pub(crate) fn distance(self, standing: &impl Standing) -> usize {
        match self {
            Self::ClearAll => standing.candies(None),
            Self::ClearKind(kind) => standing.candies(Some(kind)),
            Self::Chain(waves) => (waves as usize).saturating_sub(standing.longest_chain()),
            Self::ClearJelly => standing.jelly(),
            Self::Collect(item, count) => (count as usize).saturating_sub(standing.collected(item)),
        }
    }

    /// The same for a settled plain board, after a move that set off `waves` waves.
    pub(crate) fn distance_on(self, board: &Board, waves: usize) -> usize {
        self.distance(&BoardStanding { longest_chain: waves, ..BoardStanding::of(board) })
    }

    pub(crate) fn is_met(self, board: &Board, waves: usize) -> bool {
        self.distance_on(board, waves) == 0
    }

    /// Whether a puzzle that is no level can have it.
    pub(crate) fn is_plain(self) -> bool {
        !matches!(self, Self::ClearJelly | Self::Collect(..))
    }

    /// The nearest goal that a board file can hold.
    pub(crate) fn clamped(self) -> Self {
        let of_candy = |kind: u16| kind.clamp(1, Cell::MAX_KIND);
        match self {
            Self::ClearAll | Self::ClearJelly => self,
            Self::ClearKind(kind) => Self::ClearKind(of_candy(kind)),
            Self::Chain(waves) => Self::Chain(waves.max(1)),
            Self::Collect(Item::Candy(kind), count) => {
                Self::Collect(Item::Candy(of_candy(kind)), count.max(1))
            }
            Self::Collect(item, count) => Self::Collect(item, count.max(1)),
        }
    }
}
