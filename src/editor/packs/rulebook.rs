//! A change to a pack's rulebook, and the levels that it reaches.

use std::path::PathBuf;
use std::sync::Arc;

use super::history::Step;
use super::look_steps::follow_names;
use super::pack::Pack;
use crate::engine::Rulebook;
use crate::format::Form;
use crate::puzzle::Puzzle;
use crate::puzzle::rulebooks::{self, Rebooking, Renames};
use crate::puzzle::words::{self, Lexicon, Names};
use crate::storage::input;
use crate::storage::pack::{Amendment, Change};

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
            let ways = [Arc::clone(&self.rebooking), Arc::new(back)];
            changes.push(Change::amend(level.path.clone(), Amendment::Rulebook(ways)));
        }
        Some(Step(Amendment::RULEBOOK_STEP, changes))
    }
}
