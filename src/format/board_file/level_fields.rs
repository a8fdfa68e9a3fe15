//! The serde types of goals, and of the fields that format 2 adds.

use std::fmt::Display;

use serde::Deserialize;
use serde::de::{Deserializer, Error};

use super::items::{FileItem, FilePiece, Kind};
use super::visitors::{List, Whole};
use crate::engine::level::Kinds;
use crate::engine::{Board, Cell, Dispenser, Position};
use crate::puzzle::Goal;

type Count = Whole<1, { u32::MAX }>;
pub(super) type Place = (Whole<0, { u32::MAX }>, Whole<0, { u32::MAX }>);

pub(super) fn position((row, column): Place) -> Position {
    Position::new(row.0 as usize, column.0 as usize)
}

#[derive(Deserialize)]
pub(super) enum FileGoal {
    ClearAll,
    ClearKind(Kind),
    Chain(Count),
    ClearJelly,
    Collect(FileItem, Count),
}

impl From<FileGoal> for Goal {
    fn from(goal: FileGoal) -> Self {
        match goal {
            FileGoal::ClearAll => Self::ClearAll,
            FileGoal::ClearKind(kind) => Self::ClearKind(kind.0 as u16),
            FileGoal::Chain(waves) => Self::Chain(waves.0),
            FileGoal::ClearJelly => Self::ClearJelly,
            FileGoal::Collect(item, count) => Self::Collect(item.0, count.0),
        }
    }
}

#[derive(Deserialize)]
#[serde(rename = "Dispenser", deny_unknown_fields)]
struct FileDispenser {
    at: Place,
    piece: FilePiece,
    every: Whole<1, { Dispenser::MOST as u32 }>,
    total: Whole<1, { Dispenser::MOST as u32 }>,
}

/// Reads a list of goals, each written as a `Given`.
pub(super) fn goal_list<'de, Given, D>(deserializer: D) -> Result<Vec<Goal>, D::Error>
where
    Given: Deserialize<'de> + TryInto<Goal, Error: Display>,
    D: Deserializer<'de>,
{
    const COUNT: &str = "goals lists 1 to 8 goals";
    let goals = deserializer.deserialize_seq(List(|goals, goal: Given| {
        goals.push(goal.try_into().map_err(|cause| cause.to_string())?);
        if goals.len() > Goal::MOST { Err(COUNT.to_owned()) } else { Ok(()) }
    }))?;
    if goals.is_empty() { Err(D::Error::custom(COUNT)) } else { Ok(goals) }
}

pub(super) fn goals<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Vec<Goal>>, D::Error> {
    goal_list::<FileGoal, D>(deserializer).map(Some)
}

pub(super) fn kinds<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Kinds>, D::Error> {
    type Any = Whole<0, { u32::MAX }>;
    let listed = deserializer.deserialize_seq(List(|listed, (kind, weight): (Any, Any)| {
        let narrow = |number: Any| u16::try_from(number.0).unwrap_or(0);
        listed.push((Cell::candy(narrow(kind)).unwrap_or_default(), narrow(weight)));
        Kinds::of(listed).map(drop).map_err(|cause| format!("in kinds, {cause}"))
    }))?;
    Kinds::of(&listed).map(Some).map_err(D::Error::custom)
}

pub(super) fn dispensers<'de, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<Option<Vec<(Position, Dispenser)>>, D::Error> {
    let list = List(|dispensers, given: FileDispenser| {
        dispensers.push((
            position(given.at),
            Dispenser { piece: given.piece.0, every: given.every.0 as u16, total: given.total.0 as u16 },
        ));
        if dispensers.len() > Board::MAX_LEVEL_SIDE.pow(2) {
            Err("there are more dispensers than a level has cells".to_owned())
        } else {
            Ok(())
        }
    });
    deserializer.deserialize_seq(list).map(Some)
}

pub(super) fn layer<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Vec<String>>, D::Error> {
    let list = List(|rows, row: String| {
        rows.push(row);
        if rows.len() > Board::MAX_LEVEL_SIDE {
            Err("each side of a level is at most 64 cells".to_owned())
        } else {
            Ok(())
        }
    });
    deserializer.deserialize_seq(list).map(Some)
}
