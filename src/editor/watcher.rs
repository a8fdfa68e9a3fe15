//! Follows the open file when another program changes it.

use std::path::PathBuf;
use std::time::Duration;

use super::Editor;
use super::import::Input;
use super::job::Slot;

/// Asking once in a while works on every file system, those on a network too.
const INTERVAL: Duration = Duration::from_millis(700);

/// Reports whenever the size or date of a file changes.
pub(super) fn watch(slot: &mut Slot<()>, path: PathBuf) {
    let stamp = move || std::fs::metadata(&path).ok().map(|file| (file.len(), file.modified().ok()));
    let mut known = stamp();
    slot.stream(move |job, report| {
        while !job.is_cancelled() {
            std::thread::sleep(INTERVAL);
            let now = stamp();
            if std::mem::replace(&mut known, now) != now {
                report(());
            }
        }
    });
}

impl Editor {
    /// Reloads a changed file, unless there are edits to lose.
    pub(super) fn follow_disk(&mut self) {
        self.files.changed_on_disk |= self.files.watching.poll().is_some();
        let is_unedited = !self.is_unsaved() || self.files.lost_from_disk == Some(self.document.revision());
        let is_untouched = is_unedited && !self.has_gesture() && !self.files.saving.is_running();
        let Some(source) = self.files.source.clone().filter(|_| is_untouched) else { return };
        if std::mem::take(&mut self.files.changed_on_disk) {
            self.files.reloading.start(|_| Input::load(source.path));
        }
        let Some(loaded) = self.files.reloading.finish() else { return };
        let fresh = loaded
            .map_err(|error| error.cause)
            .and_then(|arrival| Ok((arrival.source().ok_or("it is no longer a board file")?, arrival)));
        match fresh {
            Ok((fresh, arrival)) => {
                if fresh.fingerprint != source.fingerprint {
                    self.edit("reload", |_| arrival.reading.puzzle);
                    self.notify("The file changed on disk, and was reloaded.");
                }
                (self.files.source, self.files.lost_from_disk) = (Some(fresh), None);
                self.document.set_saved(Some(self.document.revision()));
            }
            // The open board may now be the only good copy.
            Err(cause) => {
                self.files.lost_from_disk = Some(self.document.revision());
                self.document.set_saved(None);
                self.notify(format!("The file can no longer be read ({cause}). Save to keep this board."));
            }
        }
        self.keep_recovery_copy();
    }
}
