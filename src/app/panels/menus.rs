//! The menu bar.

use eframe::egui::{Align, Atom, Button, IdSalt, Layout, MenuBar, Rect, RichText, Ui, UiBuilder, Vec2, vec2};
use lucide_icons::Icon;

use crate::app::commands::Command;
use crate::app::theme::chrome;
use crate::app::{App, widgets};
use crate::editor::{Axis, Mode, Theme};

impl App {
    pub(super) fn show_menu_bar(&mut self, ui: &mut Ui) {
        MenuBar::new().ui(ui, |ui| {
            ui.spacing_mut().button_padding.x = 9.0;
            ui.spacing_mut().item_spacing.x = 2.0;
            self.show_menus(ui);
            if self.editor.gallery().is_some() {
                return;
            }
            let middle = Rect::from_center_size(ui.max_rect().center(), vec2(168.0, 28.0));
            let modes =
                [(Mode::Design, "Design", "Paint the board (P)"), (Mode::Play, "Play", "Try the puzzle (P)")];
            if let Some(mode) = widgets::segments(
                &mut ui.new_child(UiBuilder::new().max_rect(middle)),
                middle.width(),
                Some(self.editor.mode()),
                &modes,
            ) && mode != self.editor.mode()
            {
                self.run(Command::SwitchMode, &ui.ctx().clone());
            }
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                self.command_button(ui, Command::Share, widgets::Emphasis::Plain);
                self.command_icon(ui, Command::Gallery, vec2(32.0, 28.0));
                ui.add_space(8.0);
                self.command_icon(ui, Command::Redo, vec2(32.0, 28.0));
                self.command_icon(ui, Command::Undo, vec2(32.0, 28.0));
            });
        });
    }

    fn show_menus(&mut self, ui: &mut Ui) {
        use Command as C;
        ui.menu_button("File", |ui| {
            self.menu_items(ui, &[&[C::New, C::Open, C::OpenFolder]]);
            self.recent_menu(ui);
            self.menu_items(
                ui,
                &[
                    &[C::Examples],
                    &[C::Gallery, C::PreviousBoard, C::NextBoard],
                    &[C::Save, C::SaveAs],
                    &[C::Share, C::CopyCode],
                    &[C::Quit],
                ],
            );
        });
        ui.menu_button("Edit", |ui| {
            self.menu_items(
                ui,
                &[&[C::Undo, C::Redo], &[C::Cut, C::Copy, C::Paste, C::Clear], &[C::SelectAll, C::Deselect]],
            );
            self.menu_items(ui, &[&[], &[C::Mirror(Axis::Columns), C::Mirror(Axis::Rows), C::KeyCursor]]);
        });
        ui.menu_button("Board", |ui| {
            self.menu_items(
                ui,
                &[&[C::RandomFill, C::Replace, C::Flip(Axis::Columns), C::Flip(Axis::Rows)], &[]],
            );
            let lines = [
                C::Insert(Axis::Rows),
                C::Insert(Axis::Columns),
                C::Delete(Axis::Rows),
                C::Delete(Axis::Columns),
            ];
            self.menu_items(ui, &[&lines, &[C::UseSnapshot]]);
        });
        ui.menu_button("Assist", |ui| {
            self.menu_items(
                ui,
                &[&[C::WaveMap, C::MoveMap], &[C::AddWave, C::AddMove, C::Repair, C::Generate]],
            )
        });
        ui.menu_button("View", |ui| {
            let themes = [Theme::System, Theme::Light, Theme::Dark].map(C::Theme);
            self.menu_items(
                ui,
                &[&[C::ZoomIn, C::ZoomOut, C::Fit], &[C::Verdict, C::Numbers, C::Motion], &themes],
            );
        });
        ui.menu_button("Help", |ui| self.menu_items(ui, &[&[C::Shortcuts, C::About]]));
    }

    /// Groups of commands, with a line between each two.
    fn menu_items(&mut self, ui: &mut Ui, groups: &[&[Command]]) {
        ui.set_min_width(230.0);
        ui.spacing_mut().item_spacing.y = 1.0;
        for (index, group) in groups.iter().enumerate() {
            if index > 0 {
                ui.separator();
            }
            for &command in *group {
                self.menu_item(ui, command);
            }
        }
    }

    fn menu_item(&mut self, ui: &mut Ui, command: Command) {
        let info = command.info();
        let label = match (command, self.editor.undo_name(), self.editor.redo_name()) {
            (Command::Undo, ..) if self.editor.mode() == Mode::Play => "Undo move".to_owned(),
            (Command::Undo, Some(edit), _) | (Command::Redo, _, Some(edit)) => {
                format!("{} {edit}", info.label)
            }
            (Command::Clear, ..) if self.editor.selection().is_none() => "Clear the board".to_owned(),
            _ => info.label.to_owned(),
        };
        // The key clears only a selection, so that a slip cannot empty the board.
        let shortcut = if label == "Clear the board" { String::new() } else { command.shortcut(ui.ctx()) };
        let is_on = self.is_on(command) == Some(true);
        let item = |ui: &mut Ui| {
            let button =
                Button::new((icon_space(), &label)).shortcut_text(RichText::new(shortcut).size(12.0));
            let response = ui.add(button).accessible_name(&label);
            paint_item_icon(ui, &response, if is_on { Icon::Check } else { info.icon }, is_on);
            response
        };
        if ui.add_enabled(self.is_enabled(command), item).clicked() {
            self.run(command, &ui.ctx().clone());
        }
    }

    fn recent_menu(&mut self, ui: &mut Ui) {
        let recent = self.editor.settings.recent.clone();
        ui.add_enabled_ui(!recent.is_empty(), |ui| {
            submenu(ui, Icon::Clock, "Open recent", |ui| {
                for path in recent {
                    if ui
                        .button(crate::storage::paths::file_name(&path))
                        .on_hover_text(path.display().to_string())
                        .clicked()
                    {
                        self.editor.open(&path);
                    }
                }
            });
        });
    }
}

fn submenu(ui: &mut Ui, icon: Icon, label: &str, items: impl FnOnce(&mut Ui)) {
    let response = ui.menu_button((icon_space(), label), items).response.accessible_name(label);
    paint_item_icon(ui, &response, icon, false);
}

fn icon_space() -> Atom<'static> {
    Atom::custom(IdSalt::new("menu icon"), Vec2::splat(20.0))
}

fn paint_item_icon(ui: &Ui, item: &eframe::egui::Response, icon: Icon, is_on: bool) {
    let ink = if is_on { chrome(ui).accent } else { ui.visuals().weak_text_color() };
    widgets::paint_icon(ui, item.rect.left_center() + vec2(13.0, 0.0), icon, 15.0, ink);
}
