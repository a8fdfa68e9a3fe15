//! The cascade loop: detect, remove, fall.

use super::columns::Columns;
use super::crew::Crew;
use super::runs::Detector;
use super::strip::{ColumnState, Ledger, Strip};
use super::{Board, Rules};

/// What a cascade amounted to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    /// How many times something crushed.
    pub waves: usize,
    /// How many candies went in all.
    pub crushed: usize,
}

/// Hears what a cascade does.
pub(super) trait Witness: Send {
    /// Where to note the fate of each candy, if that is wanted.
    fn ledger(&mut self) -> Option<Ledger<'_>> {
        None
    }
    fn wave_ended(&mut self, _crushed: usize) {}
    fn fell(&mut self) {}
    fn wants_more(&self) -> bool {
        true
    }
}

impl Witness for () {}

impl Board {
    /// Runs the cascade to its end, in place. [`Cascade`](super::Cascade) also records the way there.
    pub fn settle(&mut self, rules: Rules) -> Tally {
        let board = std::mem::replace(self, Self::from_columns(0, 0, Vec::new()));
        let (columns, tally) = run(Columns::taking(board, rules.min_run()), rules, &mut ());
        *self = columns.into_board();
        tally
    }

    /// Whether nothing would crush or fall.
    pub(crate) fn is_settled(&self, rules: Rules) -> bool {
        let mut settled = self.clone();
        settled.settle(rules);
        settled == *self
    }
}

pub(super) fn run(columns: Columns, rules: Rules, witness: &mut impl Witness) -> (Columns, Tally) {
    let crew = Crew::for_cells(columns.area());
    crew.host(|| run_with(crew, columns, rules, witness))
}

fn run_with(crew: Crew, mut columns: Columns, rules: Rules, witness: &mut impl Witness) -> (Columns, Tally) {
    let mut detector = Detector::new(&columns, rules.min_run());
    let mut states: Vec<ColumnState> =
        (0..columns.width).map(|column| ColumnState::of(&columns.values[columns.span(column)])).collect();
    let mut tally = Tally::default();
    let mut only_falls = rules.fall_first();
    while witness.wants_more() {
        if !only_falls {
            detector.mark(&columns, crew);
        }
        let whole = Strip::whole(&mut columns, &mut states, witness.ledger());
        let crushed = crew.share(
            whole,
            &Strip::halves,
            &|strip| strip.remove_and_fall(&detector.marks),
            &|left, right| left + right,
        );
        if crushed > 0 {
            detector.marks.clear();
            tally.waves += 1;
            tally.crushed += crushed;
            witness.wave_ended(crushed);
        }
        let mut moved = false;
        for landed in states.iter_mut().filter_map(|state| state.landed.take()) {
            detector.touch(landed);
            moved = true;
        }
        if moved {
            witness.fell();
        }
        // Removing alone never makes a run, so a round in which nothing falls is the last.
        if !std::mem::take(&mut only_falls) && !moved {
            break;
        }
    }
    (columns, tally)
}
