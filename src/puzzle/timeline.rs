//! A whole game as one numbered row of snapshots.

use super::game::{Game, Turn};
use crate::engine::{Phase, Snapshot, Swap};

/// A snapshot, and the move that led straight to it, if one did.
#[derive(Clone, Debug)]
pub(crate) struct Moment {
    pub(crate) snapshot: Snapshot,
    pub(crate) swap: Option<Swap>,
}

/// A moment that deserves a picture of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Landmark {
    Start,
    Move(usize),
    Wave(usize),
    End,
}

impl Game {
    pub(crate) fn moment_count(&self) -> usize {
        self.end_of_move(self.move_count()) + 1
    }

    /// The moment at which the board has settled after so many moves.
    pub(crate) fn end_of_move(&self, moves: usize) -> usize {
        self.turns().iter().take(moves + 1).map(|turn| turn.cascade.snapshot_count()).sum::<usize>() - 1
    }

    /// How many moves have been made at a moment, the last of them, and the snapshot within its cascade.
    pub(crate) fn locate(&self, mut index: usize) -> (usize, &Turn, usize) {
        let mut moves = 0;
        while moves < self.move_count() && index >= self.turns()[moves].cascade.snapshot_count() {
            index -= self.turns()[moves].cascade.snapshot_count();
            moves += 1;
        }
        (moves, &self.turns()[moves], index)
    }

    pub(crate) fn moment(&self, index: usize) -> Moment {
        self.sampled_moment(index, 1)
    }

    /// A moment with only every `stride`th column, for small pictures of large boards.
    pub(crate) fn sampled_moment(&self, index: usize, stride: usize) -> Moment {
        let (_, turn, step) = self.locate(index);
        Moment {
            snapshot: turn.cascade.sampled_snapshot(step, stride),
            swap: turn.swap.filter(|_| step == 0),
        }
    }

    /// The start, each move, each wave and the end, with the index of their moments.
    pub(crate) fn landmarks(&self) -> Vec<(usize, Landmark)> {
        let mut landmarks = Vec::new();
        let mut first = 0;
        for (moves, Turn { cascade, .. }) in self.turns().iter().enumerate() {
            landmarks.push((first, if moves == 0 { Landmark::Start } else { Landmark::Move(moves) }));
            landmarks.extend(
                (1..=cascade.tally().waves)
                    .map(|wave| (first + cascade.marking_of(wave), Landmark::Wave(wave))),
            );
            first += cascade.snapshot_count();
        }
        let (_, turn, step) = self.locate(first - 1);
        if turn.cascade.stage(step).0 != Phase::Start {
            landmarks.push((first - 1, Landmark::End));
        }
        landmarks
    }
}

impl std::fmt::Display for Landmark {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Start => formatter.write_str("Start"),
            Self::Move(number) => write!(formatter, "Move {number}"),
            Self::Wave(number) => write!(formatter, "Wave {number}"),
            Self::End => formatter.write_str("End"),
        }
    }
}
