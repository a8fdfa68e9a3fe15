//! Everything that the window does, without the window: the document, its tools, files and jobs.

mod advice;
mod analysis;
mod assist;
mod document;
mod editing;
mod files;
mod fills;
mod geometry;
mod import;
mod job;
mod pack;
mod painting;
mod playback;
mod playing;
mod prompt;
mod recovery;
mod reshape;
mod saving;
mod sharing;
mod stepping;
mod tools;
mod watcher;
mod what_if;

pub(crate) use analysis::Findings;
pub(crate) use assist::{Aid, Recipe};

pub(crate) use crate::storage::{Folders, Format, Settings, Theme, examples, folder};
pub(crate) use files::{Pick, Purpose};
pub(crate) use geometry::{Anchor, Axis, Region, Spot};
pub(crate) use job::{Slot, Waker};
pub(crate) use pack::Level;
pub(crate) use playing::{Ending, Mode};
pub(crate) use prompt::{Answer, Prompt, Risk};
pub(crate) use sharing::Copied;
pub(crate) use tools::{Brush, Tool};

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Instant;

use crate::engine::{Board, Cell, JobControl, Position, Random, RunCache};
use crate::puzzle::{Game, Puzzle};
use crate::render::Scene;
use document::{Document, Revision};
use files::Files;
use playback::Playback;
use tools::Gesture;

/// Work on boards up to this many cells is done within a frame. On larger ones it runs in the background.
const QUICK_CELLS: usize = 128 * 128;

/// The state of one window.
pub(crate) struct Editor {
    pub(crate) settings: Settings,
    pub(crate) brush: Brush,
    /// Where the keyboard paints, while it does.
    pub(crate) key_cursor: Option<Position>,
    /// A line of news for the user, until the window takes it.
    pub(crate) notice: Option<String>,
    /// Whether this is the first start, and the user has not tried anything yet.
    pub(crate) is_welcoming: bool,
    /// The source of every random choice.
    pub(crate) random: Random,
    document: Document,
    gesture: Option<Gesture>,
    /// When the draft of a gesture should next be copied for recovery.
    draft_copy_due: Option<Instant>,
    selection: Option<Region>,
    /// The edit that is still being added to, and the revision before it began.
    amending: Option<(&'static str, Revision)>,
    /// Whether the answer stays hidden because the puzzle came from someone else.
    keeps_secret: bool,
    play: playing::Play,
    analysis: analysis::Analysis,
    advice: advice::Advice,
    session: Option<assist::Session>,
    what_if: what_if::WhatIf,
    survey: RunCache,
    /// The document's cascade. It is `None` while a large one is being worked out.
    game: Option<Game>,
    game_job: Slot<Option<Game>>,
    playback: Playback,
    files: Files,
    exports: sharing::Exports,
    pack: Option<pack::Pack>,
    prompts: VecDeque<Prompt>,
    changes: Changes,
}

/// Counters that tell the window when something it has cached is out of date.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Changes {
    /// Another document was opened.
    pub(crate) opened: u64,
    /// The starting board, or the draft of it, changed.
    pub(crate) board: u64,
    /// The timeline changed.
    pub(crate) game: u64,
}

impl Editor {
    pub(crate) fn new(folders: Folders, waker: &Waker) -> Self {
        let stored = Settings::load(&folders);
        let is_welcoming = stored.is_none();
        let puzzle = if is_welcoming { examples::welcome() } else { examples::blank() };
        let orphans = crate::storage::recovery::Orphan::find(&folders.recovery)
            .into_iter()
            .filter(|orphan| orphan.puzzle.is_ok());
        let mut editor = Self {
            settings: stored.unwrap_or_default(),
            brush: Brush {
                tool: Tool::Brush,
                cell: Cell::candy(1).unwrap_or_default(),
                mirror_sideways: false,
                mirror_upright: false,
            },
            key_cursor: None,
            notice: None,
            is_welcoming,
            random: Random::new(Random::fresh_seed()),
            survey: RunCache::of(&puzzle.board, puzzle.rules.min_run()),
            document: Document::new(puzzle),
            gesture: None,
            draft_copy_due: None,
            selection: None,
            amending: None,
            keeps_secret: false,
            play: playing::Play::new(waker),
            analysis: analysis::Analysis::new(waker),
            advice: advice::Advice::new(waker),
            game: None,
            game_job: Slot::new(waker),
            playback: Playback::default(),
            exports: sharing::Exports::new(waker),
            pack: None,
            session: None,
            what_if: what_if::WhatIf::new(waker),
            files: Files::new(folders, waker),
            prompts: orphans.map(|orphan| Prompt::Recover(Box::new(orphan))).collect(),
            changes: Changes::default(),
        };
        editor.board_changed();
        editor
    }

