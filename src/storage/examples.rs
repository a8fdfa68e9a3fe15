//! The boards that come with the program.

use crate::engine::Board;
use crate::format;
use crate::puzzle::Puzzle;

macro_rules! embed {
    ($($name:literal),* $(,)?) => {
        [$(include_bytes!(concat!("../../assets/examples/", $name, ".ron"))),*]
    };
}

const FILES: &[&[u8]] = &embed![
    "long-chain",
    "corner",
    "zigzag",
    "walls-and-stones",
    "classic-1",
    "classic-2",
    "classic-3",
    "classic-4",
    "classic-5",
    "classic-6",
    "slide-1",
    "slide-2",
    "slide-3",
    "slide-4",
    "slide-5"
];

/// Every example, from the first lesson on.
pub(crate) fn all() -> impl Iterator<Item = Puzzle> {
    FILES.iter().filter_map(|file| format::read(file).ok())
}

/// What the first start shows.
pub(crate) fn welcome() -> Puzzle {
    all().next().unwrap_or_else(blank)
}

pub(crate) fn blank() -> Puzzle {
    Puzzle::new(Board::blank(8, 8))
}
