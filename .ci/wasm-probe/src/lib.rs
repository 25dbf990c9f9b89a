//! Answers a few of the binaries' commands, with the same seeds and in the same JSON.

use std::error::Error;
use std::time::Duration;

use battleships_solver::format::{Format, write};
use battleships_solver::{self as ships, Budget, Dims, Grade, Precision};
use minecount::{self as mines, Rules};

const SEED: u64 = 7;
const COUNT: usize = 3;
const GAMES: u64 = 20;
const TIMEOUT: Duration = Duration::from_millis(50);

type Lines = Result<String, Box<dyn Error>>;

fn lines<T: serde::Serialize>(answers: impl IntoIterator<Item = Result<T, ships::Error>>) -> Lines {
    answers.into_iter().map(|answer| Ok(serde_json::to_string(&answer?)? + "\n")).collect()
}

fn battleships(command: &str, input: &str) -> Lines {
    use ships::answer::{
        Clues, Counted, EstimatedProbabilities, Explanation, Listed, Solved, Target,
    };
    let solver = &ships::Solver::new();
    let puzzle = || input.parse::<ships::Puzzle>();
    match command {
        "solve" => lines([Solved::of(solver, &puzzle()?)]),
        "count" => lines([Counted::of(solver, &puzzle()?, None)]),
        "sample" => lines(Listed::draws(solver, &puzzle()?, SEED, COUNT)?),
        "probabilities" => {
            lines([EstimatedProbabilities::of(solver, &puzzle()?, Precision::seeded(SEED))])
        }
        "clues" => lines([Clues::keeping_solution(solver, &puzzle()?, None)]),
        "explain" => lines([Explanation::of(solver, &puzzle()?)]),
        "target" => lines([Target::of(solver, &input.parse()?, SEED)]),
        "generate" => {
            let generator = ships::Generator::new(Dims::new(10, 10)?, Grade::Hard).seed(SEED);
            generator.puzzles(COUNT).map(|puzzle| Ok(write(&puzzle?, Format::Json)?)).collect()
        }
        "time-out" => {
            let hurried = ships::Solver::new().budget(Budget::new().timeout(TIMEOUT));
            lines([Counted::of(&hurried, &puzzle()?, None)])
        }
        _ => Err("no such command".into()),
    }
}

fn minecount(command: &str, input: &str) -> Lines {
    use mines::answer::{Dealt, Hint, Layouts, Played, Probabilities, Sample};
    let solver = &mines::Solver::new();
    let position = || input.parse::<mines::Position>();
    match command {
        "count" => lines([Layouts::of(solver, &position()?)]),
        "probabilities" => lines([Probabilities::of(solver, &position()?)]),
        "sample" => lines(Sample::draws(solver, &position()?, SEED, COUNT, 0)?),
        "hint" => lines([Hint::of(&mut mines::Player::new(), &position()?)]),
        "generate" => {
            let generator = mines::Generator::new(Rules::expert()).seed(SEED);
            lines((0..COUNT as u64).map(|index| Dealt::of(&generator, index)))
        }
        "play" => lines([Played::of(&mines::SelfPlay::new(Rules::expert()).seed(SEED), GAMES)]),
        _ => Err("no such command".into()),
    }
}

/// What `program` prints for `command` and `input`, or the error.
#[cfg_attr(target_family = "wasm", wasm_bindgen::prelude::wasm_bindgen)]
pub fn answer(program: &str, command: &str, input: &str) -> String {
    let answer = if program == "battleships" { battleships } else { minecount };
    answer(command, input).unwrap_or_else(|error| format!("error: {error}"))
}
