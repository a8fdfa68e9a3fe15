//! A board file's fields as JSON, with every default spelled out.

use serde::Deserialize;
use serde::de::Deserializer;
use serde_json::{Value, json};

use super::items::item_name;
use super::level_fields;
use super::schema::{self, File, FileRules};
use super::visitors::{List, Whole};
use crate::engine::level::Kinds;
use crate::engine::{Board, Cell, Directions, Dispenser, Item, Position, Swap};
use crate::format::error::excerpt;
use crate::format::layer::Layer;
use crate::puzzle::{Goal, Puzzle};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(in crate::format) struct JsonLevel {
    #[serde(default)]
    pub(in crate::format) file: String,
    title: String,
    author: String,
    notes: String,
    rules: FileRules,
    #[serde(deserialize_with = "level_fields::goal_list::<JsonGoal, _>")]
    goals: Vec<Goal>,
    move_limit: Option<Whole<0, { u32::MAX }>>,
    #[serde(deserialize_with = "schema::solution")]
    solution: Vec<Swap>,
    seed: Whole<0, { u32::MAX }>,
    #[serde(deserialize_with = "level_fields::kinds")]
    kinds: Option<Kinds>,
    #[serde(deserialize_with = "level_fields::dispensers")]
    dispensers: Option<Vec<(Position, Dispenser)>>,
    #[serde(deserialize_with = "schema::cells")]
    cells: Board,
    #[serde(deserialize_with = "layer")]
    pieces: Option<Vec<String>>,
    #[serde(deserialize_with = "layer")]
    covers: Option<Vec<String>>,
    #[serde(deserialize_with = "layer")]
    jelly: Option<Vec<String>>,
    #[serde(deserialize_with = "layer")]
    gates: Option<Vec<String>>,
}

/// Every goal has the same keys, so that one plain class can hold any.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct JsonGoal {
    r#type: String,
    item: String,
    kind: Whole<0, { Cell::MAX_KIND as u32 }>,
    count: Whole<0, { u32::MAX }>,
}

fn goal_fields(goal: Goal) -> (&'static str, String, u16, u32) {
    match goal {
        Goal::ClearAll => ("ClearAll", String::new(), 0, 0),
        Goal::ClearKind(kind) => ("ClearKind", String::new(), kind, 0),
        Goal::Chain(waves) => ("Chain", String::new(), 0, waves),
        Goal::ClearJelly => ("ClearJelly", String::new(), 0, 0),
        Goal::Collect(Item::Candy(kind), count) => ("Collect", "Candy".to_owned(), kind, count),
        Goal::Collect(item, count) => ("Collect", item_name(item), 0, count),
    }
}

impl TryFrom<JsonGoal> for Goal {
    type Error = String;

    fn try_from(JsonGoal { r#type, item, kind, count }: JsonGoal) -> Result<Self, String> {
        let (kind, count) = (kind.0 as u16, count.0);
        let collected = Item::others().chain([Item::Candy(kind)]).map(|item| Self::Collect(item, count));
        let mut possible = [Self::ClearAll, Self::ClearKind(kind), Self::Chain(count), Self::ClearJelly]
            .into_iter()
            .chain(collected);
        let goal = possible.find(|&goal| {
            goal == goal.clamped() && goal_fields(goal) == (r#type.as_str(), item.clone(), kind, count)
        });
        goal.ok_or_else(|| {
            format!(
                "no goal has the type “{}”, the item “{}”, kind {kind} and count {count}",
                excerpt(&r#type),
                excerpt(&item)
            )
        })
    }
}

/// A layer with nothing in it is as if left out, which a board too large for a level needs.
fn layer<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Vec<String>>, D::Error> {
    let rows = deserializer.deserialize_seq(List(|rows: &mut Vec<String>, row| {
        rows.push(row);
        if rows.len() > Board::MAX_SIDE { Err("a layer has at most 1,000 rows".to_owned()) } else { Ok(()) }
    }))?;
    Ok(Some(rows).filter(|rows| rows.iter().any(|row| row.contains(|sign| sign != '.'))))
}

impl JsonLevel {
    pub(in crate::format) fn into_puzzle(self) -> Result<Puzzle, String> {
        let file = File {
            version: Some(Whole(2)),
            title: self.title,
            author: self.author,
            notes: self.notes,
            rules: self.rules,
            goal: None,
            goals: Some(self.goals),
            move_limit: self.move_limit,
            solution: self.solution,
            seed: Some(self.seed),
            kinds: self.kinds,
            dispensers: self.dispensers,
            cells: self.cells,
            pieces: self.pieces,
            covers: self.covers,
            jelly: self.jelly,
            gates: self.gates,
        };
        file.into_puzzle().map_err(|fault| fault.cause)
    }

    /// An object with a key on each line.
    pub(in crate::format) fn write(file: &str, puzzle: &Puzzle) -> String {
        let (board, rules, place) = (puzzle.board(), puzzle.rules(), |at: Position| [at.row, at.column]);
        let goal = |&goal: &Goal| {
            let (sort, item, kind, count) = goal_fields(goal);
            json!({"type": sort, "item": item, "kind": kind, "count": count})
        };
        let dispensers = board.layered_squares().filter_map(|(at, square)| {
let Dispenser { piece, every, total } = square.dispenser()?;
Some(json!({"at": place(at), "piece": Item::of_piece(piece).map(item_name), "every": every, "total": total}))
});
        let fields: [(&str, Value); 11] = [
            ("file", file.into()),
            ("title", puzzle.title().into()),
            ("author", puzzle.author().into()),
            ("notes", puzzle.notes().into()),
            (
                "rules",
                json!({
                    "min_run": rules.min_run(),
                    "directions": if rules.directions() == Directions::Both { "Both" } else { "Horizontal" },
                    "must_match": rules.must_match(),
                    "into_empty": rules.into_empty(),
                    "fall_first": rules.fall_first(),
                    "specials": rules.specials(),
                    "spill": rules.spill(),
                }),
            ),
            ("goals", puzzle.goals().iter().map(goal).collect()),
            ("move_limit", puzzle.move_limit().into()),
            (
                "solution",
                puzzle.solution().iter().map(|swap| json!([place(swap.first), place(swap.second)])).collect(),
            ),
            ("seed", puzzle.seed().into()),
            ("kinds", json!(puzzle.kinds())),
            ("dispensers", dispensers.collect()),
        ];
        let cells = ("cells", crate::format::grid_text::to_json(board).trim_end().to_owned());
        let layers = Layer::ALL.map(|layer| (layer.name(), json!(layer.rows(board)).to_string()));
        let fields =
            fields.into_iter().map(|(key, value)| (key, value.to_string())).chain([cells]).chain(layers);
        format!(
            "    {{\n{}\n    }}",
            fields.map(|(key, value)| format!("      \"{key}\": {value}")).collect::<Vec<_>>().join(",\n")
        )
    }
}
