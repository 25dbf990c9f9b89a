//! The testing kit finds the bug in a toy solver, and shrinks it to a tiny board.
//!
//! ```sh
//! cargo run -p battleships-solver --features proptest --example shrink_a_ships_bug
//! ```

use battleships_solver::testing::{laws, puzzles};
use battleships_solver::{Puzzle, Solution};
use proptest::test_runner::{TestError, TestRunner};

/// The bug: it lets ships touch, and then rejects only those that touch side by side.
fn toy_count(puzzle: &Puzzle) -> u64 {
    let mut relaxed = puzzle.clone();
    relaxed.set_touching(true);
    let keeps_apart = |solution: &Solution| {
        let parts: Vec<_> = (0..)
            .zip(solution.ships())
            .flat_map(|(id, ship)| ship.parts().map(move |part| (id, part.pos())))
            .collect();
        parts.iter().all(|(a, p)| {
            parts
                .iter()
                .all(|(b, q)| a == b || p.row().abs_diff(q.row()) + p.col().abs_diff(q.col()) > 1)
        })
    };
    relaxed
        .solutions()
        .flatten()
        .filter(|solution| puzzle.touching() || keeps_apart(solution))
        .count() as u64
}

fn main() {
    match TestRunner::deterministic()
        .run(&puzzles(5), |puzzle| laws::count_matches_plain(&puzzle, toy_count))
    {
        Err(TestError::Fail(_, puzzle)) => {
            let right = puzzle.count().expect("a small board");
            println!(
                "{puzzle}\n\nThe toy solver counts {} here; the right count is {right}.",
                toy_count(&puzzle)
            );
        }
        other => panic!("the bug went unnoticed: {other:?}"),
    }
}
