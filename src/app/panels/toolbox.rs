//! The tools and the palette.

use eframe::egui::{Align2, Rect, ScrollArea, Ui, Vec2, vec2};

use lucide_icons::Icon;

use super::level_palette::{self, GROUPS};
use crate::app::action::Action;
use crate::app::table::{Entry, TOOLS};
use crate::app::textures::cells_with_art;
use crate::app::theme::{self, chrome};
use crate::app::view::View;
use crate::app::widgets::{self, Emphasis};
use crate::editor::{Axis, BrushChange, Command};
use crate::engine::{Cell, Piece};
use crate::format::Layer;
use crate::puzzle::words;

const SWATCH: f32 = 37.0;
const GAP: f32 = 4.0;
const PER_ROW: usize = 4;

#[derive(Default)]
pub(super) struct Toolbox {
    /// The part of the palette that is open, where that is not the candies.
    open: Option<usize>,
    /// Whether the user has asked for a level's pieces on a plain board.
    is_unfolded: bool,
}

impl Toolbox {
    pub(super) fn show(&mut self, ui: &mut Ui, view: &mut View<'_>) {
        tools(ui, view);
        let is_level = view.editor.puzzle().is_level();
        if !is_level && !self.is_unfolded {
            widgets::section(ui, "Candies");
            candies(ui, view);
            ui.add_space(GAP);
            let more = widgets::fold(ui, "Level pieces", false, ui.available_width());
            self.is_unfolded = more.on_hover_text("Special candies, blockers, jelly and spawners").clicked();
            self.open = self.is_unfolded.then_some(0);
            return;
        }
        ui.add_space(GAP);
        let groups = GROUPS.iter().enumerate().map(|(index, group)| (Some(index), group.name, group.layer));
        for (index, name, layer) in [(None, "Candies", Layer::Pieces)].into_iter().chain(groups) {
            if heading(ui, view, name, self.open == index, is_level.then_some(layer)) {
                self.open = index;
            }
            match index {
                _ if self.open != index => {}
                Some(index) => level_palette::show(ui, view, &GROUPS[index]),
                None => candies(ui, view),
            }
        }
        if !is_level && widgets::button(ui, None, "Hide level pieces", Emphasis::Quiet).clicked() {
            self.is_unfolded = false;
        }
    }
}

/// The name of a part of the palette, with a switch that dims its layer. Says whether it was clicked.
fn heading(ui: &mut Ui, view: &mut View<'_>, name: &str, is_open: bool, layer: Option<Layer>) -> bool {
    ui.spacing_mut().interact_size.y = widgets::FOLD_HEIGHT;
    ui.add_space(1.0 - GAP);
    let is_clicked = ui
        .horizontal(|ui| {
            let is_clicked = widgets::fold(ui, name, is_open, ui.available_width() - 28.0).clicked();
            if let Some(layer) = layer {
                let is_dimmed = view.editor.brush.dimmed.contains(layer);
                let (icon, label) =
                    (if is_dimmed { Icon::EyeOff } else { Icon::Eye }, format!("Dim the {}", layer.name()));
                let switch = widgets::icon_button(
                    ui,
                    icon,
                    &label,
                    vec2(24.0, widgets::FOLD_HEIGHT),
                    Emphasis::Toggle(is_dimmed),
                );
                if switch.on_hover_text(label).clicked() {
                    view.send(Command::Brush(BrushChange::Dim(layer)));
                }
            }
            is_clicked
        })
        .inner;
    ui.spacing_mut().interact_size.y = theme::CONTROL_HEIGHT;
    is_clicked
}

fn tools(ui: &mut Ui, view: &mut View<'_>) {
    ui.spacing_mut().item_spacing = Vec2::splat(GAP);
    widgets::section(ui, "Tools");
    let mirror = Command::Brush(BrushChange::Mirror(Axis::Columns));
    let tools: Vec<Action> = TOOLS.iter().map(|entry| entry.action.clone()).chain([mirror.into()]).collect();
    for row in tools.chunks(PER_ROW) {
        ui.horizontal(|ui| {
            for tool in row {
                view.icon(ui, tool.clone(), vec2(SWATCH, 33.0));
            }
        });
    }
}

