//! The fields that make a board a puzzle: rules, goal, move limit and stored solution.

use eframe::egui::{Button, CollapsingHeader, Popup, PopupCloseBehavior, Rect, Response, Ui, Vec2, vec2};
use lucide_icons::Icon;

use crate::app::view::View;
use crate::app::widgets::{self, Emphasis};
use crate::editor::{Command, Edit};
use crate::engine::{Cell, Directions, Rules};
use crate::puzzle::{Goal, words};

const PRESETS: [(Rules, &str, &str); 2] = [
    (Rules::CLASSIC, "Classic", "Swap any two neighbours, as long as something crushes"),
    (Rules::SLIDE, "Slide", "Slide sideways, into empty cells too, whether or not anything crushes"),
];

pub(super) fn show(ui: &mut Ui, view: &mut View<'_>) {
    let rules = view.editor.puzzle().rules();
    if let Some(preset) =
        widgets::row(ui, "Rules", |ui| widgets::segments(ui, ui.available_width(), Some(rules), &PRESETS))
    {
        view.send(Command::Edit(Edit::Rules(preset)));
    }
    widgets::row(ui, "Goal", |ui| goal_fields(ui, view));
    widgets::row(ui, "Moves", |ui| limit_fields(ui, view));
    stored_solution(ui, view);
    let title = if PRESETS.iter().any(|&(preset, ..)| preset == rules) {
        "Rule switches"
    } else {
        "Rule switches (custom)"
    };
    CollapsingHeader::new(title)
        .id_salt("switches")
        .icon(widgets::fold_icon)
        .show_unindented(ui, |ui| rule_switches(ui, view));
}

/// Applies a number's change, with a whole drag as one undo step.
fn apply_number(view: &mut View<'_>, field: &Response, edit: Edit) {
    if field.changed() {
        view.send(Command::Amend(edit));
    }
    if field.drag_stopped() || field.lost_focus() {
        view.send(Command::EndAmending);
    }
}

fn goal_fields(ui: &mut Ui, view: &mut View<'_>) {
    let present = view.editor.puzzle().goal();
    let [kind, chain] = match present {
        Goal::ClearKind(_) => [present, Goal::Chain(3)],
        _ => [
            Goal::ClearKind(view.editor.brush.cell.kind().unwrap_or(1)),
            if present == Goal::ClearAll { Goal::Chain(3) } else { present },
        ],
    };
    let mut goal = present;
    let width = ui.available_width() - if goal == Goal::ClearAll { 0.0 } else { 52.0 };
    widgets::dropdown(ui, "Goal", width, &mut goal, &[Goal::ClearAll, kind, chain], |goal| match goal {
        Goal::ClearAll => "Clear all".to_owned(),
        Goal::ClearKind(_) => "Clear one kind".to_owned(),
        Goal::Chain(_) => "Chain of waves".to_owned(),
        _ => words::goal(goal),
    });
    if goal != present {
        view.send(Command::Edit(Edit::Goal(goal)));
    }
    let field = match &mut goal {
        Goal::ClearAll | Goal::ClearJelly | Goal::Collect(..) => return,
        Goal::ClearKind(kind) => return goal_candy(ui, view, Cell::candy(*kind).unwrap_or_default()),
        Goal::Chain(waves) => widgets::number(ui, waves, 1..=999, "Waves in one move"),
    };
    apply_number(view, &field.on_hover_text(words::goal(goal)), Edit::Goal(goal));
}

