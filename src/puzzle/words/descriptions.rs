//! Cells, rules and moments in words.

use super::counts::{NAMES, colour, count, name_of};
use crate::engine::{Cell, Directions, Phase, Rules, Tally};
use crate::puzzle::{Game, Goal, Puzzle};

/// The kind whose colour has this name or initial.
pub(crate) fn kind_of_colour(name: &str) -> Option<u16> {
    (1..)
        .zip(NAMES)
        .find(|(_, (colour, _))| [colour, &colour[..1]].iter().any(|known| known.eq_ignore_ascii_case(name)))
        .map(|(kind, _)| kind)
}

/// "red heart", "kind 40", "wall".
pub(crate) fn cell(cell: Cell) -> String {
    match (cell, cell.kind().and_then(name_of)) {
        (_, Some((colour, shape))) => format!("{colour} {shape}"),
        (Cell::EMPTY, _) => "empty".to_owned(),
        (Cell::WALL, _) => "wall".to_owned(),
        (Cell::STONE, _) => "stone".to_owned(),
        _ => format!("kind {}", cell.value()),
    }
}

pub(crate) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// A reason or an error as a sentence of its own.
pub(crate) fn sentence(clause: impl ToString) -> String {
    capitalised(clause.to_string().trim_end_matches('.')) + "."
}

pub(crate) fn tally(tally: Tally) -> String {
    if tally.waves == 0 {
        return "nothing crushes".to_owned();
    }
    format!("{}, {} crushed", count(tally.waves, "wave"), count(tally.crushed, "candy"))
}

pub(crate) fn goal(goal: Goal) -> String {
    match goal {
        Goal::ClearAll => "Clear every candy".to_owned(),
        Goal::ClearKind(kind) => format!("Clear every {} candy", colour(kind)),
        Goal::Chain(waves) => format!("Set off {} with one move", count(waves as usize, "wave")),
    }
}

pub(crate) fn rules(rules: Rules) -> String {
    format!(
        "Swap {}{}. Runs of {} or more crush{}.",
        if rules.directions() == Directions::Both { "two neighbours" } else { "sideways" },
        if rules.into_empty() { ", into empty cells too" } else { "" },
        rules.min_run(),
        if rules.must_match() {
            ", and every move must crush something"
        } else {
            ", but a move need not crush anything"
        },
    )
}

/// What a player must do: "Clear every candy within 3 moves".
pub(crate) fn task(puzzle: &Puzzle) -> String {
    match puzzle.move_limit {
        Some(limit) if matches!(puzzle.goal, Goal::Chain(_)) => {
            format!("{}, within {}", goal(puzzle.goal), count(limit as usize, "move"))
        }
        Some(limit) => format!("{} within {}", goal(puzzle.goal), count(limit as usize, "move")),
        None => goal(puzzle.goal),
    }
}

/// Where in a game a moment lies: "Move 3, wave 2".
pub(super) fn heading(game: &Game, index: usize) -> String {
    let (moves, step) = game.locate(index);
    match (moves, game.stages(moves).at(step).1) {
        (0, 0) => "Start".to_owned(),
        (0, wave) => format!("Wave {wave}"),
        (_, 0) => format!("Move {moves}"),
        (_, wave) => format!("Move {moves}, wave {wave}"),
    }
}

/// What a moment of a game shows: "Wave 2: 5 candies marked".
pub(crate) fn caption(game: &Game, index: usize) -> String {
    let (moves, step) = game.locate(index);
    let stages = game.stages(moves);
    let (phase, wave) = stages.at(step);
    let candies = count(stages.wave_size(wave), "candy");
    let event = match (phase, game.swap(moves)) {
        (Phase::Start, Some(swap)) => format!("swap {swap}"),
        (Phase::Start, None) if stages.snapshot_count() == 1 => "nothing crushes or falls".to_owned(),
        (Phase::Start, None) => "the board as painted".to_owned(),
        (Phase::Marked, _) => format!("{candies} marked"),
        (Phase::Cleared, _) => format!("{candies} cleared"),
        (Phase::Fallen, _) if wave == 0 => "loose pieces fall".to_owned(),
        (Phase::Fallen, _) => "the rest fall".to_owned(),
    };
    format!("{}: {event}", heading(game, index))
}

/// The start of a user's text, which can be megabytes.
pub(crate) fn shortened(text: &str, most_letters: usize) -> String {
    match text.char_indices().nth(most_letters) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}
