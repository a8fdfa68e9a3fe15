use std::path::PathBuf;
use std::sync::Arc;

use crate::editor::revision::Revision;
use crate::format::{Bundle, Form};
use crate::puzzle::{Puzzle, Summary, words};
use crate::render;
use crate::storage::{FileError, Stamp, input};

#[derive(Clone, Debug)]
pub(in crate::editor) enum Origin {
    File(PathBuf, Stamp),
    Bundled(Arc<Bundle>, usize),
}

impl Origin {
    /// The puzzle, and whether it was shared with its answer meant to stay hidden.
    pub(super) fn load(&self) -> Result<(Puzzle, bool), FileError> {
        match self {
            Self::File(path, _) => {
                input::load(path).map(|reading| (reading.puzzle, reading.form == Form::Shared))
            }
            Self::Bundled(bundle, index) => Ok((Puzzle::clone(&bundle.levels[*index].1), false)),
        }
    }
}

/// A board of a pack, with what the gallery shows of it.
pub(crate) struct Level {
    /// Differs for each state of its file.
    pub(crate) id: Revision,
    pub(in crate::editor) origin: Origin,
    /// Of its file.
    pub(crate) name: String,
    /// `None` until the file has been read.
    pub(crate) cover: Option<Result<Cover, FileError>>,
    pub(crate) summary: Option<Summary>,
    /// Whether no more will be found out.
    pub(super) is_done: bool,
}

pub(crate) struct Cover {
    /// With no long text or solution, and its board thinned out if that is large.
    pub(crate) outline: Puzzle,
    pub(crate) size: (usize, usize),
    pub(crate) is_secret: bool,
}

impl Cover {
    pub(super) fn of((puzzle, is_secret): (Puzzle, bool)) -> Self {
        let (title, size) = (words::shortened(puzzle.title().trim(), 200), puzzle.board().size());
        let outline = puzzle
            .on_board(render::miniature(puzzle.board(), 100))
            .with_title(title)
            .with_author("")
            .with_notes("")
            .with_solution(Vec::new());
        Self { outline, size, is_secret }
    }
}

impl Level {
    pub(super) fn new(name: String, origin: Origin) -> Self {
        Self { id: Revision::fresh(), origin, name, cover: None, summary: None, is_done: false }
    }

    pub(crate) fn readable(&self) -> Option<&Cover> {
        self.cover.as_ref()?.as_ref().ok()
    }

    /// Its title, or else the name of its file.
    pub(crate) fn title(&self) -> &str {
        self.readable()
            .map(|cover| cover.outline.title())
            .filter(|title| !title.is_empty())
            .unwrap_or(&self.name)
    }

    pub(super) fn path(&self) -> Option<&PathBuf> {
        if let Origin::File(path, _) = &self.origin { Some(path) } else { None }
    }
}
