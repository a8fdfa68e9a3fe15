use std::fs;
use std::path::{Path, PathBuf};

use super::look::read_manifest;
use crate::format::{Manifest, Subject};
use crate::storage::{FileError, Folders, atomic, input, paths};

/// One change to a pack's folder. Each happens whole or not at all, and none destroys a file.
#[derive(Debug)]
pub(crate) enum Change {
    Create(PathBuf, Vec<u8>),
    Trash(PathBuf),
    Rename(PathBuf, PathBuf),
    /// From the first bytes, which the file must still hold, to the second.
    Rewrite(PathBuf, Vec<u8>, Vec<u8>),
    Order(Vec<String>),
    Title(String),
    Name(u16, String),
    Art(Subject, Option<String>),
}

impl Change {
    /// Returns the change that undoes it, if one can.
    pub(crate) fn apply(self, folder: &Path, folders: &Folders) -> Result<Option<Self>, FileError> {
        Ok(Some(match self {
            Self::Create(path, _) if paths::is_taken(&path) => {
                return Err(FileError::new(&path, "a file of that name is there already"));
            }
            Self::Create(path, bytes) => {
                let parent = path.parent().unwrap_or(folder);
                fs::create_dir_all(parent).map_err(|error| FileError::new(parent, error))?;
                atomic::write(&path, &bytes)?;
                Self::Trash(path)
            }
            Self::Trash(path) => {
                // Not every system lets a program take a file out of the trash again.
                let bytes = input::read(&path).ok();
                folders.trash(&path)?;
                return Ok(bytes.map(|bytes| Self::Create(path, bytes)));
            }
            Self::Rename(from, to) if paths::is_taken(&to) && !is_respelling(&from, &to) => {
                return Err(FileError::new(&to, "a file of that name is there already"));
            }
            Self::Rename(from, to) => {
                fs::rename(&from, &to).map_err(|error| FileError::new(&from, error))?;
                Self::Rename(to, from)
            }
            Self::Rewrite(path, old, _) if input::read(&path)? != old => {
                return Err(FileError::new(&path, "the file has changed since"));
            }
            Self::Rewrite(path, old, new) => {
                atomic::write(&path, &new)?;
                Self::Rewrite(path, new, old)
            }
            Self::Order(order) => edit_manifest(folder, |manifest| {
                Ok(Self::Order(std::mem::replace(&mut manifest.order, order)))
            })?,
            Self::Title(title) => edit_manifest(folder, |manifest| {
                Ok(Self::Title(std::mem::replace(&mut manifest.title, title)))
            })?,
            Self::Name(kind, name) => edit_manifest(folder, |manifest| {
                let old = manifest.names.get(kind).unwrap_or_default().to_owned();
                manifest.names.set(kind, &name).map(|()| Self::Name(kind, old))
            })?,
            Self::Art(subject, path) => edit_manifest(folder, |manifest| {
                Ok(Self::Art(
                    subject,
                    match path {
                        Some(path) => manifest.art.insert(subject, path),
                        None => manifest.art.remove(&subject),
                    },
                ))
            })?,
        }))
    }
}

/// Whether the two are one file, on a system that ignores case.
fn is_respelling(one: &Path, other: &Path) -> bool {
    paths::file_name(one).to_lowercase() == paths::file_name(other).to_lowercase()
        && paths::resolved(one) == paths::resolved(other)
        && !one.is_symlink()
        && !other.is_symlink()
}

/// It is read afresh, so that other changes stay. A damaged one is never written over.
fn edit_manifest(
    folder: &Path,
    edit: impl FnOnce(&mut Manifest) -> Result<Change, String>,
) -> Result<Change, FileError> {
    let (path, mut manifest) = (folder.join(Manifest::FILE_NAME), read_manifest(folder)?.unwrap_or_default());
    let inverse = edit(&mut manifest).map_err(|cause| FileError::new(&path, cause))?;
    write_manifest(folder, &manifest).map(|()| inverse)
}

pub(super) fn write_manifest(folder: &Path, manifest: &Manifest) -> Result<(), FileError> {
    let path = folder.join(Manifest::FILE_NAME);
    atomic::write(&path, manifest.to_ron().map_err(|error| FileError::new(&path, error))?.as_bytes())
}
