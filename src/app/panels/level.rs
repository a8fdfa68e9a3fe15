//! The page of the side panel for what a level deals: its seed, kinds and dispensers.

use eframe::egui::{Align, Layout, Popup, ScrollArea, Ui};
use lucide_icons::Icon;

use super::fields::{apply_number, art_button, candy_choice};
use crate::app::view::View;
use crate::app::widgets::{self, Emphasis};
use crate::editor::{Command, Edit, LevelEdit};
use crate::engine::level::Kinds;
use crate::engine::{Cell, Dispenser, Item, Piece, Position, Square};
use crate::puzzle::words;

/// More would stall the panel. A file's others are kept.
const LISTED_DISPENSERS: usize = 64;

pub(super) fn show(ui: &mut Ui, view: &mut View<'_>) {
    let puzzle = view.editor.puzzle();
    ui.scope(|ui| switches(ui, view));
    widgets::row(ui, "Seed", |ui| {
        let mut seed = puzzle.seed();
        let field = widgets::number(ui, &mut seed, 0..=u32::MAX, "Seed");
        apply_number(view, &field, Edit::Level(LevelEdit::Seed(seed)));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            view.control(ui, Command::DealAgain, |ui, entry| {
                widgets::button(ui, None, entry.label, Emphasis::Plain)
            });
        });
    });
    widgets::section(ui, "Kinds and weights");
    if !puzzle.board().needs_kinds() {
        widgets::note(ui, "Nothing is dealt or spawned yet.");
    }
    if !puzzle.kinds.is_empty() {
        kinds(ui, view);
    }
    if !puzzle.board().needs_kinds()
        && !puzzle.kinds.is_empty()
        && widgets::clicked(ui, Some(Icon::X), "Remove the kinds", "A plain puzzle has none, and the seed 0")
    {
        view.send(Command::Edit(Edit::Level(LevelEdit::Kinds(Kinds::default()))));
    }
    widgets::section(ui, "Dispensers");
    if puzzle.board().has_spawner() {
        dispensers(ui, view)
    } else {
        widgets::note(ui, "A dispenser needs a spawner.")
    }
}

/// The rules that make a puzzle a level.
pub(super) fn switches(ui: &mut Ui, view: &mut View<'_>) {
    let (rules, refills) = (view.editor.puzzle().rules(), view.editor.puzzle().board().has_spawner());
    ui.spacing_mut().item_spacing.y = 0.0;
    for (label, mut is_on, edit, tip) in [
        (
            "Refill from the top",
            refills,
            Edit::Level(LevelEdit::Refill(!refills)),
            "Paints spawners along the top, or removes them all",
        ),
        (
            "Long runs leave specials",
            rules.specials(),
            Edit::Rules(rules.with_specials(!rules.specials())),
            "Four make stripes, five a colour bomb, and crossing runs a wrapped candy",
        ),
        (
            "Pieces spill diagonally",
            rules.spill(),
            Edit::Rules(rules.with_spill(!rules.spill())),
            "They fill the gaps under crates and walls",
        ),
    ] {
        if ui.checkbox(&mut is_on, label).on_hover_text(tip).changed() {
            view.send(Command::Edit(edit));
        }
    }
}

