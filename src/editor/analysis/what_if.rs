use std::sync::Arc;
use std::time::Duration;

use crate::editor::document::Document;
use crate::editor::jobs::{Slot, Task, Workers, hold_off, is_quick};
use crate::editor::revision::Revision;
use crate::editor::tools::Brush;
use crate::engine::Position;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Forecast {
    pub(crate) waves: usize,
    pub(crate) candies_left: usize,
}

/// What painting under the pointer would do to the cascade.
pub(crate) struct WhatIf {
    question: Option<(Revision, Brush, Position)>,
    answer: Option<Forecast>,
    job: Slot<Option<Forecast>>,
}

impl WhatIf {
    pub(in crate::editor) fn new(workers: &Workers) -> Self {
        Self { question: None, answer: None, job: Slot::new(Task::WhatIf, workers) }
    }

    /// `aim` is where a click would paint, if one would.
    pub(in crate::editor) fn sync(&mut self, document: &Document, brush: Brush, aim: Option<Position>) {
        let aim = aim.filter(|&at| brush.changes(document.puzzle().board().at(at)));
        let question = aim.map(|at| (document.play_revision(), brush, at));
        if std::mem::replace(&mut self.question, question) != question {
            self.job.cancel();
            self.answer = None;
            if let Some(at) = aim {
                self.ask(document, brush, at);
            }
        }
        if let Some(answer) = self.job.finish() {
            self.answer = answer;
        }
    }

    fn ask(&mut self, document: &Document, brush: Brush, at: Position) {
        let puzzle = Arc::clone(document.puzzle());
        let is_quick = is_quick(puzzle.board());
        self.job.run(is_quick, move |job| {
            // A large cascade is worth running only once the pointer rests.
            let mut board =
                (is_quick || hold_off(Duration::from_millis(150), job)).then(|| puzzle.board.clone())?;
            for position in brush.footprint(&puzzle.board, at) {
                board.set(position, brush.paint());
            }
            Some(Forecast { waves: board.settle(puzzle.rules).waves, candies_left: board.candy_count() })
        });
    }

    pub(crate) fn forecast(&self) -> Option<Forecast> {
        self.answer
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Board;
    use crate::puzzle::Puzzle;

    #[test]
    fn only_a_click_that_would_change_the_board_has_a_forecast() {
        let document = Document::new(Puzzle::new(Board::from_rows(&[[1, 1, 0, 2]]).unwrap()));
        let mut what_if = WhatIf::new(&Workers::silent());
        let forecasts = [2, 1].map(|column| {
            what_if.sync(&document, Brush::default(), Some(Position::new(0, column)));
            what_if.forecast()
        });
        assert_eq!(forecasts, [Some(Forecast { waves: 1, candies_left: 1 }), None]);
    }
}
