use std::fs;
use std::path::Path;

use serde_json::Value;
use sugarfall::{read, to_ron};

use crate::program::{finish, json, sugarfall};

pub const PACK: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/frozen/pack-1");
pub const GAME: &str = include_str!("../frozen/game-1.json");

/// A copy of the frozen pack in `pack`, with a manifest of its own.
fn pack_with(manifest: &str) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    finish(sugarfall(&["convert", PACK, "pack", "--to", "pack"]).current_dir(&folder), 0);
    fs::write(folder.path().join("pack/sugarfall.pack"), manifest).unwrap();
    folder
}

fn files_of(folder: &Path) -> (Vec<String>, String) {
    let (out, notes) = finish(sugarfall(&["convert", "pack", "-", "--to", "game"]).current_dir(folder), 0);
    let game: Value = serde_json::from_str(&out).unwrap();
    (
        game["levels"]
            .as_array()
            .unwrap()
            .iter()
            .map(|level| level["file"].as_str().unwrap().to_owned())
            .collect(),
        notes,
    )
}

#[test]
fn the_frozen_pack_and_the_frozen_game_file_give_each_other() {
    assert_eq!(
        json(&["convert", PACK, "-", "--to", "game"], ""),
        serde_json::from_str::<Value>(GAME).unwrap()
    );
    let folder = tempfile::tempdir().unwrap();
    finish(sugarfall(&["convert", "-", "out", "--to", "pack"]).write_stdin(GAME).current_dir(&folder), 0);
    for name in ["sugarfall.pack", "a.ron", "b.ron", "art/kind-1.svg", "art/crate.png"] {
        assert_eq!(
            fs::read(folder.path().join("out").join(name)).unwrap(),
            fs::read(Path::new(PACK).join(name)).unwrap(),
            "{name}"
        );
    }
    assert!(
        finish(sugarfall(&["convert", "-", "out", "--to", "pack"]).write_stdin(GAME).current_dir(&folder), 2)
            .1
            .contains("--force")
    );
}

#[test]
fn every_level_and_a_large_board_come_back_from_game_json() {
    let large = sugarfall::Puzzle::new(sugarfall::Board::new(70, 2).unwrap())
        .with_notes("Board(cells: [[1]]) \"format\": 1");
    for puzzle in crate::levels::known().into_iter().map(|(level, _)| level).step_by(5).chain([large]) {
        let game =
            finish(sugarfall(&["convert", "-", "-", "--to", "game"]).write_stdin(to_ron(&puzzle)), 0).0;
        assert_eq!(
            read(finish(sugarfall(&["convert", "-", "-"]).write_stdin(game), 0).0.as_bytes()).unwrap(),
            puzzle
        );
    }
}

#[test]
fn a_game_file_is_never_misread_as_one_board() {
    for (text, words) in [
        (GAME.to_owned(), "--to pack"),
        (format!("My pack\n```json\n{GAME}```\n"), "--to pack"),
        (GAME[..GAME.len() - 300].to_owned(), "ends early"),
        (GAME.replace("\"version\": 1", "\"version\": 2"), "newer version"),
        (GAME.replace("\"seed\"", "\"sead\""), "unknown field"),
        (GAME.replace("\"ClearJelly\"", "\"ClearJam\""), "no goal has"),
    ] {
        let error = finish(sugarfall(&["run", "-"]).write_stdin(text), 2).1;
        assert!(error.contains(words), "{error}");
    }
}

#[test]
fn unpacking_keeps_every_file_inside_the_folder() {
    let folder = tempfile::tempdir().unwrap();
    let game = GAME.replace("\"a.ron\"", "\"../../x.ron\"").replace("\"b.ron\"", "\"/X.ron\"");
    finish(sugarfall(&["convert", "-", "pack", "--to", "pack"]).write_stdin(game).current_dir(&folder), 0);
    assert_eq!(files_of(folder.path()).0, ["X.ron", "x-2.ron"]);
}

