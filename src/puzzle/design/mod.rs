//! Builds and repairs puzzles.
//!
//! Chains and puzzles are built backwards: a run is pushed in under what is there, and a move is
//! undone. Whatever that yields is then played forwards by the engine or proven by the solver.

mod balance;
mod builder;
mod chain;
mod generate;
mod insertion;
mod moves;
mod repair;
mod request;
#[cfg(feature = "app")]
mod series;
mod steering;
mod suggestion;

pub(crate) use chain::add_wave;
pub(crate) use generate::generate;
pub(crate) use moves::add_move;
pub(crate) use repair::repair;
pub(crate) use request::{Aim, Request, Template};
#[cfg(feature = "app")]
pub(crate) use series::series;
pub(crate) use suggestion::{DesignError, Suggestion};
