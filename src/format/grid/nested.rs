//! Finds grids in JSON or source code: lists of rows, rows as strings, and flat lists of a stated size.

use std::borrow::Cow;
use std::ops::Range;

use super::candidate::{Candidate, MOST_CANDIDATES, Place};
use super::field::Field;
use super::layout::Layout;
use super::names::{self, Role};
use super::node::{Group, LONGEST_LIST, Node, string};
use super::row::{Flaw, Row, offset_in};
use super::sizes::Sizes;
use super::{code, json, table};
use crate::engine::{Board, BoardError};
use crate::format::doubt::{Choices, Doubts};
use crate::format::error::ENDS_EARLY;

/// A board may be in a string that is in a string, but no deeper.
const DEEPEST_STRING: usize = 2;

pub(super) struct Finder<'a> {
    text: &'a str,
    choices: Choices,
    sizes: Sizes,
    /// The whole text, and the brackets around the node in hand.
    scopes: Vec<Range<usize>>,
    strings_deep: usize,
    pub(super) found: Vec<Candidate>,
    pub(super) is_json: bool,
    /// Whether a list or an object is still open at the end of the text.
    pub(super) is_cut_off: bool,
}

impl<'a> Finder<'a> {
    pub(super) fn search(text: &'a str, choices: Choices) -> Result<Self, Flaw> {
        Self::search_at_depth(text, choices, 0)
    }

    fn search_at_depth(text: &'a str, choices: Choices, strings_deep: usize) -> Result<Self, Flaw> {
        let sizes = Sizes::of(text);
        let longest = LONGEST_LIST.max(sizes.largest_area() + 1);
        let (scopes, found) = (std::iter::once(0..text.len()).collect(), Vec::new());
        let mut finder =
            Self { text, choices, sizes, scopes, strings_deep, found, is_json: false, is_cut_off: false };
        if let Some(value) = json::parse(text, longest) {
            finder.is_json = true;
            finder.visit(&value, Role::Unknown);
        } else if text.contains(['[', '{', '(']) {
            code::parse(text, longest, |node| {
                finder.visit(node, Role::Unknown);
                finder.found.len() < MOST_CANDIDATES
            })?;
        }
        Ok(finder)
    }

    fn span(&self, part: &str) -> Range<usize> {
        let start = offset_in(self.text, part);
        start..start + part.len()
    }

    fn visit(&mut self, node: &Node<'a>, outer: Role) {
        let role = Role::of(node.key).within(outer);
        let is_comment = node.group.as_ref().is_some_and(|group| group.is_comment);
        let place = Place { span: self.span(node.text), role, is_comment };
        let Some(group) = &node.group else { return self.visit_string(node.text, place) };
        self.is_cut_off |= group.is_open && group.bracket != b'(';
        if group.is_list()
            && !group.items.is_empty()
            && let Some(candidate) = self.grid(node, group, &place)
        {
            return self.found.push(candidate);
        }
        self.scopes.push(place.span);
        for item in &group.items {
            if self.found.len() < MOST_CANDIDATES {
                self.visit(item, role);
            }
        }
        self.scopes.pop();
    }

    /// A string may hold a whole text, or every cell of a grid.
    fn visit_string(&mut self, word: &str, place: Place) {
        let Some(inner) = string(word).filter(|inner| inner.len() > 3) else { return };
        let start = place.span.start;
        if self.strings_deep < DEEPEST_STRING && inner.contains(['\n', '[', '{']) {
            let nested = Finder::search_at_depth(&inner, self.choices, self.strings_deep + 1);
            let mut found = nested.map(|finder| finder.found).unwrap_or_default();
            if found.is_empty() {
                found = table::find(&inner, false, self.choices).unwrap_or_default();
                found.retain(|table| table.board.is_ok() && !table.is_thin());
            }
            for mut candidate in found {
                candidate.place = Place { role: candidate.place.role.within(place.role), ..place.clone() };
                candidate.board = candidate.board.map_err(|flaw| Flaw::at(start, flaw.cause));
                self.found.push(candidate);
            }
        } else if place.role == Role::Board {
            let lines: Vec<&str> = inner.split(['/', '|', ';']).take(LONGEST_LIST).collect();
            let cells = Layout::all_fields(&inner);
            if let Some(rows) = rows_of_strings(&lines, |_| start) {
                self.found.push(Candidate::of(place, &rows, Doubts::new(self.choices)));
            } else if let Some(width) = self.stated_width(cells.len()).or(self.half_stated_width(cells.len()))
            {
                let rows: Vec<Row<'_>> =
                    cells.chunks(width).map(|row| Row::new(start, row.iter().copied())).collect();
                self.found.push(Candidate::of(place, &rows, Doubts::new(self.choices)));
            }
        }
    }

