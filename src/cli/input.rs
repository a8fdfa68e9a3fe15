//! The FILE argument that commands share.

use std::ffi::OsStr;
use std::path::Path;

use super::terminal;
use crate::format::{self, Choices, Reading};
use crate::puzzle::Puzzle;
use crate::storage::FileError;

pub(super) const HELP: &str = "A board in any form, a share code, or - for standard input";

pub(super) fn is_path(argument: &OsStr) -> bool {
    argument != "-"
        && (Path::new(argument).exists() || !argument.to_str().is_some_and(format::has_share_code))
}

/// What messages call an argument.
pub(super) fn name(argument: &OsStr) -> &Path {
    match argument {
        _ if is_path(argument) => Path::new(argument),
        _ if argument == "-" => Path::new("standard input"),
        _ => Path::new("the share code"),
    }
}

pub(super) fn read(argument: &OsStr) -> Result<Reading, FileError> {
    let name = name(argument);
    let bytes = match argument {
        _ if is_path(argument) => crate::storage::input::read(name),
        _ if argument == "-" => {
            crate::storage::input::read_limited(std::io::stdin()).map_err(|error| FileError::new(name, error))
        }
        code => Ok(code.as_encoded_bytes().to_vec()),
    };
    crate::storage::input::parse(&bytes?, name, Choices::default())
}

/// Reads a board, and names on standard error whatever had to be assumed.
pub(super) fn load_reading(argument: &OsStr) -> Result<Reading, FileError> {
    let reading = read(argument)?;
    for assumption in &reading.assumptions {
        terminal::tell(&format!("{}: assuming that {}", name(argument).display(), assumption.text));
    }
    Ok(reading)
}

pub(super) fn load(argument: &OsStr) -> Result<Puzzle, FileError> {
    load_reading(argument).map(|reading| reading.puzzle)
}
