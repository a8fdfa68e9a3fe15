//! How a level of a pack stands, for the gallery and for `check`.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::solver::Replay;
use super::{Defect, Difficulty, Flaw, Puzzle, Situation, SolveOptions, Verdict, solve, words};
use crate::engine::{Cell, Tally};

#[derive(Clone, Debug)]
pub(crate) struct Summary {
    pub(crate) cascade: Tally,
    /// `None` for a board that is only a cascade.
    pub(crate) verdict: Option<Verdict>,
    pub(crate) flaw: Option<Flaw>,
    /// Whether the stored solution was too long to replay in the time.
    pub(crate) is_replay_unfinished: bool,
    pub(crate) difficulty: Option<Difficulty>,
    pub(crate) defects: Vec<Defect>,
    /// The seed, if the verdict holds for no other.
    pub(crate) seed: Option<u32>,
}

impl Summary {
    pub(crate) fn of(puzzle: &Puzzle, options: &SolveOptions) -> Self {
        let cascade = Situation::with_opening(puzzle).1;
        let verdict = puzzle.is_for_play().then(|| solve(puzzle, &options.clone().with_count(true)));
        let solution = verdict.as_ref().and_then(Verdict::solution);
        // The rest gets as long again as the verdict.
        let options = &options.started_now();
        let replay = Replay::of(puzzle, puzzle.solution(), options);
        // A second solution is a matter of taste, and no fault.
        let flaw = Flaw::of(puzzle, replay, solution).filter(|flaw| !matches!(flaw, Flaw::Rivalled(_)));
        let difficulty = solution.and_then(|found| Difficulty::of(puzzle, found.moves().len(), options));
        Self {
            cascade,
            verdict,
            flaw,
            is_replay_unfinished: replay == Replay::Unfinished,
            difficulty,
            defects: Defect::all_of(puzzle),
            seed: puzzle.board.has_spawner().then_some(puzzle.seed),
        }
    }

    pub(crate) fn headline(&self) -> String {
        match &self.verdict {
            Some(verdict) => verdict.headline(self.seed),
            None if self.cascade.waves == 0 => "No move limit, no cascade".to_owned(),
            None => format!("A cascade of {}", words::count(self.cascade.waves, "wave")),
        }
    }
}

/// A number that is the same for a board, its mirror image and any recolouring of either. A level is like
/// another only if their boards, kinds, rules and goals are the same.
pub(crate) fn likeness(puzzle: &Puzzle) -> u64 {
    let board = puzzle.board();
    if puzzle.is_level() {
        let mut hasher = DefaultHasher::new();
        (board, &puzzle.kinds, puzzle.rules, &puzzle.goals).hash(&mut hasher);
        return hasher.finish();
    }
    let hash = |columns: &mut dyn Iterator<Item = usize>| {
        let (mut hasher, mut names, mut named) = (DefaultHasher::new(), vec![0; Cell::SLOTS], 0);
        board.size().hash(&mut hasher);
        for cell in columns.flat_map(|column| board.column(column)) {
            if cell.is_candy() && names[cell.slot()] == 0 {
                named += 1;
                names[cell.slot()] = named;
            }
            hasher.write_i16(if cell.is_candy() { names[cell.slot()] } else { cell.value() });
        }
        hasher.finish()
    };
    hash(&mut (0..board.width())).min(hash(&mut (0..board.width()).rev()))
}
