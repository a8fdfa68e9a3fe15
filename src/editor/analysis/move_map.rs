use crate::editor::jobs::{SIDE_SEARCH, Slot, Task, Workers, search_options};
use crate::editor::timeline::{Settled, Timeline};
use crate::engine::Swap;
use crate::puzzle::{Rating, rate_moves};

/// A rating for each legal move on the board on show. Dropping it stops the search.
pub(crate) struct MoveMap {
    position: Option<Settled>,
    ratings: Vec<(Swap, Rating)>,
    job: Slot<(Swap, Rating)>,
}

impl MoveMap {
    pub(in crate::editor) fn new(workers: &Workers) -> Self {
        Self { position: None, ratings: Vec::new(), job: Slot::new(Task::MoveMap, workers) }
    }

    /// `timeline` is `None` while something else covers its board.
    pub(in crate::editor) fn sync(&mut self, timeline: Option<&Timeline>) {
        let position = timeline.and_then(Timeline::settled);
        if std::mem::replace(&mut self.position, position) != position {
            self.job.cancel();
            self.ratings.clear();
            if let Some(start) = timeline.and_then(Timeline::remainder) {
                self.job.stream(move |job, report| {
                    let options = search_options(SIDE_SEARCH, job);
                    for rating in rate_moves(&start, &options).take_while(|_| !job.is_cancelled()) {
                        report(rating);
                    }
                });
            }
        }
        while let Some(rating) = self.job.poll() {
            self.ratings.push(rating);
        }
    }

    /// The ratings so far.
    pub(crate) fn ratings(&self) -> &[(Swap, Rating)] {
        &self.ratings
    }
}
