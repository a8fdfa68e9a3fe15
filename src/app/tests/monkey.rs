//! Thousands of random actions through the real application.

use eframe::egui::{Event, Key, Modifiers, PointerButton, pos2};

use super::window::Window;
use crate::app::commands::Command;
use crate::app::dialogs::Dialog;
use crate::editor::{Answer, Mode, Prompt, examples};
use crate::engine::Random;

const PASTES: [&str; 5] = ["1\t2\n3\t-1\n", "[[1,1,1],[2,700,2]]", "R.G\nG#R", "Board(cells: [[", "nothing"];

fn act(window: &mut Window, random: &mut Random) {
    let mut point = || pos2(random.below(900) as f32, 40.0 + random.below(560) as f32);
    let (anywhere, on_canvas) =
        (point(), pos2(185.0, 40.0) + (point() - pos2(0.0, 40.0)) * eframe::egui::vec2(0.5, 0.75));
    let key =
        |key, modifiers| Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers };
    let button = |pos, button, pressed| {
        vec![
            Event::PointerMoved(pos),
            Event::PointerButton { pos, button, pressed, modifiers: Modifiers::NONE },
        ]
    };
    let buttons = [
        PointerButton::Primary,
        PointerButton::Primary,
        PointerButton::Primary,
        PointerButton::Secondary,
        PointerButton::Middle,
    ];
    let events = match random.below(20) {
        0..=4 => button(on_canvas, *random.pick(&buttons).unwrap(), true),
        5..=8 => buttons.into_iter().flat_map(|held| button(on_canvas, held, false)).collect(),
        9..=11 => [true, false]
            .into_iter()
            .flat_map(|pressed| button(anywhere, PointerButton::Primary, pressed))
            .collect(),
        12..=14 => {
            let (_, commands) = random.pick(Command::WITH_KEYS).unwrap();
            let shortcut = random
                .pick(commands)
                .filter(|&&command| command != Command::Quit)
                .and_then(|command| command.info().keys[0]);
            shortcut.map(|shortcut| key(shortcut.logical_key, shortcut.modifiers)).into_iter().collect()
        }
        15..=17 => {
            let keys = [
                Key::Escape,
                Key::Escape,
                Key::Enter,
                Key::Enter,
                Key::Tab,
                Key::ArrowUp,
                Key::ArrowDown,
                Key::ArrowLeft,
                Key::Num0,
                Key::Num2,
                Key::Num3,
            ];
            vec![key(*random.pick(&keys).unwrap(), [Modifiers::NONE, Modifiers::SHIFT][random.below(5) / 4])]
        }
        18 => vec![
            [Event::Cut, Event::Copy, Event::Zoom(0.4), Event::Zoom(2.5), Event::Text("2".to_owned())]
                [random.below(5)]
            .clone(),
        ],
        _ => vec![Event::Paste(PASTES[random.below(PASTES.len())].to_owned())],
    };
    window.harness.input_mut().events.extend(events);
    window.frames(1);

    let app = window.harness.state_mut();
    // The file dialog would let a monkey write anywhere on this machine.
    app.picker.close();
    if matches!(app.editor.prompt(), Some(Prompt::Unsaved(_) | Prompt::Preview(_))) {
        app.editor.answer(if matches!(app.editor.prompt(), Some(Prompt::Preview(_))) {
            Answer::No
        } else {
            Answer::Cancel
        });
    }
    // Most states take no paint, so the monkey is often led back to one that does.
    if random.below(12) == 0 {
        if app.editor.gallery().is_some() {
            app.editor.toggle_gallery();
        }
        app.editor.set_mode(Mode::Design);
        app.editor.go_to(0);
        app.dialog = None;
    }
    if random.below(60) == 0 {
        app.dialog = [
            Some(Dialog::replace(&app.editor)),
            Some(Dialog::RandomFill { kinds: 4, allow_runs: true }),
            None,
        ]
        .into_iter()
        .nth(random.below(3))
        .flatten();
    }
}

#[test]
fn nothing_panics_and_undoing_everything_gives_the_first_board() {
    let mut undone = 0;
    for seed in 0..4 {
        let (random, mut window) =
            (&mut Random::new(seed), Window::with(&examples::all().nth(seed as usize * 3).unwrap()));
        let (mut first, mut opened) = (window.editor().puzzle().clone(), window.editor().changes().opened);
        for _ in 0..1500 {
            act(&mut window, random);
            if std::mem::replace(&mut opened, window.editor().changes().opened) != opened {
                first = window.editor().puzzle().clone();
            }
        }
        let editor = &mut window.harness.state_mut().editor;
        editor.release();
        let last = editor.puzzle().clone();
        let mut steps = 0;
        editor.cancel_gesture();
        while editor.undo_name().is_some() {
            editor.undo();
            steps += 1;
        }
        assert_eq!(editor.puzzle(), &first, "seed {seed}");
        (0..steps).for_each(|_| editor.redo());
        assert_eq!(editor.puzzle(), &last, "seed {seed}");
        undone += steps;
    }
    assert!(undone > 60, "only {undone} edits were made");
}
