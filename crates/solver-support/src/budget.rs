use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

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

    /// Stops every call at one moment.
    #[must_use]
    pub fn deadline(self, deadline: Instant) -> Self {
        Self { deadline: Some(deadline), ..self }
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
}

impl Progress {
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
