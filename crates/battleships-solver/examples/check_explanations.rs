//! Has the independent checker read the explanation of every puzzle in some files.
//!
//! ```sh
//! cargo run --release -p battleships-solver --features proptest --example check_explanations FILE...
//! ```

use std::fs::File;

use battleships_solver::format::Reader;
use battleships_solver::testing::check_explanation;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let paths: Vec<String> = std::env::args().skip(1).collect();
    if paths.is_empty() {
        return Err("name the files of puzzles".into());
    }
    let mut flawed = 0;
    for path in &paths {
        let mut steps = 0;
        for (number, puzzle) in (1..).zip(Reader::new(File::open(path)?)) {
            let puzzle = puzzle?;
            let Some(explanation) = puzzle.explain()? else {
                println!("{path}: puzzle {number} has no solution to explain");
                continue;
            };
            steps += explanation.steps().iter().map(|step| step.size()).sum::<usize>();
            if let Err(flaw) = check_explanation(&puzzle, explanation.steps()) {
                eprintln!("{path}: puzzle {number}: {flaw}");
                flawed += 1;
            }
        }
        println!("{path}: read {steps} steps");
    }
    if flawed > 0 { Err(format!("{flawed} explanations are flawed").into()) } else { Ok(()) }
}
