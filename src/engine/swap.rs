use super::{Cell, Directions, Position, Rules, Square};

/// A move: two cells that trade places, or the same cell twice for a tap. Whether it is legal depends on the board
/// and the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Swap {
    /// One of the cells.
    pub first: Position,
    /// The other.
    pub second: Position,
}

impl Swap {
    /// The swap of these two cells.
    pub const fn new(first: Position, second: Position) -> Self {
        Self { first, second }
    }

    /// The same swap, with its cells in reading order.
    pub(crate) fn ordered(self) -> Self {
        Self::new(self.first.min(self.second), self.first.max(self.second))
    }

    pub(crate) fn is_tap(self) -> bool {
        self.first == self.second
    }

    pub(crate) fn is_horizontal(self) -> bool {
        self.first.row == self.second.row
    }

    pub(crate) fn joins_neighbours(self) -> bool {
        let Self { first, second } = self;
        matches!((first.row.abs_diff(second.row), first.column.abs_diff(second.column)), (0, 1) | (1, 0))
    }

    /// The cell that this one changes places with, if it is one of the two.
    pub(crate) fn other_than(self, at: Position) -> Option<Position> {
        [(self.first, self.second), (self.second, self.first)]
            .into_iter()
            .find(|&(one, _)| one == at)
            .map(|(_, other)| other)
    }

    /// Checks all that can be known of a move from its two squares alone.
    pub(super) fn check(
        self,
        squares: [Option<Square>; 2],
        rules: Rules,
        is_combination: bool,
    ) -> Result<(), IllegalMove> {
        let [Some(first), Some(second)] = squares else { return Err(IllegalMove::Outside) };
        let either_is = |cell| first.cell == cell || second.cell == cell;
        if !self.joins_neighbours() {
            Err(IllegalMove::Apart)
        } else if either_is(Cell::WALL) {
            let is_plain_wall = |square: Square| square == Cell::WALL.into();
            Err(if is_plain_wall(first) || is_plain_wall(second) {
                IllegalMove::Wall
            } else {
                IllegalMove::Fixed
            })
        } else if first.cover.is_some() || second.cover.is_some() {
            Err(IllegalMove::Covered)
        } else if rules.directions() == Directions::Horizontal && !self.is_horizontal() {
            Err(IllegalMove::Vertical)
        } else if (first.cell, first.piece) == (second.cell, second.piece) && !is_combination {
            Err(IllegalMove::Same)
        } else if either_is(Cell::EMPTY) && !rules.into_empty() {
            Err(IllegalMove::Empty)
        } else {
            Ok(())
        }
    }
}

impl std::fmt::Display for Swap {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        if self.is_tap() {
            write!(formatter, "{}", self.first)
        } else {
            write!(formatter, "{} with {}", self.first, self.second)
        }
    }
}

/// As its two cells.
impl serde::Serialize for Swap {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        [self.first, self.second].serialize(serializer)
    }
}

/// Why a swap is not allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// A cell is off the board.
    #[error("that cell is outside the board")]
    Outside,
    /// The cells do not touch.
    #[error("only neighbours can be swapped")]
    Apart,
    /// The cells are stacked, and the rules allow only sideways swaps.
    #[error("these rules allow only sideways swaps")]
    Vertical,
    /// A cell is a wall.
    #[error("walls cannot be moved")]
    Wall,
    /// The swap would change nothing.
    #[error("those two cells are the same")]
    Same,
    /// A cell is empty, and the rules do not allow that.
    #[error("these rules do not allow a swap into an empty cell")]
    Empty,
    /// Nothing would crush, and the rules demand it.
    #[error("that swap would not crush anything")]
    NoMatch,
    /// The game is won or lost, or its moves are used up.
    #[error("the game is over")]
    GameOver,
    /// A cell is a hole, or a piece that stays, such as a crate.
    #[error("holes, and pieces that stay in place, cannot be moved")]
    Fixed,
    /// A piece is under a cover, such as a lock.
    #[error("a covered piece cannot be moved")]
    Covered,
    /// The rules allow taps, but not of this piece.
    #[error("only an uncovered special with no kind can be tapped")]
    Untappable,
    /// The level's tutorial asks for another move.
    #[error("the tutorial asks for another move")]
    Untaught,
}
