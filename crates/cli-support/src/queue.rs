//! The answers of a batch, waiting for their turn to be printed.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Condvar, Mutex, PoisonError};

use crate::lock::lock;
use crate::{Failure, Session};

pub(crate) struct Queue<'a> {
    pub session: &'a Session,
    /// The name of the input.
    pub input: &'a str,
    state: Mutex<Waiting>,
    moved_on: Condvar,
    stopped: AtomicBool,
}

/// What is left to print of one item.
pub(crate) struct Finished {
    pub bytes: Vec<u8>,
    pub outcome: Result<(), Failure>,
    /// Whether `bytes` end with the JSON that tells of the failure.
    pub shows_failure: bool,
}

#[derive(Default)]
struct Waiting {
    /// The index of the item whose turn it is.
    due: u64,
    answers: BTreeMap<u64, Finished>,
    fatal: Option<Failure>,
    /// The workers that wait for their turn. Waking none would still cost a system call.
    sleepers: usize,
}

impl<'a> Queue<'a> {
    pub fn new(session: &'a Session, input: &'a str) -> Self {
        Self {
            session,
            input,
            state: Mutex::default(),
            moved_on: Condvar::new(),
            stopped: false.into(),
        }
    }

    /// Waits until `ready` holds for the index that is due; false if the batch stopped first.
    pub fn wait_until(&self, ready: impl Fn(u64) -> bool) -> bool {
        let blocked = |state: &mut Waiting| !self.stopped.load(Relaxed) && !ready(state.due);
        let mut state = lock(&self.state);
        state.sleepers += 1;
        let woken = self.moved_on.wait_while(state, blocked);
        woken.unwrap_or_else(PoisonError::into_inner).sleepers -= 1;
        !self.stopped.load(Relaxed)
    }

    /// Takes the item with this index, and prints all that are then due.
    pub fn finish(&self, index: u64, item: Finished) {
        let mut guard = lock(&self.state);
        let state = &mut *guard;
        state.answers.insert(index, item);
        while state.fatal.is_none()
            && let Some(item) = state.answers.remove(&state.due)
        {
            state.due += 1;
            state.fatal = self.print(state.due, item).err();
        }
        self.stopped.fetch_or(state.fatal.is_some(), Relaxed);
        if state.sleepers > 0 {
            self.moved_on.notify_all();
        }
        self.session.progress().advance(1);
    }

    fn print(&self, number: u64, item: Finished) -> Result<(), Failure> {
        self.session.print(item.bytes)?;
        match item.outcome {
            Ok(()) => Ok(()),
            Err(failure) if item.shows_failure => {
                self.session.complain(&failure.place(self.input, number), &failure);
                Ok(())
            }
            Err(failure) => self.session.item_failed(self.input, number, failure),
        }
    }

    /// Releases every worker that waits.
    pub fn stop(&self) {
        let _state = lock(&self.state);
        self.stopped.store(true, Relaxed);
        self.moved_on.notify_all();
    }

    /// The failure that ended the whole batch, if there was one.
    pub fn into_outcome(self) -> Result<(), Failure> {
        lock(&self.state).fatal.take().map_or(Ok(()), Err)
    }
}
