//! How a level of a pack stands, for the gallery and for `check`.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::playtest::{Player, Playtest, Rate, Results};
use super::solver::{Replay, Stop};
use super::{Defect, Difficulty, Flaw, Puzzle, Situation, SolveOptions, Verdict, solve, words};
use crate::engine::{Cell, Tally};

/// A short playtest.
#[derive(Clone, Debug)]
pub(crate) struct Trial {
    pub(crate) casual: Results,
    /// The expert plays only if the casual player never wins.
    pub(crate) expert: Option<Rate>,
    /// How many casual games there were to be.
    games: u64,
}

impl Trial {
    pub(crate) const CASUAL_GAMES: u64 = 500;
    pub(crate) const EXPERT_GAMES: u64 = 50;

    fn of(level: &Puzzle, games: u64, stop: &Stop) -> Self {
        let casual = Playtest::new(level, Player::Casual).run(0..games, stop);
        let expert = (casual.rate().wins == 0 && !stop.is_due())
            .then(|| Playtest::new(level, Player::Expert).run(0..Self::EXPERT_GAMES, stop).rate());
        Self { casual, expert, games }
    }

    /// Whether all its games ended in time.
    pub(crate) fn is_whole(&self) -> bool {
        self.casual.games == self.games
            && (self.casual.rate().wins > 0 || self.expert.is_some())
            && self.expert.is_none_or(|rate| rate.games == Self::EXPERT_GAMES)
    }

    pub(crate) fn is_never_won(&self) -> bool {
        self.is_whole() && self.expert.is_some_and(|rate| rate.wins == 0)
    }

    pub(crate) fn is_often_stuck(&self) -> bool {
        20 * self.casual.stuck > self.casual.games
    }

    /// `None` if no game ended.
    pub(crate) fn evidence(&self) -> Option<String> {
        if self.casual.games == 0 {
            return None;
        }
        let expert =
            self.expert.filter(|rate| rate.games > 0).map(|rate| format!(". The expert wins {rate}"));
        let games = words::count(self.casual.games as usize, "simulated game");
        Some(format!("{} in {games}{}", self.casual.rate().range(), expert.unwrap_or_default()))
    }
}

/// A casual win rate below this is worth a look.
const SELDOM: f64 = 0.05;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Health {
    Sound,
    Doubtful,
    Broken,
    Unknown,
}

#[derive(Clone, Debug)]
pub(crate) struct Summary {
    pub(crate) cascade: Tally,
    /// `None` for a board that is only a cascade, or that refills.
    pub(crate) verdict: Option<Verdict>,
    pub(crate) flaw: Option<Flaw>,
    /// Whether the stored solution was too long to replay in the time.
    pub(crate) is_replay_unfinished: bool,
    /// Whether the stored solution wins, which proves that the board can be won.
    pub(crate) is_solution_sound: bool,
    pub(crate) difficulty: Option<Difficulty>,
    pub(crate) defects: Vec<Defect>,
    /// For a level with refill, in place of a verdict.
    pub(crate) playtest: Option<Trial>,
}

impl Summary {
    pub(crate) fn of(puzzle: &Puzzle, options: &SolveOptions) -> Self {
        Self::with_games(puzzle, Trial::CASUAL_GAMES, options)
    }

    pub(crate) fn with_games(puzzle: &Puzzle, games: u64, options: &SolveOptions) -> Self {
        let (first_share, cascade) = (options.started_now(), Situation::with_opening(puzzle).1);
        let playtest = puzzle.board.has_spawner().then(|| Trial::of(puzzle, games, &Stop::new(&first_share)));
        let verdict = (puzzle.is_for_play() && playtest.is_none())
            .then(|| solve(puzzle, &first_share.with_count(true)));
        let solution = verdict.as_ref().and_then(Verdict::solution);
        // The rest gets as long again as the verdict.
        let options = &options.started_now();
        let replay = Replay::of(puzzle, puzzle.solution(), options);
        // A second solution is a matter of taste, and no fault.
        let flaw = Flaw::of(puzzle, replay, solution).filter(|flaw| !matches!(flaw, Flaw::Rivalled(_)));
        let difficulty = solution.and_then(|found| Difficulty::of(puzzle, found.moves().len(), options));
        Self {
            cascade,
            verdict,
            flaw,
            is_replay_unfinished: replay == Replay::Unfinished,
            is_solution_sound: matches!(replay, Replay::Wins(_)),
            difficulty,
            defects: Defect::all_of(puzzle),
            playtest,
        }
    }

    /// The casual player's games, if it has refill and any ended.
    pub(crate) fn casual(&self) -> Option<&Results> {
        self.playtest.as_ref().map(|trial| &trial.casual).filter(|casual| casual.games > 0)
    }

    /// How many tries a win takes: the casual player with refill, and otherwise random play.
    pub(crate) fn tries(&self) -> Option<f64> {
        let rate = self.casual().map(Results::rate);
        let chance = rate
            .map(|rate| rate.share().max(0.5 / rate.games as f64))
            .or(self.difficulty.map(|difficulty| difficulty.chance))?;
        Some(1.0 / chance.max(1e-9))
    }

