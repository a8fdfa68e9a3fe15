//! Falling: straight down in shafts, out of spawners, diagonally, and through exits.

use super::chance::Stream;
use super::events::{Cause, Sink};
use super::mask::{Mask, bits};
use super::state::State;
use crate::engine::{Cell, Piece, Position};

/// Lets everything fall and the ingredients on exits leave, and says whether anything did.
pub(super) fn fall_and_leave(state: &mut State, spawns: bool, sink: &mut impl Sink) -> bool {
    let mut moved = fall(state, spawns, sink);
    loop {
        let mut any_left = false;
        for column in 0..state.grid.width {
            for at in bits(leaving_rows(state, column)).map(|row| Position::new(row, column)) {
                let (cell, piece) = state.collect(at);
                sink.removed(at, cell, piece, Cause::Exit);
                any_left = true;
            }
        }
        if !any_left || sink.is_cancelled() {
            return moved;
        }
        fall(state, spawns, sink);
        moved = true;
    }
}

fn leaving_rows(state: &State, column: usize) -> u64 {
    match state.setup.exits.column(column) {
        0 => 0,
        exits => exits & state.grid.rows_with(column, Piece::exits),
    }
}

pub(super) fn fall(state: &mut State, spawns: bool, sink: &mut impl Sink) -> bool {
    let (mut moved, mut has_gaps) = (false, false);
    for column in 0..state.grid.width {
        if state.grid.rows_of(column, Cell::EMPTY) != 0 {
            moved |= fall_straight(state, column, spawns, sink);
            has_gaps |= state.grid.rows_of(column, Cell::EMPTY) != 0;
        }
    }
    (has_gaps && state.rules().spill() && spill(state, spawns, sink)) || moved
}

fn highest_bit(rows: u64) -> usize {
    rows.ilog2() as usize
}

fn fall_straight(state: &mut State, column: usize, spawns: bool, sink: &mut impl Sink) -> bool {
    let (spawners, at) = (state.setup.spawners.column(column), |row| Position::new(row, column));
    let (empty, loose) = (state.grid.rows_of(column, Cell::EMPTY), state.grid.loose_rows(column));
    let fixed = state.setup.flow.ground.column(column) & !(empty | loose);
    // The top row of each shaft.
    let tops = state.setup.flow.heads.column(column) | fixed << 1;
    let (mut unseen_gaps, mut moved) = (empty, false);
    while unseen_gaps != 0 {
        let lowest = highest_bit(unseen_gaps);
        let down_to_lowest = u64::MAX >> (63 - lowest);
        let top = highest_bit(tops & down_to_lowest);
        let shaft = down_to_lowest >> top << top;
        let (mut places, mut pieces) = ((empty | loose) & shaft, loose & shaft);
        while pieces != 0 {
            let (from, to) = (highest_bit(pieces), highest_bit(places));
            state.grid.exchange(at(from), at(to));
            sink.fell(at(from), at(to));
            (pieces, places, moved) = (pieces ^ 1 << from, places ^ 1 << to, true);
        }
        while spawns && spawners >> top & 1 == 1 && places != 0 {
            let to = highest_bit(places);
            spawn(state, at(top), at(to));
            sink.spawned(at(top), at(to));
            (places, moved) = (places ^ 1 << to, true);
        }
        unseen_gaps &= !shaft;
    }
    moved
}

fn spawn(State { setup, grid, chance, .. }: &mut State, spawner: Position, to: Position) {
    let index = setup.spawner_index(spawner);
    let candy = chance.kind(Stream::Spawner(spawner, index), setup.kinds.list());
    let (count, mut piece) = (chance.spawned(index), Piece::Plain);
    if let Some(dispenser) = setup.dispensers[index]
        && count.is_multiple_of(dispenser.every.into())
        && count / u64::from(dispenser.every) <= dispenser.total.into()
    {
        piece = dispenser.piece;
    }
    grid.put(to, piece.cell().unwrap_or(candy), piece);
}

/// A spill changes two columns, so only those fall and are looked at again.
fn spill(state: &mut State, spawns: bool, sink: &mut impl Sink) -> bool {
    let width = state.grid.width;
    let (mut gaps, mut sources) = (Mask::new(width), Mask::new(width));
    let (mut changed, mut moved) = (0..width, false);
    loop {
        for column in changed {
            gaps.set_rows(column, state.grid.rows_of(column, Cell::EMPTY));
            sources.set_rows(column, state.grid.loose_rows(column) & !leaving_rows(state, column));
        }
        let lowest_fed = |column: usize| {
            let fed = gaps.column(column)
                & (sources.column(column.wrapping_sub(1)) | sources.column(column + 1)) << 1;
            (fed != 0).then(|| Position::new(highest_bit(fed), column))
        };
        // Of equals this takes the last, which is the leftmost.
        let Some(to) = (0..width).rev().filter_map(lowest_fed).max_by_key(|at| at.row) else { return moved };
        let left = Position::new(to.row - 1, to.column.wrapping_sub(1));
        let from = if sources.contains(left) { left } else { Position::new(to.row - 1, to.column + 1) };
        state.grid.exchange(from, to);
        sink.fell(from, to);
        changed = from.column.min(to.column)..from.column.max(to.column) + 1;
        for column in changed.clone() {
            fall_straight(state, column, spawns, sink);
        }
        moved = true;
    }
}
