//! The FILE argument that commands share.

use std::ffi::OsStr;
use std::path::Path;

use crate::editor::disk::{self, FileError};
use crate::format;
use crate::puzzle::Puzzle;

pub(super) const HELP: &str = "A board in any form, a share code, or - for standard input";

pub(super) fn is_path(argument: &OsStr) -> bool {
    argument != "-"
}

pub(super) fn load(argument: &OsStr) -> Result<Puzzle, FileError> {
    if is_path(argument) {
        return disk::load(Path::new(argument)).map(|(reading, _)| reading.puzzle);
    }
    let name = Path::new("standard input");
    let bytes = disk::read_limited(std::io::stdin()).map_err(|error| FileError::new(name, error))?;
    format::read(&bytes).map_err(|error| FileError::new(name, error))
}
