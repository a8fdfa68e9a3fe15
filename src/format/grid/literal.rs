//! Finds a list of lists among any code or prose.

use unicode_segmentation::UnicodeSegmentation;

use super::assumptions::Notes;
use super::tokens::{Token, Tokens};
use super::{MOST_GRIDS, Row, choose_grid};
use crate::engine::{Board, BoardError};
use crate::format::ReadError;
use crate::format::value::push_within_limit;

const DEEPEST: usize = 64;
const BOARD_NAMES: [&str; 4] = ["board", "cells", "grid", "input"];

/// What stands between a bracket and its partner.
#[derive(Default)]
struct Group<'a> {
    offset: usize,
    bracket: char,
    /// Whether a name for a board stands before it.
    is_named: bool,
    /// Whether it follows a name as an index does, as in `cells[2]`.
    is_index: bool,
    values: Vec<&'a str>,
    /// How many values came before each semicolon.
    semicolons: Vec<usize>,
    awaits_value: bool,
    rows: Vec<Row<'a>>,
    holds_groups: bool,
    /// Whether it holds what no grid does.
    is_code: bool,
    is_too_large: bool,
}

/// The signs that a grid is the board, weightiest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Likelihood {
    is_nested: bool,
    has_many_cells: bool,
    is_live_code: bool,
    is_named: bool,
}

struct Found<'a> {
    offset: usize,
    likelihood: Likelihood,
    rows: Result<Vec<Row<'a>>, ReadError>,
}

/// The rows of the likeliest grid, or `None` if the text holds no list of lists.
pub(super) fn find<'a>(text: &'a str, notes: &mut Notes) -> Result<Option<Vec<Row<'a>>>, ReadError> {
    let mut tokens = Tokens::new(text);
    let (mut open, mut found): (Vec<Group<'a>>, Vec<Found<'a>>) = (Vec::new(), Vec::new());
    let (mut is_named, mut index_may_start) = (false, usize::MAX);
    while let Some((offset, token)) = tokens.next() {
        match (token, open.last_mut()) {
            (Token::Open(bracket), parent) => {
                parent.into_iter().for_each(|parent| parent.holds_groups = true);
                if let Some(outer) = open.len().checked_sub(3) {
                    open[outer].give_up();
                }
                if open.len() == DEEPEST {
                    return Err(ReadError::at(text, offset, "the brackets are nested too deeply"));
                }
                let is_index = bracket == '[' && offset == index_may_start;
                open.push(Group {
                    offset,
                    bracket,
                    is_named,
                    is_index,
                    awaits_value: true,
                    ..Group::default()
                });
            }
            (Token::Close, _) => {
                let Some(mut group) = open.pop() else { continue };
                index_may_start = if group.is_index { offset + 1 } else { usize::MAX };
                let is_grid = group.holds_groups && !group.rows.is_empty() && group.values.is_empty();
                if !group.holds_groups
                    && let Some(parent) = open.last_mut()
                {
                    parent.add_row(&group, tokens.rest());
                }
                if (is_grid || group.split_into_rows()) && !group.is_code {
                    let likelihood = Likelihood {
                        is_nested: is_grid,
                        has_many_cells: group.rows.iter().map(|row| row.fields.len()).sum::<usize>() > 1,
                        is_live_code: !tokens.within_comment,
                        is_named: group.is_named,
                    };
                    let rows = if group.is_too_large {
                        Err(ReadError::at(text, group.offset, BoardError::Size))
                    } else if open.is_empty() && continues_a_grid(tokens.rest()) {
                        Err(ReadError::at(text, offset, "a bracket closes the board, but more of it follows"))
                    } else {
                        Ok(group.rows)
                    };
                    found.push(Found { offset: group.offset, likelihood, rows });
                    if let Some(weakest) = (0..found.len())
                        .rev()
                        .min_by_key(|&index| found[index].likelihood)
                        .filter(|_| found.len() > MOST_GRIDS)
                    {
                        found.remove(weakest);
                    }
                    is_named &= !is_grid;
                }
                if let Some(parent) = open.last_mut().filter(|_| group.holds_groups) {
                    parent.give_up();
                }
            }
            (Token::Value(value), group) => {
                let is_name =
                    value.starts_with(|letter: char| letter.is_alphabetic() || "\"'&".contains(letter));
                if is_name && value.len() < 40 {
                    let name = value.to_ascii_lowercase();
                    is_named = BOARD_NAMES.iter().any(|known| name.contains(known))
                        || (is_named && !name.contains("output") && name.starts_with(char::is_alphabetic));
                }
                index_may_start = if is_name && value.ends_with(char::is_alphanumeric) {
                    tokens.offset
                } else {
                    usize::MAX
                };
                // Such words as `new`, `vec!` and `listOf` only introduce the next list.
                let introduces = is_name
                    && (value == "new" || value.ends_with('>') || tokens.rest().starts_with(['[', '{', '(']));
                group.into_iter().filter(|_| !introduces).for_each(|group| group.add_value(value));
            }
            (Token::Comma, Some(group)) => {
                if group.awaits_value && !group.holds_groups {
                    group.add_value("");
                }
                group.awaits_value = true;
            }
            (Token::Semicolon, Some(group)) => {
                group.is_too_large |= push_within_limit(&mut group.semicolons, group.values.len()).is_err()
            }
            (Token::Assignment, Some(group)) => group.give_up(),
            (_, None) => {}
        }
    }

    let is_cut_off = open.iter().any(|group| {
        !group.is_code && group.values.is_empty() && (group.holds_groups || group.bracket == '[')
    });
    let Some(likeliest) = (0..found.len()).rev().max_by_key(|&index| found[index].likelihood) else {
        return if is_cut_off { Err(ReadError::ends_early(text)) } else { Ok(None) };
    };
    // What is left of a cut-off text may be some lesser list, and not the board.
    if is_cut_off && !(found[likeliest].likelihood.is_named && found[likeliest].likelihood.is_nested) {
        return Err(ReadError::ends_early(text));
    }
    // Lists of words inside a grid are its rows, and no rivals to it.
    let best = found[likeliest].offset;
    let are_nested = found[likeliest].likelihood.is_nested;
    found.retain(|grid| grid.likelihood.is_nested == are_nested);
    let likeliest = found.iter().position(|grid| grid.offset == best).unwrap_or(0);
    let offsets: Vec<usize> = found.iter().map(|grid| grid.offset).collect();
    found.swap_remove(choose_grid(text, &offsets, likeliest, notes)).rows.map(Some)
}

