use std::sync::Arc;

use crate::editor::geometry::Region;
use crate::editor::revision::Revision;
use crate::engine::{Board, Cell, Position};
use crate::puzzle::{Moment, words};

/// The board on show as it would be if a gesture ended now.
pub(crate) struct Draft {
    pub(crate) board: Board,
    pub(crate) revision: Revision,
    /// Whether it has ever differed from the board that it began as.
    pub(crate) has_changes: bool,
    /// The later snapshot that is being painted on, if that is not the starting board.
    pub(super) moment: Option<Arc<Moment>>,
    /// Whether paint has gone on a cell of that snapshot that has no origin.
    has_missed: bool,
    pub(super) selection: Option<Region>,
}

impl Draft {
    pub(super) fn of(start: &Board, moment: Option<Arc<Moment>>) -> Self {
        let board = moment.as_ref().map_or(start, |moment| moment.snapshot.board()).clone();
        Self {
            board,
            revision: Revision::fresh(),
            has_changes: false,
            moment,
            has_missed: false,
            selection: None,
        }
    }

    /// Goes back to the board that it began as, to paint on it anew.
    pub(super) fn reset(&mut self, original: &Board) -> &mut Board {
        self.board.cells_mut().copy_from_slice(original.cells());
        &mut self.board
    }

    pub(super) fn note_change(&mut self, original: &Board) {
        if self.moment.is_some() {
            for at in
                differences(&self.board, original).into_iter().filter(|&at| original.at(at) == Cell::EMPTY)
            {
                self.board.set(at, Cell::EMPTY);
                self.has_missed = true;
            }
        }
        self.revision = Revision::fresh();
        self.has_changes = self.has_changes || self.board != *original;
    }

    /// On a later snapshot, the starting cells that have been painted, and with what.
    fn origins(&self, moment: &Moment) -> Vec<(Position, Cell)> {
        let changed = differences(&self.board, moment.snapshot.board()).into_iter();
        changed.filter_map(|at| Some((moment.snapshot.origin(at)?, self.board.at(at)))).collect()
    }

    /// What the starting board becomes.
    pub(in crate::editor) fn applied_to(&self, start: &Board) -> Board {
        let Some(moment) = &self.moment else { return self.board.clone() };
        let mut board = start.clone();
        for (origin, cell) in self.origins(moment) {
            board.set(origin, cell);
        }
        board
    }

    /// What a stroke on a later snapshot does that the user cannot see.
    pub(in crate::editor) fn remark(&self) -> Option<String> {
        const MISSED: &str =
            "An empty cell of a later snapshot has no starting cell, so it cannot be painted.";
        match (&self.origins(self.moment.as_ref()?)[..], self.has_missed) {
            ([], false) => None,
            ([], true) => Some(format!("{MISSED} Nothing changed.")),
            (_, true) => Some(format!("{MISSED} The rest changed where they start.")),
            ([(origin, _)], false) => Some(format!("Changed {origin} of the starting board.")),
            (all, false) => {
                Some(format!("Changed {} of the starting board.", words::count(all.len(), "cell")))
            }
        }
    }
}

fn differences(one: &Board, other: &Board) -> Vec<Position> {
    let columns = (0..one.width()).filter(|&column| one.differs_in(other, column));
    let cells = columns.flat_map(|column| (0..one.height()).map(move |row| Position::new(row, column)));
    cells.filter(|&at| one.at(at) != other.at(at)).collect()
}
