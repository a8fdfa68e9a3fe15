use std::collections::{HashMap, HashSet};

use std::path::{Path, PathBuf};

use super::look::read_manifest;
use super::names::ART_FOLDER;
use crate::format::{self, Manifest};
use crate::puzzle::words;
use crate::storage::{FileError, Stamp, folder, input, paths};

/// What a pack's folder holds at one time.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Listing {
    pub(crate) folder: PathBuf,
    pub(crate) manifest: Result<Option<Manifest>, FileError>,
    /// The boards, in pack order.
    pub(crate) files: Vec<(PathBuf, Stamp)>,
    pub(crate) subfolders: Vec<PathBuf>,
    /// Those that the manifest lists in vain.
    missing: Vec<String>,
}

impl Listing {
    pub(crate) fn read(folder: &Path) -> Result<Self, FileError> {
        let (subfolders, others): (Vec<_>, Vec<_>) =
            folder::list(folder)?.into_iter().partition(|entry| entry.is_folder);
        let subfolders = subfolders.into_iter().map(|entry| entry.path).collect();
        let mut listing = Self {
            folder: folder.to_owned(),
            manifest: read_manifest(folder),
            files: Vec::new(),
            subfolders,
            missing: Vec::new(),
        };
        let order = listing.manifest.iter().flatten().flat_map(|manifest| &manifest.order);
        let places: HashMap<&str, usize> =
            order.clone().map(String::as_str).zip(0..).collect::<Vec<_>>().into_iter().rev().collect();
        let place = |path: &Path| places.get(paths::file_name(path).as_str()).copied();
        let is_other = |path: &Path| listing.is_art(path) || is_game(path);
        let mut files: Vec<PathBuf> = others
            .into_iter()
            .filter(folder::Entry::may_be_board)
            .map(|entry| entry.path)
            .filter(|path| place(path).is_some() || !is_other(path))
            .collect();
        files.sort_by_cached_key(|path| place(path).unwrap_or(usize::MAX));
        let found: HashSet<String> = files.iter().map(|path| paths::file_name(path)).collect();
        listing.missing = order.filter(|name| !found.contains(*name)).cloned().collect();
        listing.files = files
            .into_iter()
            .map(|path| {
                let stamp = Stamp::of(&path);
                (path, stamp)
            })
            .collect();
        Ok(listing)
    }

    /// Whether a file in the folder or below it is a picture for the pack. Those that were once used stay in `art`.
    pub(crate) fn is_art(&self, path: &Path) -> bool {
        let mut named = self.manifest.iter().flatten().flat_map(|manifest| manifest.art.values());
        paths::has_extension(path, "png")
            && (named.any(|art| self.folder.join(art) == path)
                || (self.manifest != Ok(None) && path.starts_with(self.folder.join(ART_FOLDER))))
    }

    pub(super) fn lists(&self, name: &str) -> bool {
        self.manifest.iter().flatten().any(|manifest| manifest.order.iter().any(|listed| listed == name))
    }

    /// The manifest's, or else the folder's name.
    pub(crate) fn title(&self) -> String {
        let given = self
            .manifest
            .iter()
            .flatten()
            .map(|manifest| manifest.title.clone())
            .find(|title| !title.trim().is_empty());
        given.unwrap_or_else(|| paths::file_name(&paths::resolved(&self.folder)))
    }

    pub(crate) fn names(&self) -> Vec<String> {
        self.files.iter().map(|(path, _)| paths::file_name(path)).collect()
    }

    /// Which listed files are missing, as a clause.
    pub(crate) fn missing_note(&self) -> Option<String> {
        let mut names: Vec<String> =
            self.missing.iter().take(3).map(|name| words::shortened(name, 60)).collect();
        names.extend((self.missing.len() > 3).then(|| format!("{} more", self.missing.len() - 3)));
        (!names.is_empty()).then(|| {
            format!(
                "the manifest lists {}, which {} not in the folder",
                words::list(&names),
                if self.missing.len() == 1 { "is" } else { "are" }
            )
        })
    }
}

/// A pack's export for a game is often saved beside its levels, and is not one of them.
fn is_game(path: &Path) -> bool {
    paths::has_extension(path, "json") && input::read(path).is_ok_and(|bytes| format::is_game_file(&bytes))
}
