//! Timing on a noisy machine, for calls and for whole processes.

use std::ffi::OsStr;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use wait4::Wait4;

/// Any failure ends the comparison: a wrong answer has no time worth reporting.
pub type Outcome<T> = Result<T, Box<dyn std::error::Error + Send + Sync>>;

/// The least time in seconds of up to thirty runs of `work`, and its last result. Work that takes
/// over a second in all is not run again.
pub fn best_time<T>(mut work: impl FnMut() -> T) -> (f64, T) {
    let (began, mut best, mut runs) = (Instant::now(), f64::INFINITY, 0);
    loop {
        let start = Instant::now();
        let result = std::hint::black_box(work());
        (best, runs) = (best.min(start.elapsed().as_secs_f64()), runs + 1);
        if runs == 30 || began.elapsed() > Duration::from_secs(1) {
            return (best, result);
        }
    }
}

/// The least of each time over some `rounds`, and the first round's result. A shared machine is
/// slow for seconds at a stretch, and taking turns keeps that from falling on one side alone.
pub fn in_turns<const N: usize, T>(
    rounds: u32,
    mut round: impl FnMut() -> Outcome<([f64; N], T)>,
) -> Outcome<([f64; N], T)> {
    let (mut least, result) = round()?;
    for _ in 1..rounds {
        least.iter_mut().zip(round()?.0).for_each(|(least, time)| *least = least.min(time));
    }
    Ok((least, result))
}

/// Runs `work` with rayon limited to `threads` threads.
pub fn on_threads<T: Send>(threads: usize, work: impl FnOnce() -> Outcome<T> + Send) -> Outcome<T> {
    rayon::ThreadPoolBuilder::new().num_threads(threads).build()?.install(work)
}

/// What a process printed, and its peak resident memory in bytes.
pub struct Finished {
    /// Its standard output.
    pub output: String,
    /// Its peak resident memory. The kernel counts that of the parent at the start towards it.
    pub peak_bytes: u64,
    /// Whether it ended at a limit.
    pub gave_up: bool,
}

const EXIT_AT_A_LIMIT: i32 = 3;

/// Runs a program to its end, with `input` as its standard input.
pub fn run_process(
    program: &Path,
    arguments: &[impl AsRef<OsStr>],
    input: &Path,
) -> Outcome<Finished> {
    let input =
        std::fs::File::open(input).map_err(|error| format!("{}: {error}", input.display()))?;
    let mut child =
        (Command::new(program).args(arguments).stdin(input).stdout(Stdio::piped()).spawn())
            .map_err(|error| format!("{}: {error}", program.display()))?;
    let mut output = String::new();
    child.stdout.take().ok_or("no pipe")?.read_to_string(&mut output)?;
    let usage = child.wait4()?;
    let gave_up = usage.status.code() == Some(EXIT_AT_A_LIMIT);
    if !usage.status.success() && !gave_up {
        return Err(format!("{} ended with {}", program.display(), usage.status).into());
    }
    Ok(Finished { output, peak_bytes: usage.rusage.maxrss, gave_up })
}

/// One of our release binaries, which lie beside the running one.
pub fn our_binary(name: &str) -> Outcome<PathBuf> {
    let path = std::env::current_exe()?.with_file_name(name);
    if !path.exists() {
        return Err(
            format!("{} is missing; run `cargo build --release` first", path.display()).into()
        );
    }
    Ok(path)
}

/// The text of a file, or an error that names it.
pub fn read_text(path: &Path) -> Outcome<String> {
    Ok(std::fs::read_to_string(path).map_err(|error| format!("{}: {error}", path.display()))?)
}

/// Fails unless `holds`.
pub fn ensure(holds: bool, what: impl std::fmt::Display) -> Outcome<()> {
    if holds { Ok(()) } else { Err(format!("wrong answer: {what}").into()) }
}
