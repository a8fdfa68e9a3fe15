//! One wave: matching, blasts, damage and new specials.

use std::cmp::Reverse;

use super::events::{Blast, Sink};
use super::grid::{Grid, Runs, Tile};
use super::item::Item;
use super::mask::{Mask, bits};
use super::state::State;
use crate::engine::{Cell, Cover, Piece, Position, Swap};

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
    let mut hits = Hits { hit: matched.clone(), spent: Mask::new(width), commonest: None };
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
        for row in bits(hit) {
            crushed += usize::from(damage(state, Position::new(row, column), true, sink));
        }
        for row in bits(matched.beside(column) & !hit & state.grid.layered_rows(column)) {
            damage(state, Position::new(row, column), false, sink);
        }
    }
    for (at, cell, piece) in made {
        state.grid.put(at, cell, piece);
        sink.made(at);
    }
    Some(crushed)
}

struct Hits {
    hit: Mask,
    /// The cells that have had their turn to fire.
    spent: Mask,
    commonest: Option<Cell>,
}

impl Hits {
    fn combine(&mut self, grid: &mut Grid, Swap { first, second }: Swap, sink: &mut impl Sink) {
        let pair = [first, second].map(|at| grid.tile(at).piece);
        let (at, blast) = match pair {
            [Piece::ColourBomb, Piece::ColourBomb] => (second, Blast::TwoBombs),
            [Piece::ColourBomb, piece] => (first, Blast::BombWith(grid.cell(second), piece)),
            [piece, Piece::ColourBomb] => (second, Blast::BombWith(grid.cell(first), piece)),
            [Piece::Wrapped, Piece::Wrapped] => (second, Blast::TwoWrapped),
            [Piece::Wrapped, _] | [_, Piece::Wrapped] => (second, Blast::StripedAndWrapped),
            _ => (second, Blast::TwoStriped),
        };
        self.spent.insert(at);
        if let Blast::BombWith(candy, piece) = blast {
            for column in 0..grid.width {
                for at in bits(grid.rows_of(column, candy)).map(|row| Position::new(row, column)) {
                    if grid.is_plain_candy(at) {
                        let stripes = [Piece::RowStriped, Piece::ColumnStriped][(at.row + at.column) % 2];
                        grid.put(at, candy, if piece.is_striped() { stripes } else { piece });
                    }
                }
            }
        } else {
            self.spent.insert(first);
        }
        self.fire(grid, at, blast, sink);
    }

    fn fire_specials(&mut self, grid: &Grid, sink: &mut impl Sink) {
        let mut any_fired = true;
        while std::mem::take(&mut any_fired) {
            for column in 0..grid.width {
                let ready = self.hit.column(column) & !self.spent.column(column) & grid.layered_rows(column);
                self.spent.add_rows(column, ready);
                for at in bits(ready).map(|row| Position::new(row, column)) {
                    let blast = match grid.tile(at).piece {
                        _ if grid.tile(at).cover.is_some() => continue,
                        Piece::RowStriped => Blast::Row,
                        Piece::ColumnStriped => Blast::Column,
                        Piece::Wrapped => Blast::Wrapped,
                        Piece::ColourBomb => {
                            Blast::Commonest(*self.commonest.get_or_insert_with(|| commonest(grid)))
                        }
                        _ => continue,
                    };
                    self.fire(grid, at, blast, sink);
                    any_fired = true;
                }
            }
        }
    }

    fn fire(&mut self, grid: &Grid, at: Position, blast: Blast, sink: &mut impl Sink) {
        let row = 1_u64 << at.row;
        let widened = |rows: u64| rows | rows << 1 | rows >> 1;
        for column in 0..grid.width {
            let within = |reach: usize, rows: u64| if column.abs_diff(at.column) <= reach { rows } else { 0 };
            let rows = match blast {
                Blast::Row => row,
                Blast::Column => within(0, u64::MAX),
                Blast::Wrapped => within(1, widened(row)),
                Blast::TwoStriped => row | within(0, u64::MAX),
                Blast::StripedAndWrapped => widened(row) | within(1, u64::MAX),
                Blast::TwoWrapped => within(2, widened(widened(row))),
                Blast::Commonest(Cell::EMPTY) => 0,
                Blast::Commonest(candy) | Blast::BombWith(candy, _) => {
                    grid.rows_of(column, candy) | within(0, row)
                }
                Blast::TwoBombs => u64::MAX,
            };
            self.hit.add_rows(column, rows & grid.all_rows());
        }
        sink.fired(at, blast);
    }
}

/// The lowest kind on a tie, and empty if there is no candy.
fn commonest(grid: &Grid) -> Cell {
    let mut candies: Vec<i16> = grid.values().iter().copied().filter(|&value| value > 0).collect();
    candies.sort_unstable();
    let most = candies.chunk_by(|one, other| one == other).min_by_key(|kind| Reverse(kind.len()));
    most.map_or(Cell::EMPTY, |kind| Cell(kind[0]))
}

/// Says whether a candy went.
#[inline]
fn damage(state: &mut State, at: Position, is_hit: bool, sink: &mut impl Sink) -> bool {
    let cell = state.grid.cell(at);
    let mut tile = state.grid.tile(at);
    match (tile.cover, &mut tile.piece) {
        (Some(Cover::Lock), _) if !is_hit => return false,
        (Some(cover), _) => {
            state.grid.set_tile(at, Tile { cover: None, ..tile });
            state.collected.add(Item::of_cover(cover));
            return false;
        }
        (None, Piece::Brittle(layers @ 2..) | Piece::Crate(layers @ 2..)) => {
            *layers -= 1;
            state.grid.set_tile(at, tile);
            return false;
        }
        (None, Piece::Brittle(_) | Piece::Crate(_) | Piece::Chocolate) => {}
        (None, piece) if is_hit && (cell >= Cell::EMPTY || *piece == Piece::ColourBomb) => {
            if tile.jelly > 0 {
                state.grid.set_tile(at, Tile { jelly: tile.jelly - 1, ..tile });
            }
        }
        _ => return false,
    }
    state.collect(at);
    sink.removed(at, cell);
    cell.is_candy()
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
            let piece = match group.lengths[..] {
                [] => continue,
                _ if group.lengths.iter().any(|&length| length >= min_run + 2) => Piece::ColourBomb,
                [_] if runs.across.contains(group.cells[0]) => Piece::ColumnStriped,
                [_] => Piece::RowStriped,
                _ => Piece::Wrapped,
            };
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