/// The candy to clear. A click offers the others.
fn goal_candy(ui: &mut Ui, view: &mut View<'_>, present: Cell) {
    let button = ui.add_sized([46.0, 26.0], Button::new("")).accessible_name("Kind to clear");
    view.textures.piece(
        ui,
        present,
        Rect::from_center_size(button.rect.center(), Vec2::splat(24.0)),
        view.look,
    );
    let button = button
        .on_hover_text(format!("{}. Click to choose another", words::goal(view.editor.puzzle().goal())));
    Popup::menu(&button).close_behavior(PopupCloseBehavior::CloseOnClickOutside).show(|ui| {
        let on_board = view
            .editor
            .census()
            .iter()
            .map(|&(cell, _)| cell)
            .filter(|cell| cell.value() > words::NAMED_KINDS as i16);
        let offered: Vec<Cell> = Cell::candies().take(words::NAMED_KINDS).chain(on_board).take(36).collect();
        let mut kind = present.kind().unwrap_or(1);
        for row in offered.chunks(6) {
            ui.horizontal(|ui| {
                for &cell in row {
                    let (swatch, name) = (
                        view.textures.swatch(ui, cell, 32.0, cell == present, view.look),
                        format!("Clear {}", words::cell(cell)),
                    );
                    if swatch.accessible_name(&name).on_hover_text(name).clicked() {
                        view.send(Command::Edit(Edit::Goal(Goal::ClearKind(cell.kind().unwrap_or(1)))));
                        ui.close();
                    }
                }
            });
        }
        let field = widgets::row(ui, "Any kind", |ui| {
            widgets::number(ui, &mut kind, 1..=Cell::MAX_KIND, "Number of the kind to clear")
        });
        apply_number(view, &field, Edit::Goal(Goal::ClearKind(kind)));
    });
}

fn limit_fields(ui: &mut Ui, view: &mut View<'_>) {
    let limit = view.editor.puzzle().move_limit();
    let mut is_limited = limit.is_some();
    if ui.checkbox(&mut is_limited, "Limit").on_hover_text("Allow only so many moves").changed() {
        let found = view.editor.verdict.findings().solution();
        let moves = found.map(|found| found.moves().len() as u32).filter(|&moves| moves > 0).unwrap_or(3);
        view.send(Command::Edit(Edit::MoveLimit(is_limited.then_some(moves))));
    }
    if let Some(mut moves) = limit {
        let field = widgets::number(ui, &mut moves, 1..=9999, "Move limit");
        apply_number(view, &field, Edit::MoveLimit(Some(moves)));
    }
}

fn stored_solution(ui: &mut Ui, view: &mut View<'_>) {
    let moves = view.editor.puzzle().solution().len();
    if moves == 0 {
        return;
    }
    widgets::row(ui, "Solution", |ui| {
        ui.weak(if view.editor.is_verdict_hidden() {
            "Stored".to_owned()
        } else {
            words::count(moves, "move")
        });
        let mut button = |icon, label| {
            widgets::icon_button(ui, icon, label, vec2(26.0, 26.0), Emphasis::Quiet)
                .on_hover_text(label)
                .clicked()
        };
        if button(Icon::Play, "Play the stored solution") {
            view.send(Command::Watch(view.editor.puzzle().solution().to_vec()));
        }
        if button(Icon::X, "Remove the stored solution") {
            view.send(Command::Edit(Edit::Solution(Vec::new())));
        }
    });
}

fn rule_switches(ui: &mut Ui, view: &mut View<'_>) {
    let rules = view.editor.puzzle().rules();
    let mut min_run = rules.min_run();
    let field = widgets::row(ui, "Shortest run", |ui| {
        widgets::number(ui, &mut min_run, Rules::MIN_RUNS, "Shortest run that crushes")
    });
    apply_number(view, &field, Edit::Rules(rules.with_min_run(min_run).unwrap_or(rules)));

    let is_vertical = rules.directions() == Directions::Both;
    let directions = if is_vertical { Directions::Horizontal } else { Directions::Both };
    ui.spacing_mut().item_spacing.y = 0.0;
    for (label, mut is_on, toggled, tip) in [
        ("Swap up and down too", is_vertical, rules.with_directions(directions), "Otherwise only sideways"),
        (
            "A move must crush",
            rules.must_match(),
            rules.with_must_match(!rules.must_match()),
            "Otherwise any swap is legal",
        ),
        (
            "Swap into empty cells",
            rules.into_empty(),
            rules.with_into_empty(!rules.into_empty()),
            "One of the two cells may be empty",
        ),
        (
            "Fall before matching",
            rules.fall_first(),
            rules.with_fall_first(!rules.fall_first()),
            "Otherwise runs crush in mid-air",
        ),
    ] {
        if ui.checkbox(&mut is_on, label).on_hover_text(tip).changed() {
            view.send(Command::Edit(Edit::Rules(toggled)));
        }
    }
}
