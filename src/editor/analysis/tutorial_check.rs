use std::sync::Arc;

use crate::editor::document::Document;
use crate::editor::jobs::{Slot, Task, Workers};
use crate::editor::revision::Revision;
use crate::puzzle::tutorial::Risk;

/// Whether the document's tutorial holds in other deals.
pub(crate) struct TutorialCheck {
    subject: Option<Revision>,
    risk: Option<Risk>,
    job: Slot<Option<Risk>>,
}

impl TutorialCheck {
    pub(in crate::editor) fn new(workers: &Workers) -> Self {
        Self { subject: None, risk: None, job: Slot::new(Task::Tutorial, workers) }
    }

    pub(in crate::editor) fn sync(&mut self, document: &Document) {
        if self.subject.replace(document.play_revision()) != Some(document.play_revision()) {
            self.job.cancel();
            self.risk = None;
            let puzzle = Arc::clone(document.puzzle());
            if !puzzle.tutorial.is_empty() {
                self.job.start(move |job| Risk::of(&puzzle, job));
            }
        }
        if let Some(risk) = self.job.finish() {
            self.risk = risk;
        }
    }

    pub(crate) fn is_running(&self) -> bool {
        self.job.is_running()
    }

    pub(crate) fn risk(&self) -> Option<Risk> {
        self.risk
    }
}
