//! The gallery of a level pack. Only the rows in view are drawn.

use eframe::egui::text::{LayoutJob, TextWrapping};
use eframe::egui::{
    Align, Color32, FontId, Id, Key, Label, Layout, Margin, Rect, RichText, ScrollArea, Ui, UiBuilder, Vec2,
    vec2,
};
use lucide_icons::Icon;

use super::textures::Textures;
use super::theme::{self, RADIUS, chrome};
use super::view::View;
use super::widgets::{self, Emphasis};
use crate::editor::{Command, Editor, Gallery, Level, Pack, PackCommand};
use crate::puzzle::{Difficulty, Trial, Verdict, words};
use crate::render::Look;

const CARD: Vec2 = vec2(204.0, 222.0);
const GAP: f32 = 12.0;
const PICTURE: f32 = 128.0;

/// What the gallery remembers between frames.
#[derive(Default)]
pub(super) struct GalleryView {
    columns: usize,
    scrolled_to: Option<usize>,
}

impl GalleryView {
    /// What a key that moves among the cards does, while they are on show.
    pub(super) fn command_for(&self, key: Key, editor: &Editor) -> Option<Command> {
        let by = match key {
            _ if !editor.mode.is_gallery() => return None,
            Key::ArrowLeft | Key::PageUp => -1,
            Key::ArrowRight | Key::PageDown => 1,
            Key::ArrowUp => -(self.columns as isize),
            Key::ArrowDown => self.columns as isize,
            Key::Home => isize::MIN,
            Key::End => isize::MAX,
            _ => return None,
        };
        Some(Command::Pack(PackCommand::PointAt(editor.pack.as_ref()?.current.saturating_add_signed(by))))
    }

    pub(super) fn show(&mut self, ui: &mut Ui, view: &mut View<'_>, gallery: &Gallery, pack: &Pack) {
        eframe::egui::Frame::new()
            .inner_margin(Margin::symmetric(24, 12))
            .show(ui, |ui| heading(ui, view, gallery, pack));
        let (look, shows_verdicts) =
            (Look { numbers: view.editor.settings().numbers, ..view.look }, view.editor.settings().verdict);
        if pack.levels.is_empty() {
            ui.vertical_centered(|ui| {
                widgets::note(ui, "This folder has no RON, JSON, CSV, text or PNG files.")
            });
        }
        let (pitch, width) = (CARD + Vec2::splat(GAP), ui.available_width());
        let columns = (((width - 48.0 + GAP) / pitch.x) as usize).max(1);
        self.columns = columns;
        ScrollArea::vertical().id_salt(&pack.name).auto_shrink(false).animated(false).show_viewport(
            ui,
            |ui, seen| {
                let corner =
                    ui.max_rect().min + vec2(((width + GAP - columns as f32 * pitch.x) / 2.0).round(), 0.0);
                let place = |index: usize| {
                    Rect::from_min_size(
                        corner + vec2((index % columns) as f32, (index / columns) as f32) * pitch,
                        CARD,
                    )
                };
                ui.set_min_size(vec2(width, pack.levels.len().div_ceil(columns) as f32 * pitch.y));
                if self.scrolled_to.replace(pack.current) != Some(pack.current) {
                    ui.scroll_to_rect(place(pack.current).expand(GAP), None);
                }
                let (first, end) = (
                    (seen.top() / pitch.y) as usize * columns,
                    (seen.bottom() / pitch.y + 1.0) as usize * columns,
                );
                for (index, level) in pack.levels.iter().enumerate().take(end).skip(first) {
                    let ui = &mut ui.new_child(UiBuilder::new().id_salt(index).max_rect(place(index)));
                    if card(ui, view.textures, level, index == pack.current, shows_verdicts, look) {
                        view.send(Command::Pack(PackCommand::Open(index)));
                    }
                }
            },
        );
    }
}

