//! Plain words for cells, counts and moments, shared by the window, the pictures and the command line.

#[cfg(feature = "scene")]
mod captions;
mod counts;
#[cfg(feature = "scene")]
mod descriptions;
#[cfg(feature = "scene")]
mod explanations;
mod goals;
#[cfg(feature = "scene")]
mod names;

pub(crate) use counts::{candies, count, list, number};
pub(crate) use goals::{a_piece, goal, items};
#[cfg(feature = "scene")]
pub(crate) use {
    captions::{blast, caption},
    counts::{NAMED_KINDS, colour},
    descriptions::{
        capitalised, cell, kind_of_colour, piece, rules, sentence, shortened, square, tally, task,
    },
    explanations::{arrivals, cause, near_miss, run, runs},
    goals::{all_missing, missing, progress},
    names::Names,
};
