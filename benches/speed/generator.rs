use std::process::Command;

use crate::common::measure::{quantile, row, timed};

pub fn run() {
    for (work, request) in [
        (
            "Generate a unique Classic 7×7, 5 kinds, 5 moves",
            "--width 7 --height 7 --kinds 5 --moves 5 --unique",
        ),
        (
            "Generate a unique Slide 6×6, 3 kinds, 3 moves",
            "--width 6 --height 6 --kinds 3 --moves 3 --unique --rules slide",
        ),
        ("Generate 20 waves on 9×9, 5 kinds", "--width 9 --height 9 --kinds 5 --waves 20"),
    ] {
        let run = |seed: u32| {
            let mut command = Command::new(env!("CARGO_BIN_EXE_sugarfall"));
            let (output, time) = timed(|| {
                command
                    .arg("generate")
                    .args(request.split(' '))
                    .args(["--seed", &seed.to_string()])
                    .output()
                    .unwrap()
            });
            assert!(output.status.success(), "seed {seed} of {request}");
            time
        };
        let times: Vec<f64> = (1..=20).map(run).collect();
        let (median, slowest) = (quantile(&times, 0.5), quantile(&times, 1.0));
        row(
            work,
            &format!("median {median:.0} ms, slowest {slowest:.0} ms of 20 seeds"),
            "median under 1 s, none over 5 s",
            median < 1000.0 && slowest < 5000.0,
        );
    }
}
