//! Help with the position on show: a hint, and the move map.

use super::Editor;
use super::analysis::{SIDE_SEARCH, search_options};
use super::job::{Slot, Waker};
use crate::engine::Swap;
use crate::puzzle::{Puzzle, Rating, Verdict, rate_moves, solve};

pub(super) struct Advice {
    /// The change of the timeline and the number of moves that the advice is for.
    position: Option<(u64, usize)>,
    hint_job: Slot<Verdict>,
    hint: Option<Swap>,
    is_mapping: bool,
    map_job: Slot<(Swap, Rating)>,
    map: Option<Vec<(Swap, Rating)>>,
}

impl Advice {
    pub(super) fn new(waker: &Waker) -> Self {
        Self {
            position: None,
            hint_job: Slot::new(waker),
            hint: None,
            is_mapping: false,
            map_job: Slot::new(waker),
            map: None,
        }
    }
}

impl Editor {
    /// How many moves have been made, if the board on show is one that a move can be made on.
    fn settled_moves(&self) -> Option<usize> {
        let (game, cursor) = (self.game.as_ref()?, self.playback.cursor());
        let (moves, ..) = game.locate(cursor);
        (game.end_of_move(moves) == cursor && !self.has_gesture()).then_some(moves)
    }

    fn position_on_show(&self) -> Option<Puzzle> {
        let mut game = self.game.clone()?;
        game.rewind_to(self.settled_moves()?);
        (!game.is_won()).then(|| game.remainder())
    }

    fn advised_position(&self) -> Option<(u64, usize)> {
        self.settled_moves().map(|moves| (self.changes.game, moves))
    }

    pub(super) fn advice_is_behind(&self) -> bool {
        self.advice.position != self.advised_position()
    }

    /// Drops advice that is out of date, and takes in what is new.
    pub(super) fn follow_position(&mut self) {
        let position = self.advised_position();
        let advice = &mut self.advice;
        if std::mem::replace(&mut advice.position, position) != position {
            advice.hint_job.cancel();
            advice.map_job.cancel();
            (advice.hint, advice.map) = (None, None);
        }
        if self.advice.is_mapping
            && self.advice.map.is_none()
            && let Some(puzzle) = self.position_on_show()
        {
            self.advice.map = Some(Vec::new());
            self.advice.map_job.stream(move |job, report| {
                rate_moves(&puzzle, &search_options(SIDE_SEARCH, job))
                    .take_while(|_| !job.is_cancelled())
                    .for_each(report);
            });
        }
        if let Some(map) = &mut self.advice.map {
            map.extend(std::iter::from_fn(|| self.advice.map_job.poll()));
        }
        match self.advice.hint_job.finish() {
            Some(Verdict::Solved(solution)) => {
                self.advice.hint = solution.moves().first().copied();
                self.notice = self.advice.hint.map(|swap| format!("Try swapping {swap}."));
            }
            Some(Verdict::Unsolvable(_)) => self.notify("There is no way to win from here."),
            Some(Verdict::Unknown) => self.notify("No hint was found in time."),
            None => {}
        }
    }

    pub(crate) fn hint(&self) -> Option<Swap> {
        self.advice.hint
    }

    pub(crate) fn is_finding_hint(&self) -> bool {
        self.advice.hint_job.is_running()
    }

    pub(crate) fn ask_for_hint(&mut self) {
        self.skip_to_settled();
        self.follow_position();
        if let Some(puzzle) = self.position_on_show() {
            self.advice.hint_job.start(move |job| solve(&puzzle, &search_options(SIDE_SEARCH, job)));
        }
    }

    /// The ratings so far, while the move map is switched on.
    pub(crate) fn move_map(&self) -> Option<&[(Swap, Rating)]> {
        self.advice.is_mapping.then(|| self.advice.map.as_deref().unwrap_or_default())
    }

    pub(crate) fn toggle_move_map(&mut self) {
        self.advice.is_mapping ^= true;
        self.advice.position = None;
        if self.advice.is_mapping {
            self.skip_to_settled();
        }
    }

    pub(super) fn hide_move_map(&mut self) {
        self.advice.is_mapping = false;
    }
}