    fn grid(&self, node: &Node<'a>, list: &Group<'a>, place: &Place) -> Option<Candidate> {
        let (mut doubts, mut drops) = (Doubts::new(self.choices), false);
        let cells: Option<Vec<&str>> = list.items.iter().map(|item| item.cell(&mut drops)).collect();
        let rows = match cells {
            Some(cells) => self.rows_of_cells(list, &cells, place, &mut doubts)?,
            None => self.rows_of_lists(node, list, &mut drops)?,
        };
        let size = (list.items[0].group.as_ref().map_or(1, |row| row.items.len()), list.items.len());
        let rows = match rows {
            Ok(rows) => rows,
            Err(flaw) => return Some(Candidate::flawed(place.clone(), size, flaw)),
        };
        if drops {
            doubts.note("only the kind of each cell matters, and not the other fields");
        }
        let candidate = Candidate::of(place.clone(), &rows, doubts);
        let is_cells = |row: &Row<'_>| {
            row.texts().filter(|text| Field::of(text) != Field::Other).count() * 2 >= row.width()
        };
        (candidate.board.is_ok() || rows.iter().all(is_cells)).then_some(candidate)
    }

    fn rows_of_lists(
        &self,
        node: &Node<'a>,
        list: &Group<'a>,
        drops: &mut bool,
    ) -> Option<Result<Vec<Row<'a>>, Flaw>> {
        let start = self.span(node.text).start;
        let mut rows = Vec::new();
        let mut is_too_long = list.is_overfull || list.items.len() > Board::MAX_SIDE;
        for item in &list.items {
            let offset = self.span(item.text).start;
            let row = item.list(drops);
            let cells: Option<Vec<&str>> =
                row.and_then(|row| row.items.iter().map(|cell| cell.cell(drops)).collect());
            match cells {
                Some(cells) => rows.push(Row::new(offset, cells)),
                None => return self.broken_row(list, item, &rows).map(Err),
            }
            is_too_long |= row.is_some_and(|row| row.is_overfull);
        }
        // One argument or one record is not a row, but may hold a grid.
        let is_wrapper = rows.len() == 1
            && (list.bracket == b'(' || list.items[0].group.as_ref().is_some_and(|item| item.is_record()));
        let are_tuples =
            list.items.iter().all(|item| item.group.as_ref().is_some_and(|row| row.bracket == b'('));
        let is_part = node.text.len() < self.text.trim().len();
        let rest = &self.text[self.span(node.text).end..];
        Some(Err(if is_wrapper || rows.iter().all(|row| row.width() == 0) || is_code(&rows) {
            return None;
        } else if list.is_open {
            Flaw::at(self.text.trim_end().len(), ENDS_EARLY)
        } else if is_too_long {
            Flaw::at(start, BoardError::Size)
        } else if self.scopes.len() == 1 && continues_a_grid(rest) {
            Flaw::at(self.text.len() - rest.len(), "a bracket closes the board, but more of it follows")
        } else if ["columns", "cols"].contains(&names::last_word(node.key).as_str()) {
            Flaw::at(start, "these lists are columns, and a board is read by rows")
        } else if are_tuples && is_part && rows[0].width() == 2 && Role::of(node.key) != Role::Board {
            Flaw::by_position(start)
        } else {
            return Some(Ok(rows));
        }))
    }

    /// Why a list is a broken grid, given an item that is no row and the rows before it. `None` if it is no grid.
    fn broken_row(&self, list: &Group<'a>, item: &Node<'a>, before: &[Row<'_>]) -> Option<Flaw> {
        let offset = self.span(item.text).start;
        let row = item.list(&mut false);
        let cells = || row.into_iter().flat_map(|row| &row.items).filter_map(|cell| cell.group.as_deref());
        let is_one_thing =
            |cell: &Group<'_>| cell.bracket == b'(' || cell.is_record() || cell.items.len() == 2;
        let follows_rows = before.iter().any(|row| row.width() > 1) && !is_code(before);
        if before.is_empty() && list.items.len() > 2 && cells().count() > 2 && cells().all(is_one_thing) {
            Some(Flaw::at(
                offset,
                "each cell here holds several values, and it is not clear which is its kind",
            ))
        } else if !follows_rows || list.bracket == b'(' {
            None
        } else if super::field::is_ellipsis(item.text) {
            Some(Flaw::at(
                offset,
                format!("rows are left out (the {}), as the printout is cut short", item.text),
            ))
        } else if list.is_open && row.is_some_and(|row| !row.is_open) {
            Some(Flaw::at(offset, "the brackets that open here do not pair up"))
        } else if list.is_open {
            Some(Flaw::at(self.text.trim_end().len(), ENDS_EARLY))
        } else {
            (before.len() > 1)
                .then(|| Flaw::at(offset, format!("row {} is not a list of cells", before.len() + 1)))
        }
    }

    /// The rows in a list that holds no lists.
    fn rows_of_cells(
        &self,
        list: &Group<'a>,
        cells: &[&'a str],
        place: &Place,
        doubts: &mut Doubts,
    ) -> Option<Result<Vec<Row<'a>>, Flaw>> {
        let start = place.span.start;
        let offset = |cell: &str| self.span(cell).start;
        let chunks = |width: usize| {
            cells.chunks(width).map(|row| Row::new(offset(row[0]), row.iter().copied())).collect()
        };
        if list.bracket == b'(' && list.is_constructor() && place.role != Role::Board {
            return None;
        } else if list.items[0].group.as_ref().is_some_and(|cell| cell.has_coordinates()) {
            return Some(Err(Flaw::by_position(start)));
        } else if list.is_open {
            return (list.bracket == b'[').then(|| Err(Flaw::at(self.text.trim_end().len(), ENDS_EARLY)));
        }
        let strings: Option<Vec<Cow<'a, str>>> =
            cells.iter().take(LONGEST_LIST).map(|cell| string(cell)).collect();
        let as_strings = || {
            let lines: Vec<&str> = strings.as_ref()?.iter().map(|line| &**line).collect();
            let rows = rows_of_strings(&lines, |index| offset(cells[index]))?;
            Some(rows.into_iter().map(Row::into_owned).collect())
        };
        let stated = self.scopes.iter().rev().find_map(|scope| self.sizes.pairs(scope).next());
        let rows: Vec<Row<'a>> =
            if let Some(width) = self.stated_width(cells.len()).filter(|&width| width > 1) {
                chunks(width)
            } else if let Some(rows) = as_strings() {
                rows
            } else if list.is_overfull || place.role < Role::Unknown {
                return None;
            } else if let Some(width) = self.half_stated_width(cells.len()) {
                chunks(width)
            } else if let Some((width, height)) = stated.filter(|&(width, _)| cells.len() > width.max(3)) {
                let cause =
                    format!("this list has {} cells, but the stated size is {width} × {height}", cells.len());
                return Some(Err(Flaw::at(start, cause)));
            } else {
                let is_one_line = |a: &&str, b: &&str| !self.text[offset(a)..offset(b)].contains('\n');
                let rows: Vec<Row<'a>> = cells
                    .chunk_by(is_one_line)
                    .map(|row| Row::new(offset(row[0]), row.iter().copied()))
                    .collect();
                if rows.len() < 2 || rows[0].width() < 2 || is_code(&rows) {
                    return None;
                }
                doubts.note("each line of the list is a row");
                rows
            };
        Some(Ok(rows))
    }

    /// The width that the nearest statement of a size gives to so many cells.
    fn stated_width(&self, cells: usize) -> Option<usize> {
        let fitting = |scope| self.sizes.pairs(scope).find(|(width, height)| width * height == cells);
        self.scopes.iter().rev().find_map(fitting).map(|(width, _)| width)
    }

    fn half_stated_width(&self, cells: usize) -> Option<usize> {
        self.scopes.iter().rev().find_map(|scope| self.sizes.width_from_one_side(scope, cells))
    }
}

/// Strings as rows, unless they are more like a row of cells or a list of words.
fn rows_of_strings<'a>(lines: &[&'a str], offset: impl Fn(usize) -> usize) -> Option<Vec<Row<'a>>> {
    let is_padded_number = |line: &&str| line.starts_with(' ') && matches!(Field::of(line), Field::Number(_));
    let is_word = |line: &&str| {
        line.len() > 2
            && (crate::puzzle::words::kind_of_colour(line).is_some()
                || matches!(Field::of(line), Field::Sign(_)))
    };
    let are_numbers = lines.iter().all(|line| matches!(Field::of(line), Field::Number(_)));
    if lines.len() < 2
        || lines.iter().any(is_word)
        || (are_numbers
            && lines.iter().any(is_padded_number)
            && lines[0].len() < 5
            && !lines.iter().any(|line| line.ends_with(' ')))
    {
        return None;
    }
    let layout = Layout::of_strings(lines)?;
    let rows: Vec<Row<'a>> =
        lines.iter().enumerate().map(|(index, line)| Row::new(offset(index), layout.fields(line))).collect();
    let are_even = rows.iter().filter(|row| row.width() == rows[0].width()).count();
    (rows[0].width() > 1 && 2 * are_even > rows.len()).then_some(rows)
}

/// Whether rows are the arguments of calls or the like. Unlike the names in a board, theirs hardly repeat.
fn is_code(rows: &[Row<'_>]) -> bool {
    let mut names = Vec::new();
    for text in rows.iter().flat_map(Row::texts).take(200) {
        match Field::of(text) {
            Field::Name(name) if name.len() > 1 && string(text).is_none() && name == text => names.push(name),
            Field::Number(_) => return false,
            _ => {}
        }
    }
    let total = names.len();
    names.sort_unstable();
    names.dedup();
    total > 1
        && names.len() == total
        && !names.iter().any(|name| crate::puzzle::words::kind_of_colour(name).is_some())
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
