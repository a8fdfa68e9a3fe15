//! A level pack: a folder of boards, or the examples, with what the gallery shows of each.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::revision::Revision;
use crate::engine::Board;
use crate::format::Form;
use crate::puzzle::{Puzzle, Summary};
use crate::storage::{FileError, examples, folder, input, paths};

#[derive(Clone, Debug)]
pub(super) enum Origin {
    File(PathBuf),
    Example(Arc<Puzzle>),
}

impl Origin {
    /// The puzzle, and whether it was shared with its answer meant to stay hidden.
    pub(super) fn load(&self) -> Result<(Puzzle, bool), FileError> {
        match self {
            Self::File(path) => {
                input::load(path).map(|reading| (reading.puzzle, reading.form == Form::Shared))
            }
            Self::Example(puzzle) => Ok((Puzzle::clone(puzzle), false)),
        }
    }
}

pub(crate) struct Level {
    pub(super) origin: Origin,
    pub(crate) name: String,
    /// `None` until the file has been read.
    pub(crate) cover: Option<Result<Cover, FileError>>,
    pub(crate) summary: Option<Summary>,
}

pub(crate) struct Cover {
    /// Differs for each reading, so that a changed file gets a new picture.
    pub(crate) id: Revision,
    pub(crate) title: String,
    pub(crate) miniature: Board,
    pub(crate) is_secret: bool,
}

pub(crate) struct Pack {
    pub(crate) name: String,
    pub(super) folder: Option<PathBuf>,
    pub(crate) levels: Vec<Level>,
    /// The level last opened or pointed at by the keys.
    pub(crate) current: usize,
}

impl Pack {
    /// The boards in a folder, or with none the examples.
    pub(super) fn read(folder: Option<PathBuf>) -> Result<Self, FileError> {
        let level = |name, origin| Level { origin, name, cover: None, summary: None };
        let levels = match &folder {
            Some(folder) => folder::boards_in(folder)?
                .into_iter()
                .map(|path| level(paths::file_name(&path), Origin::File(path)))
                .collect(),
            None => examples::all()
                .map(|puzzle| level(puzzle.title().to_owned(), Origin::Example(Arc::new(puzzle))))
                .collect(),
        };
        let name = folder.as_deref().map_or_else(|| "Examples".to_owned(), paths::file_name);
        Ok(Self { name, folder, levels, current: 0 })
    }

    pub(super) fn point_at(&mut self, index: usize) {
        self.current = index.min(self.levels.len().saturating_sub(1));
    }

    /// The level that a document with this file and title came from.
    pub(super) fn index_of(&self, file: Option<&Path>, title: &str) -> Option<usize> {
        self.levels.iter().position(|level| match &level.origin {
            Origin::File(path) => file == Some(path),
            Origin::Example(puzzle) => puzzle.title() == title,
        })
    }

    /// The next or the previous level that is not known to be unreadable.
    pub(super) fn neighbour(&self, from: usize, forward: bool) -> Option<usize> {
        let is_readable = |&index: &usize| !matches!(self.levels[index].cover, Some(Err(_)));
        if forward { (from + 1..self.levels.len()).find(is_readable) } else { (0..from).rfind(is_readable) }
    }
}
