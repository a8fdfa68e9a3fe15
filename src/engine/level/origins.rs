use super::events::{Cause, Sink};
use crate::engine::{Board, Cell, Piece, Portal, Position};

/// For each cell, where its piece was at the start of the cascade, if it was on the board then.
#[derive(Clone, Debug, Default)]
pub(super) struct Origins {
    height: usize,
    /// Rows and columns.
    places: Vec<Option<[u8; 2]>>,
}

impl Origins {
    pub(super) fn of(start: &Board) -> Self {
        let mut origins = Self { height: start.height(), places: vec![None; start.cells().len()] };
        for at in start.positions() {
            let square = start.square_at(at);
            if square.cell != Cell::EMPTY || square.is_dealt() {
                *origins.place(at) = Some([at.row as u8, at.column as u8]);
            }
        }
        origins
    }

    fn place(&mut self, at: Position) -> &mut Option<[u8; 2]> {
        &mut self.places[at.column * self.height + at.row]
    }

    #[cfg(feature = "scene")]
    pub(super) fn get(&self, at: Position) -> Option<Position> {
        let [row, column] =
            self.places.get(at.column * self.height + at.row).filter(|_| at.row < self.height).copied()??;
        Some(Position::new(row.into(), column.into()))
    }
}

impl Sink for Origins {
    const FOLLOWS_PIECES: bool = true;

    fn passed(&mut self, portal: Portal) {
        self.fell(portal.entry, portal.outlet);
    }

    fn carried(&mut self, belt: &[Position]) {
        let mut carried = belt.last().and_then(|&last| *self.place(last));
        belt.iter().for_each(|&at| std::mem::swap(self.place(at), &mut carried));
    }

    fn removed(&mut self, at: Position, _: Cell, _: Piece, _: Cause) {
        *self.place(at) = None;
    }

    fn fell(&mut self, from: Position, to: Position) {
        *self.place(to) = self.place(from).take();
    }
}
