//! Controls that several parts of the side panel share.

use eframe::egui::{Button, Popup, PopupCloseBehavior, Rect, Response, Ui, Vec2};

use crate::app::view::View;
use crate::app::widgets;
use crate::editor::{Command, Edit};
use crate::engine::{Cell, Square};
use crate::puzzle::words;

/// Applies a number's change, with a whole drag as one undo step.
pub(super) fn apply_number(view: &mut View<'_>, field: &Response, edit: Edit) {
    if field.changed() {
        view.send(Command::Amend(edit));
    }
    if field.drag_stopped() || field.lost_focus() {
        view.send(Command::EndAmending);
    }
}

/// A button that shows a piece.
pub(super) fn art_button(ui: &mut Ui, view: &View<'_>, square: Square, label: &str) -> Response {
    let button = ui.add_sized([36.0, 26.0], Button::new("")).accessible_name(label);
    view.textures.piece(
        ui,
        square,
        Rect::from_center_size(button.rect.center(), Vec2::splat(24.0)),
        view.look,
    );
    button
}

/// A candy, and on a click the others. `verb` says what choosing one does, and `edit` does it.
pub(super) fn candy_choice(
    ui: &mut Ui,
    view: &mut View<'_>,
    present: Cell,
    verb: &str,
    edit: impl Fn(Cell) -> Edit,
) {
    let label = format!("Kind to {}", verb.to_lowercase());
    let button = art_button(ui, view, present.into(), &label);
    let button = button.on_hover_text(format!(
        "{}. Click to choose another",
        view.editor.named(words::capitalised(&words::cell(present)))
    ));
    Popup::menu(&button).close_behavior(PopupCloseBehavior::CloseOnClickOutside).show(|ui| {
        let on_board = view
            .editor
            .census()
            .iter()
            .map(|&(cell, _)| cell)
            .filter(|cell| cell.value() > words::NAMED_KINDS as i16);
        let offered: Vec<Cell> = Cell::candies().take(words::NAMED_KINDS).chain(on_board).take(36).collect();
        for row in offered.chunks(6) {
            ui.horizontal(|ui| {
                for &cell in row {
                    let name = format!("{verb} {}", view.editor.named(words::cell(cell)));
                    let swatch = view.textures.swatch(ui, cell, 32.0, cell == present, view.look);
                    if swatch.accessible_name(&name).on_hover_text(name).clicked() {
                        view.send(Command::Edit(edit(cell)));
                        ui.close();
                    }
                }
            });
        }
        let mut kind = present.kind().unwrap_or(1);
        let field = widgets::row(ui, "Any kind", |ui| {
            widgets::number(
                ui,
                &mut kind,
                1..=Cell::MAX_KIND,
                &format!("Number of the {}", label.to_lowercase()),
            )
        });
        apply_number(view, &field, edit(Cell::candy(kind).unwrap_or(present)));
    });
}