    pub(crate) fn health(&self) -> Health {
        let trial = self.playtest.as_ref();
        let rate = self.casual().map(Results::rate);
        let is_lost = matches!(self.verdict, Some(Verdict::Unsolvable(_)))
            || self.defects.iter().any(|defect| defect.impossible_goal.is_some())
            || (trial.is_some_and(Trial::is_never_won) && !self.is_solution_sound);
        let is_seldom_won = rate.is_some_and(|rate| rate.share() < SELDOM);
        if is_lost {
            Health::Broken
        } else if self.flaw.is_some() || is_seldom_won || trial.is_some_and(Trial::is_often_stuck) {
            Health::Doubtful
        } else if rate.is_some() || matches!(self.verdict, Some(Verdict::Solved(_))) {
            Health::Sound
        } else {
            Health::Unknown
        }
    }

    /// What is wrong with it, as clauses.
    #[cfg(feature = "app")]
    pub(crate) fn problems(&self, lexicon: words::Lexicon<'_>) -> Vec<String> {
        let mut problems: Vec<String> = self.defects.iter().map(|defect| defect.text(lexicon)).collect();
        problems.extend(self.flaw.as_ref().map(Flaw::to_string));
        if matches!(self.verdict, Some(Verdict::Unsolvable(_))) {
            problems.push("it cannot be won".to_owned());
        }
        if let Some(trial) = self.playtest.as_ref() {
            let stuck = trial.casual.of_games(trial.casual.stuck);
            problems.extend(
                (trial.is_never_won() && !self.is_solution_sound)
                    .then(|| "no simulated player wins it".to_owned()),
            );
            problems.extend(trial.is_often_stuck().then(|| format!("{stuck} of games end stuck")));
        }
        problems
    }

    /// Whether time ran out before anything was known of whether it can be won.
    pub(crate) fn is_undecided(&self) -> bool {
        let has_no_win = self.playtest.as_ref().is_some_and(|trial| {
            !trial.is_whole()
                && trial.casual.rate().wins == 0
                && trial.expert.is_none_or(|rate| rate.wins == 0)
        });
        !self.is_solution_sound && (has_no_win || self.verdict == Some(Verdict::Unknown))
    }

    /// What the headline rests on, or how hard the puzzle is.
    pub(crate) fn detail(&self) -> Option<String> {
        self.playtest
            .as_ref()
            .and_then(Trial::evidence)
            .or(self.difficulty.map(|difficulty| difficulty.to_string()))
    }

    pub(crate) fn headline(&self) -> String {
        match &self.verdict {
            Some(verdict) => verdict.to_string(),
            None if let Some(trial) = &self.playtest => match trial.casual.rate() {
                Rate { games: 0, .. } => "No game ended in time".to_owned(),
                rate => format!("Casual play wins {rate}"),
            },
            None if self.cascade.waves == 0 => "No move limit, no cascade".to_owned(),
            None => format!("A cascade of {}", words::count(self.cascade.waves, "wave")),
        }
    }
}

/// A number that is the same for a board, its mirror image and any recolouring of either. A level is like
/// another only if their boards, kinds, rules and goals are the same.
pub(crate) fn likeness(puzzle: &Puzzle) -> u64 {
    let board = puzzle.board();
    if puzzle.is_level() {
        let mut hasher = DefaultHasher::new();
        (board, &puzzle.kinds, puzzle.rules, &puzzle.goals, &puzzle.tutorial).hash(&mut hasher);
        return hasher.finish();
    }
    let hash = |columns: &mut dyn Iterator<Item = usize>| {
        let (mut hasher, mut names, mut named) = (DefaultHasher::new(), vec![0; Cell::SLOTS], 0);
        board.size().hash(&mut hasher);
        for cell in columns.flat_map(|column| board.column(column)) {
            if cell.is_candy() && names[cell.slot()] == 0 {
                named += 1;
                names[cell.slot()] = named;
            }
            hasher.write_i16(if cell.is_candy() { names[cell.slot()] } else { cell.value() });
        }
        hasher.finish()
    };
    hash(&mut (0..board.width())).min(hash(&mut (0..board.width()).rev()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_level_that_is_seldom_won_is_not_sound() {
        let level = crate::format::read(include_bytes!("../../assets/examples/level-01.ron")).unwrap();
        let mut summary = Summary::of(&level, &SolveOptions::default());
        assert_eq!(summary.health(), Health::Sound);
        let casual = Playtest::new(&level.with_move_limit(Some(0)), Player::Casual)
            .run(0..Trial::CASUAL_GAMES, &Stop::never());
        for (expert_wins, is_solution_sound, health) in
            [(9, false, Health::Doubtful), (0, true, Health::Doubtful), (0, false, Health::Broken)]
        {
            let expert = Some(Rate { wins: expert_wins, games: Trial::EXPERT_GAMES });
            summary = Summary {
                playtest: Some(Trial { casual: casual.clone(), expert, games: Trial::CASUAL_GAMES }),
                is_solution_sound,
                ..summary
            };
            assert_eq!(summary.health(), health);
        }
    }
}
