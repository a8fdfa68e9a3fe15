//! How near to a win a puzzle can be played. The other searches drop a position as soon as it cannot win.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::budget::{SolveOptions, Stop};
use super::general::General;
use super::space::Space;
use super::verdict::Solution;
use crate::engine::{Board, Swap};
use crate::puzzle::{Goal, Puzzle, words};

const WIDTHS: [usize; 4] = [1, 8, 64, 400];
/// A beam holds no more cells than this.
const MOST_CELLS: usize = 10_000_000;
/// A beam ends after so many moves that bring it no nearer.
const PATIENCE: usize = 6;

/// The best game found, which is not proven to be the best there is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Attempt {
    pub(crate) moves: Vec<Swap>,
    /// The kinds that must still go and how many of each, the most first.
    left: Vec<(u16, usize)>,
    /// The waves of the last move.
    waves: usize,
    is_won: bool,
}

#[derive(Clone)]
struct Node {
    board: Board,
    moves: Vec<Swap>,
    waves: usize,
    /// How far it is from the goal, and then how unpromising.
    cost: (usize, Reverse<usize>),
}

impl Attempt {
    /// `None` if no move was found that gets any nearer to the goal.
    pub(crate) fn search(puzzle: &Puzzle, options: &SolveOptions) -> Option<Self> {
        let (stop, mut board) = (Stop::new(options), puzzle.board.clone());
        board.settle(puzzle.rules);
        let widest = (MOST_CELLS / board.cells().len()).max(1);
        let start = Node { cost: cost(&board, 0, puzzle.goal), board, moves: Vec::new(), waves: 0 };
        let mut best = start.clone();
        for width in WIDTHS {
            if best.cost.0 > 0 {
                beam(&start, puzzle, width.min(widest), &stop, &mut best);
            }
        }
        let must_go =
            |&(kind, _): &(u16, usize)| puzzle.goal == Goal::ClearAll || puzzle.goal == Goal::ClearKind(kind);
        let kinds = best.board.kinds().into_iter().filter_map(|(cell, count)| Some((cell.kind()?, count)));
        let mut left: Vec<(u16, usize)> = kinds.filter(must_go).collect();
        left.sort_by_key(|&(_, count)| Reverse(count));
        (!best.moves.is_empty()).then_some(Self {
            is_won: best.cost.0 == 0,
            moves: best.moves,
            left,
            waves: best.waves,
        })
    }

    /// "7 candies left after 9 moves (4 red, 3 blue)".
    pub(crate) fn in_words(&self, goal: Goal) -> String {
        const LISTED: usize = 3;
        let moves = words::count(self.moves.len(), "move");
        if let Goal::Chain(_) = goal {
            return format!("a chain of {} after {moves}", words::count(self.waves, "wave"));
        }
        let total = self.left.iter().map(|&(_, left)| left).sum();
        let kind = |&(kind, left): &(u16, usize)| format!("{} {}", words::number(left), words::colour(kind));
        let kinds: Vec<String> = self.left.iter().take(LISTED).map(kind).collect();
        let more = if self.left.len() > LISTED { ", …" } else { "" };
        format!("{} left after {moves} ({}{more})", words::count(total, "candy"), kinds.join(", "))
    }

    pub(crate) fn solution(&self) -> Option<Solution> {
        self.is_won.then(|| Solution {
            moves: self.moves.clone(),
            is_shortest: self.moves.len() == 1,
            count: None,
            other: None,
        })
    }
}

fn beam(start: &Node, puzzle: &Puzzle, width: usize, stop: &Stop, best: &mut Node) {
    let (mut layer, mut seen) = (vec![start.clone()], HashSet::new());
    let (mut nearest, mut idle) = (start.cost.0, 0);
    let keep_best = |nodes: &mut Vec<Node>| {
        nodes.sort_by_key(|node| node.cost);
        nodes.truncate(width);
    };
    for _ in 0..puzzle.move_limit.unwrap_or(u32::MAX) {
        let mut next = Vec::new();
        for parent in &layer {
            for swap in parent.board.promising_swaps(puzzle.rules).take_while(|_| !stop.is_due()) {
                let mut board = parent.board.clone();
                let Ok(tally) = board.play(swap, puzzle.rules) else { continue };
                if seen.insert((General::hash(&board), tally.waves)) {
                    let (cost, moves) =
                        (cost(&board, tally.waves, puzzle.goal), [&parent.moves[..], &[swap]].concat());
                    next.push(Node { board, moves, waves: tally.waves, cost });
                }
                if next.len() > 2 * width {
                    keep_best(&mut next);
                }
            }
        }
        keep_best(&mut next);
        let Some(first) = next.first() else { return };
        if (first.cost.0, first.moves.len()) < (best.cost.0, best.moves.len()) {
            best.clone_from(first);
        }
        (nearest, idle) = if first.cost.0 < nearest { (first.cost.0, 0) } else { (nearest, idle + 1) };
        if nearest == 0 || idle == PATIENCE {
            return;
        }
        layer = next;
    }
}

/// Equal candies side by side are the promise of later runs.
fn cost(board: &Board, waves: usize, goal: Goal) -> (usize, Reverse<usize>) {
    let cells = board.cells();
    let pairs = |step: usize| {
        cells
            .iter()
            .zip(cells.iter().skip(step))
            .filter(|(one, other)| one == other && one.is_candy())
            .count()
    };
    let distance = match goal {
        Goal::Chain(wanted) => (wanted as usize).saturating_sub(waves),
        _ => goal.candies_to_clear(board),
    };
    (distance, Reverse(pairs(1) + pairs(board.height())))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Rules;
    use crate::puzzle::Game;

    #[test]
    fn an_attempt_keeps_to_the_limit_and_says_what_it_really_leaves() {
        let puzzle =
            Puzzle::new(Board::from_rows(&[[1, 0, 0, 1, 1, 2, 2, 3, 2]]).unwrap()).with_rules(Rules::SLIDE);
        for (limit, left) in [(None, vec![(3, 1)]), (Some(1), vec![(1, 3), (3, 1)])] {
            let puzzle = puzzle.clone().with_move_limit(limit);
            let attempt = Attempt::search(&puzzle, &SolveOptions::default()).unwrap();
            let mut game = Game::new(&puzzle);
            assert!(
                attempt.moves.iter().all(|&swap| game.play(swap).is_ok()) && attempt.solution().is_none()
            );
            assert_eq!(
                (game.board().candy_count(), &attempt.left),
                (left.iter().map(|&(_, count)| count).sum(), &left)
            );
        }
        let stuck = Puzzle::new(Board::from_rows(&[[1, 2, 3]]).unwrap());
        assert_eq!(Attempt::search(&stuck, &SolveOptions::default()), None);
    }
}
