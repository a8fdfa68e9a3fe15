//! What a page carries. `.ci/check-page` plays pages in a browser.

use serde_json::Value;
use sugarfall::{Board, Puzzle, read, to_ron};

use crate::level_files::FROZEN;
use crate::packs::{GAME, PACK};
use crate::program::{finish, json, sugarfall};

fn convert(input: &str, flags: &[&str]) -> String {
    finish(sugarfall(&["convert", "-", "-"]).args(flags).write_stdin(input), 0).0
}

#[test]
fn a_page_opens_as_what_it_carries() {
    let page = finish(&mut sugarfall(&["convert", PACK, "-", "--to", "html", "--with-solution"]), 0).0;
    for page in [&page, include_str!("../frozen/page-1.html")] {
        assert_eq!(
            json(&["convert", "-", "-", "--to", "game"], page),
            serde_json::from_str::<Value>(GAME).unwrap()
        );
    }
    let cut = &page[..page.find("SF2").unwrap() + 20];
    assert!(finish(sugarfall(&["run", "-"]).write_stdin(cut), 2).1.contains("ends early"));
}

#[test]
fn the_player_is_built_from_the_present_sources() {
    let root = std::path::Path::new(env!("CARGO_MANIFEST_DIR"));
    let sources = include_str!("../../assets/page/player.sources");
    assert!(sources.contains("src/engine/level/") && sources.contains("assets/art/"));
    let has_changed = |&(sum, path): &(&str, &str)| {
        std::fs::read(root.join(path)).map(|bytes| format!("{:08x}", crc32fast::hash(&bytes))).ok().as_deref()
            != Some(sum)
    };
    let changed: Vec<_> =
        sources.lines().map(|line| line.split_once(' ').unwrap()).filter(has_changed).collect();
    assert!(changed.is_empty(), "run .ci/build-player, as these have changed: {changed:?}");
}

#[test]
fn a_page_that_another_tool_has_rewritten_reads_whole_or_is_refused() {
    let page = include_str!("../frozen/page-1.html");
    let tag = r#"<script type="application/json" id="sugarfall-page">"#;
    let (start, end) = (page.find(tag).unwrap() + tag.len(), page.find("</script>").unwrap());
    let (head, data, tail) = (&page[..start - tag.len()], &page[start..end], &page[end..]);
    let pretty = format!("\n{:#}\n", serde_json::from_str::<Value>(data).unwrap());
    for whole in [
        format!("{head}<script id=sugarfall-page type=application/json>{data}{tail}"),
        format!("{head}<SCRIPT\n  id='sugarfall-page'\n  type='application/json'\n>{pretty}{tail}"),
        format!("---\nlayout: none\n---\n{page}"),
        format!("<p>See sugarfall-page.</p>{page}"),
    ] {
        assert_eq!(
            json(&["convert", "-", "-", "--to", "game"], whole),
            serde_json::from_str::<Value>(GAME).unwrap()
        );
    }
    let escaped = |text: &str| text.replace('&', "&amp;").replace('"', "&quot;").replace('<', "&lt;");
    for refused in [
        format!("{head}<script>{data}{tail}"),
        format!("{head}{tag}{}{tail}", escaped(data)),
        format!("<iframe srcdoc=\"{}\"></iframe>", escaped(page)),
        format!("document.write({});", Value::from(page)),
        format!("{{\"html\": {}}}", Value::from(page)).replace('<', "\\u003c"),
        format!("<html><script>var a={}</script>", data.replace("\"code\":", "code:")),
    ] {
        let error = finish(sugarfall(&["convert", "-", "-", "--to", "game"]).write_stdin(refused), 2).1;
        assert!(error.contains("has rewritten this page"), "{error}");
    }
    let twice = finish(sugarfall(&["convert", "-", "-", "--to", "game"]).write_stdin(page.repeat(2)), 2).1;
    assert!(twice.contains("several pages"), "{twice}");
    assert!(read(page.as_bytes()).is_err(), "the library reads one puzzle, and this has two");
}

#[test]
fn the_solution_is_inside_only_if_asked_for() {
    let solutions = [&["--to", "html"][..], &["--to", "html", "--with-solution"]]
        .map(|flags| read(convert(&convert(FROZEN, flags), &[]).as_bytes()).unwrap().solution().len());
    assert_eq!(solutions, [0, 1]);
}

#[test]
fn a_title_stays_data() {
    let title = "</script><!-- {script} id=\"sugarfall-page\">";
    let puzzle = Puzzle::new(Board::new(2, 2).unwrap()).with_title(title);
    let page = convert(&to_ron(&puzzle), &["--to", "html"]);
    assert!(!page.contains("</script><!--"));
    assert_eq!(read(convert(&page, &[]).as_bytes()).unwrap(), puzzle);
}

#[test]
fn a_board_too_large_for_a_page_is_refused_with_the_limit() {
    let wide = to_ron(&Puzzle::new(Board::new(65, 1).unwrap()));
    assert!(
        finish(sugarfall(&["convert", "-", "-", "--to", "html"]).write_stdin(wide), 2)
            .1
            .contains("at most 64")
    );
}

#[test]
fn a_level_keeps_the_id_that_browsers_have_stored_its_progress_under() {
    for (level, id) in [(FROZEN, "853bf0793cd-1"), (include_str!("../frozen/board-3.ron"), "d07cc832834-1")] {
        let renamed =
            to_ron(&read(level.as_bytes()).unwrap().with_title("Another").with_solution(Vec::new()));
        assert!(
            [level, &renamed]
                .iter()
                .all(|level| convert(level, &["--to", "html"]).contains(&format!(r#""id":"{id}""#)))
        );
    }
}
