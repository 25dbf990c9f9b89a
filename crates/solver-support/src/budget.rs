use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::time::Duration;

use crate::GaveUp;
use crate::clock::Instant;

/// The limits on one call. A call that reaches one returns an error, never a wrong answer.
///
/// The default allows 2 GiB of tables and sets no other limit. The clock is read only if a
/// timeout or deadline is set.
///
/// ```
/// let budget = solver_support::Budget::new().max_steps(1_000_000).max_memory(64 << 20);
/// assert_eq!(budget.step_limit(), Some(1_000_000));
/// ```
#[derive(Clone)]
pub struct Budget {
    pub(crate) memory: u64,
    pub(crate) steps: Option<u64>,
    pub(crate) timeout: Option<Duration>,
    pub(crate) deadline: Option<Instant>,
    pub(crate) cancel: Option<Cancel>,
    pub(crate) progress: Option<Arc<dyn Fn(Progress) + Send + Sync>>,
    pub(crate) pool: Option<Arc<Pool>>,
}

/// What the calls under a [shared](Budget::shared) budget have in common.
#[derive(Debug, Default)]
pub(crate) struct Pool {
    pub(crate) steps: AtomicU64,
    /// Time that passed without any of them at work, and so puts the deadline off.
    idle_nanoseconds: AtomicU64,
}

impl Budget {
    /// The default limits.
    pub const fn new() -> Self {
        Self {
            memory: 2 << 30,
            steps: None,
            timeout: None,
            deadline: None,
            cancel: None,
            progress: None,
            pool: None,
        }
    }

    /// Limits the memory of the engine's tables.
    #[must_use]
    pub fn max_memory(self, bytes: u64) -> Self {
        Self { memory: bytes, ..self }
    }

    /// Limits the work, in search nodes or table operations. Unlike time, it is repeatable.
    #[must_use]
    pub fn max_steps(self, steps: u64) -> Self {
        Self { steps: Some(steps), ..self }
    }

    /// Limits the time of each call, from its start.
    #[must_use]
    pub fn timeout(self, timeout: Duration) -> Self {
        Self { timeout: Some(timeout), ..self }
    }

    /// Stops every call at one moment. On `wasm32-unknown-unknown`, where std has no clock, the
    /// `Instant` is that of the web-time crate.
    #[must_use]
    pub fn deadline(self, deadline: Instant) -> Self {
        Self { deadline: Some(deadline), ..self }
    }

    /// One allowance for all the calls under this budget and its clones: the timeout runs from
    /// now, and their steps add up. The memory limit stays one for each call.
    ///
    /// ```
    /// # use std::time::Duration;
    /// let for_the_whole_job = solver_support::Budget::new().timeout(Duration::ZERO).shared();
    /// assert!(for_the_whole_job.check_time().is_err());
    /// ```
    #[must_use]
    pub fn shared(self) -> Self {
        let deadline = self.deadline_from_now();
        let is_limited = deadline.is_some() || self.steps.is_some();
        let pool = self.pool.or_else(|| is_limited.then(Arc::default));
        Self { timeout: None, deadline, pool, ..self }
    }

    /// Stops a call once `cancel` has been triggered.
    #[must_use]
    pub fn cancel_on(self, cancel: Cancel) -> Self {
        Self { cancel: Some(cancel), ..self }
    }

    /// Calls `report` now and then during long work, from whichever thread does it.
    #[must_use]
    pub fn on_progress(self, report: impl Fn(Progress) + Send + Sync + 'static) -> Self {
        Self { progress: Some(Arc::new(report)), ..self }
    }

    /// The memory limit in bytes.
    pub fn memory_limit(&self) -> u64 {
        self.memory
    }

    /// The step limit, if there is one.
    pub fn step_limit(&self) -> Option<u64> {
        self.steps
    }

    /// Lets work of your own, such as printing an answer, stop when the calls would.
    ///
    /// # Errors
    /// If the deadline, or the timeout of a [shared](Budget::shared) budget, has passed.
    pub fn check_time(&self) -> Result<(), GaveUp> {
        if self.has_passed(self.deadline) { Err(GaveUp::TIME) } else { Ok(()) }
    }

    /// Runs `wait`, whose time does not count against a shared budget.
    #[doc(hidden)]
    pub fn idle<T>(&self, wait: impl FnOnce() -> T) -> T {
        let (Some(pool), Some(_)) = (&self.pool, self.deadline) else { return wait() };
        let start = Instant::now();
        let result = wait();
        pool.idle_nanoseconds.fetch_add(start.elapsed().as_nanos() as u64, Ordering::Relaxed);
        result
    }

    /// When a call that starts now must end.
    pub(crate) fn deadline_from_now(&self) -> Option<Instant> {
        let timed_out = self.timeout.and_then(|timeout| Instant::now().checked_add(timeout));
        timed_out.into_iter().chain(self.deadline).min()
    }

    pub(crate) fn has_passed(&self, deadline: Option<Instant>) -> bool {
        let Some(deadline) = deadline else { return false };
        let idle =
            self.pool.as_ref().map_or(0, |pool| pool.idle_nanoseconds.load(Ordering::Relaxed));
        deadline.checked_add(Duration::from_nanos(idle)).is_some_and(|end| Instant::now() >= end)
    }

    /// The memory limit, or less on a platform that could not address so much.
    pub(crate) fn addressable_memory(&self) -> u64 {
        self.memory.min(isize::MAX as u64)
    }
}

impl Default for Budget {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Budget {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Budget")
            .field("memory", &self.memory)
            .field("steps", &self.steps)
            .field("timeout", &self.timeout)
            .field("deadline", &self.deadline)
            .finish_non_exhaustive()
    }
}

/// A switch that stops calls from another thread. Clones share it.
#[derive(Debug, Clone, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    /// A switch that has not been triggered.
    pub fn new() -> Self {
        Self::default()
    }

    /// Stops every call whose budget holds this switch, now and later.
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether it has been triggered.
    pub fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// How far a call has come.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Progress {
    pub(crate) steps: u64,
    pub(crate) memory: u64,
    pub(crate) items: Option<(u64, u64)>,
    pub(crate) standing: Standing,
}

/// What a call has last said of its own state.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub(crate) struct Standing {
    pub(crate) percent_done: Option<u8>,
    pub(crate) bounds: Option<(u64, u64)>,
}

impl Progress {
    /// Roughly how much of a long count is done, where that can be told.
    pub fn percent_done(&self) -> Option<u8> {
        self.standing.percent_done
    }

    /// For a call that looks for the fewest of something: the number proved to be needed, and the
    /// fewest found so far.
    pub fn bounds(&self) -> Option<(u64, u64)> {
        self.standing.bounds
    }

    /// The steps taken so far.
    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// The bytes of tables now held.
    pub fn memory(&self) -> u64 {
        self.memory
    }

    /// The items done and the items in all, for a call that makes a known number of things.
    pub fn items(&self) -> Option<(u64, u64)> {
        self.items
    }
}
