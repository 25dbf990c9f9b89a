//! Plants a bug in a toy counter, and lets the testing kit shrink a failure to a tiny board.
//!
//! `cargo run -p minecount --features proptest --example shrink_a_bug`

use minecount::testing::{classic_planted, laws, plain_layouts};
use minecount::{Cell, Position};
use proptest::test_runner::{Config, RngSeed, TestError, TestRunner};

/// The bug: it overlooks the numbers in the last column.
fn toy_count(position: &Position) -> usize {
    let mut seen = position.clone();
    for pos in position.dims().positions() {
        if pos.col() + 1 == position.dims().cols() && position[pos].is_open() {
            seen.set(pos, Cell::Safe).expect("a cell of the board");
        }
    }
    plain_layouts(&seen).len()
}

fn main() {
    let config =
        Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() };
    let outcome = TestRunner::new(config)
        .run(&classic_planted(4), |(position, _)| laws::count_matches_plain(&position, toy_count));
    let Err(TestError::Fail(_, (smallest, _))) = outcome else { panic!("the kit missed the bug") };
    println!(
        "The toy counts {} layouts, not {}, on\n{smallest}",
        toy_count(&smallest),
        plain_layouts(&smallest).len()
    );
    assert!(smallest.dims().area() <= 6, "the failure should shrink to a tiny board");
}
