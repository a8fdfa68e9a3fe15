use super::line::Line;
use crate::engine::level::Blast;
use crate::engine::{Cell, Phase, Position, Square};
use crate::puzzle::Game;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Route {
    Fell,
    Swapped,
    Spawned,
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
        let swap = if marked.wave() == 1 { game.swap(game.locate(marking).0) } else { None };
        let arrival = |to: Position| {
            if let Some(from) = before.spawned_from(to) {
                return Some(Arrival { from, to, route: Route::Spawned });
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
        let special =
            |at| Square::default().with_piece(marked.board().at(at), marked.board().square_at(at).piece);
        let fired = marked.happenings().into_iter().flat_map(|happenings| &happenings.blasts);
        let blasts = fired.map(|&(at, blast)| (at, special(at), blast)).collect();
        Some(Self { marking, runs: lines.map(run).collect(), blasts })
    }
}
