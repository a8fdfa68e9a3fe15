//! Plain words for cells, counts and moments, shared by the window, the pictures and the command line.

mod counts;
#[cfg(feature = "app")]
mod descriptions;
#[cfg(feature = "app")]
mod explanations;

pub(crate) use counts::{candies, count, number};
#[cfg(feature = "app")]
pub(crate) use {
    counts::{NAMED_KINDS, colour},
    descriptions::{
        capitalised, caption, cell, goal, kind_of_colour, rules, sentence, shortened, tally, task,
    },
    explanations::{arrivals, cause, near_miss, run, runs},
};
