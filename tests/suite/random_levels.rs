//! Random games of random levels, against the plain model.

use std::collections::{BTreeMap, BTreeSet};

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;
use sugarfall::{Cover, Game, Goal, Item, Piece, Position, Status, Swap, read};

use crate::level_model::{self as model, At, Dispenser, Level, Place};
use crate::strategies::{rules, seeded};

const ITEMS: [Item; 11] = [
    Item::Candy(1),
    Item::Candy(2),
    Item::Striped,
    Item::Wrapped,
    Item::ColourBomb,
    Item::Ingredient,
    Item::Brittle,
    Item::Crate,
    Item::Chocolate,
    Item::Lock,
    Item::Glaze,
];
const DISPENSED: [(char, &str); 5] =
    [('-', "Striped"), ('+', "Wrapped"), ('*', "ColourBomb"), ('i', "Ingredient"), ('1', "Brittle")];

/// One of some signs, or mostly none.
fn rarely(signs: &str, odds: usize) -> impl Strategy<Value = char> + use<> {
    select(signs.chars().chain(".".repeat(odds).chars()).collect::<Vec<_>>())
}

fn place(is_top: bool) -> impl Strategy<Value = Place> {
    let piece = prop_oneof![
        14 => Just((0, '?')),
        1 => (Just(0), rarely("-|+", 1)),
        4 => (1..=6_i16, rarely("-|+", 5)),
        2 => (Just(-2), rarely("**iii125", 1)),
        2 => (Just(-1), rarely("113ccoo", 1)),
    ];
    let gate = if is_top { rarely("ssss", 1) } else { rarely("see", 20) };
    (piece, rarely("lg", 20), select(vec![0, 0, 0, 1, 2, 3]), gate).prop_map(
        |((cell, piece), cover, jelly, gate)| {
            let can_be_covered = cell != -1 && (cell, piece) != (0, '.');
            let (jelly, gate) = if cell == -1 && ".o".contains(piece) { (0, '.') } else { (jelly, gate) };
            Place { cell, piece, cover: if can_be_covered { cover } else { '.' }, jelly, gate }
        },
    )
}

fn places() -> impl Strategy<Value = BTreeMap<At, Place>> {
    (2..=7, 3..=7, prop::bool::weighted(0.8)).prop_flat_map(|(height, width, refills)| {
        let cells = (0..height).flat_map(move |row| (0..width).map(move |column| (row, column)));
        let places: Vec<_> = cells.map(|at| (Just(at), place(refills && at.0 == 0))).collect();
        places.prop_map(BTreeMap::from_iter)
    })
}

fn level() -> impl Strategy<Value = Level> {
    let goal = prop_oneof![
        1 => select(vec![Goal::ClearAll, Goal::ClearKind(6), Goal::ClearJelly, Goal::Chain(3)]),
        2 => (select(ITEMS.to_vec()), 1..=6_u32).prop_map(|(item, count)| Goal::Collect(item, count)),
    ];
    let dispenser = (select(DISPENSED.to_vec()), 1..=4_u64, 1..=3_u64)
        .prop_map(|((piece, _), every, total)| Dispenser { piece, every, total });
    let settings =
        (rules(), [prop::bool::weighted(0.8); 2], vec(1..=3_u64, 3..=6), 1..=10_usize, any::<u32>());
    (places(), vec(dispenser, 0..=2), vec(goal, 1..=2), settings).prop_map(
        |(places, dispensers, mut goals, (rules, [specials, spill], weights, move_limit, seed))| {
            let spawners = places.iter().filter(|(_, place)| place.gate == 's').map(|(&at, _)| at);
            goals.dedup();
            Level {
                dispensers: spawners.zip(dispensers).collect(),
                rules,
                specials,
                spill,
                kinds: (1..).zip(weights).collect(),
                places,
                goals,
                move_limit,
                seed,
            }
        },
    )
}

