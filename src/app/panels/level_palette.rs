//! The parts of the palette that hold a level's pieces.

use eframe::egui::Ui;

use crate::app::view::View;
use crate::app::widgets;
use crate::editor::{BrushChange, Command, Paint};
use crate::engine::{Cell, Cover, Gate, Piece, Square};
use crate::format::Layer;

pub(super) struct Group {
    pub(super) name: &'static str,
    pub(super) layer: Layer,
    /// Each with its name and what it does.
    paints: &'static [(Paint, &'static str, &'static str)],
}

#[rustfmt::skip]
pub(super) const GROUPS: [Group; 5] = [
    Group { name: "Specials", layer: Layer::Pieces, paints: &[
        (Paint::piece(Piece::Dealt), "Dealt candy", "Gets a random kind"),
        (Paint::piece(Piece::RowStriped), "Row stripes", "Clears its row"),
        (Paint::piece(Piece::ColumnStriped), "Column stripes", "Clears its column"),
        (Paint::piece(Piece::Wrapped), "Wrapped", "Clears 3×3"),
        (Paint::piece(Piece::ColourBomb), "Colour bomb", "Clears a whole kind"),
        (Paint::piece(Piece::Ingredient), "Ingredient", "Must reach an exit"),
    ] },
    Group { name: "Blockers", layer: Layer::Pieces, paints: &[
        (Paint::piece(Piece::Crate(1)), "Crate", "Breaks by a match"),
        (Paint::piece(Piece::Brittle(1)), "Brittle", "Like a crate, but falls"),
        (Paint::piece(Piece::Chocolate), "Chocolate", "Grows if left alone"),
        (Paint::piece(Piece::Hole), "Hole", "Pieces fall through"),
    ] },
    Group { name: "Covers", layer: Layer::Covers, paints: &[
        (Paint::Cover(Some(Cover::Lock)), "Lock", "Holds a piece until that is matched"),
        (Paint::Cover(Some(Cover::Glaze)), "Glaze", "A lock that a match beside it opens too"),
    ] },
    Group { name: "Jelly", layer: Layer::Jelly, paints: &[
        (Paint::Jelly(1), "Jelly", "Loses a layer when a candy crushes on it"),
    ] },
    Group { name: "Gates", layer: Layer::Gates, paints: &[
        (Paint::Gate(Some(Gate::Spawner(None))), "Spawner", "New candies enter here"),
        (Paint::Gate(Some(Gate::Exit)), "Exit", "Ingredients leave here"),
    ] },
];

/// A paint with so many layers, if it is one that has layers.
fn with_layers(paint: Paint, layers: u8) -> Option<Paint> {
    match paint {
        Paint::Piece(cell, Piece::Crate(_)) if Piece::LAYERS.contains(&layers) => {
            Some(Paint::Piece(cell, Piece::Crate(layers)))
        }
        Paint::Piece(cell, Piece::Brittle(_)) if Piece::LAYERS.contains(&layers) => {
            Some(Paint::Piece(cell, Piece::Brittle(layers)))
        }
        Paint::Jelly(1..) if layers <= Square::MOST_JELLY => Some(Paint::Jelly(layers)),
        _ => None,
    }
}

pub(super) fn show(ui: &mut Ui, view: &mut View<'_>, group: &Group) {
    let present = view.editor.brush.paint;
    let spacing = std::mem::replace(&mut ui.spacing_mut().item_spacing.y, 1.0);
    for &(listed, name, effect) in group.paints {
        let is_chosen = with_layers(present, 1).unwrap_or(present) == listed;
        let paint = if is_chosen { present } else { listed };
        let (response, art) = widgets::art_row(ui, 28.0, [name, effect], is_chosen);
        let base =
            if paint.layer() == Layer::Covers { Cell::candy(1).unwrap_or_default() } else { Cell::EMPTY };
        view.textures.piece(ui, paint.on(base.into()), art, view.look);
        view.offer_as_drop_target(
            &response,
            match listed {
                Paint::Cover(cover) => Square { cover, ..Square::default() },
                _ => listed.on(Square::default()),
            },
        );
        let mut chosen = response.clicked().then_some(paint);
        let counts = (1..).zip(["1", "2", "3", "4", "5"]);
        let choices: Vec<_> = counts
            .filter_map(|(layers, label)| {
                Some((with_layers(paint, layers)?, label, "Layers: each takes one hit"))
            })
            .collect();
        if is_chosen && !choices.is_empty() {
            chosen = chosen.or(widgets::segments(ui, ui.available_width(), Some(paint), &choices));
        }
        if let Some(paint) = chosen {
            view.send(Command::Brush(BrushChange::Paint(paint)));
        }
    }
    ui.spacing_mut().item_spacing.y = spacing;
}
