//! The design aids that search: their suggestions are previewed on the board, and applied as one edit.

use std::sync::Arc;

use super::job::Slot;
use super::{Editor, Mode};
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

/// An aid in use.
pub(crate) struct Session {
    pub(crate) aid: Aid,
    /// Differs for each search, so that its pictures are not mixed up with another's.
    pub(crate) id: u64,
    /// `None` while searching, or if the search was cancelled.
    pub(crate) outcome: Option<Result<Vec<Suggestion>, DesignError>>,
    pub(crate) chosen: usize,
    job: Slot<Result<Vec<Suggestion>, DesignError>>,
}

impl Session {
    pub(super) fn preview(&self) -> Option<&Puzzle> {
        self.outcome.as_ref()?.as_ref().ok()?.get(self.chosen).map(|suggestion| &suggestion.puzzle)
    }

    pub(crate) fn progress(&self) -> Option<&JobControl> {
        self.job.job()
    }
}

impl Editor {
    pub(crate) fn session(&self) -> Option<&Session> {
        self.session.as_ref()
    }

    /// The suggestion on show in place of the document.
    pub(crate) fn preview(&self) -> Option<&Puzzle> {
        self.session.as_ref()?.preview()
    }

    /// For commands that would work on the document while the user is looking at something else.
    pub(crate) fn explain_preview(&mut self) {
        self.notify("This is a preview. Apply it (Enter) or close it (Escape) first.");
    }

    /// A seed for the Generate form, short enough to note down.
    pub(crate) fn short_seed(&mut self) -> u32 {
        self.random.below(1_000_000) as u32
    }

    pub(crate) fn start_aid(&mut self, aid: Aid) {
        self.set_mode(Mode::Design);
        (self.selection, self.is_welcoming) = (None, false);
        let (puzzle, mut job) = (Arc::clone(self.document.puzzle()), Slot::new(&self.files.waker));
        let seed = self.random.seed();
        job.start(move |job| aid.search(&puzzle, seed, job));
        self.session = Some(Session { aid, id: seed, outcome: None, chosen: 0, job });
    }

    pub(super) fn poll_aid(&mut self) {
        if let Some(session) = &mut self.session
            && let Some(outcome) = session.job.finish()
        {
            session.outcome = Some(outcome);
            self.choose_suggestion(0);
        }
    }

    pub(crate) fn choose_suggestion(&mut self, index: usize) {
        let Some(session) = &mut self.session else { return };
        if session.outcome.iter().flatten().any(|suggestions| index < suggestions.len()) {
            session.chosen = index;
            self.preview_changed();
        }
    }

    pub(crate) fn stop_aid(&mut self) {
        self.session.iter_mut().for_each(|session| session.job.cancel());
    }

    pub(crate) fn dismiss_aid(&mut self) {
        let was_previewing = self.preview().is_some();
        self.session = None;
        if was_previewing {
            self.preview_changed();
        }
    }

    pub(crate) fn apply_suggestion(&mut self) {
        if let Some((session, puzzle)) = self.session.as_ref().zip(self.preview().cloned()) {
            self.edit(session.aid.name(), |_| puzzle);
        }
    }

    fn preview_changed(&mut self) {
        self.draft_changed();
        self.work_out_cascade();
    }
}
