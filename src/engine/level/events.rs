//! What the steps of a level report.

use super::state::State;
use crate::engine::{Cell, Piece, Position, Sort, Swap};

/// One step of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    Deal,
    Swap(Swap),
    /// With the swap that set it off, if it is the first marking since.
    Wave {
        swap: Option<Swap>,
        is_combination: bool,
    },
    Fall {
        spawns: bool,
    },
    Grow(Sort),
    Shuffle,
}

/// The firing of a special, or of a pair.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Blast {
    pub(crate) sweep: Sweep,
    pub(crate) by: Sort,
    /// The special that it was swapped with.
    pub(crate) with: Option<Sort>,
}

/// The cells that a blast hits, seen from its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sweep {
    Row,
    Column,
    /// The rows and the columns up to so far away.
    Cross(u8),
    Area(u8),
    /// It is empty if the board has no candy.
    Kind(Cell),
    Board,
}

/// Why something was harmed, removed or made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    Match,
    Blast,
    /// A match beside it.
    Splash,
    Exit,
    Growth,
    /// The first deal, or a shuffle.
    Deal,
}

/// Hears what a level does. The timeline records it all, and searches use `()`.
pub(crate) trait Sink {
    /// An action has changed the state. The other events come while it does.
    fn done(&mut self, _action: Action, _state: &State) {}
    fn fired(&mut self, _at: Position, _blast: Blast) {}
    fn matched(&mut self, _column: usize, _rows: impl Iterator<Item = usize>) {}
    /// Before any damage. `hit` says whether a cell is hit.
    fn marked(&mut self, _state: &State, _hit: impl Fn(Position) -> bool) {}
    /// A cover, a blocker or a floor has lost a layer.
    fn harmed(&mut self, _at: Position, _sort: Sort, _cause: Cause) {}
    /// A piece has left the board.
    fn removed(&mut self, _at: Position, _cell: Cell, _piece: Piece, _cause: Cause) {}
    fn made(&mut self, _at: Position, _cause: Cause) {}
    /// Straight down, or one cell diagonally.
    fn fell(&mut self, _from: Position, _to: Position) {}
    fn spawned(&mut self, _spawner: Position, _to: Position) {}
    fn is_cancelled(&self) -> bool {
        false
    }
}

impl Sink for () {}
