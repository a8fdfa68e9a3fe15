//! How good a position is, to a simulated player.

use std::collections::VecDeque;

use crate::engine::level::{Counted, Flow, Way};
use crate::engine::{Board, Body, Item, Piece, Position, Sort};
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
    /// By the sort that stands for each item: how many pieces there are, and their layers beyond the first.
    pieces: [[f32; 2]; Sort::COUNT],
    /// The worth of the best two specials that lie side by side.
    pair: f32,
    steps: f32,
}

/// About how many ordinary moves a special is worth.
fn worth(piece: Piece) -> f32 {
    piece.definition().map_or(0.0, |definition| definition.weights.worth)
}

fn hindrance(sort: Sort, layers: u8) -> f32 {
    sort.definition().weights.hindrance * f32::from(layers)
}

impl Judge {
    pub(super) fn of(board: &Board) -> Self {
        let flow = Flow::of(board);
        let is_ground = |at: Option<Position>| at.is_some_and(|at| flow.is_ground(at));
        let steps = steps_to_exits(board, &flow);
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
                let place = self.places[first + row];
                let mut layers = tile.cover.map_or(0.0, |cover| hindrance(cover.sort(), cover.layers()));
                if let Some(sort) = Item::of_piece(tile.piece).and_then(Item::sort) {
                    let [count, extra] = survey.pieces[sort.index()];
                    survey.pieces[sort.index()] = [count + 1.0, extra + f32::from(tile.piece.layers() - 1)];
                    layers += hindrance(sort, tile.piece.layers());
                }
                if tile.piece.exits() {
                    ingredients_above += 1.0;
                    survey.steps += place.steps;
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
        let worth_of_all = |sort: Sort| survey.pieces[sort.index()][0] * sort.definition().weights.worth;
        let specials = Sort::all().map(worth_of_all).sum::<f32>() + survey.pair;
        moves + (0.08 * survey.obstacles - thrift * specials.min(8.0)) * (moves / 16.0).min(1.0)
    }

    fn moves_for(&self, goal: Goal, game: &LevelGame, survey: &Survey) -> f32 {
        if goal == Goal::ClearJelly {
            return 0.3 * survey.jelly;
        }
        let missing = goal.distance(game) as f32;
        match goal {
            Goal::Collect(item, _) if let Counted::Sort(sort) = item.counted() => {
                self.moves_to_collect(sort, missing, survey)
            }
            Goal::Collect(..) | Goal::ClearAll => 0.25 * missing,
            Goal::Chain(_) => 3.0 * missing.min(1.0),
            _ => 0.5 * missing,
        }
    }

    fn moves_to_collect(&self, sort: Sort, missing: f32, survey: &Survey) -> f32 {
        let (definition, [count, extra]) = (sort.definition(), survey.pieces[sort.index()]);
        let share = (missing / count.max(1.0)).min(1.0);
        if definition.is_special() {
            2.0 * f32::from(definition.weights.rarity) * (missing - 0.5 * count.min(missing))
        } else if definition.exits {
            let to_come = (missing - count).max(0.0) * (self.height + 3) as f32;
            0.45 * (survey.steps * share + to_come + 2.0 * missing)
        } else if definition.body != Body::Cover && definition.most_layers() > 1 {
            0.4 * (missing + extra * share)
        } else {
            0.5 * missing
        }
    }
}

/// Column after column.
fn steps_to_exits(board: &Board, flow: &Flow) -> Vec<usize> {
    let mut steps = vec![usize::MAX; board.cells().len()];
    let mut waiting: VecDeque<(Position, usize)> =
        board.layered_squares().filter(|(_, square)| square.is_exit()).map(|(at, _)| (at, 0)).collect();
    while let Some((at, count)) = waiting.pop_front() {
        let Some(index) = board.index(at).filter(|&index| count < steps[index]) else { continue };
        steps[index] = count;
        let fall = flow.straight(at, Way::Up).map(|from| (from, count + at.row - from.row));
        let swaps =
            [((-1, 0), 1), ((0, -1), 3), ((0, 1), 3)].into_iter().filter_map(|((down, right), cost)| {
                Some((at.offset(down, right).filter(|&from| flow.is_ground(from))?, count + cost))
            });
        waiting.extend(swaps.chain(fall));
    }
    steps
}
