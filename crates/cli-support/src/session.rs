use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;
use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

use solver_support::Budget;

use crate::{CommonFlags, Failure, ProgressBar, json_line};

/// One run of a command: its flags, its output and the exit status so far.
pub struct Session {
    json: bool,
    color: bool,
    budget: Budget,
    progress: ProgressBar,
    status: AtomicU8,
}

/// Runs `command`, shows its failure if it has one, and gives the exit status.
pub fn run(flags: &CommonFlags, command: impl FnOnce(&Session) -> Result<(), Failure>) -> ExitCode {
    let progress = ProgressBar::new();
    let mut budget = flags.budget();
    if progress.is_on_terminal() {
        let bar = progress.clone();
        budget = budget.on_progress(move |progress| bar.report(progress));
    }
    let color = anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never;
    let session = Session { json: flags.json, color, budget, progress, status: 0.into() };

    // The main thread is one of the pool, so `--threads 1` starts no other.
    let pool = rayon::ThreadPoolBuilder::new().num_threads(flags.threads.map_or(0, usize::from));
    let started = pool.use_current_thread().build_global().map_err(Failure::invalid);
    if let Err(failure) = started.and_then(|()| command(&session)) {
        session.complain("", &failure);
    }
    session.progress.clear();
    session.status.into_inner().into()
}

impl Session {
    /// Whether `--json` was given.
    pub fn json(&self) -> bool {
        self.json
    }

    /// Whether standard output shows colour.
    pub fn color(&self) -> bool {
        self.color
    }

    /// The limits for each item, which also drive the progress bar.
    pub fn budget(&self) -> Budget {
        self.budget.clone()
    }

    /// The progress bar.
    pub fn progress(&self) -> &ProgressBar {
        &self.progress
    }

    /// Writes to standard output and flushes it.
    ///
    /// # Errors
    /// If it cannot be written.
    pub fn print(&self, output: impl AsRef<[u8]>) -> Result<(), Failure> {
        let write = |stream: &mut dyn Write| {
            stream.write_all(output.as_ref()).and_then(|()| stream.flush())
        };
        Ok(self.progress.suspend(|| match self.color {
            true => write(&mut anstream::stdout().lock()),
            false => write(&mut io::stdout().lock()),
        })?)
    }

    /// Tells that item `number` (from 1) of `input` failed, and lets the command go on.
    /// With `--json` the error takes the place of its answer.
    ///
    /// # Errors
    /// If standard output cannot be written.
    pub fn item_failed(&self, input: &str, number: u64, failure: Failure) -> Result<(), Failure> {
        let place = match failure {
            Failure::ClosedPipe => return Err(failure),
            Failure::Parse(_) => input.to_owned(),
            _ if input.is_empty() => format!("item {number}"),
            _ => format!("{input}: item {number}"),
        };
        self.complain(&place, &failure);
        match self.json {
            true => self.print(json_line(&serde_json::json!({ "error": failure.summary(&place) }))),
            false => Ok(()),
        }
    }

    /// Tells something about `input` that changes neither the answer nor the exit status, such as
    /// a line that was skipped.
    pub fn note(&self, input: &str, text: impl Display) {
        self.tell(&remark("note", input, text));
    }

    /// As [`Session::note`], for something that may make an answer or a file other than was meant.
    pub fn warn(&self, input: &str, text: impl Display) {
        self.tell(&remark("warning", input, text));
    }

    fn complain(&self, place: &str, failure: &Failure) {
        if failure.exit_code() == 0 {
            return;
        }
        // Bad input outranks a limit: raising the limit would not mend it.
        let worse = |status| (status != 2).then_some(failure.exit_code());
        let _ = self.status.fetch_update(Relaxed, Relaxed, worse);
        self.tell(&failure.report(place));
    }

    fn tell(&self, message: &str) {
        // With standard error closed too, the exit status is all that can tell.
        let _ = self.progress.suspend(|| writeln!(anstream::stderr().lock(), "{message}"));
    }
}

/// One line for standard error. It may quote the input, which must not steer the terminal.
fn remark(label: &str, place: &str, text: impl Display) -> String {
    let separator = if place.is_empty() { "" } else { ": " };
    format!("{label}: {place}{separator}{text}").replace(char::is_control, " ")
}
