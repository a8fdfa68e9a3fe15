use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::level::{Level, Origin};
use crate::format::Bundle;
use crate::storage::pack::{Change, Listing, PackSource};
use crate::storage::{FileError, Folders, paths};

const MOST_UNDONE: usize = 100;

/// Changes that are made, undone and redone together, and what the Undo command calls them.
pub(in crate::editor) struct Step(pub(super) &'static str, pub(super) Vec<Change>);

/// A folder of boards, or a pack in memory.
pub(crate) struct Pack {
    pub(crate) title: String,
    pub(crate) source: PackSource,
    pub(super) listing: Option<Listing>,
    pub(crate) levels: Vec<Level>,
    /// The level last opened or pointed at.
    pub(crate) current: usize,
    undo: Vec<Step>,
    redo: Vec<Step>,
    /// The files that the last changes renamed, from and to.
    renamed: Vec<(PathBuf, PathBuf)>,
}

impl Pack {
    pub(in crate::editor) fn read(source: PackSource) -> Result<Self, FileError> {
        let mut pack = Self {
            title: String::new(),
            source,
            listing: None,
            levels: Vec::new(),
            current: 0,
            undo: Vec::new(),
            redo: Vec::new(),
            renamed: Vec::new(),
        };
        if let PackSource::Memory(bundle) = &pack.source {
            let level = |(index, (name, _)): (usize, &(String, _))| {
                Level::new(
                    if name.is_empty() { format!("Level {}", index + 1) } else { name.clone() },
                    Origin::Bundled(Arc::clone(bundle), index),
                )
            };
            (pack.title, pack.levels) =
                (bundle.title.clone(), bundle.levels.iter().enumerate().map(level).collect());
        }
        pack.refresh().map(|()| pack)
    }

    pub(crate) fn folder(&self) -> Option<&Path> {
        self.listing.as_ref().map(|listing| listing.folder.as_path())
    }

    /// Which listed files are missing, as a clause.
    pub(crate) fn missing_note(&self) -> Option<String> {
        self.listing.as_ref()?.missing_note()
    }

    /// Reads the folder again. What is known of the files that have not changed is kept.
    pub(in crate::editor) fn refresh(&mut self) -> Result<(), FileError> {
        let PackSource::Folder(folder) = &self.source else { return Ok(()) };
        let listing = Listing::read(folder)?;
        let pointed = self.levels.get(self.current).and_then(Level::path).cloned();
        let mut known: HashMap<PathBuf, Level> =
            self.levels.drain(..).filter_map(|level| Some((level.path()?.clone(), level))).collect();
        for (path, stamp) in &listing.files {
            let same = known
                .remove(path)
                .filter(|level| matches!(level.origin, Origin::File(_, old) if old == *stamp));
            self.levels.push(
                same.unwrap_or_else(|| {
                    Level::new(paths::file_name(path), Origin::File(path.clone(), *stamp))
                }),
            );
        }
        (self.title, self.listing) = (listing.title(), Some(listing));
        self.point_at(self.index_of(pointed.as_deref(), None).unwrap_or(self.current));
        Ok(())
    }

    pub(in crate::editor) fn point_at(&mut self, index: usize) {
        self.current = index.min(self.levels.len().saturating_sub(1));
    }

    /// The level that a document came from: by its file, or by its place in a pack in memory.
    pub(in crate::editor) fn index_of(
        &self,
        file: Option<&Path>,
        bundled: Option<&(Arc<Bundle>, usize)>,
    ) -> Option<usize> {
        match (&self.source, file, bundled) {
            (PackSource::Folder(_), Some(file), _) => self
                .levels
                .iter()
                .position(|level| level.path().is_some_and(|path| path.as_os_str() == file.as_os_str())),
            (PackSource::Memory(own), None, Some((bundle, index))) if Arc::ptr_eq(own, bundle) => {
                Some(*index)
            }
            _ => None,
        }
    }

    /// The next or the previous level that is not known to be unreadable.
    pub(in crate::editor) fn neighbour(&self, from: usize, forward: bool) -> Option<usize> {
        let is_readable = |&index: &usize| !matches!(self.levels[index].cover, Some(Err(_)));
        if forward { (from + 1..self.levels.len()).find(is_readable) } else { (0..from).rfind(is_readable) }
    }

    pub(crate) fn undo_name(&self) -> Option<&'static str> {
        self.undo.last().map(|step| step.0)
    }

    pub(crate) fn redo_name(&self) -> Option<&'static str> {
        self.redo.last().map(|step| step.0)
    }

    pub(in crate::editor) fn commit(&mut self, step: Step, folders: &Folders) -> Result<(), FileError> {
        self.redo.clear();
        self.undo.drain(..self.undo.len().saturating_sub(MOST_UNDONE));
        self.take(step, false, folders)
    }

    pub(in crate::editor) fn undo(&mut self, folders: &Folders) -> Result<(), FileError> {
        self.undo.pop().map_or(Ok(()), |step| self.take(step, true, folders))
    }

    pub(in crate::editor) fn redo(&mut self, folders: &Folders) -> Result<(), FileError> {
        self.redo.pop().map_or(Ok(()), |step| self.take(step, false, folders))
    }

    /// It stops at the first change that fails. Those before it stay, and can be undone.
    fn take(
        &mut self,
        Step(name, changes): Step,
        is_undoing: bool,
        folders: &Folders,
    ) -> Result<(), FileError> {
        let Some(folder) = self.folder().map(Path::to_owned) else { return Ok(()) };
        let (mut way_back, mut newest) = (Vec::new(), None);
        let outcome = changes.into_iter().try_for_each(|change| {
            let inverse = change.apply(&folder, folders)?;
            match &inverse {
                Some(Change::Trash(created)) => newest = newest.take().or(Some(created.clone())),
                Some(Change::Rename(to, from)) => {
                    self.renamed.push((from.clone(), to.clone()));
                    newest = Some(to.clone());
                }
                _ => {}
            }
            way_back.splice(0..0, inverse);
            Ok(())
        });
        if !way_back.is_empty() {
            if is_undoing { &mut self.redo } else { &mut self.undo }.push(Step(name, way_back));
        }
        let refreshed = self.refresh();
        self.point_at(self.index_of(newest.as_deref(), None).unwrap_or(self.current));
        outcome.and(refreshed)
    }

    pub(in crate::editor) fn take_renamed(&mut self) -> Vec<(PathBuf, PathBuf)> {
        std::mem::take(&mut self.renamed)
    }
}
