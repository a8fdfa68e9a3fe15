use super::state::State;
use crate::engine::Piece;

/// What on a level's board helps or hinders, for searches and players to weigh.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Outlook {
    /// The layers of crates, brittle and chocolate, and the covers.
    pub(crate) obstacles: usize,
    /// A striped candy counts 1, a wrapped one 2 and a colour bomb 3.
    pub(crate) specials: usize,
    pub(crate) ingredients: usize,
    /// How many steps all the ingredients are from their nearest exits.
    pub(crate) steps_to_exits: usize,
}

impl Outlook {
    pub(crate) fn of(state: &State) -> Self {
        let (mut outlook, height) = (Self::default(), state.grid.height);
        for (index, tile) in state.grid.tiles().iter().enumerate() {
            outlook.obstacles += usize::from(tile.cover.is_some());
            match tile.piece {
                Piece::Plain | Piece::Dealt | Piece::Hole => {}
                Piece::Brittle(layers) | Piece::Crate(layers) => outlook.obstacles += usize::from(layers),
                Piece::Chocolate => outlook.obstacles += 1,
                Piece::RowStriped | Piece::ColumnStriped => outlook.specials += 1,
                Piece::Wrapped => outlook.specials += 2,
                Piece::ColourBomb => outlook.specials += 3,
                Piece::Ingredient => {
                    let (row, column) = (index % height, index / height);
                    let steps = state
                        .setup
                        .exits
                        .positions()
                        .map(|exit| exit.row.abs_diff(row) + exit.column.abs_diff(column));
                    outlook.ingredients += 1;
                    outlook.steps_to_exits += steps.min().unwrap_or(0);
                }
            }
        }
        outlook
    }
}
