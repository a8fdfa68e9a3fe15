use std::io::Write;

use serde::{Serialize, Serializer};

use super::input::Input;
use super::{Failure, terminal};
use crate::engine::{Phase, Position};
use crate::puzzle::explain::{Run, Wave};
use crate::puzzle::{Game, words};

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[command(flatten)]
    input: Input,
    /// Print every snapshot, and the runs of each wave
    #[arg(long)]
    steps: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report<'a> {
    waves: usize,
    crushed: usize,
    board: Vec<Vec<i16>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    snapshots: Option<Snapshots<'a>>,
}

/// Written one at a time, since together they can take gigabytes.
struct Snapshots<'a>(&'a Game);

impl Serialize for Snapshots<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq((0..self.0.moment_count()).map(|index| SnapshotReport::of(self.0, index)))
    }
}

#[derive(Serialize)]
struct SnapshotReport {
    phase: &'static str,
    board: Vec<Vec<i16>>,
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
            words: words::run(run, true),
        }
    }
}

impl SnapshotReport {
    fn of(game: &Game, index: usize) -> Self {
        let snapshot = game.moment(index).snapshot;
        let phase = match snapshot.phase() {
            Phase::Start => "start",
            Phase::Marked => "marked",
            Phase::Cleared => "cleared",
            Phase::Fallen => "fallen",
        };
        Self {
            phase,
            board: snapshot.board().to_rows(),
            marked: pairs(snapshot.marked()),
            runs: Wave::marked_at(game, index)
                .iter()
                .flat_map(|wave| &wave.runs)
                .map(RunReport::of)
                .collect(),
        }
    }
}

pub(super) fn run(arguments: &Arguments, out: &mut impl Write) -> Result<(), Failure> {
    let game = Game::new(&arguments.input.load()?);
    let cascade = game.opening();
    let tally = cascade.tally();
    if arguments.json {
        let snapshots = arguments.steps.then_some(Snapshots(&game));
        let report = Report {
            waves: tally.waves,
            crushed: tally.crushed,
            board: cascade.settled().to_rows(),
            snapshots,
        };
        return Ok(terminal::print_json(out, &report)?);
    }
    if arguments.steps {
        for (index, snapshot) in cascade.snapshots().enumerate() {
            writeln!(out, "{}", words::caption(&game, index))?;
            terminal::print_board(out, snapshot.board(), |at| snapshot.is_marked(at))?;
            for run in Wave::marked_at(&game, index).iter().flat_map(|wave| &wave.runs) {
                writeln!(out, "{}; {}", words::run(run, true), words::arrivals(run))?;
            }
            writeln!(out)?;
        }
    } else {
        terminal::print_board(out, cascade.settled(), |_| false)?;
    }
    Ok(writeln!(out, "{}", words::tally(tally))?)
}
