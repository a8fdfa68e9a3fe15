use std::process::{Command, Stdio};

use serde_json::{Value, json};
use sugarfall::{Board, Puzzle, to_ron};

use crate::program::{finish, json, sugarfall};
use crate::support::cases;

#[test]
fn every_known_cascade_is_reproduced() {
    for case in cases::own("cascades.json") {
        let mut report = json(&["run", "-", "--steps", "--json"], to_ron(&cases::puzzle(&case)));
        for snapshot in report["snapshots"].as_array_mut().unwrap() {
            snapshot.as_object_mut().unwrap().remove("runs");
        }
        assert_eq!(report, case["expected"], "{}", case["name"]);
    }
}

/// The whole runs of a marked snapshot, found plainly. A candy has arrived if it lay over a gap before the last fall.
fn plain_runs(snapshots: &[Value], index: usize, min_run: usize) -> Vec<Value> {
    let board = cases::rows(&snapshots[index]["board"]);
    let before =
        (snapshots[index - 1]["phase"] == "fallen").then(|| cases::rows(&snapshots[index - 2]["board"]));
    let has_arrived = |&&[row, column]: &&[usize; 2]| {
        before.as_ref().is_some_and(|before| {
            before[row..]
                .iter()
                .map(|cells| cells[column])
                .take_while(|&cell| cell != -1)
                .any(|cell| cell == 0)
        })
    };
    let at = |[row, column]: [usize; 2]| board.get(row).and_then(|cells| cells.get(column)).copied();
    let mut runs = Vec::new();
    for (row, column) in (0..board.len()).flat_map(|row| (0..board[0].len()).map(move |column| (row, column)))
    {
        let kind = board[row][column];
        for (down, right) in [(0, 1), (1, 0)] {
            let cells: Vec<_> = (0..)
                .map(|step| [row + down * step, column + right * step])
                .take_while(|&cell| at(cell) == Some(kind))
                .collect();
            if kind > 0
                && cells.len() >= min_run
                && at([row.wrapping_sub(down), column.wrapping_sub(right)]) != Some(kind)
            {
                runs.push(json!([kind, cells, cells.iter().filter(has_arrived).collect::<Vec<_>>()]));
            }
        }
    }
    runs
}

#[test]
fn each_marked_snapshot_lists_its_whole_runs_and_what_arrived() {
    let mut arrivals = 0;
    for puzzle in cases::own("cascades.json").iter().map(cases::puzzle) {
        let report = json(&["run", "-", "--steps", "--json"], to_ron(&puzzle));
        let snapshots = report["snapshots"].as_array().unwrap();
        for (index, snapshot) in
            snapshots.iter().enumerate().filter(|(_, snapshot)| snapshot["phase"] == "marked")
        {
            let runs = snapshot["runs"].as_array().unwrap();
            let found: Vec<Value> =
                runs.iter().map(|run| json!([run["kind"], run["cells"], run["arrived"]])).collect();
            assert_eq!(found, plain_runs(snapshots, index, puzzle.rules().min_run()), "{puzzle:?}");
            arrivals += runs.iter().filter(|run| run["arrived"] != json!([])).count();
        }
    }
    assert!(arrivals > 50);
    let (out, _) = finish(sugarfall(&["run", "-", "--steps"]).write_stdin("[[0, 5, 0, 0], [5, 0, 5, 5]]"), 0);
    assert!(out.contains("Row 1, columns 0–3: four 5s; (1, 1) fell from row 0"), "{out}");
}

#[test]
fn steps_print_readably_and_without_colour_in_a_pipe() {
    let (out, _) =
        finish(sugarfall(&["run", "-", "--steps"]).write_stdin("(cells: [[-2, 0, -1], [1, 1, 1]])"), 0);
    assert!(out.contains("Wave 1: 3 candies marked\n @  .  #\n[1][1][1]\n"), "{out}");
    assert!(out.ends_with(" .  .  #\n @  .  .\n\n1 wave, 3 candies crushed\n"), "{out}");
}

#[test]
fn bad_input_names_the_file_the_line_and_the_cause() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("é.ron"), "Board(\ncells: [[1, 2.5]])").unwrap();
    let (out, error) = finish(sugarfall(&["run", "é.ron"]).current_dir(&folder), 2);
    assert!(out.is_empty() && error.contains("é.ron: line 2: 2.5 is not a cell value"), "{error}");
    assert!(finish(&mut sugarfall(&["run", "missing.ron"]), 2).1.contains("missing.ron"));
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, to_ron(&Puzzle::new(Board::new(500, 500).unwrap()))).unwrap();
    for flags in [&[][..], &["--json"]] {
        let mut command = Command::new(env!("CARGO_BIN_EXE_sugarfall"));
        let mut child = command
            .arg("run")
            .arg(file.path())
            .args(flags)
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        drop(child.stdout.take());
        let output = child.wait_with_output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty());
    }
}

#[cfg(target_os = "linux")]
#[test]
fn the_editor_without_a_display_gives_advice() {
    assert!(finish(&mut sugarfall(&[]), 2).1.contains("no display"));
}
