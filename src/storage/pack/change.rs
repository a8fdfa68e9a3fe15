use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::backup::Backup;
use super::look::read_manifest;
use crate::engine::Rulebook;
use crate::format::{self, Form, Manifest, Subject};
use crate::puzzle::Puzzle;
use crate::puzzle::rulebooks::Rebooking;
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
    /// `spelling` is how the file once stood, and is written if that gives the same puzzle.
    Retitle {
        path: PathBuf,
        title: String,
        spelling: Option<Vec<u8>>,
    },
    /// Takes the first way, and is undone by the second. While the file is as `known` says, it becomes those bytes.
    Rebook {
        path: PathBuf,
        ways: [Arc<Rebooking>; 2],
        known: Option<(Fingerprint, Vec<u8>)>,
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
    Retitled {
        path: PathBuf,
        title: String,
        before: Fingerprint,
        after: Fingerprint,
    },
    Rebooked {
        path: PathBuf,
        rebooking: Arc<Rebooking>,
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
            Self::Retitle { path, title, spelling } => retitle(path, title, spelling, done)?,
            Self::Rebook { path, ways, known } => rebook(path, ways, known, done)?,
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

fn retitle(
    path: PathBuf,
    title: String,
    spelling: Option<Vec<u8>>,
    done: &mut Vec<FileChange>,
) -> Result<Change, FileError> {
    let old = input::read(&path)?;
    let reading = input::parse(&old, &path, Default::default())?;
    if reading.form != Form::BoardFile || reading.has_comments || reading.encoding.is_some() {
        let cause = format!(
            "writing a title here would change more of {}. Open it, and save it with its new title",
            paths::file_name(&path)
        );
        return Err(FileError::new(&path, cause));
    }
    let old_title = reading.puzzle.title().to_owned();
    let puzzle = reading.puzzle.with_title(&title);
    let new = match spelling {
        Some(bytes) if format::read(&bytes).as_ref() == Ok(&puzzle) => bytes,
        _ => board_file(&puzzle).map_err(|error| FileError::new(&path, error))?.into_bytes(),
    };
    atomic::write(&path, &new)?;
    let (before, after) = (Fingerprint::of(&old), Fingerprint::of(&new));
    done.push(FileChange::Retitled { path: path.clone(), title, before, after });
    Ok(Change::Retitle { path, title: old_title, spelling: Some(old) })
}

fn rebook(
    path: PathBuf,
    [there, back]: [Arc<Rebooking>; 2],
    known: Option<(Fingerprint, Vec<u8>)>,
    done: &mut Vec<FileChange>,
) -> Result<Change, FileError> {
    let (old, read) = (input::read(&path)?, |bytes: &[u8]| {
        format::read(bytes).map_err(|error| FileError::new(&path, error))
    });
    let before = Fingerprint::of(&old);
    let new = match known {
        Some((expected, bytes)) if expected == before => bytes,
        _ => {
            let level = there.applied_to(&read(&old)?).map_err(|cause| FileError::new(&path, cause))?;
            board_file(&level).map_err(|error| FileError::new(&path, error))?.into_bytes()
        }
    };
    let (saved, after) = (Box::new(read(&new)?), Fingerprint::of(&new));
    atomic::write(&path, &new)?;
    done.push(FileChange::Rebooked {
        path: path.clone(),
        rebooking: Arc::clone(&there),
        saved,
        before,
        after,
    });
    Ok(Change::Rebook { path, ways: [back, there], known: Some((after, old)) })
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
