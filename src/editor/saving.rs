//! Save and Save As, with every question that protects what is on disk.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::Editor;
use super::document::Revision;
use super::files::{Next, Purpose};
use super::prompt::{Prompt, Risk};
use crate::engine::JobControl;
use crate::format;
use crate::puzzle::Puzzle;
use crate::storage::Source;
use crate::storage::{FileError, Fingerprint};

/// A save that is on its way, with the risks that the user has not accepted yet.
#[derive(Debug)]
pub(crate) struct Save {
    pub(crate) path: PathBuf,
    pub(super) next: Next,
    replaces_other_file: bool,
    drops_comments: bool,
    /// What the file must still hold.
    expected: Option<Fingerprint>,
}

pub(super) struct Saved {
    save: Save,
    revision: Revision,
    outcome: Result<Fingerprint, Obstacle>,
}

enum Obstacle {
    Risk(Risk),
    Error(FileError),
}

impl Save {
    fn over(source: &Source, next: Next) -> Self {
        Self {
            path: source.path.clone(),
            next,
            replaces_other_file: false,
            drops_comments: source.has_comments,
            expected: Some(source.fingerprint),
        }
    }

    pub(super) fn accepting(self, risk: Risk) -> Self {
        match risk {
            Risk::OtherFile => Self { replaces_other_file: false, ..self },
            Risk::ChangesOnDisk => Self { expected: None, ..self },
            Risk::Comments => Self { drops_comments: false, ..self },
        }
    }

    fn carry_out(&self, puzzle: &Puzzle, job: &JobControl) -> Result<Fingerprint, Obstacle> {
        let differs = |expected| {
            crate::storage::input::read(&self.path).map(|bytes| Fingerprint::of(&bytes)).ok()
                != Some(expected)
        };
        let risks = [
            (self.replaces_other_file, Risk::OtherFile),
            (self.path.is_file() && self.expected.is_some_and(differs), Risk::ChangesOnDisk),
            (self.drops_comments, Risk::Comments),
        ];
        if let Some((_, risk)) = risks.into_iter().find(|&(applies, _)| applies) {
            return Err(Obstacle::Risk(risk));
        }
        let text = format::to_ron(puzzle);
        let written = crate::storage::atomic::write_with(&self.path, |file| match text.len() {
            length if length > format::MAX_INPUT_BYTES => {
                Err(io::Error::other(format::ReadError::too_large()))
            }
            _ if job.is_cancelled() => Err(io::Error::other("the save was cancelled")),
            _ => file.write_all(text.as_bytes()),
        });
        written.map(|()| Fingerprint::of(text.as_bytes())).map_err(Obstacle::Error)
    }
}

impl Editor {
    pub(crate) fn save(&mut self) {
        self.save_then(Next::Stay);
    }

    pub(crate) fn save_as(&mut self) {
        self.save_as_then(Next::Stay);
    }

    pub(super) fn save_then(&mut self, next: Next) {
        match &self.files.source {
            Some(source) => self.write(Save::over(source, next)),
            None => self.save_as_then(next),
        }
    }

    pub(super) fn save_as_then(&mut self, next: Next) {
        self.request_pick(Purpose::SaveAs(next), Some(self.suggested_name("ron")));
    }

    /// A file name from the document's own, with nothing in it that a file system would refuse.
    pub(super) fn suggested_name(&self, extension: &str) -> String {
        let stem = self
            .files
            .last_path
            .as_deref()
            .and_then(Path::file_stem)
            .map_or_else(|| self.name(), |stem| stem.to_string_lossy().into_owned());
        format!("{}.{extension}", stem.replace(['/', '\\', ':', '*', '?', '"', '<', '>', '|'], "-"))
    }

    pub(super) fn save_to(&mut self, chosen: &Path, may_replace: bool, next: Next) {
        let path = crate::storage::paths::with_extension(chosen, "ron");
        self.write(match &self.files.source {
            Some(source) if source.path == path => Save::over(source, next),
            _ => {
                let replaces_other_file = path.exists() && !(may_replace && path == chosen);
                Save { path, next, replaces_other_file, drops_comments: false, expected: None }
            }
        });
    }

    pub(super) fn write(&mut self, save: Save) {
        if self.files.saving.is_running() {
            return self.notify("The last save is still being written. Try again in a moment.");
        }
        self.end_gesture();
        self.end_amending();
        let (puzzle, revision) = (Arc::clone(self.document.puzzle()), self.document.revision());
        let work = move |job: &JobControl| Saved { outcome: save.carry_out(&puzzle, job), save, revision };
        if let Some(saved) = self.files.saving.run(self.is_quick(), work) {
            self.finish_saving(saved);
        }
    }

    pub(super) fn finish_saving(&mut self, Saved { mut save, revision, outcome }: Saved) {
        save.next = self.files.after_saving.take().unwrap_or(save.next);
        match outcome {
            Err(Obstacle::Risk(risk)) => self.ask(Prompt::Overwrite(risk, save)),
            Err(Obstacle::Error(error)) => self.fail("The board was not saved", error),
            Ok(fingerprint) => {
                self.document.set_saved(Some(revision));
                self.notify(format!("Saved {}.", crate::storage::paths::file_name(&save.path)));
                self.files.set_source(Some(Source {
                    path: save.path.clone(),
                    fingerprint,
                    has_comments: false,
                    encoding: None,
                }));
                self.set_last_path(Some(save.path.clone()));
                self.keep_recovery_copy();
                match save.next {
                    // What was read from this same file is now out of date.
                    Next::Open(arrival)
                        if arrival.file.as_ref().is_some_and(|(path, _)| *path == save.path) => {}
                    next => self.guard(next),
                }
            }
        }
    }
}
