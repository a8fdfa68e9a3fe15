use crate::editor::jobs::{SIDE_SEARCH, Slot, Task, Workers, search_options};
use crate::editor::timeline::{Settled, Timeline};
use crate::engine::Swap;
use crate::puzzle::explain::Preview;
use crate::puzzle::{Rating, rate_moves};

/// A larger level's moves could not be told apart on the board.
const MOST_PREVIEWS: usize = 400;

/// The legal moves on the board on show: on a level what each does, and without refill what each is worth.
/// Dropping it stops the search.
pub(crate) struct MoveMap {
    position: Option<Settled>,
    ratings: Vec<(Swap, Rating)>,
    job: Slot<(Swap, Rating)>,
    previews: Vec<Preview>,
    preview_job: Slot<Vec<Preview>>,
}

impl MoveMap {
    pub(in crate::editor) fn new(workers: &Workers) -> Self {
        Self {
            position: None,
            ratings: Vec::new(),
            job: Slot::new(Task::MoveMap, workers),
            previews: Vec::new(),
            preview_job: Slot::new(Task::MoveMap, workers),
        }
    }

    /// `timeline` is `None` while something else covers its board.
    pub(in crate::editor) fn sync(&mut self, timeline: Option<&Timeline>) {
        let position = timeline.and_then(Timeline::settled);
        if std::mem::replace(&mut self.position, position) != position {
            self.job.cancel();
            self.ratings.clear();
            self.preview_job.cancel();
            self.previews.clear();
            let game = timeline.and_then(Timeline::game_so_far);
            if let Some(game) = game.clone().filter(|game| game.level().is_some()) {
                self.preview_job.start(move |job| {
                    let moves = game
                        .legal_moves()
                        .into_iter()
                        .take(MOST_PREVIEWS)
                        .take_while(|_| !job.is_cancelled());
                    moves.filter_map(|swap| Preview::of(&game, swap)).collect()
                });
            }
            // With refill, chance decides what a move is worth.
            if let Some(start) = game.filter(|game| !game.board().has_spawner()).map(|game| game.situation())
            {
                self.job.stream(move |job, report| {
                    let options = search_options(SIDE_SEARCH, job);
                    for rating in rate_moves(&start, &options).take_while(|_| !job.is_cancelled()) {
                        report(rating);
                    }
                });
            }
        }
        if let Some(previews) = self.preview_job.finish() {
            self.previews = previews;
        }
        while let Some(rating) = self.job.poll() {
            self.ratings.push(rating);
        }
    }

    pub(crate) fn previews(&self) -> &[Preview] {
        &self.previews
    }

    /// The ratings so far.
    pub(crate) fn ratings(&self) -> &[(Swap, Rating)] {
        &self.ratings
    }
}
