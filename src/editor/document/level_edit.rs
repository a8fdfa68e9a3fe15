use super::gates;
use crate::engine::level::Kinds;
use crate::engine::{Dispenser, Gate, Position, Square};
use crate::puzzle::Puzzle;

/// A change to what only a level has.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum LevelEdit {
    Refill(bool),
    Kinds(Kinds),
    Seed(u32),
    /// Gives the spawner at a place a dispenser, or takes it away.
    Dispenser(Position, Option<Dispenser>),
    /// Moves the dispenser from the first spawner to the second.
    MoveDispenser(Position, Position),
}

impl LevelEdit {
    pub(super) fn name(&self) -> &'static str {
        match self {
            Self::Refill(_) => "refill",
            Self::Kinds(_) => "kinds",
            Self::Seed(_) => "seed",
            Self::Dispenser(..) | Self::MoveDispenser(..) => "dispenser",
        }
    }

    pub(super) fn applied_to(self, puzzle: &Puzzle) -> Puzzle {
        let mut board = puzzle.board.clone();
        let mut fit = |at, dispenser| {
            let square = board.square_at(at);
            if square.is_spawner() {
                board.set_square(at, Square { gate: Some(Gate::Spawner(dispenser)), ..square });
            }
        };
        match self {
            Self::Kinds(kinds) => return puzzle.clone().with_kinds(kinds),
            Self::Seed(seed) => return puzzle.clone().with_seed(seed),
            Self::Dispenser(at, dispenser) => fit(at, dispenser),
            Self::MoveDispenser(from, to) => {
                fit(from, puzzle.board.square_at(to).dispenser());
                fit(to, puzzle.board.square_at(from).dispenser());
            }
            Self::Refill(is_on) => gates::set_refill(&mut board, is_on),
        }
        gates::open_exits(&puzzle.board, &mut board);
        puzzle.repainted(board)
    }
}
