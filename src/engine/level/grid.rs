//! The cells of a level in play, laid out so that a column is compared sixteen cells at a time.

use wide::i16x16;

use super::mask::{Mask, bits};
use crate::engine::{Board, Cell, Cover, Piece, Position};

const LANES: usize = 16;

/// The layers of a cell that play can change.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Tile {
    pub(crate) piece: Piece,
    pub(crate) cover: Option<Cover>,
    pub(crate) jelly: u8,
}

#[cfg(feature = "scene")]
impl Tile {
    pub(crate) fn is_bare(self) -> bool {
        self == Self::default()
    }
}

/// Column after column, with walls below each and around them all, so that no look along a run needs a test.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Grid {
    pub(super) width: usize,
    pub(super) height: usize,
    min_run: usize,
    stride: usize,
    /// The walls before the first column.
    margin: usize,
    values: Vec<i16>,
    tiles: Vec<Tile>,
    /// For each column, so that its plain tiles need no look.
    flags: Vec<Flags>,
}

/// A bit for each row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
struct Flags {
    covered: u64,
    /// Where the piece is not plain.
    refined: u64,
}

/// The cells that are in runs.
pub(super) struct Runs {
    pub(super) across: Mask,
    pub(super) down: Mask,
    /// A cell of each run that is longer than it must be.
    pub(super) long: Mask,
}

impl Runs {
    pub(super) fn column(&self, column: usize) -> u64 {
        self.across.column(column) | self.down.column(column)
    }
}

impl Grid {
    pub(super) fn new(board: &Board, min_run: usize) -> Self {
        let (width, height) = board.size();
        let stride = (height + 1).next_multiple_of(LANES);
        let margin = min_run * stride;
        let (values, tiles) =
            (vec![Cell::WALL.0; width * stride + 2 * margin], vec![Tile::default(); width * height]);
        let mut grid = Self {
            width,
            height,
            min_run,
            stride,
            margin,
            values,
            tiles,
            flags: vec![Flags::default(); width],
        };
        for at in board.positions() {
            let square = board.square_at(at);
            grid.set_cell(at, square.cell);
            grid.set_tile(at, Tile { piece: square.piece, cover: square.cover, jelly: square.jelly });
        }
        grid
    }

    #[cfg(feature = "scene")]
    pub(super) fn copy_from(&mut self, other: &Self) {
        self.values.copy_from_slice(&other.values);
        self.tiles.copy_from_slice(&other.tiles);
        self.flags.copy_from_slice(&other.flags);
    }

    fn index(&self, at: Position) -> usize {
        self.margin + at.column * self.stride + at.row
    }

    pub(super) fn contains(&self, at: Position) -> bool {
        at.row < self.height && at.column < self.width
    }

    /// A bit for each row.
    pub(super) fn all_rows(&self) -> u64 {
        u64::MAX >> (u64::BITS as usize - self.height)
    }

    pub(super) fn cell(&self, at: Position) -> Cell {
        Cell(self.values[self.index(at)])
    }

    pub(super) fn set_cell(&mut self, at: Position, cell: Cell) {
        let index = self.index(at);
        self.values[index] = cell.0;
    }

    pub(super) fn tile(&self, at: Position) -> Tile {
        self.tiles[at.column * self.height + at.row]
    }

    pub(super) fn set_tile(&mut self, at: Position, tile: Tile) {
        self.tiles[at.column * self.height + at.row] = tile;
        let set = |rows: u64, is_on: bool| rows & !(1 << at.row) | u64::from(is_on) << at.row;
        let Flags { covered, refined } = self.flags[at.column];
        self.flags[at.column] = Flags {
            covered: set(covered, tile.cover.is_some()),
            refined: set(refined, tile.piece != Piece::Plain),
        };
    }

    /// The rows of a column with a cover, or a piece that is not plain.
    pub(super) fn layered_rows(&self, column: usize) -> u64 {
        self.flags[column].covered | self.flags[column].refined
    }

    pub(super) fn heap_bytes(&self) -> usize {
        size_of_val(self.values()) + size_of_val(self.tiles()) + size_of_val(&self.flags[..])
    }

    pub(super) fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    pub(super) fn values(&self) -> &[i16] {
        &self.values
    }

    #[inline]
    pub(super) fn put(&mut self, at: Position, cell: Cell, piece: Piece) {
        self.set_cell(at, cell);
        if piece != Piece::Plain || self.flags[at.column].refined >> at.row & 1 == 1 {
            self.set_tile(at, Tile { piece, ..self.tile(at) });
        }
    }

    /// Two pieces trade places. Covers and jelly stay.
    #[inline]
    pub(super) fn exchange(&mut self, one: Position, other: Position) {
        let (first, second) = (self.index(one), self.index(other));
        self.values.swap(first, second);
        if (self.flags[one.column].refined >> one.row | self.flags[other.column].refined >> other.row) & 1
            == 1
        {
            let (here, there) = (self.tile(one), self.tile(other));
            self.set_tile(one, Tile { piece: there.piece, ..here });
            self.set_tile(other, Tile { piece: here.piece, ..there });
        }
    }

    pub(super) fn is_plain_candy(&self, at: Position) -> bool {
        self.cell(at).is_candy() && matches!(self.tile(at), Tile { piece: Piece::Plain, cover: None, .. })
    }

    /// The rows of a column with an uncovered piece that is not plain, and passes a test.
    #[inline]
    pub(super) fn rows_with(&self, column: usize, test: impl Fn(Piece) -> bool) -> u64 {
        let Flags { covered, refined } = self.flags[column];
        bits(refined & !covered)
            .filter(|&row| test(self.tile(Position::new(row, column)).piece))
            .fold(0, |rows, row| rows | 1 << row)
    }

