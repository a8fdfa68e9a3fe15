//! Why a cascade goes as it does.

mod line;
mod near_miss;
mod trace;
mod wave;

pub(crate) use line::Line;
pub(crate) use near_miss::NearMiss;
pub(crate) use trace::{Cause, Event, Trace};
pub(crate) use wave::{Arrival, Route, Run, Wave};
