//! How the lines of a table are split, found by trying each way.

use unicode_segmentation::UnicodeSegmentation;

use super::field::{Field, bare};
use super::names::label_number;
use crate::engine::Board;

/// Enough lines to tell one layout from another.
const SAMPLE_LINES: usize = 60;
/// A heading at each end of the longest row, and one more field to show that a row is too long.
const MOST_FIELDS: usize = Board::MAX_SIDE + 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Split {
    At(char),
    Spaces,
    Letters,
    /// As `Letters`, with each space after so much indentation an empty cell.
    LettersAndGaps(usize),
    /// The whole line is one cell.
    Never,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Layout {
    pub(super) split: Split,
    /// Whether kinds are letters, words or emoji rather than numbers.
    pub(super) has_names: bool,
}

impl Layout {
    /// The layout under which most lines are rows.
    pub(super) fn of<'a>(lines: impl Iterator<Item = &'a str>) -> Option<Self> {
        let sample: Vec<&str> = lines.take(SAMPLE_LINES).collect();
        let indent = |line: &&str| line.len() - line.trim_start_matches(' ').len();
        let margin = sample.iter().rev().take(2).map(indent).min().unwrap_or(0);
        let separators = ['\t', ';', '|', '│', ','].map(Split::At);
        let others = [Split::Spaces, Split::Letters, Split::LettersAndGaps(margin), Split::Never];
        let (mut best, mut best_score) = (None, 0);
        for has_names in [false, true] {
            for split in separators.into_iter().chain(others) {
                let layout = Self { split, has_names };
                let score = layout.score(&sample);
                if score > best_score {
                    (best, best_score) = (Some(layout), score);
                }
            }
        }
        best
    }

    /// The layout of rows in quotes, which are never one cell each and have no indentation.
    pub(super) fn of_strings(lines: &[&str]) -> Option<Self> {
        let layout = Self::of(lines.iter().copied())?;
        let is_gapped = lines.iter().any(|line| line.contains(' '));
        Some(match layout.split {
            Split::At(_) | Split::Spaces => layout,
            _ => Self { split: if is_gapped { Split::LettersAndGaps(0) } else { Split::Letters }, ..layout },
        })
    }

    /// The fields of a line that holds a whole grid.
    pub(super) fn all_fields(line: &str) -> Vec<&str> {
        let most = Board::MAX_SIDE * Board::MAX_SIDE + 1;
        if line.contains(',') {
            line.split(',').take(most).collect()
        } else if line.contains(' ') {
            line.split_whitespace().take(most).collect()
        } else {
            line.graphemes(true).take(most).collect()
        }
    }

    pub(super) fn is_of_letters(self) -> bool {
        matches!(self.split, Split::Letters | Split::LettersAndGaps(_))
    }

    fn score(self, sample: &[&str]) -> usize {
        let mut rows: Vec<Vec<&str>> = Vec::new();
        for line in sample.iter().filter(|line| !self.is_ruling(line)) {
            let fields = self.fields(line);
            if self.is_row(line, &fields) {
                rows.push(fields);
            }
        }
        if matches!(self.split, Split::LettersAndGaps(_)) && !keep_gapped_rows(&mut rows) {
            return 0;
        }
        if !self.has_names {
            // A number alone on its line is more often a title or a size than a row.
            let weight = match self.split {
                Split::Letters | Split::Never => 2,
                Split::LettersAndGaps(_) => 4,
                _ => 5,
            };
            return rows.len() * weight;
        }
        let mut names: Vec<&str> = rows.iter().flatten().map(|field| bare(field)).collect();
        names.retain(|name| matches!(Field::of(name), Field::Name(_)));
        let (total, are_letters) = (names.len(), names.iter().all(|name| name.graphemes(true).count() == 1));
        let are_emoji = are_letters && !names.iter().any(|name| name.chars().any(char::is_alphabetic));
        let mut different: Vec<String> = names.iter().map(|name| name.to_lowercase()).collect();
        different.sort_unstable();
        different.dedup();
        // Unlike a board, prose hardly repeats itself.
        let repeats = different.len() * 3 <= total * 2;
        let are_colours = different.iter().all(|name| crate::puzzle::words::kind_of_colour(name).is_some());
        let is_board = match self.split {
            Split::Never => false,
            Split::Letters => are_emoji || rows.len() > 1,
            Split::LettersAndGaps(_) => are_emoji || different.len() * 2 <= total,
            _ => are_letters || repeats || are_colours,
        };
        if is_board && total > 0 { rows.len() * 4 } else { 0 }
    }

    /// The fields of a line, or just enough of them to show that they are too many.
    pub(super) fn fields(self, line: &str) -> Vec<&str> {
        match self.split {
            Split::At(bar @ ('|' | '│')) => {
                let inner = line.trim().strip_prefix(bar).unwrap_or(line.trim());
                inner.strip_suffix(bar).unwrap_or(inner).split(bar).take(MOST_FIELDS).collect()
            }
            Split::At(separator) => line.split(separator).take(MOST_FIELDS).collect(),
            Split::Spaces => line.split_whitespace().take(MOST_FIELDS).collect(),
            Split::Letters => line.trim().graphemes(true).take(MOST_FIELDS).collect(),
            Split::LettersAndGaps(margin) => {
                let indent = line.len() - line.trim_start_matches(' ').len();
                line[indent.min(margin)..].graphemes(true).take(MOST_FIELDS).collect()
            }
            Split::Never => vec![line.trim()],
        }
    }

    pub(super) fn is_cell(self, field: &str) -> bool {
        match Field::of(field) {
            Field::Blank => self.split != Split::Letters,
            Field::Number(number) => !self.has_names || number <= 0.0,
            Field::Sign(_) => true,
            Field::Name(_) => self.has_names,
            Field::Other => false,
        }
    }

    /// Whether a line is a row beyond doubt. Its first or last field may be a heading.
    pub(super) fn is_row(self, line: &str, fields: &[impl AsRef<str>]) -> bool {
        let is_split = match self.split {
            Split::At(separator) => line.contains(separator),
            Split::Spaces => fields.len() > 1,
            Split::Letters | Split::LettersAndGaps(_) => {
                fields.len() > 1 && !is_capitalised_word(line.trim())
            }
            Split::Never => true,
        };
        let may_have_headings = !self.is_of_letters() && fields.len() > 2;
        let is_heading = |index: usize| {
            let (field, first) = (fields[index].as_ref(), fields[0].as_ref());
            let is_edge = index == 0 || (index + 1 == fields.len() && field == first);
            may_have_headings && is_edge && label_number(field).is_some()
        };
        is_split && (0..fields.len()).all(|index| self.is_cell(fields[index].as_ref()) || is_heading(index))
    }

    /// Whether a line is only drawn between rows, as in Markdown.
    pub(super) fn is_ruling(self, line: &str) -> bool {
        line.chars().all(|letter| "-+=|: ~*_".contains(letter) || ('─'..='╿').contains(&letter))
            && ["--", "==", "─", "═", "━", ":-", "-:", "~~~", "***", "___"].iter().any(|stroke| line.contains(stroke))
            // Among letters, one sign alone may be a row of such cells.
            && !(self.is_of_letters() && line.trim().chars().all(|letter| "-_*~+".contains(letter) && line.trim().starts_with(letter)))
    }
}

/// Keeps the rows that are as wide as the last, and says whether their spaces are gaps and not separators.
fn keep_gapped_rows(rows: &mut Vec<Vec<&str>>) -> bool {
    let is_full = |row: &Vec<&str>| !row.contains(&" ");
    let width = rows.last().map_or(0, Vec::len);
    let has_gaps =
        |row: &Vec<&str>| row.iter().rev().skip_while(|&&field| field == " ").any(|&field| field == " ");
    rows.retain(|row| row.len() == width || (row.len() < width && row.first() == Some(&" ")));
    let is_packed = |row: &Vec<&str>| row.windows(3).any(|run| !run.contains(&" "));
    let are_names = rows.iter().flatten().any(|field| matches!(Field::of(field), Field::Name(_)));
    width > 2
        && rows.iter().any(has_gaps)
        && rows.iter().any(|row| is_full(row) || (are_names && is_packed(row)))
}

fn is_capitalised_word(line: &str) -> bool {
    line.len() > 2 && line.starts_with(char::is_uppercase) && line.chars().skip(1).all(char::is_lowercase)
}
