//! The cascade loop: detect, remove, fall.

use super::columns::Columns;
use super::gravity;
use super::runs::Detector;
use super::{Board, Rules};

/// What a cascade amounted to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    /// How many times something crushed.
    pub waves: usize,
    /// How many candies went in all.
    pub crushed: usize,
}

/// Hears what a cascade does. Cells are numbered in the order that a board stores them.
pub(super) trait Witness {
    fn crushed(&mut self, _column_start: usize, _cell: usize) {}
    fn wave_ended(&mut self, _crushed: usize) {}
    /// A function to call with each `(from, to, length)` of rows that fall within these cells.
    fn carrier(&mut self, _cells: std::ops::Range<usize>) -> impl FnMut(usize, usize, usize) {
        |_, _, _| ()
    }
    fn fell(&mut self) {}
    fn wants_more(&self) -> bool {
        true
    }
}

impl Witness for () {}

impl Board {
    /// Runs the cascade to its end, in place. [`Cascade`](super::Cascade) also records the way there.
    pub fn settle(&mut self, rules: Rules) -> Tally {
        let board = std::mem::replace(self, Self::from_columns(0, 0, Vec::new()));
        let (columns, tally) = run(Columns::taking(board, rules.min_run()), rules, &mut ());
        *self = columns.into_board();
        tally
    }

    /// Whether nothing would crush or fall.
    pub(crate) fn is_settled(&self, rules: Rules) -> bool {
        let mut settled = self.clone();
        settled.settle(rules);
        settled == *self
    }
}

pub(super) fn run(columns: Columns, rules: Rules, witness: &mut impl Witness) -> (Columns, Tally) {
    let mut state = State::new(columns, rules);
    let mut tally = Tally::default();
    if rules.fall_first() {
        state.fall(witness);
    }
    while witness.wants_more() {
        state.detector.mark(&state.columns);
        let crushed = state.remove(witness);
        if crushed > 0 {
            tally.waves += 1;
            tally.crushed += crushed;
            witness.wave_ended(crushed);
        }
        // Removing alone never makes a run, so a round in which nothing falls is the last.
        if !state.fall(witness) {
            break;
        }
    }
    (state.columns, tally)
}

struct State {
    columns: Columns,
    detector: Detector,
    /// Per column, the rows that gravity must look at. All above `start` are empty.
    loose: Vec<std::ops::Range<usize>>,
}

impl State {
    fn new(columns: Columns, rules: Rules) -> Self {
        let hanging = |column| gravity::hangs(&columns.values[columns.span(column)]);
        let loose =
            (0..columns.width).map(|column| 0..if hanging(column) { columns.height } else { 0 }).collect();
        Self { detector: Detector::new(&columns, rules.min_run()), columns, loose }
    }

    fn remove(&mut self, witness: &mut impl Witness) -> usize {
        let height = self.columns.height;
        let (mut crushed, mut column, mut column_start) = (0, 0, 0);
        self.detector.marks.drain(|cell| {
            while cell >= column_start + height {
                column += 1;
                column_start += height;
            }
            self.columns.values[cell] = super::Cell::EMPTY.0;
            let rows = &mut self.loose[column];
            rows.end = rows.end.max(cell - column_start + 1);
            witness.crushed(column_start, cell);
            crushed += 1;
        });
        crushed
    }

    fn fall(&mut self, witness: &mut impl Witness) -> bool {
        let mut moved = false;
        for (column, rows) in self.loose.iter_mut().enumerate().filter(|(_, rows)| rows.start < rows.end) {
            let column_start = column * self.columns.height;
            let cells = column_start + rows.start..column_start + rows.end;
            let values = &mut self.columns.values[cells.clone()];
            if let Some(landed) = gravity::fall(values, witness.carrier(cells.clone())) {
                self.detector.touch(cells.start + landed.start..cells.start + landed.end);
                moved = true;
            }
            let empty_on_top = values.iter().take_while(|&&value| value == super::Cell::EMPTY.0).count();
            *rows = rows.start + empty_on_top..0;
        }
        if moved {
            witness.fell();
        }
        moved
    }
}
