use super::reach::Cells;
use crate::engine::{Item, Square};
use crate::puzzle::Puzzle;

/// A bound on how many of an item any game collects, unless there is none. Ingredients count only on `has_exit`.
pub(super) fn supply(puzzle: &Puzzle, item: Item, has_exit: &Cells<'_>) -> Option<usize> {
    let (board, rules) = (puzzle.board(), puzzle.rules());
    let squares = || board.positions().map(|at| (at, board.square_at(at)));
    let count = |test: &dyn Fn(Square) -> bool| squares().filter(|&(_, square)| test(square)).count();
    let given = |item: Item| -> usize {
        squares()
            .filter(|&(at, _)| item != Item::Ingredient || has_exit.contains(at))
            .map(|(_, square)| item.count_on(square) as usize)
            .sum()
    };
    // A new special is one candy more, and takes at least a run's worth of candies and covers.
    let covers = count(&|square| square.cover.is_some());
    let made_from = |candies: usize| if rules.specials() { (candies + covers) / rules.min_run() } else { 0 };
    let candies =
        (!board.has_spawner()).then(|| count(&|square| square.cell.is_candy() || square.is_dealt()));
    let made = if rules.specials() { candies.map(made_from) } else { Some(0) };
    Some(match item {
        Item::Candy(kind) => {
            let is_listed = puzzle.kinds.list().iter().any(|(candy, _)| candy.kind() == Some(kind));
            if is_listed && board.has_spawner() {
                return None;
            }
            let own = count(&|square| square.cell.kind() == Some(kind) || (is_listed && square.is_dealt()));
            if own == 0 { 0 } else { own + made_from(own) }
        }
        Item::Striped | Item::Wrapped => {
            // A colour bomb turns plain candies into its partner.
            let own = given(item) + made?;
            if own > 0 && given(Item::ColourBomb) + made? > 0 { own + candies? } else { own }
        }
        Item::ColourBomb => given(item) + made?,
        Item::Chocolate if given(item) > 0 => given(item) + candies?,
        _ => given(item),
    })
}
