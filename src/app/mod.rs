//! The window. This is the only code that knows egui.

mod actions;
mod canvas;
mod commands;
mod dialogs;
mod gallery;
mod keys;
mod launch;
mod panels;
mod picker;
#[cfg(test)]
mod tests;
mod textures;
mod theme;
mod widgets;

pub(crate) use launch::launch;

use std::sync::Arc;

use eframe::egui::{self, Context, Ui, ViewportCommand};

use crate::editor::{Copied, Editor, Folders, Settings, Waker};
use crate::render::{Look, Palette};
use canvas::Canvas;
use dialogs::Dialog;
use panels::Panels;
use picker::{FileDialogs, Picker};
use textures::Textures;

/// One window: the editor, and what is only about showing it.
struct App {
    editor: Editor,
    canvas: Canvas,
    panels: Panels,
    gallery: gallery::Gallery,
    textures: Textures,
    dialog: Option<Dialog>,
    picker: Picker,
    /// The window's title and the settings as last applied, to notice changes.
    title: String,
    settings: Settings,
    was_moving: bool,
    /// A command that waits for a later frame.
    deferred: Option<(commands::Command, u64)>,
}

impl App {
    fn new(context: &Context, folders: Folders, file_dialogs: FileDialogs) -> Self {
        let repainter = context.clone();
        let waker: Waker = Arc::new(move || repainter.request_repaint());
        let editor = Editor::new(folders, &waker);
        theme::install(context);
        theme::choose(context, editor.settings.theme);
        Self {
            settings: editor.settings.clone(),
            editor,
            canvas: Canvas::default(),
            panels: Panels::default(),
            gallery: gallery::Gallery::default(),
            textures: Textures::new(context),
            dialog: None,
            picker: Picker::new(file_dialogs, &waker),
            title: String::new(),
            was_moving: false,
            deferred: None,
        }
    }

    fn look(&self, context: &Context) -> Look {
        Look {
            palette: Palette::of(context.theme() == egui::Theme::Dark),
            numbers: self.editor.settings.numbers,
        }
    }

    /// Whether a dialog has the user's attention, so that keys, drops and the board must not react.
    fn is_blocked(&self) -> bool {
        self.dialog.is_some() || self.editor.prompt().is_some() || self.picker.is_open()
    }

    /// This runs while minimised too, which is why a close is vetoed here.
    fn guard_closing(&mut self, context: &Context) {
        if context.input(|input| input.viewport().close_requested()) && !self.editor.may_quit() {
            self.editor.request_quit();
            if !self.editor.may_quit() {
                context.send_viewport_cmd(ViewportCommand::CancelClose);
                context.send_viewport_cmd(ViewportCommand::Minimized(false));
                context.send_viewport_cmd(ViewportCommand::Focus);
            }
        }
    }

    fn advance_motion(&mut self, context: &Context) {
        // The time since an idle frame is not time in motion.
        let seconds = if self.was_moving { context.input(|input| input.stable_dt).min(0.25) } else { 0.0 };
        self.editor.tick(seconds);
    }

    fn sync_window(&mut self, context: &Context) {
        let title =
            format!("{}{} – Sugarfall", if self.editor.is_unsaved() { "*" } else { "" }, self.editor.name());
        if title != self.title {
            context.send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.title = title;
        }
        // The size changes with every frame of a drag, so it is only stored along with something else.
        self.settings.window = (context.content_rect().size() * context.zoom_factor()).into();
        self.editor.settings.window = self.settings.window;
        let preferences = Settings { recent: self.settings.recent.clone(), ..self.editor.settings };
        if self.settings != preferences {
            self.settings = preferences;
            theme::choose(context, self.settings.theme);
            self.editor.store_settings(None);
        }
    }
}

/// The window's contents without a window, for benchmarks.
pub(crate) fn headless(
    context: &Context,
    folder: &std::path::Path,
    puzzle: crate::puzzle::Puzzle,
) -> impl eframe::App + use<> {
    let mut app = App::new(context, Folders::within(folder), FileDialogs::InWindow);
    app.editor.open_puzzle(puzzle);
    app
}

impl eframe::App for App {
    fn logic(&mut self, context: &Context, _: &mut eframe::Frame) {
        self.editor.poll();
        self.picker.poll(&mut self.editor);
        match self.editor.take_copied() {
            Some(Copied::Text(text)) => context.copy_text(text),
            Some(Copied::Picture(pixmap)) => context.copy_image(textures::image_of(&pixmap)),
            None => {}
        }
        self.guard_closing(context);
        if self.editor.may_quit() {
            context.send_viewport_cmd(ViewportCommand::Close);
        }
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        let context = ui.ctx().clone();
        let changes = self.editor.changes();
        self.advance_motion(&context);
        self.run_deferred(&context);
        self.handle_keys(&context);
        if let Some(file) =
            context.input(|input| input.raw.dropped_files.first().cloned()).filter(|_| !self.is_blocked())
        {
            self.editor.open(file.path());
        }
        self.show_panels(ui);
        let backdrop = egui::Frame::new().fill(theme::colour(self.look(ui).palette.backdrop));
        egui::CentralPanel::default().frame(backdrop).show(ui, |ui| {
            if self.editor.gallery().is_some() {
                self.show_gallery(ui);
            } else {
                self.gallery = gallery::Gallery::default();
                self.show_status_line(ui);
                self.show_canvas(ui);
            }
        });
        self.show_dialogs(&context);
        self.sync_window(&context);
        self.was_moving = self.editor.needs_time();
        // Panels drawn early in this frame have not seen what later ones did.
        if self.was_moving || self.editor.changes() != changes || self.editor.may_quit() {
            context.request_repaint();
        }
    }
}
