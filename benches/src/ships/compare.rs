//! The tables of docs/battleships/benchmarks.md.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

use battleships_solver::format::Reader;
use battleships_solver::{Budget, ClueGoal, Outcome as Solved, Puzzle, Solver};
use clap::Subcommand;
use serde_json::Value;

use crate::measure::{
    Finished, Outcome, best_time, ensure, in_turns, our_binary, read_text, run_process,
};
use crate::report::{Race, figure, megabytes, print_table, time};

/// The Battleships comparisons.
#[derive(Subcommand)]
pub enum Table {
    /// `battleships contest` beside plain backtracking
    ShipsContest,
    /// Solving beside MiniCard
    ShipsSolve,
    /// Counting the empty board beside a plain DP
    ShipsEmpty,
    /// The time for the fewest clues
    ShipsClues {
        /// The most seconds for one puzzle
        #[arg(default_value_t = 10)]
        seconds: u64,
    },
    /// The grades of the published sets
    ShipsGrades,
}

impl Table {
    /// Measures it, with the data and baselines under `outside`.
    pub fn races(&self, outside: &Path) -> Outcome<Vec<Race>> {
        match *self {
            Self::ShipsContest => contest(outside),
            Self::ShipsSolve => ["csplib", "janko", "large", "solbat"]
                .into_iter()
                .map(|set| solve(outside, set))
                .collect(),
            Self::ShipsEmpty => empty(outside),
            Self::ShipsClues { seconds } => clues(outside, seconds).map(|()| Vec::new()),
            Self::ShipsGrades => grades(outside).map(|()| Vec::new()),
        }
    }
}

fn race(task: impl Into<String>, peer: &str, [ours, theirs]: [f64; 2], note: String) -> Race {
    Race { task: task.into(), peer: peer.to_owned(), ours, theirs, note }
}

/// Builds a C++ baseline beside our own binaries.
fn compiled(outside: &Path, name: &str) -> Outcome<PathBuf> {
    let program = std::env::current_exe()?.with_file_name(name);
    let status = Command::new("g++")
        .args(["-O2", "-o"])
        .arg(&program)
        .arg(outside.join(format!("baselines/{name}.cpp")))
        .status()?;
    if status.success() { Ok(program) } else { Err(format!("g++ could not build {name}").into()) }
}

fn timed(
    program: &Path,
    arguments: &str,
    input: &Path,
    expected: &str,
) -> Outcome<(f64, Finished)> {
    let arguments: Vec<&str> = arguments.split_whitespace().collect();
    let (seconds, finished) = best_time(|| run_process(program, &arguments, input));
    let finished = finished?;
    ensure(finished.output.contains(expected), program.display())?;
    Ok((seconds, finished))
}

fn contest(outside: &Path) -> Outcome<Vec<Race>> {
    let input = outside.join("data/ships/contest/random.in");
    let (expected, ours) = (read_text(&input.with_extension("out"))?, our_binary("battleships")?);
    let ([one, two], (finished, both)) = in_turns(6, || {
        let (one, finished) = timed(&ours, "contest --threads 1", &input, &expected)?;
        let (two, both) = timed(&ours, "contest --threads 2", &input, &expected)?;
        Ok(([one, two], (finished, both)))
    })?;
    let (plain, _) = timed(&compiled(outside, "ships_plain")?, "", &input, &expected)?;
    let races = vec![
        race(
            "Battleships contest",
            "plain backtracking",
            [one, plain],
            megabytes(finished.peak_bytes),
        ),
        race("The same on two threads", "our one thread", [two, one], megabytes(both.peak_bytes)),
    ];
    Ok(races)
}

/// The puzzles of a set, each with its expected answers.
fn set(outside: &Path, name: &str) -> Outcome<(PathBuf, Vec<(Puzzle, Value)>)> {
    let path = outside.join(format!("data/ships/sets/{name}.boats"));
    let (puzzles, answers) = (read_text(&path)?, read_text(&path.with_extension("jsonl"))?);
    let pairs = Reader::new(puzzles.as_bytes())
        .zip(answers.lines())
        .map(|(puzzle, answer)| Ok((puzzle?, serde_json::from_str(answer)?)));
    Ok((path, pairs.collect::<Outcome<_>>()?))
}

