//! Battleships beside the programs in `baselines/`.

use std::path::Path;
use std::process::Command;

use battleships_solver::format::Reader;
use battleships_solver::{Dims, Generator, Grade, Line, Puzzle, Solution, Square};
use serde_json::Value;

use super::inputs::{CLASSIC_FLEET, empty_board, json, sums_alone};
use super::sweep::board_to_solve;
use crate::measure::{
    Outcome, SEED, Size, best_time, ensure, in_target, our_command, output_of, peak_memory,
    save_set, time_process, timed,
};
use crate::report::{Race, time};

/// Where `benches/run` puts the backtracking program, under the target folder.
pub const BACKTRACKING: &str = "peers/ships_plain";
/// Where it puts the program that counts the empty board.
pub const PLAIN_DP: &str = "peers/ships_empty_board";
/// Where it puts the Python that has MiniCard.
pub const PYTHON: &str = "peers/venv/bin/python";

/// So many long ships that few layouts fit 13x13.
const DENSE_FLEET: &str = "5 5 5 5 4 4 4 4 3 3 3 2 1 1";

/// MiniCard stalls on many boards of the sweep, so it gets only the first few.
const SWEEP_BOARDS: u64 = 18;

/// The contest task, on the sums of uniformly random layouts.
pub fn contest(size: Size) -> Outcome<Vec<Race>> {
    let (cases, board) = (size.of(300), empty_board(10, None));
    let mut text = format!("{cases}\n");
    for layout in board.sampler(SEED)?.ok_or("no layout fits")?.take(cases as usize) {
        let layout = layout?;
        for line in [Line::Row, Line::Column] {
            text +=
                &(0..10).map(|at| layout.sum(line(at)).to_string()).collect::<Vec<_>>().join(" ");
            text += "\n";
        }
    }
    let input = save_set("battleships-contest.in", &text)?;
    let (theirs, expected) = time_process(&mut Command::new(in_target(BACKTRACKING)?), &input)?;
    let on_threads = |threads| -> Outcome<f64> {
        let mut command = our_command(&format!("battleships contest --threads {threads}"))?;
        let (seconds, output) = time_process(&mut command, &input)?;
        ensure(output == expected, "the contest's output").map(|()| seconds)
    };
    let peak = peak_memory("battleships contest", &input)?;
    let note = format!("{peak}; {} on two threads", time(on_threads(2)?));
    let task = format!("Battleships contest, {cases} cases");
    Ok(vec![Race { task, ours: on_threads(1)?, theirs, note }])
}

/// Counting the layouts of the classic fleet on an empty board.
pub fn empty(size: Size) -> Outcome<Vec<Race>> {
    let side = if size == Size::Full { 10 } else { 7 };
    let input = save_set("empty.json", &json(&[empty_board(side, Some(CLASSIC_FLEET))]))?;
    let mut peer = Command::new(in_target(PLAIN_DP)?);
    // Not touching, and then the ships of each length from 1.
    peer.arg(side.to_string()).args(["0", "4", "3", "2", "1"]);
    let (theirs, expected) = time_process(&mut peer, &input)?;
    let (ours, count) = time_process(&mut our_command("battleships count --threads 1")?, &input)?;
    ensure(count == expected, "the count of the empty board")?;
    let mut odds = our_command("battleships probabilities --threads 1")?;
    let (odds_seconds, odds) = time_process(&mut odds, &input)?;
    ensure(odds.contains(expected.trim()), "the count that comes with the odds")?;
    let peak = peak_memory("battleships probabilities", &input)?;
    let note = format!("every square's odds take {} and {peak}", time(odds_seconds));
    Ok(vec![Race { task: format!("Count the empty {side}x{side} board"), ours, theirs, note }])
}

/// Solving generated puzzles and proving them unique, or finding a second solution.
pub fn solve_generated(size: Size) -> Outcome<Vec<Race>> {
    let mut races = Vec::new();
    for (side, grade, count) in [
        (10, Grade::Hard, 200),
        (10, Grade::Expert, 200),
        (20, Grade::Hard, 20),
        (30, Grade::Medium, 10),
    ] {
        let generator = Generator::new(Dims::new(side, side)?, grade).seed(SEED);
        let puzzles: Result<Vec<_>, _> = generator.puzzles(size.of(count) as usize).collect();
        races.push(solve(&format!("{grade} {side}x{side}"), &puzzles?)?);
    }
    let dense = (0..size.of(20)).map(|seed| sums_alone(13, Some(DENSE_FLEET), seed));
    races.push(solve("dense 13x13", &dense.collect::<Vec<_>>())?);
    let swept = (0..size.of(SWEEP_BOARDS)).map(board_to_solve).collect::<Outcome<Vec<_>>>()?;
    races.push(solve("the start of the sweep", &swept)?);
    Ok(races)
}