fn kinds(ui: &mut Ui, view: &mut View<'_>) {
    let present = &view.editor.puzzle().kinds;
    let (listed, total) =
        (present.list(), present.list().iter().map(|&(_, weight)| f32::from(weight)).sum::<f32>());
    // A kind that is listed already is refused, and nothing changes.
    let edit = |list: &[(Cell, u16)]| {
        Edit::Level(LevelEdit::Kinds(Kinds::of(list).unwrap_or_else(|_| present.clone())))
    };
    for (index, &(candy, weight)) in listed.iter().enumerate() {
        let with = |entry: &[(Cell, u16)]| edit(&[&listed[..index], entry, &listed[index + 1..]].concat());
        ui.push_id(index, |ui| {
            ui.horizontal(|ui| {
                candy_choice(ui, view, candy, "Deal", |candy| with(&[(candy, weight)]));
                let mut changed = weight;
                let field = widgets::number(
                    ui,
                    &mut changed,
                    1..=Kinds::MOST_WEIGHT,
                    &format!("Weight of {}", view.editor.named(words::cell(candy))),
                );
                apply_number(view, &field, with(&[(candy, changed)]));
                let share = f32::from(weight) / total;
                widgets::progress(ui, 62.0, Some(share));
                ui.weak(format!("{:.0}%", share * 100.0));
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    if listed.len() > 1
                        && widgets::icon_clicked(
                            ui,
                            Icon::X,
                            &format!("Remove {}", view.editor.named(words::cell(candy))),
                        )
                    {
                        view.send(Command::Edit(with(&[])));
                    }
                });
            })
        });
    }
    if let Some(next) =
        Cell::candies().find(|&candy| !present.contains(candy)).filter(|_| listed.len() < Kinds::MOST)
        && widgets::button(ui, Some(Icon::Plus), "Add a kind", Emphasis::Quiet).clicked()
    {
        let weight = (total / listed.len() as f32).round() as u16;
        view.send(Command::Edit(edit(&[listed, &[(next, weight)]].concat())));
    }
}

fn dispensers(ui: &mut Ui, view: &mut View<'_>) {
    let board = view.editor.puzzle().board();
    let spawners: Vec<(Position, Square)> =
        board.layered_squares().filter(|(_, square)| square.is_spawner()).collect();
    let free: Vec<Position> =
        spawners.iter().filter(|(_, square)| square.dispenser().is_none()).map(|&(at, _)| at).collect();
    let fitted = spawners.iter().filter_map(|&(at, square)| Some((at, square.dispenser()?)));
    for (at, dispenser) in fitted.take(LISTED_DISPENSERS) {
        ui.push_id(at, |ui| dispenser_fields(ui, view, at, dispenser, &free));
    }
    if let Some(&at) = free.get(free.len() / 2) {
        let add = widgets::button(ui, Some(Icon::Plus), "Add a dispenser", Emphasis::Quiet);
        if add
            .on_hover_text("Makes a spawner give an ingredient, a special or brittle now and then")
            .clicked()
        {
            let dispenser = Dispenser { piece: Piece::Ingredient, every: 5, total: 2 };
            view.send(Command::Edit(Edit::Level(LevelEdit::Dispenser(at, Some(dispenser)))));
        }
    }
}

fn dispenser_fields(ui: &mut Ui, view: &mut View<'_>, at: Position, present: Dispenser, free: &[Position]) {
    let edit = |dispenser| Edit::Level(LevelEdit::Dispenser(at, dispenser));
    let name = |piece| words::capitalised(&words::piece(Square::of(piece).cell, piece).replace("dealt ", ""));
    ui.horizontal(|ui| {
        let button = art_button(ui, view, Square::of(present.piece), "Piece to dispense");
        Popup::menu(&button.on_hover_text(format!("{}. Click to choose another", name(present.piece)))).show(
            |ui| {
                for piece in Item::all_dispensed() {
                    if ui.selectable_label(piece == present.piece, name(piece)).clicked() {
                        view.send(Command::Edit(edit(Some(Dispenser { piece, ..present }))));
                    }
                }
            },
        );
        let place = widgets::button(ui, None, &format!("From spawner {at}"), Emphasis::Plain);
        Popup::menu(&place.on_hover_text("Move it to another spawner")).show(|ui| {
            ScrollArea::vertical().max_height(280.0).show(ui, |ui| {
                for &other in free {
                    if ui.button(format!("Spawner {other}")).clicked() {
                        view.send(Command::Edit(Edit::Level(LevelEdit::MoveDispenser(at, other))));
                    }
                }
            });
        });
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if widgets::icon_clicked(ui, Icon::X, "Remove this dispenser") {
                view.send(Command::Edit(edit(None)));
            }
        });
    });
    ui.horizontal(|ui| {
        let mut changed = present;
        ui.weak("One in");
        let every = widgets::number(ui, &mut changed.every, 1..=Dispenser::MOST, "Every how many pieces");
        ui.weak("pieces, up to");
        let total = widgets::number(ui, &mut changed.total, 1..=Dispenser::MOST, "How many in all");
        for field in [every, total] {
            apply_number(view, &field, edit(Some(changed)));
        }
    });
}
