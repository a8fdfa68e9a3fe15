use std::ops::Range;

use super::{Board, Cell};

const EMPTY: i16 = Cell::EMPTY.0;
const WALL: i16 = Cell::WALL.0;

/// Closes every gap in a column, top cell first in the slice, and calls `carry(from, to)` for
/// what may have moved. Returns the rows in which something landed, if anything did.
#[inline]
pub(super) fn fall(column: &mut [i16], mut carry: impl FnMut(usize, usize)) -> Option<Range<usize>> {
    let mut landed: Option<Range<usize>> = None;
    let mut read = column.len();
    while let Some(gap) = column[..read].iter().rposition(|&value| value == EMPTY) {
        let mut write = gap;
        read = gap;
        while read > 0 && column[read - 1] != WALL {
            read -= 1;
            // Empty cells are copied too and then overwritten: a branch here would often mispredict.
            let value = column[read];
            column[write] = value;
            carry(read, write);
            write -= usize::from(value != EMPTY);
        }
        column[read..=write].fill(EMPTY);
        if write < gap {
            landed = Some(write + 1..landed.map_or(gap + 1, |rows| rows.end));
        }
    }
    landed
}

/// Whether anything in a column has an empty cell right under it.
pub(super) fn hangs(column: &[i16]) -> bool {
    let pairs = column.iter().zip(&column[1..]);
    pairs.fold(false, |found, (&upper, &lower)| found | (Cell(upper).falls() & (lower == EMPTY)))
}

impl Board {
    /// This board once everything has fallen, with nothing crushed.
    pub(crate) fn fallen(&self) -> Self {
        let mut columns = super::columns::Columns::new(self, 1);
        for column in 0..self.width() {
            let span = columns.span(column);
            fall(&mut columns.values[span], |_, _| ());
        }
        let mut fallen = self.clone();
        columns.copy_to(&mut fallen);
        fallen
    }
}
