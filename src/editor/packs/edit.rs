//! What a designer can do to a pack, and the changes on disk that each takes.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::level::Level;
use super::pack::{Pack, Step};
use crate::format::{Form, Subject};
use crate::puzzle::{Puzzle, Summary};
use crate::storage::pack::{Change, Listing, art_path, checked_name, free_name, read_picture};
use crate::storage::{FileError, board_file, examples, input, paths};

/// Those that concern one level take the one pointed at.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum PackEdit {
    AddLevel,
    AddPuzzle,
    /// At the end.
    Append(Arc<[Puzzle]>),
    Duplicate,
    /// The name of its file without the extension, and a title if that is to change.
    Rename(String, Option<String>),
    Delete,
    MoveTo(usize),
    MoveBy(isize),
    /// By difficulty. Those that have none come first.
    Sort,
    Title(String),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum LookEdit {
    Name(u16, String),
    /// A picture to copy into the pack, or none for our own art.
    Art(Subject, Option<PathBuf>),
}

impl LookEdit {
    pub(in crate::editor) fn step(self, folder: &Path) -> Result<Step, FileError> {
        Ok(match self {
            Self::Name(kind, name) => Step("name", vec![Change::Name(kind, name)]),
            Self::Art(subject, None) => Step("art", vec![Change::Art(subject, None)]),
            Self::Art(subject, Some(picture)) => {
                let bytes = read_picture(&picture)?;
                let place = art_path(folder, subject, &bytes);
                Step(
                    "art",
                    vec![Change::Create(folder.join(&place), bytes), Change::Art(subject, Some(place))],
                )
            }
        })
    }
}

impl PackEdit {
    pub(in crate::editor) fn needs_level(&self) -> bool {
        !matches!(self, Self::AddLevel | Self::AddPuzzle | Self::Append(_) | Self::Title(_))
    }

    /// `None` if there is nothing to do.
    pub(in crate::editor) fn step(self, pack: &Pack) -> Result<Option<Step>, FileError> {
        let Some(listing) = &pack.listing else { return Ok(None) };
        let (mut order, at) = (listing.names(), pack.current);
        // With a damaged manifest, files can still come and go.
        let ordering = |order: Vec<String>| listing.manifest.is_ok().then_some(Change::Order(order));
        let reorder = |name, order: Vec<String>| {
            (order != listing.names()).then(|| Step(name, vec![Change::Order(order)]))
        };
        Ok(match (self, pack.levels.get(at).and_then(Level::path)) {
            (Self::AddLevel, _) => Some(append(listing, &[examples::new_level()])?),
            (Self::AddPuzzle, _) => Some(append(listing, &[examples::blank()])?),
            (Self::Append(puzzles), _) => Some(append(listing, &puzzles)?),
            (Self::Title(title), _) => Some(Step("title", vec![Change::Title(title)])),
            (_, None) => None,
            (Self::Duplicate, Some(path)) => {
                let [stem, extension] = [path.file_stem(), path.extension()]
                    .map(|part| part.unwrap_or_default().to_string_lossy());
                let name = free_name(&format!("{stem}-copy"), &extension, |name| is_taken(listing, name));
                order.insert(at + 1, name.clone());
                Some(Step(
                    "duplicate",
                    [Change::Create(listing.folder.join(name), input::read(path)?)]
                        .into_iter()
                        .chain(ordering(order))
                        .collect(),
                ))
            }
            (Self::Rename(stem, title), Some(path)) => {
                let stem = checked_name(&stem).map_err(|cause| FileError::new(path, cause))?;
                let name = format!("{stem}.{}", path.extension().unwrap_or_default().to_string_lossy());
                let mut changes: Vec<Change> =
                    title.map(|title| retitle(path, title)).transpose()?.into_iter().collect();
                if name != order[at] {
                    if order.contains(&name) {
                        return Err(FileError::new(
                            &listing.folder.join(name),
                            "a file of that name is there already",
                        ));
                    }
                    // Both names are listed meanwhile, so that the level keeps its place whatever happens.
                    order.insert(at + 1, name.clone());
                    changes.extend(ordering(order.clone()));
                    changes.push(Change::Rename(path.clone(), listing.folder.join(name)));
                    order.remove(at);
                    changes.extend(ordering(order));
                }
                Some(Step("rename", changes))
            }
            (Self::Delete, Some(path)) => {
                order.remove(at);
                Some(Step(
                    "delete",
                    [Change::Trash(path.clone())]
                        .into_iter()
                        .chain(ordering(order).filter(|_| listing.manifest != Ok(None)))
                        .collect(),
                ))
            }
            (Self::MoveBy(places), _) => Self::MoveTo(at.saturating_add_signed(places)).step(pack)?,
            (Self::MoveTo(place), _) => {
                let name = order.remove(at);
                order.insert(place.min(order.len()), name);
                reorder("move", order)
            }
            (Self::Sort, _) => {
                let mut levels: Vec<&Level> = pack.levels.iter().collect();
                let tries = |level: &Level| level.summary.as_ref().and_then(Summary::tries).unwrap_or(0.0);
                levels.sort_by(|one, other| tries(one).total_cmp(&tries(other)));
                reorder("sort", levels.iter().map(|level| level.name.clone()).collect())
            }
        })
    }
}

fn is_taken(listing: &Listing, name: &str) -> bool {
    paths::is_taken(&listing.folder.join(name))
}

fn append(listing: &Listing, puzzles: &[Puzzle]) -> Result<Step, FileError> {
    let (mut order, mut changes) = (listing.names(), Vec::new());
    for puzzle in puzzles {
        let name = free_name(&format!("level-{}", order.len() + 1), "ron", |name| {
            is_taken(listing, name) || order.iter().any(|other| other == name)
        });
        let path = listing.folder.join(&name);
        let text = board_file(puzzle).map_err(|error| FileError::new(&path, error))?;
        changes.push(Change::Create(path, text.into_bytes()));
        order.push(name);
    }
    changes.extend(listing.manifest.is_ok().then_some(Change::Order(order)));
    Ok(Step("add", changes))
}

fn retitle(path: &Path, title: String) -> Result<Change, FileError> {
    let old = input::read(path)?;
    let reading = input::parse(&old, path, Default::default())?;
    if reading.form != Form::BoardFile || reading.has_comments || reading.encoding.is_some() {
        let cause = format!(
            "writing a title here would change more of {}. Open it, and save it with its new title",
            paths::file_name(path)
        );
        return Err(FileError::new(path, cause));
    }
    let new = board_file(&reading.puzzle.with_title(title)).map_err(|error| FileError::new(path, error))?;
    Ok(Change::Rewrite(path.to_owned(), old, new.into_bytes()))
}
