//! Ways to make a level easier or harder, each by degrees.

use std::cmp::Reverse;

use super::results::Results;
use crate::engine::level::Kinds;
use crate::engine::{Cell, Item, Piece, Position, Sort, Square};
use crate::puzzle::{Goal, Puzzle, words};

/// A small edit changes no more squares than this.
const MOST_SQUARES: usize = 8;

/// A changed level, and the change in words.
pub(super) type Tweak = (Puzzle, String);

/// Each way, from its mildest degree to its strongest.
pub(super) fn ladders(level: &Puzzle, results: &Results, is_easing: bool) -> Vec<Vec<Tweak>> {
    let ladders = [
        kinds(level, is_easing),
        wanted_kind(level, is_easing),
        squares(level, results, is_easing, false),
        squares(level, results, is_easing, true),
        count(level, results, is_easing),
    ];
    ladders.into_iter().filter(|ladder| !ladder.is_empty()).collect()
}

fn is_wanted(level: &Puzzle, candy: Cell) -> bool {
    level.goals().iter().any(|goal| matches!(*goal, Goal::ClearKind(kind) | Goal::Collect(Item::Candy(kind), _) if candy.kind() == Some(kind)))
}

fn colour(candy: Cell) -> String {
    words::colour(candy.kind().unwrap_or(1)).to_string()
}

/// The level with so many tenths of one kind's weight.
fn weighted(level: &Puzzle, listed: &[(Cell, u16)], candy: Cell, tenths: u16) -> Option<Puzzle> {
    let mut list: Vec<(Cell, u16)> = listed
        .iter()
        .map(|&(kind, weight)| (kind, weight * if kind == candy { tenths } else { 10 }))
        .filter(|&(_, weight)| weight > 0)
        .collect();
    let heaviest = list.iter().map(|&(_, weight)| weight).max()?;
    let common = (1..=heaviest).rfind(|divisor| list.iter().all(|(_, weight)| weight % divisor == 0))?;
    let divisor = common.max(heaviest.div_ceil(Kinds::MOST_WEIGHT));
    list.iter_mut().for_each(|(_, weight)| *weight = (*weight / divisor).max(1));
    Some(level.clone().with_kinds(Kinds::of(&list).ok()?))
}

/// One kind fades out, or a new one fades in.
fn kinds(level: &Puzzle, is_easing: bool) -> Vec<Tweak> {
    let listed = level.kinds.list();
    if is_easing {
        let spare = listed
            .iter()
            .rev()
            .filter(|&&(candy, _)| !is_wanted(level, candy))
            .min_by_key(|&&(_, weight)| weight);
        let Some(&(candy, _)) = spare.filter(|_| listed.len() > 3) else { return Vec::new() };
        let name = |tenths| {
            if tenths == 0 {
                format!("Deal no {} candies", colour(candy))
            } else {
                format!("Deal {} {tenths}0% as often", colour(candy))
            }
        };
        (0..8)
            .rev()
            .filter_map(|tenths| Some((weighted(level, listed, candy, tenths)?, name(tenths))))
            .collect()
    } else {
        let Some(candy) = Cell::candies().find(|&candy| !level.kinds.contains(candy)) else {
            return Vec::new();
        };
        let more = [listed, &[(candy, listed.iter().map(|&(_, weight)| weight).max().unwrap_or(1))]].concat();
        let name = |tenths| {
            if tenths == 10 {
                format!("Deal {} candies too", colour(candy))
            } else {
                format!("Add {}, {tenths}0% as often", colour(candy))
            }
        };
        (1..=10).filter_map(|tenths| Some((weighted(level, &more, candy, tenths)?, name(tenths)))).collect()
    }
}

/// A kind that a goal collects comes more or less often.
fn wanted_kind(level: &Puzzle, is_easing: bool) -> Vec<Tweak> {
    let listed = level.kinds.list();
    let Some(&(candy, _)) = listed.iter().find(|&&(candy, _)| is_wanted(level, candy)) else {
        return Vec::new();
    };
    let degrees = (1..=7).map(|step| if is_easing { 10 + step } else { 10 - step });
    degrees
        .filter_map(|tenths| {
            Some((
                weighted(level, listed, candy, tenths)?,
                format!("Deal {} {tenths}0% as often", colour(candy)),
            ))
        })
        .collect()
}

