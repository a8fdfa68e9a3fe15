//! Shares the work on a very large board between cores.

use std::sync::LazyLock;

use rayon::{ThreadPool, ThreadPoolBuilder};

/// On a smaller board, a wave is over before other threads could help.
const FEWEST_CELLS: usize = 400_000;
const MOST_THREADS: usize = 4;

/// The threads that a cascade may use, if any besides its own.
#[derive(Clone, Copy)]
pub(super) struct Crew(Option<&'static ThreadPool>);

impl Crew {
    pub(super) const ALONE: Self = Self(None);

    pub(super) fn for_cells(cells: usize) -> Self {
        // A pool of its own, because a search can hold the global one for minutes.
        static POOL: LazyLock<Option<ThreadPool>> = LazyLock::new(|| {
            let threads = std::thread::available_parallelism().ok()?.get().min(MOST_THREADS);
            (threads > 1).then(|| ThreadPoolBuilder::new().num_threads(threads).build().ok())?
        });
        // Within a search, every core has work already.
        if cells < FEWEST_CELLS || rayon::current_thread_index().is_some() {
            Self::ALONE
        } else {
            Self(POOL.as_ref())
        }
    }

    /// Runs a whole job among the crew, which saves waking it for each step.
    pub(super) fn host<R: Send>(self, job: impl FnOnce() -> R + Send) -> R {
        match self.0 {
            Some(pool) => pool.install(job),
            None => job(),
        }
    }

    /// Halves some work until each thread has a part, and joins the results. Call it within [`Self::host`].
    pub(super) fn share<Part: Send, R: Send>(
        self,
        whole: Part,
        halve: &(impl Fn(Part) -> [Part; 2] + Sync),
        work: &(impl Fn(Part) -> R + Sync),
        join: &(impl Fn(R, R) -> R + Sync),
    ) -> R {
        let both = |part, work: &(dyn Fn(Part) -> R + Sync)| {
            let [left, right] = halve(part);
            let (left, right) = rayon::join(|| work(left), || work(right));
            join(left, right)
        };
        match self.0.map_or(1, ThreadPool::current_num_threads) {
            1 => work(whole),
            2 => both(whole, work),
            _ => both(whole, &|half| both(half, work)),
        }
    }
}
