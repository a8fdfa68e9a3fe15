//! The goal of a puzzle, or the goals of a level.

use eframe::egui::{Popup, Rect, Sense, Ui, Vec2};
use lucide_icons::Icon;

use super::fields::{apply_number, candy_choice};
use crate::app::view::View;
use crate::app::widgets::{self, Emphasis};
use crate::editor::{Command, Edit};
use crate::engine::{Cell, Item};
use crate::format::Subject;
use crate::puzzle::{Goal, Puzzle, words};

pub(super) fn show(ui: &mut Ui, view: &mut View<'_>) {
    let puzzle = view.editor.puzzle();
    if !puzzle.is_level() {
        return widgets::row(ui, "Goal", |ui| fields(ui, view, 0, 0.0));
    }
    let goals = puzzle.goals();
    widgets::section(ui, "Goals");
    for (index, &goal) in goals.iter().enumerate() {
        ui.push_id(index, |ui| {
            ui.horizontal(|ui| {
                ui.spacing_mut().item_spacing.x = 4.0;
                if kind_of(goal).is_none() {
                    let (rect, _) = ui.allocate_exact_size([36.0, 26.0].into(), Sense::hover());
                    paint(ui, view, goal, Rect::from_center_size(rect.center(), Vec2::splat(26.0)));
                }
                fields(ui, view, index, if goals.len() > 1 { 28.0 } else { 0.0 });
                if goals.len() > 1 && widgets::icon_clicked(ui, Icon::X, "Remove this goal") {
                    view.send(Command::Edit(Edit::Goals([&goals[..index], &goals[index + 1..]].concat())));
                }
            })
        });
    }
    if goals.len() < Goal::MOST {
        Popup::menu(&widgets::button(ui, Some(Icon::Plus), "Add a goal", Emphasis::Quiet)).show(|ui| {
            for goal in choices(view).into_iter().filter(|&goal| {
                kind_of(goal).is_some() || goals.iter().all(|&other| name(other) != name(goal))
            }) {
                if ui.button(name(goal)).clicked() {
                    view.send(Command::Edit(Edit::Goals([goals, &[goal]].concat())));
                }
            }
        });
    }
}

/// `reserved` is room to leave at the end of the line.
fn fields(ui: &mut Ui, view: &mut View<'_>, index: usize, reserved: f32) {
    let puzzle = view.editor.puzzle();
    let (present, is_level) = (puzzle.goals()[index], puzzle.is_level());
    let with = |goal| {
        let mut goals = puzzle.goals().to_vec();
        goals[index] = goal;
        Edit::Goals(goals)
    };
    let choose_kind = |ui: &mut Ui, view: &mut View<'_>| {
        let Some(candy) = kind_of(present).and_then(Cell::candy) else { return };
        let kind = |candy: Cell| candy.kind().unwrap_or(1);
        match present {
            Goal::Collect(_, count) => candy_choice(ui, view, candy, "Collect", |candy| {
                with(Goal::Collect(Item::Candy(kind(candy)), count))
            }),
            _ => candy_choice(ui, view, candy, "Clear", |candy| with(Goal::ClearKind(kind(candy)))),
        }
    };
    if is_level {
        choose_kind(ui, view);
    }
    let has_field =
        matches!(present, Goal::Chain(_) | Goal::Collect(..)) || (!is_level && kind_of(present).is_some());
    let width = ui.available_width() - reserved - if has_field { 48.0 } else { 0.0 };
    let offered: Vec<Goal> = choices(view)
        .into_iter()
        .map(|goal| if name(goal) == name(present) { present } else { goal })
        .collect();
    let mut goal = present;
    widgets::dropdown(ui, "Goal", width, &mut goal, &offered, |goal| name(goal).to_owned());
    if goal != present {
        view.send(Command::Edit(with(goal)));
    }
    if !is_level {
        choose_kind(ui, view);
    }
    let field = match &mut goal {
        Goal::Chain(waves) => widgets::number(ui, waves, 1..=999, "Waves in one move"),
        Goal::Collect(_, count) => widgets::number(ui, count, 1..=9999, "How many"),
        _ => return,
    };
    apply_number(view, &field.on_hover_text(view.editor.named(words::goal(goal))), with(goal));
}

fn kind_of(goal: Goal) -> Option<u16> {
    if let Goal::ClearKind(kind) | Goal::Collect(Item::Candy(kind), _) = goal { Some(kind) } else { None }
}

/// One goal of each sort, with numbers that suit the board.
fn choices(view: &View<'_>) -> Vec<Goal> {
    let puzzle = view.editor.puzzle();
    let kind = view.editor.brush.paint.plain_cell().and_then(Cell::kind).unwrap_or(1);
    let plain = [Goal::ClearAll, Goal::ClearKind(kind), Goal::Chain(3)];
    if !puzzle.is_level() {
        return plain.to_vec();
    }
    let mut listed = puzzle.kinds().into_iter().map(|(kind, _)| kind);
    let unused = listed.find(|&kind| puzzle.goals().iter().all(|&goal| kind_of(goal) != Some(kind)));
    let items = Item::others().map(|item| Goal::Collect(item, painted(puzzle, item).max(1)));
    [Goal::ClearJelly, Goal::Collect(Item::Candy(unused.unwrap_or(kind)), 30)]
        .into_iter()
        .chain(items)
        .chain(plain)
        .collect()
}

/// How many of an item are on the board or in its dispensers.
fn painted(puzzle: &Puzzle, item: Item) -> u32 {
    puzzle.board().layered_squares().map(|(_, square)| item.count_on(square)).sum()
}

fn name(goal: Goal) -> &'static str {
    match goal {
        Goal::ClearAll => "Clear all",
        Goal::ClearKind(_) => "Clear one kind",
        Goal::Chain(_) => "Chain of waves",
        Goal::ClearJelly => "Clear the jelly",
        Goal::Collect(item, _) => item.sort().map_or("Collect candy", |sort| sort.definition().words.goal),
    }
}

/// Paints the piece that a goal is about, or else a sign for it.
pub(super) fn paint(ui: &Ui, view: &View<'_>, goal: Goal, rect: Rect) {
    match Subject::of_goal(goal) {
        Some(subject) => view.textures.piece(ui, subject.square(), rect, view.look),
        None => {
            let icon = if goal == Goal::ClearAll { Icon::BrushCleaning } else { Icon::Layers };
            widgets::paint_icon(ui, rect.center(), icon, rect.width() * 0.66, ui.visuals().weak_text_color());
        }
    }
}
