//! Answers a stream of items on all threads, and prints the answers in input order.
//!
//! Each worker reads one item, answers it, and prints whatever is then due. Nothing waits for the
//! next item before it prints, so a program can hold a conversation over a pipe. A worker reads on
//! only while the answers held back are few, so memory does not grow with the batch.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Barrier, Condvar, Mutex, MutexGuard, PoisonError};

use crate::{Failure, Input, Session};

/// Items that may be in hand or waiting their turn, for each thread.
const WINDOW_PER_THREAD: u64 = 64;
/// An answer this long is printed as it grows, once it is its turn.
const SPILL_BYTES: usize = 1 << 16;

/// Collects one item's answer.
pub struct Printer<'a> {
    queue: &'a Queue<'a>,
    index: u64,
    bytes: Vec<u8>,
}

impl Printer<'_> {
    /// The item's number, from 1.
    pub fn number(&self) -> u64 {
        self.index + 1
    }

    /// Warns of something about this item on standard error.
    pub fn warn(&self, text: impl std::fmt::Display) {
        self.queue.session.warn(self.queue.input, format_args!("item {}: {text}", self.number()));
    }

    /// Adds to the answer.
    ///
    /// # Errors
    /// If the output has been closed.
    pub fn print(&mut self, output: impl AsRef<[u8]>) -> Result<(), Failure> {
        self.bytes.extend_from_slice(output.as_ref());
        if self.bytes.len() >= SPILL_BYTES {
            if !self.queue.wait_until(|due| due == self.index) {
                return Err(Failure::ClosedPipe);
            }
            self.queue.session.print(&self.bytes)?;
            self.bytes.clear();
        }
        Ok(())
    }
}

struct Queue<'a> {
    session: &'a Session,
    input: &'a str,
    state: Mutex<Waiting>,
    moved_on: Condvar,
    stopped: AtomicBool,
}

#[derive(Default)]
struct Waiting {
    due: u64,
    answers: BTreeMap<u64, (Vec<u8>, Result<(), Failure>)>,
    fatal: Option<Failure>,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Queue<'_> {
    /// Waits until `ready` holds for the index that is due; false if the batch stopped first.
    fn wait_until(&self, ready: impl Fn(u64) -> bool) -> bool {
        let blocked = |state: &mut Waiting| !self.stopped.load(Relaxed) && !ready(state.due);
        drop(self.moved_on.wait_while(lock(&self.state), blocked));
        !self.stopped.load(Relaxed)
    }

    fn finish(&self, printer: Printer<'_>, outcome: Result<(), Failure>) {
        let mut guard = lock(&self.state);
        let state = &mut *guard;
        state.answers.insert(printer.index, (printer.bytes, outcome));
        while state.fatal.is_none()
            && let Some((bytes, outcome)) = state.answers.remove(&state.due)
        {
            state.due += 1;
            let told = |failure| self.session.item_failed(self.input, state.due, failure);
            state.fatal = self.session.print(bytes).and_then(|()| outcome.or_else(told)).err();
        }
        self.stopped.fetch_or(state.fatal.is_some(), Relaxed);
        self.moved_on.notify_all();
        self.session.progress().advance(1);
    }
}

/// Stops the batch if its worker panics, so that the others do not wait for it for ever.
struct StopOnPanic<'a>(&'a Queue<'a>);

impl Drop for StopOnPanic<'_> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            let _state = lock(&self.0.state);
            self.0.stopped.store(true, Relaxed);
            self.0.moved_on.notify_all();
        }
    }
}

impl Session {
    /// Prints the `line` for each case that `read` finds in `file`, given with its number from 1.
    ///
    /// # Errors
    /// With `--json`, if the file cannot be opened, or as [`Session::batch`].
    pub fn contest<T, Cases: Iterator<Item = Result<T, solver_support::Error>> + Send>(
        &self,
        file: Option<&Path>,
        read: impl FnOnce(Input) -> Cases,
        line: impl Fn(T, u64) -> Result<String, Failure> + Sync,
    ) -> Result<(), Failure> {
        if self.json() {
            return Err(Failure::invalid(
                "contest prints the task's own output; for JSON, use count",
            ));
        }
        let input = Input::open(file)?;
        let name = input.name().to_owned();
        self.batch(&name, read(input), |case, out| out.print(line(case, out.number())?))
    }

    /// Prints what `answer` gives for each of `items`, which come from the input named `input`.
    /// An item that fails is reported in its place, and the rest go on.
    ///
    /// # Errors
    /// If standard output cannot be written.
    pub fn batch<T, E: Into<Failure>>(
        &self,
        input: &str,
        items: impl Iterator<Item = Result<T, E>> + Send,
        answer: impl Fn(T, &mut Printer<'_>) -> Result<(), Failure> + Sync,
    ) -> Result<(), Failure> {
        let queue = Queue {
            session: self,
            input,
            state: Mutex::default(),
            moved_on: Condvar::new(),
            stopped: false.into(),
        };
        let threads = rayon::current_num_threads();
        let window = WINDOW_PER_THREAD * threads as u64;
        let items = Mutex::new((0_u64..).zip(items.fuse()));
        let all_started = Barrier::new(threads);
        let work = || {
            all_started.wait();
            let _guard = StopOnPanic(&queue);
            loop {
                let Some((index, item)) = lock(&items).next() else { break };
                if !queue.wait_until(|due| index < due + window) {
                    break;
                }
                let mut printer = Printer { queue: &queue, index, bytes: Vec::new() };
                let outcome = item.map_err(Into::into).and_then(|item| answer(item, &mut printer));
                queue.finish(printer, outcome);
            }
        };
        // The broadcast and barrier put one worker on each thread before any work starts. A worker
        // taken up by a thread that is midway through an item could wait on that item for ever.
        rayon::broadcast(|_| work());
        lock(&queue.state).fatal.take().map_or(Ok(()), Err)
    }
}
