use std::fmt;
use std::hash::{DefaultHasher, Hash, Hasher};

use crate::engine::level::{Action, Sink, State};
use crate::engine::{JobControl, Position};
use crate::puzzle::{LevelGame, Puzzle, words};

/// The first step of a tutorial that does not always go as it does for the level's own seed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Risk {
    /// Not even for that seed. Steps count from 0.
    Illegal { step: usize },
    /// Of the deals that were tried, those in which it is not legal, and those in which it hits other cells.
    Chance { step: usize, illegal: u32, different: u32 },
}

/// A digest of which cells each wave hits.
#[derive(Default)]
struct Course(DefaultHasher);

impl Sink for Course {
    fn marked(&mut self, state: &State, hit: impl Fn(Position) -> bool) {
        state.positions().for_each(|at| hit(at).hash(&mut self.0));
    }

    fn done(&mut self, action: Action, _: &State) {
        if let Action::Wave { number, .. } = action {
            number.hash(&mut self.0);
        }
    }
}

/// How each step goes, as far as they are legal.
fn courses(puzzle: &Puzzle, mut game: LevelGame) -> Vec<u64> {
    game.open(&mut ());
    let play = |swap| {
        let mut course = Course::default();
        game.play(swap, &mut course).ok()?;
        Some(course.0.finish())
    };
    puzzle.taught_moves().map_while(play).collect()
}

impl Risk {
    pub(crate) const DEALS: u32 = 200;

    /// `None` if no deal that was tried shows one.
    pub(crate) fn of(puzzle: &Puzzle, job: &JobControl) -> Option<Self> {
        if puzzle.tutorial.is_empty() {
            return None;
        }
        let painted = LevelGame::painted(puzzle);
        let usual = courses(puzzle, painted.clone());
        if usual.len() < puzzle.tutorial.len() {
            return Some(Self::Illegal { step: usual.len() });
        }
        let mut counts = vec![[0, 0]; usual.len()];
        for later in (1..=Self::DEALS).take_while(|_| puzzle.has_chance() && !job.is_cancelled()) {
            let limit = puzzle.move_limit.unwrap_or(u32::MAX);
            let other = courses(puzzle, painted.clone().with_start(puzzle.seed.wrapping_add(later), limit));
            if let Some(step) = (0..usual.len()).find(|&step| other.get(step) != Some(&usual[step])) {
                counts[step][usize::from(step < other.len())] += 1;
            }
        }
        let step = counts.iter().position(|&count| count != [0, 0])?;
        Some(Self::Chance { step, illegal: counts[step][0], different: counts[step][1] })
    }
}

impl fmt::Display for Risk {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Illegal { step } => {
                write!(
                    formatter,
                    "step {} of the tutorial is not a legal move, so the tutorial ends before it",
                    step + 1
                )
            }
            Self::Chance { step, illegal, different } => {
                let parts = [(illegal, "is not legal"), (different, "goes differently")];
                let parts: Vec<String> = parts
                    .iter()
                    .filter(|(deals, _)| *deals > 0)
                    .map(|(deals, what)| format!("{what} in {deals}"))
                    .collect();
                write!(
                    formatter,
                    "step {} of the tutorial {} of {} other deals",
                    step + 1,
                    words::list(&parts),
                    Self::DEALS
                )
            }
        }
    }
}