/// A square with one layer fewer or more of its jelly, or else of its cover or blocker.
fn relayered(square: Square, is_easing: bool, is_jelly: bool) -> Option<Square> {
    let (sort, layers) = match square.cover {
        _ if is_jelly => (Sort::JELLY, Some(square.jelly).filter(|&layers| layers > 0)?),
        Some(_) if is_easing => return Some(Square { cover: None, ..square }),
        _ => (square.piece.sort().filter(|_| square.piece.is_breakable())?, square.piece.layers()),
    };
    match if is_easing { layers - 1 } else { layers + 1 } {
        0 if !is_jelly => Some(square.with_piece(Cell::EMPTY, Piece::Dealt)),
        layers => (layers <= sort.definition().most_layers()).then(|| square.with_sort(sort, layers)),
    }
}

/// The squares that outlast most lost games change first.
fn squares(level: &Puzzle, results: &Results, is_easing: bool, is_jelly: bool) -> Vec<Tweak> {
    let (mut board, mut goals) = (level.board().clone(), level.goals().to_vec());
    let blame = |at: Position| {
        level.board().index(at).map_or(0, |index| match results.leftovers[index] {
            [jelly, _] if is_jelly => jelly,
            [jelly, blocker] => jelly + blocker,
        })
    };
    let mut places: Vec<(Position, Square, Square)> = level
        .board()
        .layered_squares()
        .filter_map(|(at, old)| Some((at, old, relayered(old, is_easing, is_jelly)?)))
        .collect();
    places.retain(|&(at, ..)| {
        (!is_easing || blame(at) > 0) && (!is_jelly || goals.contains(&Goal::ClearJelly))
    });
    places.sort_by_key(|&(at, ..)| Reverse(blame(at)));
    let items = |square: Square| {
        [square.cover.and_then(|cover| Item::of(cover.sort())), Item::of_piece(square.piece)]
    };
    let tweak = |(index, &(at, old, new)): (usize, &(Position, Square, Square))| {
        board.set_square(at, new);
        // A goal must not ask for what has been taken away.
        for goal in &mut goals {
            if let Goal::Collect(item, count) = goal
                && items(old).contains(&Some(*item))
                && !items(new).contains(&Some(*item))
            {
                *count = count.saturating_sub(1);
            }
        }
        let what = match (index, is_jelly) {
            (0, true) => format!("the jelly at {at}"),
            (0, false) => format!(
                "the {} at {at}",
                items(old)
                    .into_iter()
                    .flatten()
                    .next()
                    .map_or(String::new(), |item| words::items(1, item))
                    .trim_start_matches("1 ")
            ),
            (_, true) => format!("{} squares of jelly", index + 1),
            (_, false) => format!("{} blockers", index + 1),
        };
        (
            level.on_board(board.clone()).with_goals(&goals),
            format!("One layer {} on {what}", if is_easing { "fewer" } else { "more" }),
        )
    };
    places.iter().take(MOST_SQUARES).enumerate().map(tweak).collect()
}

/// The goal that loses most games asks for less or more.
fn count(level: &Puzzle, results: &Results, is_easing: bool) -> Vec<Tweak> {
    let is_endless = |item: Item| item.sort().is_none_or(Sort::is_made);
    let counted =
        results.shortfalls.iter().enumerate().filter_map(|(index, shortfall)| match shortfall.goal {
            Goal::Collect(item, count) if is_easing || is_endless(item) => {
                Some((shortfall.games, index, item, count))
            }
            _ => None,
        });
    let Some((_, index, item, count)) = counted.max() else { return Vec::new() };
    let change = |step: u64| (u64::from(count) * step).div_ceil(40) as u32;
    let mut counts: Vec<u32> = (1..=30)
        .map(|step| if is_easing { count - change(step) } else { count.saturating_add(change(2 * step)) })
        .filter(|&count| count > 0)
        .collect();
    counts.dedup();
    let tweak = |wanted: u32| {
        let mut goals = level.goals().to_vec();
        goals[index] = Goal::Collect(item, wanted);
        (
            level.clone().with_goals(&goals),
            format!("{}, not {}", words::goal(goals[index]), words::number(count)),
        )
    };
    counts.into_iter().map(tweak).collect()
}
