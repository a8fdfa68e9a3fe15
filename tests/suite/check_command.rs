use serde_json::{Value, json};

use crate::program::{finish, sugarfall};

const SLIDE: &str = "rules: (must_match: false, into_empty: true)";

fn check(files: &[(&str, String)], status: i32) -> Value {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("more")).unwrap();
    files.iter().for_each(|(name, text)| std::fs::write(folder.path().join(name), text).unwrap());
    let (text, _) = finish(sugarfall(&["check", "."]).current_dir(&folder), status);
    assert_eq!(text.contains("FAIL"), status == 1, "{text}");
    serde_json::from_str(&finish(sugarfall(&["check", ".", "--json"]).current_dir(&folder), status).0)
        .unwrap()
}

#[test]
fn each_kind_of_problem_is_reported_in_natural_order() {
    let files = [
        ("level 1.ron", format!("({SLIDE}, move_limit: 1, cells: [[1, 0, 1, 1]])")),
        ("level 2.RON", "Board(cells: [[1".to_owned()),
        ("level 3.ron", format!("({SLIDE}, move_limit: 1, cells: [[1, 0, 0, 1, 1]])")),
        ("level 10.ron", format!("({SLIDE}, solution: [((0, 2), (0, 3))], cells: [[1, 0, 1, 1, -1]])")),
        (
            "level 11.ron",
            format!(
                "({SLIDE}, solution: [((0, 0), (0, 1)), ((0, 0), (0, 1)), ((0, 1), (0, 2))], cells: [[0, 1, 0, 1, 1]])"
            ),
        ),
        ("more/mirror.csv", "7,7,0,7".to_owned()),
    ];
    let report = check(&files, 1);
    let kinds: Vec<&Value> =
        report["boards"].as_array().unwrap().iter().map(|board| &board["problems"][0]["kind"]).collect();
    assert_eq!(
        json!(kinds),
        json!([null, "unreadable", "unsolvable", "stale_solution", "beatable_solution", "duplicate"])
    );
    assert_eq!((&report["ok"], &report["boards"][0]["solver"]["solutions"]), (&json!(false), &json!(1)));
}

#[test]
fn a_board_that_is_only_a_cascade_passes_and_a_missing_path_is_bad_usage() {
    assert_eq!(
        check(&[("a.json", "[[1, 1, 1, 2]]".to_owned()), ("notes.md", "Not a board".to_owned())], 0)["boards"]
            [0]["waves"],
        1
    );
    finish(&mut sugarfall(&["check", "no such folder"]), 2);
    finish(&mut sugarfall(&["check", concat!(env!("CARGO_MANIFEST_DIR"), "/assets/examples")]), 0);
}
