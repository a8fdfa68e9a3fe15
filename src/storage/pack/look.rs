//! A pack's manifest, and the pictures that it names.

use std::collections::BTreeMap;
use std::path::{Component, Path};
use std::sync::Arc;

use crate::format::{Manifest, Subject};
use crate::puzzle::words;
use crate::render::Skin;
use crate::storage::{FileError, Stamp, input, paths};

pub(super) fn read_manifest(folder: &Path) -> Result<Option<Manifest>, FileError> {
    let path = folder.join(Manifest::FILE_NAME);
    if !paths::is_taken(&path) {
        return Ok(None);
    }
    Manifest::read(&read_ordinary(&path)?).map(Some).map_err(|error| FileError::new(&path, error))
}

/// Reading a pipe or a device could take for ever.
fn read_ordinary(path: &Path) -> Result<Vec<u8>, FileError> {
    if path.exists() && !path.is_file() {
        Err(FileError::new(path, "this is not an ordinary file"))
    } else {
        input::read(path)
    }
}

/// The bytes of a picture from anywhere, if it can be used as art.
pub(crate) fn read_picture(path: &Path) -> Result<Vec<u8>, FileError> {
    let bytes = read_ordinary(path)?;
    Skin::decoded(&bytes).map_err(|cause| FileError::new(path, cause))?;
    Ok(bytes)
}

fn read_inside(folder: &Path, relative: &str) -> Result<Arc<[u8]>, String> {
    const OUTSIDE: &str = "it lies outside the pack's folder";
    if !Path::new(relative).components().all(|part| matches!(part, Component::Normal(_) | Component::CurDir))
    {
        return Err(OUTSIDE.to_owned());
    }
    let path = folder.join(relative).canonicalize().map_err(|_| "the file is missing")?;
    if !path.starts_with(paths::resolved(folder)) {
        return Err(OUTSIDE.to_owned());
    }
    Ok(read_ordinary(&path).map_err(|error| error.cause)?.into())
}

pub(super) fn art_note(subject: Subject, cause: &str) -> String {
    format!("the pack's art for “{subject}” is not used: {cause}")
}

/// The skin of a folder, and what fell back to ours, as clauses.
pub(super) fn skin_of(folder: &Path) -> (Arc<Skin>, Vec<String>) {
    let manifest = match read_manifest(folder) {
        Ok(manifest) => manifest.unwrap_or_default(),
        Err(error) => {
            return (
                Skin::standard(),
                vec![format!(
                    "the manifest {} is damaged, so it is not used: {}",
                    Manifest::FILE_NAME,
                    error.cause
                )],
            );
        }
    };
    let (mut art, mut refused) = (BTreeMap::new(), Vec::new());
    for (&subject, path) in manifest.art.iter().take(100) {
        match read_inside(folder, path) {
            Ok(bytes) => drop(art.insert(subject, bytes)),
            Err(cause) => refused.push((subject, cause)),
        }
    }
    let (skin, undecoded) = Skin::new(manifest.names, &art);
    let note = |(subject, cause): (Subject, String)| {
        art_note(subject, &format!("{}: {cause}", words::shortened(&manifest.art[&subject], 60)))
    };
    let standard = Skin::standard();
    (
        if skin == *standard { standard } else { Arc::new(skin) },
        refused.into_iter().chain(undecoded).map(note).collect(),
    )
}

/// These change whenever the skin of a folder may have.
pub(crate) fn look_stamps(folder: &Path) -> impl PartialEq + use<> {
    let manifest = read_manifest(folder).map(Option::unwrap_or_default);
    manifest.map(|Manifest { names, art, .. }| {
        let stamps: Vec<Stamp> = art.values().take(100).map(|path| Stamp::of(&folder.join(path))).collect();
        (names, art, stamps)
    })
}
