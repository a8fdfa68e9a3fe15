//! The questions that the editor must ask before it goes on.

use super::Editor;
use super::files::{Arrival, Next};
use super::saving::Save;
use crate::storage::Export;
use crate::storage::recovery::Orphan;

#[derive(Debug)]
pub(crate) enum Prompt {
    /// Yes saves first, and No drops the changes.
    Unsaved(Next),
    /// Yes writes the file anyway, and No chooses another.
    Overwrite(Risk, Save),
    /// Yes restores the work, No discards it, and Cancel leaves it for the next start.
    Recover(Box<Orphan>),
    /// Yes replaces the file.
    ExportOver(Box<Export>, std::path::PathBuf),
    /// Yes opens the board, and No pastes its cells into the open one.
    Preview(Box<Arrival>),
    Failure {
        title: &'static str,
        message: String,
    },
}

/// What writing a file would destroy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Risk {
    OtherFile,
    ChangesOnDisk,
    Comments,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Answer {
    Yes,
    No,
    Cancel,
}

impl Editor {
    pub(crate) fn prompt(&self) -> Option<&Prompt> {
        self.prompts.front()
    }

    pub(super) fn ask(&mut self, prompt: Prompt) {
        self.end_gesture();
        self.prompts.push_front(prompt);
    }

    pub(super) fn fail(&mut self, title: &'static str, message: impl ToString) {
        self.ask(Prompt::Failure { title, message: message.to_string() });
    }

    pub(crate) fn answer(&mut self, answer: Answer) {
        let Some(prompt) = self.prompts.pop_front() else { return };
        match (prompt, answer) {
            (_, Answer::Cancel) | (Prompt::Failure { .. }, _) => {}
            (Prompt::Unsaved(next), Answer::Yes) => self.save_then(next),
            (Prompt::Unsaved(next), Answer::No) => self.proceed(next),
            (Prompt::Overwrite(risk, save), Answer::Yes) => self.write(save.accepting(risk)),
            (Prompt::Overwrite(_, save), Answer::No) => self.save_as_then(save.next),
            (Prompt::ExportOver(export, path), _) => self.start_export(*export, path),
            (Prompt::Preview(arrival), Answer::Yes) => self.guard(Next::Open(arrival)),
            (Prompt::Preview(arrival), Answer::No) => self.paste_cells(arrival.reading.puzzle.board),
            (Prompt::Recover(orphan), Answer::Yes) => self.restore(*orphan),
            (Prompt::Recover(orphan), Answer::No) => orphan.claim.discard(),
        }
    }
}
