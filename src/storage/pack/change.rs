use std::fs;
use std::path::{Path, PathBuf};

use super::amendment::Amendment;
use super::backup::Backup;
use super::look::read_manifest;
use crate::engine::Rulebook;
use crate::format::{self, Form, Manifest, Subject};
use crate::puzzle::Puzzle;

use crate::puzzle::words::Noun;
use crate::storage::{FileError, Fingerprint, Trash, atomic, board_file, input, paths};

/// One change to a pack's folder. Each happens whole or not at all.
#[derive(Clone, Debug)]
pub(crate) enum Change {
    /// `made` is what the editor itself wrote in the file. While it holds just that, it needs no trash.
    Put {
        path: PathBuf,
        backup: Backup,
        made: Option<Fingerprint>,
    },
    Delete {
        path: PathBuf,
        made: Option<Fingerprint>,
    },
    Rename(PathBuf, PathBuf),
    /// While the file is as `known` says, it becomes those bytes, and is undone by that amendment.
    Amend {
        path: PathBuf,
        amendment: Amendment,
        known: Option<Box<(Fingerprint, Vec<u8>, Amendment)>>,
    },
    Rulebook(Rulebook),
    Noun(String, Noun),
    Order(Vec<String>),
    Title(String),
    Name(u16, String),
    Art(Subject, Option<String>),
}

/// What a change did to a file that may be open.
#[derive(Clone, Debug)]
pub(crate) enum FileChange {
    Added(PathBuf),
    Deleted(PathBuf),
    Renamed {
        from: PathBuf,
        to: PathBuf,
    },
    Amended {
        path: PathBuf,
        amendment: Amendment,
        saved: Box<Puzzle>,
        before: Fingerprint,
        after: Fingerprint,
    },
}

#[derive(Debug)]
pub(crate) enum ChangeError {
    /// The file is still there, and could be deleted for good.
    NoTrash(PathBuf, FileError),
    Other(FileError),
}

impl From<FileError> for ChangeError {
    fn from(error: FileError) -> Self {
        Self::Other(error)
    }
}

impl Change {
    pub(crate) fn create(path: PathBuf, bytes: Vec<u8>) -> Self {
        Self::Put { path, made: Some(Fingerprint::of(&bytes)), backup: Backup::File(bytes.into(), None) }
    }

    pub(crate) fn amend(path: PathBuf, amendment: Amendment) -> Self {
        Self::Amend { path, amendment, known: None }
    }

    pub(crate) fn delete(path: PathBuf) -> Self {
        Self::Delete { path, made: None }
    }

    /// Returns the change that undoes it, if one can. With no trash, files are deleted for good.
    pub(crate) fn apply(
        self,
        folder: &Path,
        trash: Option<&Trash>,
        done: &mut Vec<FileChange>,
    ) -> Result<Option<Self>, ChangeError> {
        Ok(Some(match self {
            Self::Put { path, .. } if paths::is_taken(&path) => return Err(name_taken(&path).into()),
            Self::Put { path, backup, made } => {
                backup.write(&path)?;
                done.push(FileChange::Added(path.clone()));
                Self::Delete { path, made }
            }
            Self::Delete { path, .. } if !paths::is_taken(&path) => return Ok(None),
            Self::Delete { path, made } => {
                let backup = Backup::of(&path);
                let is_as_made = made.is_some() && made == backup.as_ref().and_then(Backup::fingerprint);
                match trash {
                    Some(trash) if !is_as_made => {
                        trash.put(&path).map_err(|error| ChangeError::NoTrash(path.clone(), error))?
                    }
                    _ => fs::remove_file(&path).map_err(|error| FileError::new(&path, error))?,
                }
                done.push(FileChange::Deleted(path.clone()));
                return Ok(backup.map(|backup| Self::Put { path, backup, made }));
            }
            Self::Rename(from, to) if paths::is_taken(&to) && !is_respelling(&from, &to) => {
                return Err(name_taken(&to).into());
            }
            Self::Rename(from, to) => {
                fs::rename(&from, &to).map_err(|error| FileError::new(&from, error))?;
                done.push(FileChange::Renamed { from: from.clone(), to: to.clone() });
                Self::Rename(to, from)
            }
            Self::Amend { path, amendment, known } => {
                amend(path, amendment, known.map(|known| *known), done)?
            }
            Self::Rulebook(rulebook) => edit_manifest(folder, |manifest| {
                Ok(Self::Rulebook(std::mem::replace(&mut manifest.rulebook, rulebook)))
            })?,
            Self::Noun(piece, noun) => edit_manifest(folder, |manifest| {
                let old = manifest.names.piece(&piece).cloned().unwrap_or_default();
                manifest.names.set_piece(&piece, &noun).map(|()| Self::Noun(piece, old))
            })?,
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
                let old = match path {
                    Some(path) => manifest.art.insert(subject.clone(), path),
                    None => manifest.art.remove(&subject),
                };
                Ok(Self::Art(subject, old))
            })?,
        }))
    }
}

pub(super) fn name_taken(path: &Path) -> FileError {
    FileError::new(path, "a file of that name is there already")
}

/// Whether the second is only another name for the first, on a system that ignores case or Unicode form.
fn is_respelling(one: &Path, other: &Path) -> bool {
    let is_own_entry = other
        .parent()
        .and_then(|folder| folder.read_dir().ok())
        .is_none_or(|entries| entries.flatten().any(|entry| entry.path() == other));
    paths::folded(&paths::file_name(one)) == paths::folded(&paths::file_name(other)) && !is_own_entry
}

fn amend(
    path: PathBuf,
    amendment: Amendment,
    known: Option<(Fingerprint, Vec<u8>, Amendment)>,
    done: &mut Vec<FileChange>,
) -> Result<Change, FileError> {
    let old = input::read(&path)?;
    let before = Fingerprint::of(&old);
    let (new, back) = match known {
        Some((expected, bytes, back)) if expected == before => (bytes, back),
        _ => {
            let reading = input::parse(&old, &path, Default::default())?;
            // The review of a rulebook has said which files lose their comments.
            let loses_text = (reading.has_comments || reading.encoding.is_some())
                && !matches!(amendment, Amendment::Rulebook(_));
            if reading.form != Form::BoardFile || loses_text {
                let cause = format!(
                    "writing a {} here would change more of {}, such as its comments. Open it, and save it as a board file first",
                    amendment.name(),
                    paths::file_name(&path)
                );
                return Err(FileError::new(&path, cause));
            }
            let (level, back) =
                amendment.applied_to(&reading.puzzle).map_err(|cause| FileError::new(&path, cause))?;
            (board_file(&level).map_err(|error| FileError::new(&path, error))?.into_bytes(), back)
        }
    };
    let (saved, after) =
        (format::read(&new).map_err(|error| FileError::new(&path, error))?, Fingerprint::of(&new));
    atomic::write(&path, &new)?;
    done.push(FileChange::Amended {
        path: path.clone(),
        amendment: amendment.clone(),
        saved: Box::new(saved),
        before,
        after,
    });
    Ok(Change::Amend { path, amendment: back, known: Some(Box::new((after, old, amendment))) })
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
