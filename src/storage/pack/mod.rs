//! Packs on disk: folders of boards, perhaps with a manifest and art.

mod change;
mod listing;
mod look;
mod names;
mod source;
mod unpack;

pub(crate) use change::Change;
pub(crate) use listing::Listing;
pub(crate) use look::{look_stamps, read_picture};
pub(crate) use names::{art_path, checked_name, free_name};
pub(crate) use source::PackSource;
pub(crate) use unpack::unpack;
