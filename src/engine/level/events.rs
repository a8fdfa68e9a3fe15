//! What the steps of a level report.

use super::state::State;
use crate::engine::{Cell, Piece, Position, Swap};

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
    GrowChocolate,
    Shuffle,
}

/// What a special, or a pair of them, hits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Blast {
    Row,
    Column,
    Wrapped,
    /// A colour bomb on its own, and the commonest candy.
    Commonest(Cell),
    TwoStriped,
    StripedAndWrapped,
    TwoWrapped,
    /// A colour bomb, and the candy that it was swapped with.
    BombWith(Cell, Piece),
    TwoBombs,
}

/// Hears what a level does. The timeline records it all, and searches use `()`.
pub(crate) trait Sink {
    /// An action has changed the state. The other events come while it does.
    fn done(&mut self, _action: Action, _state: &State) {}
    fn fired(&mut self, _at: Position, _blast: Blast) {}
    fn matched(&mut self, _column: usize, _rows: impl Iterator<Item = usize>) {}
    /// Before any damage. `hit` says whether a cell is hit.
    fn marked(&mut self, _state: &State, _hit: impl Fn(Position) -> bool) {}
    fn removed(&mut self, _at: Position, _cell: Cell) {}
    /// A special has formed, or chocolate has grown.
    fn made(&mut self, _at: Position) {}
    fn dealt(&mut self, _at: Position) {}
    /// Straight down, or one cell diagonally.
    fn fell(&mut self, _from: Position, _to: Position) {}
    fn spawned(&mut self, _spawner: Position, _to: Position) {}
    /// An ingredient has gone through an exit.
    fn left(&mut self, _at: Position) {}
    fn is_cancelled(&self) -> bool {
        false
    }
}

impl Sink for () {}
