//! Both contest tasks from outside the workspace. The arguments are the two input files.

use std::fs::File;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let files: Vec<String> = std::env::args().skip(1).collect();
    for (number, case) in (1..).zip(battleships_solver::contest::Reader::new(File::open(&files[0])?)) {
        println!("Case {number}: {}", case?.answer()?);
    }
    for (number, case) in (1..).zip(minecount::contest::Reader::new(File::open(&files[1])?)) {
        println!("Case #{number}: {}", case?.answer()?);
    }
    Ok(())
}
