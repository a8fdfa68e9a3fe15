use std::process::{Command, Stdio};

use sugarfall::{Game, read};

use crate::common::boards;
use crate::common::measure::{row, timed};

/// A board of random candies that cascades by itself, as a plain board and as a level with refill and specials.
fn plain_and_level(side: usize, kinds: u32) -> [String; 2] {
    let cells = boards::random(side, kinds, 1).to_rows();
    let gates: Vec<String> = (0..side).map(|row| if row == 0 { "s" } else { "." }.repeat(side)).collect();
    let kinds: Vec<_> = (1..=kinds).map(|kind| (kind, 1)).collect();
    [
        format!("(cells: {cells:?})"),
        format!(
            "(version: 2, rules: (specials: true), kinds: {kinds:?}, gates: {gates:?}, cells: {cells:?})"
        ),
    ]
}

/// The milliseconds that the whole command takes, and the number of snapshots in the cascade.
fn export(board: &str, format: &str) -> (f64, usize) {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("board.ron"), board).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_sugarfall"));
    command.args(["convert", "board.ron", "-", "--to", format]).current_dir(&folder).stdout(Stdio::null());
    let (status, time) = timed(|| command.status().unwrap());
    assert!(status.success());
    (time, Game::new(&read(board.as_bytes()).unwrap()).opening().snapshot_count())
}

pub fn run() {
    for (format, side, kinds) in [("gif", 28, 5), ("storyboard", 64, 4)] {
        let [plain, level] = plain_and_level(side, kinds).map(|board| export(&board, format));
        // A storyboard has a panel for each wave, and 60 at most.
        let pictures =
            |snapshots: usize| if format == "gif" { snapshots } else { (snapshots / 3 + 2).min(60) } as f64;
        let ratio = (level.0 / pictures(level.1)) / (plain.0 / pictures(plain.1));
        row(
            &format!("A {side}×{side} level's {format}, {} snapshots", level.1),
            &format!("{:.1} s, and {ratio:.1} times a plain board's for each picture", level.0 / 1000.0),
            "3 times",
            ratio <= 3.0,
        );
    }
}
