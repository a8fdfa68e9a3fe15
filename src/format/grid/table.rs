//! Finds a grid that has one row on each line.

use super::assumptions::{Notes, Topic};
use super::fields::Field;
use super::layout::{Layout, Split};
use super::{MOST_GRIDS, Row, choose_grid};
use crate::engine::{Board, BoardError};
use crate::format::ReadError;
use crate::format::error::{excerpt, line_of};
use crate::puzzle::words;

/// Rows with no other text between them.
#[derive(Default)]
struct Block<'a> {
    rows: Vec<Row<'a>>,
    /// How many times blank lines part two rows.
    gaps: usize,
}

pub(super) fn find<'a>(
    text: &'a str,
    is_csv: bool,
    notes: &mut Notes,
) -> Result<Option<Vec<Row<'a>>>, ReadError> {
    let Some(mut layout) = Layout::of(lines(text).map(|(_, line)| line).filter(|line| !is_blank(line)))
    else {
        return Ok(None);
    };
    if !layout.has_names && matches!(layout.split, Split::Letters | Split::Never) {
        layout.split = digits_or_column(text, layout.split, is_csv, notes);
    }
    let (mut blocks, other_lines) = blocks(text, layout)?;
    let cells = |block: &Block<'_>| block.rows.iter().map(|row| row.fields.len()).sum::<usize>();
    let Some(largest) = blocks.iter().map(cells).max() else { return Ok(None) };
    let likeliest = blocks.iter().position(|block| 2 * cells(block) > largest).unwrap_or(0);
    let offsets: Vec<usize> = blocks.iter().map(|block| block.rows[0].offset).collect();
    let Block { mut rows, gaps } = blocks.swap_remove(choose_grid(text, &offsets, likeliest, notes));

    if let Some((count, (offset, line))) = other_lines {
        let more =
            if count > 1 { format!(", nor {} more", words::count(count - 1, "line")) } else { String::new() };
        notes.note(format!(
            "line {} (“{}”) is not part of the board{more}",
            line_of(text, offset),
            excerpt(line.trim())
        ));
    }
    if gaps > 0 && gaps + 1 < rows.len() {
        notes.note("the blank lines between rows mean nothing".to_owned());
    }
    drop_size_line(&mut rows, layout, notes);
    drop_blank_rows(&mut rows, layout, other_lines.is_some(), notes);
    if matches!(layout.split, Split::At(',' | ';')) {
        drop_trailing_separators(&mut rows, notes);
    }
    drop_headings(&mut rows, notes);
    if layout.split == Split::Spaces && has_holes(text, &rows) {
        notes.note("wide gaps are only spacing, not empty cells".to_owned());
    }
    Ok(Some(rows))
}

/// Each line and its offset, without the margin of a comment or a quotation.
fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    text.split('\n').scan(0, |offset, line| {
        let start = std::mem::replace(offset, *offset + line.len() + 1);
        let line = line.trim_end_matches(['\r', '\u{1a}']);
        Some((
            start,
            ["//", ">"].iter().find_map(|mark| line.trim_start().strip_prefix(mark)).unwrap_or(line),
        ))
    })
}

/// Tabs alone are a row of empty cells.
fn is_blank(line: &str) -> bool {
    line.chars().all(|letter| letter.is_whitespace() && letter != '\t') || line.starts_with("```")
}

/// "110" may be three cells or one.
fn digits_or_column(text: &str, likeliest: Split, is_csv: bool, notes: &mut Notes) -> Split {
    let of_digits = Layout { split: Split::Letters, has_names: false };
    let digit_lines = || {
        lines(text)
            .map(|(_, line)| line.trim())
            .filter(|line| line.len() > 1 && of_digits.is_row(line, &of_digits.fields(line)))
    };
    let is_one_cell = |line: &str| matches!(Field::of(line), Field::Number(number) if crate::format::value::cell_value(number).is_ok());
    let Some(first) = digit_lines().next() else { return likeliest };
    if !digit_lines().all(is_one_cell) {
        if is_csv {
            notes.note("each digit is a cell".to_owned());
        }
        return Split::Letters;
    }
    let is_even = likeliest == Split::Letters
        && digit_lines().all(|line| line.len() == first.len() && !line.starts_with('-'));
    if notes.decide(Topic::Digits, is_even && !is_csv) { Split::Letters } else { Split::Never }
}

