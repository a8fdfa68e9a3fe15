//! Ways in for this package's own binary, tests and benchmarks. None of this is part of the API.

use std::path::Path;

pub use crate::cli::main as run_program;
use crate::format::{self, Choices, ReadError};
use crate::puzzle::Puzzle;

/// Reads a board in any form, and returns it with what had to be assumed.
///
/// # Errors
/// When no board can be read.
pub fn read_any(bytes: &[u8], extension: &str) -> Result<(Puzzle, Vec<String>), ReadError> {
    let reading = format::read_any(bytes, extension, Choices::default())?;
    Ok((reading.puzzle, reading.doubts.into_iter().map(|doubt| doubt.text).collect()))
}

/// The real window's contents with a puzzle open, keeping its settings in `folder`.
pub fn window(context: &eframe::egui::Context, folder: &Path, puzzle: Puzzle) -> impl eframe::App + use<> {
    crate::app::headless(context, folder, puzzle)
}
