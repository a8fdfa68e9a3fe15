//! The file's own serde types. Each checks its value as it is parsed, so that the error has the right line.

use serde::Deserialize;
use serde::de::{Deserializer, Error};

use super::level_fields::{self, FileGoal, Place};
use super::visitors::{List, Number, Whole};

use crate::engine::level::Kinds;
use crate::engine::{Board, Directions, Dispenser, Position, Rules, Swap};
use crate::format::layer::Layer;
use crate::format::level_parts::{Fault, LevelParts};
use crate::format::limits::MAX_SOLUTION_MOVES;
use crate::format::value::{cell_value, push_row, push_within_limit};
use crate::puzzle::{Goal, Puzzle};

/// The newest format.
pub(super) const VERSION: u32 = 2;

#[derive(Deserialize)]
#[serde(rename = "Board", deny_unknown_fields)]
pub(super) struct File {
    pub(super) version: Option<Whole<1, VERSION>>,
    #[serde(default)]
    pub(super) title: String,
    #[serde(default)]
    pub(super) author: String,
    #[serde(default)]
    pub(super) notes: String,
    #[serde(default)]
    pub(super) rules: FileRules,
    pub(super) goal: Option<FileGoal>,
    #[serde(default, deserialize_with = "level_fields::goals")]
    pub(super) goals: Option<Vec<Goal>>,
    pub(super) move_limit: Option<Whole<0, { u32::MAX }>>,
    #[serde(default, deserialize_with = "solution")]
    pub(super) solution: Vec<Swap>,
    pub(super) seed: Option<Whole<0, { u32::MAX }>>,
    #[serde(default, deserialize_with = "level_fields::kinds")]
    pub(super) kinds: Option<Kinds>,
    #[serde(default, deserialize_with = "level_fields::dispensers")]
    pub(super) dispensers: Option<Vec<(Position, Dispenser)>>,
    #[serde(deserialize_with = "cells")]
    pub(super) cells: Board,
    #[serde(default, deserialize_with = "level_fields::layer")]
    pub(super) pieces: Option<Vec<String>>,
    #[serde(default, deserialize_with = "level_fields::layer")]
    pub(super) covers: Option<Vec<String>>,
    #[serde(default, deserialize_with = "level_fields::layer")]
    pub(super) jelly: Option<Vec<String>>,
    #[serde(default, deserialize_with = "level_fields::layer")]
    pub(super) gates: Option<Vec<String>>,
}

#[derive(Default, Deserialize)]
#[serde(rename = "Rules", deny_unknown_fields)]
pub(super) struct FileRules {
    min_run: Option<Whole<{ *Rules::MIN_RUNS.start() as u32 }, { *Rules::MIN_RUNS.end() as u32 }>>,
    directions: Option<FileDirections>,
    must_match: Option<bool>,
    into_empty: Option<bool>,
    fall_first: Option<bool>,
    specials: Option<bool>,
    spill: Option<bool>,
}

#[derive(Deserialize)]
enum FileDirections {
    Both,
    Horizontal,
}

impl File {
    pub(super) fn into_puzzle(self) -> Result<Puzzle, Fault> {
        let (goal, layers) = (self.goal.map(Goal::from), [self.pieces, self.covers, self.jelly, self.gates]);
        let of_levels = [
            ("rules", "specials", self.rules.specials.is_some()),
            ("rules", "spill", self.rules.spill.is_some()),
            ("goal", "this goal", goal.is_some_and(|goal| !goal.is_plain())),
            ("goals", "goals", self.goals.is_some()),
            ("seed", "seed", self.seed.is_some()),
            ("kinds", "kinds", self.kinds.is_some()),
            ("dispensers", "dispensers", self.dispensers.is_some()),
        ];
        let given_layers = Layer::ALL
            .into_iter()
            .zip(&layers)
            .map(|(layer, rows)| (layer.name(), layer.name(), rows.is_some()));
        if let Some((field, name, _)) =
            of_levels.into_iter().chain(given_layers).find(|&(.., is_given)| is_given)
            && self.version.is_none_or(|version| version.0 < 2)
        {
            return Err(Fault {
                field,
                item: None,
                cause: format!("{name} belongs to levels, so the file needs version: 2"),
            });
        } else if goal.is_some() && self.goals.is_some() {
            return Err(Fault {
                field: "goal",
                item: None,
                cause: "a file has goal or goals, not both".to_owned(),
            });
        }
        let (given, default) = (self.rules, Rules::default());
        let rules = given
            .min_run
            .and_then(|min_run| default.with_min_run(min_run.0 as usize))
            .unwrap_or(default)
            .with_directions(match given.directions {
                None | Some(FileDirections::Both) => Directions::Both,
                Some(FileDirections::Horizontal) => Directions::Horizontal,
            })
            .with_must_match(given.must_match.unwrap_or(default.must_match()))
            .with_into_empty(given.into_empty.unwrap_or(default.into_empty()))
            .with_fall_first(given.fall_first.unwrap_or(default.fall_first()));
        let plain = Puzzle::new(self.cells)
            .with_rules(rules)
            .with_move_limit(self.move_limit.map(|limit| limit.0))
            .with_solution(self.solution)
            .with_title(self.title)
            .with_author(self.author)
            .with_notes(self.notes);
        let parts = LevelParts {
            specials: given.specials.unwrap_or(false),
            spill: given.spill.unwrap_or(false),
            goals: self.goals.unwrap_or_else(|| vec![goal.unwrap_or_default()]),
            seed: self.seed.map_or(0, |seed| seed.0),
            kinds: self.kinds.unwrap_or_default(),
            layers,
            dispensers: self.dispensers.unwrap_or_default(),
        };
        parts.added_to(plain)
    }
}

struct CellValue(i16);

impl<'de> Deserialize<'de> for CellValue {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        cell_value(deserializer.deserialize_any(Number)?).map(Self).map_err(D::Error::custom)
    }
}

struct Row(Vec<i16>);

impl<'de> Deserialize<'de> for Row {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let list =
            List(|row, CellValue(value)| push_within_limit(row, value).map_err(|error| error.to_string()));
        deserializer.deserialize_seq(list).map(Self)
    }
}

pub(super) fn cells<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Board, D::Error> {
    let list = List(|rows, Row(row)| push_row(rows, row).map_err(|error| error.to_string()));
    Board::from_rows(&deserializer.deserialize_seq(list)?).map_err(D::Error::custom)
}

pub(super) fn solution<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Swap>, D::Error> {
    deserializer.deserialize_seq(List(|swaps, (first, second): (Place, Place)| {
        if swaps.len() == MAX_SOLUTION_MOVES {
            return Err("a solution has at most 1,000,000 moves".to_owned());
        }

        swaps.push(Swap::new(level_fields::position(first), level_fields::position(second)));
        Ok(())
    }))
}
