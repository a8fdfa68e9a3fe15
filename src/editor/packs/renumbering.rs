//! Gives the numbered files of a pack the numbers of their places in it.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use super::history::Step;
use crate::storage::pack::{Change, Listing, free_name};
use crate::storage::{FileError, paths};

/// The digits that a name starts with, or else its last ones before the extension.
fn digits(name: &str) -> Option<Range<usize>> {
    let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
    let is_digit = |letter: char| letter.is_ascii_digit();
    match stem.len() - stem.trim_start_matches(is_digit).len() {
        0 => stem.rfind(is_digit).map(|last| stem[..=last].trim_end_matches(is_digit).len()..last + 1),
        leading => Some(0..leading),
    }
}

/// If any of the numbers has zeros in front, all get its width.
fn renumbered(names: &[String]) -> Vec<String> {
    let numbers = names.iter().filter_map(|name| Some(&name[digits(name)?]));
    let width = numbers.filter(|number| number.starts_with('0')).map(str::len).max().unwrap_or(1);
    let rename = |(name, place): (&String, usize)| match digits(name) {
        Some(Range { start, end }) => format!("{}{place:0width$}{}", &name[..start], &name[end..]),
        None => name.clone(),
    };
    names.iter().zip(1..).map(rename).collect()
}

/// `None` if every file has its number already. Exports are renamed with their boards.
pub(super) fn step(listing: &Listing) -> Result<Option<Step>, FileError> {
    let (old, mut moves) = (listing.names(), Vec::new());
    let new = renumbered(&old);
    for ((board, _), name) in
        listing.files.iter().zip(&new).filter(|((board, _), name)| paths::file_name(board) != **name)
    {
        let with_extension = |export: &std::path::Path| {
            paths::file_name(
                &listing.folder.join(name).with_extension(export.extension().unwrap_or_default()),
            )
        };
        moves.push((paths::file_name(board), name.clone()));
        moves.extend(
            listing.exports_of(board).map(|export| (paths::file_name(export), with_extension(export))),
        );
    }
    let mut leaving: HashMap<String, usize> =
        moves.iter().enumerate().map(|(index, (from, _))| (paths::folded(from), index)).collect();
    let taken: HashSet<String> = listing.taken_names();
    for (from, to) in moves.iter().filter(|(_, to)| !leaving.contains_key(&paths::folded(to))) {
        listing.check_new_name(&listing.folder.join(from), to)?;
    }

    // A file that is in the way and has yet to move steps aside.
    let mut changes = Vec::new();
    let mut rename = |from: &str, to: &str| {
        changes.push(Change::Rename(listing.folder.join(from), listing.folder.join(to)))
    };
    for index in 0..moves.len() {
        let (from, to) = moves[index].clone();
        leaving.remove(&paths::folded(&from));
        if let Some(other) = leaving.remove(&paths::folded(&to)) {
            let extension = to.rsplit_once('.').map_or("", |(_, extension)| extension);
            let aside = free_name(&format!("renumbering-{other}"), extension, |name| taken.contains(name));
            rename(&std::mem::replace(&mut moves[other].0, aside.clone()), &aside);
        }
        rename(&from, &to);
    }
    changes.push(Change::Order(listing.order_with(new)));
    Ok((!moves.is_empty()).then_some(Step("renumber", changes)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_number_of_a_name_changes() {
        let renumbered =
            |names: &[&str]| renumbered(&names.iter().map(|&name| name.to_owned()).collect::<Vec<_>>());
        assert_eq!(
            renumbered(&["world2-level-7.ron", "intro.ron", "9-by-9.ron", "é3é.mp3"]),
            ["world2-level-1.ron", "intro.ron", "3-by-9.ron", "é4é.mp3"]
        );
        assert_eq!(renumbered(&["a-10.ron", "a-007.ron"]), ["a-001.ron", "a-002.ron"]);
    }
}
