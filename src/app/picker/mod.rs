//! Has the user choose a path: in the system's dialog, or inside the window where there is none.

mod browser;
mod system;

use eframe::egui::Context;

use super::dialogs::{Exit, modal};
use super::widgets;
use crate::editor::{Editor, Pick, Slot, Waker};
use browser::Browser;
use system::Outcome;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum FileDialogs {
    System,
    InWindow,
}

pub(super) struct Picker {
    dialogs: FileDialogs,
    system: Slot<Outcome>,
    /// The request being answered, and the window's own browser if that is what answers it.
    open: Option<(Pick, Option<Browser>)>,
}

impl Picker {
    pub(super) fn new(dialogs: FileDialogs, waker: &Waker) -> Self {
        Self { dialogs, system: Slot::new(waker), open: None }
    }

    pub(super) fn is_open(&self) -> bool {
        self.open.is_some()
    }

    #[cfg(test)]
    pub(super) fn close(&mut self) {
        self.open = None;
    }

    pub(super) fn poll(&mut self, editor: &mut Editor) {
        if let Some(outcome) = self.system.finish()
            && let Some((pick, _)) = self.open.take()
        {
            match outcome {
                Outcome::Chosen(path) => editor.picked(pick.purpose, &path, true),
                Outcome::Cancelled => {}
                Outcome::NoDialog => {
                    self.dialogs = FileDialogs::InWindow;
                    self.begin(pick);
                }
            }
        }
    }

    fn begin(&mut self, pick: Pick) {
        let browser = (self.dialogs == FileDialogs::InWindow).then(|| Browser::new(&pick));
        if browser.is_none() {
            self.system.start(system::ask(&pick));
        }
        self.open = Some((pick, browser));
    }

    /// Shows the choice in progress, and says whether there is one.
    pub(super) fn show(&mut self, context: &Context, editor: &mut Editor) -> bool {
        if let Some(pick) = editor.take_pick() {
            self.begin(pick);
        }
        let Some((pick, browser)) = self.open.take() else { return false };
        let Some(mut browser) = browser else {
            // A system dialog can hang or open out of sight, so there is always a way on from here.
            let body = |ui: &mut _| drop(widgets::note(ui, "Choose in the file dialog that has opened."));
            match modal(context, pick.purpose.title(), 320.0, &["Browse here instead", "Cancel"], body) {
                None => self.open = Some((pick, None)),
                Some(exit) => {
                    self.system.cancel();
                    if exit == Exit::Button(0) {
                        self.dialogs = FileDialogs::InWindow;
                        self.begin(pick);
                    }
                }
            }
            return true;
        };
        match browser.show(context, &pick) {
            None => self.open = Some((pick, Some(browser))),
            Some(Outcome::Chosen(path)) => editor.picked(pick.purpose, &path, false),
            Some(_) => {}
        }
        true
    }
}
