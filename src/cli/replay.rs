use std::collections::BTreeMap;
use std::io::Write;

use serde::Serialize;

use super::input::Input;
use super::numbers::Moves;
use super::snapshots::{self, LayersReport, Snapshots, SwapReport, swap_report};
use super::{Failure, numbers, terminal};
use crate::engine::{Item, Swap};
use crate::format::item_name;
use crate::puzzle::words::Lexicon;
use crate::puzzle::{Game, Puzzle, Status, words};

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[command(flatten)]
    input: Input,
    /// The moves, as in [[[4, 2], [4, 3]], [[0, 1], [1, 1]]] [default: the stored solution]
    #[arg(long, value_name = "JSON", value_parser = numbers::moves)]
    moves: Option<Moves>,
    /// Deal by this seed [default: the file's]
    #[arg(long, value_name = "S", value_parser = numbers::seed)]
    seed: Option<u32>,
    /// Print every snapshot of the game
    #[arg(long)]
    steps: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report<'a> {
    status: &'static str,
    waves: Vec<usize>,
    shuffles: usize,
    collected: BTreeMap<String, usize>,
    board: Vec<Vec<i16>>,
    #[serde(flatten)]
    layers: LayersReport,
    legal_moves: Vec<SwapReport>,
    #[serde(flatten)]
    rulebook: Option<RulebookReport>,
    #[serde(skip_serializing_if = "Option::is_none")]
    snapshots: Option<Snapshots<'a>>,
}

/// What only a level of format 3 reports.
#[derive(Serialize)]
struct RulebookReport {
    harmed: BTreeMap<String, usize>,
    fuses: Vec<[usize; 3]>,
    score: u64,
    stars: u8,
}

impl RulebookReport {
    fn of(game: &Game) -> Self {
        let (state, table) = (game.level().map(|level| level.state()), game.board().table());
        let harms = state
            .into_iter()
            .flat_map(|state| Item::all_in(table).map(|item| (item, state.collected().harmed(item))));
        let fuses = state.into_iter().flat_map(|state| state.fuses());
        Self {
            harmed: harms
                .filter(|&(_, times)| times > 0)
                .map(|(item, times)| (item_name(table, item), times))
                .collect(),
            fuses: fuses.map(|(at, moves)| [at.row, at.column, moves.into()]).collect(),
            score: game.score(),
            stars: game.stars(),
        }
    }
}

/// An illegal move is refused with its number.
pub(super) fn played(puzzle: &Puzzle, moves: &[Swap]) -> Result<Game, Failure> {
    let mut game = Game::new(puzzle);
    for (number, &swap) in (1_usize..).zip(moves) {
        game.play(swap).map_err(|why| Failure::Refused(format!("move {number}, {swap}: {why}")))?;
    }
    Ok(game)
}

pub(super) fn run(arguments: &Arguments, out: &mut impl Write) -> Result<(), Failure> {
    let mut puzzle = arguments.input.load()?;
    // A plain puzzle has no chance in it.
    if let Some(seed) = arguments.seed.filter(|_| puzzle.is_level()) {
        puzzle = puzzle.with_seed(seed);
    }
    let moves = arguments.moves.as_ref().map_or(puzzle.solution(), |Moves(moves)| moves);
    let game = played(&puzzle, moves)?;
    if !arguments.json {
        return Ok(print(out, &game, arguments.steps)?);
    }
    let report = Report {
        status: game.status().key(),
        waves: (0..=game.move_count()).map(|number| game.stages(number).tally().waves).collect(),
        shuffles: shuffles(&game),
        collected: collected(&game)
            .into_iter()
            .map(|(item, count)| (item_name(puzzle.table(), item), count))
            .collect(),
        board: game.board().to_rows(),
        layers: LayersReport::of(game.board()),
        legal_moves: game.legal_moves().into_iter().map(swap_report).collect(),
        rulebook: (puzzle.version() == 3).then(|| RulebookReport::of(&game)),
        snapshots: arguments.steps.then_some(Snapshots(&game)),
    };
    Ok(terminal::print_json(out, &report)?)
}

fn shuffles(game: &Game) -> usize {
    game.level().map_or(0, |level| level.shuffles())
}

/// Each item of which any is gone.
fn collected(game: &Game) -> Vec<(Item, usize)> {
    if let Some(level) = game.level() {
        return level.state().collected().iter(game.board().table()).collect();
    }
    let left: BTreeMap<_, _> = game.board().kinds().into_iter().collect();
    let gone = |(candy, count): (_, usize)| (candy, count - left.get(&candy).unwrap_or(&0));
    let kinds = game.opening().start().kinds().into_iter().map(gone).filter(|&(_, gone)| gone > 0);
    kinds.filter_map(|(candy, gone)| Some((Item::Candy(candy.kind()?), gone))).collect()
}

fn print(out: &mut impl Write, game: &Game, with_steps: bool) -> std::io::Result<()> {
    let lexicon = Lexicon::of(game.board().table());
    if with_steps {
        snapshots::print(out, game)?;
    } else {
        for (number, swap) in (1..).zip(game.moves()) {
            writeln!(
                out,
                "{number:>3}. {}: {}",
                words::capitalised(&words::move_made(swap)),
                words::tally(game.stages(number).tally())
            )?;
        }
        terminal::print_board(out, game.board(), |_| false)?;
    }
    let items: Vec<String> =
        collected(game).into_iter().map(|(item, count)| words::items(lexicon, count, item)).collect();
    if !items.is_empty() {
        writeln!(out, "Collected {}.", words::list(&items))?;
    }
    if shuffles(game) > 0 {
        writeln!(out, "The candies were shuffled {}.", words::count(shuffles(game), "time"))?;
    }
    if lexicon.table.rulebook().scoring.is_some() {
        writeln!(
            out,
            "The score is {}, with {}.",
            words::number(game.score()),
            words::count(game.stars().into(), "star")
        )?;
    }
    let (moves, missing) =
        (words::count(game.move_count(), "move"), words::all_missing(lexicon, &game.situation().distances()));
    match game.status() {
        Status::Won => writeln!(out, "Won after {moves}."),
        Status::Playing => writeln!(out, "Still playing after {moves}, {missing} short."),
        Status::OutOfMoves => writeln!(out, "Out of moves after {moves}, {missing} short."),
        Status::Lost => writeln!(out, "A fuse ran out after {moves}, {missing} short."),
        Status::Stuck => writeln!(out, "Stuck after {moves}, {missing} short."),
    }
}
