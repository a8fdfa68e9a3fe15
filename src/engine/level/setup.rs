use super::chance::Kinds;
use super::flow::Flow;
use super::mask::Mask;
use crate::engine::{Board, Dispenser, Position, Rules, Sort};

/// What never changes in a game.
#[derive(Debug)]
pub(super) struct Setup {
    pub(super) painted: Board,
    pub(super) rules: Rules,
    pub(super) kinds: Kinds,
    pub(super) flow: Flow,
    pub(super) exits: Mask,
    pub(super) spawners: Mask,
    /// For each spawner, column after column.
    pub(super) dispensers: Vec<Option<Dispenser>>,
    /// For each column, how many spawners are left of it.
    spawners_before: Vec<usize>,
    /// The sorts that grow, of those that are painted.
    pub(super) growers: Vec<Sort>,
}

impl Setup {
    pub(super) fn new(board: &Board, rules: Rules, kinds: Kinds) -> Self {
        let [mut exits, mut spawners] = std::array::from_fn(|_| Mask::new(board.width()));
        let mut is_painted = [false; Sort::COUNT];
        for (at, square) in board.layered_squares() {
            if let Some(sort) = square.piece.sort() {
                is_painted[sort.index()] = true;
            }
            if square.is_exit() {
                exits.insert(at);
            } else if square.is_spawner() {
                spawners.insert(at);
            }
        }
        let dispensers = spawners.positions().map(|at| board.square_at(at).dispenser()).collect();
        let (mut spawners_before, mut count) = (Vec::new(), 0);
        for column in 0..board.width() {
            spawners_before.push(count);
            count += spawners.column(column).count_ones() as usize;
        }
        Self {
            painted: board.clone(),
            rules,
            kinds,
            flow: Flow::of(board),
            exits,
            spawners,
            dispensers,
            spawners_before,
            growers: Sort::all().filter(|sort| sort.definition().grows && is_painted[sort.index()]).collect(),
        }
    }

    pub(super) fn spawner_index(&self, at: Position) -> usize {
        let above = self.spawners.column(at.column) & ((1 << at.row) - 1);
        self.spawners_before[at.column] + above.count_ones() as usize
    }
}
