//! Writes the cells of a board as rows of numbers.

use crate::engine::{Board, Cell};

/// Every row between `open` and `close`, with numbers padded to one width.
pub(super) fn aligned(board: &Board, open: &str, separator: &str, close: &str) -> String {
    let width = board.census().iter().map(|(cell, _)| cell.value().to_string().len()).max().unwrap_or(1);
    joined(board, open, separator, close, width)
}

fn joined(board: &Board, open: &str, separator: &str, close: &str, width: usize) -> String {
    let highest = board.cells().iter().copied().max().unwrap_or_default();
    let numbers: Vec<String> =
        Cell::all().take(highest.slot() + 1).map(|cell| format!("{:>width$}", cell.value())).collect();
    let mut text = String::new();
    for row in 0..board.height() {
        for (column, cell) in board.row(row).enumerate() {
            text.push_str(if column == 0 { open } else { separator });
            text.push_str(&numbers[cell.slot()]);
        }
        text.push_str(close);
    }
    text
}

/// The bare array of rows, on one line, as LeetCode takes it.
pub(crate) fn to_json(board: &Board) -> String {
    format!("[{}]\n", joined(board, "[", ",", "],", 0).trim_end_matches(','))
}

/// A lone column is quoted, which tells it from rows of digits.
pub(crate) fn to_csv(board: &Board) -> String {
    if board.width() == 1 { joined(board, "\"", "", "\"\n", 0) } else { joined(board, "", ",", "\n", 0) }
}

/// A lone column stands between bars, which tells it from rows of digits.
pub(crate) fn to_text(board: &Board) -> String {
    if board.width() == 1 { aligned(board, "| ", "", " |\n") } else { aligned(board, "", " ", "\n") }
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
        let fields = line.split('\t').take(if lone_column { 1 } else { Board::MAX_SIDE + 1 });
        let row: Option<Vec<i16>> =
            fields.map(|field| if field.is_empty() { Some(0) } else { field.parse().ok() }).collect();
        super::value::push_row(&mut rows, row.filter(|_| line.contains('\t'))?).ok()?;
    }
    Board::from_rows(&rows).ok()
}