#[test]
fn listed_files_come_first_and_a_missing_one_is_a_note() {
    let folder = pack_with(r#"Pack(version: 1, order: ["gone.ron", "b.ron", "../a.ron", "b.ron"])"#);
    fs::write(folder.path().join("pack/0.ron"), "(cells: [[7]])").unwrap();
    fs::write(folder.path().join("pack/export.json"), GAME).unwrap();
    let (files, notes) = files_of(folder.path());
    assert_eq!(files, ["b.ron", "0.ron", "a.ron"]);
    assert!(notes.contains("gone.ron"), "{notes}");
}

#[test]
fn a_damaged_manifest_is_named_and_spoils_nothing_else() {
    let folder = pack_with("Pack(version: 1, order: [");
    let (files, notes) = files_of(folder.path());
    assert!(files == ["a.ron", "b.ron"] && notes.contains("sugarfall.pack is damaged"), "{notes}");
    let report: Value =
        serde_json::from_str(&finish(sugarfall(&["check", "pack", "--json"]).current_dir(&folder), 1).0)
            .unwrap();
    assert_eq!(
        (report["boards"].as_array().unwrap().len(), &report["packs"][0]["problems"][0]["kind"]),
        (2, &"unreadable".into())
    );
}

#[test]
fn a_picture_has_the_art_of_its_pack_if_that_is_inside_it_and_sound() {
    let picture = |art: &str| {
        let folder = pack_with(&format!(r#"Pack(version: 1, art: {{"1": "{art}"}})"#));
        let own = folder.path().join("pack/art/kind-1.svg");
        fs::copy(&own, folder.path().join("outside.svg")).unwrap();
        fs::write(folder.path().join("pack/cut.svg"), "<svg").unwrap();
        fs::write(
            folder.path().join("pack/huge.svg"),
            fs::read_to_string(&own).unwrap() + &" ".repeat(3 << 20),
        )
        .unwrap();
        #[cfg(unix)]
        std::os::unix::fs::symlink("../outside.svg", folder.path().join("pack/link.svg")).unwrap();
        let output = sugarfall(&["convert", "pack/a.ron", "-", "--to", "png"])
            .current_dir(&folder)
            .assert()
            .success()
            .get_output()
            .clone();
        (output.stdout, String::from_utf8(output.stderr).unwrap())
    };
    let (ours, missing) = picture("none.svg");
    assert!(missing.contains("missing") && picture("art/kind-1.svg").0 != ours);
    let link = cfg!(unix).then_some(("link.svg", "outside"));
    for (art, words) in [("../outside.svg", "outside"), ("cut.svg", "well-formed"), ("huge.svg", "2 MB")]
        .into_iter()
        .chain(link)
    {
        let (bytes, note) = picture(art);
        assert!(bytes == ours && note.contains(words), "{art}: {note}");
    }
}

#[test]
fn art_with_a_vast_shape_or_pattern_is_refused_with_the_cause() {
    let folder = pack_with(r#"Pack(version: 1, art: {"1": "vast.svg"})"#);
    let note = |body: &str| {
        let svg = format!("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 10 10'>{body}</svg>");
        fs::write(folder.path().join("pack/vast.svg"), svg).unwrap();
        finish(sugarfall(&["convert", "pack/a.ron", "a.png", "--force"]).current_dir(&folder), 0).1
    };
    let tiled = |side: u32, tile: &str| {
        format!(
            "<pattern id='p' width='{side}' height='{side}' patternUnits='userSpaceOnUse'>{tile}</pattern>\
             <circle r='9' fill='url(#p)'/>"
        )
    };
    for vast in [
        "<circle r='1e8'/>",
        "<g transform='scale(1e8)'><circle r='1'/></g>",
        "<mask id='m'><circle r='1e8' fill='#fff'/></mask><circle r='9' mask='url(#m)'/>",
        &tiled(3000, "<circle r='5'/>"),
        &tiled(5, "<circle r='1e8'/>"),
    ] {
        assert!(note(vast).contains("far larger"), "{vast}");
    }
    for large in ["<circle r='1e4'/>", &tiled(20, "<circle r='5'/>")] {
        assert!(!note(large).contains("not used"), "{large}");
    }
}

#[test]
fn a_game_file_that_another_tool_saved_again_is_read_and_is_no_level() {
    fn with_floats(value: &Value) -> Value {
        match value {
            Value::Number(number) => number.as_f64().into(),
            Value::Array(items) => items.iter().map(with_floats).collect(),
            Value::Object(fields) => {
                fields.iter().map(|(key, value)| (key.clone(), with_floats(value))).collect()
            }
            other => other.clone(),
        }
    }
    let game: Value = serde_json::from_str(GAME).unwrap();
    let saved = format!("\u{feff}{:#}", with_floats(&game));
    assert_eq!(json(&["convert", "-", "-", "--to", "game"], saved.as_str()), game);
    let folder = pack_with("");
    fs::write(folder.path().join("pack/game.json"), saved).unwrap();
    fs::write(folder.path().join("pack/README.txt"), "My levels. Enjoy!").unwrap();
    let (files, notes) = files_of(folder.path());
    assert!(files == ["a.ron", "b.ron"] && notes.contains("README.txt is left out"), "{files:?} {notes}");
}

#[test]
fn a_board_keeps_its_file_name_in_a_pack() {
    let folder = pack_with("");
    fs::write(folder.path().join("pack/a.csv"), "1,2\n2,1\n").unwrap();
    for (source, name) in [("pack", "a.ron"), ("pack/b.ron", "b.ron")] {
        finish(
            sugarfall(&["convert", source, &format!("out-{name}"), "--to", "pack"]).current_dir(&folder),
            0,
        );
        assert_eq!(
            fs::read(folder.path().join(format!("out-{name}/{name}"))).unwrap(),
            fs::read(Path::new(PACK).join(name)).unwrap()
        );
    }
}
