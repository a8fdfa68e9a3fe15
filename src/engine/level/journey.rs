//! The real paths of falling pieces, timed so that none passes through another.

use std::collections::BTreeMap;

use crate::engine::Position;

/// Of pieces that enter and leave within one fall, no more than this are kept.
const MOST_DEPARTURES: usize = 256;

/// The way of one piece through a fall. Each step takes it one row down, in one tick.
#[derive(Clone, Debug)]
pub(crate) struct Journey {
    /// Where it lay, or the spawner that it came out of.
    pub(crate) start: Position,
    /// If so, its first step is into the spawner's cell.
    pub(crate) is_spawned: bool,
    /// If so, its last step is out through the floor of its cell.
    #[cfg_attr(not(feature = "scene"), expect(dead_code, reason = "only the scene shows a piece leaving"))]
    pub(crate) leaves: bool,
    /// The tick at which each step begins, and the column that it ends in.
    pub(crate) steps: Vec<(u32, u8)>,
}

impl Journey {
    /// The tick at which it is over.
    pub(crate) fn arrival(&self) -> u32 {
        self.steps.last().map_or(0, |&(tick, _)| tick + 1)
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Journeys {
    /// By where each piece is now.
    pub(super) on_board: BTreeMap<Position, Journey>,
    pub(super) gone: Vec<Journey>,
    /// The tick at which the last piece in a cell set off from it.
    vacated: BTreeMap<Position, u32>,
}

impl Journeys {
    fn take(&mut self, at: Position) -> Journey {
        self.on_board.remove(&at).unwrap_or(Journey {
            start: at,
            is_spawned: false,
            leaves: false,
            steps: Vec::new(),
        })
    }

    fn step(&mut self, journey: &mut Journey, from: Option<Position>, to: Position) {
        let tick = journey.arrival().max(self.vacated.get(&to).copied().unwrap_or(0));
        journey.steps.push((tick, to.column as u8));
        self.vacated.extend(from.map(|from| (from, tick)));
    }

    fn travel(&mut self, mut journey: Journey, mut at: Position, to: Position) {
        while at.row < to.row {
            let next = Position::new(at.row + 1, to.column);
            self.step(&mut journey, Some(at), next);
            at = next;
        }
        self.on_board.insert(to, journey);
    }

    pub(super) fn fall(&mut self, from: Position, to: Position) {
        let journey = self.take(from);
        self.travel(journey, from, to);
    }

    pub(super) fn spawn(&mut self, spawner: Position, to: Position) {
        let mut journey = Journey { start: spawner, is_spawned: true, leaves: false, steps: Vec::new() };
        self.step(&mut journey, None, spawner);
        self.travel(journey, spawner, to);
    }

    pub(super) fn leave(&mut self, at: Position) {
        let mut journey = self.take(at);
        self.vacated.insert(at, journey.arrival());
        journey.steps.push((journey.arrival(), at.column as u8));
        if !journey.is_spawned || self.gone.len() < MOST_DEPARTURES {
            self.gone.push(Journey { leaves: true, ..journey });
        }
    }
}
