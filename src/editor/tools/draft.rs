use crate::editor::geometry::Region;
use crate::editor::revision::Revision;
use crate::engine::Board;

/// The board as it would be if a gesture ended now.
pub(crate) struct Draft {
    pub(crate) board: Board,
    pub(crate) revision: Revision,
    /// Whether it has ever differed from the document.
    pub(crate) has_changes: bool,
    pub(super) selection: Option<Region>,
}

impl Draft {
    pub(super) fn of(board: &Board) -> Self {
        Self { board: board.clone(), revision: Revision::fresh(), has_changes: false, selection: None }
    }

    /// Goes back to the document's board, to paint on it anew.
    pub(super) fn reset(&mut self, original: &Board) -> &mut Board {
        self.board.cells_mut().copy_from_slice(original.cells());
        &mut self.board
    }

    pub(super) fn note_change(&mut self, original: &Board) {
        self.revision = Revision::fresh();
        self.has_changes = self.has_changes || self.board != *original;
    }
}
