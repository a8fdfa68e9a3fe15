//! The boards that come with the program.

use crate::engine::Board;
use crate::format;
use crate::puzzle::Puzzle;

macro_rules! embed {
    ($($name:literal),* $(,)?) => {
        [$(include_bytes!(concat!("../../assets/examples/", $name, ".ron"))),*]
    };
}

const FILES: &[&[u8]] = &embed!["long-chain", "corner", "zigzag", "walls-and-stones"];

/// Every example, from the first lesson on.
pub(crate) fn all() -> impl Iterator<Item = Puzzle> {
    FILES.iter().filter_map(|file| format::read(file).ok())
}

/// What the first start shows.
pub(super) fn welcome() -> Puzzle {
    all().next().unwrap_or_else(blank)
}

pub(super) fn blank() -> Puzzle {
    Puzzle::new(Board::blank(8, 8))
}
