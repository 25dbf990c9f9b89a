use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU8, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use grid_core::text::printable;
use solver_support::work::Meter;
use solver_support::{Budget, Warning};

use crate::draft::Draft;
use crate::lock::lock;
use crate::{CommonFlags, Failure, ProgressBar};

const LOOK_AT_CLOCK_EVERY: Duration = Duration::from_millis(20);

/// One run of a command: its flags, its output and the exit status so far.
pub struct Session {
    json: bool,
    color: bool,
    budget: Budget,
    progress: ProgressBar,
    status: AtomicU8,
    /// The file that takes the output in standard output's place.
    file: Mutex<Option<Draft>>,
    /// The warnings given about what is written, which would be the same for most of a batch.
    warned: Mutex<Vec<Warning>>,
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
    let session = Session {
        json: flags.json,
        color,
        budget,
        progress,
        status: 0.into(),
        file: Mutex::default(),
        warned: Mutex::default(),
    };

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
    pub(crate) fn color(&self) -> bool {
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

    /// Writes to standard output and flushes it, or to the file of [`Session::printing_to`].
    ///
    /// # Errors
    /// If it cannot be written.
    pub fn print(&self, output: impl AsRef<[u8]>) -> Result<(), Failure> {
        match lock(&self.file).as_mut() {
            Some(draft) => draft.write(output.as_ref()),
            None => self.print_to_stdout(output.as_ref()),
        }
    }

    /// Runs `command` with its output going to `path`, or without one, or for `-`, to standard
    /// output. If any item fails, the file is left as it was.
    ///
    /// # Errors
    /// That of `command`, or if the file cannot be written or is one of the inputs.
    pub fn printing_to(
        &self,
        path: Option<&Path>,
        command: impl FnOnce() -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let Some(path) = path.filter(|path| path.as_os_str() != "-") else { return command() };
        *lock(&self.file) = Some(Draft::new(path)?);
        let outcome = command();
        let draft = lock(&self.file).take();
        outcome?;
        match draft {
            Some(draft) if self.status.load(Relaxed) == 0 => draft.finish(),
            _ => {
                self.note("", format_args!("{} was not written", path.display()));
                Ok(())
            }
        }
    }

    /// Refuses a step that takes no budget, if the `bytes` that it will need are past the limit.
    ///
    /// # Errors
    /// If they are.
    pub fn must_fit_memory(&self, bytes: u64) -> Result<(), Failure> {
        Ok(Meter::new(&self.budget).reserve(bytes).map(drop)?)
    }

    /// What `work` gives, if it ends within the timeout. It is for a last step that takes no
    /// budget: late work is left running until the process ends.
    ///
    /// # Errors
    /// If the time runs out.
    ///
    /// # Panics
    /// If `work` does.
    pub fn within_timeout<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Failure> {
        let budget = self.budget().shared();
        let (result, receiver) = mpsc::channel();
        std::thread::spawn(move || drop(result.send(work())));
        loop {
            match receiver.recv_timeout(LOOK_AT_CLOCK_EVERY) {
                Ok(result) => return Ok(result),
                Err(RecvTimeoutError::Timeout) => budget.check_time()?,
                Err(RecvTimeoutError::Disconnected) => panic!("the work has panicked"),
            }
        }
    }

    /// Tells that item `number` (from 1) of `input` failed, and lets the command go on.
    /// With `--json` the error takes the place of its answer.
    ///
    /// # Errors
    /// If standard output cannot be written.
    pub fn item_failed(&self, input: &str, number: u64, failure: Failure) -> Result<(), Failure> {
        if matches!(failure, Failure::ClosedPipe) {
            return Err(failure);
        }
        let place = failure.place(input, number);
        self.complain(&place, &failure);
        if self.json { self.print_to_stdout(failure.json_line(&place).as_bytes()) } else { Ok(()) }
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

    /// Gives those of `warnings` that have not been given yet.
    pub fn warn_once(&self, warnings: Vec<Warning>) {
        let mut warned = lock(&self.warned);
        for warning in warnings {
            if !warned.contains(&warning) {
                self.warn("", &warning);
                warned.push(warning);
            }
        }
    }

    fn print_to_stdout(&self, output: &[u8]) -> Result<(), Failure> {
        let write = |stream: &mut dyn Write| stream.write_all(output).and_then(|()| stream.flush());
        Ok(self.progress.suspend(|| match self.color {
            true => write(&mut anstream::stdout().lock()),
            false => write(&mut io::stdout().lock()),
        })?)
    }

    pub(crate) fn complain(&self, place: &str, failure: &Failure) {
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
    printable(format_args!("{label}: {place}{separator}{text}"))
}
