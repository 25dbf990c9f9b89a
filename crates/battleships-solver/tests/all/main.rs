//! The library through its public API, in one binary so that it links once.

mod booklet;
mod clues;
mod contest;
mod drawing;
mod engines;
mod estimates;
mod exports;
mod formats;
mod game_odds;
mod games;
mod generating;
mod model;
mod paper;
mod rules;
mod sat;
mod shots;
mod stored;
mod typed;
mod variant_formats;
mod variant_rules;
mod variants;
mod work;

use battleships_solver::format::Reader;
use battleships_solver::{Count, Dims, Grid, Puzzle, Solution};
use proptest::test_runner::{Config, RngSeed};

/// Every run tries the same cases.
fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_local_rejects: u32::MAX,
        // A property that assumes away nearly all its cases fails, rather than running on.
        max_global_rejects: 4 * cases,
        ..Config::default()
    }
}

fn puzzle(text: &str) -> Puzzle {
    text.parse().unwrap()
}

/// Each puzzle of `text`, or the message that refuses it.
fn read(text: &str) -> Vec<Result<Puzzle, String>> {
    Reader::new(text.as_bytes()).map(|puzzle| puzzle.map_err(|error| error.to_string())).collect()
}

fn count(puzzle: &Puzzle) -> u64 {
    puzzle.count().unwrap().to_u64().unwrap()
}

/// The number of `solutions`, and of those with a ship on each square.
fn tally_of(solutions: &[Solution], dims: Dims) -> (Count, Grid<Count>) {
    let with_ship = |pos| solutions.iter().filter(|one| one.grid()[pos].is_ship()).count().into();
    (solutions.len().into(), Grid::from_fn(dims, with_ship))
}

fn empty_board(side: usize, fleet: &str) -> Puzzle {
    Puzzle::new(Dims::new(side, side).unwrap(), fleet.parse().unwrap()).unwrap()
}
