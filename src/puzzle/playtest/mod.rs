//! Simulated players, and what many of their games say of a level.

mod balance;
mod expert;
mod judge;
mod player;
mod rate;
mod results;
mod runner;

#[cfg(all(test, feature = "app"))]
mod tests;
mod tweaks;
mod weights;

pub use player::Player;
pub use rate::Rate;
pub use runner::win_rate;

pub(crate) use balance::balance;
pub(crate) use player::hint;
pub(crate) use results::{Example, Results};
pub(crate) use runner::Playtest;