/// Whether the text after a grid starts with another row or cell of it, or with a spare bracket.
fn continues_a_grid(rest: &str) -> bool {
    let is_number =
        |text: &str| text.trim_start().starts_with(|letter: char| letter.is_ascii_digit() || letter == '-');
    let after_comma = rest.trim_start().strip_prefix(',').map(str::trim_start);
    let next = after_comma.unwrap_or(rest.trim_start());
    next.starts_with(']')
        || next.strip_prefix(['[', '{']).is_some_and(is_number)
        || after_comma.is_some_and(is_number)
}

impl<'a> Group<'a> {
    fn give_up(&mut self) {
        (self.is_code, self.rows, self.values) = (true, Vec::new(), Vec::new());
    }

    fn add_value(&mut self, value: &'a str) {
        self.awaits_value = false;
        // With semicolons, one list holds a whole grid.
        let in_row = self.values.len() - self.semicolons.last().copied().unwrap_or(0).min(self.values.len());
        self.is_too_large |= in_row >= Board::MAX_SIDE;
        if !self.is_code && !self.is_too_large {
            self.values.push(value);
        }
    }

    fn add_row(&mut self, row: &Self, text_after: &str) {
        let is_type = row.values.is_empty() && !text_after.trim_start().starts_with([',', ']', '}', ')']);
        if row.is_code || (row.is_index && !is_type && !text_after.trim_start().starts_with('{')) {
            self.give_up();
        } else if !(is_type || row.is_index || self.is_code || self.is_too_large) {
            self.is_too_large = row.is_too_large
                || row.values.len() > Board::MAX_SIDE
                || push_within_limit(&mut self.rows, Row { offset: row.offset, fields: row.values.clone() })
                    .is_err();
        }
    }

    /// Finds rows within one list, as in `[1 2; 3 4]` and `["RG", "GR"]`, and says whether there are any.
    fn split_into_rows(&mut self) -> bool {
        let row = |fields| Row { offset: self.offset, fields };
        let letters = |value: &&'a str| {
            let inner = value.strip_prefix(['"', '\''])?.strip_suffix(['"', '\''])?;
            Some(inner.graphemes(true).take(Board::MAX_SIDE + 1).collect::<Vec<&str>>())
                .filter(|letters| letters.len() > 1)
        };
        if self.holds_groups || self.bracket == '(' {
            return false;
        } else if self.semicolons.first().is_some_and(|&first| first > 1) {
            let ends: Vec<usize> =
                [0].into_iter().chain(self.semicolons.iter().copied()).chain([self.values.len()]).collect();
            self.rows = ends
                .windows(2)
                .filter_map(|ends| self.values.get(ends[0]..ends[1]))
                .filter(|fields| !fields.is_empty())
                .map(|fields| row(fields.to_vec()))
                .collect();
        } else if let Some(rows) = self.values.iter().map(letters).collect::<Option<Vec<_>>>()
            && rows.len() > 1
            && rows.iter().all(|row| row.len() == rows[0].len())
            && rows[0].len() <= Board::MAX_SIDE
        {
            self.rows = rows.into_iter().map(row).collect();
        }
        !self.rows.is_empty()
    }
}
