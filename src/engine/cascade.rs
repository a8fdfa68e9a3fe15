use super::columns::Columns;
use super::crush_log::CrushLog;
use super::settle::{self, Observer};
use super::{Board, JobControl, Phase, Rewind, Rules, Snapshot, Stages, Tally};
#[cfg(feature = "app")]
use super::{Position, snapshot::SURVIVES};

/// The recorded history of one cascade.
///
/// Nothing refills and candies keep their order in a column, so the starting board and the wave
/// that crushes each candy determine every snapshot. That is all that is stored.
#[derive(Clone, Debug)]
pub struct Cascade {
    start: Board,
    end: Board,
    /// Per starting cell, the wave that crushes it.
    crush_waves: Vec<u32>,
    stages: Stages,
    tally: Tally,
}

impl Cascade {
    /// Runs the cascade of a board and records it.
    pub fn record(start: Board, rules: Rules) -> Self {
        Self::record_until(start, rules, &JobControl::default())
    }

    fn record_until(start: Board, rules: Rules, job: &JobControl) -> Self {
        let mut crush_waves = vec![0; start.cells().len()];
        let columns = start.cells().chunks(start.height()).zip(crush_waves.chunks_mut(start.height()));
        let mut logs: Vec<CrushLog<'_>> = columns.map(|(cells, waves)| CrushLog::new(cells, waves)).collect();
        let mut recorder = Recorder { stages: Stages::new(), job };
        let (columns, tally) =
            settle::run(Columns::new(&start, rules.min_run()), rules, &mut logs, &mut recorder);
        Self { start, end: columns.into_board(), crush_waves, stages: recorder.stages, tally }
    }

    /// How many waves there were, and how many candies they crushed.
    pub fn tally(&self) -> Tally {
        self.tally
    }

    /// The board as the cascade leaves it.
    pub fn settled(&self) -> &Board {
        &self.end
    }

    /// How many snapshots there are. The first is the start, so there is always one.
    pub fn snapshot_count(&self) -> usize {
        self.stages.snapshot_count()
    }

    /// Any one snapshot. It takes one pass over the board, wherever it lies in the history.
    pub fn snapshot(&self, index: usize) -> Option<Snapshot> {
        (index < self.snapshot_count()).then(|| self.sampled_snapshot(index, 1))
    }

    /// Every snapshot, in order.
    pub fn snapshots(&self) -> impl DoubleEndedIterator<Item = Snapshot> + ExactSizeIterator {
        (0..self.snapshot_count()).map(|index| self.sampled_snapshot(index, 1))
    }

    /// A snapshot of every `stride`th column. An index past the end gives the last.
    pub(crate) fn sampled_snapshot(&self, index: usize, stride: usize) -> Snapshot {
        Snapshot::derive(&self.start, &self.crush_waves, self.stages.step(index), stride)
    }

    pub(crate) fn stages(&self) -> &Stages {
        &self.stages
    }

    pub(crate) fn rewind(&self) -> Rewind {
        Rewind::new(&self.start, &self.end, &self.crush_waves)
    }
}

#[cfg(feature = "app")]
impl Cascade {
    /// The whole record, or `None` if cancelled on the way.
    pub(crate) fn record_watched(start: Board, rules: Rules, job: &JobControl) -> Option<Self> {
        job.set_total(start.cells().len());
        let cascade = Self::record_until(start, rules, job);
        (!job.is_cancelled()).then_some(cascade)
    }

    pub(crate) fn start(&self) -> &Board {
        &self.start
    }

    /// A snapshot of some columns alone, as a board of its own. They must lie on the board.
    pub(crate) fn strip_snapshot(&self, index: usize, columns: std::ops::Range<usize>) -> Snapshot {
        let height = self.start.height();
        let cells = columns.start * height..columns.end * height;
        let strip = Board::from_columns(columns.len(), height, self.start.cells()[cells.clone()].to_vec());
        Snapshot::derive(&strip, &self.crush_waves[cells], self.stages.step(index), 1)
    }

    /// Where the piece that starts here is in a snapshot, unless it is gone.
    pub(crate) fn whereabouts(&self, start: Position, index: usize) -> Option<Position> {
        self.start.index(start)?;
        let column = self.strip_snapshot(index, start.column..start.column + 1);
        let is_it =
            |&row: &usize| column.started_at(Position::new(row, 0)).is_some_and(|at| at.row == start.row);
        let row = (start.row..self.start.height()).find(is_it)?;
        Some(Position { row, ..start })
    }

    /// The wave that crushes the candy that starts here.
    pub(crate) fn crush_wave(&self, start: Position) -> Option<usize> {
        let wave = self.crush_waves[self.start.index(start)?];
        (wave != SURVIVES).then_some(wave as usize)
    }
}

struct Recorder<'a> {
    stages: Stages,
    job: &'a JobControl,
}

impl Observer for Recorder<'_> {
    fn wave_ended(&mut self, crushed: usize) {
        self.stages.add_wave(crushed);
        self.job.advance(crushed);
    }

    fn fell(&mut self) {
        self.stages.add(Phase::Fallen);
    }

    fn wants_more(&self) -> bool {
        !self.job.is_cancelled()
    }
}
