//! One wave: matching, blasts, damage and new specials.

use std::cmp::Reverse;

use super::events::{Cause, Sink};
use super::grid::{Grid, Runs, Tile};
use super::hits::Hits;
use super::item::Item;
use super::mask::{Mask, bits};
use super::state::State;
use crate::engine::{Cell, Cover, Harm, Pattern, Piece, Position, Sort, Swap};

/// How many candies the wave crushed, or `None` if there was none.
pub(super) fn wave(
    state: &mut State,
    swap: Option<Swap>,
    is_combination: bool,
    sink: &mut impl Sink,
) -> Option<usize> {
    let (width, runs) = (state.grid.width, state.grid.runs());
    if runs.is_none() && !is_combination {
        return None;
    }
    let mut matched = Mask::new(width);
    if let Some(runs) = &runs {
        for column in 0..width {
            matched.set_rows(column, runs.column(column));
            sink.matched(column, bits(runs.column(column)));
        }
    }
    let mut hits = Hits::new(&matched, width);
    if let (Some(swap), true) = (swap, is_combination) {
        hits.combine(&mut state.grid, swap, sink);
    }
    hits.fire_specials(&state.grid, sink);
    sink.marked(state, |at| hits.hit.contains(at));

    let made = match &runs {
        Some(runs) if state.rules().specials() => {
            new_specials(&state.grid, runs, swap, state.rules().min_run())
        }
        _ => Vec::new(),
    };
    let mut crushed = 0;
    for column in 0..width {
        let hit = hits.hit.column(column);
        let splashed = matched.beside(column);
        for row in bits(hit | (splashed & state.grid.layered_rows(column))) {
            let has = |rows: u64| rows >> row & 1 == 1;
            let hit =
                has(hit).then_some(if has(matched.column(column)) { Cause::Match } else { Cause::Blast });
            crushed += usize::from(damage(state, Position::new(row, column), hit, has(splashed), sink));
        }
    }
    for (at, cell, piece) in made {
        state.grid.put(at, cell, piece);
        sink.made(at, Cause::Match);
    }
    Some(crushed)
}

/// `hit` is what has hit the cell, if anything has. Says whether a candy went.
#[inline]
fn damage(
    state: &mut State,
    at: Position,
    hit: Option<Cause>,
    is_splashed: bool,
    sink: &mut impl Sink,
) -> bool {
    let tile = state.grid.tile(at);
    if tile.cover.is_some() || (state.grid.cell(at) < Cell::EMPTY && !tile.piece.is_special()) {
        harm_blocker(state, at, hit, is_splashed, sink);
        return false;
    }
    let Some(cause) = hit else { return false };
    if tile.jelly > 0 {
        state.grid.set_tile(at, Tile { jelly: tile.jelly - 1, ..tile });
        sink.harmed(at, Sort::JELLY, cause);
    }
    let (cell, piece) = state.collect(at);
    sink.removed(at, cell, piece, cause);
    cell.is_candy()
}

/// Takes a layer from the cover, or else from the piece, if what has happened harms that.
fn harm_blocker(
    state: &mut State,
    at: Position,
    hit: Option<Cause>,
    is_splashed: bool,
    sink: &mut impl Sink,
) {
    let tile = state.grid.tile(at);
    let Some(sort) = tile.cover.map(Cover::sort).or(tile.piece.sort()) else { return };
    let cause_of = |harm: &Harm| match harm {
        Harm::Hit => hit,
        Harm::Splash => is_splashed.then_some(Cause::Splash),
    };
    let Some(cause) = sort.definition().harmed_by.iter().find_map(cause_of) else { return };
    state.is_harmed[sort.index()] = true;
    sink.harmed(at, sort, cause);
    match (tile.cover.map(Cover::layers), tile.piece.layers()) {
        (Some(layers @ 2..), _) => {
            state.grid.set_tile(at, Tile { cover: Some(Cover::of(sort, layers - 1)), ..tile })
        }
        (Some(_), _) => {
            state.grid.set_tile(at, Tile { cover: None, ..tile });
            Item::of(sort).into_iter().for_each(|item| state.collected.add(item));
        }
        (None, layers @ 2..) => state.grid.set_tile(at, Tile { piece: Piece::of(sort, layers - 1), ..tile }),
        (None, _) => {
            let (cell, piece) = state.collect(at);
            sink.removed(at, cell, piece, cause);
        }
    }
}

/// One for each group of runs that share cells, unless it is a lone run of the shortest length.
fn new_specials(
    grid: &Grid,
    runs: &Runs,
    swap: Option<Swap>,
    min_run: usize,
) -> Vec<(Position, Cell, Piece)> {
    let (mut made, mut seen) = (Vec::new(), Mask::new(grid.width));
    for column in 0..grid.width {
        for row in bits(runs.long.column(column) | (runs.across.column(column) & runs.down.column(column))) {
            let group = Group::around(Position::new(row, column), grid, runs, &mut seen);
            let pattern = match group.lengths[..] {
                [] => continue,
                _ if group.lengths.iter().any(|&length| length >= min_run + 2) => Pattern::Five,
                [_] if runs.across.contains(group.cells[0]) => Pattern::Across,
                [_] => Pattern::Down,
                _ => Pattern::Corner,
            };
            let piece = Piece::of(Sort::made_by(pattern), 1);
            let is_swapped = |at| swap.is_some_and(|swap| swap.first == at || swap.second == at);
            let free = group.cells.into_iter().filter(|&at| grid.tile(at).cover.is_none());
            if let Some(at) = free.min_by_key(|&at| (!is_swapped(at), Reverse(at.row), at.column)) {
                made.push((at, piece.cell().unwrap_or(grid.cell(at)), piece));
            }
        }
    }
    made
}

#[derive(Default)]
struct Group {
    cells: Vec<Position>,
    /// Of each of its runs.
    lengths: Vec<usize>,
}

impl Group {
    /// It is empty if the cell has been seen.
    fn around(start: Position, grid: &Grid, runs: &Runs, seen: &mut Mask) -> Self {
        let (mut group, candy, mut done) = (Self::default(), grid.cell(start), 0);
        group.cells.extend(seen.insert(start).then_some(start));
        while let Some(&at) = group.cells.get(done) {
            for (mask, down, right) in [(&runs.across, 0, 1), (&runs.down, 1, 0)] {
                let along = |by: isize| {
                    at.offset(down * by, right * by)
                        .filter(|&other| mask.contains(other) && grid.cell(other) == candy)
                };
                if !mask.contains(at) {
                    continue;
                } else if along(-1).is_none() {
                    group.lengths.push((0..).map_while(along).count());
                }
                group.cells.extend([-1, 1].into_iter().filter_map(along).filter(|&other| seen.insert(other)));
            }
            done += 1;
        }
        group
    }
}
