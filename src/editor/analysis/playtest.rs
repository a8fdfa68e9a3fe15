//! The playtest of a level with refill, which follows each edit in the background.

use std::sync::Arc;

use crate::editor::document::Document;
use crate::editor::jobs::{Slot, Task, Workers};
use crate::editor::revision::Revision;
use crate::engine::JobControl;
use crate::puzzle::Puzzle;
use crate::puzzle::playtest::{Example, Player, Playtest, Rate, Results};
use crate::puzzle::solver::Stop;

/// A rate of fewer games says too little to be compared with.
const FEWEST_COMPARED: u64 = 100;

fn games_for(player: Player) -> u64 {
    match player {
        Player::Random => 1000,
        Player::Casual => Playtest::CASUAL_GAMES,
        Player::Expert => 160,
    }
}

/// What a heat map shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Heat {
    Leftovers,
    Matches,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PlaytestCommand {
    /// Whether the details are on show. Only then do the other players play.
    Open(bool),
    Heat(Option<Heat>),
    Watch(Example),
    Stop,
    Resume,
}

/// One player's games.
struct Series {
    player: Player,
    /// Those of an earlier board stay until the first of this one come, so that nothing flickers.
    results: Option<Results>,
    is_stale: bool,
    /// Whether its job has ended by itself.
    has_ended: bool,
    job: Slot<Results>,
}

impl Series {
    fn current(&self) -> Option<&Results> {
        self.results.as_ref().filter(|_| !self.is_stale)
    }

    fn sync(&mut self, puzzle: &Arc<Puzzle>, is_wanted: bool) {
        if !is_wanted {
            return self.job.cancel();
        }
        if !self.has_ended && !self.job.is_running() {
            let (puzzle, player, known) = (Arc::clone(puzzle), self.player, self.current().cloned());
            self.job.stream(move |job, report| play(&puzzle, player, known, job, report));
        }
        while let Some(results) = self.job.poll() {
            (self.results, self.is_stale) = (Some(results), false);
        }
        self.has_ended = !self.job.is_running();
    }
}

/// Goes on from what is known, in batches that grow.
fn play(
    puzzle: &Puzzle,
    player: Player,
    known: Option<Results>,
    job: &JobControl,
    report: &(dyn Fn(Results) + Sync),
) {
    let limit = Playtest::limit_of(puzzle);
    let playtest = Playtest::new(puzzle, player).with_horizon(if puzzle.move_limit().is_some() {
        limit + limit.clamp(15, 50)
    } else {
        limit
    });
    let (mut results, total, stop) =
        (known.unwrap_or_else(|| playtest.no_results()), games_for(player), Stop::watching(job.clone()));
    while results.games < total && !stop.is_due() {
        let batch = results.games.clamp(total / 100, total / 10).max(4);
        results.merge(&playtest.run(results.games..total.min(results.games + batch), &stop));
        report(results.clone());
    }
}

pub(crate) struct Playtesting {
    /// The document, and the revision that the games are of.
    subject: Option<(Revision, Revision)>,
    /// Whether there is a level with refill, whose verdict may be shown.
    is_active: bool,
    /// In the order of [`Player::ALL`].
    series: [Series; 3],
    /// The casual player's rate before the last edit.
    before: Option<Rate>,
    pub(in crate::editor) is_open: bool,
    pub(in crate::editor) is_stopped: bool,
    pub(in crate::editor) heat: Option<Heat>,
}

impl Playtesting {
    pub(in crate::editor) fn new(workers: &Workers) -> Self {
        let series = Player::ALL.map(|player| Series {
            player,
            results: None,
            is_stale: false,
            has_ended: false,
            job: Slot::new(Task::Playtest, workers),
        });
        Self {
            subject: None,
            is_active: false,
            series,
            before: None,
            is_open: false,
            is_stopped: false,
            heat: None,
        }
    }

    /// `is_paused` says that the cores are needed for something else, such as painting.
    pub(in crate::editor) fn sync(&mut self, document: &Document, is_hidden: bool, is_paused: bool) {
        let subject = (document.id(), document.play_revision());
        self.is_active = !is_hidden && document.puzzle().board().has_spawner();
        let earlier = self.subject.replace(subject);
        if earlier != Some(subject) {
            let is_edit = self.is_active && earlier.is_some_and(|(id, _)| id == subject.0);
            let rate = self
                .series(Player::Casual)
                .current()
                .map(Results::rate)
                .filter(|rate| rate.games >= FEWEST_COMPARED);
            (self.before, self.is_stopped) = (rate.or(self.before).filter(|_| is_edit), false);
            for series in &mut self.series {
                series.job.cancel();
                series.results.take_if(|_| !is_edit);
                (series.is_stale, series.has_ended) = (true, false);
            }
        }
        // One player at a time has all the cores.
        let mut is_free = self.is_active && !is_paused && !self.is_stopped;
        for player in [Player::Casual, Player::Random, Player::Expert] {
            let series = &mut self.series[player as usize];
            series.sync(document.puzzle(), is_free);
            is_free &= self.is_open && series.has_ended;
        }
    }

    fn series(&self, player: Player) -> &Series {
        &self.series[player as usize]
    }

    pub(crate) fn is_active(&self) -> bool {
        self.is_active
    }

    pub(crate) fn is_open(&self) -> bool {
        self.is_open
    }

    pub(crate) fn is_stopped(&self) -> bool {
        self.is_stopped
    }

    pub(crate) fn is_running(&self) -> bool {
        self.series.iter().any(|series| series.job.is_running())
    }

    /// A player's games so far on the present board.
    pub(crate) fn current(&self, player: Player) -> Option<&Results> {
        self.series(player).current().filter(|_| self.is_active)
    }

    /// The same, or else on an earlier one.
    pub(crate) fn latest(&self, player: Player) -> Option<&Results> {
        self.series(player).results.as_ref().filter(|_| self.is_active)
    }

    pub(crate) fn before(&self) -> Option<Rate> {
        self.before
    }

    pub(crate) fn heat(&self) -> Option<Heat> {
        self.heat.filter(|_| self.is_active)
    }
}
