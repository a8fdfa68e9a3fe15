//! What a folder holds, in the order that a person expects.

use std::fs;
use std::path::{Path, PathBuf};

use super::FileError;
use super::paths::{file_name, has_extension};

#[derive(Clone, Debug)]
pub(crate) struct Entry {
    pub(crate) path: PathBuf,
    pub(crate) is_folder: bool,
}

impl Entry {
    pub(crate) fn may_be_board(&self) -> bool {
        let extensions = ["ron", "json", "csv", "tsv", "txt", "code", "png"];
        // Reading a pipe or a device could take for ever. A broken link is kept, to be reported.
        extensions.iter().any(|known| has_extension(&self.path, known))
            && (self.path.is_file() || !self.path.exists())
    }
}

/// What a folder holds that is not hidden: folders first, and level 2 before level 10.
pub(crate) fn list(folder: &Path) -> Result<Vec<Entry>, FileError> {
    let found = fs::read_dir(folder).map_err(|error| FileError::new(folder, error))?;
    let paths = found.flatten().map(|entry| entry.path()).filter(|path| !file_name(path).starts_with('.'));
    let mut entries: Vec<Entry> = paths.map(|path| Entry { is_folder: path.is_dir(), path }).collect();
    entries.sort_by_cached_key(|entry| {
        (!entry.is_folder, natural_key(&file_name(&entry.path)), entry.path.clone())
    });
    Ok(entries)
}

/// A name in lower case with its numbers padded to one length, so that they sort by value.
fn natural_key(name: &str) -> Vec<u8> {
    let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem).to_lowercase();
    let parts = stem.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    let padding =
        |part: &[u8]| if part[0].is_ascii_digit() { 40_usize.saturating_sub(part.len()) } else { 0 };
    parts.flat_map(|part| std::iter::repeat_n(b'0', padding(part)).chain(part.iter().copied())).collect()
}
