//! Finds shortest solutions, or proves that there are none.
//!
//! A breadth-first search gives exact answers. Where that is slow, it takes turns with beam
//! searches, which find some solution early but prove nothing.

mod beam;
mod budget;
mod exact;
mod general;
pub(super) mod odds;
mod packed;
mod space;
mod verdict;

pub use budget::SolveOptions;
pub use verdict::{Reason, Solution, Verdict};

pub(crate) use verdict::Obstacle;

use std::time::{Duration, Instant};

use rayon::ThreadPoolBuilder;
use rayon::prelude::*;

use super::{Goal, Puzzle};
use crate::engine::{Board, Swap};
use budget::Stop;
use exact::{Exact, Progress};
use space::{Space, Task};

const WIDEST_BEAM: usize = 1 << 24;

/// Solves a puzzle.
///
/// Running out of time or memory gives [`Verdict::Unknown`], or a solution that is not proven shortest.
pub fn solve(puzzle: &Puzzle, options: &SolveOptions) -> Verdict {
    solve_reporting(puzzle, options, &|_| ())
}

/// The same, with a report of each better solution that is found on the way.
pub(crate) fn solve_reporting(
    puzzle: &Puzzle,
    options: &SolveOptions,
    report: &(dyn Fn(Solution) + Sync),
) -> Verdict {
    // If no threads can be started, those that are there must do.
    match options.threads.and_then(|threads| ThreadPoolBuilder::new().num_threads(threads).build().ok()) {
        Some(pool) => pool.install(|| search(puzzle, options, report)),
        None => search(puzzle, options, report),
    }
}

fn search(puzzle: &Puzzle, options: &SolveOptions, report: &dyn Fn(Solution)) -> Verdict {
    let stop = Stop::new(options);
    let mut start = puzzle.board.clone();
    start.settle(puzzle.rules);
    if puzzle.goal.is_met(&start, 0) {
        return Verdict::Solved(Solution {
            moves: Vec::new(),
            is_shortest: true,
            count: Some(1),
            other: None,
        });
    }
    if let Some(obstacle) = shortage(&start, puzzle.goal, puzzle.rules.min_run()) {
        return Verdict::Unsolvable(Reason(obstacle));
    }
    let limit = puzzle.move_limit.map_or(usize::MAX, |limit| limit as usize);
    // The fast path is trusted with no solution that the general engine does not confirm.
    let wins = |solution: &Solution| {
        std::iter::once(&solution.moves)
            .chain(&solution.other)
            .all(|moves| replay(puzzle, moves) == Replay::Wins(moves.len()))
    };
    let report = &|solution| Some(solution).filter(wins).into_iter().for_each(report);
    match space::explore(&start, puzzle, &stop, Search { options, stop: &stop, limit, report }) {
        Verdict::Solved(solution) if !wins(&solution) => Verdict::Unknown,
        verdict => verdict,
    }
}

/// Why counting candies alone shows that a goal is out of reach, if it does.
pub(crate) fn shortage(board: &Board, goal: Goal, min_run: usize) -> Option<Obstacle> {
    let mut kinds = board.kinds().into_iter().filter_map(|(cell, count)| Some((cell.kind()?, count)));
    if let Goal::Chain(waves) = goal {
        let most = kinds.map(|(_, count)| count / min_run).sum();
        return (most < waves as usize).then_some(Obstacle::TooFewForChain { most });
    }
    let must_go = |kind| goal == Goal::ClearAll || goal == Goal::ClearKind(kind);
    kinds
        .find(|&(kind, count)| count < min_run && must_go(kind))
        .map(|(kind, count)| Obstacle::TooFew { kind, count })
}

/// What comes of playing a list of moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Replay {
    /// After this many of them.
    Wins(usize),
    /// At the move with this index.
    Illegal(usize, crate::engine::IllegalMove),
    OverLimit,
    FallsShort,
}

pub(crate) fn replay(puzzle: &Puzzle, moves: &[Swap]) -> Replay {
    let mut board = puzzle.board.clone();
    board.settle(puzzle.rules);
    let (mut made, mut waves) = (0, 0);
    while !puzzle.goal.is_met(&board, waves) {
        let Some(&swap) = moves.get(made) else { return Replay::FallsShort };
        match board.play(swap, puzzle.rules) {
            Ok(tally) => (made, waves) = (made + 1, tally.waves),
            Err(why) => return Replay::Illegal(made, why),
        }
    }
    if puzzle.move_limit.is_some_and(|limit| made > limit as usize) {
        Replay::OverLimit
    } else {
        Replay::Wins(made)
    }
}

struct Search<'a> {
    options: &'a SolveOptions,
    stop: &'a Stop,
    limit: usize,
    report: &'a dyn Fn(Solution),
}

impl Task for Search<'_> {
    type Output = Verdict;

    fn run<S: Space>(self, space: &S) -> Verdict {
        let Self { options, stop, limit, report } = self;
        let (exact_memory, beam_memory) = (options.memory / 10 * 7, options.memory / 4);
        let mut exact = Some(Exact::new(space, options, exact_memory, limit));
        let mut best: Option<Solution> = None;
        let (threads, mut ruled_out) = (rayon::current_num_threads(), 0);
        let (mut width, mut rounds, mut last_round) = (8, 0, Duration::ZERO);
        while !stop.is_due() {
            if let Some(search) = &mut exact {
                // The exact search gets most of the time once a proof is all that is missing.
                let turn = match (options.any, &best) {
                    (true, _) => last_round / 8 + Duration::from_millis(5),
                    (false, None) if rounds == 0 => Duration::from_millis(300),
                    (false, None) => last_round / 2,
                    (false, Some(_)) => last_round * 4,
                };
                let progress =
                    search.advance(stop, options.positions.is_none().then(|| Instant::now() + turn));
                ruled_out = search.ruled_out();
                match progress {
                    Progress::Done(verdict) => return verdict,
                    Progress::Paused => {}
                    Progress::Full => exact = None,
                }
            }
            if let Some(solution) = &mut best {
                solution.is_shortest = ruled_out + 1 >= solution.moves.len();

                if solution.is_shortest && (!options.count || exact.is_none()) {
                    break;
                } else if solution.is_shortest {
                    continue;
                }
            }
            if options.positions.is_some() {
                break;
            }

            let began = Instant::now();
            let most = best.as_ref().map_or(limit, |best| best.moves.len() - 1);
            let race = beam::Race::new(stop, most, width, beam_memory / threads);
            let found = (0..threads)
                .into_par_iter()
                .filter_map(|lane| race.run(space, (rounds * threads + lane) as u64));
            if let Some(moves) = found.min_by_key(Vec::len) {
                let is_shortest = ruled_out + 1 >= moves.len();
                let solution = best.insert(Solution { moves, is_shortest, count: None, other: None });
                if options.any {
                    break;
                }
                report(solution.clone());
            }
            (rounds, last_round) = (rounds + 1, began.elapsed());
            let cannot_widen = race.outgrew_memory() || width == WIDEST_BEAM;
            if cannot_widen && exact.is_none() && options.time_limit.is_none() {
                break;
            }
            width =
                if race.outgrew_memory() { (width / 2).max(1) } else { (width + width / 2).min(WIDEST_BEAM) };
        }
        best.map_or(Verdict::Unknown, Verdict::Solved)
    }
}
