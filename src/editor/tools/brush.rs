use crate::editor::document::fills;
use crate::editor::geometry::Axis;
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BrushChange {
    Tool(Tool),
    /// Chooses what to paint, and a tool that paints it.
    Cell(Cell),
    Mirror(Axis),
}

impl Default for Brush {
    fn default() -> Self {
        let cell = Cell::candy(1).unwrap_or_default();
        Self { tool: Tool::Brush, cell, mirror_sideways: false, mirror_upright: false }
    }
}

impl Brush {
    pub(in crate::editor) fn change(&mut self, change: BrushChange) {
        match change {
            BrushChange::Tool(tool) => self.tool = tool,
            BrushChange::Cell(cell) => {
                self.cell = cell;
                if matches!(self.tool, Tool::Eraser | Tool::Select | Tool::Picker) {
                    self.tool = Tool::Brush;
                }
            }
            BrushChange::Mirror(axis) => {
                *axis.choose(&mut self.mirror_upright, &mut self.mirror_sideways) ^= true
            }
        }
    }

    /// Whether a click on this cell would change it.
    pub(in crate::editor) fn changes(self, cell: Cell) -> bool {
        !matches!(self.tool, Tool::Select | Tool::Picker) && cell != self.paint()
    }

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

    pub(super) fn apply(self, board: &mut Board, cells: impl IntoIterator<Item = Position>) {
        for cell in cells {
            for at in self.reflections(board, cell) {
                board.set(at, self.paint());
            }
        }
    }
}
