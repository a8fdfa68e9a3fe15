//! Sends the puzzle out of the window, in the background.

use std::path::{Path, PathBuf};

use super::export::{Export, Format};
use super::files::Purpose;
use super::prompt::Prompt;
use super::{Editor, disk};
use crate::engine::Swap;
use crate::puzzle::{Puzzle, Verdict};
use crate::render::{Look, Pixmap};

/// What an export has made.
pub(crate) enum Made {
    File(String),
    Text(String),
    Picture(Pixmap),
}

impl Editor {
    /// The solution that sharing can include: the stored one, or else the solver's.
    pub(crate) fn shareable_solution(&self) -> Option<&[Swap]> {
        let stored = Some(self.puzzle().solution()).filter(|moves| !moves.is_empty());
        let found = self.findings().verdict.as_ref().and_then(Verdict::solution).map(|found| found.moves());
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
        self.exporting.start(move |monitor| match format.text(&export.puzzle) {
            Some(text) => Ok(Made::Text(text.trim_end().to_owned())),
            None => export.picture(monitor).map(Made::Picture).map_err(|error| error.to_string()),
        });
    }

    pub(super) fn export_to(&mut self, export: Box<Export>, chosen: &Path, may_replace: bool) {
        let path = disk::with_extension(chosen, export.format.extension());
        if disk::would_surprise(&path, chosen, may_replace) {
            self.ask(Prompt::ExportOver(export, path));
        } else {
            self.start_export(*export, path);
        }
    }

    pub(super) fn start_export(&mut self, export: Export, path: PathBuf) {
        self.exporting.start(move |monitor| {
            export
                .write_file(&path, monitor)
                .map(|()| Made::File(disk::file_name(&path)))
                .map_err(|error| error.to_string())
        });
    }

    /// Takes in a finished export, and returns it if it is for the clipboard.
    pub(crate) fn take_copied(&mut self) -> Option<Made> {
        let made =
            self.exporting.finish()?.map_err(|message| self.fail("The export failed", message)).ok()?;
        self.notify(match &made {
            Made::File(name) => format!("Exported {name}."),
            Made::Text(_) => "Copied to the clipboard.".to_owned(),
            Made::Picture(_) => "Copied the picture. Only a saved PNG carries the puzzle too.".to_owned(),
        });
        Some(made)
    }
}
