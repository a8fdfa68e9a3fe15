//! The moments of a game in words.

use super::counts::{colour, count, list};
use super::goals::{a_piece, pieces};
use crate::engine::level::{Blast, Happenings, Sweep};
use crate::engine::{Board, Body, Cell, Phase, Position, Sort};
use crate::puzzle::Game;

/// Where in a game a moment lies: "Move 3, wave 2".
pub(super) fn heading(game: &Game, index: usize) -> String {
    let (moves, step) = game.locate(index);
    match (moves, game.stages(moves).at(step)) {
        (0, (_, 0) | (Phase::Shuffled, _)) => "Start".to_owned(),
        (0, (_, wave)) => format!("Wave {wave}"),
        (_, (_, 0) | (Phase::Grown | Phase::Shuffled, _)) => format!("Move {moves}"),
        (_, (_, wave)) => format!("Move {moves}, wave {wave}"),
    }
}

/// What a moment of a game shows: "Wave 2: 5 candies marked".
pub(crate) fn caption(game: &Game, index: usize) -> String {
    let (moves, step) = game.locate(index);
    let stages = game.stages(moves);
    let (phase, wave) = stages.at(step);
    let candies = count(stages.wave_size(wave), "candy");
    let snapshot = game.level().map(|_| game.moment(index).snapshot);
    let of_level =
        snapshot.as_ref().and_then(|snapshot| level_event(phase, snapshot.board(), snapshot.happenings()?));
    let event = match (phase, game.swap(moves), of_level) {
        (Phase::Start, Some(swap), _) => format!("swap {swap}"),
        (Phase::Start, ..) if stages.snapshot_count() == 1 => "nothing crushes or falls".to_owned(),
        (Phase::Start, ..) => "the board as painted".to_owned(),
        (Phase::Cleared, _, Some(event)) if stages.wave_size(wave) > 0 => {
            format!("{candies} cleared, {event}")
        }
        (.., Some(event)) => event,
        (Phase::Marked, ..) => format!("{candies} marked"),
        (Phase::Cleared, ..) => format!("{candies} cleared"),
        (Phase::Fallen, ..) if wave == 0 => "loose pieces fall".to_owned(),
        (Phase::Fallen, ..) => "the rest fall".to_owned(),
        (Phase::Dealt, ..) => "the candies are dealt".to_owned(),
        (Phase::Grown, ..) => "a blocker grows".to_owned(),
        (Phase::Shuffled, ..) => "no move is legal, so the candies are shuffled".to_owned(),
    };
    format!("{}: {event}", heading(game, index))
}

/// What a step did that only a level can do.
fn level_event(phase: Phase, board: &Board, happenings: &Happenings) -> Option<String> {
    match phase {
        Phase::Marked => Some(match happenings.blasts[..] {
            [] => count(happenings.marked.len(), "candy") + " marked",
            [(at, only)] => blast(at, only),
            [(at, first), _] => blast(at, first) + ", and 1 more fires",
            [(at, first), ref rest @ ..] => format!("{}, and {} more fire", blast(at, first), rest.len()),
        }),
        Phase::Cleared => {
            let made: Vec<Sort> =
                happenings.made.iter().filter_map(|&at| board.square_at(at).piece.sort()).collect();
            match made[..] {
                [] => damage(&happenings.harmed),
                [only] => Some(format!("{} forms", a_piece(only))),
                _ => Some(format!("{} specials form", made.len())),
            }
        }
        Phase::Fallen => {
            let (mut entered, mut left, mut spills) = (0, [0; Sort::COUNT], false);
            for (_, journey) in happenings.journeys() {
                entered += usize::from(journey.is_spawned);
                if let Some(sort) = journey.leaves.and_then(|piece| piece.sort()) {
                    left[sort.index()] += 1;
                }
                spills |= journey.steps.iter().any(|step| step.to().column != journey.start.column);
            }
            let verb = |how_many: usize, verb: &str| {
                if how_many == 1 { format!("{verb}s") } else { verb.to_owned() }
            };
            let parts = [
                spills.then(|| "pieces spill".to_owned()),
                (entered > 0).then(|| format!("{} {}", count(entered, "new piece"), verb(entered, "enter"))),
            ];
            let gone = Sort::all().zip(left).filter(|&(_, left)| left > 0);
            let gone = gone.map(|(sort, left)| format!("{} {}", pieces(left, sort), verb(left, "leave")));
            Some(list(&parts.into_iter().flatten().chain(gone).collect::<Vec<_>>()))
                .filter(|text| !text.is_empty())
        }
        Phase::Grown => {
            let at = *happenings.made.first()?;
            Some(format!("the {} grows over {at}", board.square_at(at).piece.definition()?.words.one))
        }
        Phase::Start | Phase::Dealt | Phase::Shuffled => None,
    }
}

/// "2 blockers hit", or else "3 layers of jelly gone".
fn damage(harmed: &[Sort]) -> Option<String> {
    let jelly = harmed.iter().filter(|sort| sort.definition().body == Body::Floor).count();
    let blockers = harmed.len() - jelly;
    let jelly = (jelly > 0).then(|| format!("{} of jelly gone", count(jelly, "layer")));
    (blockers > 0).then(|| format!("{} hit", count(blockers, "blocker"))).or(jelly)
}

/// "the striped candy clears row 4".
pub(crate) fn blast(at: Position, Blast { sweep, by, with }: Blast) -> String {
    let of = |candy: Cell| {
        candy.kind().map_or("no candy".to_owned(), |kind| format!("every {} candy", colour(kind)))
    };
    let own = &by.definition().words;
    let clear = match with.map(|with| &with.definition().words) {
        None => format!("the {} clears", own.one),
        Some(other) if other.one == own.one => format!("two {} clear", own.many),
        Some(other) => format!("{} and {} clear", own.one, other.one),
    };
    match (sweep, with) {
        (Sweep::Row, _) => format!("{clear} row {}", at.row),
        (Sweep::Column, _) => format!("{clear} column {}", at.column),
        (Sweep::Cross(0), _) => format!("{clear} row {} and column {}", at.row, at.column),
        (Sweep::Cross(reach), _) => format!("{clear} {} rows and columns", 2 * reach + 1),
        (Sweep::Area(reach), _) => format!("{clear} {0}×{0} around {at}", 2 * reach + 1),
        (Sweep::Kind(candy), None) => format!("{clear} {}", of(candy)),
        (Sweep::Kind(candy), Some(with)) => {
            format!("the {} turns {} into {}", own.one, of(candy), a_piece(with))
        }
        (Sweep::Board, _) => format!("two {} hit every cell", own.many),
    }
}
