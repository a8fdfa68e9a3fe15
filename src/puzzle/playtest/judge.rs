//! How good a position is, to a simulated player.

use std::collections::VecDeque;

use crate::engine::{Board, Cover, Item, Piece, Position};
use crate::puzzle::goal::Goal;
use crate::puzzle::level_game::LevelGame;

/// The cost of a position that is won.
pub(super) const WON: f32 = -4.0;

/// What never changes about a cell.
#[derive(Clone, Copy)]
struct Place {
    /// A layer of jelly counts for more where few runs can pass.
    jelly: f32,
    /// The steps down to an exit, with one to the side as three.
    steps: f32,
}

pub(super) struct Judge {
    /// Column after column.
    places: Vec<Place>,
    height: usize,
}

/// What is on a board, in sums.
#[derive(Default)]
struct Survey {
    jelly: f32,
    /// Layers of blockers, and covers.
    obstacles: f32,
    /// How many there are, and their layers beyond the first.
    crates: [f32; 2],
    brittle: [f32; 2],
    striped: f32,
    wrapped: f32,
    bombs: f32,
    /// The worth of the best two specials that lie side by side.
    pair: f32,
    ingredients: f32,
    steps: f32,
}

/// About how many ordinary moves a special is worth.
fn worth(piece: Piece) -> f32 {
    match piece {
        Piece::RowStriped | Piece::ColumnStriped => 0.6,
        Piece::Wrapped => 1.0,
        Piece::ColourBomb => 2.2,
        _ => 0.0,
    }
}

impl Judge {
    pub(super) fn of(board: &Board) -> Self {
        let is_ground = |at: Option<Position>| at.is_some_and(|at| board.square_at(at).is_ground());
        let steps = steps_to_exits(board);
        let place = |index: usize| {
            let at = Position::new(index % board.height(), index / board.height());
            let fits = |first: isize, (down, right): (isize, isize)| {
                (first..first + 3).all(|by| is_ground(at.offset(by * down, by * right)))
            };
            let runs = (-2..=0)
                .flat_map(|first| [fits(first, (0, 1)), fits(first, (1, 0))])
                .filter(|&fits| fits)
                .count();
            Place {
                jelly: 1.0 + 0.25 * (6 - runs) as f32,
                steps: steps[index].min(4 * board.height()) as f32,
            }
        };
        Self { places: (0..steps.len()).map(place).collect(), height: board.height() }
    }

    fn survey(&self, game: &LevelGame) -> Survey {
        let (mut survey, tiles) = (Survey::default(), game.state().tiles());
        for (first, column) in (0..).step_by(self.height).zip(tiles.chunks(self.height)) {
            let mut ingredients_above = 0.0;
            for (row, tile) in column.iter().enumerate().filter(|(_, tile)| !tile.is_bare()) {
                let (place, mut layers) = (
                    self.places[first + row],
                    tile.cover.map_or(0.0, |cover| if cover == Cover::Lock { 1.5 } else { 1.0 }),
                );
                let mut count = |sums: &mut [f32; 2], own: u8| {
                    *sums = [sums[0] + 1.0, sums[1] + f32::from(own - 1)];
                    layers += f32::from(own);
                };
                match tile.piece {
                    Piece::Crate(own) => count(&mut survey.crates, own),
                    Piece::Brittle(own) => count(&mut survey.brittle, own),
                    Piece::Chocolate => layers += 2.0,
                    Piece::RowStriped | Piece::ColumnStriped => survey.striped += 1.0,
                    Piece::Wrapped => survey.wrapped += 1.0,
                    Piece::ColourBomb => survey.bombs += 1.0,
                    Piece::Ingredient => {
                        ingredients_above += 1.0;
                        survey.ingredients += 1.0;
                        survey.steps += place.steps;
                    }
                    Piece::Plain | Piece::Dealt | Piece::Hole => {}
                }
                if tile.piece.is_special() && tile.cover.is_none() {
                    let beside =
                        [column.get(row + 1), tiles.get(first + self.height + row)].into_iter().flatten();
                    for other in beside.filter(|other| other.piece.is_special() && other.cover.is_none()) {
                        survey.pair = survey.pair.max(worth(tile.piece) + worth(other.piece));
                    }
                }
                survey.obstacles += layers;
                survey.steps += ingredients_above * layers;
                if tile.jelly > 0 {
                    survey.jelly += place.jelly * (f32::from(tile.jelly) + 0.8 * layers);
                }
            }
        }
        survey
    }

