//! A copy of unsaved work that outlives a crash.
//!
//! Each window locks a `.lock` file of its own for as long as it lives, and keeps its work in a
//! `.ron` file beside it. Work whose lock is free belongs to a window that is gone.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, SyncSender, channel, sync_channel};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::JoinHandle;
use std::time::{Duration, SystemTime};

use super::disk::{self, FileError};
use super::files::Source;
use super::job::Waker;
use crate::format;
use crate::puzzle::Puzzle;

/// A recovery file is an ordinary board file. Its first line may name the file that the work came from.
const SOURCE_LINE: &str = "// source: ";
/// Edits that follow each other faster than this are written together.
const PAUSE: Duration = Duration::from_millis(400);

/// Unsaved work, and the file that Save would write it to.
pub(super) type Work = (Arc<Puzzle>, Option<Source>);

/// What the writer should do next. Only the newest order is held, since each can be megabytes.
enum Order {
    Keep(Work),
    Remove,
}

pub(super) struct Recovery {
    order: Arc<Mutex<Option<Order>>>,
    /// Wakes the writer. Dropping it ends the writer.
    bell: Option<SyncSender<()>>,
    failures: Receiver<FileError>,
    writer: Option<JoinHandle<()>>,
}

impl Recovery {
    /// Restored work goes on in the file it was found in, so that there is never a moment without a copy.
    pub(super) fn start(folder: PathBuf, restored: Option<Orphan>, waker: Waker) -> Self {
        let mut claim = restored.map(|orphan| orphan.claim);
        let ((bell, rung), (report, failures)) = (sync_channel(1), channel());
        let order = Arc::new(Mutex::new(None));
        let orders = Arc::clone(&order);
        let writer = std::thread::Builder::new().spawn(move || {
            while rung.recv().is_ok() {
                let Some(order) = orders.lock().unwrap_or_else(PoisonError::into_inner).take() else {
                    continue;
                };
                if let Err(error) = carry_out(order, &folder, &mut claim)
                    && report.send(error).is_ok()
                {
                    waker();
                }
                std::thread::park_timeout(PAUSE);
            }
        });
        Self { order, bell: Some(bell), failures, writer: writer.ok() }
    }

    /// Has the work written soon, or with `None` has the copy removed.
    pub(super) fn keep(&self, work: Option<Work>) {
        *self.order.lock().unwrap_or_else(PoisonError::into_inner) =
            Some(work.map_or(Order::Remove, Order::Keep));
        // If the bell is ringing already, the writer will find this order too.
        let _ = self.bell.as_ref().map(|bell| bell.try_send(()));
    }

    pub(super) fn failure(&self) -> Option<FileError> {
        self.failures.try_iter().last()
    }
}

impl Drop for Recovery {
    /// Finishes the last write. After a panic too, the work stays for the next start.
    fn drop(&mut self) {
        self.bell = None;
        if let Some(writer) = self.writer.take() {
            writer.thread().unpark();
            let _ = writer.join();
        }
    }
}

fn carry_out(order: Order, folder: &Path, claim: &mut Option<Claim>) -> Result<(), FileError> {
    let Order::Keep((puzzle, source)) = order else {
        claim.take().into_iter().for_each(Claim::discard);
        return Ok(());
    };
    let claim = match claim {
        Some(claim) => claim,
        None => claim.insert(Claim::fresh(folder).map_err(|error| FileError::new(folder, error))?),
    };
    let source = source.and_then(|source| ron::to_string(&source).ok());
    let first_line = source.map(|source| format!("{SOURCE_LINE}{source}\n")).unwrap_or_default();
    disk::write(&claim.work_path, (first_line + &format::to_ron(&puzzle)).as_bytes())
}

/// The sole right to one recovery file.
#[derive(Debug)]
struct Claim {
    lock: File,
    work_path: PathBuf,
}

impl Claim {
    fn fresh(folder: &Path) -> io::Result<Self> {
        fs::create_dir_all(folder)?;
        let (lock, path) = tempfile::Builder::new()
            .prefix("work-")
            .rand_bytes(12)
            .suffix(".lock")
            .tempfile_in(folder)?
            .keep()?;
        lock.lock()?;
        Ok(Self { lock, work_path: path.with_extension("ron") })
    }

    fn of_abandoned(work_path: PathBuf) -> Option<Self> {
        let lock = File::options()
            .create(true)
            .write(true)
            .truncate(false)
            .open(work_path.with_extension("lock"))
            .ok()?;
        lock.try_lock().ok()?;
        Some(Self { lock, work_path })
    }

    fn discard(self) {
        let _ = fs::remove_file(&self.work_path);
        drop(self.lock);
        let _ = fs::remove_file(self.work_path.with_extension("lock"));
    }
}

/// Work that a window left behind. While this exists, no other window offers it.
#[derive(Debug)]
pub(crate) struct Orphan {
    claim: Claim,
    pub(crate) puzzle: Puzzle,
    pub(crate) source: Option<Source>,
    pub(crate) written: SystemTime,
}

impl Orphan {
    /// All the abandoned work in a folder, newest first.
    pub(super) fn find(folder: &Path) -> Vec<Self> {
        let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
        let mut orphans: Vec<Self> = paths
            .filter(|path| path.extension().is_some_and(|end| end == "ron"))
            .filter_map(Self::claim)
            .collect();
        orphans.sort_by_key(|orphan| std::cmp::Reverse(orphan.written));
        orphans
    }

    fn claim(path: PathBuf) -> Option<Self> {
        let claim = Claim::of_abandoned(path)?;
        let text = fs::read_to_string(&claim.work_path).ok()?;
        let source =
            text.lines().next()?.strip_prefix(SOURCE_LINE).and_then(|source| ron::from_str(source).ok());
        let written = fs::metadata(&claim.work_path).and_then(|file| file.modified()).ok()?;
        Some(Self { puzzle: format::read(text.as_bytes()).ok()?, claim, source, written })
    }

    pub(super) fn discard(self) {
        self.claim.discard();
    }
}