fn heading(ui: &mut Ui, view: &mut View<'_>, gallery: &Gallery, pack: &Pack) {
    ui.allocate_ui_with_layout(
        vec2(ui.available_width(), 30.0),
        Layout::right_to_left(Align::Center),
        |ui| {
            view.control(ui, Command::Pack(PackCommand::Gallery), |ui, _| {
                widgets::button(ui, Some(Icon::X), "Back to the board", Emphasis::Plain)
            });
            if let Some(job) = gallery.progress() {
                if widgets::button(ui, None, "Stop solving", Emphasis::Quiet).clicked() {
                    view.send(Command::Pack(PackCommand::StopSolving));
                }
                widgets::live_progress(ui, 90.0, job.fraction());
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                ui.add(Label::new(RichText::new(words::shortened(&pack.name, 30)).heading()).truncate());
                let hint = format!(
                    "{}. In a board, Page Up and Page Down go to the others.",
                    words::count(pack.levels.len(), "board")
                );
                ui.add(Label::new(RichText::new(hint).weak()).truncate());
            });
        },
    );
}

/// Returns whether the card was clicked.
fn card(
    ui: &mut Ui,
    textures: &mut Textures,
    level: &Level,
    is_current: bool,
    shows_verdicts: bool,
    look: Look,
) -> bool {
    let (rect, chrome, quiet) = (ui.max_rect(), chrome(ui), ui.visuals().weak_text_color());
    let cover = level.cover.as_ref().and_then(|cover| cover.as_ref().ok());
    let title =
        cover.map(|cover| cover.title.as_str()).filter(|title| !title.is_empty()).unwrap_or(&level.name);
    let (tint, status, detail) = match (&level.cover, &level.summary) {
        (Some(Err(error)), _) => {
            (chrome.bad, "Cannot be opened".to_owned(), words::capitalised(&error.cause))
        }
        _ if !shows_verdicts || cover.is_some_and(|cover| cover.is_secret) => {
            (quiet, "Verdict hidden".to_owned(), String::new())
        }
        (_, None) => (quiet, "…".to_owned(), String::new()),
        (_, Some(summary)) => {
            let tint = match summary.verdict {
                Some(Verdict::Unsolvable(_)) => chrome.bad,
                _ if summary.playtest.as_ref().is_some_and(Trial::is_never_won) => chrome.bad,
                _ if summary.flaw.is_some()
                    || summary.playtest.as_ref().is_some_and(Trial::is_often_stuck) =>
                {
                    chrome.warning
                }
                _ if summary.playtest.is_some() => chrome.good,
                Some(Verdict::Solved(_)) => chrome.good,
                _ => quiet,
            };
            (
                tint,
                summary.headline(),
                summary
                    .flaw
                    .as_ref()
                    .map(|flaw| words::capitalised(&flaw.to_string()))
                    .or(summary.difficulty.map(Difficulty::in_brief))
                    .or(summary.detail())
                    .unwrap_or_default(),
            )
        }
    };
    ui.painter().rect_filled(rect, RADIUS, ui.visuals().panel_fill);
    let response = widgets::tile(ui, CARD, &format!("{title}: {status}"), is_current);
    let picture =
        Rect::from_center_size(rect.center_top() + vec2(0.0, 10.0 + PICTURE / 2.0), Vec2::splat(PICTURE));
    match cover {
        Some(cover) => textures.board_thumbnail(ui, picture, Id::unique(cover.id), look, &cover.miniature),
        None if level.cover.is_some() => widgets::paint_icon(ui, picture.center(), Icon::FileX, 40.0, quiet),
        None => {}
    }
    let line = |text: &str, font: FontId, colour: Color32, down: f32| {
        let mut job = LayoutJob::simple_singleline(text.chars().take(80).collect(), font, colour);
        job.wrap = TextWrapping::truncate_at_width(CARD.x - 8.0);
        let galley = ui.painter().layout_job(job);
        ui.painter().galley(picture.center_bottom() + vec2(-galley.size().x / 2.0, down), galley, colour);
    };
    line(title, theme::bold(13.5), ui.visuals().text_color(), 6.0);
    line(&status, FontId::proportional(12.5), tint, 27.0);
    for (sentence, down) in detail.split_inclusive(". ").zip([45.0, 60.0]) {
        line(sentence, FontId::proportional(11.0), quiet, down);
    }
    response.on_hover_text(format!("{}\n{detail}", level.name).trim_end()).clicked()
}
