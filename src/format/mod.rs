//! Boards as bytes and back. No file is opened here.

mod board_file;
mod code;
mod encoding;
mod error;
mod grid;
mod picture;
mod rows;
mod value;

pub use board_file::to_ron;
pub use code::to_share_code;
pub use error::ReadError;

pub(crate) use code::has_share_code;
pub(crate) use grid::{Assumption, Choices};
pub(crate) use picture::PNG_KEYWORD;
pub(crate) use rows::{from_tabs, to_csv, to_json, to_tabs, to_text};

use crate::puzzle::Puzzle;

pub(crate) const MAX_INPUT_BYTES: usize = 32 * 1024 * 1024;
const MAX_SOLUTION_MOVES: usize = 1_000_000;

/// The kind of input that a puzzle was read from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Form {
    BoardFile {
        has_comments: bool,
    },
    /// A board file within other text, which saving over would destroy.
    Quoted,
    /// A share code, or a picture with one inside.
    Shared,
    /// Cells alone.
    Grid,
}

/// A puzzle, and what is known of how it was read.
#[derive(Clone, Debug)]
pub(crate) struct Reading {
    pub(crate) puzzle: Puzzle,
    pub(crate) form: Form,
    pub(crate) assumptions: Vec<Assumption>,
}

impl Reading {
    /// A reading that took no guess.
    pub(crate) fn exact(puzzle: Puzzle, form: Form) -> Self {
        Self { puzzle, form, assumptions: Vec::new() }
    }
}

/// Reads a board file, a share code or a PNG saved by Sugarfall. All of them mean exactly one puzzle.
///
/// # Errors
/// When the input is none of these, or is damaged, cut off, past a limit or from a newer Sugarfall.
pub fn read(bytes: &[u8]) -> Result<Puzzle, ReadError> {
    let reading = read_with(bytes, |_| Err(ReadError::no_board()))?;
    if reading.assumptions.is_empty() {
        Ok(reading.puzzle)
    } else {
        Err(ReadError::new("this holds more than one board"))
    }
}

/// Reads a board in any form. `extension` is that of its file, if it came from one.
pub(crate) fn read_any(bytes: &[u8], extension: &str, choices: Choices) -> Result<Reading, ReadError> {
    read_with(bytes, |text| {
        let is_csv = ["csv", "tsv"].iter().any(|known| known.eq_ignore_ascii_case(extension));
        let (board, assumptions) = grid::read(text, is_csv, choices)?;
        Ok(Reading { puzzle: Puzzle::new(board), form: Form::Grid, assumptions })
    })
}

fn read_with(
    bytes: &[u8],
    read_grid: impl FnOnce(&str) -> Result<Reading, ReadError>,
) -> Result<Reading, ReadError> {
    if bytes.len() > MAX_INPUT_BYTES {
        return Err(ReadError::too_large());
    }
    if let Some(found) = picture::read(bytes) {
        return Ok(Reading::exact(found?, Form::Shared));
    }
    let text = encoding::decode(bytes);
    if let Some(found) = board_file::find(&text) {
        found
    } else if let Some(found) = code::find(&text) {
        Ok(Reading::exact(found?, Form::Shared))
    } else if text.contains('\0') {
        Err(ReadError::new("no board found: this is not text. Save a spreadsheet as CSV, or copy its cells"))
    } else {
        read_grid(&text)
    }
}
