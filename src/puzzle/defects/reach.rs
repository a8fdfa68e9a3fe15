//! Where pieces and hits can get to.

use crate::engine::level::{Flow, Way};
use crate::engine::{Board, Cell, Directions, Piece, Position, Rules, Shape, Square};

/// Some of a board's cells.
pub(super) struct Cells<'a> {
    board: &'a Board,
    is_in: Vec<bool>,
}

impl Cells<'_> {
    pub(super) fn contains(&self, at: Position) -> bool {
        self.board.index(at).is_some_and(|index| self.is_in[index])
    }

    fn positions(&self) -> impl Iterator<Item = Position> {
        self.board.positions().filter(|&at| self.contains(at))
    }
}

#[derive(Clone, Copy)]
pub(super) struct Reach<'a> {
    pub(super) board: &'a Board,
    pub(super) flow: &'a Flow,
    pub(super) rules: Rules,
}

impl<'a> Reach<'a> {
    /// Where a piece can fall to in one step, or where it can have fallen from.
    fn falls(self, at: Position, way: Way) -> impl Iterator<Item = Position> {
        self.flow.diagonal(at, way).filter(move |_| self.rules.spill()).chain(self.flow.straight(at, way))
    }

    /// The same, with swaps.
    fn steps(self, at: Position, way: Way) -> impl Iterator<Item = Position> {
        let may_swap =
            move |next: &Position| next.row == at.row || self.rules.directions() == Directions::Both;
        at.neighbours()
            .filter(may_swap)
            .filter(move |&next| self.flow.is_ground(next))
            .chain(self.falls(at, way))
    }

    fn spread<Next: Iterator<Item = Position>>(
        self,
        is_source: impl Fn(Square) -> bool,
        next: impl Fn(Position) -> Next,
    ) -> Cells<'a> {
        let mut cells = Cells { board: self.board, is_in: vec![false; self.board.cells().len()] };
        let mut waiting: Vec<Position> =
            self.board.positions().filter(|&at| is_source(self.board.square_at(at))).collect();
        while let Some(at) = waiting.pop() {
            if let Some(index) = self.board.index(at).filter(|&index| !cells.is_in[index]) {
                cells.is_in[index] = true;
                waiting.extend(next(at));
            }
        }
        cells
    }

    pub(super) fn refilled(self) -> Cells<'a> {
        self.spread(Square::is_spawner, |at| self.falls(at, Way::Down))
    }

    pub(super) fn leading_to_exits(self) -> Cells<'a> {
        self.spread(Square::is_exit, |at| self.steps(at, Way::Up))
    }

    /// The cells whose jelly can lose a layer.
    pub(super) fn hit(self) -> Cells<'a> {
        let holds_candy = |square: Square| square.cell.is_candy() || square.is_dealt() || square.is_spawner();
        let candies = self.spread(holds_candy, |at| self.steps(at, Way::Down));
        let can_match = |at: Position| {
            let length = |down: isize, right: isize| {
                let along =
                    (1..self.rules.min_run() as isize).map_while(|by| at.offset(down * by, right * by));
                along.take_while(|&next| candies.contains(next)).count()
            };
            candies.contains(at)
                && 1 + (length(0, 1) + length(0, -1)).max(length(1, 0) + length(-1, 0))
                    >= self.rules.min_run()
        };
        let pieces = || self.board.layered_squares().flat_map(|(_, square)| square.yields());
        // Two specials that take a kind hit every cell.
        let hits_all = pieces().any(|piece| piece.blast() == Some(Shape::Kind))
            || (self.rules.specials() && candies.positions().any(can_match));
        let specials = self.spread(
            |square| square.yields().iter().any(|piece| piece.is_special()),
            |at| self.steps(at, Way::Down),
        );
        let (mut rows, mut columns) = (0_u64, 0_u64);
        for at in specials.positions() {
            (rows, columns) = (rows | 1 << at.row, columns | 1 << at.column);
        }
        // Two areas add up.
        let reach = |piece: Piece| if let Some(Shape::Area(reach)) = piece.blast() { 2 * reach } else { 0 };
        for _ in 0..pieces().map(reach).max().unwrap_or(0) {
            [rows, columns] = [rows, columns].map(|lines| lines | lines << 1 | lines >> 1);
        }
        let is_hit =
            |at: Position| hits_all || (rows >> at.row | columns >> at.column) & 1 == 1 || can_match(at);
        let is_buried = |at: Position| {
            let square = self.board.square_at(at);
            let goes = square.piece.is_special()
                || square.piece.is_breakable()
                || (square.piece.exits() && square.is_exit());
            square.cell == Cell::STONE && !goes && self.steps(at, Way::Down).next().is_none()
        };
        let mut cells = Cells { board: self.board, is_in: vec![false; self.board.cells().len()] };
        for (at, index) in self.board.positions().filter_map(|at| Some((at, self.board.index(at)?))) {
            cells.is_in[index] = is_hit(at) && !is_buried(at);
        }
        cells
    }
}
