use std::sync::Arc;

use crate::editor::jobs::{DISK_INTERVAL, Slot, Task, Workers, hold_off_for};
use crate::render::{Atlas, Skin};
use crate::storage::pack::{PackSource, look_stamps};

/// The skin in use, which follows the pack on show and its files.
pub(crate) struct Wardrobe {
    source: Option<PackSource>,
    pub(crate) skin: Arc<Skin>,
    /// What fell back to our own art, as clauses.
    pub(crate) notes: Vec<String>,
    job: Slot<(Arc<Skin>, Vec<String>)>,
}

impl Wardrobe {
    pub(in crate::editor) fn new(workers: &Workers) -> Self {
        Self { source: None, skin: Skin::standard(), notes: Vec::new(), job: Slot::new(Task::Watch, workers) }
    }

    /// Returns the first note, if the notes are new.
    pub(in crate::editor) fn sync(&mut self, source: Option<PackSource>) -> Option<String> {
        if self.source != source {
            self.source = source;
            self.notes.clear();
            self.reload();
        }
        let (skin, notes) = self.job.poll()?;
        if skin != self.skin {
            self.skin = skin;
        }
        (std::mem::replace(&mut self.notes, notes) != self.notes).then(|| self.notes.first().cloned())?
    }

    pub(in crate::editor) fn reload(&mut self) {
        let Some(source) = self.source.clone() else {
            self.skin = Skin::standard();
            return self.job.cancel();
        };
        self.job.stream(move |job, report| {
            let mut known = None;
            loop {
                let stamps =
                    if let PackSource::Folder(folder) = &source { Some(look_stamps(folder)) } else { None };
                let is_on_disk = stamps.is_some();
                if known.as_ref() != Some(&stamps) {
                    known = Some(stamps);
                    let (skin, notes) = source.skin();
                    // Drawn here, so that the window need not wait for it.
                    skin.atlas(Atlas::SHEET_SIDE).sheet();
                    report((skin, notes));
                }
                if !is_on_disk || !hold_off_for(DISK_INTERVAL, job) {
                    return;
                }
            }
        });
    }
}
