use std::collections::BTreeSet;

use super::collected::Collected;
use super::events::{Blast, Cause, Sink};
use super::journey::{Journey, Journeys};
use super::origins::Origins;
use super::state::State;
use crate::engine::{Board, Cell, Piece, Position, Sort};

/// All that one step of a level did, for its snapshots.
#[derive(Clone, Debug)]
pub(crate) struct Happenings {
    /// The board before the step. For a wave, that is as it is marked.
    pub(crate) before: Board,
    /// In the order that they fired.
    pub(crate) blasts: Vec<(Position, Blast)>,
    /// The candies and colour bombs that a wave hits.
    pub(crate) marked: BTreeSet<Position>,
    /// The sort of each layer that was lost.
    pub(crate) harmed: Vec<Sort>,
    /// Where specials formed, a blocker grew or candies were dealt.
    pub(crate) made: BTreeSet<Position>,
    /// In the whole game, by the time of the snapshot.
    pub(crate) collected: Collected,
    journeys: Journeys,
    pub(super) origins: Origins,
}

impl Happenings {
    pub(super) fn new(state: &State, origins: Origins) -> Self {
        Self {
            before: state.board(),
            blasts: Vec::new(),
            marked: BTreeSet::new(),
            harmed: Vec::new(),
            made: BTreeSet::new(),
            collected: state.collected.clone(),
            journeys: Journeys::default(),
            origins,
        }
    }

    /// The way of the piece that has just landed here.
    pub(crate) fn journey_to(&self, at: Position) -> Option<&Journey> {
        self.journeys.on_board.get(&at)
    }

    /// Each journey, with where it ends unless its piece has left.
    #[cfg(feature = "scene")]
    pub(crate) fn journeys(&self) -> impl Iterator<Item = (Option<Position>, &Journey)> {
        let landed = self.journeys.on_board.iter().map(|(&at, journey)| (Some(at), journey));
        self.journeys.gone.iter().map(|journey| (None, journey)).chain(landed)
    }

    #[cfg(feature = "scene")]
    pub(in crate::engine) fn origin(&self, at: Position) -> Option<Position> {
        self.origins.get(at)
    }
}

impl Sink for Happenings {
    fn fired(&mut self, at: Position, blast: Blast) {
        self.blasts.push((at, blast));
    }

    fn marked(&mut self, state: &State, hit: impl Fn(Position) -> bool) {
        self.before = state.board();
        let can_crush = |at| state.grid.cell(at).is_candy() || state.grid.tile(at).piece.is_special();
        self.marked = state.positions().filter(|&at| hit(at) && can_crush(at)).collect();
    }

    fn harmed(&mut self, _: Position, sort: Sort, _: Cause) {
        self.harmed.push(sort);
    }

    fn removed(&mut self, at: Position, _: Cell, piece: Piece, cause: Cause) {
        if cause == Cause::Exit {
            self.journeys.leave(at, piece);
        }
    }

    fn made(&mut self, at: Position, _: Cause) {
        self.made.insert(at);
    }

    fn fell(&mut self, from: Position, to: Position) {
        self.journeys.fall(from, to);
    }

    fn spawned(&mut self, spawner: Position, to: Position) {
        self.journeys.spawn(spawner, to);
    }
}
