//! What a search needs to know of a puzzle, whatever way its positions are stored.

use std::ops::ControlFlow;

use super::budget::Stop;
use super::general::General;
use super::packed::Packed;
use crate::engine::{Board, Position, Swap};
use crate::puzzle::Puzzle;

/// A swap of a cell with the one to its right or below it, in four bytes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Move(pub(super) u32);

impl Move {
    pub(super) fn new(first: Position, is_horizontal: bool) -> Self {
        Self((first.row as u32) << 16 | (first.column as u32) << 1 | u32::from(!is_horizontal))
    }

    pub(super) fn swap(self) -> Swap {
        let (row, column, down) =
            ((self.0 >> 16) as usize, (self.0 >> 1 & 0x7fff) as usize, (self.0 & 1) as usize);
        Swap::new(Position::new(row, column), Position::new(row + down, column + 1 - down))
    }
}

/// Where a move leads.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum Outcome<State> {
    Won,
    /// Too few candies are left to win.
    Lost,
    Open(State),
}

/// What a beam search weighs. Each is a sign of trouble, so less is better.
pub(super) type Troubles = [u32; 5];

pub(super) trait Space: Sync {
    type State: Clone + Eq + Send + Sync;

    /// How many positions are worth handing to a thread at once.
    const CHUNK: usize;

    fn start(&self) -> Self::State;

    /// The bytes that a position takes beyond its own size.
    fn heap_bytes(&self) -> usize;

    fn hash(state: &Self::State) -> u64;

    /// Visits each legal move, or with `only_crushing` at least those that crush. It may end early
    /// when the search's [`Stop`] is due.
    fn expand(
        &self,
        state: &Self::State,
        only_crushing: bool,
        visit: impl FnMut(Move, Outcome<Self::State>) -> ControlFlow<()>,
    );

    /// A costlier proof than [`Outcome::Lost`] that a position cannot be won.
    fn is_hopeless(&self, _state: &Self::State) -> bool {
        false
    }

    fn candies(&self, state: &Self::State) -> usize;

    fn troubles(&self, state: &Self::State) -> Troubles;
}

/// Work that can be done in any space.
pub(super) trait Task {
    type Output;

    fn run<S: Space>(self, space: &S) -> Self::Output;
}

/// Runs a task in the fastest space that can hold this settled board.
pub(super) fn explore<T: Task>(start: &Board, puzzle: &Puzzle, stop: &Stop, task: T) -> T::Output {
    let (rules, goal) = (puzzle.rules, puzzle.goal);
    if let Some(space) = Packed::<2>::new(start, rules, goal) {
        task.run(&space)
    } else if let Some(space) = Packed::<4>::new(start, rules, goal) {
        task.run(&space)
    } else if let Some(space) = Packed::<8>::new(start, rules, goal) {
        task.run(&space)
    } else {
        task.run(&General { start, rules, goal, stop })
    }
}

/// Stirs a word into a hash. It is the same on every machine, and so is the order of a search.
pub(super) fn stir(hash: u64, word: u64) -> u64 {
    let product = u128::from(hash ^ word ^ 0x2d35_8dcc_aa6c_78a5) * 0x9e37_79b9_7f4a_7c15;
    product as u64 ^ (product >> 64) as u64
}
