//! The changes that have been made to a pack's folder, and the way back.

use std::path::Path;

use crate::storage::Trash;
use crate::storage::pack::{Change, ChangeError, FileChange};

const MOST_UNDONE: usize = 100;

/// Changes that are made, undone and redone together, and what the Undo command calls them.
#[derive(Clone, Debug)]
pub(crate) struct Step(pub(super) &'static str, pub(super) Vec<Change>);

impl Step {
    pub(in crate::editor) fn is_empty(&self) -> bool {
        self.1.is_empty()
    }
}

#[derive(Clone, Debug)]
pub(crate) enum PackAction {
    Do(Step),
    Undo,
    Redo,
}

#[derive(Default)]
pub(super) struct History {
    undo: Vec<Step>,
    redo: Vec<Step>,
}

impl History {
    pub(super) fn undo_name(&self) -> Option<&'static str> {
        self.undo.last().map(|step| step.0)
    }

    pub(super) fn redo_name(&self) -> Option<&'static str> {
        self.redo.last().map(|step| step.0)
    }

    /// A step that fails is taken back, and stays where it was, so that it can be tried again.
    pub(super) fn perform(
        &mut self,
        action: &PackAction,
        folder: &Path,
        trash: Option<&Trash>,
        done: &mut Vec<FileChange>,
    ) -> Result<(), ChangeError> {
        let mut fresh = Vec::new();
        let (from, to) = match action {
            PackAction::Do(step) => {
                fresh.push(step.clone());
                (&mut fresh, &mut self.undo)
            }
            PackAction::Undo => (&mut self.undo, &mut self.redo),
            PackAction::Redo => (&mut self.redo, &mut self.undo),
        };
        let Some(Step(name, changes)) = from.pop() else { return Ok(()) };
        let (inverses, outcome) = apply_all(&changes, folder, trash, done);
        if outcome.is_err() {
            from.push(Step(name, changes[inverses.len()..].to_vec()));
        }
        let way_back: Vec<Change> = inverses.into_iter().rev().flatten().collect();
        if !way_back.is_empty() {
            to.push(Step(name, way_back));
            if matches!(action, PackAction::Do(_)) {
                self.redo.clear();
                self.undo.drain(..self.undo.len().saturating_sub(MOST_UNDONE));
            }
        }
        outcome
    }
}

/// Returns the inverse of each change that stands. After a failure none does, unless taking it back failed too.
fn apply_all(
    changes: &[Change],
    folder: &Path,
    trash: Option<&Trash>,
    done: &mut Vec<FileChange>,
) -> (Vec<Option<Change>>, Result<(), ChangeError>) {
    let mut inverses = Vec::new();
    for change in changes {
        match change.clone().apply(folder, trash, done) {
            Ok(inverse) => inverses.push(inverse),
            Err(error) => {
                // What this deletes was put there a moment ago, from memory, so it needs no trash.
                while let Some(inverse) = inverses.last()
                    && inverse.clone().is_none_or(|inverse| inverse.apply(folder, None, done).is_ok())
                {
                    inverses.pop();
                }
                return (inverses, Err(error));
            }
        }
    }
    (inverses, Ok(()))
}
