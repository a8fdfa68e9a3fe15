//! The moments of a game in words.

use std::collections::BTreeMap;

use super::counts::{count, list};
use super::descriptions::move_made;
use super::goals::{a_piece, pieces};
use super::lexicon::Lexicon;
use crate::engine::level::{Blast, Cause, Happenings, Sweep};
use crate::engine::{Board, Body, Cell, Phase, Position, Sort};
use crate::puzzle::Game;

/// Where in a game a moment lies: "Move 3, wave 2".
pub(super) fn heading(game: &Game, index: usize) -> String {
    let (moves, step) = game.locate(index);
    match (moves, game.stages(moves).at(step)) {
        (0, (_, 0) | (Phase::Shuffled, _)) => "Start".to_owned(),
        (0, (_, wave)) => format!("Wave {wave}"),
        (_, (_, 0) | (Phase::Carried | Phase::Burnt | Phase::Grown | Phase::Put | Phase::Shuffled, _)) => {
            format!("Move {moves}")
        }
        (_, (_, wave)) => format!("Move {moves}, wave {wave}"),
    }
}

/// What a moment of a game shows: "Wave 2: 5 candies marked".
pub(crate) fn caption(lexicon: Lexicon<'_>, game: &Game, index: usize) -> String {
    let (moves, step) = game.locate(index);
    let stages = game.stages(moves);
    let (phase, wave) = stages.at(step);
    let candies = count(stages.wave_size(wave), "candy");
    let snapshot = game.level().map(|_| game.moment(index).snapshot);
    let of_level = snapshot
        .as_ref()
        .and_then(|snapshot| level_event(lexicon, phase, snapshot.board(), snapshot.happenings()?));
    let event = match (phase, game.swap(moves), of_level) {
        (Phase::Start, Some(swap), _) => move_made(swap),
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
        (Phase::Carried, ..) => "the belts move".to_owned(),
        (Phase::Burnt, ..) => "the fuses burn".to_owned(),
        (Phase::Grown | Phase::Put, ..) => "new pieces appear".to_owned(),
        (Phase::Shuffled, ..) => "no move is legal, so the candies are shuffled".to_owned(),
    };
    format!("{}: {event}", heading(game, index))
}

/// What a step did that only a level can do.
fn level_event(lexicon: Lexicon<'_>, phase: Phase, board: &Board, happenings: &Happenings) -> Option<String> {
    let added = |test: &dyn Fn(Cause) -> bool| {
        happenings
            .added
            .iter()
            .filter(|&&(.., cause)| test(cause))
            .map(|&(_, sort, _)| sort)
            .collect::<Vec<_>>()
    };
    let put = arrivals(lexicon, &added(&|cause| matches!(cause, Cause::Put(..) | Cause::Supply)));
    match phase {
        Phase::Marked => Some(match &happenings.blasts[..] {
            [] => count(happenings.marked.len(), "candy") + " marked",
            [first, rest @ ..] => {
                let more = (!rest.is_empty())
                    .then(|| format!(", and {} more {}", rest.len(), verb(rest.len(), "fire")));
                blast(lexicon, first.at, first.blast) + &more.unwrap_or_default()
            }
        }),
        Phase::Cleared => match added(&|cause| cause == Cause::Match)[..] {
            [] => put.or_else(|| damage(lexicon, &happenings.harmed)),
            [only] => Some(format!("{} forms", a_piece(lexicon, only))),
            ref made => Some(format!("{} specials form", made.len())),
        },
        Phase::Fallen => {
            let (mut entered, mut left, mut spills, mut jumps) = (0, BTreeMap::new(), false, false);
            for (_, journey) in happenings.journeys() {
                entered += usize::from(journey.is_spawned);
                if let Some(sort) = journey.leaves.and_then(|piece| piece.sort()) {
                    *left.entry(sort).or_insert(0) += 1;
                }
                let columns = [journey.start].into_iter().chain(journey.steps.iter().map(|step| step.to()));
                spills |= columns
                    .zip(&journey.steps)
                    .any(|(from, step)| !step.is_jump && from.column != step.to().column);
                jumps |= journey.steps.iter().any(|step| step.is_jump);
            }
            let parts = [
                spills.then(|| "pieces spill".to_owned()),
                jumps.then(|| "pieces pass a portal".to_owned()),
                (entered > 0).then(|| format!("{} {}", count(entered, "new piece"), verb(entered, "enter"))),
            ];
            let gone = left
                .into_iter()
                .map(|(sort, left)| format!("{} {}", pieces(lexicon, left, sort), verb(left, "leave")));
            Some(list(&parts.into_iter().flatten().chain(put).chain(gone).collect::<Vec<_>>()))
                .filter(|text| !text.is_empty())
        }
        Phase::Burnt => {
            let (moves, at) = board.positions().filter_map(|at| Some((board.fuse(at)?, at))).min()?;
            let piece = lexicon.noun(board.square_at(at).piece.sort()?).one;
            Some(match moves {
                0 => format!("the fuse of the {piece} at {at} runs out"),
                _ => format!("the {piece} at {at} has {} left", count(moves.into(), "move")),
            })
        }
        Phase::Grown => {
            let &(at, sort, _) = happenings.added.first()?;
            Some(format!("the {} grows over {at}", lexicon.noun(sort).one))
        }
        Phase::Put => put,
        Phase::Start | Phase::Dealt | Phase::Carried | Phase::Shuffled => None,
    }
}

