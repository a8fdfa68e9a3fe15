use super::items::item_name;
use crate::engine::{Directions, Dispenser, Item, Position, Rules};
use crate::format::layer::Layer;
use crate::format::level_parts::LevelParts;
use crate::format::rows;
use crate::puzzle::{Goal, Puzzle};

/// A puzzle as a board file: one row a line, in aligned columns, and the same bytes each time.
///
/// Only a level is written in format 2.
pub fn to_ron(puzzle: &Puzzle) -> String {
    let mut text = String::from("Board(\n");
    let mut field = |name: &str, value: &str| text.extend(["    ", name, ": ", value, ",\n"]);
    let level = puzzle.is_level().then(|| LevelParts::of(puzzle));
    field("version", if level.is_some() { "2" } else { "1" });
    for (name, value) in [("title", &puzzle.title), ("author", &puzzle.author), ("notes", &puzzle.notes)] {
        if !value.is_empty() {
            field(name, &quoted(value));
        }
    }
    if puzzle.rules != Rules::default() {
        field("rules", &rules(puzzle.rules, level.is_some()));
    }
    if level.is_some() {
        field("goals", &list(puzzle.goals.iter().copied().map(goal)));
    } else if puzzle.goal() != Goal::ClearAll {
        field("goal", &goal(puzzle.goal()));
    }
    if let Some(limit) = puzzle.move_limit {
        field("move_limit", &format!("Some({limit})"));
    }
    if !puzzle.solution.is_empty() {
        let swaps =
            puzzle.solution.iter().map(|swap| format!("({}, {})", place(swap.first), place(swap.second)));
        field("solution", &list(swaps));
    }
    if let Some(level) = &level {
        if level.seed != 0 {
            field("seed", &level.seed.to_string());
        }
        if !level.kinds.is_empty() {
            field(
                "kinds",
                &list(
                    level.kinds.list().iter().map(|(candy, weight)| format!("({}, {weight})", candy.value())),
                ),
            );
        }
        if !level.dispensers.is_empty() {
            field("dispensers", &lines(level.dispensers.iter().map(dispenser)));
        }
    }
    field("cells", &format!("[\n{}    ]", rows::aligned(&puzzle.board, "        [", ", ", "],\n")));
    for (layer, rows) in Layer::ALL.into_iter().zip(level.map(|level| level.layers).unwrap_or_default()) {
        if let Some(rows) = rows {
            field(layer.name(), &lines(rows.iter().map(|row| quoted(row))));
        }
    }
    text + ")\n"
}

fn list(items: impl Iterator<Item = String>) -> String {
    format!("[{}]", items.collect::<Vec<_>>().join(", "))
}

fn lines(items: impl Iterator<Item = String>) -> String {
    format!("[\n{}    ]", items.map(|item| format!("        {item},\n")).collect::<String>())
}

fn place(at: Position) -> String {
    format!("({}, {})", at.row, at.column)
}

fn goal(goal: Goal) -> String {
    match goal {
        Goal::ClearAll => "ClearAll".to_owned(),
        Goal::ClearKind(kind) => format!("ClearKind({kind})"),
        Goal::Chain(waves) => format!("Chain({waves})"),
        Goal::ClearJelly => "ClearJelly".to_owned(),
        Goal::Collect(item, count) => format!("Collect({}, {count})", item_name(item)),
    }
}

fn dispenser(&(at, Dispenser { piece, every, total }): &(Position, Dispenser)) -> String {
    let piece = Item::of_piece(piece).map(item_name).unwrap_or_default();
    format!("(at: {}, piece: {piece}, every: {every}, total: {total})", place(at))
}

/// All the rules of its format, so that a game can read them without defaults of its own.
fn rules(rules: Rules, is_level: bool) -> String {
    let directions = match rules.directions() {
        Directions::Both => "Both",
        Directions::Horizontal => "Horizontal",
    };
    format!(
        "(min_run: {}, directions: {directions}, must_match: {}, into_empty: {}, fall_first: {}{})",
        rules.min_run(),
        rules.must_match(),
        rules.into_empty(),
        rules.fall_first(),
        if is_level {
            format!(", specials: {}, spill: {}", rules.specials(), rules.spill())
        } else {
            String::new()
        }
    )
}

/// Escapes only what must be, so that accents and apostrophes stay readable in a diff.
fn quoted(value: &str) -> String {
    let mut text = String::from('"');
    for character in value.chars() {
        if matches!(character, '"' | '\\') || character.is_control() {
            text.extend(character.escape_default());
        } else {
            text.push(character);
        }
    }
    text + "\""
}
