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

pub(crate) use balance::balance;
pub(crate) use player::{Player, hint};
pub(crate) use rate::Rate;
pub(crate) use results::{Example, Results};
pub(crate) use runner::Playtest;
