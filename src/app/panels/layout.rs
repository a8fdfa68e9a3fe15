use eframe::egui::{Frame, Id, Margin, Panel, ScrollArea, Ui};

use super::banner::Banner;
use super::inspector::Inspector;
use super::timeline::TimelinePanel;
use super::{menus, scoreboard, suggestions, toolbox};
use crate::app::view::View;
use crate::editor::Mode;

#[derive(Default)]
pub(in crate::app) struct Panels {
    pub(in crate::app) banner: Banner,
    inspector: Inspector,
    timeline: TimelinePanel,
    /// The control that had the keyboard in the last frame.
    focused: Option<Id>,
}

impl Panels {
    pub(in crate::app) fn show(&mut self, ui: &mut Ui, view: &mut View<'_>) {
        let (fill, mode) = (ui.visuals().panel_fill, &view.editor.mode);
        let frame =
            |across: i8, down: i8| Frame::new().fill(fill).inner_margin(Margin::symmetric(across, down));
        Panel::top("menus").frame(frame(10, 6)).show(ui, |ui| menus::show(ui, view));
        if mode.is_gallery() {
            return;
        }
        let focused = ui.memory(|memory| memory.focused());
        let newly_focused =
            if std::mem::replace(&mut self.focused, focused) == focused { None } else { focused };
        Panel::right("inspector").frame(frame(0, 0)).exact_size(268.0).resizable(false).show(ui, |ui| {
            scrolled(ui, newly_focused, |ui| match mode {
                Mode::Preview(suggestions) => suggestions::show(ui, view, suggestions),
                _ => self.inspector.show(ui, view),
            });
        });
        Panel::bottom("timeline")
            .frame(frame(12, 7))
            .exact_size(122.0)
            .resizable(false)
            .show(ui, |ui| self.timeline.show(ui, view));
        Panel::left("toolbox").frame(frame(0, 0)).exact_size(185.0).resizable(false).show(ui, |ui| {
            scrolled(ui, newly_focused, |ui| match mode {
                Mode::Play(play) => scoreboard::show(ui, view, play),
                _ => toolbox::show(ui, view),
            });
        });
    }
}

/// A column that scrolls, by itself too when one of its controls has just got the keyboard.
fn scrolled(ui: &mut Ui, newly_focused: Option<Id>, contents: impl FnOnce(&mut Ui)) {
    ScrollArea::vertical().auto_shrink(false).content_margin(Margin::symmetric(12, 8)).show(ui, |ui| {
        contents(ui);
        if let Some(control) = newly_focused.and_then(|id| ui.ctx().read_response(id))
            && control.layer_id == ui.layer_id()
            && ui.min_rect().contains(control.rect.center())
            && control.rect.height() < ui.clip_rect().height()
        {
            ui.scroll_to_rect(control.rect.expand(8.0), None);
        }
    });
}
