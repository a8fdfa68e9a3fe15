//! Packs on disk: folders of boards, perhaps with a manifest and art.

mod amendment;
mod backup;
mod change;
pub(crate) mod drawing;
mod listing;
mod look;
mod names;
mod source;
mod unpack;

pub(crate) use amendment::Amendment;
pub(crate) use change::{Change, ChangeError, FileChange};
pub(crate) use listing::{Listing, export_note};
pub(crate) use look::{look_stamps, read_picture};
pub(crate) use names::{art_path, checked_name, free_name};
pub(crate) use source::PackSource;
pub(crate) use unpack::unpack;
