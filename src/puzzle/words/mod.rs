//! Plain words for cells, counts and moments, shared by the window, the pictures and the command line.

#[cfg(feature = "app")]
mod behaviour;
#[cfg(feature = "scene")]
mod captions;
mod counts;
#[cfg(feature = "scene")]
mod descriptions;
#[cfg(feature = "scene")]
mod effects;
#[cfg(feature = "scene")]
mod explanations;
mod goals;
mod lexicon;
mod names;

#[cfg(feature = "app")]
pub(crate) use behaviour::{behaviour, rulebook};
pub(crate) use counts::{count, number};
pub(crate) use goals::{a_piece, goal};
pub(crate) use lexicon::Lexicon;
#[cfg(feature = "scene")]
pub(crate) use {
    captions::{caption, heading},
    counts::{NAMED_KINDS, capitalised, list, some_of},
    descriptions::{kind_of_colour, move_made, piece, rules, sentence, shortened, square, tally, task},
    effects::{effects, firings},
    explanations::{arrivals, cause, event, near_miss, preview, run, wave},
    goals::{all_missing, items, missing, progress},
    names::{Names, Noun},
};
