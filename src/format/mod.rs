//! Boards as bytes and back. No file is opened here.

mod board_file;
mod code;
#[cfg(feature = "app")]
mod doubt;
mod encoding;
mod error;
mod exact;
#[cfg(feature = "app")]
mod grid;
#[cfg(feature = "app")]
mod grid_text;
mod layer;
mod level_parts;
mod limits;
mod picture;
#[cfg(feature = "app")]
mod reading;
mod rows;
#[cfg(feature = "app")]
mod tabs;
mod value;

pub use board_file::to_ron;
pub use code::to_share_code;
pub use error::ReadError;
pub use exact::read;

#[cfg(feature = "app")]
pub(crate) use {
    board_file::item_name,
    code::{has_share_code, share_code_within_limit},
    doubt::{Alternative, Choices, Topic},
    exact::Form,
    grid_text::{to_csv, to_json, to_text},
    layer::Layer,
    limits::MAX_INPUT_BYTES,
    picture::PNG_KEYWORD,
    reading::{Reading, read_any},
    tabs::{from_tabs, to_tabs},
};
