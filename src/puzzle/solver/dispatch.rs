//! Chooses the way to store a puzzle's positions.

use super::budget::Stop;
use super::general::General;
use super::packed::Packed;
use super::space::Space;
use crate::engine::Board;
use crate::puzzle::Puzzle;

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
