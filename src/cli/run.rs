use std::io::Write;

use serde::{Serialize, Serializer};

use super::input::Input;
use super::{Failure, terminal};
use crate::engine::{Cascade, Phase, Snapshot};
use crate::puzzle::{Game, words};

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[command(flatten)]
    input: Input,
    /// Print every snapshot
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
struct Snapshots<'a>(&'a Cascade);

impl Serialize for Snapshots<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.snapshots().map(|snapshot| SnapshotReport::of(&snapshot)))
    }
}

#[derive(Serialize)]
struct SnapshotReport {
    phase: &'static str,
    board: Vec<Vec<i16>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    marked: Vec<[usize; 2]>,
}

impl SnapshotReport {
    fn of(snapshot: &Snapshot) -> Self {
        let phase = match snapshot.phase() {
            Phase::Start => "start",
            Phase::Marked => "marked",
            Phase::Cleared => "cleared",
            Phase::Fallen => "fallen",
        };
        Self {
            phase,
            board: snapshot.board().to_rows(),
            marked: snapshot.marked().map(|at| [at.row, at.column]).collect(),
        }
    }
}

pub(super) fn run(arguments: &Arguments, out: &mut impl Write) -> Result<(), Failure> {
    let game = Game::new(&arguments.input.load()?);
    let cascade = game.opening();
    let tally = cascade.tally();
    if arguments.json {
        let snapshots = arguments.steps.then_some(Snapshots(cascade));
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
            writeln!(out)?;
        }
    } else {
        terminal::print_board(out, cascade.settled(), |_| false)?;
    }
    Ok(writeln!(out, "{}", words::tally(tally))?)
}
