use super::reach::Cells;
use crate::engine::level::Counted;
use crate::engine::{Body, Item, Shape, Sort, Square};
use crate::puzzle::Puzzle;

/// A bound on how many of an item any game collects, unless there is none. Ingredients count only on `has_exit`.
pub(super) fn supply(puzzle: &Puzzle, item: Item, has_exit: &Cells<'_>) -> Option<usize> {
    let (board, rules) = (puzzle.board(), puzzle.rules());
    let squares = || board.positions().map(|at| (at, board.square_at(at)));
    let count = |test: &dyn Fn(Square) -> bool| squares().filter(|&(_, square)| test(square)).count();
    let given = |item: Item| -> usize {
        squares()
            .filter(|&(at, _)| !item.exits() || has_exit.contains(at))
            .map(|(_, square)| item.count_on(square) as usize)
            .sum()
    };
    // A new special is one candy more, and takes at least a run's worth of candies and covers.
    let covers = count(&|square| square.cover.is_some());
    let made_from = |candies: usize| if rules.specials() { (candies + covers) / rules.min_run() } else { 0 };
    let candies =
        (!board.has_spawner()).then(|| count(&|square| square.cell.is_candy() || square.is_dealt()));
    let made = if rules.specials() { candies.map(made_from) } else { Some(0) };
    let given_or_made = |sort: Sort| Some(given(Item::of(sort)?) + if sort.is_made() { made? } else { 0 });
    Some(match item.counted() {
        Counted::Kind(kind) => {
            let is_listed = puzzle.kinds.list().iter().any(|(candy, _)| candy.kind() == Some(kind));
            if is_listed && board.has_spawner() {
                return None;
            }
            let own = count(&|square| square.cell.kind() == Some(kind) || (is_listed && square.is_dealt()));
            if own == 0 { 0 } else { own + made_from(own) }
        }
        Counted::Sort(sort) => {
            let (own, definition) = (given_or_made(sort)?, sort.definition());
            // A special that takes a kind turns plain candies into its partner.
            let copies = |other: Sort| {
                other.definition().blast == Some(Shape::Kind) && given_or_made(other) != Some(0)
            };
            let is_copied =
                definition.body == Body::Candy && definition.is_special() && Sort::all().any(copies);
            if own > 0 && (definition.grows || is_copied) { own + candies? } else { own }
        }
    })
}
