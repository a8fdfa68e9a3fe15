use super::stepping::{Settled, Timeline};
use crate::editor::jobs::{SIDE_SEARCH, Slot, Task, Workers, search_options};
use crate::engine::Swap;
use crate::puzzle::{Verdict, solver};

/// The next move of a shortest way to win, for one board of a game.
pub(super) struct Hint {
    pub(super) position: Settled,
    pub(super) swap: Option<Swap>,
    job: Slot<Verdict>,
}

impl Hint {
    /// Starts the search, if there is a move to make on the board on show.
    pub(super) fn start(timeline: &Timeline, workers: &Workers) -> Option<Self> {
        let (position, start) = (timeline.settled()?, timeline.remainder()?);
        let mut job = Slot::new(Task::Hint, workers);
        job.start(move |job| solver::solve_from(&start, &search_options(SIDE_SEARCH, job)));
        Some(Self { position, swap: None, job })
    }

    pub(super) fn is_searching(&self) -> bool {
        self.job.is_running()
    }

    /// What to tell the player, at the moment that the search ends.
    pub(super) fn poll(&mut self) -> Option<String> {
        Some(match self.job.finish()? {
            Verdict::Solved(solution) => {
                format!("Try swapping {}.", self.swap.insert(*solution.moves().first()?))
            }
            Verdict::Unsolvable(_) => "There is no way to win from here.".to_owned(),
            Verdict::Unknown => "No hint was found in time.".to_owned(),
        })
    }
}
