use std::fmt;

use super::reach::Reach;
use super::supply::supply;
use crate::engine::level::Flow;
use crate::engine::{Item, Piece, Position, Sort};
use crate::puzzle::{Goal, Puzzle, words};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Fault {
    Unrefilled,
    UnreachableJelly,
    StrandedIngredient,
    ShortSupply {
        item: Item,
        wanted: u32,
        most: usize,
    },
    /// A goal of clearing what spawners go on making.
    NeverCleared(Goal),
    /// A floor, or a piece that exits, which is there to be a goal and is none.
    Unasked(Sort),
}

/// Something in a level that cannot work. It prints as a clause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Defect {
    fault: Fault,
    /// Where it is, in reading order. A goal's is nowhere.
    pub(crate) cells: Vec<Position>,
    /// The goal that it rules out, if there is one.
    pub(crate) impossible_goal: Option<Goal>,
}

impl Defect {
    /// Those that rule out a goal come first.
    pub(crate) fn all_of(puzzle: &Puzzle) -> Vec<Self> {
        if !puzzle.is_level() {
            return Vec::new();
        }
        let board = puzzle.board();
        let reach = Reach { board, flow: &Flow::of(board), rules: puzzle.rules() };
        let (refilled, hit, has_exit) = (reach.refilled(), reach.hit(), reach.leading_to_exits());
        let mut defects = Vec::new();
        let mut look_for = |fault, impossible_goal, is_at: &dyn Fn(Position) -> bool| {
            let cells: Vec<Position> = board.positions().filter(|&at| is_at(at)).collect();
            defects.extend((!cells.is_empty()).then_some(Self { fault, cells, impossible_goal }));
        };
        let clear_jelly = puzzle.goals().iter().copied().find(|&goal| goal == Goal::ClearJelly);
        look_for(Fault::UnreachableJelly, clear_jelly, &|at| {
            board.square_at(at).jelly > 0 && !hit.contains(at)
        });
        look_for(Fault::StrandedIngredient, None, &|at| {
            board.square_at(at).yields().into_iter().any(Piece::exits) && !has_exit.contains(at)
        });
        if board.has_spawner() {
            look_for(Fault::Unrefilled, None, &|at| {
                board.square_at(at).is_ground() && !refilled.contains(at)
            });
        }
        let is_spawned = |kind| puzzle.kinds.list().iter().any(|(candy, _)| candy.kind() == Some(kind));
        for &goal in puzzle.goals() {
            let (fault, impossible_goal) = match goal {
                Goal::Collect(item, wanted) => match supply(puzzle, item, &has_exit) {
                    Some(most) if most < wanted as usize => {
                        (Fault::ShortSupply { item, wanted, most }, Some(goal))
                    }
                    _ => continue,
                },
                // Luck can still clear them, as can a cascade so long that the spawners shut.
                Goal::ClearAll if board.has_spawner() => (Fault::NeverCleared(goal), None),
                Goal::ClearKind(kind) if board.has_spawner() && is_spawned(kind) => {
                    (Fault::NeverCleared(goal), None)
                }
                _ => continue,
            };
            defects.push(Self { fault, cells: Vec::new(), impossible_goal });
        }
        let unasked = Sort::all().filter(|&sort| is_unasked(puzzle, sort)).map(Fault::Unasked);
        defects.extend(unasked.map(|fault| Self { fault, cells: Vec::new(), impossible_goal: None }));
        defects.sort_by_key(|defect| defect.impossible_goal.is_none());
        defects
    }

    /// What it means for one of its cells.
    #[cfg(feature = "scene")]
    pub(crate) fn at_cell(&self) -> &'static str {
        match self.fault {
            Fault::Unrefilled => "Nothing refills this cell",
            Fault::UnreachableJelly => "Nothing can reach this jelly",
            _ => "An ingredient here has no way to an exit",
        }
    }
}

fn is_unasked(puzzle: &Puzzle, sort: Sort) -> bool {
    let (mut squares, goals) = (puzzle.board().layered_squares().map(|(_, square)| square), puzzle.goals());
    match Item::of(sort) {
        None => squares.any(|square| square.jelly > 0) && !goals.contains(&Goal::ClearJelly),
        Some(item) => {
            let asks = |goal: &Goal| matches!(*goal, Goal::Collect(wanted, _) if wanted == item);
            item.exits() && !goals.iter().any(asks) && squares.any(|square| item.count_on(square) > 0)
        }
    }
}

impl fmt::Display for Defect {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        const LISTED: usize = 3;
        let mut places: Vec<String> = self.cells.iter().take(LISTED).map(Position::to_string).collect();
        places.extend(
            (self.cells.len() > LISTED).then(|| format!("{} more", words::number(self.cells.len() - LISTED))),
        );
        let places = words::list(&places);
        match self.fault {
            Fault::Unrefilled => write!(formatter, "nothing refills {places}"),
            Fault::UnreachableJelly => write!(formatter, "nothing can reach the jelly at {places}"),
            Fault::StrandedIngredient => {
                write!(formatter, "an ingredient has no way to an exit from {places}")
            }
            Fault::ShortSupply { item, wanted, most } => {
                let can = if item.exits() { "can reach an exit" } else { "can exist" };
                let most =
                    if most == 0 { "none".to_owned() } else { format!("at most {}", words::number(most)) };
                write!(formatter, "a goal asks for {}, but {most} {can}", words::items(wanted as usize, item))
            }
            Fault::Unasked(sort) => {
                write!(formatter, "no goal asks for the {}", sort.definition().words.many)
            }
            Fault::NeverCleared(goal) => {
                write!(formatter, "spawners keep undoing the goal “{}”", words::goal(goal))
            }
        }
    }
}
