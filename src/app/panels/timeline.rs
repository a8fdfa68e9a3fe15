//! The timeline: transport buttons, a scrubber, a caption and a thumbnail for each wave.

use eframe::egui::{
    Align, Align2, FontId, Id, Label, Layout, Rect, RichText, ScrollArea, Slider, Ui, UiBuilder, Vec2, vec2,
};
use lucide_icons::Icon;

use crate::app::commands::Command;
use crate::app::widgets::{self, Emphasis};
use crate::app::{App, theme};
use crate::puzzle::{Landmark, words};
use crate::render::{self, Scene};

const LEFT_COLUMN: f32 = 172.0;
const CARD: Vec2 = vec2(62.0, 70.0);
const CARD_PITCH: f32 = CARD.x + 3.0;
const SPEEDS: [f32; 6] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0];

/// The row of thumbnails.
#[derive(Default)]
pub(super) struct Strip {
    /// The change of the timeline that `landmarks` was made for.
    version: u64,
    landmarks: Vec<(usize, Landmark)>,
    current: usize,
}

impl App {
    pub(super) fn show_timeline(&mut self, ui: &mut Ui) {
        ui.spacing_mut().item_spacing = vec2(3.0, 4.0);
        ui.horizontal(|ui| {
            for command in Command::TRANSPORT {
                if command == Command::PlayPause {
                    let icon = if self.editor.playback().is_playing() { Icon::Pause } else { Icon::Play };
                    self.command_control(ui, command, |ui| {
                        widgets::icon_button(
                            ui,
                            icon,
                            command.info().label,
                            vec2(36.0, 28.0),
                            Emphasis::Accent,
                        )
                    });
                } else {
                    self.command_icon(ui, command, Vec2::splat(28.0));
                }
            }
            ui.add_space(14.0);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                widgets::dropdown(ui, "Speed", 72.0, &mut self.editor.settings.speed, &SPEEDS, |speed| {
                    format!("{speed}×")
                });
                ui.add_space(10.0);
                self.scrubber(ui);
            });
        });
        ui.horizontal_top(|ui| {
            ui.allocate_ui_with_layout(vec2(LEFT_COLUMN, CARD.y), Layout::top_down(Align::Min), |ui| {
                ui.set_min_size(vec2(LEFT_COLUMN, CARD.y));
                self.caption(ui);
            });
            self.thumbnails(ui);
        });
    }

    fn scrubber(&mut self, ui: &mut Ui) {
        let (mut cursor, last) = (self.editor.playback().cursor(), self.editor.last_moment());
        ui.spacing_mut().slider_width = ui.available_width();
        ui.spacing_mut().interact_size.y = 18.0;
        let accent = theme::chrome(ui).accent;
        let visuals = ui.visuals_mut();
        (visuals.selection.bg_fill, visuals.handle_shape) =
            (accent, eframe::egui::style::HandleShape::Circle);
        let slider = Slider::new(&mut cursor, 0..=last.max(1)).show_value(false).smart_aim(false);
        let response = ui.add_enabled(last > 0, slider).accessible_name("Scrubber");
        if response.on_hover_text("Drag through the snapshots (Left and Right)").changed() {
            self.editor.go_to(cursor);
        }
    }

    fn caption(&self, ui: &mut Ui) {
        let Some(game) = self.editor.game() else { return };
        let cursor = self.editor.playback().cursor();
        ui.add_space(3.0);
        ui.add(Label::new(RichText::new(words::caption(game, cursor)).font(theme::bold(13.0))).wrap());
        widgets::note(
            ui,
            format!("Snapshot {} of {}", words::number(cursor + 1), words::number(game.moment_count())),
        );
    }

    fn thumbnails(&mut self, ui: &mut Ui) {
        let look = self.look(ui);
        let followed = self.followed().map(|(_, start)| start);
        let Some(game) = self.editor.game() else { return };
        let (strip, version) = (&mut self.panels.strip, self.editor.changes().game);
        if strip.version != version {
            *strip = Strip { version, landmarks: game.landmarks(), current: usize::MAX };
            self.textures.put_off_thumbnails(ui);
        }
        let current = strip
            .landmarks
            .partition_point(|&(index, _)| index <= self.editor.playback().cursor())
            .saturating_sub(1);
        let has_moved = std::mem::replace(&mut strip.current, current) != current;
        let mut clicked = None;
        ui.style_mut().always_scroll_the_only_direction = true;
        ScrollArea::horizontal().auto_shrink(false).animated(false).show_viewport(ui, |ui, seen| {
            let corner = ui.max_rect().min;
            let card =
                |number: usize| Rect::from_min_size(corner + vec2(number as f32 * CARD_PITCH, 0.0), CARD);
            ui.set_min_size(vec2(strip.landmarks.len() as f32 * CARD_PITCH, CARD.y));
            if has_moved {
                ui.scroll_to_rect(card(current).expand2(vec2(CARD_PITCH, 0.0)), None);
            }
            let shown = strip.landmarks.iter().enumerate().take((seen.right() / CARD_PITCH) as usize + 1);
            for (number, &(index, landmark)) in shown.skip((seen.left() / CARD_PITCH) as usize) {
                let (rect, label) = (card(number), landmark.to_string());
                let ui = &mut ui.new_child(UiBuilder::new().id_salt(number).max_rect(rect));
                if widgets::tile(ui, CARD, &label, number == current)
                    .on_hover_ui(|ui| drop(ui.label(words::caption(game, index))))
                    .clicked()
                {
                    clicked = Some(index);
                }
                let picture = Rect::from_min_size(rect.min + vec2(6.0, 4.0), Vec2::splat(50.0));
                self.textures.thumbnail(
                    ui,
                    picture,
                    (Id::unique(("timeline", number)), version),
                    look,
                    |side| {
                        let stride = game.board().width().max(game.board().height()).div_ceil(side as usize);
                        render::thumbnail(
                            Scene::at_rest(&game.sampled_moment(index, stride)),
                            stride,
                            look,
                            side,
                        )
                    },
                );
                if let Some(at) = followed.and_then(|start| game.opening().whereabouts(start, index)) {
                    let (origin, cell) = render::thumbnail_grid(game.board(), picture.width());
                    let centre = picture.min
                        + Vec2::from(origin)
                        + vec2(at.column as f32 + 0.5, at.row as f32 + 0.5) * cell;
                    ui.painter().circle_stroke(centre, cell.max(4.0), (2.0, ui.visuals().text_color()));
                }
                let is_move = matches!(landmark, Landmark::Move(_));
                let ink = if number == current || is_move {
                    ui.visuals().text_color()
                } else {
                    ui.visuals().weak_text_color()
                };
                let font = if is_move { theme::bold(10.5) } else { FontId::proportional(10.5) };
                ui.painter().text(
                    rect.center_bottom() - vec2(0.0, 2.0),
                    Align2::CENTER_BOTTOM,
                    label,
                    font,
                    ink,
                );
            }
        });
        if let Some(index) = clicked {
            self.editor.go_to(index);
        }
    }
}
