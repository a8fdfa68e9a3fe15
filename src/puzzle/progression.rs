//! How each level of a pack stands among the others.

use std::collections::{HashMap, HashSet};

use super::playtest::Rate;
use super::words::{self, Lexicon, Names};
use super::{Puzzle, Summary, likeness, rulebooks};
use crate::engine::{Rulebook, Sort};

/// A rate further than this from its target misses it, unless chance explains that.
const ON_TARGET: f64 = 0.05;

/// What a level is compared by. It takes time to work out, and so is kept.
#[derive(Clone, Debug)]
pub(crate) struct Profile {
    pub(crate) pieces: Vec<Sort>,
    likeness: u64,
}

impl Profile {
    pub(crate) fn of(puzzle: &Puzzle) -> Self {
        Self { pieces: puzzle.pieces().collect(), likeness: likeness(puzzle) }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Stage {
    /// The pieces that no earlier level has.
    pub(crate) new_pieces: Vec<Sort>,
    pub(crate) target: Option<u8>,
    /// Of the casual player, with refill. The second is of the lost games, if there are any.
    pub(crate) rate: Option<Rate>,
    pub(crate) near_misses: Option<Rate>,
    /// How many tries a win takes: the casual player with refill, and otherwise random play.
    pub(crate) tries: Option<f64>,
    pub(crate) is_off_target: bool,
    pub(crate) is_spike: bool,
    pub(crate) has_other_rulebook: bool,
    /// As clauses, with those three among them.
    pub(crate) problems: Vec<String>,
}

/// A level, with its summary once it has one.
type Known<'a> = (&'a Puzzle, &'a Profile, Option<&'a Summary>);

/// A stage for each level. One that cannot be read has an empty one.
pub(crate) fn progression<'a>(
    levels: impl Iterator<Item = Option<Known<'a>>>,
    rulebook: &Rulebook,
    names: &Names,
) -> Vec<Stage> {
    let (mut met, mut originals) = (HashSet::new(), HashMap::new());
    let stage = |(index, level): (usize, Option<Known<'a>>)| {
        let Some((puzzle, profile, summary)) = level else { return Stage::default() };
        let (table, casual) = (puzzle.table(), summary.and_then(Summary::casual));
        let lexicon = Lexicon { table, names };
        // A player meets the specials that matches make from the first level on.
        let is_new = |&sort: &Sort| {
            !(puzzle.rules().specials() && table.is_made(sort)) && met.insert(table[sort].name.as_str())
        };
        let mut stage = Stage {
            new_pieces: profile.pieces.iter().copied().filter(is_new).collect(),
            target: puzzle.brief.target,
            rate: casual.map(|casual| casual.rate()),
            near_misses: casual
                .map(|casual| casual.of_losses(casual.near_misses))
                .filter(|rate| rate.games > 0),
            tries: summary.and_then(Summary::tries),
            has_other_rulebook: rulebooks::differs(puzzle, rulebook),
            problems: summary.map(|summary| summary.problems(lexicon)).unwrap_or_default(),
            ..Stage::default()
        };
        if let Some(points) = stage.rate.zip(stage.target).and_then(|(rate, target)| miss(rate, target)) {
            let way = if points > 0.0 { "easier" } else { "harder" };
            stage.problems.push(format!("{:.0} points {way} than its target", points.abs().ceil()));
            stage.is_off_target = true;
        }
        if stage.new_pieces.len() > 1 {
            let nouns = stage.new_pieces.iter().map(|&sort| lexicon.noun(sort).many);
            stage.problems.push(format!("it brings in {} at once", words::some_of(nouns, 3)));
        }
        let original = *originals.entry(profile.likeness).or_insert(index);
        stage.problems.extend((original != index).then(|| format!("it is a copy of level {}", original + 1)));
        stage.problems.extend(stage.has_other_rulebook.then(|| "its rulebook is not the pack's".to_owned()));
        stage
    };
    let mut stages: Vec<Stage> = levels.enumerate().map(stage).collect();
    flag_spikes(&mut stages);
    stages
}

/// In points, if it is one.
fn miss(rate: Rate, target: u8) -> Option<f64> {
    let (target, [low, high]) = (f64::from(target) / 100.0, rate.interval());
    let miss = rate.share() - target;
    (miss.abs() > ON_TARGET + 1e-9 && !(low..=high).contains(&target))
        .then_some((1000.0 * miss).round() / 10.0)
}

/// A spike is far harder than both its neighbours of the same sort, and has no target that says it should be.
fn flag_spikes(stages: &mut [Stage]) {
    // Random play varies much more than casual play.
    for (refills, factor) in [(true, 1.5), (false, 10.0)] {
        let mut alike: Vec<&mut Stage> =
            stages.iter_mut().filter(|it| it.tries.is_some() && it.rate.is_some() == refills).collect();
        let tries: Vec<f64> = alike.iter().filter_map(|stage| stage.tries).collect();
        for (place, stage) in alike.iter_mut().enumerate().filter(|(_, stage)| stage.target.is_none()) {
            let before = place.checked_sub(1).map(|before| tries[before]);
            stage.is_spike = match (before, tries.get(place + 1)) {
                (_, Some(&after)) => tries[place] > factor * after.max(before.unwrap_or(0.0)),
                // A pack is meant to end on its hardest level.
                (Some(before), None) => tries[place] > factor.powi(3) * before,
                (None, None) => false,
            };
            stage
                .problems
                .extend(stage.is_spike.then(|| "a spike: far harder than the levels beside it".to_owned()));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_spike_stands_out_from_its_own_sort_unless_it_is_planned() {
        let spikes = |levels: &[(f64, bool)], target| {
            let stage = |&(tries, refills): &(f64, bool)| Stage {
                tries: Some(tries),
                rate: refills.then(Rate::default),
                target,
                ..Stage::default()
            };
            let mut stages: Vec<Stage> = levels.iter().map(stage).collect();
            flag_spikes(&mut stages);
            (0..stages.len()).filter(|&index| stages[index].is_spike).collect::<Vec<_>>()
        };
        let jagged = [(1.1, true), (4.0, true), (500.0, false), (1.4, true), (3.0, true)];
        assert_eq!((spikes(&jagged, None), spikes(&jagged, Some(25))), (vec![1], vec![]));
        assert!(spikes(&[(1.0, true), (2.0, true), (4.0, true), (8.0, true)], None).is_empty());
    }

    #[test]
    fn a_miss_is_more_than_five_points_and_more_than_chance() {
        let misses = [(550, 1000), (551, 1000), (400, 1000), (6, 10)]
            .map(|(wins, games)| miss(Rate { wins, games }, 50));
        assert_eq!(misses, [None, Some(5.1), Some(-10.0), None]);
    }
}
