//! Short messages that float over the canvas.

use eframe::egui::{Align2, Area, Frame, Id, Label, Margin, Order, Rect, Ui, vec2};

use crate::app::App;
use crate::app::theme::chrome;

const WELCOME: &str = "Press Space to watch this chain. Then paint a candy to change it.";

impl App {
    pub(in crate::app) fn show_banners(&mut self, ui: &Ui, view: Rect) {
        let now = ui.input(|input| input.time);
        if let Some(text) = self.editor.notice.take() {
            let reading_time = 2.5 + text.len() as f64 / 25.0;
            self.panels.toast = Some((text, now + reading_time));
        }
        self.panels.toast.take_if(|(_, until)| *until <= now);
        let text = match &self.panels.toast {
            Some((text, until)) => {
                ui.ctx().request_repaint_after_secs((until - now) as f32);
                text
            }
            None if self.editor.is_welcoming => WELCOME,
            None => return,
        };
        let area = Area::new(Id::unique(("banner", text)))
            .order(Order::Middle)
            .interactable(false)
            .pivot(Align2::CENTER_BOTTOM);
        area.fixed_pos(view.center_bottom() + vec2(0.0, 6.0)).show(ui.ctx(), |ui| {
            let frame = Frame::popup(ui.style())
                .stroke((1.0, chrome(ui).accent))
                .corner_radius(14)
                .inner_margin(Margin::symmetric(12, 5));
            frame.show(ui, |ui| {
                ui.set_max_width(view.width() - 32.0);
                ui.add(Label::new(text).wrap());
            });
        });
    }
}
