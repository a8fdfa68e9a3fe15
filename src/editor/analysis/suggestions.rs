//! The design aids that search: their suggestions are previewed on the board, and applied as one edit.

use std::sync::Arc;

use crate::editor::document::Document;
use crate::editor::jobs::{Slot, Task, Workers};
use crate::editor::revision::Revision;
use crate::engine::{JobControl, Random};
use crate::puzzle::design::{self, Aim, DesignError, Request, Suggestion, Template};
use crate::puzzle::{Difficulty, Puzzle, SolveOptions, words};

/// The fields of the Generate form.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Recipe {
    pub(crate) aim: Aim,
    pub(crate) kinds: usize,
    pub(crate) fills_shape: bool,
    pub(crate) seed: u32,
}

impl Default for Recipe {
    fn default() -> Self {
        Self { aim: Aim::Moves { moves: 3, unique: true }, kinds: 4, fills_shape: false, seed: 0 }
    }
}

impl Recipe {
    /// With a new seed, short enough to note down.
    pub(in crate::editor) fn reseeded(self, random: &mut Random) -> Self {
        Self { seed: random.below(1_000_000) as u32, ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Aid {
    AddWave,
    AddMove,
    Repair,
    Generate(Recipe),
}

impl Aid {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::AddWave => "add a wave",
            Self::AddMove => "add a move",
            Self::Repair => "repair",
            Self::Generate(_) => "generate",
        }
    }

    fn search(self, puzzle: &Puzzle, seed: u64, job: &JobControl) -> Result<Vec<Suggestion>, DesignError> {
        match self {
            Self::AddWave => design::add_wave(puzzle, seed, job),
            Self::AddMove => design::add_move(puzzle, seed, job),
            Self::Repair => design::repair(puzzle, seed, job),
            Self::Generate(recipe) => generate(puzzle, recipe, job).map(|suggestion| vec![suggestion]),
        }
    }
}

fn generate(puzzle: &Puzzle, recipe: Recipe, job: &JobControl) -> Result<Suggestion, DesignError> {
    let template = if recipe.fills_shape { Template::Shape } else { Template::Walls }(puzzle.board.clone());
    let request = Request { template, aim: recipe.aim, kinds: recipe.kinds, rules: puzzle.rules };
    // The first board of the command line's batch for this seed.
    let made = design::generate(&request, Random::new(recipe.seed.into()).seed(), job)?;
    let (headline, detail) = match recipe.aim {
        Aim::Waves(waves) => (words::count(waves, "wave"), String::new()),
        Aim::Moves { moves, unique } => {
            let difficulty = Difficulty::of(&made, moves, &SolveOptions::within_positions(100_000, job));
            (
                words::count(moves, "move") + if unique { ", unique" } else { "" },
                difficulty.map(|found| found.to_string()).unwrap_or_default(),
            )
        }
    };
    let puzzle = made.with_title(puzzle.title()).with_author(puzzle.author()).with_notes(puzzle.notes());
    Ok(Suggestion { puzzle, headline, detail })
}

/// An aid in use: its search, and then its suggestions, of which one is on show.
pub(crate) struct Suggestions {
    aid: Aid,
    /// The revision of the document that they are for.
    base: Revision,
    /// Differs for each search, so that its pictures are not mixed up with another's.
    id: Revision,
    outcome: Option<Result<Vec<Suggestion>, DesignError>>,
    chosen: usize,
    shown: Option<(Arc<Puzzle>, Revision)>,
    job: Slot<Result<Vec<Suggestion>, DesignError>>,
}

impl Suggestions {
    pub(in crate::editor) fn start(aid: Aid, document: &Document, seed: u64, workers: &Workers) -> Self {
        let (puzzle, mut job) = (Arc::clone(document.puzzle()), Slot::new(Task::Suggestions, workers));
        job.start(move |job| aid.search(&puzzle, seed, job));
        Self {
            aid,
            base: document.revision(),
            id: Revision::fresh(),
            outcome: None,
            chosen: 0,
            shown: None,
            job,
        }
    }

    pub(in crate::editor) fn is_for(&self, document: &Document) -> bool {
        self.base == document.revision()
    }

    pub(in crate::editor) fn poll(&mut self) {
        if let Some(outcome) = self.job.finish() {
            self.outcome = Some(outcome);
            self.choose(0);
        }
    }

    pub(in crate::editor) fn choose(&mut self, index: usize) {
        if let Some(Ok(suggestions)) = &self.outcome
            && let Some(suggestion) = suggestions.get(index)
        {
            (self.chosen, self.shown) =
                (index, Some((Arc::new(suggestion.puzzle.clone()), Revision::fresh())));
        }
    }

    pub(in crate::editor) fn stop(&mut self) {
        self.job.cancel();
    }

    /// The suggestion on show in place of the document.
    pub(in crate::editor) fn shown(&self) -> Option<(&Arc<Puzzle>, Revision)> {
        self.shown.as_ref().map(|(puzzle, revision)| (puzzle, *revision))
    }

    pub(crate) fn aid(&self) -> Aid {
        self.aid
    }

    pub(crate) fn id(&self) -> Revision {
        self.id
    }

    /// `None` while searching, or if the search was stopped.
    pub(crate) fn outcome(&self) -> Option<&Result<Vec<Suggestion>, DesignError>> {
        self.outcome.as_ref()
    }

    pub(crate) fn chosen(&self) -> usize {
        self.chosen
    }

    pub(crate) fn progress(&self) -> Option<&JobControl> {
        self.job.job()
    }
}
