//! Makes boards for a pack, each harder than the one before.

use super::player::Player;
use super::runner::Playtest;
use crate::engine::level::Kinds;
use crate::engine::{
    Board, Cell, Cover, Gate, Item, JobControl, Piece, Position, Random, Rulebook, Rules, Sort, Square,
};
use crate::puzzle::design::{self, Aim, DesignError, Request, Template};
use crate::puzzle::rulebooks::Rebooking;
use crate::puzzle::solver::Stop;
use crate::puzzle::{Defect, Difficulty, Goal, Puzzle, SolveOptions};

/// The casual player's win rates on the first level and on the last.
const RATES: [f64; 2] = [0.9, 0.35];
const MOVES: std::ops::RangeInclusive<usize> = 10..=40;
const SIDE: usize = 9;
const TRIES: usize = 30;

/// Levels with refill that play by a rulebook, or else plain puzzles.
pub(crate) fn series(
    count: usize,
    rulebook: Option<&Rulebook>,
    seed: u64,
    job: &JobControl,
) -> Result<Vec<Puzzle>, DesignError> {
    let (mut made, random) = (Vec::new(), &mut Random::new(seed));
    job.set_total(count);
    for index in 0..count {
        let along = index as f64 / (count - 1).max(1) as f64;
        let mut tries = (0..TRIES).take_while(|_| !job.is_cancelled());
        let found = tries.find_map(|_| match rulebook {
            Some(rulebook) => level(index, along, rulebook, random, job),
            None => puzzle(along, random, job),
        });
        made.push(found.ok_or(DesignError::NotFound("Try again."))?);
        job.advance(1);
    }
    made.sort_by(|(_, one), (_, other)| other.total_cmp(one));
    Ok(made.into_iter().map(|(puzzle, _)| puzzle).collect())
}

/// With the chance that random play wins it. `along` is its place on the curve, from 0 to 1.
fn puzzle(along: f64, random: &mut Random, job: &JobControl) -> Option<(Puzzle, f64)> {
    let moves = 1 + (4.0 * along).round() as usize;
    let request = Request {
        template: Template::Walls(Board::blank(6, 6)),
        aim: Aim::Moves { moves, unique: true },
        kinds: 4,
        rules: Rules::CLASSIC,
        grade: None,
        is_composed: true,
    };
    let puzzle = design::generate(&request, random.seed(), &job.part()).ok()?;
    let chance = Difficulty::of(&puzzle, moves, &SolveOptions::default().watched_by(job.part()))?.chance;
    Some((puzzle, chance))
}

/// With the casual player's win rate, which its move limit is chosen for.
fn level(
    index: usize,
    along: f64,
    rulebook: &Rulebook,
    random: &mut Random,
    job: &JobControl,
) -> Option<(Puzzle, f64)> {
    let level = compose(index, along, random).with_move_limit(Some(*MOVES.end() as u32));
    let level = Rebooking::of_pack(rulebook).applied_to(&level).ok()?;
    if !Defect::all_of(&level).is_empty() {
        return None;
    }
    let (results, target) = (
        Playtest::new(&level, Player::Casual).run(0..500, &Stop::watching(job.part())),
        RATES[0] + (RATES[1] - RATES[0]) * along,
    );
    let miss = |moves: usize| (results.rate_within(moves).share() - target).abs();
    let moves = MOVES
        .min_by(|&one, &other| miss(one).total_cmp(&miss(other)))
        .filter(|&moves| miss(moves) < 0.04 && results.stuck == 0)?;
    Some((level.with_move_limit(Some(moves as u32)), results.rate_within(moves).share()))
}

/// A board that is the same on its left and its right, with more in the way the further along it is.
fn compose(index: usize, along: f64, random: &mut Random) -> Puzzle {
    let mut board = Board::from_squares(SIDE, SIDE, |_| Square::of(Piece::Dealt));
    let mut paint = |cells: Vec<Position>, change: &dyn Fn(Square) -> Square| {
        for at in cells.into_iter().flat_map(|at| [at, Position { column: SIDE - 1 - at.column, ..at }]) {
            if board.square_at(at).is_ground() {
                board.set_square(at, change(board.square_at(at)));
            }
        }
    };
    let half = |is_in: &dyn Fn(usize, usize) -> bool| -> Vec<Position> {
        Board::blank(SIDE / 2 + 1, SIDE).positions().filter(|at| is_in(at.row, at.column)).collect()
    };
    let [top, bottom] = [random.below(3), random.below(4)];
    paint(half(&|row, column| row + column < top || SIDE - 1 - row + column < bottom), &|_| {
        Square::of(Piece::Hole)
    });
    let (band, gap, layers) = (4 + random.below(3), 1 + random.below(2), 1 + (along * 1.9) as u8);
    let row_of = |row: usize| half(&|other, column| other == row && column > 0 && column % gap == 0);
    let middle = 4 + random.below(2);
    let mut goals = Vec::new();
    match index % 4 {
        0 => goals.extend([1, 2].map(|kind| Goal::Collect(Item::Candy(kind), 35 + 5 * (along * 6.0) as u32))),
        1 => {
            paint(half(&|row, column| row.abs_diff(middle) + SIDE / 2 - column <= 4), &|square| {
                square.with_sort(Sort::JELLY, layers)
            });
            goals.push(Goal::ClearJelly);
        }
        2 => paint(half(&|row, column| row + gap + usize::from(column % 2 == 0) >= SIDE), &|_| {
            Square::of(Piece::Crate(layers + 1))
        }),
        _ => {
            paint(vec![Position::new(0, 2 + random.below(2))], &|_| Square::of(Piece::Ingredient));
            goals.push(Goal::Collect(Item::Ingredient, 2));
        }
    }
    if along > 0.3 {
        let cover = Some([Cover::Lock, Cover::Glaze][random.below(2)]);
        paint(row_of(band), &|square| if square.is_dealt() { Square { cover, ..square } } else { square });
    }
    let crates = board.layered_squares().filter(|(_, square)| Item::Crate.is_on(*square)).count();
    goals.extend((crates > 0).then_some(Goal::Collect(Item::Crate, crates as u32)));
    for column in 0..SIDE {
        let ground: Vec<Position> = (0..SIDE)
            .map(|row| Position::new(row, column))
            .filter(|&at| board.square_at(at).is_ground())
            .collect();
        let exit = ground.last().filter(|_| index % 4 == 3).map(|&at| (at, Gate::Exit));
        for (at, gate) in ground.first().map(|&at| (at, Gate::Spawner(None))).into_iter().chain(exit) {
            board.set_square(at, Square { gate: Some(gate), ..board.square_at(at) });
        }
    }
    Puzzle::new(board)
        .with_kinds(Kinds::even(Cell::candies().take(5)))
        .with_rules(Rules::CLASSIC.with_specials(true).with_spill(true))
        .with_goals(&goals)
        .with_seed(random.short_seed())
}
