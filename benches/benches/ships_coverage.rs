//! How often the 95% interval of an estimate holds the exact count, on seeded boards of the kinds
//! whose runs are most skewed. It fails if that is less than 95 times in 100.

use battleships_solver::testing::Engine;
use battleships_solver::{Budget, Estimate, Line, Pos, Precision, Puzzle, Solution, Square};
use benches::measure::is_measuring;
use benches::report::markdown;
use benches::ships::inputs::{empty_board, layout, sums_alone};
use solver_support::chance::Rng;

/// The estimator was tuned on boards from seeds below this.
const FIRST_BOARD: u64 = 1000;
const BOARDS_OF_A_KIND: u64 = 4;
const DEFAULT_WIDTH: f64 = 0.07;
/// So wide that the fewest runs meet it, which is when their skew tells most.
const ANY_WIDTH: f64 = 1.0;

/// A name, the board for a seed, the width to ask for, and the estimates to make of each board.
type Kind = (&'static str, fn(u64) -> Puzzle, f64, usize);

/// The slower kinds get fewer estimates.
const KINDS: [Kind; 10] = [
    ("Sums alone, 12x12", |seed| sums_alone(12, None, seed), DEFAULT_WIDTH, 60),
    ("Sums alone, 13x13", |seed| sums_alone(13, None, seed), DEFAULT_WIDTH, 15),
    ("Crowded, 10x10", crowded, DEFAULT_WIDTH, 10),
    ("Eight givens, 13x13", with_givens, DEFAULT_WIDTH, 10),
    ("A third of the sums hidden, 10x10", |seed| hiding(3, 10, None, seed), DEFAULT_WIDTH, 60),
    ("Half hidden, 8x8", |seed| hiding(2, 8, Some("4 3 3 2 2 1 1"), seed), DEFAULT_WIDTH, 100),
    ("Touching ships, 10x10", touching, DEFAULT_WIDTH, 100),
    ("Sums alone, 13x13, `--width 100`", |seed| sums_alone(13, None, seed), ANY_WIDTH, 50),
    ("Crowded, `--width 100`", crowded, ANY_WIDTH, 50),
    ("Eight givens, `--width 100`", with_givens, ANY_WIDTH, 25),
];

fn estimate(puzzle: &Puzzle, seed: u64, width: f64) -> Estimate {
    Engine::estimate(puzzle, Precision::seeded(seed).width(width), &Budget::new()).unwrap().count()
}

fn sums(side: usize, fleet: Option<&str>, seed: u64) -> (Puzzle, Solution) {
    let solution = layout(&empty_board(side, fleet), seed);
    (Puzzle::from_solution(&solution).unwrap(), solution)
}

/// So many squares with a ship, and so many of water, picked at random.
fn squares(solution: &Solution, ships: usize, water: usize, seed: u64) -> Vec<Pos> {
    let mut all: Vec<Pos> = solution.dims().positions().collect();
    Rng::new(seed, 1).shuffle(&mut all);
    let (wet, dry): (Vec<Pos>, Vec<Pos>) =
        all.into_iter().partition(|&pos| solution.grid()[pos] == Square::Water);
    [&dry[..ships], &wet[..water]].concat()
}

/// Few solutions among many dead ends.
fn crowded(seed: u64) -> Puzzle {
    sums_alone(10, Some("5 4 4 3 3 2 2 2 1 1 1"), seed)
}

/// Two parts of unknown shape, two of known shape, and four squares of water.
fn with_givens(seed: u64) -> Puzzle {
    let (mut puzzle, solution) = sums(13, None, seed);
    for (number, pos) in squares(&solution, 4, 4, seed).into_iter().enumerate() {
        let square = if number < 2 { Square::Ship } else { solution.grid()[pos] };
        puzzle.set_given(pos, Some(square)).unwrap();
    }
    puzzle
}

fn hiding(one_in: usize, side: usize, fleet: Option<&str>, seed: u64) -> Puzzle {
    let (mut puzzle, _) = sums(side, fleet, seed);
    let mut lines: Vec<Line> = Line::all(puzzle.dims()).collect();
    Rng::new(seed, 1).shuffle(&mut lines);
    lines.into_iter().step_by(one_in).for_each(|line| puzzle.set_sum(line, None).unwrap());
    puzzle
}

fn touching(seed: u64) -> Puzzle {
    let (mut puzzle, _) = sums(10, None, seed);
    puzzle.set_touching(true);
    puzzle
}

/// The estimate's error as a share of how far its interval reaches towards the count: from -1 to 1
/// if it holds the count, and negative if the estimate is too low.
fn error_in_half_widths(estimate: Estimate, count: f64) -> f64 {
    let (value, (low, high)) = (estimate.value(), estimate.interval().into_inner());
    (value - count) / if value < count { high - value } else { value - low }
}

fn coverage(errors: &[f64]) -> f64 {
    errors.iter().filter(|error| error.abs() <= 1.0).count() as f64 / errors.len() as f64
}

/// `boards` has the errors of each board's estimates.
fn row(name: &str, boards: &[Vec<f64>]) -> Vec<String> {
    let errors = boards.concat();
    let worst = boards.iter().min_by(|a, b| coverage(a).total_cmp(&coverage(b))).unwrap();
    vec![
        name.to_owned(),
        errors.len().to_string(),
        format!("{:.1}%", 100.0 * coverage(&errors)),
        format!("{:.0} of {}", coverage(worst) * worst.len() as f64, worst.len()),
        errors.iter().filter(|&&error| error < -1.0).count().to_string(),
        errors.iter().filter(|&&error| error > 1.0).count().to_string(),
        format!("{:.2}", errors.iter().map(|error| error.abs()).fold(0.0, f64::max)),
    ]
}

fn main() {
    // `cargo test` gets one rough estimate of each kind.
    if !is_measuring() {
        for (name, make, ..) in KINDS {
            let puzzle = make(FIRST_BOARD);
            let estimate = estimate(&puzzle, 0, ANY_WIDTH);
            assert!(
                error_in_half_widths(estimate, puzzle.count().unwrap().to_f64()).abs() < 2.0,
                "{name}"
            );
        }
        return;
    }
    let (mut rows, mut all, mut seeds) = (Vec::new(), Vec::new(), 0..);
    for (name, make, width, estimates) in KINDS {
        let errors_of = |board| {
            let puzzle = make(FIRST_BOARD + board);
            let count = puzzle.count().unwrap().to_f64();
            let estimate = |seed| estimate(&puzzle, seed, width);
            let seeds = seeds.by_ref().take(estimates);
            seeds.map(|seed| error_in_half_widths(estimate(seed), count)).collect()
        };
        let boards: Vec<Vec<f64>> = (0..BOARDS_OF_A_KIND).map(errors_of).collect();
        rows.push(row(name, &boards));
        all.extend(boards);
    }
    rows.push(row("All", &all));
    let headings =
        ["Boards", "Estimates", "Held", "Worst board", "Too low", "Too high", "Worst error"];
    println!("{}", markdown(&headings, rows));
    assert!(coverage(&all.concat()) >= 0.95, "the intervals miss too often");
}
