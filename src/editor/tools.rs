//! The painting tools. A gesture works on a draft of the board, and commits exactly that draft.

use super::fills;
use super::geometry::{Axis, Region, Spot};
use crate::engine::{Board, Cell, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tool {
    Brush,
    Eraser,
    Fill,
    Line,
    Rectangle,
    Select,
    Picker,
}

/// What painting does now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Brush {
    pub(crate) tool: Tool,
    pub(crate) cell: Cell,
    pub(crate) mirror_sideways: bool,
    pub(crate) mirror_upright: bool,
}

impl Brush {
    pub(crate) fn paint(self) -> Cell {
        if self.tool == Tool::Eraser { Cell::EMPTY } else { self.cell }
    }

    /// This brush as the second button uses it.
    pub(crate) fn erasing(self) -> Self {
        let tool = if matches!(self.tool, Tool::Select | Tool::Picker) { Tool::Eraser } else { self.tool };
        Self { tool, cell: Cell::EMPTY, ..self }
    }

    /// The cells that a click here would paint.
    pub(crate) fn footprint(self, board: &Board, at: Position) -> Vec<Position> {
        let cells = match self.tool {
            Tool::Select | Tool::Picker => Vec::new(),
            Tool::Fill => fills::flood(board, at),
            _ => vec![at],
        };
        cells.into_iter().flat_map(|at| self.reflections(board, at)).collect()
    }

    fn reflections(self, board: &Board, at: Position) -> impl Iterator<Item = Position> + use<> {
        let (row, column) = (board.height() - 1 - at.row, board.width() - 1 - at.column);
        let sideways = self.mirror_sideways.then_some(Position { column, ..at });
        let upright = self.mirror_upright.then_some(Position { row, ..at });
        [Some(at), sideways, upright, sideways.and(upright).map(|_| Position { row, column })]
            .into_iter()
            .flatten()
    }

    fn apply(self, board: &mut Board, cells: impl IntoIterator<Item = Position>) {
        cells.into_iter().for_each(|at| {
            for at in self.reflections(board, at) {
                board.set(at, self.paint());
            }
        });
    }
}

/// One press, drag and release, or a pasted clip on its way to a place.
pub(super) struct Gesture {
    kind: Kind,
    start: Spot,
    last: Spot,
    pub(super) draft: Board,
    /// What is selected if the gesture ends now.
    pub(super) selection: Option<Region>,
}

enum Kind {
    Paint(Brush),
    Select,
    Move(Region),
    Paste(Board),
}

impl Gesture {
    pub(super) fn press(board: &Board, brush: Brush, selection: Option<Region>, at: Spot) -> Self {
        let kind = match (brush.tool, selection) {
            (Tool::Select, Some(region)) if region.contains(at) => Kind::Move(region),
            (Tool::Select, _) => Kind::Select,
            _ => Kind::Paint(brush),
        };
        Self::begin(board, kind, at)
    }

    pub(super) fn paste(board: &Board, clip: Board, at: Spot) -> Self {
        Self::begin(board, Kind::Paste(clip), at)
    }

    fn begin(board: &Board, kind: Kind, at: Spot) -> Self {
        let mut gesture = Self { kind, start: at, last: at, draft: board.clone(), selection: None };
        gesture.reach(board, at);
        gesture
    }

    pub(super) fn is_paste(&self) -> bool {
        matches!(self.kind, Kind::Paste(_))
    }

    /// Flips the clip in hand, and says whether there is one.
    pub(super) fn flip_clip(&mut self, board: &Board, axis: Axis) -> bool {
        let Kind::Paste(clip) = &mut self.kind else { return false };
        *clip = Board::from_fn(clip.width(), clip.height(), |at| {
            clip.at(axis.with(at, axis.length(clip) - 1 - axis.of(at)))
        });
        self.reach(board, self.last);
        true
    }

    /// Follows the pointer, and says whether it has reached another cell.
    pub(super) fn drag(&mut self, board: &Board, to: Spot) -> bool {
        let moved = to != self.last;
        if moved {
            self.reach(board, to);
        }
        moved
    }

    fn reach(&mut self, board: &Board, to: Spot) {
        let (start, draft) = (self.start, &mut self.draft);
        let line = |from: Spot| from.line_to(to).filter_map(|spot| spot.on(board));
        match &self.kind {
            Kind::Paint(brush) => match brush.tool {
                Tool::Fill if to == start => {
                    brush.apply(draft, to.on(board).map_or_else(Vec::new, |at| fills::flood(board, at)))
                }
                Tool::Brush | Tool::Eraser => brush.apply(draft, line(self.last)),
                Tool::Line => brush.apply(reset(draft, board), line(start)),
                Tool::Rectangle => {
                    brush.apply(reset(draft, board), Region::spanning(start, to).positions_on(board))
                }
                Tool::Fill | Tool::Select | Tool::Picker => {}
            },
            Kind::Select => self.selection = Region::spanning(start, to).within(board),
            Kind::Move(region) => {
                fills::change(reset(draft, board), *region, |_| Cell::EMPTY);
                let corner = region.corner.moved(to.row - start.row, to.column - start.column);
                self.selection = fills::stamp(draft, &fills::copy(board, *region), corner).within(board);
            }
            Kind::Paste(clip) => {
                // Held within the board where it fits, so that no part is lost by accident.
                let hold = |at: isize, room: usize, size: usize| {
                    let slack = room as isize - size as isize;
                    at.clamp(slack.min(0), slack.max(0))
                };
                let corner = Spot {
                    row: hold(to.row, board.height(), clip.height()),
                    column: hold(to.column, board.width(), clip.width()),
                };
                self.selection = fills::stamp(reset(draft, board), clip, corner).within(board);
            }
        }
        self.last = to;
    }

    /// What the Undo command calls this.
    pub(super) fn name(&self) -> &'static str {
        match self.kind {
            Kind::Paint(brush) if brush.paint() == Cell::EMPTY => "erasing",
            Kind::Paint(_) | Kind::Select => "painting",
            Kind::Move(_) => "move",
            Kind::Paste(_) => "paste",
        }
    }
}

fn reset<'a>(draft: &'a mut Board, board: &Board) -> &'a mut Board {
    draft.cells_mut().copy_from_slice(board.cells());
    draft
}
