//! Other keyboards, no pointer, and screen readers.

use eframe::egui::accesskit::{Live, Toggled};
use eframe::egui::{Event, Key, Modifiers};
use egui_kittest::kittest::{NodeT, Queryable};

use super::window::{Window, puzzle};

#[test]
fn the_keys_of_the_digits_choose_kinds_on_azerty() {
    let mut window = Window::blank(1, 1);
    for (key, place, kind) in [(Key::Quote, Key::Num4, 4), (Key::Minus, Key::Num6, 6)] {
        window.send([Event::Key {
            key,
            physical_key: Some(place),
            pressed: true,
            repeat: false,
            modifiers: Modifiers::NONE,
        }]);
        assert_eq!(window.editor().brush.cell.kind(), Some(kind));
    }
}

#[test]
fn a_screen_reader_hears_what_is_chosen_and_each_notice() {
    let mut window = Window::blank(2, 2);
    window.keys(&[Key::E, Key::N]);
    window.send([Event::Copy]);
    assert_eq!(window.harness.get_by_label("Copied 2 × 2 cells.").accesskit_node().live(), Live::Polite);
    window.click("View");
    for (label, is_on) in [
        ("Eraser", true),
        ("Brush", false),
        ("Design", true),
        ("Play", false),
        ("Numbers on candies", true),
        ("Dark theme", false),
    ] {
        assert_eq!(
            window.harness.get_by_label(label).accesskit_node().toggled(),
            Some(Toggled::from(is_on)),
            "{label}"
        );
    }
}

#[test]
fn the_panel_scrolls_to_the_field_that_tab_reaches() {
    let mut window = Window::with(&puzzle(&[[1, 2], [2, 1], [1, 2]]));
    window.wait_for("random play wins");
    window.click("Rule switches");
    window.click("Width");
    let notes = |window: &Window| window.harness.get_by_label("Notes").rect();
    assert!(notes(&window).top() > 600.0);
    while !window.harness.get_by_label("Notes").is_focused() {
        window.keys(&[Key::Tab]);
    }
    window.frames(12);
    assert!(notes(&window).bottom() <= 600.0, "{:?}", notes(&window));
}
