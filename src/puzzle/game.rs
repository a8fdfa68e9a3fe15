use std::sync::Arc;

use super::{Goal, Puzzle};
use crate::engine::{Board, Cascade, IllegalMove, JobControl, Rules, Swap};

/// How a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Status {
    /// There is a move to make.
    Playing,
    /// The goal is met.
    Won,
    /// The move limit is reached.
    OutOfMoves,
    /// No swap is legal.
    Stuck,
}

/// A move and the cascade that follows it. The opening cascade is a turn with no move.
#[derive(Clone, Debug)]
pub(crate) struct Turn {
    pub(crate) swap: Option<Swap>,
    pub(crate) cascade: Arc<Cascade>,
}

/// A puzzle in play, with the record of every move so far.
#[derive(Clone, Debug)]
pub struct Game {
    rules: Rules,
    goal: Goal,
    move_limit: Option<u32>,
    /// Never empty.
    turns: Vec<Turn>,
}

impl Game {
    /// A game that starts from the board as its opening cascade leaves it.
    pub fn new(puzzle: &Puzzle) -> Self {
        Self::after(puzzle, Cascade::record(puzzle.board.clone(), puzzle.rules))
    }

    /// The same, or `None` if cancelled during the opening cascade.
    pub(crate) fn new_watched(puzzle: &Puzzle, job: &JobControl) -> Option<Self> {
        Cascade::record_watched(puzzle.board.clone(), puzzle.rules, job)
            .map(|opening| Self::after(puzzle, opening))
    }

    fn after(puzzle: &Puzzle, opening: Cascade) -> Self {
        let turns = vec![Turn { swap: None, cascade: Arc::new(opening) }];
        Self { rules: puzzle.rules, goal: puzzle.goal, move_limit: puzzle.move_limit, turns }
    }

    /// The board now.
    pub fn board(&self) -> &Board {
        self.last_cascade().settled()
    }

    /// The moves made so far.
    pub fn moves(&self) -> Vec<Swap> {
        self.turns.iter().filter_map(|turn| turn.swap).collect()
    }

    /// Whether the game goes on, and if not, why.
    pub fn status(&self) -> Status {
        let is_legal = |swap| self.board().clone().play(swap, self.rules).is_ok();
        if self.is_won() {
            Status::Won
        } else if self.moves_left() == Some(0) {
            Status::OutOfMoves
        } else if self.board().promising_swaps(self.rules).any(is_legal) {
            Status::Playing
        } else {
            Status::Stuck
        }
    }

    /// Makes a move, and returns its cascade, which starts with the two cells swapped.
    ///
    /// # Errors
    /// When the move is illegal. The game is then as it was.
    pub fn play(&mut self, swap: Swap) -> Result<&Cascade, IllegalMove> {
        if self.is_won() || self.moves_left() == Some(0) {
            return Err(IllegalMove::GameOver);
        }
        let (cascade, _) = self.board().try_move(swap, self.rules, |swapped| {
            let cascade = Cascade::record(swapped, self.rules);
            let tally = cascade.tally();
            (cascade, tally)
        })?;
        self.turns.push(Turn { swap: Some(swap), cascade: Arc::new(cascade) });
        Ok(self.last_cascade())
    }

    /// Takes back the last move, and returns it.
    pub fn take_back(&mut self) -> Option<Swap> {
        self.turns.pop_if(|turn| turn.swap.is_some())?.swap
    }

    /// Takes back all but the first `moves` moves.
    pub(crate) fn rewind_to(&mut self, moves: usize) {
        self.turns.truncate(moves + 1);
    }

    pub(crate) fn is_won(&self) -> bool {
        let waves = if self.move_count() == 0 { 0 } else { self.last_cascade().tally().waves };
        self.goal.is_met(self.board(), waves)
    }

    pub(crate) fn move_count(&self) -> usize {
        self.turns.len() - 1
    }

    pub(crate) fn moves_left(&self) -> Option<u32> {
        self.move_limit.map(|limit| limit.saturating_sub(self.move_count() as u32))
    }

    /// What is left to play, as a puzzle of its own.
    pub(crate) fn remainder(&self) -> Puzzle {
        Puzzle::new(self.board().clone())
            .with_rules(self.rules)
            .with_goal(self.goal)
            .with_move_limit(self.moves_left())
    }

    pub(crate) fn opening(&self) -> &Cascade {
        &self.turns[0].cascade
    }

    pub(crate) fn turns(&self) -> &[Turn] {
        &self.turns
    }

    fn last_cascade(&self) -> &Cascade {
        &self.turns[self.turns.len() - 1].cascade
    }
}
