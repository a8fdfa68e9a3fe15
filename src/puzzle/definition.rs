use std::sync::Arc;

use super::Goal;
use crate::engine::{Board, Rules, Swap};

/// Everything that a board file holds: a board, how it is played, and what its author says of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub(crate) board: Board,
    pub(crate) rules: Rules,
    pub(crate) goal: Goal,
    pub(crate) move_limit: Option<u32>,
    /// This and the text can be megabytes, and are shared because every edit copies the puzzle.
    pub(crate) solution: Arc<[Swap]>,
    pub(crate) title: Arc<str>,
    pub(crate) author: Arc<str>,
    pub(crate) notes: Arc<str>,
}

impl Puzzle {
    /// An untitled puzzle under the Classic rules: clear all, in any number of moves.
    pub fn new(board: Board) -> Self {
        Self {
            board,
            rules: Rules::default(),
            goal: Goal::default(),
            move_limit: None,
            solution: Arc::default(),
            title: Arc::default(),
            author: Arc::default(),
            notes: Arc::default(),
        }
    }

    /// The board as painted, before its opening cascade.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// How candies crush, and which moves are legal.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// What wins.
    pub fn goal(&self) -> Goal {
        self.goal
    }

    /// The most moves allowed.
    pub fn move_limit(&self) -> Option<u32> {
        self.move_limit
    }

    /// The intended solution, empty if there is none. It may no longer work.
    pub fn solution(&self) -> &[Swap] {
        &self.solution
    }

    /// The title, which may be empty.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// The author, which may be empty.
    pub fn author(&self) -> &str {
        &self.author
    }

    /// The author's notes, which may be empty.
    pub fn notes(&self) -> &str {
        &self.notes
    }

    /// This puzzle under other rules.
    #[must_use]
    pub fn with_rules(self, rules: Rules) -> Self {
        Self { rules, ..self }
    }

    /// This puzzle with another goal. A number outside the goal's range becomes the nearest within it.
    #[must_use]
    pub fn with_goal(self, goal: Goal) -> Self {
        Self { goal: goal.clamped(), ..self }
    }

    /// This puzzle with another move limit.
    #[must_use]
    pub fn with_move_limit(self, move_limit: Option<u32>) -> Self {
        Self { move_limit, ..self }
    }

    /// This puzzle with another intended solution.
    #[must_use]
    pub fn with_solution(self, solution: Vec<Swap>) -> Self {
        Self { solution: solution.into(), ..self }
    }

    /// This puzzle with another title.
    #[must_use]
    pub fn with_title(self, title: impl Into<String>) -> Self {
        Self { title: title.into().into(), ..self }
    }

    /// This puzzle with another author.
    #[must_use]
    pub fn with_author(self, author: impl Into<String>) -> Self {
        Self { author: author.into().into(), ..self }
    }

    /// This puzzle with other notes.
    #[must_use]
    pub fn with_notes(self, notes: impl Into<String>) -> Self {
        Self { notes: notes.into().into(), ..self }
    }
}

#[cfg(feature = "app")]
impl Puzzle {
    /// A copy with another board, made without copying the present one.
    pub(crate) fn on_board(&self, board: Board) -> Self {
        Self {
            board,
            solution: self.solution.clone(),
            title: self.title.clone(),
            author: self.author.clone(),
            notes: self.notes.clone(),
            ..*self
        }
    }

    /// Whether the two differ at most in their text and stored solution.
    pub(crate) fn plays_like(&self, other: &Self) -> bool {
        (self.rules, self.goal, self.move_limit) == (other.rules, other.goal, other.move_limit)
            && self.board == other.board
    }

    /// Whether the author means it to be played, rather than watched as a cascade.
    pub(crate) fn is_for_play(&self) -> bool {
        self.move_limit.is_some() || !self.solution.is_empty()
    }
}
