//! Cells and rules in words.

use super::counts::{NAMES, count, list, name_of};
use super::goals::goal;
use crate::engine::{Body, Cell, Directions, Piece, Rules, Square, Tally};
use crate::puzzle::{Goal, Puzzle};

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

/// "wrapped red heart", "crate of 2 layers".
pub(crate) fn piece(base: Cell, piece: Piece) -> String {
    let candy = if base == Cell::EMPTY { "dealt candy".to_owned() } else { cell(base) };
    match (piece, piece.definition()) {
        (_, Some(it)) if it.body == Body::Candy => format!("{} {candy}", it.words.adjective),
        (_, Some(it)) if piece.layers() == 1 => it.words.one.to_owned(),
        (_, Some(it)) => format!("{} of {} layers", it.words.one, piece.layers()),
        (Piece::Dealt, None) => candy,
        (Piece::Hole, None) => "hole".to_owned(),
        (_, None) => cell(base),
    }
}

/// "red heart, locked, on 2 layers of jelly".
pub(crate) fn square(square: Square) -> String {
    let parts = [
        Some(piece(square.cell, square.piece)),
        square.cover.map(|cover| cover.sort().definition().words.adjective.to_owned()),
        (square.jelly > 0).then(|| format!("on {} of jelly", count(square.jelly.into(), "layer"))),
        square.is_spawner().then(|| "at a spawner".to_owned()),
        square.is_exit().then(|| "at an exit".to_owned()),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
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

pub(crate) fn rules(rules: Rules) -> String {
    format!(
        "Swap {}{}. Runs of {} or more crush{}.{}{}",
        if rules.directions() == Directions::Both { "two neighbours" } else { "sideways" },
        if rules.into_empty() { ", into empty cells too" } else { "" },
        rules.min_run(),
        if rules.must_match() {
            ", and every move must crush something"
        } else {
            ", but a move need not crush anything"
        },
        if rules.specials() { " Longer and crossing runs leave specials." } else { "" },
        if rules.spill() { " Pieces also fall diagonally." } else { "" },
    )
}

/// What a player must do: "Clear every candy within 3 moves".
pub(crate) fn task(puzzle: &Puzzle) -> String {
    let goals: Vec<String> = puzzle.goals().iter().map(|&one| goal(one).to_lowercase()).collect();
    let needs_comma = matches!(puzzle.goals().last(), Some(Goal::Chain(_))) || goals.len() > 1;
    let limit = puzzle.move_limit.map(|limit| {
        format!("{} within {}", if needs_comma { "," } else { "" }, count(limit as usize, "move"))
    });
    capitalised(&list(&goals)) + &limit.unwrap_or_default()
}

/// The start of a user's text, which can be megabytes.
pub(crate) fn shortened(text: &str, most_letters: usize) -> String {
    match text.char_indices().nth(most_letters) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}
