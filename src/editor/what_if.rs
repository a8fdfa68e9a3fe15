//! What painting under the pointer would do to the cascade.

use std::sync::Arc;
use std::time::Duration;

use super::job::{Slot, Waker, hold_off};
use super::tools::{Brush, Tool};
use super::{Editor, Mode};
use crate::engine::Position;
use crate::puzzle::words;

/// The waves that there would be, and the candies left over.
type Forecast = (usize, usize);

pub(super) struct WhatIf {
    question: Option<(u64, Brush, Position)>,
    answer: Option<Forecast>,
    job: Slot<Option<Forecast>>,
}

impl WhatIf {
    pub(super) fn new(waker: &Waker) -> Self {
        Self { question: None, answer: None, job: Slot::new(waker) }
    }
}

impl Editor {
    /// "4 waves → 6, 2 left over", once that is known.
    pub(crate) fn what_if(&mut self, at: Position) -> Option<String> {
        let brush = self.brush;
        let would_paint =
            !matches!(brush.tool, Tool::Select | Tool::Picker) && self.board().at(at) != brush.paint();
        let is_painting = self.mode() == Mode::Design
            && self.playback.cursor() == 0
            && !self.has_gesture()
            && self.preview().is_none();
        let waves = self.game.as_ref().filter(|_| would_paint && is_painting)?.opening().tally().waves;

        let question = Some((self.changes.board, brush, at));
        if std::mem::replace(&mut self.what_if.question, question) != question {
            let (puzzle, is_quick) = (Arc::clone(self.document.puzzle()), self.is_quick());
            let answer = self.what_if.job.run(is_quick, move |job| {
                // A large cascade is worth running only once the pointer rests.
                let mut board =
                    (is_quick || hold_off(Duration::from_millis(150), job)).then(|| puzzle.board.clone())?;
                for position in brush.footprint(&puzzle.board, at) {
                    board.set(position, brush.paint());
                }
                Some((board.settle(puzzle.rules).waves, board.candy_count()))
            });
            self.what_if.answer = answer.flatten();
        }
        self.what_if.answer = self.what_if.job.finish().flatten().or(self.what_if.answer);
        let (new_waves, left) = self.what_if.answer?;
        Some(format!(
            "{} → {}, {} left over",
            words::count(waves, "wave"),
            words::number(new_waves),
            words::number(left)
        ))
    }
}