fn candies(ui: &mut Ui, view: &mut View<'_>) {
    let chosen = view.editor.brush.paint.plain_cell();
    for row in cells_with_art().collect::<Vec<Cell>>().chunks(PER_ROW) {
        swatch_row(ui, view, row);
    }
    ui.add_space(GAP);
    widgets::row(ui, "Any kind", |ui| {
        let mut kind = chosen.and_then(Cell::kind).unwrap_or(words::NAMED_KINDS as u16 + 1);
        let field = widgets::number(ui, &mut kind, 1..=Cell::MAX_KIND, "Kind, from 1 to 9999");
        if field.changed() || field.clicked() {
            view.send(Command::Brush(BrushChange::Paint(Cell::candy(kind).unwrap_or_default().into())));
        }
    });

    let mut others: Vec<Cell> = view.editor.census().iter().map(|&(cell, _)| cell).chain(chosen).collect();
    others.retain(|cell| cell.value() > words::NAMED_KINDS as i16);
    others.sort();
    others.dedup();
    if !others.is_empty() {
        widgets::section(ui, "More kinds");
        let list = ScrollArea::vertical()
            .id_salt("more kinds")
            .auto_shrink([false, true])
            .min_scrolled_height(2.0 * SWATCH);
        list.show_rows(ui, SWATCH, others.len().div_ceil(PER_ROW), |ui, rows| {
            for row in others.chunks(PER_ROW).skip(rows.start).take(rows.len()) {
                swatch_row(ui, view, row);
            }
        });
    }
}

fn swatch_row(ui: &mut Ui, view: &mut View<'_>, cells: &[Cell]) {
    ui.horizontal(|ui| {
        for &cell in cells {
            let census = view.editor.census();
            let count =
                census.binary_search_by_key(&cell, |&(cell, _)| cell).map_or(0, |index| census[index].1);
            // A crate is a wall only in the file.
            let refined = view
                .editor
                .board()
                .layered_squares()
                .filter(|(_, square)| square.cell == cell && square.piece != Piece::Plain);
            let count = if cell.is_candy() { count } else { count - refined.count() };
            let response =
                view.textures.swatch(ui, cell, SWATCH, view.editor.brush.paint == cell.into(), view.look);
            view.offer_as_drop_target(&response, cell.into());
            if count > 0 && cell != Cell::EMPTY {
                paint_count(ui, response.rect, count);
            }
            let tip = |ui: &mut Ui| {
                let key = match Entry::of(&Command::Brush(BrushChange::Paint(cell.into())).into()) {
                    Some(entry) => format!(" ({})", entry.shortcut(ui.ctx())),
                    None if (0..=9).contains(&cell.value()) => format!(" ({})", cell.value()),
                    None => String::new(),
                };
                ui.label(format!("{}{key}", view.editor.named(words::capitalised(&words::cell(cell)))));
                let role = match cell {
                    Cell::WALL => "Holds up what is above it. ",
                    Cell::STONE => "Falls, but never matches. ",
                    _ => "",
                };
                widgets::note(ui, format!("{role}{} on the board.", words::number(count)));
            };
            if response.on_hover_ui(tip).clicked() {
                view.send(Command::Brush(BrushChange::Paint(cell.into())));
            }
        }
    });
}

fn paint_count(ui: &Ui, swatch: Rect, count: usize) {
    let text = if count < 10_000 { count.to_string() } else { format!("{}k", count / 1000) };
    let galley = ui.painter().layout_no_wrap(text, theme::bold(9.5), ui.visuals().text_color());
    let badge = Align2::RIGHT_BOTTOM
        .anchor_size(swatch.right_bottom() + vec2(2.0, 2.0), vec2((galley.size().x + 6.0).max(14.0), 14.0));
    ui.painter().rect_filled(badge, 7, chrome(ui).hover);
    ui.painter().galley(badge.center() - galley.size() / 2.0, galley, ui.visuals().text_color());
}
