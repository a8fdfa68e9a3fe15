//! Boards with moves and a goal. No I/O.

mod brief;
#[cfg(feature = "app")]
pub(crate) mod compose;
mod defects;
mod definition;
#[cfg(feature = "scene")]
pub(crate) mod design;
#[cfg(feature = "scene")]
mod difficulty;
#[cfg(feature = "scene")]
pub(crate) mod explain;
#[cfg(feature = "app")]
mod footage;
mod game;
mod goal;
mod level_game;
#[cfg(feature = "scene")]
mod moment;
#[cfg(feature = "scene")]
mod move_map;
#[cfg(feature = "scene")]
pub(crate) mod playtest;
#[cfg(feature = "app")]
mod progression;
mod prompt;
#[cfg(feature = "scene")]
mod review;
#[cfg(feature = "app")]
pub(crate) mod rulebooks;
mod situation;
pub(crate) mod solver;
mod status;
#[cfg(feature = "app")]
mod summaries;
#[cfg(feature = "scene")]
mod summary;
#[cfg(feature = "scene")]
mod symmetry;
#[cfg(feature = "app")]
pub(crate) mod tutorial;
pub(crate) mod words;

pub use definition::Puzzle;
pub use game::Game;
pub use goal::Goal;
pub use solver::{Reason, Solution, SolveOptions, Verdict, solve};
pub use status::Status;

pub(crate) use brief::Brief;
pub(crate) use prompt::Prompt;
#[cfg(feature = "app")]
pub(crate) use {
    footage::Footage,
    progression::{Profile, Stage, progression},
    summaries::{PlayKey, Summaries},
};

#[cfg(feature = "scene")]
pub(crate) use {
    defects::Defect,
    difficulty::{Difficulty, Grade},
    goal::BoardStanding,
    level_game::LevelGame,
    moment::{Landmark, Moment},
    move_map::{Rating, rate_moves},
    review::Flaw,
    situation::Situation,
    solver::{Attempt, Obstacle},
    summary::{Health, Summary, Trial, likeness},
    symmetry::Symmetry,
};
