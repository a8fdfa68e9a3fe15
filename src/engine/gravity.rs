use std::ops::Range;

use wide::i16x16;

use super::{Board, Cell};

const EMPTY: i16 = Cell::EMPTY.0;
const WALL: i16 = Cell::WALL.0;
const BLOCK: usize = 16;

/// Closes every gap in a column, top cell first in the slice, and calls `carry(from, to, length)` for
/// what may have moved. Returns the rows in which something landed, if anything did.
#[inline]
pub(super) fn fall(column: &mut [i16], mut carry: impl FnMut(usize, usize, usize)) -> Option<Range<usize>> {
    let mut landed: Option<Range<usize>> = None;
    let mut read = column.len();
    while let Some(gap) = column[..read].iter().rposition(|&value| value == EMPTY) {
        let mut write = gap;
        read = gap;
        while read > 0 && column[read - 1] != WALL {
            // Late in a cascade gaps are few, and long stacks move as they are.
            if let Some(&block) = column[..read].last_chunk::<BLOCK>()
                && all_fall(block)
            {
                (read, write) = (read - BLOCK, write - BLOCK);
                column[write + 1..][..BLOCK].copy_from_slice(&block);
                carry(read, write + 1, BLOCK);
                continue;
            }
            let end = read.saturating_sub(BLOCK);
            while read > end && column[read - 1] != WALL {
                read -= 1;
                // Empty cells are copied too and then overwritten: a branch here would often mispredict.
                let value = column[read];
                column[write] = value;
                carry(read, write, 1);
                write -= usize::from(value != EMPTY);
            }
        }
        column[read..=write].fill(EMPTY);
        if write < gap {
            landed = Some(write + 1..landed.map_or(gap + 1, |rows| rows.end));
        }
    }
    landed
}

#[inline]
fn all_fall(block: [i16; BLOCK]) -> bool {
    let block = i16x16::from(block);
    (block.simd_eq(i16x16::splat(EMPTY)) | block.simd_eq(i16x16::splat(WALL))).to_bitmask() == 0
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
            fall(&mut columns.values[span], |_, _, _| ());
        }
        columns.into_board()
    }
}
