//! The steps that draw among cells and kinds: dealing, shuffling and growth.

use super::chance::Stream;
use super::events::{Cause, Sink};
use super::state::State;
use crate::engine::{Cell, Piece, Position, Sort};

pub(super) fn deal(state: &mut State, sink: &mut impl Sink) -> bool {
    let is_dealt =
        |&at: &Position| state.grid.cell(at) == Cell::EMPTY && state.grid.tile(at).piece != Piece::Plain;
    let places: Vec<Position> = state.positions().filter(is_dealt).collect();
    fill(state, &places, sink);
    !places.is_empty()
}

pub(super) fn shuffle(state: &mut State, sink: &mut impl Sink) {
    let is_dealt =
        |&at: &Position| state.grid.is_plain_candy(at) && state.setup.kinds.contains(state.grid.cell(at));
    let places: Vec<Position> = state.positions().filter(is_dealt).collect();
    fill(state, &places, sink);
}

fn fill(State { setup, grid, chance, .. }: &mut State, places: &[Position], sink: &mut impl Sink) {
    for &at in places {
        grid.set_cell(at, Cell::EMPTY);
    }
    let mut safe = Vec::new();
    for &at in places {
        safe.clear();
        for candy in
            grid.neighbours(at).into_iter().filter(|&candy| candy.is_candy() && grid.would_run(at, candy))
        {
            if safe.is_empty() {
                safe.extend(setup.kinds.list());
            }
            safe.retain(|&(other, _)| other != candy);
            if safe.is_empty() {
                break;
            }
        }
        let candy = chance.kind(Stream::Deal, if safe.is_empty() { setup.kinds.list() } else { &safe });
        let piece = grid.tile(at).piece;
        grid.put(at, candy, if piece == Piece::Dealt { Piece::Plain } else { piece });
        sink.made(at, Cause::Deal);
    }
}

pub(super) fn grow(state: &mut State, sort: Sort, sink: &mut impl Sink) -> bool {
    if state.is_harmed[sort.index()] {
        return false;
    }
    let grid = &state.grid;
    let is_source = |at: Position| grid.contains(at) && grid.tile(at).piece.sort() == Some(sort);
    let prey: Vec<Position> =
        state.positions().filter(|&at| grid.is_plain_candy(at) && at.neighbours().any(is_source)).collect();
    if prey.is_empty() {
        return false;
    }
    let at = prey[state.chance.below(Stream::Growth, prey.len() as u32) as usize];
    state.grid.put(at, Cell::WALL, Piece::of(sort, 1));
    sink.made(at, Cause::Growth);
    true
}
