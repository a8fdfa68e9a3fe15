//! Commands that change the document, each as one undo step.

use std::ops::Range;

use super::document::Document;
use super::geometry::{Axis, Region};
use super::{Editor, fills, reshape};
use crate::engine::{Board, Cell, Random};
use crate::puzzle::{Puzzle, words};

impl Editor {
    /// Replaces the puzzle by what `next` makes of it. `name` is what the Undo command calls that.
    pub(crate) fn edit(&mut self, name: &'static str, next: impl FnOnce(&Puzzle) -> Puzzle) {
        self.end_gesture();
        self.end_amending();
        let next = next(self.puzzle());
        self.change_document(|document| document.commit(name, next));
    }

    fn edit_cells(&mut self, name: &'static str, change: impl FnOnce(&mut Board, Region)) {
        self.end_gesture();
        let (mut board, scope) = (self.board().clone(), self.scope());
        change(&mut board, scope);
        self.edit(name, |puzzle| puzzle.on_board(board));
    }

    /// What a command works on: the selection, or else the whole board.
    pub(crate) fn scope(&self) -> Region {
        self.selection.unwrap_or(Region::of(self.board()))
    }

    pub(crate) fn undo_name(&self) -> Option<&'static str> {
        self.gesture.as_ref().map(super::Gesture::name).or(self.document.undo_name())
    }

    pub(crate) fn redo_name(&self) -> Option<&'static str> {
        self.document.redo_name()
    }

    pub(crate) fn undo(&mut self) {
        if self.is_pasting() {
            return self.cancel_gesture();
        }
        self.travel(Document::undo);
    }

    pub(crate) fn redo(&mut self) {
        self.travel(Document::redo);
    }

    fn travel(&mut self, way: fn(&mut Document)) {
        self.end_gesture();
        self.end_amending();
        self.change_document(way);
    }

    /// Like [`Self::edit`], but all edits of this name until [`Self::end_amending`] are one undo step.
    pub(crate) fn amend(&mut self, name: &'static str, next: impl FnOnce(Puzzle) -> Puzzle) {
        self.end_gesture();
        let since = self
            .amending
            .filter(|&(open, _)| open == name)
            .map_or(self.document.revision(), |(_, since)| since);
        self.amending = Some((name, since));
        let next = next(self.puzzle().clone());
        self.change_document(|document| document.amend(since, name, next));
    }

    pub(crate) fn end_amending(&mut self) {
        self.amending = None;
    }

    pub(crate) fn clear(&mut self) {
        self.edit_cells("clear", |board, scope| fills::change(board, scope, |_| Cell::EMPTY));
    }

    pub(crate) fn replace(&mut self, old: Cell, new: Cell) {
        self.edit_cells("replace", |board, scope| {
            fills::change(board, scope, |cell| if cell == old { new } else { cell })
        });
    }

    pub(crate) fn fill_at_random(&mut self, kinds: usize, allow_runs: bool) {
        let avoid_runs_of = (!allow_runs).then_some(self.puzzle().rules.min_run());
        let mut random = Random::new(self.random.seed());
        self.edit_cells("random fill", |board, scope| {
            fills::scatter(board, scope, kinds, avoid_runs_of, &mut random)
        });
    }

    pub(crate) fn flip(&mut self, axis: Axis) {
        if self.gesture.as_mut().is_some_and(|gesture| gesture.flip_clip(&self.document.puzzle().board, axis))
        {
            return self.draft_changed();
        }
        self.end_gesture();
        let scope = self.scope();
        self.edit("flip", |puzzle| reshape::flip(puzzle, axis, scope));
    }

    /// Makes the board cover `frame`.
    pub(crate) fn resize(&mut self, frame: Region) {
        let cropped = self.cropped_by(frame);
        self.edit("resize", |puzzle| reshape::reframe(puzzle, frame));
        if cropped > 0 {
            self.notify(format!("Cropped {}. Undo brings them back.", words::count(cropped, "piece")));
        }
    }

    /// How many pieces a resize to `frame` would crop.
    pub(crate) fn cropped_by(&self, frame: Region) -> usize {
        reshape::cropped(self.board(), frame)
    }

    pub(crate) fn insert_line(&mut self, axis: Axis, index: usize) {
        self.end_gesture();
        match reshape::insert(self.puzzle(), axis, index) {
            Some(next) => self.edit(axis.choose("insert row", "insert column"), |_| next),
            None => self.notify("A side of the board cannot be longer than 1,000 cells."),
        }
    }

    pub(crate) fn delete_lines(&mut self, axis: Axis, lines: Range<usize>) {
        self.end_gesture();
        match reshape::delete(self.puzzle(), axis, lines) {
            Some(next) => self.edit(axis.choose("delete row", "delete column"), |_| next),
            None => self.notify("A board keeps at least one row and one column."),
        }
    }

    /// Makes the snapshot on show the starting board.
    pub(crate) fn use_snapshot(&mut self) {
        if let Some(board) = self.playback.shown().map(|moment| moment.snapshot.board().clone()) {
            self.go_to(0);
            self.edit("use snapshot", |puzzle| puzzle.on_board(board));
        }
    }
}
