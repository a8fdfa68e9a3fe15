//! A board or a pack as one HTML file that plays offline.

use std::sync::Arc;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde::{Deserialize, Serialize};

use super::bundle::{Bundle, EncodedArt, NamedKind};
use super::code::share_code_within_limit;
use super::error::ENDS_EARLY;
use super::limits::{MAX_INPUT_BYTES, PAGE_LIMIT};
use super::{ReadError, exact, game};
use crate::puzzle::{Puzzle, words};

const VERSION: u32 = 1;
/// What follows this, up to the next `<`, is what the page carries.
const MARK: &str = "id=\"sugarfall-page\">";

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Carried {
    version: u32,
    title: String,
    names: Vec<NamedKind>,
    art: Vec<EncodedArt>,
    levels: Vec<Level>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Level {
    file: String,
    title: String,
    code: String,
}

pub(crate) fn to_page(bundle: &Bundle) -> Result<String, String> {
    let level = |(file, puzzle): &(String, Arc<Puzzle>)| {
        let (width, height) = puzzle.board().size();
        if !puzzle.board().fits_level() {
            return Err(format!(
                "{PAGE_LIMIT}, and {} is {width} × {height}",
                if file.is_empty() { "this one" } else { file }
            ));
        }
        let code = share_code_within_limit(puzzle).ok_or_else(|| ReadError::too_large().to_string())?;
        Ok(Level { file: file.clone(), title: words::shortened(puzzle.title(), 80), code })
    };
    let (names, art) = bundle.encoded_look();
    let carried = Carried {
        version: VERSION,
        title: bundle.title.clone(),
        names,
        art,
        levels: bundle.levels.iter().map(level).collect::<Result<_, _>>()?,
    };
    // Without a `<`, no text of a user's can end its element or open a comment.
    let carried = serde_json::to_string(&carried).map_err(|error| error.to_string())?.replace('<', "\\u003c");
    Ok(format!(
        include_str!("../../assets/page/page.html"),
        style = include_str!("../../assets/page/page.css"),
        mark = MARK,
        carried = carried,
        player = STANDARD.encode(include_bytes!("../../assets/page/player.wasm")),
        script = concat!(
            include_str!("../../assets/page/engine.js"),
            include_str!("../../assets/page/painter.js"),
            include_str!("../../assets/page/timeline.js"),
            include_str!("../../assets/page/grid.js"),
            include_str!("../../assets/page/page.js")
        ),
    ))
}

/// `None` if the text is no page of ours.
pub(super) fn read(text: &str) -> Option<Result<Bundle, ReadError>> {
    let (_, after) = text.split_once(MARK).filter(|_| text.trim_start().starts_with('<'))?;
    Some(after.split_once('<').ok_or(ReadError::new(ENDS_EARLY)).and_then(|(json, _)| read_carried(json)))
}

fn read_carried(json: &str) -> Result<Bundle, ReadError> {
    let carried: Carried = game::read_json(json, VERSION)
        .map_err(|error| ReadError::new(format!("in what the page carries: {}", error.cause())))?;
    let (mut levels, mut size) = (Vec::new(), 0);
    for (Level { file, code, .. }, number) in carried.levels.into_iter().zip(1..) {
        let puzzle = exact::read(code.as_bytes())
            .map_err(|error| ReadError::new(format!("in level {number}: {}", error.cause())))?;
        // Each code can unpack to far more than its length.
        size += puzzle.board().cells().len()
            + size_of_val(puzzle.solution())
            + puzzle.title().len()
            + puzzle.author().len()
            + puzzle.notes().len();
        if size > MAX_INPUT_BYTES {
            return Err(ReadError::too_large());
        }
        levels.push((file, Arc::new(puzzle)));
    }
    Bundle::decoded(carried.title, levels, carried.names, carried.art).map_err(ReadError::new)
}
