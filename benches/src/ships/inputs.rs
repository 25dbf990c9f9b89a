//! Inputs made from seeds, each with what is needed to check an answer.

use battleships_solver::contest::Case;
use battleships_solver::format::{self, Format};
use battleships_solver::{Dims, Direction, Fleet, Line, Outcome, Pos, Puzzle, Ship, Solution};
use solver_support::chance::Rng;

/// The fleet of the two-player game.
pub const STANDARD_FLEET: &str = "5 4 3 3 2";
/// The fleet of the 10x10 puzzle.
pub const CLASSIC_FLEET: &str = "4 3 3 2 2 2 1 1 1 1";

/// The board of this side with no sums, and the usual fleet unless `fleet` names another.
pub fn empty_board(side: usize, fleet: Option<&str>) -> Puzzle {
    let dims = Dims::new(side, side).expect("a small side");
    let fleet =
        fleet.map_or(Fleet::for_board(dims), |fleet| fleet.parse().expect("a list of lengths"));
    Puzzle::new(dims, fleet).expect("a small side")
}

/// A layout of the fleet of `board`, placed at random from the longest ship down.
pub fn layout(board: &Puzzle, seed: u64) -> Solution {
    let (mut rng, dims) = (Rng::new(seed, 0), board.dims());
    let mut ships: Vec<Ship> = Vec::new();
    let lengths: Vec<usize> = board.fleet().lengths().collect();
    for attempt in 1.. {
        let Some(&length) = lengths.get(ships.len()) else { break };
        let direction = [Direction::Across, Direction::Down][rng.index(2)];
        let ship = Ship::straight(dims.pos(rng.index(dims.area())), direction, length);
        let is_near =
            |a: Pos, b: Pos| a.row().abs_diff(b.row()) < 2 && a.col().abs_diff(b.col()) < 2;
        let is_free = |pos| {
            dims.contains(pos)
                && !ships.iter().flat_map(|ship| ship.parts()).any(|part| is_near(part.pos(), pos))
        };
        ships.extend(ship.filter(|ship| ship.parts().all(|part| is_free(part.pos()))));
        if attempt % 5000 == 0 {
            ships.clear();
        }
    }
    Solution::new(dims, ships).expect("the ships lie apart")
}

/// The sums of a random layout, without givens.
pub fn sums_alone(side: usize, fleet: Option<&str>, seed: u64) -> Puzzle {
    Puzzle::from_solution(&layout(&empty_board(side, fleet), seed)).expect("there are ships")
}

/// The puzzles in our JSON format, one to a line.
pub fn json(puzzles: &[Puzzle]) -> String {
    let line = |puzzle| format::write(puzzle, Format::Json).expect("JSON holds any puzzle");
    puzzles.iter().map(line).collect()
}

/// The sums of random layouts, as cases of the contest task.
pub fn cases(count: u64) -> Vec<Case> {
    let case = |seed| {
        let layout = layout(&empty_board(10, None), seed);
        let sums = |line: fn(usize) -> Line| std::array::from_fn(|at| layout.sum(line(at)) as u8);
        Case::new(sums(Line::Row), sums(Line::Column))
    };
    (0..count).map(case).collect()
}

/// A puzzle that gives one square in every `spacing`, and then more until it is unique; and its
/// solution.
pub fn unique_puzzle(side: usize, spacing: usize, seed: u64) -> (Puzzle, Solution) {
    let solution = layout(&empty_board(side, None), seed);
    let mut puzzle = Puzzle::from_solution(&solution).expect("there are ships");
    let mut wanted: Vec<Pos> = puzzle.dims().positions().step_by(spacing).collect();
    while !wanted.is_empty() {
        for pos in wanted.drain(..) {
            puzzle.set_given(pos, Some(solution.grid()[pos])).expect("a square of the board");
        }
        if let Ok(Outcome::Multiple(first, second)) = puzzle.solve() {
            wanted.push(first.differences(&second)[0]);
        }
    }
    (puzzle, solution)
}
