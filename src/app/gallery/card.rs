use eframe::egui::{Align2, Color32, FontId, Id, Popup, Rect, Response, Sense, Ui, UiBuilder, Vec2, vec2};
use lucide_icons::Icon;

use crate::app::panels::menu_item;
use crate::app::table::LEVEL_ACTIONS;
use crate::app::theme::{self, RADIUS, chrome};
use crate::app::view::View;
use crate::app::widgets::{self, Emphasis};
use crate::editor::{Command, Editor, Level, Pack, PackCommand};
use crate::puzzle::{Difficulty, Health, words};
use crate::render::Look;

pub(super) const CARD: Vec2 = vec2(204.0, 222.0);
const PICTURE: f32 = 128.0;

/// How a level stands: a colour, a headline and the details.
pub(in crate::app) fn status(ui: &Ui, editor: &Editor, level: &Level) -> (Color32, String, String) {
    let (chrome, quiet) = (chrome(ui), ui.visuals().weak_text_color());
    let summary = match (&level.cover, &level.summary) {
        (Some(Err(error)), _) => {
            return (chrome.bad, "Cannot be opened".to_owned(), words::capitalised(&error.cause));
        }
        _ if !editor.settings().verdict || level.readable().is_some_and(|cover| cover.is_secret) => {
            return (quiet, "Verdict hidden".to_owned(), String::new());
        }
        (_, None) => return (quiet, "…".to_owned(), String::new()),
        (_, Some(summary)) => summary,
    };
    let tint = match summary.health() {
        Health::Broken => chrome.bad,
        Health::Doubtful => chrome.warning,
        Health::Sound => chrome.good,
        Health::Unknown => quiet,
    };
    let flaw = summary.flaw.as_ref().map(|flaw| words::capitalised(&flaw.to_string()));
    (
        tint,
        summary.headline(),
        flaw.or(summary.difficulty.map(Difficulty::in_brief)).or(summary.detail()).unwrap_or_default(),
    )
}

pub(super) fn show(ui: &mut Ui, view: &mut View<'_>, pack: &Pack, index: usize, is_spike: bool) -> Response {
    let (rect, level, quiet) = (ui.max_rect(), &pack.levels[index], ui.visuals().weak_text_color());
    let (tint, status, detail) = status(ui, view.editor, level);
    ui.painter().rect_filled(rect, RADIUS, ui.visuals().panel_fill);
    let response = widgets::tile(ui, CARD, &format!("{}: {status}", level.title()), index == pack.current)
        .interact(Sense::drag());
    let picture =
        Rect::from_center_size(rect.center_top() + vec2(0.0, 10.0 + PICTURE / 2.0), Vec2::splat(PICTURE));
    let look = Look { numbers: view.editor.settings().numbers, ..view.look };
    match level.readable() {
        Some(cover) => {
            view.textures.board_thumbnail(ui, picture, Id::unique(level.id), look, cover.outline.board())
        }
        None if level.cover.is_some() => widgets::paint_icon(ui, picture.center(), Icon::FileX, 40.0, quiet),
        None => {}
    }
    ui.painter().text(
        rect.min + vec2(19.0, 19.0),
        Align2::CENTER_CENTER,
        index + 1,
        theme::bold(13.0),
        quiet,
    );
    if is_spike {
        widgets::paint_icon(ui, rect.min + vec2(19.0, 41.0), Icon::TriangleAlert, 16.0, chrome(ui).warning);
    }
    let differs = level.readable().is_some_and(|cover| pack.differs(&cover.outline));
    if differs {
        let down = if is_spike { 63.0 } else { 41.0 };
        widgets::paint_icon(ui, rect.min + vec2(19.0, down), Icon::BookX, 16.0, chrome(ui).warning);
    }
    let line = |text: &str, font: FontId, colour: Color32, down: f32| {
        let galley = widgets::truncated(ui, text, font, CARD.x - 8.0);
        ui.painter().galley(picture.center_bottom() + vec2(-galley.size().x / 2.0, down), galley, colour);
    };
    line(level.title(), theme::bold(13.5), ui.visuals().text_color(), 6.0);
    line(&status, FontId::proportional(12.5), tint, 27.0);
    for (sentence, down) in detail.split_inclusive(". ").zip([45.0, 60.0]) {
        line(sentence, FontId::proportional(11.0), quiet, down);
    }

    let corner = Rect::from_min_size(rect.right_top() + vec2(-32.0, 6.0), Vec2::splat(26.0));
    let more = widgets::icon_button(
        &mut ui.new_child(UiBuilder::new().max_rect(corner)),
        Icon::EllipsisVertical,
        &format!("Actions for level {}", index + 1),
        corner.size(),
        Emphasis::Quiet,
    );
    if more.clicked() || response.secondary_clicked() {
        view.send(Command::Pack(PackCommand::PointAt(index)));
    }
    for popup in [Popup::menu(&more), Popup::context_menu(&response)] {
        popup.show(|ui| {
            ui.set_min_width(190.0);
            ui.spacing_mut().item_spacing.y = 1.0;
            for entry in LEVEL_ACTIONS {
                ui.add_enabled_ui(entry.action.is_enabled(view.editor), |ui| menu_item(ui, view, entry));
            }
        });
    }
    let spike = if is_spike { "\nA spike: it is far harder than the levels beside it" } else { "" };
    let rulebook = if differs { "\nIts rulebook is not the pack's" } else { "" };
    response.on_hover_text(format!("{}\n{detail}{spike}{rulebook}", level.name).trim_end())
}
