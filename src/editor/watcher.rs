use std::path::PathBuf;
use std::time::Duration;

use super::job::Slot;

/// Asking once in a while works on every file system, those on a network too.
const INTERVAL: Duration = Duration::from_millis(700);

/// Reports whenever the size or date of a file changes.
pub(super) fn watch(slot: &mut Slot<()>, path: PathBuf) {
    let stamp = move || std::fs::metadata(&path).ok().map(|file| (file.len(), file.modified().ok()));
    let mut known = stamp();
    slot.stream(move |monitor, report| {
        while !monitor.is_cancelled() {
            std::thread::sleep(INTERVAL);
            let now = stamp();
            if std::mem::replace(&mut known, now) != now && now.is_some() {
                report(());
            }
        }
    });
}
