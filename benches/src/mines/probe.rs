//! Times the library's `probabilities`. It is also compiled by itself against the first release, so
//! it uses nothing but std and what that release has.

use std::time::{Duration, Instant};

use minecount::format::Reader;

const LENGTH_OF_A_TURN: Duration = Duration::from_millis(300);

/// The least seconds for all the positions of `text`, and the sum of the squares of their chances.
pub fn time_probabilities(text: &str) -> (f64, f64) {
    let boards = Reader::new(text.as_bytes());
    let positions: Vec<_> =
        boards.map(|board| board.expect("a position").into_position()).collect();
    let odds_of = |position: &minecount::Position| {
        position.probabilities().expect("it is in reach").expect("a layout fits")
    };
    let began = Instant::now();
    let mut best = f64::INFINITY;
    while began.elapsed() < LENGTH_OF_A_TURN {
        let start = Instant::now();
        positions.iter().for_each(|position| drop(std::hint::black_box(odds_of(position))));
        best = best.min(start.elapsed().as_secs_f64());
    }
    let squares =
        |position| odds_of(position).iter().map(|(_, chance)| chance * chance).sum::<f64>();
    (best, positions.iter().map(squares).sum())
}