/// How many lines are neither rows nor blank, and the first of them.
type OtherLines<'a> = Option<(usize, (usize, &'a str))>;

fn blocks(text: &str, layout: Layout) -> Result<(Vec<Block<'_>>, OtherLines<'_>), ReadError> {
    let (mut blocks, mut block, mut others) = (Vec::new(), Block::default(), None);
    let mut after_blank = false;
    for (offset, line) in lines(text) {
        if is_blank(line) || (layout.split != Split::At('\t') && line.trim().is_empty()) {
            after_blank = true;
            continue;
        } else if layout.is_ruling(line) {
            // A Markdown table must have a heading row, even if it is blank.
            if matches!(&block.rows[..], [heading] if !is_filled(heading)) && line.contains('|') {
                block.rows.clear();
            }
            continue;
        }
        let fields = layout.fields(line);
        let filled = || fields.iter().filter(|field| Field::of(field) != Field::Blank);
        let (good, total) = (filled().filter(|field| layout.is_cell(field)).count(), filled().count());
        // A row with a slip in it must be an error, and not pass for a title.
        let is_flawed_row = match block.rows.last() {
            Some(last) => good == total || (!after_blank && good > 0 && last.fields.len() == fields.len()),
            None => false,
        };
        let has_word = line.as_bytes().windows(2).any(|pair| pair.iter().all(u8::is_ascii_alphabetic));
        let is_mostly_cells =
            !layout.has_names && good < total && if has_word { 2 * good > total } else { 2 * good >= total };
        if layout.is_row(line, &fields) || is_flawed_row || is_mostly_cells {
            if block.rows.len() > Board::MAX_SIDE || fields.len() > Board::MAX_SIDE + 1 {
                return Err(ReadError::at(text, offset, BoardError::Size));
            }
            block.gaps += usize::from(after_blank && !block.rows.is_empty());
            block.rows.push(Row { offset, fields });
        } else {
            others = Some(others.map_or((1, (offset, line)), |(count, first)| (count + 1, first)));
            blocks.extend(Some(std::mem::take(&mut block)).filter(|block| block.rows.iter().any(is_filled)));
            if blocks.len() == MOST_GRIDS {
                break;
            }
        }
        after_blank = false;
    }
    blocks.extend(Some(block).filter(|block| block.rows.iter().any(is_filled)));
    Ok((blocks, others))
}

fn is_filled(row: &Row<'_>) -> bool {
    row.fields.iter().any(|field| Field::of(field) != Field::Blank)
}

fn numbers<'a>(fields: impl IntoIterator<Item = &'a &'a str>) -> Option<Vec<usize>> {
    fields.into_iter().map(|field| super::fields::bare(field).trim_end_matches('.').parse().ok()).collect()
}

/// Programming contests put the size on a line before the grid.
fn drop_size_line(rows: &mut Vec<Row<'_>>, layout: Layout, notes: &mut Notes) {
    let [first, second, ..] = &rows[..] else { return };
    let (height, width) = (rows.len() - 1, second.fields.len());
    let is_size =
        numbers(&first.fields).is_some_and(|size| size == [height, width] || size == [width, height]);
    if is_size && (width != 2 || layout.split == Split::Spaces) && notes.decide(Topic::SizeLine, width != 2) {
        rows.remove(0);
    }
}

fn drop_blank_rows(rows: &mut Vec<Row<'_>>, layout: Layout, has_title: bool, notes: &mut Notes) {
    // Empty rows on top are usual in a board. Under a title, or under its pieces, they are more likely spacing.
    let on_top = rows.iter().take_while(|row| !is_filled(row)).count();
    let is_spacing = (has_title && on_top > 0) || rows[on_top..].iter().any(|row| !is_filled(row));
    if is_spacing && !notes.decide(Topic::BlankRows, layout.split == Split::At('\t') && !has_title) {
        let mut index = 0;
        rows.retain(|row| {
            index += 1;
            is_filled(row) || (index <= on_top && !has_title)
        });
    }
}

