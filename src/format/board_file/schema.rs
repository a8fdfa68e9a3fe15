//! The file's own serde types. Each checks its value as it is parsed, so that the error has the right line.

use std::fmt;

use serde::Deserialize;
use serde::de::{Deserializer, Error, SeqAccess, Visitor};

use crate::engine::{Board, Cell, Directions, Position, Rules, Swap};
use crate::format::limits::MAX_SOLUTION_MOVES;
use crate::format::value::{cell_value, push_row, push_within_limit};
use crate::puzzle::{Goal, Puzzle};

pub(super) const VERSION: u32 = 1;

#[derive(Deserialize)]
#[serde(rename = "Board", deny_unknown_fields)]
pub(super) struct File {
    #[serde(rename = "version")]
    _version: Option<Whole<1, VERSION>>,
    #[serde(default)]
    title: String,
    #[serde(default)]
    author: String,
    #[serde(default)]
    notes: String,
    #[serde(default)]
    rules: FileRules,
    goal: Option<FileGoal>,
    move_limit: Option<Whole<0, { u32::MAX }>>,
    #[serde(default, deserialize_with = "solution")]
    solution: Vec<Swap>,
    #[serde(deserialize_with = "cells")]
    cells: Board,
}

#[derive(Default, Deserialize)]
#[serde(rename = "Rules", deny_unknown_fields)]
struct FileRules {
    min_run: Option<Whole<{ *Rules::MIN_RUNS.start() as u32 }, { *Rules::MIN_RUNS.end() as u32 }>>,
    directions: Option<FileDirections>,
    must_match: Option<bool>,
    into_empty: Option<bool>,
    fall_first: Option<bool>,
}

#[derive(Deserialize)]
enum FileDirections {
    Both,
    Horizontal,
}

#[derive(Deserialize)]
enum FileGoal {
    ClearAll,
    ClearKind(Whole<1, { Cell::MAX_KIND as u32 }>),
    Chain(Whole<1, { u32::MAX }>),
}

impl File {
    pub(super) fn into_puzzle(self) -> Puzzle {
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
        let goal = match self.goal {
            None | Some(FileGoal::ClearAll) => Goal::ClearAll,
            Some(FileGoal::ClearKind(kind)) => Goal::ClearKind(kind.0 as u16),
            Some(FileGoal::Chain(waves)) => Goal::Chain(waves.0),
        };
        Puzzle {
            board: self.cells,
            rules,
            goal,
            move_limit: self.move_limit.map(|limit| limit.0),
            solution: self.solution.into(),
            title: self.title.into(),
            author: self.author.into(),
            notes: self.notes.into(),
        }
    }
}

/// Reads any number, so that `3.0` and `70000` get a better answer than a syntax error.
struct Number;

impl Visitor<'_> for Number {
    type Value = f64;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("a whole number")
    }

    fn visit_i64<E: Error>(self, number: i64) -> Result<f64, E> {
        Ok(number as f64)
    }

    fn visit_u64<E: Error>(self, number: u64) -> Result<f64, E> {
        Ok(number as f64)
    }

    fn visit_f32<E: Error>(self, number: f32) -> Result<f64, E> {
        // Through its text, or 2.1 would be quoted as 2.0999999046325684.
        number.to_string().parse().map_err(E::custom)
    }

    fn visit_f64<E: Error>(self, number: f64) -> Result<f64, E> {
        Ok(number)
    }
}

struct Whole<const LOWEST: u32, const HIGHEST: u32>(u32);

impl<'de, const LOWEST: u32, const HIGHEST: u32> Deserialize<'de> for Whole<LOWEST, HIGHEST> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let number = deserializer.deserialize_any(Number)?;
        if number.fract() == 0.0 && (f64::from(LOWEST)..=f64::from(HIGHEST)).contains(&number) {
            Ok(Self(number as u32))
        } else {
            Err(D::Error::custom(format!(
                "expected a whole number from {LOWEST} to {HIGHEST}, but found {number}"
            )))
        }
    }
}

struct CellValue(i16);

impl<'de> Deserialize<'de> for CellValue {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        cell_value(deserializer.deserialize_any(Number)?).map(Self).map_err(D::Error::custom)
    }
}

/// Reads a list through a function that may refuse each item, before memory is taken for the rest.
struct List<Item, Kept>(fn(&mut Vec<Kept>, Item) -> Result<(), String>);

impl<'de, Item: Deserialize<'de>, Kept> Visitor<'de> for List<Item, Kept> {
    type Value = Vec<Kept>;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("a list")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Vec<Kept>, A::Error> {
        let mut kept = Vec::new();
        while let Some(item) = items.next_element()? {
            self.0(&mut kept, item).map_err(A::Error::custom)?;
        }
        Ok(kept)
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

fn cells<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Board, D::Error> {
    let list = List(|rows, Row(row)| push_row(rows, row).map_err(|error| error.to_string()));
    Board::from_rows(&deserializer.deserialize_seq(list)?).map_err(D::Error::custom)
}

fn solution<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Swap>, D::Error> {
    type Place = (Whole<0, { u32::MAX }>, Whole<0, { u32::MAX }>);
    deserializer.deserialize_seq(List(|swaps, (first, second): (Place, Place)| {
        if swaps.len() == MAX_SOLUTION_MOVES {
            return Err("a solution has at most 1,000,000 moves".to_owned());
        }
        let position = |(row, column): Place| Position::new(row.0 as usize, column.0 as usize);
        swaps.push(Swap::new(position(first), position(second)));
        Ok(())
    }))
}
