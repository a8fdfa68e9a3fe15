//! The boards and snapshots of a game, as JSON and as text.

use std::io::{self, Write};

use serde::{Serialize, Serializer};

use super::terminal;
use crate::engine::{Board, Phase, Position, Swap};
use crate::format::Layer;
use crate::puzzle::explain::{Run, Wave};
use crate::puzzle::words::Lexicon;
use crate::puzzle::{Game, Moment, words};

pub(super) type SwapReport = [[usize; 2]; 2];

pub(super) fn swap_report(swap: Swap) -> SwapReport {
    [swap.first, swap.second].map(|at| [at.row, at.column])
}

/// The layers that play can change.
#[derive(Serialize)]
pub(super) struct LayersReport {
    pieces: Vec<String>,
    covers: Vec<String>,
    jelly: Vec<String>,
}

impl LayersReport {
    pub(super) fn of(board: &Board) -> Self {
        Self {
            pieces: Layer::Pieces.rows(board),
            covers: Layer::Covers.rows(board),
            jelly: Layer::Jelly.rows(board),
        }
    }
}

/// Written one at a time, since together they can take gigabytes.
pub(super) struct Snapshots<'a>(pub(super) &'a Game);

impl Serialize for Snapshots<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq((0..self.0.moment_count()).map(|index| SnapshotReport::of(self.0, index)))
    }
}

#[derive(Serialize)]
struct SnapshotReport {
    phase: &'static str,
    /// The move that starts here.
    #[serde(skip_serializing_if = "Option::is_none")]
    swap: Option<SwapReport>,
    board: Vec<Vec<i16>>,
    #[serde(flatten)]
    layers: Option<LayersReport>,
    /// Only for a level.
    #[serde(skip_serializing_if = "Option::is_none")]
    caption: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    marked: Vec<[usize; 2]>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    runs: Vec<RunReport>,
}

#[derive(Serialize)]
struct RunReport {
    kind: i16,
    cells: Vec<[usize; 2]>,
    arrived: Vec<[usize; 2]>,
    /// Where each of `arrived` came from.
    from: Vec<[usize; 2]>,
    words: String,
}

fn pairs(positions: impl Iterator<Item = Position>) -> Vec<[usize; 2]> {
    positions.map(|at| [at.row, at.column]).collect()
}

impl RunReport {
    fn of(run: &Run) -> Self {
        Self {
            kind: run.candy.value(),
            cells: pairs(run.line.cells()),
            arrived: pairs(run.arrivals.iter().map(|arrival| arrival.to)),
            from: pairs(run.arrivals.iter().map(|arrival| arrival.from)),
            words: words::run(Lexicon::usual(), run, true),
        }
    }
}

impl SnapshotReport {
    fn of(game: &Game, index: usize) -> Self {
        let Moment { snapshot, swap, .. } = game.moment(index);
        let phase = match snapshot.phase() {
            Phase::Start => "start",
            Phase::Marked => "marked",
            Phase::Cleared => "cleared",
            Phase::Fallen => "fallen",
            Phase::Dealt => "dealt",
            Phase::Grown => "grown",
            Phase::Carried => "carried",
            Phase::Burnt => "burnt",
            Phase::Put => "put",
            Phase::Shuffled => "shuffled",
        };
        Self {
            phase,
            swap: swap.map(swap_report),
            board: snapshot.board().to_rows(),
            layers: game.level().map(|_| LayersReport::of(snapshot.board())),
            caption: game.level().map(|_| words::caption(Lexicon::of(game.board().table()), game, index)),
            marked: pairs(snapshot.marked()),
            runs: Wave::marked_at(game, index)
                .iter()
                .flat_map(|wave| &wave.runs)
                .map(RunReport::of)
                .collect(),
        }
    }
}

/// Prints every snapshot of a game, with the runs and blasts of each wave.
pub(super) fn print(out: &mut impl Write, game: &Game) -> io::Result<()> {
    let lexicon = Lexicon::of(game.board().table());
    for index in 0..game.moment_count() {
        let snapshot = game.moment(index).snapshot;
        writeln!(out, "{}", words::caption(lexicon, game, index))?;
        terminal::print_board(out, snapshot.board(), |at| snapshot.is_marked(at))?;
        if let Some(wave) = Wave::marked_at(game, index) {
            for run in &wave.runs {
                writeln!(out, "{}; {}", words::run(lexicon, run, true), words::arrivals(run))?;
            }
            for &(at, _, blast) in &wave.blasts {
                writeln!(out, "{}", words::capitalised(&words::blast(lexicon, at, blast)))?;
            }
        }
        writeln!(out)?;
    }
    Ok(())
}
