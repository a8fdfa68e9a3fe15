//! What the fields of a grid mean.

use std::collections::HashMap;

use super::Row;
use super::assumptions::{Notes, Topic};
use crate::engine::{Board, BoardError, Cell};
use crate::format::ReadError;
use crate::format::error::excerpt;
use crate::format::value::cell_value;
use crate::puzzle::words;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Field<'a> {
    Blank,
    Number(f64),
    /// A usual sign for empty, wall or stone.
    Sign(Cell),
    /// A letter, word or emoji that names a kind.
    Name(&'a str),
    Other,
}

/// A field without the space and the quotes around it.
pub(super) fn bare(field: &str) -> &str {
    let field = field.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{200b}' | '\u{feff}'));
    let unquoted = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')]
        .iter()
        .find_map(|&(open, close)| field.strip_prefix(open)?.strip_suffix(close));
    unquoted.unwrap_or(field).trim().trim_end_matches('\u{fe0f}')
}

impl<'a> Field<'a> {
    pub(super) fn of(field: &'a str) -> Self {
        if let Ok(small) = field.parse::<i16>() {
            return Self::Number(small.into());
        }
        let field = bare(field);
        let is_any_of = |signs: &[&str]| signs.iter().any(|sign| sign.eq_ignore_ascii_case(field));
        let is_name_letter = |c: char| {
            c.is_alphanumeric()
                || c == '_'
                || c == '.'
                || (!c.is_ascii() && !c.is_whitespace() && !c.is_control())
        };
        if field.is_empty() {
            Self::Blank
        } else if let Some(number) = number(field) {
            Self::Number(number)
        } else if is_any_of(&[".", "_", "-", "·", "•", "⬜", "null", "none", "nil", "nan", "empty"]) {
            Self::Sign(Cell::EMPTY)
        } else if is_any_of(&["#", "█", "🧱", "wall"]) {
            Self::Sign(Cell::WALL)
        } else if is_any_of(&["@", "🪨", "stone"]) {
            Self::Sign(Cell::STONE)
        } else if is_any_of(&["*", "+", "$", "%", "&", "^", "~"])
            || (field.len() <= 40
                && !field.starts_with(|c: char| c.is_ascii_digit())
                && !field.ends_with('.')
                && !field.contains('\u{fffd}')
                && field.chars().all(is_name_letter))
        {
            Self::Name(field)
        } else {
            Self::Other
        }
    }
}

/// A number as code or a spreadsheet writes it.
fn number(field: &str) -> Option<f64> {
    // East Asian keyboards type digits of their own.
    let narrow = |letter: char| {
        if ('！'..='～').contains(&letter) { char::from((letter as u32 - 0xfee0) as u8) } else { letter }
    };
    let field: &str = &field.chars().take(41).map(narrow).collect::<String>();
    if field.len() > 40 || !field.contains(|c: char| c.is_ascii_digit()) {
        return None;
    }
    if let Some(hex) = field.strip_prefix("0x") {
        return u32::from_str_radix(hex, 16).ok().map(f64::from);
    }
    let types = ["i8", "i16", "i32", "i64", "u8", "u16", "u32", "u64", "usize", "L", "u", "f"];
    let digits = types.iter().find_map(|suffix| field.strip_suffix(suffix)).unwrap_or(field);
    // "1,000" may be one or a thousand.
    let groups_thousands = digits.split_once(',').is_some_and(|(_, rest)| rest.len() == 3);
    digits.replace('−', "-").replace(',', ".").parse().ok().filter(|_| !groups_thousands)
}

