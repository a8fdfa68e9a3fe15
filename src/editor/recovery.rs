//! Keeps the recovery copy up to date.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, SyncSender, channel, sync_channel};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::JoinHandle;
use std::time::Duration;

use super::job::Waker;
use crate::puzzle::Puzzle;
use crate::storage::FileError;
use crate::storage::Source;
use crate::storage::recovery::{Claim, Orphan};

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
        None => claim.insert(Claim::fresh(folder)?),
    };
    claim.write(&puzzle, source.as_ref())
}
