//! Which file the document belongs to, and the ways to put another document in its place.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::storage::Source;
use crate::storage::recovery::Orphan;

use super::document::{Document, Revision};
use super::import::Input;
use super::job::{Slot, Waker};
use super::prompt::Prompt;
use super::recovery::Recovery;
use super::saving::Saved;
use super::{Editor, examples, watcher};
use crate::engine::JobControl;
use crate::format::{Form, Reading};
use crate::puzzle::Puzzle;
use crate::storage::Export;
use crate::storage::Folders;
use crate::storage::{FileError, Fingerprint};

/// Inputs up to this size are read within a frame.
pub(super) const QUICK_BYTES: u64 = 64 * 1024;

/// A puzzle that has been read and checked, and may now replace the open one.
#[derive(Debug)]
pub(crate) struct Arrival {
    pub(crate) reading: Reading,
    /// The file that it came from, in any form.
    pub(super) file: Option<(PathBuf, Fingerprint)>,
    /// What it was read from, if the user should see the reading first.
    pub(crate) input: Option<Input>,
}

/// What to do once the present work is safe.
#[derive(Debug)]
pub(crate) enum Next {
    Stay,
    Quit,
    Open(Box<Arrival>),
}

/// A request for the window to have the user choose a path.
#[derive(Debug)]
pub(crate) struct Pick {
    pub(crate) purpose: Purpose,
    pub(crate) folder: PathBuf,
    /// A file name to suggest, when the path is for writing.
    pub(crate) name: Option<String>,
}

#[derive(Debug)]
pub(crate) enum Purpose {
    Open,
    OpenFolder,
    SaveAs(Next),
    Export(Box<Export>),
}

impl Purpose {
    pub(crate) fn title(&self) -> &'static str {
        match self {
            Self::Open => "Open a board",
            Self::SaveAs(_) => "Save the board",
            Self::OpenFolder => "Open a folder of boards",
            Self::Export(_) => "Export",
        }
    }
}

pub(super) type Loaded = Result<Arrival, FileError>;

pub(super) struct Files {
    pub(super) folders: Folders,
    pub(super) waker: Waker,
    pub(super) source: Option<Source>,
    /// The file last opened or saved, whether or not Save may write to it.
    pub(super) last_path: Option<PathBuf>,
    pub(super) pick: Option<Pick>,
    pub(super) opening: Slot<Loaded>,
    pub(super) saving: Slot<Saved>,
    /// What was asked for while a save was under way.
    pub(super) after_saving: Option<Next>,
    pub(super) reloading: Slot<Loaded>,
    pub(super) watching: Slot<()>,
    pub(super) changed_on_disk: bool,
    /// The revision that was saved until its file went missing or bad.
    pub(super) lost_from_disk: Option<Revision>,
    recovery: Recovery,
    may_quit: bool,
}

impl Files {
    pub(super) fn new(folders: Folders, waker: &Waker) -> Self {
        Self {
            recovery: Recovery::start(folders.recovery.clone(), None, Arc::clone(waker)),
            folders,
            waker: Arc::clone(waker),
            source: None,
            last_path: None,
            pick: None,
            opening: Slot::new(waker),
            saving: Slot::new(waker),
            after_saving: None,
            reloading: Slot::new(waker),
            watching: Slot::new(waker),
            changed_on_disk: false,
            lost_from_disk: None,
            may_quit: false,
        }
    }

    pub(super) fn activity(&self) -> Option<(&'static str, &JobControl)> {
        self.opening.job().map(|job| ("Opening", job)).or(self.saving.job().map(|job| ("Saving", job)))
    }

    pub(super) fn cancel(&mut self) {
        self.opening.cancel();
        // A save reports back even so, because it may be past the point of stopping.
        self.saving.job().inspect(|job| job.cancel());
    }

    pub(super) fn set_source(&mut self, source: Option<Source>) {
        self.reloading.cancel();
        (self.changed_on_disk, self.lost_from_disk) = (false, None);
        match &source {
            Some(source) => watcher::watch(&mut self.watching, source.path.clone()),
            None => self.watching.cancel(),
        }
        self.source = source;
    }
}

impl Arrival {
    fn of(reading: Reading) -> Box<Self> {
        Box::new(Self { reading, file: None, input: None })
    }

    /// Only a board file is ever written back.
    pub(super) fn source(&self) -> Option<Source> {
        match (self.reading.form, self.file.clone()) {
            (Form::BoardFile, Some((path, fingerprint))) => {
                let has_comments = self.reading.has_comments;
                Some(Source { path, fingerprint, has_comments, encoding: None })
            }
            _ => None,
        }
    }
}

impl Editor {
    /// What to call the document: its file's name, or else its title.
    pub(crate) fn name(&self) -> String {
        match (&self.files.last_path, self.puzzle().title().trim()) {
            (Some(path), _) => crate::storage::paths::file_name(path),
            (None, "") => "Untitled".to_owned(),
            (None, title) => title.chars().filter(|letter| !letter.is_control()).take(60).collect(),
        }
    }

    pub(crate) fn is_unsaved(&self) -> bool {
        self.document.is_unsaved()
    }

    pub(crate) fn new_board(&mut self) {
        self.open_puzzle(examples::blank());
    }

    /// Opens a puzzle that belongs to no file.
    pub(crate) fn open_puzzle(&mut self, puzzle: Puzzle) {
        self.open_reading(Reading::exact(puzzle, Form::BoardFile));
    }

