use crate::engine::Board;

/// What wins a puzzle.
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
}

impl Goal {
    /// Whether a settled board wins, after a move that set off `waves` waves.
    pub(crate) fn is_met(self, board: &Board, waves: usize) -> bool {
        match self {
            Self::ClearAll | Self::ClearKind(_) => self.candies_to_clear(board) == 0,
            Self::Chain(wanted) => waves >= wanted as usize,
        }
    }

    /// How many candies on this board must go.
    pub(crate) fn candies_to_clear(self, board: &Board) -> usize {
        match self {
            Self::ClearAll => board.candy_count(),
            Self::ClearKind(kind) => board.cells().iter().filter(|cell| cell.kind() == Some(kind)).count(),
            Self::Chain(_) => 0,
        }
    }

    /// The nearest goal that a board file can hold.
    pub(crate) fn clamped(self) -> Self {
        match self {
            Self::ClearAll => self,
            Self::ClearKind(kind) => Self::ClearKind(kind.clamp(1, crate::engine::Cell::MAX_KIND)),
            Self::Chain(waves) => Self::Chain(waves.max(1)),
        }
    }
}
