//! The RON board file, format 1.

mod outline;
mod schema;
mod write;

use ron::extensions::Extensions;

use super::error::{excerpt, line_of};
use super::{Assumption, Form, ReadError, Reading};
use crate::puzzle::Puzzle;
use outline::{Outline, is_board_file};

pub use write::to_ron;

const VERSION: u32 = 1;

/// The fields that a bare grid has no place for.
pub(super) const PUZZLE_FIELDS: [&str; 7] =
    ["title", "author", "notes", "rules", "goal", "move_limit", "solution"];

/// The board file that a text is or quotes, if any.
pub(super) fn find(text: &str) -> Option<Result<Reading, ReadError>> {
    if is_board_file(text) {
        return Some(
            read(text).map(|(puzzle, has_comments)| Reading::exact(puzzle, Form::BoardFile { has_comments })),
        );
    }
    // Quoted in a message or under a heading, it must not be taken for a bare grid and lose its other fields.
    let start = quotations(text).next()?;
    let (body, rest) = text[start..].split_once("\n```").unwrap_or((&text[start..], ""));
    let line = line_of(text, start);
    let assumptions = match quotations(rest).count() {
        0 => Vec::new(),
        others => vec![Assumption {
            text: format!("of {} boards, the first is read, from line {line}", others + 1),
            alternative: None,
        }],
    };
    let in_place = "\n".repeat(line - 1) + body;
    Some(read(&in_place).map(|(puzzle, _)| Reading { puzzle, form: Form::Quoted, assumptions }))
}

/// Where board files begin within other text. Source code says `Board(` too, so a known field must follow.
fn quotations(text: &str) -> impl Iterator<Item = usize> {
    const OPENING: &str = "Board(";
    let starts = text.match_indices(OPENING).map(|(start, _)| start);
    starts.zip(text.split(OPENING).skip(1)).filter_map(|(start, inside)| {
        let field = outline::first_field(inside)?;
        let is_known = ["version", "cells"].contains(&field) || PUZZLE_FIELDS.contains(&field);
        (is_known && !text[..start].ends_with(char::is_alphanumeric)).then_some(start)
    })
}

fn read(text: &str) -> Result<(Puzzle, bool), ReadError> {
    let outline = Outline::of(text);
    if let Some((offset, version)) = outline.version.filter(|&(_, version)| version > f64::from(VERSION)) {
        let cause = format!(
            "this board was made by a newer version of Sugarfall (format {version}; this one reads format {VERSION})"
        );
        return Err(ReadError::at(text, offset, cause));
    }
    let options =
        ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME).with_recursion_limit(16);
    // The parser wants a line end even after a comment on the last line.
    let ended =
        if text.contains('\u{a0}') { outline::with_plain_spaces(text) } else { text.to_owned() } + "\n";
    match options.from_str::<schema::File>(&ended) {
        Ok(file) => Ok((file.into_puzzle(), outline.has_comments)),
        Err(error) if outline.is_open && error.span.end.line >= text.trim_end().lines().count() => {
            Err(ReadError::ends_early(text))
        }
        Err(error) => Err(ReadError::on_line(
            error.span.end.line.min(text.lines().count().max(1)),
            explain(&error.code),
        )),
    }
}

fn explain(error: &ron::Error) -> String {
    use ron::Error;
    match error {
        Error::NoSuchStructField { expected, found, .. } => {
            format!("unknown field {} (the fields here are {})", excerpt(found), expected.join(", "))
        }
        Error::NoSuchEnumVariant { expected, found, .. } => {
            format!("unknown choice {} (the choices here are {})", excerpt(found), expected.join(", "))
        }
        Error::MissingStructField { field, .. } => format!("the field {field} is missing"),
        Error::DuplicateStructField { field, .. } => format!("the field {field} is given twice"),
        Error::InvalidValueForType { expected, found } => {
            format!("expected {expected}, but found {}", excerpt(found))
        }
        Error::ExpectedDifferentStructName { expected, found } => {
            format!("expected {expected}, but found {}", excerpt(found))
        }
        Error::ExpectedString => "expected text in double quotes".to_owned(),
        Error::ExpectedBoolean => "expected true or false".to_owned(),
        Error::ExpectedArray => "expected a list in square brackets".to_owned(),
        Error::TrailingCharacters => "there is more text after the end of the board".to_owned(),
        Error::Message(message) => message.clone(),
        other => {
            let message: String = other.to_string().chars().filter(|c| !c.is_control()).take(120).collect();
            let mut letters = message.chars();
            letters.next().into_iter().flat_map(char::to_lowercase).chain(letters).collect()
        }
    }
}