fn verb(how_many: usize, verb: &str) -> String {
    if how_many == 1 { format!("{verb}s") } else { verb.to_owned() }
}

/// "a key appears", "3 keys appear".
fn arrivals(lexicon: Lexicon<'_>, sorts: &[Sort]) -> Option<String> {
    Some(match *sorts {
        [] => return None,
        [only] => format!("{} appears", a_piece(lexicon, only)),
        [first, ..] if sorts.iter().all(|&sort| sort == first) => {
            format!("{} appear", pieces(lexicon, sorts.len(), first))
        }
        _ => format!("{} pieces appear", sorts.len()),
    })
}

/// "2 blockers hit", or else "3 layers of jelly gone".
fn damage(lexicon: Lexicon<'_>, harmed: &[(Position, Sort)]) -> Option<String> {
    match harmed.iter().filter(|(_, sort)| sort.body() != Body::Floor).count() {
        0 => {
            Some(format!("{} of {} gone", count(harmed.len(), "layer"), lexicon.noun(harmed.first()?.1).many))
        }
        blockers => Some(format!("{} hit", count(blockers, "blocker"))),
    }
}

/// "the striped candy clears row 4".
pub(crate) fn blast(lexicon: Lexicon<'_>, at: Position, Blast { sweep, by, with }: Blast) -> String {
    let of = |candy: Cell| {
        candy.kind().map_or("no candy".to_owned(), |kind| format!("every {} candy", lexicon.colour(kind)))
    };
    let own = lexicon.noun(by);
    let who = match with.map(|with| lexicon.noun(with)) {
        None => format!("the {}", own.one),
        Some(other) if other.one == own.one => format!("two {}", own.many),
        Some(other) => format!("{} and {}", own.one, other.one),
    };
    let clear = format!("{who} {}", if with.is_some() { "clear" } else { "clears" });
    match (sweep, with) {
        (Sweep::Seek(target), _) => {
            format!("{who} {} to {target}", if with.is_some() { "fly" } else { "flies" })
        }
        (Sweep::Diamond(1), _) => format!("{clear} the cells beside {at}"),
        (Sweep::Diamond(reach), _) => format!("{clear} all within {reach} steps of {at}"),
        (Sweep::Row, _) => format!("{clear} row {}", at.row),
        (Sweep::Column, _) => format!("{clear} column {}", at.column),
        (Sweep::Cross(0), _) => format!("{clear} row {} and column {}", at.row, at.column),
        (Sweep::Cross(reach), _) => format!("{clear} {} rows and columns", 2 * reach + 1),
        (Sweep::Area(reach), _) => format!("{clear} {0}×{0} around {at}", 2 * u16::from(reach) + 1),
        (Sweep::Kind(candy), None) => format!("{clear} {}", of(candy)),
        (Sweep::Kind(candy), Some(with)) => {
            format!("the {} turns {} into {}", own.one, of(candy), a_piece(lexicon, with))
        }
        (Sweep::Board, _) => format!("{who} hit every cell"),
    }
}
