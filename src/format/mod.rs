//! Boards as bytes and back. No file is opened here.

mod board_file;
mod encoding;
mod error;
mod rows;
mod value;

pub use board_file::to_ron;
pub use error::ReadError;

pub(crate) use rows::{from_tabs, to_tabs};

use crate::puzzle::Puzzle;

pub(crate) const MAX_INPUT_BYTES: usize = 32 * 1024 * 1024;
const MAX_SOLUTION_MOVES: usize = 1_000_000;

/// The kind of input that a puzzle was read from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Form {
    BoardFile { has_comments: bool },
}

/// A puzzle, and what is known of how it was read.
#[derive(Clone, Debug)]
pub(crate) struct Reading {
    pub(crate) puzzle: Puzzle,
    pub(crate) form: Form,
}

/// Reads a board file, in UTF-8 or UTF-16.
///
/// # Errors
/// When the input is malformed, cut off, past a limit or from a newer Sugarfall.
pub fn read(bytes: &[u8]) -> Result<Puzzle, ReadError> {
    read_any(bytes).map(|reading| reading.puzzle)
}

pub(crate) fn read_any(bytes: &[u8]) -> Result<Reading, ReadError> {
    if bytes.len() > MAX_INPUT_BYTES {
        return Err(ReadError::too_large());
    }
    let text = encoding::decode(bytes);
    if !board_file::is_board_file(&text) {
        return Err(ReadError::no_board());
    }
    let (puzzle, has_comments) = board_file::read(&text)?;
    Ok(Reading { puzzle, form: Form::BoardFile { has_comments } })
}