pub(super) fn to_board(text: &str, rows: &[Row<'_>], notes: &mut Notes) -> Result<Board, ReadError> {
    let all = || rows.iter().flat_map(|row| &row.fields).map(|field| Field::of(field));
    let has_numbered_kinds = all().any(|field| matches!(field, Field::Number(number) if number > 0.0));
    let names = if has_numbered_kinds { Vec::new() } else { number_names(all())? };
    let kinds: HashMap<&str, i16> = names.iter().copied().collect();
    let has = |value: f64| all().any(|field| field == Field::Number(value));
    // A stone shows that the numbers are this program's own.
    let minus_one_is_empty = has(-1.0) && !has(-2.0) && notes.decide(Topic::MinusOne, false);
    let shift = f64::from(minus_one_is_empty && has(0.0));

    let mut signs: Vec<(&str, Cell)> = Vec::new();
    let mut values: Vec<Vec<i16>> = Vec::new();
    for (index, row) in rows.iter().enumerate() {
        let at_row = |cause: String| ReadError::at(text, row.offset, cause);
        let mut value_of = |field| match Field::of(field) {
            Field::Blank => Ok(0),
            Field::Number(-1.0) if minus_one_is_empty => Ok(0),
            Field::Number(number) => cell_value(number + shift),
            Field::Sign(cell) => {
                if !signs.iter().any(|&(known, _)| known.eq_ignore_ascii_case(bare(field))) {
                    signs.push((bare(field), cell));
                }
                Ok(cell.value())
            }
            Field::Name(name) if !has_numbered_kinds => Ok(kinds.get(name).copied().unwrap_or(0)),
            _ => Err(format!("{} is not a cell value", excerpt(field.trim()))),
        };
        values
            .push(row.fields.iter().map(|field| value_of(field)).collect::<Result<_, _>>().map_err(at_row)?);
        if row.fields.len() != rows[0].fields.len() {
            return Err(at_row(
                BoardError::Ragged { row: index, found: row.fields.len(), expected: rows[0].fields.len() }
                    .to_string(),
            ));
        }
    }

    let thousands = |field: &&&str| bare(field).split_once('.').is_some_and(|(_, rest)| rest == "000");
    if let Some(field) = rows.iter().flat_map(|row| &row.fields).find(thousands) {
        notes.note(format!("the point in {} is a decimal point", excerpt(bare(field))));
    }
    const LISTED: usize = 12;
    let mut legend: Vec<String> =
        names.iter().take(LISTED).map(|(name, kind)| format!("{} is kind {kind}", excerpt(name))).collect();
    legend.extend((names.len() > LISTED).then(|| format!("{} more names follow", names.len() - LISTED)));
    legend.extend(
        signs
            .iter()
            .filter(|&&(sign, _)| sign != ".")
            .map(|&(sign, cell)| format!("{sign} is {}", words::cell(cell))),
    );
    if !legend.is_empty() {
        notes.note(legend.join(", "));
    }
    Board::from_rows(&values)
        .map_err(|error| ReadError::at(text, rows.first().map_or(0, |row| row.offset), error))
}

/// Gives each name a kind: that of its colour where it names one, or else the first that is free.
fn number_names<'a>(fields: impl Iterator<Item = Field<'a>>) -> Result<Vec<(&'a str, i16)>, ReadError> {
    let mut names = Vec::new();
    let mut seen = std::collections::HashSet::new();
    for field in fields {
        if let Field::Name(name) = field
            && seen.insert(name)
        {
            if names.len() == usize::from(Cell::MAX_KIND) {
                return Err(ReadError::new("there are more than 9999 kinds of candy"));
            }
            names.push((name, 0));
        }
    }
    let mut free: Vec<i16> =
        Cell::candies().take(names.len() + words::NAMED_KINDS).map(Cell::value).collect();
    for (name, kind) in &mut names {
        if let Some(index) =
            words::kind_of_colour(name).and_then(|wanted| free.iter().position(|&kind| kind as u16 == wanted))
        {
            *kind = free.remove(index);
        }
    }
    names.iter_mut().filter(|(_, kind)| *kind == 0).zip(free).for_each(|((_, kind), next)| *kind = next);
    Ok(names)
}
