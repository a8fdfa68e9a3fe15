use std::collections::HashSet;
use std::path::Path;

use super::change::write_manifest;
use super::names::{ART_FOLDER, art_path, free_name};
use crate::format::{Bundle, Manifest};
use crate::storage::{FileError, atomic, board_file};

/// Writes a pack as board files, art and a manifest. Board files of the same names are replaced.
pub(crate) fn unpack(bundle: &Bundle, folder: &Path) -> Result<(), FileError> {
    let create =
        |folder: &Path| std::fs::create_dir_all(folder).map_err(|error| FileError::new(folder, error));
    create(folder)?;
    let (mut manifest, mut taken) = (
        Manifest { title: bundle.title.clone(), names: bundle.names.clone(), ..Manifest::default() },
        HashSet::new(),
    );
    let wished: HashSet<&str> = bundle.levels.iter().map(|(wish, _)| wish.as_str()).collect();
    for ((wish, puzzle), number) in bundle.levels.iter().zip(1..) {
        let stem = wish.rsplit_once('.').map_or(wish.as_str(), |(stem, _)| stem);
        let stem = if stem.is_empty() { &format!("level-{number}") } else { stem };
        let is_anothers = |name: &str| name != wish && wished.contains(name);
        let name = free_name(stem, "ron", |name| taken.contains(&name.to_lowercase()) || is_anothers(name));
        let path = folder.join(&name);
        atomic::write(&path, board_file(puzzle).map_err(|error| FileError::new(&path, error))?.as_bytes())?;
        taken.insert(name.to_lowercase());
        manifest.order.push(name);
    }
    for (&subject, bytes) in &bundle.art {
        create(&folder.join(ART_FOLDER))?;
        let path = art_path(folder, subject, bytes);
        atomic::write(&folder.join(&path), bytes)?;
        manifest.art.insert(subject, path);
    }
    write_manifest(folder, &manifest)
}
