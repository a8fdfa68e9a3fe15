//! Finds straight runs, 64 cells at a time, and only where something has changed.

use std::ops::Range;

use wide::i16x16;

use super::columns::{Columns, WORD};
use super::crew::Crew;
use super::{Board, Position};

const LANES: usize = 16;

/// A set of cells, one bit each, in the order that a board stores them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Marks(Vec<u64>);

impl Marks {
    fn new(cells: usize) -> Self {
        Self(vec![0; cells / WORD + 2])
    }

    /// The cells of a board that are in a run right now.
    pub(crate) fn of(board: &Board, min_run: usize) -> Self {
        let columns = Columns::new(board, min_run);
        let mut detector = Detector::new(&columns, min_run);
        detector.mark(&columns, Crew::ALONE);
        detector.marks
    }

    pub(crate) fn contains(&self, index: usize) -> bool {
        self.0.get(index / WORD).is_some_and(|word| word >> (index % WORD) & 1 == 1)
    }

    /// The cells of the set within a range, in order.
    pub(crate) fn within(&self, cells: Range<usize>) -> impl Iterator<Item = usize> {
        let words = (cells.start / WORD..cells.end.div_ceil(WORD)).zip(&self.0[cells.start / WORD..]);
        let set_bits = |bits: u64| {
            std::iter::successors(Some(bits), |bits| Some(bits & bits.wrapping_sub(1)))
                .take_while(|&bits| bits != 0)
        };
        words
            .flat_map(move |(word, &bits)| {
                set_bits(bits).map(move |bits| word * WORD + bits.trailing_zeros() as usize)
            })
            .filter(move |cell| cells.contains(cell))
    }

    /// Whether two sets differ in the words that hold these cells.
    pub(crate) fn differs_near(&self, other: &Self, cells: Range<usize>) -> bool {
        let words = cells.start / WORD..cells.end.div_ceil(WORD);
        self.0.get(words.clone()) != other.0.get(words)
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.iter().all(|&word| word == 0)
    }

    pub(super) fn set(&mut self, index: usize, is_marked: bool) {
        let word = &mut self.0[index / WORD];
        *word = *word & !(1 << (index % WORD)) | u64::from(is_marked) << (index % WORD);
    }

    /// Adds the cells `first + bit` for each bit that is set.
    fn add(&mut self, first: usize, bits: u64) {
        let spread = u128::from(bits) << (first % WORD);
        self.0[first / WORD] |= spread as u64;
        self.0[first / WORD + 1] |= (spread >> WORD) as u64;
    }

    pub(super) fn clear(&mut self) {
        self.0.fill(0);
    }
}

/// Marks the runs of one cascade, wave after wave.
pub(super) struct Detector {
    pub(super) marks: Marks,
    min_run: usize,
    height: usize,
    /// The cells too near the floor for a vertical run to start, which would wrap to the next column.
    too_low: Marks,
    /// Per word, whether a new run may start in it.
    stale: Vec<bool>,
}

impl Detector {
    pub(super) fn new(columns: &Columns, min_run: usize) -> Self {
        let mut too_low = Marks::new(columns.area());
        let low_rows = (min_run - 1).min(columns.height);
        for column in 0..columns.width {
            too_low.add(columns.span(column).end - low_rows, (1 << low_rows) - 1);
        }
        Self {
            marks: Marks::new(columns.values.len()),
            min_run,
            height: columns.height,
            too_low,
            stale: vec![true; columns.area().div_ceil(WORD)],
        }
    }

    /// Notes that these cells of one column have changed. Any new run passes through one of them.
    pub(super) fn touch(&mut self, cells: Range<usize>) {
        let first = cells.start.saturating_sub(self.min_run - 1);
        for back in (0..self.min_run).map(|columns| columns * self.height) {
            if let Some(last) = cells.end.checked_sub(back + 1) {
                self.stale[first.saturating_sub(back) / WORD..=last / WORD].fill(true);
            }
        }
    }

    /// Adds every run that is new since the last call to `marks`.
    pub(super) fn mark(&mut self, columns: &Columns, crew: Crew) {
        let (length, (height, min_run)) = (columns.values.len(), (self.height, self.min_run));
        // Runs reach into the next part's columns, so each part marks a set of its own.
        let halve = |(words, marks): (Range<usize>, Marks)| {
            let middle = words.start.midpoint(words.end);
            [(words.start..middle, marks), (middle..words.end, Marks::new(length))]
        };
        let scan = |(words, mut marks): (Range<usize>, Marks)| {
            for word in words.filter(|&word| self.stale[word]) {
                let first = word * WORD;
                let (down, across) = run_starts(&columns.values[first..], height, min_run);
                let down = down & !self.too_low.0[word];
                if down | across != 0 {
                    for step in 0..min_run {
                        marks.add(first + step, down);
                        marks.add(first + step * height, across);
                    }
                }
            }
            marks
        };
        let unite = |mut marks: Marks, more: Marks| {
            marks.0.iter_mut().zip(more.0).for_each(|(word, more)| *word |= more);
            marks
        };
        let whole = (0..self.stale.len(), Marks(std::mem::take(&mut self.marks.0)));
        self.marks = crew.share(whole, &halve, &scan, &unite);
        self.stale.fill(false);
    }
}

/// Among the first 64 values, those that start a run downwards and those that start one rightwards.
#[inline]
fn run_starts(values: &[i16], height: usize, min_run: usize) -> (u64, u64) {
    let load = |from: usize| -> [i16x16; WORD / LANES] {
        let (lanes, _) = values[from..from + WORD].as_chunks::<LANES>();
        [lanes[0].into(), lanes[1].into(), lanes[2].into(), lanes[3].into()]
    };
    let here = load(0);
    let starts = |stride: usize| {
        let mut equal = here.map(|lanes| lanes.simd_gt(i16x16::ZERO));
        for step in 1..min_run {
            let there = load(step * stride);
            for part in 0..WORD / LANES {
                equal[part] &= here[part].simd_eq(there[part]);
            }
        }
        equal.iter().rev().fold(0, |bits, lanes| bits << LANES | u64::from(lanes.to_bitmask()))
    };
    (starts(1), starts(height))
}

impl Board {
    /// Whether the cell at this position is in a run.
    pub(crate) fn in_run(&self, position: Position, min_run: usize) -> bool {
        let cell = self.at(position);
        let reach = |down: isize, right: isize| {
            (1..min_run as isize)
                .map_while(|step| position.offset(down * step, right * step))
                .take_while(|&next| self.at(next) == cell)
                .count()
        };
        cell.is_candy()
            && (reach(0, -1) + reach(0, 1) + 1 >= min_run || reach(-1, 0) + reach(1, 0) + 1 >= min_run)
    }
}
