use sugarfall::{Board, Cascade, Rules};

use crate::common::boards;
use crate::common::measure::{quantile, row, timed};
use crate::support::plain::Grid;

const RULES: Rules = Rules::CLASSIC;

fn grids(boards: &[Board]) -> Vec<Grid> {
    boards.iter().map(Grid::of).collect()
}

fn plain(grids: &[Grid]) -> usize {
    grids.iter().map(|grid| grid.clone().settle(RULES).1).sum()
}

fn settle(boards: &[Board]) -> usize {
    boards.iter().map(|board| board.clone().settle(RULES).crushed).sum()
}

fn record(boards: &[Board]) -> usize {
    boards.iter().map(|board| Cascade::record(board.clone(), RULES).tally().crushed).sum()
}

/// The median milliseconds of each job, which must crush what is expected of it. They take turns, so that
/// a busy moment of the machine slows all alike.
fn medians<const JOBS: usize>(rounds: usize, jobs: [(&dyn Fn() -> usize, usize); JOBS]) -> [f64; JOBS] {
    let mut times = [const { Vec::new() }; JOBS];
    for _ in 0..rounds {
        for ((job, expected), times) in jobs.iter().zip(&mut times) {
            let (crushed, time) = timed(job);
            assert_eq!(crushed, *expected);
            times.push(time);
        }
    }
    times.map(|times| quantile(&times, 0.5))
}

/// The milliseconds for all the boards: in the plain engine, settling, and recording. Each starts with a copy.
fn times(boards: &[Board]) -> [f64; 3] {
    let grids = grids(boards);
    let crushed = plain(&grids);
    medians(7, [(&|| plain(&grids), crushed), (&|| settle(boards), crushed), (&|| record(boards), crushed)])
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
                (0..count).map(|seed| boards::oblong(width, height, kinds, seed)).collect::<Vec<_>>()
            });
            let [few, many] = [&small, &large].map(|boards| plain(&grids(boards)));
            let per_board = (small.len() / large.len()) as f64;
            let [settling, recording] = [settle, record].map(|way| {
                let [small, large] = medians(15, [(&|| way(&small), few), (&|| way(&large), many)]);
                per_board * large / small
            });
            let crushed = per_board * many as f64 / few as f64;
            let measured = format!(
                "{settling:.1} times the time, for {crushed:.1} times the candies crushed; recording {recording:.1}"
            );
            row(
                &format!("Cascade of 1000×1000 against {name}, {kinds} kinds"),
                &measured,
                "at most 15 times",
                settling.max(recording) <= 15.0,
            );
        }
    }
}
