//! The steps of a level, and the cascade that they make.

use super::events::{Action, Sink};
use super::state::State;
use super::{dealing, fall, moves, wave};
use crate::engine::{Swap, Tally};

/// From this wave on the spawners stay shut, so that every cascade ends.
const LAST_REFILLED_WAVE: usize = 100;

/// Takes one step. Returns how many candies it crushed, or `None` if there was nothing to do.
#[inline]
pub(crate) fn perform(state: &mut State, action: Action, sink: &mut impl Sink) -> Option<usize> {
    let crushed = match action {
        Action::Wave { swap, is_combination } => wave::wave(state, swap, is_combination, sink)?,
        Action::Fall { spawns } => {
            fall::fall_and_leave(state, spawns && state.refills(), sink).then_some(0)?
        }
        Action::Deal => dealing::deal(state, sink).then_some(0)?,
        Action::GrowChocolate => dealing::grow_chocolate(state, sink).then_some(0)?,
        Action::Shuffle => {
            dealing::shuffle(state, sink);
            0
        }
        Action::Swap(swap) => {
            state.grid.exchange(swap.first, swap.second);
            0
        }
    };
    sink.done(action, state);
    Some(crushed)
}

/// Runs a cascade to its end. `swap` is the move that has just been made, if one has.
pub(crate) fn cascade(state: &mut State, mut swap: Option<Swap>, sink: &mut impl Sink) -> Tally {
    let mut is_combination = swap.is_some_and(|swap| moves::is_combination(&state.grid, swap));
    if state.rules().fall_first() && !is_combination {
        perform(state, Action::Fall { spawns: true }, sink);
    }
    let mut tally = Tally::default();
    loop {
        let crushed = perform(
            state,
            Action::Wave { swap: swap.take(), is_combination: std::mem::take(&mut is_combination) },
            sink,
        );
        if let Some(crushed) = crushed {
            tally.waves += 1;
            tally.crushed += crushed;
        }
        let fell = perform(state, Action::Fall { spawns: tally.waves < LAST_REFILLED_WAVE }, sink);
        if (crushed.is_none() && fell.is_none()) || sink.is_cancelled() {
            return tally;
        }
    }
}
