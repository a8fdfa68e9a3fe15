use std::collections::BTreeMap;

use serde::Serialize;

use crate::engine::{Board, Item, Swap};
use crate::format::{Layer, item_name};
use crate::puzzle::{Game, Puzzle};

/// A game as the protocol and `replay --json` give it.
#[derive(Serialize)]
pub(crate) struct State {
    status: &'static str,
    waves: Vec<usize>,
    shuffles: usize,
    collected: BTreeMap<String, usize>,
    board: Vec<Vec<i16>>,
    #[serde(flatten)]
    layers: Layers,
    legal_moves: Vec<Swap>,
    #[serde(flatten)]
    rulebook: Option<RulebookState>,
}

/// The layers that play can change.
#[derive(Serialize)]
pub(crate) struct Layers {
    pieces: Vec<String>,
    covers: Vec<String>,
    jelly: Vec<String>,
}

/// What only a level of format 3 has.
#[derive(Serialize)]
struct RulebookState {
    harmed: BTreeMap<String, usize>,
    fuses: Vec<[usize; 3]>,
    score: u64,
    stars: u8,
}

impl State {
    pub(crate) fn of(puzzle: &Puzzle, game: &Game) -> Self {
        let named = |(item, count)| (item_name(puzzle.table(), item), count);
        Self {
            status: game.status().key(),
            waves: (0..=game.move_count()).map(|number| game.stages(number).tally().waves).collect(),
            shuffles: game.shuffles(),
            collected: game.all_collected().into_iter().map(named).collect(),
            board: game.board().to_rows(),
            layers: Layers::of(game.board()),
            legal_moves: game.legal_moves(),
            rulebook: (puzzle.version() == 3).then(|| RulebookState::of(game)),
        }
    }
}

impl Layers {
    pub(crate) fn of(board: &Board) -> Self {
        let [pieces, covers, jelly] =
            [Layer::Pieces, Layer::Covers, Layer::Jelly].map(|layer| layer.rows(board));
        Self { pieces, covers, jelly }
    }
}

impl RulebookState {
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
