//! Edits that move every cell. The stored solution moves with them.

use std::ops::Range;

use super::{fills, gates};
use crate::editor::geometry::{Axis, Region, Spot};
use crate::engine::{Board, Cell, Piece, Position, Square, Swap};
use crate::puzzle::Puzzle;

/// The puzzle on a board that covers `frame`: cropped where that is smaller, empty where it is larger.
pub(super) fn reframe(puzzle: &Puzzle, frame: Region) -> Puzzle {
    resize(puzzle, Board::blank(frame.width, frame.height), |at| {
        at.offset(-frame.corner.row, -frame.corner.column)
    })
}

/// How many cells that are not empty lie outside `frame`.
pub(crate) fn cropped(board: &Board, frame: Region) -> usize {
    let filled = |cells: &[Cell]| cells.iter().filter(|&&cell| cell != Cell::EMPTY).count();
    let kept = frame.within(board).map_or(0, |Region { corner, width, height }| {
        let columns = corner.column as usize..corner.column as usize + width;
        columns.map(|column| filled(&board.column(column)[corner.row as usize..][..height])).sum()
    });
    let dealt =
        board.layered_squares().filter(|&(at, square)| square.is_dealt() && !frame.contains(at.into()));
    filled(board.cells()) - kept + dealt.count()
}

/// The puzzle with an empty row or column at `index`. There must be room for it.
pub(super) fn insert(puzzle: &Puzzle, axis: Axis, index: usize) -> Puzzle {
    let board = with_length(&puzzle.board, axis, axis.length(&puzzle.board) + 1);
    resize(puzzle, board, |at| Some(axis.with(at, axis.of(at) + usize::from(axis.of(at) >= index))))
}

/// The puzzle without these rows or columns, which must not be all.
pub(super) fn delete(puzzle: &Puzzle, axis: Axis, lines: Range<usize>) -> Puzzle {
    let board = with_length(&puzzle.board, axis, axis.length(&puzzle.board) - lines.len());
    resize(puzzle, board, |at| match axis.of(at) {
        line if line < lines.start => Some(at),
        line if line < lines.end => None,
        line => Some(axis.with(at, line - lines.len())),
    })
}

/// The puzzle with the order of the rows or columns in a region reversed.
pub(super) fn flip(puzzle: &Puzzle, axis: Axis, region: Region) -> Puzzle {
    let board = &puzzle.board;
    let ends = axis.of(region.corner.nearest_on(board)) + axis.of(region.last().nearest_on(board));
    let mut flipped = rearrange(puzzle, board.clone(), |at| {
        Some(if region.contains(Spot::from(at)) { axis.with(at, ends - axis.of(at)) } else { at })
    });
    if axis == Axis::Rows {
        gates::follow_flip(&mut flipped.board, region);
    }
    flipped
}

fn with_length(board: &Board, axis: Axis, length: usize) -> Board {
    let (width, height) = axis.choose((board.width(), length), (length, board.height()));
    Board::blank(width, height)
}

/// A level that refills stays playable: its new cells are dealt, and its gates stay on its edges.
fn resize(puzzle: &Puzzle, mut board: Board, new_place: impl Fn(Position) -> Option<Position>) -> Puzzle {
    if puzzle.board.has_spawner() {
        let whole = Region::of(&board);
        fills::change(&mut board, whole, |_| Square::of(Piece::Dealt));
    }
    let resized = rearrange(puzzle, board, &new_place);
    if !puzzle.board.has_layers() {
        return resized;
    }
    let mut board = resized.board;
    gates::follow_edges(&puzzle.board, &mut board, new_place);
    puzzle.repainted(board).with_solution(resized.solution.to_vec())
}

fn rearrange(puzzle: &Puzzle, mut board: Board, new_place: impl Fn(Position) -> Option<Position>) -> Puzzle {
    for position in Region::of(&puzzle.board).positions_on(&puzzle.board) {
        if let Some(place) = new_place(position) {
            board.set_square(place, puzzle.board.square_at(position));
        }
    }
    let follow =
        |at| puzzle.board.get(at).and_then(|_| new_place(at)).filter(|&place| board.get(place).is_some());
    let moved: Option<Vec<Swap>> = puzzle
        .solution
        .iter()
        .map(|swap| Some(Swap::new(follow(swap.first)?, follow(swap.second)?)))
        .collect();
    puzzle.repainted(board).with_solution(moved.unwrap_or_else(|| puzzle.solution.to_vec()))
}
