use super::line::Line;
use crate::engine::level::{Blast, Fired};
use crate::engine::{Cell, Phase, Position, Square};
use crate::puzzle::Game;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Route {
    Fell,
    Swapped,
    Spawned,
    Carried,
}

/// A candy that has come into a run since the last marking, or since the start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Arrival {
    pub(crate) from: Position,
    pub(crate) to: Position,
    pub(crate) route: Route,
}

/// A whole straight run. Two that cross share a cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Run {
    pub(crate) candy: Cell,
    pub(crate) line: Line,
    pub(crate) arrivals: Vec<Arrival>,
    /// There a run can also be dealt, or outlast a wave under its covers.
    pub(crate) is_in_level: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Wave {
    /// The moment at which its runs are marked.
    pub(crate) marking: usize,
    /// In the reading order of their first cells.
    pub(crate) runs: Vec<Run>,
    /// In the order that they fire, each with its special.
    pub(crate) blasts: Vec<(Position, Square, Blast)>,
}

impl Wave {
    /// The wave that is marked at this very moment, if any.
    pub(crate) fn marked_at(game: &Game, index: usize) -> Option<Self> {
        if game.marking_at(index)? == index { Self::at(game, index) } else { None }
    }

    /// The wave that a moment belongs to, if any.
    pub(crate) fn at(game: &Game, index: usize) -> Option<Self> {
        let marking = game.marking_at(index)?;
        let (marked, before) = (game.moment(marking).snapshot, game.moment(marking - 1).snapshot);
        let (moves, _) = game.locate(marking);
        let swap = game.swap(moves).filter(|_| marked.wave() == 1 && game.stages(moves).tally().waves > 0);
        let arrival = |to: Position| {
            if let Some(from) = before.spawned_from(to) {
                return Some(Arrival { from, to, route: Route::Spawned });
            }
            if before.phase() == Phase::Carried {
                return Some(Arrival { from: before.fell_from(to)?, to, route: Route::Carried });
            }
            let fell_from = if before.phase() == Phase::Fallen { before.fell_from(to) } else { None };
            let swapped_from = swap.and_then(|swap| swap.other_than(fell_from.unwrap_or(to)));
            Some(Arrival {
                from: swapped_from.or(fell_from)?,
                to,
                route: if swapped_from.is_some() { Route::Swapped } else { Route::Fell },
            })
        };
        let lines =
            marked.marked().flat_map(|at| Line::runs_from(marked.board(), at, game.min_run(), [false; 2]));
        let run = |line: Line| Run {
            candy: marked.board().at(line.first),
            line,
            arrivals: line.cells().filter_map(arrival).collect(),
            is_in_level: game.level().is_some(),
        };
        let special = |fired: &Fired| {
            let (shown, cell) = (Square::showing(fired.blast.by, 1), marked.board().at(fired.at));
            if shown.piece.suits(cell) { Square { cell, ..shown } } else { shown }
        };
        let fired = marked.happenings().into_iter().flat_map(|happenings| &happenings.blasts);
        let blasts = fired.map(|fired| (fired.at, special(fired), fired.blast)).collect();
        Some(Self { marking, runs: lines.map(run).collect(), blasts })
    }
}
