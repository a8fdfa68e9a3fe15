//! Painting with pieces that a level does not have yet.
//!
//! A stock is a level's table with more own pieces at its end, so the level's squares mean the same in it.

use std::sync::Arc;

use super::parts::{Renames, find, free_name, is_same, needed, part, renamed};
use super::rebooking::translated;
use crate::engine::{Board, Definition, Rulebook, Table};

/// With those of a pack's pieces whose names it lacks.
pub(crate) fn stock(level: &Arc<Table>, pack: &Rulebook) -> Arc<Table> {
    let mut rulebook = level.rulebook().clone();
    rulebook.own.extend(pack.own.iter().filter(|piece| level.find(&piece.name).is_none()).cloned());
    if rulebook == *level.rulebook() { Arc::clone(level) } else { Arc::new(Table::new(rulebook)) }
}

/// The names of what is on a board or comes from its supplies.
fn used(board: &Board) -> impl Iterator<Item = &str> {
    let sorts = board.layered_squares().flat_map(|(_, square)| square.sorts());
    let supplied = board.fittings().supplies.iter().map(|supply| supply.piece.as_str());
    sorts.map(|(sort, _)| board.table()[sort].name.as_str()).chain(supplied)
}

/// A level's rulebook with some pieces of its stock, if it has room for them.
pub(crate) fn with_pieces<'a>(
    level: &'a Table,
    stock: &'a Table,
    names: impl Iterator<Item = &'a str>,
) -> Result<Rulebook, String> {
    let own = level.rulebook().own.iter().map(|piece| piece.name.as_str());
    part(stock.rulebook(), own.chain(names), level.rulebook())
}

/// Whether a level has room for a piece of its stock.
pub(crate) fn can_adopt(level: &Table, stock: &Table, name: &str) -> Result<(), String> {
    with_pieces(level, stock, [name].into_iter()).map(drop)
}

/// A board whose table is a stock, with only the level's pieces and those that it uses. If there is no room for
/// those, they are left off it.
pub(crate) fn adopted(level: &Arc<Table>, board: &Board) -> Board {
    let table = with_pieces(level, board.table(), used(board))
        .map_or_else(|_| Arc::clone(level), |rulebook| Arc::new(Table::new(rulebook)));
    translated(board, &table, &Renames::new())
}

/// Some cells with no more of their rulebook than the pieces that they need.
pub(crate) fn excerpt(cells: &Board) -> Board {
    let own = needed(cells.table().rulebook(), used(cells)).into_iter().cloned().collect();
    translated(cells, &Arc::new(Table::new(Rulebook { own, ..Rulebook::default() })), &Renames::new())
}

/// Cells from elsewhere in a stock of a level. A piece that is not the stock's of its name gets a new name.
pub(crate) fn merged(level: &Table, stock: &Table, cells: &Board) -> Result<(Board, Renames), String> {
    let (theirs, ours) = (cells.table().rulebook(), stock.rulebook());
    let (mut renames, wanted) = (Renames::new(), needed(theirs, used(cells)));
    // A piece differs too if it puts one that does.
    let differs = |name: &str| {
        needed(theirs, [name])
            .iter()
            .any(|piece| find(ours, &piece.name).is_some_and(|own| !is_same(own, piece)))
    };
    for piece in wanted.iter().filter(|piece| find(ours, &piece.name).is_some() && differs(&piece.name)) {
        let is_taken = |name: &str| {
            let is_pasted_before = |own| {
                piece.mentions().next().is_none()
                    && is_same(own, &Definition { name: name.to_owned(), ..(*piece).clone() })
            };
            find(ours, name).is_some_and(|own| !is_pasted_before(own))
                || find(theirs, name).is_some()
                || renames.values().any(|taken| taken == name)
        };
        let name = free_name(&piece.name, is_taken);
        renames.insert(piece.name.clone(), name);
    }
    let theirs =
        renamed(&Rulebook { own: wanted.into_iter().cloned().collect(), ..Rulebook::default() }, &renames);
    let names = || theirs.own.iter().map(|piece| piece.name.as_str());
    // The pack's other pieces would only take up room.
    let mut rulebook = level.rulebook().clone();
    rulebook.own.extend(theirs.own.iter().filter(|piece| level.find(&piece.name).is_none()).cloned());
    let table = Arc::new(Table::new(part(
        &rulebook,
        level.rulebook().own.iter().map(|piece| piece.name.as_str()).chain(names()),
        level.rulebook(),
    )?));
    Ok((translated(cells, &table, &renames), renames))
}
