//! Plain words for cells, counts and moments, shared by the window, the pictures and the command line.

mod behaviour;
mod captions;
mod counts;
mod descriptions;
mod effects;
mod explanations;
mod goals;
mod lexicon;
mod names;

pub(crate) use behaviour::{behaviour, rulebook};
#[cfg(feature = "player")]
pub(crate) use captions::story;
pub(crate) use captions::{caption, heading};
pub(crate) use counts::{NAMED_KINDS, capitalised, count, list, number, some_of};
pub(crate) use descriptions::{
    kind_of_colour, move_made, piece, rules, sentence, shortened, square, tally, task,
};
pub(crate) use effects::{effects, firings};
pub(crate) use explanations::{arrivals, cause, event, near_miss, preview, run, wave};
pub(crate) use goals::{a_piece, all_missing, goal, items, missing, progress};
pub(crate) use lexicon::Lexicon;
pub(crate) use names::{Names, Noun};
