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
    // A taller board has more waves and crushes a greater share of its candies, so both shapes are measured.
    for (name, width, height) in [("100 columns of 1000", 100, 1000), ("316×316", 316, 316)] {
        for kinds in [4, 6, 12] {
            let [small, large] = [(30, width, height), (3, 1000, 1000)].map(|(count, width, height)| {
                let boards: Vec<Board> =
                    (0..count).map(|seed| boards::oblong(width, height, kinds, seed)).collect();
                let [_, settling, recording] = times(&boards);
                let crushed: usize = boards.into_iter().map(|mut board| board.settle(RULES).crushed).sum();
                [settling, recording, crushed as f64].map(|total| total / count as f64)
            });
            let [settling, recording, crushed] = [0, 1, 2].map(|way| large[way] / small[way]);
            let measured = format!(
                "{settling:.1} times the time, for {crushed:.1} times the candies crushed; recording {recording:.1}"
            );
            row(
                &format!("Cascade of 1000×1000 against {name}, {kinds} kinds"),
                &measured,
                "at most 15 times",
                settling <= 15.0,
            );
        }
    }
}
