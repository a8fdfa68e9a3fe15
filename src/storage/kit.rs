//! A kit's pictures, and its folder.

use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};
use std::{fs, io};

use super::pack::free_name;
use super::{FileError, atomic, paths};
use crate::engine::{Body, Cell, JobControl, Square, level};
use crate::format::{self, Bundle, KitFile};
use crate::puzzle::{Entity, Puzzle};
use crate::render::{self, Pixmap, Skin};

/// Of a cell, in pixels.
const SIDE: u32 = 128;

/// Everything that a game of a level can show.
fn squares(level: &Puzzle) -> Vec<Square> {
    let (board, table) = (level.board(), level.table());
    let queued = board.fittings().queues.iter().flat_map(|queue| &queue.kinds).copied();
    let painted = board.kinds().into_iter().map(|(candy, _)| candy);
    let candies: Vec<Cell> =
        painted.chain(queued).chain(level.kinds.list().iter().map(|&(candy, _)| candy)).collect();
    let mut squares: Vec<Square> =
        candies.iter().chain(&[Cell::STONE, Cell::WALL]).map(|&cell| cell.into()).collect();
    let cast = level::cast(board, level.rules());
    for sort in table.sorts().filter(|&sort| cast.contains(sort)) {
        if sort.body() == Body::Candy {
            squares.extend(candies.iter().map(|&candy| Square::from(candy).with_sort(sort, 1)));
        } else {
            squares.extend((1..=table[sort].most_layers()).map(|layers| Square::showing(sort, layers)));
        }
    }
    squares
}

/// One that needs no escaping in an address.
fn file_name(wish: &str, extension: &str, taken: &mut HashSet<String>) -> String {
    let stem = wish.to_ascii_lowercase().replace(|letter: char| !letter.is_ascii_alphanumeric(), "-");
    let name = free_name(&stem, extension, |name| taken.contains(name));
    taken.insert(name.clone());
    name
}

/// All its files, with a picture for each look and an index of those.
pub(super) fn files(bundle: &Bundle, skin: &Skin, job: &JobControl) -> io::Result<Vec<KitFile>> {
    let mut files = format::to_kit(bundle).map_err(io::Error::other)?;
    let (mut index, mut taken) = (BTreeMap::new(), HashSet::new());
    let mut add = |look: String, draw: &dyn Fn() -> Option<Pixmap>| {
        if index.contains_key(&look) {
            return Ok(());
        } else if job.is_cancelled() {
            return Err(io::Error::other("it was cancelled"));
        }
        let name = file_name(&look, "png", &mut taken);
        let png = draw().and_then(|picture| picture.encode_png().ok());
        files.push(KitFile::new(
            format!("art/{name}"),
            png.ok_or(io::Error::other("a picture could not be drawn"))?,
        ));
        index.insert(look, name);
        Ok(())
    };
    let of_pieces = bundle.levels.iter().map(|(_, level)| (level, squares(level)));
    let of_goals = bundle
        .levels
        .iter()
        .map(|(_, level)| (level, level.goals().iter().filter_map(|goal| goal.square()).collect()));
    for (level, squares) in of_pieces.chain(of_goals) {
        for square in squares {
            if let Some(entity) = Entity::of(level.table(), square) {
                add(entity.look, &|| render::square_picture(level.table(), square, skin, SIDE))?;
            }
        }
    }
    for (look, quads) in render::scenery() {
        add(look.to_owned(), &|| render::cell_picture(&quads, skin, SIDE))?;
    }
    files.push(KitFile::new("art/index.json", serde_json::to_string_pretty(&index)? + "\n"));
    for (subject, bytes) in &bundle.art {
        let extension = if format::is_png(bytes) { "png" } else { "svg" };
        let name = file_name(&format!("art-{subject}"), extension, &mut taken);
        files.push(KitFile::new(format!("art/originals/{name}"), &bytes[..]));
    }
    Ok(files)
}

/// The chosen folder if it is new, empty or a kit already, and otherwise one of this name in it.
pub(crate) fn kit_folder(chosen: &Path, name: &str) -> PathBuf {
    let is_for_it = !paths::has_entries(chosen) || chosen.join(KitFile::MODULE).exists();
    if is_for_it { chosen.to_owned() } else { chosen.join(name) }
}

pub(super) fn write(files: &[KitFile], folder: &Path) -> Result<(), FileError> {
    if folder.join(format::Manifest::FILE_NAME).exists() {
        return Err(FileError::new(folder, "this is a pack's own folder. Give the kit another"));
    }
    for KitFile { path, bytes, is_starter } in files {
        let path = folder.join(path);
        let parent = path.parent().unwrap_or(folder);
        fs::create_dir_all(parent).map_err(|error| FileError::new(parent, error))?;
        if !(*is_starter && paths::is_taken(&path)) {
            atomic::write(&path, bytes)?;
        }
    }
    Ok(())
}
