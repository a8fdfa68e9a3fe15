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