    pub(crate) fn open_reading(&mut self, reading: Reading) {
        self.guard(Next::Open(Arrival::of(reading)));
    }

    /// Opens a folder, or a file, which is read and checked first, so a bad one leaves the open board alone.
    pub(crate) fn open(&mut self, path: &Path) {
        let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
        if path.is_dir() {
            return self.open_folder(&path);
        }
        let is_quick = path.metadata().ok().is_none_or(|file| file.is_file() && file.len() <= QUICK_BYTES);
        if let Some(loaded) = self.files.opening.run(is_quick, |_| Input::load(path)) {
            self.arrive(loaded);
        }
    }

    pub(super) fn arrive(&mut self, loaded: Loaded) {
        match loaded {
            Ok(arrival) => self.receive(arrival),
            Err(error) => self.fail("This could not be opened", error),
        }
    }

    /// Has the window ask for a path.
    pub(crate) fn request_pick(&mut self, purpose: Purpose, name: Option<String>) {
        self.end_gesture();
        let known = self.files.last_path.iter().chain(&self.settings.recent).filter_map(|path| path.parent());
        let folder =
            known.map(Path::to_owned).find(|folder| folder.is_dir()).or_else(|| std::env::current_dir().ok());
        self.files.pick = Some(Pick { purpose, folder: folder.unwrap_or_default(), name });
    }

    pub(crate) fn take_pick(&mut self) -> Option<Pick> {
        self.files.pick.take()
    }

    /// Goes on with the chosen path. `may_replace` says that the dialog has already asked about replacing it.
    pub(crate) fn picked(&mut self, purpose: Purpose, path: &Path, may_replace: bool) {
        match purpose {
            Purpose::Open | Purpose::OpenFolder => self.open(path),
            Purpose::Export(export) => self.export_to(export, path, may_replace),
            Purpose::SaveAs(next) => self.save_to(path, may_replace, next),
        }
    }

    pub(crate) fn request_quit(&mut self) {
        self.prompts.retain(|prompt| !matches!(prompt, Prompt::Unsaved(_)));
        self.guard(Next::Quit);
    }

    pub(crate) fn may_quit(&self) -> bool {
        self.files.may_quit
    }

    /// Goes on only when that loses no work, and asks otherwise.
    pub(super) fn guard(&mut self, next: Next) {
        self.end_gesture();
        if matches!(next, Next::Stay) {
        } else if matches!(next, Next::Quit) && self.exports.delay_quit() {
            self.notify("Sugarfall will quit once the export is written.");
        } else if self.files.saving.is_running() {
            self.files.after_saving = Some(next);
        } else if self.is_unsaved() {
            self.ask(Prompt::Unsaved(next));
        } else {
            self.proceed(next);
        }
    }

    pub(super) fn proceed(&mut self, next: Next) {
        match next {
            Next::Stay => {}
            Next::Quit => {
                self.files.may_quit = true;
                self.files.recovery.keep(None);
                self.store_settings(None);
            }
            Next::Open(arrival) => {
                let (source, path) = (arrival.source(), arrival.file.map(|(path, _)| path));
                self.keeps_secret = arrival.reading.form == Form::Shared;
                self.replace_document(Document::new(arrival.reading.puzzle), source, path);
            }
        }
    }

    pub(super) fn restore(&mut self, orphan: Orphan) {
        self.prompts.retain(|prompt| !matches!(prompt, Prompt::Recover(_)));
        let Ok(puzzle) = orphan.puzzle.clone() else { return };
        let (mut document, source) = (Document::new(puzzle), orphan.source.clone());
        document.set_saved(None);
        self.files.recovery =
            Recovery::start(self.files.folders.recovery.clone(), Some(orphan), Arc::clone(&self.files.waker));
        let path = source.as_ref().map(|source| source.path.clone());
        self.replace_document(document, source, path);
    }

    fn replace_document(&mut self, document: Document, source: Option<Source>, path: Option<PathBuf>) {
        (self.document, self.session) = (document, None);
        (self.gesture, self.selection, self.amending, self.is_welcoming) = (None, None, None, false);
        self.files.set_source(source);
        self.set_last_path(path);
        self.leave_gallery();
        self.hide_move_map();
        self.changes.opened += 1;
        self.draft_changed();
        self.board_changed();
        self.keep_recovery_copy();
    }

    pub(super) fn set_last_path(&mut self, path: Option<PathBuf>) {
        if path.is_some() {
            self.store_settings(path.as_deref());
        }
        self.files.last_path = path;
    }

    pub(super) fn keep_recovery_copy(&self) {
        let puzzle = match &self.gesture {
            _ if self.files.may_quit => None,
            Some(gesture) if !self.is_pasting() && gesture.draft != self.puzzle().board => {
                Some(Arc::new(self.puzzle().on_board(gesture.draft.clone())))
            }
            _ => self.is_unsaved().then(|| Arc::clone(self.document.puzzle())),
        };
        self.files.recovery.keep(puzzle.map(|puzzle| (puzzle, self.files.source.clone())));
    }

    pub(super) fn poll_files(&mut self) {
        if let Some(loaded) = self.files.opening.finish() {
            self.arrive(loaded);
        }
        if let Some(saved) = self.files.saving.finish() {
            self.finish_saving(saved);
        }
        if let Some(error) = self.files.recovery.failure() {
            self.notify(format!("No recovery copy could be kept, so save often. {error}"));
        }
        self.follow_disk();
    }
}
