//! Answers a stream of items on all threads, and prints the answers in input order.
//!
//! Each worker reads one item, answers it, and prints whatever is then due. Nothing waits for the
//! next item before it prints, so a program can hold a conversation over a pipe. A worker reads on
//! only while the answers held back are few, so memory does not grow with the batch.

use std::fmt;
use std::path::Path;
use std::sync::{Barrier, Mutex};

use serde::Serialize;

use crate::lock::lock;
use crate::queue::Queue;
use crate::{Failure, Input, Printer, Screen, Session};

/// Items that may be in hand or waiting their turn, for each thread.
const WINDOW_PER_THREAD: u64 = 64;

/// Stops the batch if its worker panics, so that the others do not wait for it for ever.
struct StopOnPanic<'a>(&'a Queue<'a>);

impl Drop for StopOnPanic<'_> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            self.0.stop();
        }
    }
}

impl Session {
    /// Prints the one answer of a command that has no batch, as [`Printer::answer`] does.
    ///
    /// # Errors
    /// If standard output cannot be written.
    pub fn answer<A: Serialize>(
        &self,
        answer: &A,
        show: impl FnOnce(&mut Screen<'_>, &A) -> fmt::Result,
    ) -> Result<(), Failure> {
        let queue = Queue::new(self, "");
        let mut printer = Printer::new(&queue, 0);
        printer.even_if_late().answer(answer, show)?;
        printer.finish(Ok(()));
        queue.into_outcome()
    }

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
        let queue = Queue::new(self, input);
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
                let mut printer = Printer::new(&queue, index);
                let outcome = item.map_err(Into::into).and_then(|item| answer(item, &mut printer));
                printer.finish(outcome);
            }
        };
        // The broadcast and barrier put one worker on each thread before any work starts. A worker
        // taken up by a thread that is midway through an item could wait on that item for ever.
        rayon::broadcast(|_| work());
        queue.into_outcome()
    }
}
