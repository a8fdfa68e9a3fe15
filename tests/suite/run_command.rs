use std::process::{Command, Stdio};

use sugarfall::{Board, Puzzle, to_ron};

use crate::program::{finish, json, sugarfall};
use crate::support::cases;

#[test]
fn every_known_cascade_is_reproduced() {
    for case in cases::own("cascades.json") {
        assert_eq!(
            json(&["run", "-", "--steps", "--json"], to_ron(&cases::puzzle(&case))),
            case["expected"],
            "{}",
            case["name"]
        );
    }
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
