//! The menu bar.

use eframe::egui::{
    Align, Atom, Button, IdSalt, Layout, MenuBar, Rect, Response, RichText, Ui, UiBuilder, Vec2, vec2,
};
use lucide_icons::Icon;

use crate::app::action::{Action, DialogKind};
use crate::app::table::{Entry, MENUS, TABLE};
use crate::app::theme::chrome;
use crate::app::view::View;
use crate::app::widgets;
use crate::editor::{Command, Edit, FileCommand, PackCommand};
use crate::storage::paths;

pub(super) fn show(ui: &mut Ui, view: &mut View<'_>) {
    MenuBar::new().ui(ui, |ui| {
        ui.spacing_mut().button_padding.x = 9.0;
        ui.spacing_mut().item_spacing.x = 2.0;
        for name in MENUS {
            ui.menu_button(name, |ui| menu(ui, view, name));
        }
        if view.editor.mode.is_gallery() {
            return;
        }
        let middle = Rect::from_center_size(ui.max_rect().center(), vec2(168.0, 28.0));
        let modes = [(false, "Design", "Paint the board (P)"), (true, "Play", "Try the puzzle (P)")];
        let is_playing = view.editor.mode.play().is_some();
        let clicked = widgets::segments(
            &mut ui.new_child(UiBuilder::new().max_rect(middle)),
            middle.width(),
            Some(is_playing),
            &modes,
        );
        if clicked == Some(!is_playing) {
            view.send(Command::SwitchMode);
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            view.button(ui, Action::Dialog(DialogKind::Share));
            view.icon(ui, Command::Pack(PackCommand::Gallery), vec2(32.0, 28.0));
            ui.add_space(8.0);
            view.icon(ui, Command::Redo, vec2(32.0, 28.0));
            view.icon(ui, Command::Undo, vec2(32.0, 28.0));
        });
    });
}

fn menu(ui: &mut Ui, view: &mut View<'_>, name: &str) {
    ui.set_min_width(230.0);
    ui.spacing_mut().item_spacing.y = 1.0;
    for (index, group) in TABLE.iter().filter(|group| group.menu == Some(name)).enumerate() {
        if index > 0 {
            ui.separator();
        }
        for entry in group.entries {
            ui.add_enabled_ui(entry.action.is_enabled(view.editor), |ui| match entry.action {
                Action::OpenRecent => recent_files(ui, view, entry),
                _ => item(ui, view, entry),
            });
        }
    }
}

fn item(ui: &mut Ui, view: &mut View<'_>, entry: &Entry) {
    let (editor, mut shortcut) = (view.editor, entry.shortcut(ui.ctx()));
    let label = match &entry.action {
        Action::Editor(Command::Undo) if editor.mode.play().is_some() => "Undo move".to_owned(),
        Action::Editor(Command::Undo) if let Some(edit) = editor.undo_name() => format!("Undo {edit}"),
        Action::Editor(Command::Redo) if let Some(edit) = editor.document.redo_name() => {
            format!("Redo {edit}")
        }
        Action::Editor(Command::Edit(Edit::Clear))
            if editor.selection().is_none() && !editor.mode.is_pasting() =>
        {
            // The key clears only a selection, so that a slip cannot empty the board.
            shortcut.clear();
            "Clear the board".to_owned()
        }
        _ => entry.label.to_owned(),
    };
    let button = Button::new((icon_space(), &label)).shortcut_text(RichText::new(shortcut).size(12.0));
    let (response, is_on) = (ui.add(button).accessible_name(&label), entry.action.is_on(editor));
    if let Some(is_on) = is_on {
        ui.ctx().accesskit_node_builder(response.id, |node| node.set_toggled(is_on.into()));
    }
    paint_item_icon(ui, &response, entry.icon, is_on == Some(true));
    if response.clicked() {
        view.send(entry.action.clone());
    }
}

fn recent_files(ui: &mut Ui, view: &mut View<'_>, entry: &Entry) {
    let submenu = ui.menu_button((icon_space(), entry.label), |ui| {
        for path in &view.editor.settings().recent {
            if ui.button(paths::file_name(path)).on_hover_text(path.display().to_string()).clicked() {
                view.send(Command::File(FileCommand::Open(path.clone())));
            }
        }
    });
    paint_item_icon(ui, &submenu.response.accessible_name(entry.label), entry.icon, false);
}

fn icon_space() -> Atom<'static> {
    Atom::custom(IdSalt::new("menu icon"), Vec2::splat(20.0))
}

fn paint_item_icon(ui: &Ui, item: &Response, icon: Icon, is_on: bool) {
    let (icon, ink) =
        if is_on { (Icon::Check, chrome(ui).accent) } else { (icon, ui.visuals().weak_text_color()) };
    widgets::paint_icon(ui, item.rect.left_center() + vec2(13.0, 0.0), icon, 15.0, ink);
}
