use eframe::egui::accesskit::Live;
use eframe::egui::{Align2, Area, Frame, Id, Label, Margin, Order, Rect, Ui, vec2};

use crate::app::theme::chrome;
use crate::editor::{Editor, Revision};

const WELCOME: &str = "Paint a candy. Space plays the chain; Home goes back.";

/// The editor's latest notice, which floats over the board for as long as it takes to read.
#[derive(Default)]
pub(in crate::app) struct Banner {
    /// The notice last shown, and the time at which it goes.
    shown: Option<(Revision, f64)>,
}

impl Banner {
    pub(in crate::app) fn show(&mut self, ui: &Ui, editor: &Editor, over: Rect) {
        let now = ui.input(|input| input.time);
        if let Some(notice) = &editor.notice
            && self.shown.is_none_or(|(id, _)| id != notice.id)
        {
            self.shown = Some((notice.id, now + 2.5 + notice.text.len() as f64 / 25.0));
        }
        let text = match (&editor.notice, self.shown) {
            (Some(notice), Some((_, until))) if now < until => {
                ui.ctx().request_repaint_after_secs((until - now) as f32);
                &notice.text
            }
            _ if editor.is_welcoming => WELCOME,
            _ => return,
        };
        let area = Area::new(Id::unique(("banner", text)))
            .order(Order::Middle)
            .interactable(false)
            .pivot(Align2::CENTER_BOTTOM);
        area.fixed_pos(over.center_bottom() - vec2(0.0, 1.0)).show(ui.ctx(), |ui| {
            let frame = Frame::popup(ui.style())
                .stroke((1.0, chrome(ui).accent))
                .corner_radius(14)
                .inner_margin(Margin::symmetric(12, 5));
            frame.show(ui, |ui| {
                ui.set_max_width(over.width() - 32.0);
                let label = ui.add(Label::new(text).wrap());
                ui.ctx().accesskit_node_builder(label.id, |node| node.set_live(Live::Polite));
            });
        });
    }
}