    /// How far away a win is. `thrift` is how much the player values specials, from 0 to 1.
    pub(super) fn cost(&self, game: &LevelGame, thrift: f32) -> f32 {
        let (survey, mut squares) = (self.survey(game), 0.0);
        for &goal in game.goals() {
            let moves = self.moves_for(goal, game, &survey);
            // The last few of anything take longest.
            squares += (moves + 4.0 * moves.sqrt()).powi(2);
        }
        if squares == 0.0 {
            return WON;
        }
        // The furthest goal counts most, and specials are no use once the end is near.
        let moves = squares.sqrt();
        let specials = survey.striped * worth(Piece::RowStriped)
            + survey.wrapped * worth(Piece::Wrapped)
            + survey.bombs * worth(Piece::ColourBomb)
            + survey.pair;
        moves + (0.08 * survey.obstacles - thrift * specials.min(8.0)) * (moves / 16.0).min(1.0)
    }

    fn moves_for(&self, goal: Goal, game: &LevelGame, survey: &Survey) -> f32 {
        if goal == Goal::ClearJelly {
            return 0.3 * survey.jelly;
        }
        let missing = goal.distance(game) as f32;
        let with_layers =
            |[count, extra]: [f32; 2]| 0.4 * (missing + extra * (missing / count.max(1.0)).min(1.0));
        let to_make = |made: f32| missing - 0.5 * made.min(missing);
        match goal {
            Goal::Collect(Item::Crate, _) => with_layers(survey.crates),
            Goal::Collect(Item::Brittle, _) => with_layers(survey.brittle),
            Goal::Collect(Item::Striped, _) => 2.0 * to_make(survey.striped),
            Goal::Collect(Item::Wrapped, _) => 4.0 * to_make(survey.wrapped),
            Goal::Collect(Item::ColourBomb, _) => 6.0 * to_make(survey.bombs),
            Goal::Collect(Item::Ingredient, _) => {
                let to_come = (missing - survey.ingredients).max(0.0) * (self.height + 3) as f32;
                0.45 * (survey.steps * (missing / survey.ingredients.max(1.0)).min(1.0)
                    + to_come
                    + 2.0 * missing)
            }
            Goal::Collect(Item::Candy(_), _) | Goal::ClearAll => 0.25 * missing,
            Goal::Chain(_) => 3.0 * missing.min(1.0),
            _ => 0.5 * missing,
        }
    }
}

/// Column after column.
fn steps_to_exits(board: &Board) -> Vec<usize> {
    let mut steps = vec![usize::MAX; board.cells().len()];
    let mut waiting: VecDeque<(Position, usize)> =
        board.layered_squares().filter(|(_, square)| square.is_exit()).map(|(at, _)| (at, 0)).collect();
    while let Some((at, count)) = waiting.pop_front() {
        let square = board.square_at(at);
        let Some(index) = board
            .index(at)
            .filter(|&index| count < steps[index] && (square.is_ground() || square.piece == Piece::Hole))
        else {
            continue;
        };
        steps[index] = count;
        let ways = [(at.offset(-1, 0), 1), (at.offset(0, -1), 3), (at.offset(0, 1), 3)];
        // Nothing is swapped into a hole or out of one.
        let is_open =
            |other: Position, cost| cost == 1 || (square.is_ground() && board.square_at(other).is_ground());
        waiting.extend(
            ways.into_iter().filter_map(|(other, cost)| {
                Some((other.filter(|&other| is_open(other, cost))?, count + cost))
            }),
        );
    }
    steps
}
