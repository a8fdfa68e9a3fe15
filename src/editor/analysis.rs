//! The solver's verdict, which follows each edit in the background.

use std::sync::Arc;
use std::time::Duration;

use super::Editor;
use super::job::{Slot, Waker, hold_off};
use crate::engine::JobControl;
use crate::puzzle::{
    Difficulty, Flaw, Obstacle, Puzzle, Reason, Solution, SolveOptions, Verdict, solve, solver,
};

const FIRST_SEARCH: Duration = Duration::from_secs(6);
/// On a large board a search rarely ends, and would take the cores from painting.
const FIRST_SEARCH_WHEN_LARGE: Duration = Duration::from_secs(1);
/// For the lesser questions: a hint, or what lies beyond the move limit.
pub(super) const SIDE_SEARCH: Duration = Duration::from_secs(2);

/// What is known of the document so far.
#[derive(Clone, Debug, Default)]
pub(crate) struct Findings {
    /// `None` until the search has something to say.
    pub(crate) verdict: Option<Verdict>,
    /// Whether the search for the verdict has ended.
    pub(crate) is_final: bool,
    pub(crate) flaw: Option<Flaw>,
    /// The fewest moves that would win if the limit allowed them.
    pub(crate) beyond_limit: Option<usize>,
    pub(crate) difficulty: Option<Difficulty>,
}

impl Findings {
    pub(crate) fn solution(&self) -> Option<&Solution> {
        self.verdict.as_ref()?.solution()
    }
}

pub(super) struct Analysis {
    job: Slot<Findings>,
    findings: Findings,
    time: Duration,
    /// Whether the user asked for this search, by Search longer.
    is_asked_for: bool,
    /// Whether the search was stopped for a gesture, to start again if that changes nothing.
    is_waiting: bool,
}

impl Analysis {
    pub(super) fn new(waker: &Waker) -> Self {
        Self {
            job: Slot::new(waker),
            findings: Findings::default(),
            time: FIRST_SEARCH,
            is_asked_for: false,
            is_waiting: false,
        }
    }

    pub(super) fn poll(&mut self) {
        while let Some(mut findings) = self.job.poll() {
            // A longer search starts from nothing, and must not hide what the last one found.
            let length = |findings: &Findings| findings.solution().map(|found| found.moves().len());
            if length(&self.findings).is_some_and(|known| length(&findings).is_none_or(|new| new > known)) {
                findings = Findings { is_final: findings.is_final, ..self.findings.clone() };
            }
            self.findings = findings;
        }
    }
}

/// The editor's searches leave memory for the rest of the desktop.
pub(super) fn search_options(time: Duration, job: &JobControl) -> SolveOptions {
    SolveOptions::default().with_time_limit(time).with_memory_limit(400_000_000).watched_by(job.clone())
}

fn analyse(puzzle: &Puzzle, options: &SolveOptions, job: &JobControl, report: &(dyn Fn(Findings) + Sync)) {
    let of = |verdict: Option<Verdict>, is_final| Findings {
        flaw: Flaw::of(
            puzzle,
            solver::Replay::of(puzzle, puzzle.solution(), options),
            verdict.as_ref().and_then(Verdict::solution),
        ),
        verdict,
        is_final,
        ..Findings::default()
    };
    report(of(None, false));
    let verdict = solver::solve_reporting(puzzle, options, &|solution| {
        report(of(Some(Verdict::Solved(solution)), false))
    });
    let mut findings = of(Some(verdict), true);
    report(findings.clone());
    if let Some(Verdict::Unsolvable(Reason(Obstacle::MoveLimit(_)))) = findings.verdict {
        match solve(&puzzle.clone().with_move_limit(None), &search_options(SIDE_SEARCH, job)) {
            Verdict::Solved(solution) if solution.is_shortest() => {
                findings.beyond_limit = Some(solution.moves().len())
            }
            never @ Verdict::Unsolvable(_) => findings.verdict = Some(never),
            _ => {}
        }
    } else if let Some(Verdict::Solved(solution)) = &findings.verdict {
        findings.difficulty =
            Difficulty::of(puzzle, solution.moves().len(), &search_options(SIDE_SEARCH, job));
    }
    report(findings);
}

impl Editor {
    pub(crate) fn findings(&self) -> &Findings {
        &self.analysis.findings
    }

    /// Whether the search for the verdict has yet to end.
    pub(crate) fn is_searching(&self) -> bool {
        self.is_analysing() && !self.analysis.findings.is_final
    }

    /// Whether more findings may come.
    pub(crate) fn is_analysing(&self) -> bool {
        self.analysis.job.is_running() || self.analysis.is_waiting
    }

    /// How far the search has come, unless it is waiting for a gesture to end.
    pub(crate) fn positions_searched(&self) -> Option<usize> {
        self.analysis.job.job().map(|job| job.done() as usize)
    }

    pub(super) fn restart_analysis(&mut self) {
        self.analysis.findings = Findings::default();
        self.analysis.time = if self.is_quick() { FIRST_SEARCH } else { FIRST_SEARCH_WHEN_LARGE };
        self.analysis.is_asked_for = false;
        self.start_search();
    }

    pub(crate) fn search_longer(&mut self) {
        self.analysis.findings.is_final = false;
        self.analysis.time = self.analysis.time.saturating_mul(5);
        self.analysis.is_asked_for = true;
        self.start_search();
    }

    pub(crate) fn cancel_search(&mut self) {
        self.analysis.job.cancel();
        self.analysis.is_waiting = false;
    }

    /// Searching a board that is being painted over would only slow the painting.
    pub(super) fn hold_search_for_draft(&mut self) {
        if !self.analysis.is_waiting && self.is_searching() && *self.board() != self.puzzle().board {
            self.analysis.job.cancel();
            self.analysis.is_waiting = true;
        }
    }

    pub(super) fn resume_search(&mut self) {
        if self.analysis.is_waiting {
            self.start_search();
        }
    }

    fn start_search(&mut self) {
        self.analysis.is_waiting = false;
        let Analysis { time, is_asked_for, .. } = self.analysis;
        let puzzle = Arc::clone(self.document.puzzle());
        let (waits, is_hidden) = (!self.is_quick() && !is_asked_for, self.is_verdict_hidden());
        self.analysis.job.stream(move |job, report| {
            if !hold_off(Duration::from_millis(if waits { 400 } else { 0 }), job) {
                return;
            }
            if is_hidden {
                // A broken solution gives nothing away, and must be flagged all the same.
                return report(Findings {
                    flaw: Flaw::of(
                        &puzzle,
                        solver::Replay::of(&puzzle, puzzle.solution(), &search_options(time, job)),
                        None,
                    )
                    .filter(|flaw| flaw.rival().is_none()),
                    ..Findings::default()
                });
            }
            let options = search_options(time, job).with_count(true);
            analyse(
                &puzzle,
                &if is_asked_for { options.with_memory_limit(1_000_000_000) } else { options },
                job,
                report,
            );
        });
    }

    pub(crate) fn is_verdict_hidden(&self) -> bool {
        !self.settings.verdict || self.keeps_secret
    }

    pub(crate) fn toggle_verdict(&mut self) {
        self.settings.verdict = self.is_verdict_hidden();
        self.keeps_secret = false;
        self.hide_move_map();
        self.restart_analysis();
    }
}
