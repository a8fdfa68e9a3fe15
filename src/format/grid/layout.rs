//! How the lines of a table are split, found by trying each way.

use unicode_segmentation::UnicodeSegmentation;

use super::fields::Field;
use crate::engine::Board;

/// Enough lines to tell one layout from another.
const SAMPLE_LINES: usize = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Split {
    At(char),
    Spaces,
    Letters,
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
        let splits = [
            Split::At('\t'),
            Split::At(';'),
            Split::At('|'),
            Split::At('│'),
            Split::At(','),
            Split::Spaces,
            Split::Letters,
            Split::Never,
        ];
        let layouts =
            [false, true].into_iter().flat_map(|has_names| splits.map(|split| Self { split, has_names }));
        let scored = layouts.map(|layout| (layout, layout.score(&sample))).filter(|&(_, score)| score > 0);
        scored.min_by_key(|&(_, score)| std::cmp::Reverse(score)).map(|(layout, _)| layout)
    }

    fn score(self, sample: &[&str]) -> usize {
        let rows: Vec<Vec<&str>> = sample
            .iter()
            .filter(|line| !self.is_ruling(line))
            .map(|line| (line, self.fields(line)))
            .filter(|(line, fields)| self.is_row(line, fields))
            .map(|(_, fields)| fields)
            .collect();
        if !self.has_names {
            // A number alone on its line is more often a title or a size than a row.
            return rows.len() * if matches!(self.split, Split::Letters | Split::Never) { 2 } else { 5 };
        }
        let mut names: Vec<&str> = rows
            .iter()
            .flatten()
            .copied()
            .filter(|field| matches!(Field::of(field), Field::Name(_)))
            .collect();
        let (total, are_letters) =
            (names.len(), names.iter().all(|name| super::fields::bare(name).graphemes(true).count() == 1));
        let are_emoji = are_letters && !names.iter().any(|name| name.chars().any(char::is_alphabetic));
        names.iter_mut().for_each(|name| *name = super::fields::bare(name));
        names.sort_unstable();
        names.dedup();
        // Unlike a board, prose hardly repeats itself.
        let is_board = match self.split {
            Split::Never => false,
            Split::Letters => are_emoji || rows.len() > 1,
            _ => are_letters || names.len() * 3 <= total * 2,
        };
        if is_board && total > 0 { rows.len() * 4 } else { 0 }
    }

    /// The fields of a line, or just enough of them to show that they are too many.
    pub(super) fn fields(self, line: &str) -> Vec<&str> {
        let most = Board::MAX_SIDE + 2;
        match self.split {
            Split::At(bar @ ('|' | '│')) => {
                let inner = line.trim().strip_prefix(bar).unwrap_or(line.trim());
                inner.strip_suffix(bar).unwrap_or(inner).split(bar).take(most).collect()
            }
            Split::At(separator) => unbracketed(line).split(separator).take(most).collect(),
            Split::Spaces => unbracketed(line).split_whitespace().take(most).collect(),
            Split::Letters => line.trim().graphemes(true).take(most).collect(),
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

    /// Whether a line is a row beyond doubt.
    pub(super) fn is_row(self, line: &str, fields: &[&str]) -> bool {
        let is_split = match self.split {
            Split::At(separator) => line.contains(separator),
            Split::Spaces => fields.len() > 1,
            Split::Letters => fields.len() > 1 && !is_capitalised_word(line.trim()),
            Split::Never => true,
        };
        is_split && fields.iter().all(|field| self.is_cell(field))
    }

    /// Whether a line is only drawn between rows, as in Markdown.
    pub(super) fn is_ruling(self, line: &str) -> bool {
        // Among letters, dashes alone are a row of empty cells.
        (self.split != Split::Letters || line.trim().contains(|letter| letter != '-'))
            && line.chars().all(|letter| "-+=|: ".contains(letter) || ('─'..='╿').contains(&letter))
            && ["--", "==", "─", ":-", "-:"].iter().any(|stroke| line.contains(stroke))
    }
}

/// A row printed as a list of its own, without its brackets.
fn unbracketed(line: &str) -> &str {
    let inner = line
        .trim()
        .trim_end_matches([',', ';'])
        .strip_prefix(['[', '{', '('])
        .and_then(|rest| rest.strip_suffix([']', '}', ')']));
    inner.unwrap_or(line)
}

fn is_capitalised_word(line: &str) -> bool {
    line.len() > 2 && line.starts_with(char::is_uppercase) && line.chars().skip(1).all(char::is_lowercase)
}
