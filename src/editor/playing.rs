//! Playing the puzzle. Nothing here changes the document, except storing a win.

use super::Editor;
use super::geometry::Spot;
use super::job::{Slot, Waker};
use super::playback::Playback;
use crate::engine::{Cell, IllegalMove, Position, Swap};
use crate::puzzle::{Game, Goal, Reason, Status, solver, words};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mode {
    Design,
    Play,
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Won,
    OutOfMoves,
    Stuck,
    Hopeless(Reason),
}

/// A game after some moves were tried on it.
struct Attempt {
    game: Game,
    /// How many moves it had before.
    from: usize,
    made: usize,
    refused: Option<(Swap, IllegalMove)>,
    ending: Option<Ending>,
}

pub(super) struct Play {
    mode: Mode,
    /// The first cell of a swap.
    held: Option<Position>,
    is_dragging: bool,
    ending: Option<Ending>,
    job: Slot<Attempt>,
}

impl Play {
    pub(super) fn new(waker: &Waker) -> Self {
        Self { mode: Mode::Design, held: None, is_dragging: false, ending: None, job: Slot::new(waker) }
    }
}

fn ending(game: &Game, goal: Goal, min_run: usize) -> Option<Ending> {
    match game.status() {
        Status::Won => Some(Ending::Won),
        Status::OutOfMoves => Some(Ending::OutOfMoves),
        Status::Stuck => Some(Ending::Stuck),
        Status::Playing => {
            solver::shortage(game.board(), goal, min_run).map(|obstacle| Ending::Hopeless(Reason(obstacle)))
        }
    }
}

impl Editor {
    pub(crate) fn mode(&self) -> Mode {
        self.play.mode
    }

    pub(crate) fn set_mode(&mut self, mode: Mode) {
        self.end_gesture();
        if std::mem::replace(&mut self.play.mode, mode) != mode {
            (self.selection, self.is_welcoming) = (None, false);
            self.restart();
        }
    }

    /// Takes back every move.
    pub(crate) fn restart(&mut self) {
        self.playback = Playback::default();
        self.play.job.cancel();
        (self.play.held, self.play.ending) = (None, None);
        self.changes.game += 1;
        match (self.play.mode, &mut self.game) {
            (Mode::Play, _) => self.attempt(0, Vec::new()),
            (Mode::Design, game) => game.iter_mut().for_each(|game| game.rewind_to(0)),
        }
    }

    /// How many moves have been made at the moment on show.
    pub(crate) fn moves_shown(&self) -> usize {
        self.game.as_ref().map_or(0, |game| game.locate(self.playback.cursor()).0)
    }

    pub(super) fn skip_to_settled(&mut self) {
        if let Some(end) = self.game.as_ref().map(|game| game.end_of_move(self.moves_shown())) {
            self.go_to(end);
        }
    }

    pub(crate) fn take_back(&mut self) {
        self.attempt(self.moves_shown().saturating_sub(1), Vec::new());
    }

    /// Plays these moves from the start, on the timeline.
    pub(crate) fn watch(&mut self, moves: Vec<Swap>) {
        self.set_mode(Mode::Play);
        self.attempt(0, moves);
    }

    fn attempt(&mut self, from: usize, swaps: Vec<Swap>) {
        self.play.held = None;
        let Some(mut game) = self.game.clone() else { return };
        let (goal, min_run) = (self.puzzle().goal, self.puzzle().rules.min_run());
        let attempt = self.play.job.run(self.is_quick() && swaps.len() < 100, move |job| {
            game.rewind_to(from);
            let refused = swaps
                .iter()
                .take_while(|_| !job.is_cancelled())
                .find_map(|&swap| Some((swap, game.play(swap).err()?)));
            Attempt {
                ending: ending(&game, goal, min_run),
                made: game.move_count() - from,
                game,
                from,
                refused,
            }
        });
        attempt.into_iter().for_each(|attempt| self.finish_attempt(attempt));
    }

    pub(super) fn poll_play(&mut self) {
        self.play.job.finish().into_iter().for_each(|attempt| self.finish_attempt(attempt));
    }

    fn finish_attempt(&mut self, Attempt { game, from, made, refused, ending }: Attempt) {
        self.playback = Playback::at(&game, game.end_of_move(from));
        if let Some((swap, why)) = refused {
            self.notify(words::sentence(why));
            if made == 0 {
                let can_move = |at| game.board().at(at) != Cell::WALL;
                if self.settings.motion
                    && swap.joins_neighbours()
                    && can_move(swap.first)
                    && can_move(swap.second)
                {
                    self.playback.bounce(swap);
                }
                return;
            }
        }
        if made > 0 {
            self.playback.play();
        }
        (self.game, self.play.ending) = (Some(game), ending);
        self.changes.game += 1;
    }

    /// How the game ended, once the timeline has got there.
    pub(crate) fn ending(&self) -> Option<Ending> {
        self.play.ending.filter(|_| self.playback.cursor() == self.last_moment())
    }

    pub(crate) fn held(&self) -> Option<Position> {
        self.play.held
    }

    pub(crate) fn let_go(&mut self) {
        self.play.held = None;
    }

    /// Takes hold of a cell, or swaps it with a neighbour that is held already.
    pub(super) fn grab(&mut self, at: Spot) {
        let (held, cell) = (self.play.held.take(), at.on(self.board()));
        match held.zip(cell).map(|(held, cell)| Swap::new(held, cell)).filter(|swap| swap.joins_neighbours())
        {
            Some(swap) => self.attempt(self.moves_shown(), vec![swap]),
            None => self.play.held = cell.filter(|_| cell != held),
        }
        self.play.is_dragging = self.play.held.is_some();
    }

    pub(super) fn pull(&mut self, to: Spot) {
        let Some(held) = self.play.held.map(Spot::from).filter(|&held| self.play.is_dragging && held != to)
        else {
            return;
        };
        let (down, right) = (to.row - held.row, to.column - held.column);
        if down.abs() > right.abs() { self.push(down.signum(), 0) } else { self.push(0, right.signum()) }
    }

    pub(super) fn end_pull(&mut self) {
        self.play.is_dragging = false;
    }

    /// Swaps the held cell with its neighbour in a direction.
    pub(super) fn push(&mut self, down: isize, right: isize) {
        if let Some(held) = self.play.held.take() {
            let beyond = Position::new(usize::MAX, usize::MAX);
            self.attempt(
                self.moves_shown(),
                vec![Swap::new(held, held.offset(down, right).unwrap_or(beyond))],
            );
        }
    }

    /// The moves of a game just won, unless they are the stored solution already.
    pub(crate) fn unstored_win(&self) -> Option<Vec<Swap>> {
        let moves = self.game.as_ref().filter(|_| self.ending() == Some(Ending::Won))?.moves();
        let is_stored = moves.iter().map(|swap| swap.ordered()).eq(self
            .puzzle()
            .solution
            .iter()
            .map(|swap| swap.ordered()));
        (!moves.is_empty() && !is_stored).then_some(moves)
    }

    pub(crate) fn store_solution(&mut self, moves: Vec<Swap>) {
        self.edit("stored solution", |puzzle| puzzle.clone().with_solution(moves));
    }
}