fn solve(outside: &Path, name: &str) -> Outcome<Race> {
    let (path, puzzles) = set(outside, name)?;
    let peer = run_process(
        Path::new("python3"),
        &[&outside.join("baselines/ships_sat.py"), &path],
        &path,
    )?;
    let (mut ours, mut theirs, mut losses) = (0.0, 0.0, 0);
    ensure(peer.output.lines().count() == puzzles.len(), "the peer skipped a puzzle")?;
    for ((puzzle, expected), line) in puzzles.iter().zip(peer.output.lines()) {
        let (seconds, outcome) = best_time(|| puzzle.solve());
        let outcome = outcome?;
        let found = usize::from(outcome.solution().is_some())
            + usize::from(matches!(outcome, Solved::Multiple(..)));
        let peer: Value = serde_json::from_str(line)?;
        let is_valid =
            outcome.solution().is_none_or(|solution| puzzle.check(solution.grid()).is_empty());
        ensure(
            is_valid
                && peer["found"] == found
                && expected["solutions"] == ["none", "unique", "multiple"][found],
            &expected["id"],
        )?;
        let peer_seconds = peer["ms"].as_f64().ok_or("the peer gave no time")? / 1e3;
        (ours, theirs, losses) =
            (ours + seconds, theirs + peer_seconds, losses + usize::from(seconds > peer_seconds));
    }
    Ok(race(
        format!("Solve {name}"),
        "MiniCard",
        [ours, theirs],
        format!("slower on {losses} of {}", puzzles.len()),
    ))
}

fn empty(outside: &Path) -> Outcome<Vec<Race>> {
    const COUNT: &str = "1855545978831780";
    let ours = our_binary("battleships")?;
    let input = ours.with_file_name("empty-10x10.boats");
    std::fs::write(&input, format!("10x10f4:{}\n", "-,".repeat(20)))?;
    let (count, _) = timed(&ours, "count --threads 1", &input, COUNT)?;
    let (heat, map) = timed(&ours, "probabilities --threads 1", &input, COUNT)?;
    let (plain, _) =
        timed(&compiled(outside, "ships_empty_board")?, "10 0 4 3 2 1", &input, COUNT)?;
    let note = format!("its heat map takes {} and {}", time(heat), megabytes(map.peak_bytes));
    Ok(vec![race("Count the empty 10x10 board", "plain DP", [count, plain], note)])
}

fn clues(outside: &Path, seconds: u64) -> Outcome<()> {
    let solver = Solver::new().budget(Budget::new().timeout(Duration::from_secs(seconds)));
    let fewest = |puzzle: &Puzzle| -> Outcome<_> {
        let (goal, start) = (ClueGoal::solution(puzzle.solve()?.into_unique()?), Instant::now());
        let found = solver.fewest_clues(&puzzle.without_givens(), &goal)?.ok_or("no clues")?;
        let seconds = start.elapsed().as_secs_f64();
        ensure(
            puzzle.without_givens().with_givens(found.clues().to_vec())?.solve()?.is_unique(),
            "the clues leave several solutions",
        )?;
        Ok((seconds, found))
    };
    let (csplib, mut total) = (set(outside, "csplib")?.1, 0.0);
    for (puzzle, expected) in &csplib {
        let (seconds, found) = fewest(puzzle)?;
        ensure(found.is_proved() && expected["fewest"] == found.clues().len(), &expected["id"])?;
        total += seconds;
    }
    let mut rows = vec![vec![
        format!("csplib, all {}", csplib.len()),
        String::new(),
        "proved".to_owned(),
        time(total),
    ]];
    for (puzzle, _) in set(outside, "large")?.1 {
        let (seconds, found) = fewest(&puzzle)?;
        let size = if found.is_proved() {
            format!("{}, proved", found.lower_bound())
        } else {
            format!("{} to {}", found.lower_bound(), found.clues().len())
        };
        rows.push(vec![
            format!("large, {}", puzzle.dims()),
            puzzle.givens().count().to_string(),
            size,
            time(seconds),
        ]);
    }
    print_table(&["Puzzles", "Published givens", "Fewest", "Time"], rows);
    Ok(())
}

fn grades(outside: &Path) -> Outcome<()> {
    let mut rows = BTreeMap::<String, ([usize; 4], f64)>::new();
    for name in ["boats", "janko", "csplib", "large"] {
        for (puzzle, expected) in set(outside, name)?.1 {
            let level = expected["id"]
                .as_str()
                .and_then(|id| id.split_once('d')?.1.chars().next())
                .filter(|_| name == "boats");
            let level =
                [('e', ", 1 easy"), ('n', ", 2 normal"), ('t', ", 3 tricky"), ('h', ", 4 hard")]
                    .into_iter()
                    .find(|known| Some(known.0) == level);
            let (start, grade) = (Instant::now(), puzzle.grade()?.ok_or("no solution")?.grade());
            let (counts, seconds) =
                rows.entry(format!("{name}{}", level.map_or("", |level| level.1))).or_default();
            counts[grade as usize] += 1;
            *seconds += start.elapsed().as_secs_f64();
        }
    }
    let row = |(name, (counts, seconds)): (String, ([usize; 4], f64))| {
        let share = 100.0 - 100.0 * counts[3] as f64 / counts.iter().sum::<usize>() as f64;
        [name]
            .into_iter()
            .chain(counts.map(|count| count.to_string()))
            .chain([format!("{}%", figure(share)), time(seconds)])
            .collect()
    };
    print_table(
        &["Set", "Easy", "Medium", "Hard", "Expert", "Without a case split", "Time"],
        rows.into_iter().map(row),
    );
    Ok(())
}
