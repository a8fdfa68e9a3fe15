use super::budget::{SolveOptions, Stop};
use crate::engine::{IllegalMove, Swap};
use crate::puzzle::Puzzle;

/// A replay of up to this many moves times cells takes a moment, and is finished whatever the time limit.
const ALWAYS_REPLAYED: usize = 10_000_000;

/// What comes of playing a list of moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Replay {
    /// After this many of them.
    Wins(usize),
    /// At the move with this index.
    Illegal(usize, IllegalMove),
    OverLimit,
    FallsShort,
    /// Time ran out, or it was cancelled.
    Unfinished,
}

impl Replay {
    pub(crate) fn of(puzzle: &Puzzle, moves: &[Swap], options: &SolveOptions) -> Self {
        let stop = Stop::new(options);
        let mut board = puzzle.board.clone();
        board.settle(puzzle.rules);
        let (mut made, mut waves) = (0, 0);
        while !puzzle.goal.is_met(&board, waves) {
            let Some(&swap) = moves.get(made) else { return Self::FallsShort };
            if made * board.cells().len() > ALWAYS_REPLAYED && stop.is_due() {
                return Self::Unfinished;
            }
            match board.play(swap, puzzle.rules) {
                Ok(tally) => (made, waves) = (made + 1, tally.waves),
                Err(why) => return Self::Illegal(made, why),
            }
        }
        if puzzle.move_limit.is_some_and(|limit| made > limit as usize) {
            Self::OverLimit
        } else {
            Self::Wins(made)
        }
    }
}
