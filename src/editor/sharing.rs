//! Sends the puzzle out of the window, in the background.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};

use super::Editor;
use super::files::{Next, Purpose};
use super::job::{Slot, Waker};
use super::prompt::Prompt;
use crate::engine::{JobControl, Swap};
use crate::puzzle::Puzzle;
use crate::render::{Look, Pixmap};
use crate::storage::{Export, Format};

/// What an export has made for the clipboard.
pub(crate) enum Copied {
    Text(String),
    Picture(Pixmap),
}

/// The exports under way. A newer copy replaces an older one, as on the clipboard, but every file is written.
pub(super) struct Exports {
    copying: Slot<std::io::Result<Copied>>,
    writing: Slot<Result<PathBuf, crate::storage::FileError>>,
    waiting: VecDeque<(Export, PathBuf)>,
    /// Whether the user has asked to quit while a file was being written.
    then_quit: bool,
}

impl Exports {
    pub(super) fn new(waker: &Waker) -> Self {
        Self {
            copying: Slot::new(waker),
            writing: Slot::new(waker),
            waiting: VecDeque::new(),
            then_quit: false,
        }
    }

    pub(super) fn job(&self) -> Option<&JobControl> {
        self.writing.job().or(self.copying.job())
    }

    pub(super) fn cancel(&mut self) {
        self.copying.cancel();
        self.writing.cancel();
        self.waiting.clear();
        self.then_quit = false;
    }

    /// Puts off quitting if a file is being written, and says whether one is.
    pub(super) fn delay_quit(&mut self) -> bool {
        self.then_quit = self.writing.is_running();
        self.then_quit
    }

    fn write_next(&mut self) {
        if !self.writing.is_running()
            && let Some((export, path)) = self.waiting.pop_front()
        {
            self.writing.start(move |job| {
                export
                    .prepare(job)
                    .map_err(|e| crate::storage::FileError::new(&path, e))?
                    .write_file(&path, job)
                    .map(|()| path)
            });
        }
    }
}

impl Editor {
    /// The solution that sharing can include: the stored one while it works, or else the solver's.
    pub(crate) fn shareable_solution(&self) -> Option<&[Swap]> {
        let works = self.findings().flaw.as_ref().is_none_or(|flaw| flaw.rival().is_some());
        let stored = Some(self.puzzle().solution()).filter(|moves| works && !moves.is_empty());
        let found = self.findings().solution().map(|found| found.moves());
        stored.or(found).filter(|moves| !moves.is_empty())
    }

    pub(crate) fn shared_puzzle(&self, with_solution: bool) -> Puzzle {
        self.puzzle()
            .clone()
            .with_solution(self.shareable_solution().filter(|_| with_solution).unwrap_or_default().to_vec())
    }

    fn export(&self, format: Format, with_solution: bool, look: Look) -> Export {
        let moment = self.game.clone().map(|game| (game, self.playback.cursor()));
        Export { format, puzzle: self.shared_puzzle(with_solution), look, moment }
    }

    pub(crate) fn export_to_file(&mut self, format: Format, with_solution: bool, look: Look) {
        let export = Box::new(self.export(format, with_solution, look));
        self.request_pick(Purpose::Export(export), Some(self.suggested_name(format.extension())));
    }

    /// Makes something for the clipboard. The window collects it with [`Self::take_copied`].
    pub(crate) fn export_to_clipboard(&mut self, format: Format, with_solution: bool, look: Look) {
        let export = self.export(format, with_solution, look);
        self.exports.copying.start(move |job| match format.is_picture() {
            false => Ok(Copied::Text(export.text()?.trim_end().to_owned())),
            true => export.picture(4_000_000, job).map(Copied::Picture),
        });
    }

    pub(super) fn export_to(&mut self, export: Box<Export>, chosen: &Path, may_replace: bool) {
        let path = crate::storage::paths::with_extension(chosen, export.format.extension());
        if path.exists() && !(may_replace && path == chosen) {
            self.ask(Prompt::ExportOver(export, path));
        } else {
            self.start_export(*export, path);
        }
    }

    pub(super) fn start_export(&mut self, export: Export, path: PathBuf) {
        self.exports.waiting.push_back((export, path));
        self.exports.write_next();
    }

    pub(super) fn poll_exports(&mut self) {
        let Some(written) = self.exports.writing.finish() else { return };
        self.exports.write_next();
        let then_quit = std::mem::take(&mut self.exports.then_quit);
        match written {
            Ok(path) => {
                self.notify(format!("Exported {}.", crate::storage::paths::file_name(&path)));
                if then_quit {
                    self.guard(Next::Quit);
                }
            }
            Err(error) => self.fail("The export failed", error),
        }
    }

    /// What is ready for the clipboard.
    pub(crate) fn take_copied(&mut self) -> Option<Copied> {
        let copied =
            self.exports.copying.finish()?.map_err(|error| self.fail("Nothing was copied", error)).ok()?;
        self.notify(match &copied {
            Copied::Text(_) => "Copied to the clipboard.",
            Copied::Picture(_) => "Copied the picture. Only a saved PNG carries the puzzle too.",
        });
        Some(copied)
    }
}
