//! Bare grids for other programs and the clipboard, written so that they read back as they are.

use super::doubt::Choices;
use super::grid;
use super::rows::{aligned, joined};
use super::value::push_row;
use crate::engine::Board;

/// The bare array of rows, on one line, as LeetCode takes it.
pub(crate) fn to_json(board: &Board) -> String {
    format!("[{}]\n", joined(board, "[", ",", "],", 0).trim_end_matches(','))
}

/// Quotes mean nothing in CSV, but they tell a lone column from rows of digits, and cells from headings.
pub(crate) fn to_csv(board: &Board) -> String {
    if board.width() == 1 {
        return joined(board, "\"", "", "\"\n", 0);
    }
    let text = joined(board, "", ",", "\n", 0);
    if reads_back(&text, board) { text } else { format!("\"{}", text.replacen(',', "\",", 1)) }
}

/// Rows stand between bars where they could pass for digits, a size or headings.
pub(crate) fn to_text(board: &Board) -> String {
    let text = aligned(board, "", " ", "\n");
    if board.width() > 1 && reads_back(&text, board) { text } else { aligned(board, "| ", " ", " |\n") }
}

fn reads_back(text: &str, board: &Board) -> bool {
    grid::read(text, false, Choices::default()).is_ok_and(|(read, _)| read == *board)
}

/// The cells as a spreadsheet copies them. A lone column ends in a tab, which tells it from rows of digits.
pub(crate) fn to_tabs(board: &Board) -> String {
    joined(board, "", "\t", if board.width() == 1 { "\t\n" } else { "\n" }, 0)
}

/// The cells in a text that holds nothing but numbers between tabs.
pub(crate) fn from_tabs(text: &str) -> Option<Board> {
    let lone_column =
        text.lines().all(|line| line.strip_suffix('\t').is_some_and(|cell| !cell.contains('\t')));
    let mut rows = Vec::new();
    for line in text.lines() {
        if !line.contains('\t') {
            return None;
        }
        let fields = line.split('\t').take(if lone_column { 1 } else { Board::MAX_SIDE + 1 });
        let row: Option<Vec<i16>> =
            fields.map(|field| if field.is_empty() { Some(0) } else { field.parse().ok() }).collect();
        push_row(&mut rows, row?).ok()?;
    }
    Board::from_rows(&rows).ok()
}
