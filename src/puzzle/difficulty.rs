//! How hard a solvable puzzle is, in figures that a designer can picture.

use super::solver::odds::{Odds, mean, odds};
use super::{Puzzle, Rating, SolveOptions, rate_moves, words};

/// Random games are cut off here, which also bounds the depth of the recursion.
const LONGEST_GAME: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Difficulty {
    /// The chance that random legal play wins within the move limit.
    pub(crate) chance: f64,
    /// Whether that is worked out over all games, rather than over a sample.
    pub(crate) is_exact: bool,
    /// How many first moves lose and how many there are, if that could be proven.
    pub(crate) losing: Option<(usize, usize)>,
}

impl Difficulty {
    /// Of a puzzle whose shortest known solution takes `fewest` moves. `None` if the search is stopped.
    pub(crate) fn of(puzzle: &Puzzle, fewest: usize, options: &SolveOptions) -> Option<Self> {
        let options = &options.started_now();
        // Where moves need not crush, random play without a limit would never end.
        let limit = puzzle
            .move_limit
            .map_or(if puzzle.rules.must_match() { LONGEST_GAME } else { fewest }, |limit| limit as usize);
        let moves = Some(limit.min(LONGEST_GAME)).filter(|&moves| fewest > 0 && moves >= fewest)?;
        let mut settled = puzzle.clone().with_move_limit(Some(moves as u32));
        settled.board.settle(puzzle.rules);
        Some(match odds(&settled, moves, options)? {
            Odds::Exact(chances) => {
                let losing = chances.iter().filter(|&&chance| chance == 0.0).count();
                Self { chance: mean(&chances), is_exact: true, losing: Some((losing, chances.len())) }
            }
            Odds::Sampled(chance) => {
                let losing = rate_moves(&settled, options).try_fold((0, 0), |(losing, all), (_, rating)| {
                    (rating != Rating::Unknown)
                        .then_some((losing + usize::from(rating == Rating::Losing), all + 1))
                });
                Self { chance, is_exact: false, losing }
            }
        })
    }

    fn grade(self) -> &'static str {
        let grades = [(0.25, "Easy"), (0.04, "Medium"), (0.004, "Hard")];
        grades.into_iter().find(|&(least, _)| self.chance >= least).map_or("Very hard", |(_, grade)| grade)
    }

    /// "40%", "1 in 250".
    fn odds(self) -> String {
        let about = if self.is_exact { "" } else { "about " };
        match self.chance {
            0.0 => "almost never".to_owned(),
            0.1.. => format!("{about}{:.0}%", self.chance * 100.0),
            _ => format!("{about}1 in {}", words::number(format!("{:.0}", 1.0 / self.chance))),
        }
    }

    /// The same as it prints, in fewer words.
    pub(crate) fn in_brief(self) -> String {
        format!("{}: {} by luck.{}", self.grade(), self.odds(), self.first_moves())
    }

    fn first_moves(self) -> String {
        match self.losing {
            Some((0, _)) => " No first move loses.".to_owned(),
            Some((losing, all)) => {
                format!(" {losing} of {all} first moves {}.", if losing == 1 { "loses" } else { "lose" })
            }
            None => String::new(),
        }
    }
}

impl std::fmt::Display for Difficulty {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(formatter, "{}: random play wins {}.{}", self.grade(), self.odds(), self.first_moves())
    }
}
