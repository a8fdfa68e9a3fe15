use eframe::egui::{Id, Margin, ScrollArea, Ui};

/// A column that scrolls, by itself too when one of its controls has just got the keyboard.
pub(super) fn scrolled(ui: &mut Ui, name: &str, newly_focused: Option<Id>, contents: impl FnOnce(&mut Ui)) {
    ScrollArea::vertical().id_salt(name).auto_shrink(false).content_margin(Margin::symmetric(12, 8)).show(
        ui,
        |ui| {
            contents(ui);
            if let Some(control) = newly_focused.and_then(|id| ui.ctx().read_response(id))
                && control.layer_id == ui.layer_id()
                && ui.min_rect().contains(control.rect.center())
                && control.rect.height() < ui.clip_rect().height()
            {
                ui.scroll_to_rect(control.rect.expand(8.0), None);
            }
        },
    );
}
