use sugarfall::{Board, Cascade, Rules};

use crate::common::boards;
use crate::common::measure::{quantile, row, timed};
use crate::support::plain::Grid;

const RULES: Rules = Rules::CLASSIC;

/// The median milliseconds for all the boards: in the plain engine, settling, and recording. Each starts with a copy.
fn times(boards: &[Board]) -> [f64; 3] {
    let grids: Vec<Grid> = boards.iter().map(Grid::of).collect();
    let rounds: Vec<[f64; 3]> = (0..7)
        .map(|_| {
            let runs = [
                timed(|| grids.iter().map(|grid| grid.clone().settle(RULES).1).sum::<usize>()),
                timed(|| boards.iter().map(|board| board.clone().settle(RULES).crushed).sum()),
                timed(|| {
                    boards.iter().map(|board| Cascade::record(board.clone(), RULES).tally().crushed).sum()
                }),
            ];
            assert!(runs.iter().all(|(crushed, _)| *crushed == runs[0].0));
            runs.map(|(_, time)| time)
        })
        .collect();
    [0, 1, 2].map(|way| quantile(&rounds.iter().map(|round| round[way]).collect::<Vec<_>>(), 0.5))
}

pub fn run() {
    let some = |count: u64, side, kinds| {
        (0..count).map(|seed| boards::random(side, kinds, seed)).collect::<Vec<_>>()
    };
    for kinds in [4, 6, 12] {
        let [plain, settling, recording] = times(&some(1, 1000, kinds));
        let measured = format!(
            "{:.1} times the plain engine ({settling:.1} ms); recording {:.1} times",
            plain / settling,
            plain / recording
        );
        row(
            &format!("Cascade of 1000×1000, {kinds} kinds"),
            &measured,
            "8 times; recording 5 times",
            plain >= 8.0 * settling && plain >= 5.0 * recording,
        );
    }
    for (side, count, target) in [(50, 200, 3.0), (9, 10_000, 1.0)] {
        let [plain, settling, _] = times(&some(count, side, 5));
        row(
            &format!("Cascade of {side}×{side}, 5 kinds"),
            &format!("{:.1} times the plain engine", plain / settling),
            &format!("at least {target}"),
            plain >= target * settling,
        );
    }
    let [small, medium, large] = [(100, 100), (10, 316), (3, 1000)]
        .map(|(count, side)| times(&some(count, side, 6))[2] / count as f64);
    let measured = format!(
        "{:.1} times from 100×100 to 316×316, {:.1} times from there to 1000×1000",
        medium / small,
        large / medium
    );
    row(
        "Time to record ten times the cells",
        &measured,
        "at most 15 times",
        medium <= 15.0 * small && large <= 15.0 * medium,
    );
}
