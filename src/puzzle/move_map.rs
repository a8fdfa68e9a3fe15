//! Rates each legal move of a position.

use super::{Puzzle, SolveOptions, Verdict, solve};
use crate::engine::Swap;

/// More marks than this could not be read anyway.
pub(super) const MOST_MOVES: usize = 400;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rating {
    /// It starts a shortest solution.
    Best,
    /// It can still win within the limit, in more moves.
    Slower,
    Losing,
    /// The search gave up.
    Unknown,
}

/// The legal moves of a settled puzzle, each rated by searches that are given `options`.
pub(crate) fn rate_moves(puzzle: &Puzzle, options: &SolveOptions) -> impl Iterator<Item = (Swap, Rating)> {
    let verdict = solve(puzzle, options);
    let fewest = verdict
        .solution()
        .filter(|solution| solution.is_shortest())
        .map(|solution| solution.moves().len() as u32);
    let has_moves = fewest != Some(0) && puzzle.move_limit != Some(0);
    let any = options.clone().with_count(false).with_any(true);
    let rate = move |swap| {
        let mut board = puzzle.board.clone();
        let waves = board.play(swap, puzzle.rules).ok()?.waves;
        if puzzle.goal.is_met(&board, waves) {
            return Some((swap, Rating::Best));
        }
        let within = |moves: Option<u32>| {
            solve(&puzzle.on_board(board.clone()).with_move_limit(moves.map(|moves| moves - 1)), &any)
        };
        let as_fast = fewest.map_or(Verdict::Unknown, |fewest| within(Some(fewest)));
        let at_all = match verdict {
            Verdict::Unsolvable(_) => verdict.clone(),
            _ if as_fast.solution().is_some() || (fewest.is_some() && fewest == puzzle.move_limit) => {
                as_fast.clone()
            }
            _ => within(puzzle.move_limit),
        };
        let rating = match (as_fast, at_all) {
            (Verdict::Solved(_), _) => Rating::Best,
            (_, Verdict::Unsolvable(_)) => Rating::Losing,
            (Verdict::Unsolvable(_), Verdict::Solved(_)) => Rating::Slower,
            _ => Rating::Unknown,
        };
        Some((swap, rating))
    };
    puzzle
        .board
        .promising_swaps(puzzle.rules)
        .take_while(move |_| has_moves)
        .filter_map(rate)
        .take(MOST_MOVES)
}
