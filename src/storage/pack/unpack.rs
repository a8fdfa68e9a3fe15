//! Writes a pack in memory to a folder, which may hold an earlier one.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use super::change::write_manifest;
use super::listing::Listing;
use super::look::read_ordinary;
use super::names::{ART_FOLDER, art_path, free_name};
use crate::format::{self, Bundle, Manifest, ReadError};
use crate::storage::{FileError, atomic, board_file, paths};

/// Writes board files, art and a manifest, and replaces those of the same names. Returns what the user should
/// know, as clauses. If any that it would replace is of a newer format, it writes nothing.
pub(crate) fn unpack(bundle: &Bundle, folder: &Path) -> Result<Vec<String>, FileError> {
    let create = |folder: &Path| fs::create_dir_all(folder).map_err(|error| FileError::new(folder, error));
    create(folder)?;
    let before = Listing::read(folder)?;
    let mut manifest = Manifest {
        title: bundle.title.clone(),
        order: file_names(bundle, &before),
        names: bundle.names.clone(),
        rulebook: bundle.rulebook.clone(),
        ..Manifest::default()
    };

    let (mut notes, mut damaged) = (Vec::new(), Vec::new());
    let manifest_path = folder.join(Manifest::FILE_NAME);
    let old_manifest = read_replaced(manifest_path.clone(), Manifest::read, &mut damaged)?;
    for (name, (_, puzzle)) in manifest.order.iter().zip(&bundle.levels) {
        let old = read_replaced(folder.join(name), format::read, &mut damaged)?;
        if puzzle.solution().is_empty() && old.as_ref().is_some_and(|old| !old.solution().is_empty()) {
            notes.push(format!("{name} loses its stored solution, which the source does not carry"));
        }
        if old.is_some_and(|old| !old.brief.memo.is_empty() && old.brief.memo != puzzle.brief.memo) {
            let path = folder.join(name);
            notes.push(keep_copy(folder, &path, &read_ordinary(&path)?, "had a memo that the source lacks")?);
        }
    }
    for (path, bytes) in damaged {
        notes.push(keep_copy(folder, &path, &bytes, "was damaged")?);
    }
    if old_manifest.is_some_and(|old| says_more(&old, &manifest)) {
        let bytes = read_ordinary(&manifest_path)?;
        notes.push(keep_copy(
            folder,
            &manifest_path,
            &bytes,
            "had a title, names, a rulebook or an order that the source lacks",
        )?);
    }

    for (name, (_, puzzle)) in manifest.order.iter().zip(&bundle.levels) {
        let path = folder.join(name);
        atomic::write(&path, board_file(puzzle).map_err(|error| FileError::new(&path, error))?.as_bytes())?;
    }
    for (subject, bytes) in &bundle.art {
        create(&folder.join(ART_FOLDER))?;
        let path = art_path(folder, subject, bytes);
        atomic::write(&folder.join(&path), bytes)?;
        manifest.art.insert(subject.clone(), path);
    }
    write_manifest(folder, &manifest)?;

    let written: HashSet<&String> = manifest.order.iter().collect();
    for name in Listing::read(folder)?.names().iter().filter(|name| !written.contains(name)) {
        let cause = match bundle.levels.iter().zip(&manifest.order).find(|((wish, _), _)| wish == name) {
            Some((_, new)) => &format!("its level is now {new}"),
            None => "the source lacks it",
        };
        notes.push(format!("{name} is left over: {cause}, but it stays in the pack until you delete it"));
    }
    for path in before.manifest.iter().flatten().flat_map(|old| old.art.values()) {
        if !manifest.art.values().any(|used| used == path) && folder.join(path).is_file() {
            notes.push(format!("{path} is left over: the pack no longer uses it"));
        }
    }
    Ok(notes)
}

fn says_more(old: &Manifest, new: &Manifest) -> bool {
    (!old.title.is_empty() && old.title != new.title)
        || old.names.iter().any(|(kind, name)| new.names.get(kind) != Some(name))
        || old.names.pieces().any(|(piece, noun)| new.names.piece(piece) != Some(noun))
        || (!old.rulebook.is_empty() && old.rulebook != new.rulebook)
        || old.order.iter().any(|name| !new.order.contains(name))
}

/// Returns a note that says so.
fn keep_copy(folder: &Path, path: &Path, bytes: &[u8], reason: &str) -> Result<String, FileError> {
    let name = paths::file_name(path);
    let copy = free_name(&name, "bak", |copy| paths::is_taken(&folder.join(copy)));
    atomic::write(&folder.join(&copy), bytes)?;
    Ok(format!("the old {name} {reason}, and a copy of it is kept as {copy}"))
}

/// A name for each level that no system takes for another's.
fn file_names(bundle: &Bundle, before: &Listing) -> Vec<String> {
    let wished: HashSet<&str> = bundle.levels.iter().map(|(wish, _)| wish.as_str()).collect();
    let present: HashSet<String> = before.names().into_iter().collect();
    let (mut names, mut taken) = (Vec::new(), HashSet::new());
    for ((wish, _), number) in bundle.levels.iter().zip(1..) {
        let stem = wish.rsplit_once('.').map_or(wish.as_str(), |(stem, _)| stem);
        let stem = if stem.is_empty() { &format!("level-{number}") } else { stem };
        let is_anothers = |name: &str| name != wish && wished.contains(name);
        let is_taken = |name: &str| taken.contains(&paths::folded(name)) || is_anothers(name);
        // A board file that is there already keeps its name, however long or odd.
        let is_there = present.contains(wish) && paths::has_extension(Path::new(wish), "ron");
        let name = if is_there && !is_taken(wish) { wish.clone() } else { free_name(stem, "ron", is_taken) };
        taken.insert(paths::folded(&name));
        names.push(before.spelling_of(&name).cloned().unwrap_or(name));
    }
    names
}

/// What a file that is about to be replaced holds. One that cannot be read joins `damaged`, with its bytes.
fn read_replaced<T>(
    path: PathBuf,
    read: fn(&[u8]) -> Result<T, ReadError>,
    damaged: &mut Vec<(PathBuf, Vec<u8>)>,
) -> Result<Option<T>, FileError> {
    if !path.exists() {
        return Ok(None);
    }
    let bytes = read_ordinary(&path)?;
    match read(&bytes) {
        Ok(old) => Ok(Some(old)),
        Err(error) if error.is_newer() => {
            Err(FileError::new(&path, format!("{error}, so nothing was replaced")))
        }
        Err(_) => {
            damaged.push((path, bytes));
            Ok(None)
        }
    }
}
