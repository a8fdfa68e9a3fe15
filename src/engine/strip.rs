//! Removing and falling, for some neighbouring columns. No column depends on another in this.

use std::ops::Range;

use super::columns::Columns;
use super::{Cell, Marks, gravity};

/// What a cascade keeps track of for one column.
pub(super) struct ColumnState {
    /// The rows that gravity must look at. All above `start` are empty.
    loose: Range<usize>,
    /// The cells of the board in which something has just landed.
    pub(super) landed: Option<Range<usize>>,
}

impl ColumnState {
    pub(super) fn of(column: &[i16]) -> Self {
        Self { loose: 0..if gravity::hangs(column) { column.len() } else { 0 }, landed: None }
    }
}

/// The record of what becomes of each candy.
pub(super) struct Ledger<'a> {
    /// The number that a wave would have now.
    pub(super) wave: u32,
    /// Per cell of the working board, the row that its content started in.
    pub(super) start_rows: &'a mut [u16],
    /// Per starting cell, the wave that crushes it.
    pub(super) crush_waves: &'a mut [u32],
}

pub(super) struct Strip<'a> {
    /// The index in the whole board of its first cell.
    first: usize,
    height: usize,
    values: &'a mut [i16],
    states: &'a mut [ColumnState],
    ledger: Option<Ledger<'a>>,
}

impl<'a> Strip<'a> {
    pub(super) fn whole(
        columns: &'a mut Columns,
        states: &'a mut [ColumnState],
        ledger: Option<Ledger<'a>>,
    ) -> Self {
        let (height, area) = (columns.height, columns.area());
        Self { first: 0, height, values: &mut columns.values[..area], states, ledger }
    }

    pub(super) fn halves(self) -> [Self; 2] {
        let Self { first, height, values, states, ledger } = self;
        let cells = states.len() / 2 * height;
        let (values, states) = (values.split_at_mut(cells), states.split_at_mut(cells / height));
        let ledgers = ledger.map(|Ledger { wave, start_rows, crush_waves }| {
            let (rows, waves) = (start_rows.split_at_mut(cells), crush_waves.split_at_mut(cells));
            (
                Ledger { wave, start_rows: rows.0, crush_waves: waves.0 },
                Ledger { wave, start_rows: rows.1, crush_waves: waves.1 },
            )
        });
        let (left, right) = ledgers.unzip();
        [
            Self { first, height, values: values.0, states: states.0, ledger: left },
            Self { first: first + cells, height, values: values.1, states: states.1, ledger: right },
        ]
    }

    /// Returns how many candies were removed.
    pub(super) fn remove_and_fall(mut self, marks: &Marks) -> usize {
        let crushed = self.remove(marks);
        self.fall();
        crushed
    }

    fn remove(&mut self, marks: &Marks) -> usize {
        let (mut crushed, mut column, mut top) = (0, 0, 0);
        marks.within(self.first..self.first + self.values.len()).for_each(|cell| {
            let cell = cell - self.first;
            while cell >= top + self.height {
                column += 1;
                top += self.height;
            }
            self.values[cell] = Cell::EMPTY.0;
            let rows = &mut self.states[column].loose;
            rows.end = rows.end.max(cell - top + 1);
            if let Some(ledger) = &mut self.ledger {
                ledger.crush_waves[top + usize::from(ledger.start_rows[cell])] = ledger.wave;
            }
            crushed += 1;
        });
        crushed
    }

    fn fall(&mut self) {
        for (column, ColumnState { loose, landed }) in
            self.states.iter_mut().enumerate().filter(|(_, state)| !state.loose.is_empty())
        {
            let cells = column * self.height + loose.start..column * self.height + loose.end;
            let (values, first) = (&mut self.values[cells.clone()], self.first + cells.start);
            let rows = match self.ledger.as_mut().map(|ledger| &mut ledger.start_rows[cells]) {
                Some(rows) => {
                    gravity::fall(values, |from, to, length| rows.copy_within(from..from + length, to))
                }
                None => gravity::fall(values, |_, _, _| ()),
            };
            *landed = rows.map(|rows| first + rows.start..first + rows.end);
            *loose = loose.start + values.iter().take_while(|&&value| value == Cell::EMPTY.0).count()..0;
        }
    }
}
