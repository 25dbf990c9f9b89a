use std::io::IsTerminal;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use indicatif::{ProgressDrawTarget, ProgressStyle};

/// Work that ends sooner than this shows no bar.
const PATIENCE: Duration = Duration::from_millis(700);

/// The progress display on standard error. It shows only on a terminal, and only for long work.
#[derive(Clone)]
pub struct ProgressBar {
    bar: indicatif::ProgressBar,
    on_terminal: bool,
    shown: Arc<AtomicBool>,
}

impl ProgressBar {
    pub(crate) fn new() -> Self {
        let bar = indicatif::ProgressBar::hidden();
        let progress =
            Self { bar, on_terminal: std::io::stderr().is_terminal(), shown: Arc::default() };
        progress.set_style("{spinner} {elapsed}  {pos} done  {msg}");
        progress
    }

    /// Turns the spinner into a bar that ends at `total` items.
    pub fn set_total(&self, total: u64) {
        if self.bar.length().is_none() {
            self.set_style("{bar:32} {pos}/{len}  {elapsed}, about {eta} left");
        }
        self.bar.set_length(total);
    }

    /// Counts `items` more as done.
    pub fn advance(&self, items: u64) {
        if self.on_terminal {
            self.show_if_slow();
            self.bar.inc(items);
        }
    }

    pub(crate) fn is_on_terminal(&self) -> bool {
        self.on_terminal
    }

    pub(crate) fn report(&self, progress: solver_support::Progress) {
        if !self.show_if_slow() {
            return;
        }
        match progress.items() {
            Some((done, total)) => {
                self.set_total(total);
                self.bar.set_position(done);
            }
            None => self.bar.set_message(match (progress.bounds(), progress.percent_done()) {
                (Some((lower, upper)), _) => format!("{lower} to {upper} are needed"),
                (None, Some(percent)) => format!("about {percent}% counted"),
                (None, None) => format!("{} steps", indicatif::HumanCount(progress.steps())),
            }),
        }
    }

    /// Runs `print` with the bar out of its way.
    pub(crate) fn suspend<T>(&self, print: impl FnOnce() -> T) -> T {
        if self.shown.load(Relaxed) { self.bar.suspend(print) } else { print() }
    }

    pub(crate) fn clear(&self) {
        self.bar.finish_and_clear();
    }

    fn show_if_slow(&self) -> bool {
        let slow = self.bar.elapsed() > PATIENCE;
        if slow && !self.shown.swap(true, Relaxed) {
            self.bar.set_draw_target(ProgressDrawTarget::stderr());
        }
        slow
    }

    fn set_style(&self, template: &str) {
        if self.on_terminal {
            self.bar.set_style(ProgressStyle::with_template(template).expect("a fixed template"));
        }
    }
}
