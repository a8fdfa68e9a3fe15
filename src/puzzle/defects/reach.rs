//! Where pieces and hits can get to.

use crate::engine::{Board, Cell, Directions, Piece, Position, Rules, Square};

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
    pub(super) rules: Rules,
}

impl<'a> Reach<'a> {
    fn is_open(self, at: Position) -> bool {
        self.board.square_at(at).is_ground()
    }

    /// The next cell up or down in the same column, past any holes.
    fn past_holes(self, at: Position, down: isize) -> Option<Position> {
        (1..)
            .map_while(|by| at.offset(down * by, 0))
            .find(|&next| self.board.square_at(next).piece != Piece::Hole)
    }

    /// Where a piece can fall to in one step, or with `down` at -1 where it can have fallen from.
    fn falls(self, at: Position, down: isize) -> impl Iterator<Item = Position> {
        let straight =
            self.past_holes(at, down).filter(|&next| !self.board.square_at(at.max(next)).is_spawner());
        let spills = [-1, 1].map(|right| at.offset(down, right).filter(|_| self.rules.spill()));
        straight.into_iter().chain(spills.into_iter().flatten()).filter(move |&next| self.is_open(next))
    }

    /// The same, with swaps.
    fn steps(self, at: Position, down: isize) -> impl Iterator<Item = Position> {
        let may_swap =
            move |next: &Position| next.row == at.row || self.rules.directions() == Directions::Both;
        at.neighbours().filter(may_swap).filter(move |&next| self.is_open(next)).chain(self.falls(at, down))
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
        self.spread(Square::is_spawner, |at| self.falls(at, 1))
    }

    pub(super) fn leading_to_exits(self) -> Cells<'a> {
        self.spread(Square::is_exit, |at| self.steps(at, -1))
    }

    /// The cells whose jelly can lose a layer.
    pub(super) fn hit(self) -> Cells<'a> {
        let holds_candy = |square: Square| square.cell.is_candy() || square.is_dealt() || square.is_spawner();
        let candies = self.spread(holds_candy, |at| self.steps(at, 1));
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
        let has =
            |piece: Piece| self.board.layered_squares().any(|(_, square)| square.yields().contains(&piece));
        // Two colour bombs hit every cell.
        let hits_all =
            has(Piece::ColourBomb) || (self.rules.specials() && candies.positions().any(can_match));
        let specials = self
            .spread(|square| square.yields().iter().any(|piece| piece.is_special()), |at| self.steps(at, 1));
        let (mut rows, mut columns, width) =
            (0_u128, 0_u128, if has(Piece::Wrapped) { 0b11111 } else { 0b00100 });
        for at in specials.positions() {
            (rows, columns) = (rows | width << at.row >> 2, columns | width << at.column >> 2);
        }
        let is_hit =
            |at: Position| hits_all || (rows >> at.row | columns >> at.column) & 1 == 1 || can_match(at);
        let is_buried = |at: Position| {
            let square = self.board.square_at(at);
            let stays =
                square.piece == Piece::Plain || (square.piece == Piece::Ingredient && !square.is_exit());
            square.cell == Cell::STONE && stays && self.steps(at, 1).next().is_none()
        };
        let mut cells = Cells { board: self.board, is_in: vec![false; self.board.cells().len()] };
        for (at, index) in self.board.positions().filter_map(|at| Some((at, self.board.index(at)?))) {
            cells.is_in[index] = is_hit(at) && !is_buried(at);
        }
        cells
    }
}
