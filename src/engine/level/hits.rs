use std::cmp::Reverse;

use super::events::{Blast, Sink, Sweep};
use super::grid::Grid;
use super::mask::{Mask, bits};
use crate::engine::{Cell, Pattern, Piece, Position, Shape, Sort, Swap};

/// The cells that one wave hits, worked out before any takes damage.
pub(super) struct Hits {
    pub(super) hit: Mask,
    /// The cells that have had their turn to fire.
    spent: Mask,
    commonest: Option<Cell>,
}

impl Hits {
    pub(super) fn new(matched: &Mask, width: usize) -> Self {
        Self { hit: matched.clone(), spent: Mask::new(width), commonest: None }
    }

    /// Fires a pair that has just been swapped.
    pub(super) fn combine(&mut self, grid: &mut Grid, Swap { first, second }: Swap, sink: &mut impl Sink) {
        let shape = |at| grid.tile(at).piece.blast();
        let (sweep, [lead, partner]) = match [shape(first), shape(second)] {
            [Some(Shape::Kind), Some(Shape::Kind)] => (Sweep::Board, [second, first]),
            [Some(Shape::Kind), _] => (Sweep::Kind(grid.cell(second)), [first, second]),
            [_, Some(Shape::Kind)] => (Sweep::Kind(grid.cell(first)), [second, first]),
            [Some(Shape::Area(one)), Some(Shape::Area(other))] => (Sweep::Area(one + other), [second, first]),
            [Some(Shape::Area(_)), _] | [_, Some(Shape::Area(_))] => (Sweep::Cross(1), [second, first]),
            _ => (Sweep::Cross(0), [second, first]),
        };
        let [Some(by), with] = [lead, partner].map(|at| grid.tile(at).piece.sort()) else { return };
        self.spent.insert(lead);
        match (sweep, with) {
            (Sweep::Kind(candy), Some(sort)) => turn_into(grid, candy, sort),
            _ => drop(self.spent.insert(partner)),
        }
        self.fire(grid, lead, Blast { sweep, by, with }, sink);
    }

    pub(super) fn fire_specials(&mut self, grid: &Grid, sink: &mut impl Sink) {
        let mut any_fired = true;
        while std::mem::take(&mut any_fired) {
            for column in 0..grid.width {
                let ready = self.hit.column(column) & !self.spent.column(column) & grid.layered_rows(column);
                self.spent.add_rows(column, ready);
                for at in bits(ready).map(|row| Position::new(row, column)) {
                    let tile = grid.tile(at);
                    let (None, Some(by), Some(shape)) = (tile.cover, tile.piece.sort(), tile.piece.blast())
                    else {
                        continue;
                    };
                    let sweep = match shape {
                        Shape::Row => Sweep::Row,
                        Shape::Column => Sweep::Column,
                        Shape::Area(reach) => Sweep::Area(reach),
                        Shape::Kind => Sweep::Kind(*self.commonest.get_or_insert_with(|| commonest(grid))),
                    };
                    self.fire(grid, at, Blast { sweep, by, with: None }, sink);
                    any_fired = true;
                }
            }
        }
    }

    fn fire(&mut self, grid: &Grid, at: Position, blast: Blast, sink: &mut impl Sink) {
        let band = |reach: u8| (0..reach).fold(1_u64 << at.row, |rows, _| rows | rows << 1 | rows >> 1);
        for column in 0..grid.width {
            let within =
                |reach: u8, rows: u64| if column.abs_diff(at.column) <= reach.into() { rows } else { 0 };
            let rows = match blast.sweep {
                Sweep::Row => band(0),
                Sweep::Column => within(0, u64::MAX),
                Sweep::Cross(reach) => band(reach) | within(reach, u64::MAX),
                Sweep::Area(reach) => within(reach, band(reach)),
                Sweep::Kind(Cell::EMPTY) => 0,
                Sweep::Kind(candy) => grid.rows_of(column, candy) | within(0, band(0)),
                Sweep::Board => u64::MAX,
            };
            self.hit.add_rows(column, rows & grid.all_rows());
        }
        sink.fired(at, blast);
    }
}

/// Makes a special of each loose plain candy of a kind. The two that straight runs leave take turns.
fn turn_into(grid: &mut Grid, candy: Cell, sort: Sort) {
    let twins =
        Some([Pattern::Down, Pattern::Across].map(Sort::made_by)).filter(|twins| twins.contains(&sort));
    for column in 0..grid.width {
        for at in bits(grid.rows_of(column, candy)).map(|row| Position::new(row, column)) {
            if grid.is_plain_candy(at) {
                grid.put(
                    at,
                    candy,
                    Piece::of(twins.map_or(sort, |twins| twins[(at.row + at.column) % 2]), 1),
                );
            }
        }
    }
}

/// The lowest kind on a tie, and empty if there is no candy.
fn commonest(grid: &Grid) -> Cell {
    let mut candies: Vec<i16> = grid.values().iter().copied().filter(|&value| value > 0).collect();
    candies.sort_unstable();
    let most = candies.chunk_by(|one, other| one == other).min_by_key(|kind| Reverse(kind.len()));
    most.map_or(Cell::EMPTY, |kind| Cell(kind[0]))
}
