//! Which swaps are legal on a settled level.

use std::ops::ControlFlow;

use super::fall::fall;
use super::grid::Grid;
use super::mask::bits;
use super::state::State;
use crate::engine::{Cell, Directions, IllegalMove, Piece, Position, Shape, Swap};

/// Such a special combines with any candy.
fn takes_a_kind(piece: Piece) -> bool {
    piece.blast() == Some(Shape::Kind)
}

/// It is the same before the swap and after.
pub(super) fn is_combination(grid: &Grid, Swap { first, second }: Swap) -> bool {
    let pair = [first, second].map(|at| grid.tile(at).piece);
    pair.iter().all(|piece| piece.is_special())
        || (pair.into_iter().any(takes_a_kind) && grid.cell(first).max(grid.cell(second)).is_candy())
}

pub(crate) fn check_move(state: &State, swap: Swap) -> Result<(), IllegalMove> {
    let (rules, ends) = (state.rules(), [swap.first, swap.second]);
    swap.check(ends.map(|at| state.square(at)), rules)?;
    if !rules.must_match() || is_combination(&state.grid, swap) {
        return Ok(());
    }
    let corner = swap.first.min(swap.second);
    let runs_at_once =
        state.grid.matching_swaps(corner.column)[usize::from(swap.is_horizontal())] >> corner.row & 1 == 1;
    let matches = if ends.iter().all(|&at| state.grid.cell(at) != Cell::EMPTY)
        || (runs_at_once && !rules.fall_first())
    {
        runs_at_once
    } else {
        // Spawners and exits stay shut, so that chance never decides what is legal.
        let mut trial = state.clone();
        trial.grid.exchange(swap.first, swap.second);
        fall(&mut trial, false, &mut ());
        trial.grid.runs().is_some()
    };
    if matches { Ok(()) } else { Err(IllegalMove::NoMatch) }
}

/// The rows of a column, by what they hold.
#[derive(Clone, Copy, Default)]
struct Column {
    loose: u64,
    /// Those that a swap may take.
    movable: u64,
    /// Those whose swaps may be legal without making a run at once.
    unusual: u64,
    specials: u64,
}

impl Column {
    fn of(state: &State, column: usize) -> Self {
        let (grid, rules) = (&state.grid, state.rules());
        if column == grid.width {
            return Self::default();
        }
        let loose = grid.loose_rows(column);
        let gaps = if rules.into_empty() { grid.rows_of(column, Cell::EMPTY) } else { 0 };
        let unusual = if rules.must_match() { gaps } else { u64::MAX };
        let (specials, bombs) =
            (grid.rows_with(column, Piece::is_special), grid.rows_with(column, takes_a_kind));
        Self { loose, movable: loose | gaps, unusual: unusual | bombs, specials }
    }
}

fn visit_legal_moves(state: &State, mut visit: impl FnMut(Swap) -> ControlFlow<()>) -> ControlFlow<()> {
    let (grid, swaps_down) = (&state.grid, state.rules().directions() == Directions::Both);
    let mut right = Column::of(state, 0);
    for column in 0..grid.width {
        let here = std::mem::replace(&mut right, Column::of(state, column + 1));
        let below = Column {
            loose: here.loose >> 1,
            movable: if swaps_down { here.movable >> 1 } else { 0 },
            unusual: here.unusual >> 1,
            specials: here.specials >> 1,
        };
        let [down, across] = grid.matching_swaps(column);
        for (next, matching, step) in [(below, down, 0), (right, across, 1)] {
            let unusual = here.unusual | next.unusual | (here.specials & next.specials);
            for row in bits(here.movable & next.movable & (here.loose | next.loose) & (matching | unusual)) {
                let swap =
                    Swap::new(Position::new(row, column), Position::new(row + 1 - step, column + step));
                if unusual >> row & 1 == 0 {
                    visit(swap)?;
                } else if check_move(state, swap).is_ok() {
                    visit(swap)?;
                    // These centre on the second cell, so the other order is another move.
                    let is_centred =
                        |at| grid.tile(at).piece.blast().is_some_and(|shape| shape != Shape::Kind);
                    if is_centred(swap.first) && is_centred(swap.second) {
                        visit(Swap::new(swap.second, swap.first))?;
                    }
                }
            }
        }
    }
    ControlFlow::Continue(())
}

/// In no set order.
pub(crate) fn legal_moves(state: &State) -> Vec<Swap> {
    let mut moves = Vec::with_capacity(32);
    let _ = visit_legal_moves(state, |swap| {
        moves.push(swap);
        ControlFlow::Continue(())
    });
    moves
}

pub(crate) fn has_legal_move(state: &State) -> bool {
    visit_legal_moves(state, |_| ControlFlow::Break(())).is_break()
}
