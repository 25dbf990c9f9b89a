//! Time and memory, for calls and for whole processes.

use std::fmt::Display;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use wait4::Wait4;

use crate::report::{megabytes, time};

/// Any failure ends the comparison: a wrong answer has no time worth reporting.
pub type Outcome<T> = Result<T, Box<dyn std::error::Error + Send + Sync>>;

/// The seed of the generated sets.
pub const SEED: u64 = 1;
const MOST_RUNS: u32 = 30;
const ENOUGH_TIME: Duration = Duration::from_secs(1);

/// How much of each generated set to use.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Size {
    /// All of it, as in the manual.
    Full,
    /// Its first tenth.
    Quick,
}

impl Size {
    /// The items to use of a set that has `full`.
    pub fn of(self, full: u64) -> u64 {
        match self {
            Self::Full => full,
            Self::Quick => full.div_ceil(10),
        }
    }
}

/// Whether `cargo bench` runs this. `cargo test` does too, but only to check the answers.
pub fn is_measuring() -> bool {
    std::env::args().any(|argument| argument == "--bench")
}

/// The time in seconds of one run of `work`, and its result.
pub fn timed<T>(work: impl FnOnce() -> T) -> (f64, T) {
    let start = Instant::now();
    let result = std::hint::black_box(work());
    (start.elapsed().as_secs_f64(), result)
}

/// The least time in seconds of several runs of `work`, and its last result.
pub fn best_time<T>(mut work: impl FnMut() -> T) -> (f64, T) {
    let (began, mut best, mut runs) = (Instant::now(), f64::INFINITY, 0);
    loop {
        let (seconds, result) = timed(&mut work);
        (best, runs) = (best.min(seconds), runs + 1);
        if runs == MOST_RUNS || began.elapsed() > ENOUGH_TIME {
            return (best, result);
        }
    }
}

/// Runs `work` with rayon limited to `threads` threads.
pub fn on_threads<T: Send>(threads: usize, work: impl FnOnce() -> Outcome<T> + Send) -> Outcome<T> {
    rayon::ThreadPoolBuilder::new().num_threads(threads).build()?.install(work)
}

/// A path under cargo's target folder, in whose `release` folder this program lies.
pub fn in_target(path: &str) -> Outcome<PathBuf> {
    Ok(std::env::current_exe()?.with_file_name("..").join(path))
}

/// Keeps `text` as `target/sets/NAME`, for programs to read.
pub fn save_set(name: &str, text: &str) -> Outcome<PathBuf> {
    let folder = in_target("sets")?;
    std::fs::create_dir_all(&folder)?;
    std::fs::write(folder.join(name), text)?;
    Ok(folder.join(name))
}

/// One of our programs, which lie beside the running one, with the arguments that follow its name.
pub fn our_command(line: &str) -> Outcome<Command> {
    let mut words = line.split_whitespace();
    let program = std::env::current_exe()?.with_file_name(words.next().ok_or("no program")?);
    let mut command = Command::new(program);
    command.args(words);
    Ok(command)
}

/// What `command` prints, with the file `input` as its standard input.
pub fn output_of(command: &mut Command, input: &Path) -> Outcome<String> {
    let output = command.stdin(File::open(input)?).stderr(Stdio::inherit()).output();
    let output = output.map_err(|error| format!("{command:?}: {error}"))?;
    if !output.status.success() {
        return Err(format!("{command:?} ended with {}", output.status).into());
    }
    Ok(String::from_utf8(output.stdout)?)
}

/// The best time of the whole process, and what it prints.
pub fn time_process(command: &mut Command, input: &Path) -> Outcome<(f64, String)> {
    let (seconds, output) = best_time(|| output_of(command, input));
    Ok((seconds, output?))
}

/// The peak memory of one of our command lines, on one thread. The kernel counts a parent's memory
/// towards the peak of its child, so a fresh copy of this program starts it.
pub fn peak_memory(line: &str, input: &Path) -> Outcome<String> {
    let mut parent = our_command("compare --peak-of")?;
    let bytes = output_of(parent.arg(format!("{line} --threads 1")), input)?;
    Ok(megabytes(bytes.trim().parse()?))
}

/// The fresh parent of [`peak_memory`].
pub fn print_peak_bytes(line: &str) -> Outcome<()> {
    let usage = our_command(line)?.stdout(Stdio::null()).spawn()?.wait4()?;
    if !usage.status.success() {
        return Err(format!("`{line}` ended with {}", usage.status).into());
    }
    println!("{}", usage.rusage.maxrss);
    Ok(())
}

/// A row for a task that no peer does: the time of `work` on one thread and on two, and the peak
/// memory of the command `line`, which does the same with `input`. `is_right` judges the results.
pub fn alone<T: Send>(
    task: &str,
    (line, input): (&str, &str),
    work: impl Fn() -> Outcome<T> + Sync,
    is_right: impl Fn(&T) -> bool,
) -> Outcome<Vec<String>> {
    let mut row = vec![task.to_owned()];
    for threads in [1, 2] {
        let (seconds, result) = on_threads(threads, || Ok(best_time(&work)))?;
        ensure(is_right(&result?), task)?;
        row.push(time(seconds));
    }
    row.push(peak_memory(line, &save_set("latest", input)?)?);
    Ok(row)
}

/// Fails unless `holds`.
pub fn ensure(holds: bool, what: impl Display) -> Outcome<()> {
    if holds { Ok(()) } else { Err(format!("wrong answer: {what}").into()) }
}
