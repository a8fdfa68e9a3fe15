use super::{Board, Cell, Position};

/// The crush wave of something that no wave crushes.
pub(super) const SURVIVES: u32 = u32::MAX;

/// What has just happened in a snapshot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Phase {
    /// Nothing yet.
    Start,
    /// The runs are marked, and still on the board.
    Marked,
    /// The marked candies are gone.
    Cleared,
    /// Everything has fallen.
    Fallen,
}

/// A snapshot's place in its cascade.
#[derive(Clone, Copy, Debug)]
pub(super) struct Step {
    pub(super) phase: Phase,
    pub(super) wave: u32,
    /// Whether anything has fallen in an earlier step. Until then, gaps stay as they were painted.
    pub(super) after_fall: bool,
}

impl Step {
    pub(super) const START: Self = Self { phase: Phase::Start, wave: 0, after_fall: false };
}

/// Where the content of a cell came from.
#[derive(Clone, Copy, Debug, Default)]
struct Trace {
    #[cfg_attr(
        not(feature = "app"),
        expect(dead_code, reason = "only the editor asks where a candy started")
    )]
    start_row: u16,
    /// The row in the snapshot before, with `MARKED` set if it is marked now.
    previous_row: u16,
}

const MARKED: u16 = 1 << 15;

/// One moment of a cascade.
#[derive(Clone, Debug)]
pub struct Snapshot {
    step: Step,
    board: Board,
    traces: Vec<Trace>,
}

impl Snapshot {
    /// What has just happened.
    pub fn phase(&self) -> Phase {
        self.step.phase
    }

    /// The wave that this belongs to, counted from 1. It is 0 before the first.
    pub fn wave(&self) -> usize {
        self.step.wave as usize
    }

    /// The board at this moment.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The candies about to crush, in reading order. Only a [`Phase::Marked`] snapshot has any.
    pub fn marked(&self) -> impl Iterator<Item = Position> {
        self.board.positions().filter(|&position| self.is_marked(position))
    }

    /// Where the candy or stone at this position was one snapshot earlier, if it has just fallen.
    pub fn fell_from(&self, position: Position) -> Option<Position> {
        let row = usize::from(self.trace(position)?.previous_row & !MARKED);
        (row != position.row).then_some(Position { row, ..position })
    }

    pub(crate) fn is_marked(&self, position: Position) -> bool {
        self.trace(position).is_some_and(|trace| trace.previous_row & MARKED != 0)
    }

    /// Whether each of these cells is marked, in the order that a board stores them.
    #[cfg(feature = "app")]
    pub(crate) fn marks(&self, cells: std::ops::Range<usize>) -> impl Iterator<Item = bool> {
        self.traces[cells].iter().map(|trace| trace.previous_row & MARKED != 0)
    }

    /// Where the candy or stone at this position was at the start of the cascade.
    #[cfg(feature = "app")]
    pub(crate) fn started_at(&self, position: Position) -> Option<Position> {
        Some(Position { row: usize::from(self.trace(position)?.start_row), ..position })
    }

    /// The starting cell that decides what is here. An empty cell has none.
    #[cfg(feature = "app")]
    pub(crate) fn origin(&self, position: Position) -> Option<Position> {
        if self.board.get(position)? == Cell::WALL { Some(position) } else { self.started_at(position) }
    }

    fn trace(&self, position: Position) -> Option<Trace> {
        let index = self.board.index(position)?;
        self.board.cells()[index].falls().then(|| self.traces[index])
    }

    pub(super) fn derive(start: &Board, crush_waves: &[u32], step: Step, stride: usize) -> Self {
        let height = start.height();
        let mut board = Board::blank(start.width().div_ceil(stride), height);
        let mut traces = vec![Trace::default(); board.cells().len()];
        let targets = board.cells_mut().chunks_mut(height).zip(traces.chunks_mut(height));
        let sources = start.cells().chunks(height).zip(crush_waves.chunks(height)).step_by(stride);
        for ((cells, traces), (start, crush_waves)) in targets.zip(sources) {
            derive_column(start, crush_waves, step, cells, traces);
        }
        Self { step, board, traces }
    }
}

/// Stacks what is left of a starting column, from the floor up.
fn derive_column(start: &[Cell], crush_waves: &[u32], step: Step, cells: &mut [Cell], traces: &mut [Trace]) {
    let fallen = step.phase == Phase::Fallen;
    // The next free row, plus one: before this wave's candies leave their places, and after.
    let (mut floor_before, mut floor_after) = (start.len(), start.len());
    for (row, (&cell, &crush_wave)) in start.iter().zip(crush_waves).enumerate().rev() {
        if cell == Cell::WALL {
            cells[row] = cell;
            (floor_before, floor_after) = (row, row);
            continue;
        }
        // Written without branches, which would mispredict on every other cell of a random board.
        let was_there = (cell != Cell::EMPTY) & (crush_wave >= step.wave);
        let in_wave = crush_wave == step.wave;
        let shown = was_there & (!in_wave | (step.phase == Phase::Marked));
        let previous_row = if step.after_fall { floor_before - 1 } else { row };
        let target = if fallen { floor_after - 1 } else { previous_row };
        let mark = if in_wave & shown { MARKED } else { 0 };
        cells[target] = Cell(cell.0 * i16::from(shown));
        traces[target] = Trace { start_row: row as u16, previous_row: previous_row as u16 | mark };
        floor_before -= usize::from(was_there);
        floor_after -= usize::from(shown);
    }
}
