//! The parts of the palette that hold a level's pieces.

use eframe::egui::Ui;

use crate::app::view::View;
use crate::app::widgets;
use crate::editor::{BrushChange, Command, Paint};
use crate::engine::{Body, Cell, Cover, Gate, Piece, Sort, Square};
use crate::format::Layer;

pub(super) struct Group {
    pub(super) name: &'static str,
    pub(super) layer: Layer,
    /// What it has before and after the rows of the table that belong to it.
    others: [&'static [Entry]; 2],
}

/// With its name and what it does.
type Entry = (Paint, [&'static str; 2]);

#[rustfmt::skip]
pub(super) const GROUPS: [Group; 5] = [
    Group { name: "Specials", layer: Layer::Pieces, others: [&[(Paint::piece(Piece::Dealt), ["Dealt candy", "Gets a random kind"])], &[]] },
    Group { name: "Blockers", layer: Layer::Pieces, others: [&[], &[(Paint::piece(Piece::Hole), ["Hole", "Pieces fall through"])]] },
    Group { name: "Covers", layer: Layer::Covers, others: [&[], &[]] },
    Group { name: "Jelly", layer: Layer::Jelly, others: [&[], &[]] },
    Group { name: "Gates", layer: Layer::Gates, others: [&[
        (Paint::Gate(Some(Gate::Spawner(None))), ["Spawner", "New candies enter here"]),
        (Paint::Gate(Some(Gate::Exit)), ["Exit", "Ingredients leave here"]),
    ], &[]] },
];

fn group_of(sort: Sort) -> &'static str {
    match sort.definition() {
        it if it.is_special() || it.exits => "Specials",
        it if it.body == Body::Cover => "Covers",
        it if it.body == Body::Floor => "Jelly",
        _ => "Blockers",
    }
}

fn paint_of(sort: Sort, layers: u8) -> Paint {
    match sort.definition().body {
        Body::Cover => Paint::Cover(Some(Cover::of(sort, layers))),
        Body::Floor => Paint::Jelly(layers),
        Body::Candy | Body::Stone | Body::Wall => Paint::piece(Piece::of(sort, layers)),
    }
}

/// A paint with so many layers, if it is one that can have several.
fn with_layers(paint: Paint, layers: u8) -> Option<Paint> {
    let sort = match paint {
        Paint::Piece(_, piece) => piece.sort()?,
        Paint::Cover(cover) => cover?.sort(),
        Paint::Jelly(1..) => Sort::JELLY,
        Paint::Jelly(0) | Paint::Gate(_) => return None,
    };
    (layers.max(2) <= sort.definition().most_layers()).then(|| paint_of(sort, layers))
}

pub(super) fn show(ui: &mut Ui, view: &mut View<'_>, group: &Group) {
    let present = view.editor.brush.paint;
    let spacing = std::mem::replace(&mut ui.spacing_mut().item_spacing.y, 1.0);
    let sorts = Sort::all().filter(|&sort| group_of(sort) == group.name);
    let rows = sorts.map(|sort| (paint_of(sort, 1), sort.definition().words.label));
    let [before, after] = group.others.map(|entries| entries.iter().copied());
    for (listed, label) in before.chain(rows).chain(after) {
        let is_chosen = with_layers(present, 1).unwrap_or(present) == listed;
        let paint = if is_chosen { present } else { listed };
        let (response, art) = widgets::art_row(ui, 28.0, label, is_chosen);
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