fn board_file(level: &Level) -> String {
    let places: Vec<_> = level.places.iter().collect();
    let rows = || places.chunk_by(|(one, _), (other, _)| one.0 == other.0);
    let layer = |sign: fn(&Place) -> char| -> Vec<String> {
        rows().map(|row| row.iter().map(|(_, place)| sign(place)).collect()).collect()
    };
    let cells: Vec<Vec<_>> = rows().map(|row| row.iter().map(|(_, place)| place.cell).collect()).collect();
    let dispensers = level.dispensers.iter().map(|(at, Dispenser { piece, every, total })| {
        let (_, name) = DISPENSED.iter().find(|(sign, _)| sign == piece).unwrap();
        format!("(at: {at:?}, piece: {name}, every: {every}, total: {total})")
    });
    let Level { rules, kinds, goals, move_limit, seed, .. } = level;
    format!(
        "Board(version: 2, kinds: {kinds:?}, goals: {goals:?}, move_limit: Some({move_limit}), seed: {seed},
         rules: (min_run: {}, directions: {:?}, must_match: {}, into_empty: {}, fall_first: {}, specials: {}, spill: {}),
         dispensers: [{}], cells: {cells:?}, pieces: {:?}, covers: {:?}, jelly: {:?}, gates: {:?})",
        rules.min_run(),
        rules.directions(),
        rules.must_match(),
        rules.into_empty(),
        rules.fall_first(),
        level.specials,
        level.spill,
        dispensers.collect::<Vec<_>>().join(", "),
        layer(|place| place.piece),
        layer(|place| place.cover),
        layer(|place| b".123"[usize::from(place.jelly)].into()),
        layer(|place| place.gate),
    )
}

fn position((row, column): At) -> Position {
    Position::new(row as usize, column as usize)
}

fn swap((first, second): (At, At)) -> Swap {
    Swap::new(position(first), position(second))
}

fn piece_sign(piece: Piece) -> char {
    match piece {
        Piece::Plain => '.',
        Piece::RowStriped => '-',
        Piece::ColumnStriped => '|',
        Piece::Wrapped => '+',
        Piece::ColourBomb => '*',
        Piece::Ingredient => 'i',
        Piece::Brittle(layers) | Piece::Crate(layers) => (b'0' + layers).into(),
        Piece::Chocolate => 'c',
        Piece::Hole => 'o',
        _ => panic!("{piece:?} is in play"),
    }
}

fn assert_agree(game: &Game, model: &model::Game, file: &str) {
    for (&at, &place) in &model.level.places {
        let square = game.board().square(position(at)).unwrap();
        let cover = square.cover().map_or('.', |cover| if cover == Cover::Lock { 'l' } else { 'g' });
        let (cell, piece, jelly) = (square.cell().value(), piece_sign(square.piece()), square.jelly());
        assert_eq!(Place { cell, piece, cover, jelly, ..place }, place, "at {at:?} of {file}");
    }
    assert_eq!(ITEMS.map(|item| game.collected(item)), ITEMS.map(|item| model.count(item)), "{file}");
    let moves: Vec<_> = model.legal_moves().into_iter().map(swap).collect();
    let status = match (model.is_won(), model.is_over(), moves.is_empty()) {
        (true, ..) => Status::Won,
        (_, true, _) => Status::OutOfMoves,
        (.., true) => Status::Stuck,
        _ => Status::Playing,
    };
    assert_eq!((game.status(), game.legal_moves()), (status, moves), "{file}");
}

#[test]
fn random_games_go_as_in_the_plain_model() {
    let (mut runner, games) = (TestRunner::new(seeded(1)), (level(), any::<[usize; 10]>()));
    let (mut gone, mut moves_made, mut shuffles, mut wins) = (BTreeSet::new(), 0, 0, 0);
    for _ in 0..400 {
        let (level, picks) = games.new_tree(&mut runner).unwrap().current();
        let file = board_file(&level);
        let (mut game, mut model) = (Game::new(&read(file.as_bytes()).unwrap()), model::Game::new(level));
        let mut waves = vec![game.opening().tally().waves];
        assert_agree(&game, &model, &file);
        for pick in picks {
            let moves = model.legal_moves();
            let Some(&pair) = moves.get(pick % moves.len().max(1)) else { break };
            model.play(pair);
            waves.push(game.play(swap(pair)).unwrap().tally().waves);
            assert_agree(&game, &model, &file);
            moves_made += 1;
        }
        assert_eq!(waves, model.waves, "{file}");
        (shuffles, wins) = (shuffles + model.shuffles, wins + usize::from(model.is_won()));
        gone.extend(model.collected.into_keys());
    }
    // The levels must reach every rule, or agreeing would show little.
    assert!(ITEMS.iter().all(|item| gone.contains(item)), "{gone:?}");
    assert!(moves_made > 700 && shuffles > 30 && wins > 30, "{moves_made}, {shuffles} and {wins}");
}
