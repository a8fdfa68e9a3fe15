use std::time::Duration;

use super::jobs::{Slot, Task, Workers, search_options};
use super::pack::{Cover, Origin, Pack};
use super::revision::Revision;
use crate::engine::JobControl;
use crate::puzzle::{Summary, Verdict, words};
use crate::render;
use crate::storage::FileError;

/// Every board gets the first time before any gets the second.
const SEARCH_TIMES: [Duration; 2] = [Duration::from_millis(100), Duration::from_secs(3)];

enum Report {
    Cover(Result<Cover, FileError>),
    Summary(Box<Summary>),
}

/// A pack on show, whose boards are read and solved for as long as it is.
pub(crate) struct Gallery {
    /// Whether the user came from Play, and so goes back to it.
    pub(super) was_playing: bool,
    job: Slot<(usize, Report)>,
}

impl Gallery {
    pub(super) fn start(pack: &Pack, was_playing: bool, workers: &Workers) -> Self {
        let origins: Vec<Origin> = pack.levels.iter().map(|level| level.origin.clone()).collect();
        let mut job = Slot::new(Task::Gallery, workers);
        job.stream(move |job, report| summarise(&origins, job, report));
        Self { was_playing, job }
    }

    /// `pack` is the one that it was started with.
    pub(super) fn poll(&mut self, pack: &mut Pack) {
        while let Some((index, report)) = self.job.poll() {
            match report {
                Report::Cover(cover) => pack.levels[index].cover = Some(cover),
                Report::Summary(summary) => pack.levels[index].summary = Some(*summary),
            }
        }
    }

    pub(crate) fn progress(&self) -> Option<&JobControl> {
        self.job.job()
    }

    pub(super) fn stop(&mut self) {
        self.job.cancel();
    }
}

fn summarise(origins: &[Origin], job: &JobControl, report: &(dyn Fn((usize, Report)) + Sync)) {
    job.set_total(origins.len());
    let mut waiting = Vec::new();
    for (index, origin) in origins.iter().enumerate().take_while(|_| !job.is_cancelled()) {
        let cover = origin.load().map(|(puzzle, is_secret)| Cover {
            id: Revision::fresh(),
            miniature: render::miniature(&puzzle.board, 100),
            title: words::shortened(puzzle.title().trim(), 80),
            is_secret,
        });
        if cover.is_ok() {
            waiting.push(index)
        } else {
            job.advance(1)
        }
        report((index, Report::Cover(cover)));
    }
    for time in SEARCH_TIMES {
        for index in std::mem::take(&mut waiting).into_iter().take_while(|_| !job.is_cancelled()) {
            let Ok((puzzle, _)) = origins[index].load() else { continue };
            let summary = Summary::of(&puzzle, &search_options(time, &job.part()));
            if needs_more_time(&summary) {
                waiting.push(index)
            } else {
                job.advance(1)
            }
            report((index, Report::Summary(Box::new(summary))));
        }
    }
}

fn needs_more_time(summary: &Summary) -> bool {
    match &summary.verdict {
        Some(Verdict::Solved(solution)) => {
            solution.count().is_none() || (summary.difficulty.is_none() && !solution.moves().is_empty())
        }
        other => {
            *other == Some(Verdict::Unknown)
                || summary.playtest.as_ref().is_some_and(|trial| !trial.is_whole())
        }
    }
}
