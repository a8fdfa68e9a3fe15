use super::{Board, Cell, Directions, Position, Rules, Tally};

/// A move: two cells that trade places. Whether it is legal depends on the board and the rules.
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
    #[cfg(feature = "app")]
    pub(crate) fn ordered(self) -> Self {
        Self::new(self.first.min(self.second), self.first.max(self.second))
    }

    pub(crate) fn is_horizontal(self) -> bool {
        self.first.row == self.second.row
    }

    pub(crate) fn joins_neighbours(self) -> bool {
        let Self { first, second } = self;
        matches!((first.row.abs_diff(second.row), first.column.abs_diff(second.column)), (0, 1) | (1, 0))
    }

    /// The cell that this one changes places with, if it is one of the two.
    #[cfg(feature = "app")]
    pub(crate) fn other_than(self, at: Position) -> Option<Position> {
        [(self.first, self.second), (self.second, self.first)]
            .into_iter()
            .find(|&(one, _)| one == at)
            .map(|(_, other)| other)
    }
}

impl std::fmt::Display for Swap {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(formatter, "{} with {}", self.first, self.second)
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
    /// The game is won, or its moves are used up.
    #[error("the game is over")]
    GameOver,
}

impl Board {
    /// Makes a move and settles the board. An illegal move changes nothing.
    pub(crate) fn play(&mut self, swap: Swap, rules: Rules) -> Result<Tally, IllegalMove> {
        let (next, tally) = self.try_move(swap, rules, |mut next| {
            let tally = next.settle(rules);
            (next, tally)
        })?;
        *self = next;
        Ok(tally)
    }

    /// What `settle` makes of the board after a swap, if that is a legal move.
    pub(crate) fn try_move<T>(
        &self,
        swap: Swap,
        rules: Rules,
        settle: impl FnOnce(Self) -> (T, Tally),
    ) -> Result<(T, Tally), IllegalMove> {
        self.check_swap(swap, rules)?;
        let mut swapped = self.clone();
        swapped.exchange(swap);
        let (result, tally) = settle(swapped);
        if rules.must_match() && tally.waves == 0 { Err(IllegalMove::NoMatch) } else { Ok((result, tally)) }
    }

    /// Checks all that can be known of a move without running its cascade.
    fn check_swap(&self, swap: Swap, rules: Rules) -> Result<(), IllegalMove> {
        let (Some(first), Some(second)) = (self.get(swap.first), self.get(swap.second)) else {
            return Err(IllegalMove::Outside);
        };
        let either_is = |cell| first == cell || second == cell;
        if !swap.joins_neighbours() {
            Err(IllegalMove::Apart)
        } else if either_is(Cell::WALL) {
            Err(IllegalMove::Wall)
        } else if rules.directions() == Directions::Horizontal && !swap.is_horizontal() {
            Err(IllegalMove::Vertical)
        } else if first == second {
            Err(IllegalMove::Same)
        } else if either_is(Cell::EMPTY) && !rules.into_empty() {
            Err(IllegalMove::Empty)
        } else {
            Ok(())
        }
    }

    pub(crate) fn exchange(&mut self, swap: Swap) {
        if let (Some(first), Some(second)) = (self.index(swap.first), self.index(swap.second)) {
            self.cells_mut().swap(first, second);
        }
    }

    /// The swaps that may be legal on this settled board, in reading order. It includes all that are.
    pub(crate) fn promising_swaps(&self, rules: Rules) -> impl Iterator<Item = Swap> {
        let mut scratch = self.clone();
        self.positions()
            .flat_map(|at| {
                [Position::new(at.row, at.column + 1), Position::new(at.row + 1, at.column)]
                    .map(|next| Swap::new(at, next))
            })
            .filter(move |&swap| self.check_swap(swap, rules).is_ok())
            .filter(move |&swap| {
                let ends = [swap.first, swap.second];
                // A swap into an empty cell may match only after falling.
                if !rules.must_match() || ends.iter().any(|&end| self.at(end) == Cell::EMPTY) {
                    return true;
                }
                scratch.exchange(swap);
                let matches = ends.iter().any(|&end| scratch.in_run(end, rules.min_run()));
                scratch.exchange(swap);
                matches
            })
    }
}
