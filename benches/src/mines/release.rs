//! Minesweeper beside the first release: speed, and the games won on the same boards.

use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::sync::Mutex;

use minecount::{Harness, Pos, Position, Rules, SelfPlay, Solver, contest};
use serde_json::Value;

use super::compare::read_set;
use super::probe::time_probabilities;
use crate::measure::{Outcome, best_time, ensure, in_turns, on_threads, read_text, run_process};
use crate::release::{FirstRelease, NAME};
use crate::report::{Race, print_table};

/// No tuning has used it.
const SEED: u64 = 1225;

/// Probabilities, exact counts and the contest task.
pub fn races(first: &FirstRelease, sets: &Path) -> Outcome<Vec<Race>> {
    let (_, counts) = read_set(sets, "click")?;
    let residues = counts.iter().map(|count| count.residue(contest::MODULUS));
    let cases: String = (1..).zip(residues).map(|(at, n)| format!("Case #{at}: {n}\n")).collect();
    let is_right = |output: &str| output == cases;
    let contest =
        first.race("contest, click", "minecount contest", &sets.join("click.in"), is_right)?;
    let counts = read_text(&sets.join("hard.counts"))?;
    let is_right = |output: &str| output.lines().eq(counts.lines());
    let hard = first.race("count, hard", "minecount count", &sets.join("hard.in"), is_right)?;

    let probe = build_probe(first)?;
    let mut races = vec![contest, hard];
    for name in ["expert", "replay"] {
        let input = sets.join(format!("{name}.in"));
        let text = read_text(&input)?;
        let ([ours, theirs], ()) = in_turns(4, || {
            let (ours, our_sum) = time_probabilities(&text);
            let (theirs, their_sum): (f64, f64) =
                serde_json::from_str(&run_process(&probe, &[""; 0], &input)?.output)?;
            ensure((our_sum - their_sum).abs() < 1e-6, "the releases' chances differ")?;
            Ok(([ours, theirs], ()))
        })?;
        let task = format!("probabilities, {name}");
        races.push(Race {
            task,
            peer: NAME.to_owned(),
            ours,
            theirs,
            note: "the library call".to_owned(),
        });
    }
    Ok(races)
}

/// Compiles the probe against the first release's library, with the settings of a release build.
fn build_probe(first: &FirstRelease) -> Outcome<PathBuf> {
    const MAIN: &str = "fn main() {
        let text = std::io::read_to_string(std::io::stdin()).unwrap();
        println!(\"{:?}\", <[f64; 2]>::from(time_probabilities(&text)));
    }";
    let program = std::env::current_exe()?.with_file_name("first-release-probe");
    let (source, text) = (program.with_extension("rs"), [include_str!("probe.rs"), MAIN].concat());
    if program.exists() && read_text(&source).is_ok_and(|built| built == text) {
        return Ok(program);
    }
    std::fs::write(&source, text)?;
    let is_library = |path: &PathBuf| {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        name.starts_with("libminecount-") && name.ends_with(".rlib")
    };
    let built =
        first.binary("deps").read_dir()?.flatten().map(|entry| entry.path()).find(is_library);
    let library = built.ok_or("the first release's library is not among its `deps`")?;
    let mut rustc = Command::new("rustc");
    rustc.args(["--edition=2024", "-Copt-level=3", "-Clto=thin", "-Ccodegen-units=1", "--extern"]);
    rustc.arg(format!("minecount={}", library.display()));
    rustc.arg("-L").arg(first.binary("deps")).arg(&source).arg("-o").arg(&program);
    if rustc.status()?.success() { Ok(program) } else { Err("the probe did not compile".into()) }
}

/// The exact count of the hard position with the largest part, on two threads against one.
pub fn two_cores(sets: &Path) -> Outcome<Race> {
    let (positions, counts) = read_set(sets, "hard")?;
    let links = |position: &Position| Some(Solver::new().statistics(position).ok()??.links());
    let largest = positions.iter().zip(&counts).max_by_key(|(position, _)| links(position));
    let (position, count) = largest.ok_or("the hard set is empty")?;
    let time = |threads| {
        let (seconds, found) = on_threads(threads, || Ok(best_time(|| position.count())))?;
        ensure(found? == *count, "a count").map(|()| seconds)
    };
    let ([ours, theirs], ()) = in_turns(3, || Ok(([time(2)?, time(1)?], ())))?;
    let task = "count, one large part, two threads".to_owned();
    Ok(Race {
        task,
        peer: "our one thread".to_owned(),
        ours,
        theirs,
        note: "the library call".to_owned(),
    })
}

/// A `minecount hint` process that answers one position after another.
struct Adviser {
    process: Child,
    answers: BufReader<ChildStdout>,
}

impl Adviser {
    fn start(program: &Path) -> Outcome<Self> {
        let mut command = Command::new(program);
        command.args(["hint", "--json", "--threads", "1"]);
        let mut process = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        Ok(Self { answers: BufReader::new(process.stdout.take().ok_or("no pipe")?), process })
    }

    /// All the safe cells, or else the guess.
    fn cells_to_open(&mut self, position: &Position) -> Outcome<Vec<Pos>> {
        let questions = self.process.stdin.as_mut().ok_or("no pipe")?;
        questions.write_all(format!("{position}\n").as_bytes())?;
        let mut line = String::new();
        self.answers.read_line(&mut line)?;
        let mut hint: Value = serde_json::from_str(&line)?;
        let mut cells: Vec<(usize, usize)> = serde_json::from_value(hint["safe"].take())?;
        cells.push(serde_json::from_value(hint["move"].take())?);
        Ok(cells.into_iter().map(|(row, col)| Pos::new(row - 1, col - 1)).collect())
    }
}

/// Prints our player's expert games beside those of the first release's hints, on all cores.
pub fn wins(first: &FirstRelease, games: u64) -> Outcome<()> {
    let harness = Harness::new(SelfPlay::new(Rules::expert()).seed(SEED), games);
    let idle: Mutex<Vec<Adviser>> = Mutex::default();
    let idle = || idle.lock().expect("no thread panics while it holds the list");
    let ask = |position: &Position| -> Outcome<Vec<Pos>> {
        let adviser = idle().pop();
        let mut adviser = adviser.map_or_else(|| Adviser::start(&first.binary("minecount")), Ok)?;
        let cells = adviser.cells_to_open(position)?;
        idle().push(adviser);
        Ok(cells)
    };
    // A failure must not pass for a game given up.
    let bot = |position: &Position| ask(position).expect("the first release answers");
    let (ours, theirs) = on_threads(0, || Ok((harness.play_ours()?, harness.play(|| bot)?)))?;
    for mut adviser in idle().drain(..) {
        adviser.process.wait()?;
    }
    let rows = [
        ["Ours".to_owned(), ours.record().to_string()],
        [format!("The {NAME}"), theirs.record().to_string()],
        ["Ours against it".to_owned(), ours.compare(&theirs)?.to_string()],
    ];
    print_table(&["Player", "Expert, safe first click"], rows.map(Vec::from));
    Ok(())
}