    pub(crate) fn puzzle(&self) -> &Puzzle {
        self.document.puzzle()
    }

    /// The starting board as the user sees it, with any gesture in progress or suggestion on show.
    pub(crate) fn board(&self) -> &Board {
        board_on_show(&self.document, self.session.as_ref(), self.gesture.as_ref())
    }

    pub(crate) fn census(&self) -> &[(Cell, usize)] {
        &self.survey.census
    }

    pub(crate) fn changes(&self) -> Changes {
        self.changes
    }

    /// What the canvas shows.
    pub(crate) fn scene(&self) -> Scene<'_> {
        self.playback.motion(self.resting_scene().board()).unwrap_or_else(|| self.resting_scene())
    }

    /// What the canvas shows once any motion has ended.
    pub(crate) fn resting_scene(&self) -> Scene<'_> {
        self.playback
            .shown()
            .map_or(Scene::Still { board: self.board(), runs: Some(&self.survey.runs) }, Scene::at_rest)
    }

    /// Takes in the results of background work. It never waits.
    pub(crate) fn poll(&mut self) {
        if let Some(game) = self.game_job.finish() {
            self.set_game(game);
        }
        self.poll_files();
        self.poll_exports();
        self.poll_play();
        self.analysis.poll();
        self.poll_aid();
        if self.draft_copy_due.take_if(|due| *due <= Instant::now()).is_some() && self.has_gesture() {
            self.keep_recovery_copy();
        }
        self.pack.iter_mut().for_each(pack::Pack::poll);
    }

    pub(crate) fn tick(&mut self, seconds: f32) {
        if let Some(game) = &self.game {
            self.playback.tick(game, seconds, &self.settings);
        }
        self.follow_position();
    }

    /// Whether something would change if more time passed.
    pub(crate) fn needs_time(&self) -> bool {
        (self.game.is_some() && self.playback.is_moving())
            || self.draft_copy_due.is_some()
            || self.advice_is_behind()
    }

    /// The work that the user is waiting for, and its progress.
    pub(crate) fn activity(&self) -> Option<(&'static str, &JobControl)> {
        let exporting = self.exports.job().map(|job| ("Exporting", job));
        self.files
            .activity()
            .or(exporting)
            .or(self.game_job.job().map(|job| ("Working out the cascade", job)))
    }

    /// Stops the work that [`Self::activity`] names.
    pub(crate) fn cancel_activity(&mut self) {
        if self.files.activity().is_some() {
            self.files.cancel();
        } else if self.exports.job().is_some() {
            self.exports.cancel();
        } else {
            self.game_job.cancel();
        }
    }

    pub(crate) fn store_settings(&mut self, used: Option<&std::path::Path>) {
        if let Err(error) = self.settings.store(&self.files.folders, used) {
            self.notify(format!("The settings could not be stored. {error}"));
        }
    }

    fn notify(&mut self, text: impl Into<String>) {
        self.notice = Some(text.into());
    }

    fn is_quick(&self) -> bool {
        self.board().cells().len() <= QUICK_CELLS
    }

    /// Makes any change to the document, and brings all that depends on it up to date.
    fn change_document(&mut self, change: impl FnOnce(&mut Document)) {
        let before = Arc::clone(self.document.puzzle());
        change(&mut self.document);
        if before.rules != self.puzzle().rules || before.board != self.puzzle().board {
            self.draft_changed();
        }
        self.document_changed(&before);
    }

    fn document_changed(&mut self, before: &Puzzle) {
        if !before.plays_like(self.puzzle()) {
            if self.playback.cursor() > 0 && self.mode() == Mode::Design {
                self.notify("Edits change the starting board, so the timeline went back to the start.");
            }
            if before.board.size() != self.board().size() {
                self.selection = None;
            }
            self.board_changed();
        } else if before.solution != self.puzzle().solution {
            self.restart_analysis();
        }
        self.keep_recovery_copy();
    }

    fn board_changed(&mut self) {
        self.key_cursor = self.key_cursor.map(|cursor| Spot::from(cursor).nearest_on(self.board()));
        self.work_out_cascade();
        self.restart_analysis();
    }

    fn draft_changed(&mut self) {
        let board = board_on_show(&self.document, self.session.as_ref(), self.gesture.as_ref());
        self.survey.follow(board, self.document.puzzle().rules.min_run());
        self.changes.board += 1;
    }
}

/// It takes the parts that it reads, so that the rest of the editor can change meanwhile.
fn board_on_show<'a>(
    document: &'a Document,
    session: Option<&'a assist::Session>,
    gesture: Option<&'a Gesture>,
) -> &'a Board {
    let puzzle = session.and_then(assist::Session::preview).unwrap_or(document.puzzle());
    gesture.map_or(&puzzle.board, |gesture| &gesture.draft)
}
