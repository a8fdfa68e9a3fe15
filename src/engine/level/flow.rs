use super::mask::Mask;
use crate::engine::{Board, Piece, Position};

/// Where pieces can fall in a level, once its blockers are gone. Play, proofs and players all read this.
#[derive(Debug)]
pub(crate) struct Flow {
    /// The cells that can hold a piece.
    pub(super) ground: Mask,
    /// Those of them that nothing falls straight into, unless from their own spawner.
    pub(super) heads: Mask,
}

/// With the flow, or against it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Way {
    Down,
    Up,
}

impl Flow {
    /// The board must fit a level.
    pub(crate) fn of(board: &Board) -> Self {
        let (mut ground, mut heads) = (Mask::new(board.width()), Mask::new(board.width()));
        for column in 0..board.width() {
            let mut is_fed = false;
            for at in (0..board.height()).map(|row| Position::new(row, column)) {
                let square = board.square_at(at);
                if square.is_ground() {
                    ground.insert(at);
                    if !is_fed || square.is_spawner() {
                        heads.insert(at);
                    }
                }
                is_fed = square.is_ground() || (is_fed && square.piece == Piece::Hole);
            }
        }
        Self { ground, heads }
    }

    pub(crate) fn is_ground(&self, at: Position) -> bool {
        self.ground.contains(at)
    }

    /// The cell that a piece falls straight to from here, or has fallen straight from.
    pub(crate) fn straight(&self, at: Position, way: Way) -> Option<Position> {
        let (ground, row) = (self.ground.column(at.column), 1_u64 << at.row);
        let next = match way {
            Way::Down => Some(ground & !(row | (row - 1))).filter(|&rows| rows != 0)?.trailing_zeros(),
            Way::Up => (ground & (row - 1)).checked_ilog2()?,
        };
        let next = Position::new(next as usize, at.column);
        (!self.heads.contains(at.max(next))).then_some(next)
    }

    /// The same for a spill.
    pub(crate) fn diagonal(&self, at: Position, way: Way) -> impl Iterator<Item = Position> {
        let down = if way == Way::Down { 1 } else { -1 };
        [-1, 1]
            .into_iter()
            .filter_map(move |right| at.offset(down, right))
            .filter(|&next| self.is_ground(next))
    }
}
