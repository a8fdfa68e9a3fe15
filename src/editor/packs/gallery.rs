use std::collections::HashSet;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use super::level::{Cover, Origin};
use super::pack::Pack;
use crate::editor::jobs::{DISK_INTERVAL, Slot, Task, Workers, search_options};
use crate::editor::revision::Revision;
use crate::engine::{JobControl, Rulebook};
use crate::puzzle::design::DesignError;
use crate::puzzle::{Puzzle, Summary, Verdict, playtest};
use crate::storage::FileError;
use crate::storage::pack::Listing;

/// Every board gets the first time before any gets the second.
const SEARCH_TIMES: [Duration; 2] = [Duration::from_millis(100), Duration::from_secs(3)];

enum Report {
    Cover(Box<Result<Cover, FileError>>),
    /// With whether it is the last.
    Summary(Box<Summary>, bool),
}

/// A pack on show. For as long as it is, its folder is watched and its boards are read and solved.
pub(crate) struct Gallery {
    /// The levels that a job has been started for.
    begun: HashSet<Revision>,
    job: Slot<(Revision, Report)>,
    watching: Slot<()>,
    generating: Slot<Result<Vec<Puzzle>, DesignError>>,
}

impl Gallery {
    pub(in crate::editor) fn start(pack: &Pack, workers: &Workers) -> Self {
        let mut watching = Slot::new(Task::Watch, workers);
        if let Some(folder) = pack.folder().map(Path::to_owned) {
            let mut known = pack.listing.clone();
            watching.stream(move |job, report| {
                while !job.is_cancelled() {
                    std::thread::sleep(DISK_INTERVAL);
                    if std::mem::replace(&mut known, Listing::read(&folder).ok()) != known {
                        report(());
                    }
                }
            });
        }
        Self {
            begun: HashSet::new(),
            job: Slot::new(Task::Gallery, workers),
            watching,
            generating: Slot::new(Task::Series, workers),
        }
    }

    /// `pack` is the one that it was started with. It is an error if its folder has gone.
    pub(in crate::editor) fn sync(&mut self, pack: &mut Pack) -> Result<(), FileError> {
        while let Some((id, report)) = self.job.poll() {
            let Some(level) = pack.levels.iter_mut().find(|level| level.id == id) else { continue };
            match report {
                Report::Cover(cover) => (level.is_done, level.cover) = (cover.is_err(), Some(*cover)),
                Report::Summary(summary, is_done) => {
                    (level.is_done, level.summary) = (is_done, Some(*summary))
                }
            }
        }
        let outcome = if self.watching.poll().is_some() { pack.refresh() } else { Ok(()) };
        let waiting = || pack.levels.iter().filter(|level| !level.is_done);
        if waiting().any(|level| !self.begun.contains(&level.id)) {
            self.begun = waiting().map(|level| level.id).collect();
            // New files go first.
            let mut origins: Vec<_> =
                waiting().map(|level| (level.cover.is_some(), level.id, level.origin.clone())).collect();
            origins.sort_by_key(|&(is_read, ..)| is_read);
            self.job.stream(move |job, report| summarise(&origins, job, report));
        }
        outcome
    }

    pub(in crate::editor) fn generate(
        &mut self,
        count: usize,
        refills: bool,
        rulebook: Arc<Rulebook>,
        seed: u64,
    ) {
        self.generating.start(move |job| playtest::series(count, refills.then_some(&*rulebook), seed, job));
    }

    pub(in crate::editor) fn take_generated(&mut self) -> Option<Result<Vec<Puzzle>, DesignError>> {
        self.generating.finish()
    }

    /// The work under way, and its progress.
    pub(crate) fn progress(&self) -> Option<(&'static str, &JobControl)> {
        self.generating.job().map(|job| ("generating", job)).or(self.job.job().map(|job| ("solving", job)))
    }

    /// Stops the work that [`Self::progress`] names.
    pub(in crate::editor) fn stop(&mut self) {
        if self.generating.is_running() { self.generating.cancel() } else { self.job.cancel() }
    }
}

/// Each origin comes with whether it has been read, and its level's id.
fn summarise(
    origins: &[(bool, Revision, Origin)],
    job: &JobControl,
    report: &(dyn Fn((Revision, Report)) + Sync),
) {
    job.set_total(origins.len());
    for (_, id, origin) in origins.iter().filter(|(is_read, ..)| !is_read).take_while(|_| !job.is_cancelled())
    {
        report((*id, Report::Cover(Box::new(origin.load().map(Cover::of)))));
    }
    let mut waiting: Vec<_> = origins.iter().collect();
    for time in SEARCH_TIMES {
        for entry @ (_, id, origin) in
            std::mem::take(&mut waiting).into_iter().take_while(|_| !job.is_cancelled())
        {
            let summary = origin
                .load()
                .ok()
                .map(|(puzzle, _)| Summary::of(&puzzle, &search_options(time, &job.part())));
            let is_done = time == SEARCH_TIMES[1] || !summary.as_ref().is_some_and(needs_more_time);
            if is_done {
                job.advance(1)
            } else {
                waiting.push(entry)
            }
            if let Some(summary) = summary {
                report((*id, Report::Summary(Box::new(summary), is_done)));
            }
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
