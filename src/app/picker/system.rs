//! The system's file dialog.

use std::cell::Cell;
use std::path::PathBuf;

use crate::editor::{Pick, Purpose};
use crate::engine::JobControl;

pub(super) enum Outcome {
    Chosen(PathBuf),
    Cancelled,
    NoDialog,
}

thread_local! {
    static DIALOG_FAILED: Cell<bool> = const { Cell::new(false) };
}

/// With no portal and no zenity, rfd answers exactly as for Cancel. The only sign is a line in the log.
struct FailureListener;

impl log::Log for FailureListener {
    fn enabled(&self, metadata: &log::Metadata<'_>) -> bool {
        metadata.target().starts_with("rfd")
    }

    fn log(&self, record: &log::Record<'_>) {
        if self.enabled(record.metadata()) && record.args().to_string().contains("with zenity") {
            DIALOG_FAILED.set(true);
        }
    }

    fn flush(&self) {}
}

/// Work that shows the dialog and waits for it, which must not be done on the window's thread.
pub(super) fn ask(pick: &Pick) -> impl FnOnce(&JobControl) -> Outcome + use<> {
    if log::set_logger(&FailureListener).is_ok() {
        log::set_max_level(log::LevelFilter::Error);
    }
    let dialog = rfd::FileDialog::new().set_title(pick.purpose.title()).set_directory(&pick.folder);
    let (name, wants_folder) = (pick.name.clone(), matches!(pick.purpose, Purpose::OpenFolder));
    move |_| {
        let chosen = match name {
            Some(name) => dialog.set_file_name(name).save_file(),
            None if wants_folder => dialog.pick_folder(),
            None => dialog.pick_file(),
        };
        chosen.map_or_else(
            || if DIALOG_FAILED.get() { Outcome::NoDialog } else { Outcome::Cancelled },
            Outcome::Chosen,
        )
    }
}