    /// The rows of a column in which `test` sets the lanes. It is given the index of sixteen of its cells at a time.
    #[inline(always)]
    fn rows(&self, column: usize, test: impl Fn(usize) -> i16x16) -> u64 {
        let (first, mut rows, mut top) = (self.index(Position::new(0, column)), 0, 0);
        while top < self.height {
            rows |= u64::from(test(first + top).to_bitmask()) << top;
            top += LANES;
        }
        rows & self.all_rows()
    }

    #[inline(always)]
    fn load(&self, index: usize) -> i16x16 {
        let (lanes, _) = self.values[index..index + LANES].as_chunks::<LANES>();
        lanes[0].into()
    }

    pub(super) fn rows_of(&self, column: usize, cell: Cell) -> u64 {
        self.rows(column, |index| self.load(index).simd_eq(i16x16::splat(cell.0)))
    }

    pub(super) fn candy_rows(&self, column: usize) -> u64 {
        self.rows(column, |index| self.load(index).simd_gt(i16x16::ZERO))
    }

    pub(super) fn loose_rows(&self, column: usize) -> u64 {
        (self.candy_rows(column) | self.rows_of(column, Cell::STONE)) & !self.flags[column].covered
    }

    /// The cells above, below and to each side. Those off the board are walls.
    pub(super) fn neighbours(&self, at: Position) -> [Cell; 4] {
        let index = self.index(at);
        [index - 1, index + 1, index - self.stride, index + self.stride].map(|index| Cell(self.values[index]))
    }

    /// Whether a candy of this kind here would be in a run.
    pub(super) fn would_run(&self, at: Position, candy: Cell) -> bool {
        let index = self.index(at);
        let reach = |step: isize| {
            let is_equal = |&by: &isize| self.values[index.wrapping_add_signed(by * step)] == candy.0;
            (1..self.min_run as isize).take_while(is_equal).count()
        };
        candy.is_candy()
            && [1, self.stride as isize]
                .into_iter()
                .any(|step| 1 + reach(step) + reach(-step) >= self.min_run)
    }

    pub(super) fn runs(&self) -> Option<Runs> {
        // The usual length gets a copy of its own, with the loops unrolled.
        if self.min_run == 3 { self.runs_of(3) } else { self.runs_of(self.min_run) }
    }

    #[inline(always)]
    fn runs_of(&self, min_run: usize) -> Option<Runs> {
        let starts = |column: usize, step: usize| {
            self.rows(column, |index| {
                let here = self.load(index);
                (1..min_run).fold(here.simd_gt(i16x16::ZERO), |equal, by| {
                    equal & here.simd_eq(self.load(index + by * step))
                })
            })
        };
        let (mut runs, mut across_before) = (None, 0);
        for column in 0..self.width {
            let (down, across) = (starts(column, 1), starts(column, self.stride));
            if down | across != 0 {
                let mask = || Mask::new(self.width);
                let runs = runs.get_or_insert_with(|| Runs { across: mask(), down: mask(), long: mask() });
                runs.long.add_rows(column, (down & down >> 1) | (across & across_before));
                for by in 0..min_run {
                    runs.down.add_rows(column, down << by);
                    runs.across.add_rows((column + by).min(self.width - 1), across);
                }
            }
            across_before = across;
        }
        runs
    }

    /// The rows of a column whose swap with the next cell down, and with the next to the right, makes a run at once.
    pub(super) fn matching_swaps(&self, column: usize) -> [u64; 2] {
        if self.min_run == 3 {
            self.matching_swaps_of(3, column)
        } else {
            self.matching_swaps_of(self.min_run, column)
        }
    }

    #[inline(always)]
    fn matching_swaps_of(&self, min_run: usize, column: usize) -> [u64; 2] {
        let (stride, mut swaps) = (self.stride as isize, [0; 2]);
        for top in (0..self.height).step_by(LANES) {
            let here = self.index(Position::new(top, column));
            let (below, right) = (here + 1, here + self.stride);
            let down = self.arrivals(min_run, [here, below], 1, stride)
                | self.arrivals(min_run, [below, here], -1, stride);
            let across = self.arrivals(min_run, [here, right], stride, 1)
                | self.arrivals(min_run, [right, here], -stride, 1);
            swaps = [
                swaps[0] | u64::from(down.to_bitmask()) << top,
                swaps[1] | u64::from(across.to_bitmask()) << top,
            ];
        }
        swaps.map(|rows| rows & self.all_rows())
    }

    /// Which of sixteen candies would be in a run, if they moved one step `onward`. Plain loops get unrolled here.
    #[inline(always)]
    fn arrivals(&self, min_run: usize, [from, to]: [usize; 2], onward: isize, aside: isize) -> i16x16 {
        let (candy, reach) = (self.load(from), min_run as isize - 1);
        let mut in_run = i16x16::splat(-1);
        for by in 1..reach + 1 {
            in_run &= candy.simd_eq(self.load(to.wrapping_add_signed(by * onward)));
        }
        for first in -reach..1 {
            let mut in_line = i16x16::splat(-1);
            for by in first..first + reach + 1 {
                if by != 0 {
                    in_line &= candy.simd_eq(self.load(to.wrapping_add_signed(by * aside)));
                }
            }
            in_run |= in_line;
        }
        in_run & candy.simd_gt(i16x16::ZERO)
    }
}
