//! The moments of a game in words.

use super::counts::{colour, count, list};
use crate::engine::level::{Blast, Happenings};
use crate::engine::{Board, Cell, Phase, Piece, Position};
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
        (Phase::Grown, ..) => "the chocolate grows".to_owned(),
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
            let made: Vec<Piece> = happenings.made.iter().map(|&at| board.square_at(at).piece).collect();
            match made[..] {
                [] => damage(&happenings.before, board),
                [Piece::ColourBomb] => Some("a colour bomb forms".to_owned()),
                [Piece::Wrapped] => Some("a wrapped candy forms".to_owned()),
                [_] => Some("a striped candy forms".to_owned()),
                _ => Some(format!("{} specials form", made.len())),
            }
        }
        Phase::Fallen => {
            let (mut entered, mut left, mut spills) = (0, 0, false);
            for (_, journey) in happenings.journeys() {
                entered += usize::from(journey.is_spawned);
                left += usize::from(journey.leaves);
                spills |=
                    journey.steps.iter().any(|&(_, column)| usize::from(column) != journey.start.column);
            }
            let verb = |how_many: usize, verb: &str| {
                if how_many == 1 { format!("{verb}s") } else { verb.to_owned() }
            };
            let parts = [
                spills.then(|| "pieces spill".to_owned()),
                (entered > 0).then(|| format!("{} {}", count(entered, "new piece"), verb(entered, "enter"))),
                (left > 0).then(|| format!("{} {}", count(left, "ingredient"), verb(left, "leave"))),
            ];
            Some(list(&parts.into_iter().flatten().collect::<Vec<_>>())).filter(|text| !text.is_empty())
        }
        Phase::Grown => happenings.made.first().map(|at| format!("the chocolate grows over {at}")),
        Phase::Start | Phase::Dealt | Phase::Shuffled => None,
    }
}

/// "2 blockers hit", or else "3 layers of jelly gone".
fn damage(before: &Board, after: &Board) -> Option<String> {
    let (mut blockers, mut jelly) = (0, 0);
    for (at, was) in before.layered_squares() {
        let (now, can_break) = (after.square_at(at), was.piece.is_blocker());
        blockers += usize::from(was.cover != now.cover || (can_break && was.piece != now.piece));
        jelly += usize::from(was.jelly != now.jelly);
    }
    let jelly = (jelly > 0).then(|| format!("{} of jelly gone", count(jelly, "layer")));
    (blockers > 0).then(|| format!("{} hit", count(blockers, "blocker"))).or(jelly)
}

/// "the striped candy clears row 4".
pub(crate) fn blast(at: Position, blast: Blast) -> String {
    let of = |candy: Cell| {
        candy.kind().map_or("no candy".to_owned(), |kind| format!("every {} candy", colour(kind)))
    };
    match blast {
        Blast::Row => format!("the striped candy clears row {}", at.row),
        Blast::Column => format!("the striped candy clears column {}", at.column),
        Blast::Wrapped => format!("the wrapped candy clears 3×3 around {at}"),
        Blast::TwoStriped => format!("two striped candies clear row {} and column {}", at.row, at.column),
        Blast::StripedAndWrapped => "striped and wrapped clear three rows and columns".to_owned(),
        Blast::TwoWrapped => format!("two wrapped candies clear 5×5 around {at}"),
        Blast::BombWith(candy, Piece::Wrapped) => format!("the colour bomb wraps {}", of(candy)),
        Blast::BombWith(candy, piece) if piece.is_striped() => {
            format!("the colour bomb stripes {}", of(candy))
        }
        Blast::Commonest(candy) | Blast::BombWith(candy, _) => {
            format!("the colour bomb clears {}", of(candy))
        }
        Blast::TwoBombs => "two colour bombs hit every cell".to_owned(),
    }
}