/// The same for the puzzles of a file.
pub fn solve_file(path: &Path) -> Outcome<Race> {
    let puzzles: Result<Vec<_>, _> = Reader::new(&std::fs::read(path)?[..]).collect();
    solve(&path.file_stem().unwrap_or_default().to_string_lossy(), &puzzles?)
}

/// The same for a file of variants. Each line has a puzzle twice: as our `input`, and in the peer's fields.
pub fn solve_variants(path: &Path) -> Outcome<Race> {
    let puzzle = |line| -> Outcome<Puzzle> {
        let record: Value = serde_json::from_str(line)?;
        Ok(record["input"].as_str().ok_or("a line has no input")?.parse()?)
    };
    let text = std::fs::read_to_string(path)?;
    let puzzles = text.lines().map(puzzle).collect::<Outcome<Vec<_>>>()?;
    race(
        &path.file_stem().unwrap_or_default().to_string_lossy(),
        &puzzles,
        "ships_variants.py",
        path,
    )
}

fn solve(name: &str, puzzles: &[Puzzle]) -> Outcome<Race> {
    if !puzzles.iter().all(Puzzle::is_classic) {
        return Err("a set of variants belongs in the folder ships/variants".into());
    }
    race(name, puzzles, "ships_sat.py", &save_set(&format!("{name}.json"), &json(puzzles))?)
}

/// `script` reads the same puzzles from `input`.
fn race(name: &str, puzzles: &[Puzzle], script: &str, input: &Path) -> Outcome<Race> {
    if puzzles.iter().any(Puzzle::touching) {
        return Err("the model for MiniCard has no ships that may touch".into());
    }
    let script = Path::new(env!("CARGO_MANIFEST_DIR")).join("baselines").join(script);
    let answers = output_of(Command::new(in_target(PYTHON)?).arg(script), input)?;
    ensure(answers.lines().count() == puzzles.len(), "the peer skipped a puzzle")?;
    // The whole set is repeated, since one puzzle over and over would train the branch predictor.
    let solve_each = || puzzles.iter().map(|puzzle| timed(|| puzzle.solve())).collect::<Vec<_>>();
    let (ours, outcomes) = best_time(solve_each);
    let (mut theirs, mut losses, mut unfinished) = (0.0, 0, 0);
    for ((puzzle, (our_seconds, outcome)), answer) in
        puzzles.iter().zip(outcomes).zip(answers.lines())
    {
        let mut answer: Value = serde_json::from_str(answer)?;
        let expected: Option<Vec<ShipSquares>> =
            serde_json::from_value(answer["solutions"].take())?;
        let outcome = outcome?;
        let obeys_the_rules =
            outcome.solution().is_none_or(|solution| puzzle.check(solution.grid()).is_empty());
        unfinished += usize::from(expected.is_none());
        let agrees = expected.is_none_or(|expected| match outcome.solution() {
            None => expected.is_empty(),
            Some(solution) if outcome.is_unique() => expected == [ship_squares(solution)],
            Some(_) => expected.len() == 2,
        });
        ensure(obeys_the_rules && agrees, format!("{puzzle:?}"))?;
        let their_seconds = answer["seconds"].as_f64().ok_or("the peer gave no time")?;
        theirs += their_seconds;
        losses += usize::from(our_seconds > their_seconds);
    }
    let mut note = format!("slower on {losses} of {}", puzzles.len());
    if unfinished > 0 {
        note += &format!("; the peer did not finish {unfinished}");
    }
    Ok(Race { task: format!("Solve {name}"), ours, theirs, note })
}

/// Rows and columns, in reading order.
type ShipSquares = Vec<(usize, usize)>;

fn ship_squares(solution: &Solution) -> ShipSquares {
    let ships = solution.dims().positions().filter(|&pos| solution.grid()[pos] != Square::Water);
    ships.map(|pos| (pos.row(), pos.col())).collect()
}
