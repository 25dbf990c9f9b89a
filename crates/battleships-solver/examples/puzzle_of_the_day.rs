//! A puzzle of the day: the same for everyone on one date, and harder as the week goes on.
//!
//! ```sh
//! cargo run --release -p battleships-solver --example puzzle_of_the_day [DAYS_SINCE_1970]
//! ```

use std::time::{Duration, SystemTime};

use battleships_solver::draw::Picture;
use battleships_solver::format::{Format, write};
use battleships_solver::{Budget, Dims, Generator, Grade, Grid, Hint};

/// From Thursday, which 1 January 1970 was.
const WEEK: [(usize, Grade); 7] = [
    (10, Grade::Hard),
    (12, Grade::Hard),
    (10, Grade::Expert),
    (15, Grade::Hard),
    (8, Grade::Easy),
    (10, Grade::Easy),
    (10, Grade::Medium),
];

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let day: u64 = match std::env::args().nth(1) {
        Some(day) => day.parse()?,
        None => SystemTime::UNIX_EPOCH.elapsed()?.as_secs() / 86_400,
    };
    let (side, grade) = WEEK[(day % 7) as usize];
    let budget = Budget::new().timeout(Duration::from_secs(10));
    let puzzle =
        Generator::new(Dims::new(side, side)?, grade).seed(day).budget(budget).generate()?;

    let title = format!("Day {day}: {grade}, score {}", puzzle.grade()?.score());
    print!("{}", Picture::of(&puzzle).title(title).to_terminal(false));
    print!("Play it at {}", write(&puzzle, Format::PuzzLink)?);
    if let Hint::Step { step, .. } = puzzle.hint(&Grid::filled(puzzle.dims(), None))? {
        println!("To get you started: {step}");
    }
    Ok(())
}
