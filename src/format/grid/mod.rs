//! Reads a grid in whatever way a person or a program wrote it down.
//!
//! `literal` finds rows in nested brackets and `table` finds them on lines of their own. Both give
//! rows of fields, which `fields` turns into cells. Every guess on the way is noted as an assumption.

mod assumptions;
mod fields;
mod layout;
mod literal;
mod table;
mod tokens;

pub(crate) use assumptions::{Assumption, Choices};

use super::ReadError;
use super::board_file::PUZZLE_FIELDS;
use super::error::{excerpt, line_of};
use crate::engine::Board;
use assumptions::{Notes, Topic};
use fields::Field;

/// More grids than this in one text are not offered.
const MOST_GRIDS: usize = 8;

/// The fields of a row, each a slice of the input, and where it starts.
struct Row<'a> {
    offset: usize,
    fields: Vec<&'a str>,
}

pub(super) fn read(
    text: &str,
    is_csv: bool,
    choices: Choices,
) -> Result<(Board, Vec<Assumption>), ReadError> {
    let mut notes = Notes::new(choices);
    let rows = match literal::find(text, &mut notes)? {
        Some(rows) => rows,
        None => table::find(text, is_csv, &mut notes)?.ok_or_else(|| near_miss(text))?,
    };
    let is_given = |key: &&str| text.contains(&format!("\"{key}\"")) || text.contains(&format!("{key}:"));
    let unread: Vec<&str> = PUZZLE_FIELDS.into_iter().filter(is_given).collect();
    if !unread.is_empty() {
        notes.note(format!(
            "only the cells matter, and not {} (a RON board file keeps those)",
            unread.join(", ")
        ));
    }
    let board = fields::to_board(text, &rows, &mut notes)?;
    Ok((board, notes.assumptions))
}

/// What is wrong with a text that has no grid, as exactly as can be told.
fn near_miss(text: &str) -> ReadError {
    if let Some(offset) = text.find("[[").filter(|_| text.matches('[').count() != text.matches(']').count()) {
        return ReadError::at(text, offset, "the brackets that open here do not pair up");
    }
    let slip = |(index, line): (usize, &str)| {
        let fields = || line.split([' ', '\t', ',']).filter(|field| !field.is_empty());
        let is_number = |field: &&str| matches!(Field::of(field), Field::Number(_));
        let odd = fields().find(|field| !is_number(field)).filter(|field| field.chars().count() <= 2)?;
        (2 * fields().filter(is_number).count() >= fields().count())
            .then(|| ReadError::on_line(index + 1, format!("{} is not a cell value", excerpt(odd))))
    };
    text.lines().enumerate().find_map(slip).unwrap_or_else(ReadError::no_board)
}

/// Picks one of several grids that start at these offsets: the likeliest, unless the user asked for another.
fn choose_grid(text: &str, offsets: &[usize], likeliest: usize, notes: &mut Notes) -> usize {
    if offsets.len() < 2 {
        return 0;
    }
    let chosen = (likeliest + notes.times_changed(Topic::Grid)) % offsets.len();
    let taken = format!(
        "of {} grids, number {} is read, from line {}",
        offsets.len(),
        chosen + 1,
        line_of(text, offsets[chosen])
    );
    notes.offer(Topic::Grid, taken, "Read the next grid");
    chosen
}