fn drop_trailing_separators(rows: &mut [Row<'_>], notes: &mut Notes) {
    let ends_blank = |row: &Row<'_>| row.fields.last().is_some_and(|field| field.trim().is_empty());
    let Some(shortest) = rows.iter().map(|row| row.fields.len()).min() else { return };
    let is_even = rows.iter().all(|row| row.fields.len() == shortest);
    let every_line_has_one =
        is_even && rows.iter().all(ends_blank) && !notes.decide(Topic::LastColumn, false);
    // Otherwise only the last line may lack it, or a short row would pass unnoticed.
    let others = &rows[..rows.len() - 1];
    let all_but_last = others.iter().all(|row| row.fields.len() == shortest + 1 && ends_blank(row));
    if every_line_has_one || (!is_even && all_but_last) {
        rows.iter_mut().for_each(|row| row.fields.truncate(shortest - usize::from(every_line_has_one)));
    }
}

/// A data frame is printed with its column numbers above and its row numbers beside, and a list has only the latter.
fn drop_headings(rows: &mut Vec<Row<'_>>, notes: &mut Notes) {
    let [first, second, ..] = &rows[..] else { return };
    let counts_from = |start: usize, numbers: Option<Vec<usize>>| {
        numbers.is_some_and(|numbers| {
            numbers.len() > 1 && numbers.iter().copied().eq(start..start + numbers.len())
        })
    };
    let lacks_corner = first.fields.len() + 1 == second.fields.len();
    let has_blank_corner = first.fields.first().is_some_and(|corner| Field::of(corner) == Field::Blank);
    let (across, down) = (
        numbers(first.fields.iter().skip(usize::from(has_blank_corner))),
        numbers(rows[1..].iter().filter_map(|row| row.fields.first())),
    );
    let has_both = (lacks_corner || has_blank_corner)
        && (0..=1).any(|start| counts_from(start, across.clone()) && counts_from(start, down.clone()));
    let has_top = !has_blank_corner && first.fields.len() > 2 && counts_from(0, across);
    let labels = || numbers(rows.iter().filter_map(|row| row.fields.first()));
    let ends_in_point = |field: &&str| field.ends_with('.');
    let is_list = rows.iter().all(|row| {
        row.fields.first().is_some_and(ends_in_point) && !row.fields[1..].iter().any(ends_in_point)
    });
    let has_side = first.fields.len() > 1
        && (is_list || rows.len() > 3)
        && (0..=1).any(|start| counts_from(start, labels()));
    if (has_both || has_top || has_side) && notes.decide(Topic::Headings, has_both || (has_side && is_list)) {
        if has_both || has_top {
            rows.remove(0);
        }
        rows.iter_mut()
            .filter(|row| (has_both || has_side) && !row.fields.is_empty())
            .for_each(|row| row.fields = row.fields.split_off(1));
    }
}

/// Whether aligned rows have their fields in different places, as if some cells were left blank.
fn has_holes(text: &str, rows: &[Row<'_>]) -> bool {
    let places = |row: &Row<'_>| -> Vec<_> {
        let start = |field: &str| field.as_ptr().addr() - text.as_ptr().addr() - row.offset;
        row.fields.iter().map(|field| (start(field), start(field) + field.len())).collect()
    };
    let first = rows.first().map(places).unwrap_or_default();
    let has_wide_gap = |places: &[(usize, usize)]| {
        places.first().is_some_and(|first| first.0 > 1)
            || places.windows(2).any(|pair| pair[1].0 - pair[0].1 > 2)
    };
    let is_shifted = |places: &[(usize, usize)]| {
        places.iter().zip(&first).any(|(one, other)| one.0 >= other.1 || other.0 >= one.1)
    };
    rows.iter()
        .map(places)
        .any(|places| is_shifted(&places) && (has_wide_gap(&places) || has_wide_gap(&first)))
}
