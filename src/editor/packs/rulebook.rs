//! A change to a pack's rulebook, and the levels that it reaches.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::edit::art_step;
use super::history::Step;
use super::pack::Pack;
use crate::engine::{Definition, Rulebook};
use crate::format::{Form, Manifest, Subject};
use crate::puzzle::Puzzle;
use crate::puzzle::rulebooks::{self, Rebooking, Renames};
use crate::puzzle::words::{self, Lexicon, Names};
use crate::render;
use crate::storage::input;
use crate::storage::pack::Change;

/// What Undo calls it, in the pack and in the open level.
pub(in crate::editor) const RULEBOOK_STEP: &str = "the pack's rulebook";

/// What a new rulebook would do to one level.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Revised {
    pub(in crate::editor) path: PathBuf,
    pub(crate) title: String,
    /// Whether its rulebook is not the pack's even now.
    pub(crate) differs: bool,
    /// What it would lose, as clauses, or why it cannot be changed.
    pub(crate) outcome: Result<Vec<String>, String>,
    pub(crate) is_chosen: bool,
    rulebook: Rulebook,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct RulebookEdit {
    rebooking: Arc<Rebooking>,
    /// The pieces under their old names, for their pictures.
    earlier: Rulebook,
    /// Those that it would change.
    pub(crate) levels: Vec<Revised>,
}

impl RulebookEdit {
    /// It reads every level. `open` is the one whose unsaved state counts.
    pub(crate) fn plan(
        pack: &Pack,
        draft: &Rulebook,
        renames: Renames,
        names: &Names,
        open: Option<(usize, &Puzzle)>,
    ) -> Self {
        let rebooking = Rebooking { rulebook: rulebooks::renamed(draft, &renames), renames, is_whole: false };
        let revised = |(index, level): (usize, &super::Level)| {
            let (path, reading) =
                level.path().and_then(|path| Some((path.clone(), input::load(path).ok()?)))?;
            let shown = open.filter(|&(place, _)| place == index).map(|(_, puzzle)| puzzle);
            let puzzles: Vec<&Puzzle> =
                shown.into_iter().chain([&reading.puzzle]).filter(|puzzle| puzzle.is_level()).collect();
            let after: Result<Vec<Puzzle>, String> =
                puzzles.iter().map(|puzzle| rebooking.applied_to(puzzle)).collect();
            let before = *puzzles.first()?;
            let outcome = match after {
                Ok(after) if after.iter().eq(puzzles.iter().copied()) => return None,
                Ok(_) if reading.form != Form::BoardFile => {
                    Err("it is no board file. Open it, and save it as one".to_owned())
                }
                Ok(after) => {
                    let mut losses =
                        rebooking.losses(before, &after[0], Lexicon { table: before.table(), names });
                    losses.extend(reading.has_comments.then(|| "its comments".to_owned()));
                    Ok(losses)
                }
                Err(cause) => Err(cause),
            };
            let differs = !rulebooks::agrees(before.table().rulebook(), &pack.rulebook);
            let title = if before.title().trim().is_empty() {
                level.name.clone()
            } else {
                words::shortened(before.title(), 40)
            };
            let rulebook = reading.puzzle.table().rulebook().clone();
            Some(Revised { path, title, differs, is_chosen: !differs && outcome.is_ok(), outcome, rulebook })
        };
        let levels = pack.levels.iter().enumerate().filter_map(revised).collect();
        Self { rebooking: Arc::new(rebooking), earlier: draft.clone(), levels }
    }

    pub(in crate::editor) fn step(&self, pack: &Pack) -> Option<Step> {
        let Rebooking { rulebook, renames, .. } = &*self.rebooking;
        let mut changes = vec![Change::Rulebook(rulebook.clone())];
        changes.extend(follow_names(pack.folder()?, &pack.manifest(), &self.earlier, renames, rulebook));
        for level in self.levels.iter().filter(|level| level.is_chosen && level.outcome.is_ok()) {
            // For a level that is edited before this is undone.
            let mut rulebook = level.rulebook.clone();
            let others = pack
                .rulebook
                .own
                .iter()
                .filter(|piece| level.rulebook.own.iter().all(|own| own.name != piece.name));
            rulebook.own.extend(others.cloned());
            let back = Rebooking {
                rulebook,
                renames: renames.iter().map(|(old, new)| (new.clone(), old.clone())).collect(),
                is_whole: false,
            };
            changes.push(Change::Rebook {
                path: level.path.clone(),
                ways: [Arc::clone(&self.rebooking), Arc::new(back)],
                known: None,
            });
        }
        Some(Step(RULEBOOK_STEP, changes))
    }
}

/// Gives pieces their plurals and pictures under their new names. The old names keep them if `kept` has those.
pub(super) fn follow_names(
    folder: &Path,
    manifest: &Manifest,
    earlier: &Rulebook,
    renames: &Renames,
    kept: &Rulebook,
) -> Vec<Change> {
    let (mut taken_off, mut given) = (Vec::new(), Vec::new());
    for (piece, new) in earlier.own.iter().filter_map(|piece| Some((piece, renames.get(&piece.name)?))) {
        let is_kept = kept.own.iter().any(|other| other.name == piece.name)
            && !renames.values().any(|name| *name == piece.name);
        if let Some(noun) = manifest.names.piece(&piece.name) {
            taken_off.extend((!is_kept).then(|| Change::Noun(piece.name.clone(), words::Noun::default())));
            given.push(Change::Noun(new.clone(), noun.clone()));
        }
        for layers in [None].into_iter().chain((1..=Definition::MOST_LAYERS).map(Some)) {
            let [old, new] = [&piece.name, new].map(|name| Subject::Piece(name.clone(), layers));
            if let Some(path) = manifest.art.get(&old) {
                taken_off.extend((!is_kept).then_some(Change::Art(old, None)));
                given.push(Change::Art(new, Some(path.clone())));
            } else if let Some(svg) = render::ready_picture(piece).filter(|_| layers.is_none()) {
                given.extend(art_step(folder, new, Some(svg.into())).1);
            }
        }
    }
    taken_off.into_iter().chain(given).collect()
}
