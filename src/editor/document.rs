//! The open puzzle and its history of edits.

use std::collections::VecDeque;
use std::sync::Arc;

use crate::engine::{Board, Cell};
use crate::puzzle::Puzzle;

/// The oldest edits are forgotten once the history takes more than this.
const HISTORY_BYTES: usize = 64_000_000;

/// Names one state of a document. A number is never used for another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Revision(u64);

pub(crate) struct Document {
    puzzle: Arc<Puzzle>,
    revision: Revision,
    newest: Revision,
    saved: Option<Revision>,
    undo: VecDeque<Edit>,
    redo: Vec<Edit>,
    history_bytes: usize,
}

/// The way to a neighbouring state. Taking it turns it into the way back.
struct Edit {
    name: &'static str,
    revision: Revision,
    patch: Patch,
}

enum Patch {
    Cells(Box<[(u32, Cell)]>),
    /// Everything but the board, which is a placeholder.
    Details(Box<Puzzle>),
    Whole(Box<Puzzle>),
}

impl Document {
    pub(crate) fn new(puzzle: Puzzle) -> Self {
        let revision = Revision(0);
        Self {
            puzzle: Arc::new(puzzle),
            revision,
            newest: revision,
            saved: Some(revision),
            undo: VecDeque::new(),
            redo: Vec::new(),
            history_bytes: 0,
        }
    }

    pub(crate) fn puzzle(&self) -> &Arc<Puzzle> {
        &self.puzzle
    }

    pub(crate) fn revision(&self) -> Revision {
        self.revision
    }

    pub(crate) fn is_unsaved(&self) -> bool {
        self.saved != Some(self.revision)
    }

    /// Notes which revision is on disk, if any is.
    pub(crate) fn set_saved(&mut self, revision: Option<Revision>) {
        self.saved = revision;
    }

    /// Makes `next` the document, as one undo step. If it is the same, nothing happens.
    pub(crate) fn commit(&mut self, name: &'static str, next: Puzzle) {
        let Some(patch) = Patch::between(&next, &self.puzzle) else { return };
        self.history_bytes -= self.redo.drain(..).map(|edit| edit.bytes()).sum::<usize>();
        let edit = Edit { name, revision: self.revision, patch };
        self.history_bytes += edit.bytes();
        self.undo.push_back(edit);
        while self.history_bytes > HISTORY_BYTES && self.undo.len() > 1 {
            self.history_bytes -= self.undo.pop_front().map_or(0, |edit| edit.bytes());
        }
        self.newest.0 += 1;
        (self.puzzle, self.revision) = (Arc::new(next), self.newest);
    }

    /// Commits so that everything since revision `since`, one step ago at most, is a single step.
    pub(crate) fn amend(&mut self, since: Revision, name: &'static str, next: Puzzle) {
        if self.undo.back().is_some_and(|edit| edit.revision == since && edit.name == name) {
            self.undo();
            self.history_bytes -= self.redo.pop().map_or(0, |edit| edit.bytes());
        }
        self.commit(name, next);
    }

    pub(crate) fn undo_name(&self) -> Option<&'static str> {
        self.undo.back().map(|edit| edit.name)
    }

    pub(crate) fn redo_name(&self) -> Option<&'static str> {
        self.redo.last().map(|edit| edit.name)
    }

    pub(crate) fn undo(&mut self) {
        if let Some(edit) = self.undo.pop_back() {
            let way_back = self.take(edit);
            self.redo.push(way_back);
        }
    }

    pub(crate) fn redo(&mut self) {
        if let Some(edit) = self.redo.pop() {
            let way_back = self.take(edit);
            self.undo.push_back(way_back);
        }
    }

    fn take(&mut self, mut edit: Edit) -> Edit {
        self.history_bytes -= edit.bytes();
        edit.patch.exchange(Arc::make_mut(&mut self.puzzle));
        std::mem::swap(&mut edit.revision, &mut self.revision);
        self.history_bytes += edit.bytes();
        edit
    }
}

impl Edit {
    fn bytes(&self) -> usize {
        // Twice its own size, since the lists that hold edits grow by doubling.
        2 * size_of::<Self>()
            + match &self.patch {
                Patch::Cells(cells) => size_of_val(&**cells),
                Patch::Details(puzzle) | Patch::Whole(puzzle) => {
                    let text = puzzle.title.len() + puzzle.author.len() + puzzle.notes.len();
                    size_of::<Puzzle>()
                        + size_of_val(puzzle.board.cells())
                        + size_of_val(puzzle.solution())
                        + text
                }
            }
    }
}

impl Patch {
    /// The smallest patch that turns `from` into `to`, if they differ.
    fn between(from: &Puzzle, to: &Puzzle) -> Option<Self> {
        let details = |puzzle: &Puzzle| puzzle.on_board(Board::blank(1, 1));
        let whole = || Some(Self::Whole(Box::new(to.clone())));
        if from.board.size() != to.board.size() {
            return whole();
        }
        // A changed cell takes four times the room of a cell in a whole board.
        let most = to.board.cells().len() / 4;
        let mut cells = Vec::new();
        for column in (0..to.board.width()).filter(|&column| from.board.differs_in(&to.board, column)) {
            let pairs = from.board.column(column).iter().zip(to.board.column(column));
            let indices = (column * to.board.height()) as u32..;
            cells.extend(
                indices.zip(pairs).filter(|(_, (from, to))| from != to).map(|(index, (_, &to))| (index, to)),
            );
            if cells.len() > most {
                return whole();
            }
        }
        match (cells.is_empty(), details(from) == details(to)) {
            (true, true) => None,
            (true, false) => Some(Self::Details(Box::new(details(to)))),
            (false, true) => Some(Self::Cells(cells.into())),
            (false, false) => whole(),
        }
    }

    fn exchange(&mut self, puzzle: &mut Puzzle) {
        match self {
            Self::Cells(cells) => {
                for (index, cell) in cells {
                    std::mem::swap(cell, &mut puzzle.board.cells_mut()[*index as usize]);
                }
            }
            Self::Details(other) => {
                std::mem::swap(&mut other.board, &mut puzzle.board);
                std::mem::swap(&mut **other, puzzle);
            }
            Self::Whole(other) => std::mem::swap(&mut **other, puzzle),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_history_forgets_its_oldest_edits_to_stay_under_its_cap() {
        let mut document = Document::new(Puzzle::new(Board::blank(1000, 1000)));
        for width in (950..1000).rev() {
            document.commit("resize", Puzzle::new(Board::blank(width, 1000)));
            assert!(document.history_bytes <= HISTORY_BYTES);
        }
        while document.undo_name().is_some() {
            document.undo();
        }
        assert!((980..1000).contains(&document.puzzle().board().width()));
        assert!(document.is_unsaved());
    }

    #[test]
    fn a_new_edit_after_an_undo_never_passes_for_the_saved_one() {
        let blank = Puzzle::new(Board::blank(2, 2));
        let mut document = Document::new(blank.clone());
        document.commit("title", blank.clone().with_title("saved"));
        document.set_saved(Some(document.revision()));
        document.undo();
        document.commit("title", blank.with_title("other"));
        assert!(document.is_unsaved());
    }
}
