use crate::engine::{Directions, Rules};
use crate::format::rows;
use crate::puzzle::{Goal, Puzzle};

/// A puzzle as a board file: one row a line, in aligned columns, and the same bytes each time.
pub fn to_ron(puzzle: &Puzzle) -> String {
    let mut text = String::from("Board(\n");
    let mut field = |name: &str, value: &str| text.extend(["    ", name, ": ", value, ",\n"]);
    field("version", &super::schema::VERSION.to_string());
    for (name, value) in [("title", &puzzle.title), ("author", &puzzle.author), ("notes", &puzzle.notes)] {
        if !value.is_empty() {
            field(name, &quoted(value));
        }
    }
    if puzzle.rules != Rules::default() {
        field("rules", &rules(puzzle.rules));
    }
    match puzzle.goal {
        Goal::ClearAll => {}
        Goal::ClearKind(kind) => field("goal", &format!("ClearKind({kind})")),
        Goal::Chain(waves) => field("goal", &format!("Chain({waves})")),
    }
    if let Some(limit) = puzzle.move_limit {
        field("move_limit", &format!("Some({limit})"));
    }
    if !puzzle.solution.is_empty() {
        let swaps: Vec<String> =
            puzzle.solution.iter().map(|swap| format!("({}, {})", swap.first, swap.second)).collect();
        field("solution", &format!("[{}]", swaps.join(", ")));
    }
    field("cells", &format!("[\n{}    ]", rows::aligned(&puzzle.board, "        [", ", ", "],\n")));
    text + ")\n"
}

/// All five rules, so that a game can read them without defaults of its own.
fn rules(rules: Rules) -> String {
    let directions = match rules.directions() {
        Directions::Both => "Both",
        Directions::Horizontal => "Horizontal",
    };
    format!(
        "(min_run: {}, directions: {directions}, must_match: {}, into_empty: {}, fall_first: {})",
        rules.min_run(),
        rules.must_match(),
        rules.into_empty(),
        rules.fall_first()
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
