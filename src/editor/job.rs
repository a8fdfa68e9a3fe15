//! Work that runs beside the window.

use std::sync::Arc;
use std::sync::mpsc::{Receiver, TryRecvError, channel};
use std::time::{Duration, Instant};

use crate::engine::JobControl;

/// Tells the window that there is something new to show.
pub(crate) type Waker = Arc<dyn Fn() + Send + Sync>;

/// A job that runs for longer than this may have freed a great deal of memory.
const LONG_JOB: Duration = Duration::from_millis(500);

/// The program's allocator keeps what is freed. An idle window would hold on to all that a search used,
/// and some later frame would pay for handing it back.
fn release_memory() {
    #[cfg(target_os = "linux")]
    mimalloc::collect(true);
}

/// Waits before starting work, and says whether it is still wanted. A cancelled job soon lets go of its board.
pub(super) fn hold_off(time: Duration, job: &JobControl) -> bool {
    let end = Instant::now() + time;
    while !job.is_cancelled() && Instant::now() < end {
        std::thread::sleep(Duration::from_millis(10));
    }
    !job.is_cancelled()
}

/// Room for one job of a kind. Starting another cancels it and drops its channel, so no stale result arrives.
pub(crate) struct Slot<T> {
    waker: Waker,
    running: Option<(Receiver<T>, JobControl)>,
}

impl<T: Send + 'static> Slot<T> {
    pub(crate) fn new(waker: &Waker) -> Self {
        Self { waker: Arc::clone(waker), running: None }
    }

    /// Starts work that reports any number of results.
    pub(crate) fn stream(&mut self, work: impl FnOnce(&JobControl, &(dyn Fn(T) + Sync)) + Send + 'static) {
        self.cancel();
        let (sender, receiver) = channel();
        let (job, waker) = (JobControl::default(), Arc::clone(&self.waker));
        self.running = Some((receiver, job.clone()));
        // If no thread can be had, the sender is dropped and the job just ends.
        let _ = std::thread::Builder::new().spawn(move || {
            let began = Instant::now();
            work(&job, &|result| {
                if sender.send(result).is_ok() {
                    waker();
                }
            });
            drop(sender);
            if !job.is_cancelled() {
                waker();
            }
            if began.elapsed() > LONG_JOB {
                release_memory();
            }
        });
    }

    /// Starts work with one result.
    pub(crate) fn start(&mut self, work: impl FnOnce(&JobControl) -> T + Send + 'static) {
        self.stream(|job, report| report(work(job)));
    }

    /// Does quick work here and now, so that its result shows in the same frame, and starts any other.
    pub(crate) fn run(
        &mut self,
        is_quick: bool,
        work: impl FnOnce(&JobControl) -> T + Send + 'static,
    ) -> Option<T> {
        self.cancel();
        if is_quick {
            return Some(work(&JobControl::default()));
        }
        self.start(work);
        None
    }

    /// The next result, if one is ready. It never waits.
    pub(crate) fn poll(&mut self) -> Option<T> {
        let result = self.running.as_ref()?.0.try_recv();
        if matches!(result, Err(TryRecvError::Disconnected)) {
            self.running = None;
        }
        result.ok()
    }

    /// The result of work that has only one, which frees the slot at once.
    pub(crate) fn finish(&mut self) -> Option<T> {
        self.poll().inspect(|_| self.running = None)
    }
}

impl<T> Slot<T> {
    pub(crate) fn cancel(&mut self) {
        if let Some((_, job)) = self.running.take() {
            job.cancel();
        }
    }

    /// The running job's progress.
    pub(crate) fn job(&self) -> Option<&JobControl> {
        self.running.as_ref().map(|(_, job)| job)
    }

    pub(crate) fn is_running(&self) -> bool {
        self.running.is_some()
    }
}

impl<T> Drop for Slot<T> {
    fn drop(&mut self) {
        self.cancel();
    }
}
