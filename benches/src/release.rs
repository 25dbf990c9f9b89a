//! Today's binaries beside those of the first release, for work that no peer does.

use std::path::{Path, PathBuf};
use std::process::Command;

use crate::measure::{Finished, Outcome, best_time, ensure, in_turns, our_binary, run_process};
use crate::report::{Race, megabytes};

const COMMIT: &str = "666b09e";
/// What the tables call it.
pub const NAME: &str = "first release";
/// Work that takes the first release longer than this is not run again.
const REPEATED_UP_TO_SECONDS: f64 = 3.0;
const TURNS: u32 = 3;

/// The folder with the first release's binaries.
pub struct FirstRelease(PathBuf);

impl FirstRelease {
    /// Takes the binaries in `built`, or builds them from git history beside our own.
    pub fn new(built: Option<&Path>) -> Outcome<Self> {
        if let Some(folder) = built {
            return Ok(Self(folder.to_owned()));
        }
        let source = std::env::current_exe()?.with_file_name("first-release");
        let (archive, target) = (source.with_extension("tar"), source.join("target"));
        if !source.join("Cargo.toml").exists() {
            let repository = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
            std::fs::create_dir_all(&source)?;
            let mut git = Command::new("git");
            run(git.current_dir(repository).args(["archive", COMMIT, "-o"]).arg(&archive))?;
            run(Command::new("tar").current_dir(&source).arg("-xf").arg(&archive))?;
        }
        let mut cargo = Command::new("cargo");
        cargo.current_dir(&source).args(["build", "--release", "--locked", "--target-dir"]);
        run(cargo.arg(&target))?;
        Ok(Self(target.join("release")))
    }

    /// Its binary of this name.
    pub fn binary(&self, name: &str) -> PathBuf {
        self.0.join(name)
    }

    /// Runs `command`, a program and its arguments, in both releases in turns and on one thread.
    /// `is_right` judges each output, except that of a first release that has given up.
    pub fn race(
        &self,
        task: &str,
        command: &str,
        input: &Path,
        is_right: impl Fn(&str) -> bool,
    ) -> Outcome<Race> {
        let words: Vec<&str> = command.split_whitespace().chain(["--threads", "1"]).collect();
        let (name, arguments) = words.split_first().ok_or("no program")?;
        let programs = [our_binary(name)?, self.binary(name)];
        let turn = || -> Outcome<([f64; 2], [Finished; 2])> {
            let [(ours, now), (theirs, then)] = programs
                .each_ref()
                .map(|program| best_time(|| run_process(program, arguments, input)));
            Ok(([ours, theirs], [now?, then?]))
        };
        let (mut times, [now, then]) = turn()?;
        if times[1] < REPEATED_UP_TO_SECONDS {
            let (later, _) = in_turns(TURNS - 1, turn)?;
            times = [0, 1].map(|side| times[side].min(later[side]));
        }
        ensure(!now.gave_up && is_right(&now.output), task)?;
        ensure(then.gave_up || is_right(&then.output), format!("{task}, {NAME}"))?;
        let ending = if then.gave_up { ", which gave up on some" } else { "" };
        let note =
            format!("{} against {}{ending}", megabytes(now.peak_bytes), megabytes(then.peak_bytes));
        Ok(Race {
            task: task.to_owned(),
            peer: NAME.to_owned(),
            ours: times[0],
            theirs: times[1],
            note,
        })
    }
}

fn run(command: &mut Command) -> Outcome<()> {
    let status = command.status()?;
    if status.success() { Ok(()) } else { Err(format!("{command:?} ended with {status}").into()) }
}
