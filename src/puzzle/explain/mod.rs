//! Why a cascade goes as it does.

mod event;
mod firing;
mod level_trace;
mod line;
mod near_miss;
mod preview;
mod run;
#[cfg(test)]
mod tests;
mod trace;
mod tree;
mod wave;

pub(crate) use event::{Cause, Event, Passage};
pub(crate) use firing::Firing;
pub(crate) use line::{Line, matching};
pub(crate) use near_miss::NearMiss;
pub(crate) use preview::Preview;
pub(crate) use run::{Arrival, Route, Run};
pub(crate) use trace::{Subject, Trace};
pub(crate) use tree::Node;
pub(crate) use wave::{Effect, Wave};
