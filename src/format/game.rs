//! A board or a pack as one JSON object, for a game to load.

use std::sync::Arc;

use serde::Deserialize;
use serde_json::json;

use super::board_file::{JsonLevel, JsonRulebook, rulebook_json};
use super::bundle::{Bundle, EncodedArt, NamedKind, NamedPiece};
use super::error::line_of;
use super::json::read_json;
use super::{ReadError, board_file};
use crate::puzzle::Puzzle;

/// The newest.
const VERSION: u32 = 2;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Game {
    #[serde(rename = "format")]
    _format: String,
    #[serde(rename = "version")]
    _version: f64,
    #[serde(rename = "$schema")]
    _schema: Option<String>,
    title: String,
    #[serde(default)]
    names: Vec<NamedKind>,
    #[serde(default)]
    art: Vec<EncodedArt>,
    #[serde(default)]
    piece_names: Vec<NamedPiece>,
    rulebook: Option<JsonRulebook>,
    levels: Vec<JsonLevel>,
}

pub(crate) fn to_game(bundle: &Bundle) -> String {
    let (names, art) = bundle.encoded_look();
    let has_brief =
        |(_, level): &(_, Arc<Puzzle>)| level.brief.target.is_some() || !level.brief.fields.is_empty();
    let is_second =
        bundle.needs_rulebook() || !bundle.rulebook.is_empty() || bundle.levels.iter().any(has_brief);
    let levels: Vec<String> =
        bundle.levels.iter().map(|(file, puzzle)| JsonLevel::write(file, puzzle, is_second)).collect();
    let mut head = vec![
        ("format", json!("sugarfall")),
        ("version", json!(1 + u32::from(is_second))),
        ("title", json!(bundle.title)),
        ("names", json!(names)),
        ("art", json!(art)),
    ];
    if is_second {
        let rulebook = rulebook_json(&bundle.rulebook).into_iter().collect();
        head.extend([("piece_names", json!(bundle.encoded_pieces())), ("rulebook", rulebook)]);
    }
    format!(
        "{{\n{}  \"levels\": [\n{}\n  ]\n}}\n",
        head.iter().map(|(key, value)| format!("  \"{key}\": {value},\n")).collect::<String>(),
        levels.join(",\n")
    )
}

/// It need not be whole, so that a damaged one is never searched for a bare grid.
pub(super) fn is_game(text: &str) -> bool {
    let says_so = |after: &str| {
        after
            .trim_start()
            .strip_prefix(':')
            .is_some_and(|value| value.trim_start().starts_with("\"sugarfall\""))
    };
    text.split("\"format\"").skip(1).any(says_so) && !board_file::is_board_file(text)
}

pub(super) fn read(text: &str) -> Result<Bundle, ReadError> {
    // It may stand under a comment or in a block of Markdown.
    let start = text.find('{').unwrap_or(0);
    let body = text[start..].split("\n```").next().unwrap_or_default();
    let game: Game = read_json(&("\n".repeat(line_of(text, start) - 1) + body), VERSION)?;
    let level = |(mut level, number): (JsonLevel, usize)| {
        Ok((
            std::mem::take(&mut level.file),
            Arc::new(level.into_puzzle().map_err(|cause| format!("in level {number}: {cause}"))?),
        ))
    };
    let levels = game.levels.into_iter().zip(1..).map(level).collect::<Result<_, String>>();
    let bundle =
        levels.and_then(|levels| Bundle::decoded(game.title, levels, game.names, game.piece_names, game.art));
    let rulebook = game.rulebook.map(JsonRulebook::into_pack_rulebook).transpose().map_err(ReadError::new)?;
    Ok(Bundle { rulebook: rulebook.unwrap_or_default(), ..bundle.map_err(ReadError::new)? })
}
