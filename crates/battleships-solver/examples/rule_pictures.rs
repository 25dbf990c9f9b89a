//! Draws one small use of each rule, for the manual.
//!
//! ```sh
//! cargo run --release -p battleships-solver --example rule_pictures docs/battleships/rules
//! ```

use std::collections::BTreeMap;
use std::path::PathBuf;

use battleships_solver::draw::Picture;
use battleships_solver::{Dims, Generator, Grade, Rule};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let folder: PathBuf = std::env::args_os().nth(1).ok_or("name the folder to write to")?.into();
    // For each rule, the least cluttered picture so far.
    let mut best: BTreeMap<Rule, (usize, Picture)> = BTreeMap::new();
    for (side, hidden_sums) in [(6, 0), (6, 3), (6, 9), (7, 0), (7, 2), (8, 0)] {
        // Hardly any 6x6 puzzle is expert.
        for &grade in Grade::ALL.iter().filter(|&&grade| side > 6 || grade < Grade::Expert) {
            for puzzle in
                Generator::new(Dims::new(side, side)?, grade).hidden_sums(hidden_sums).puzzles(40)
            {
                let puzzle = puzzle?;
                let explanation = puzzle.explain()?;
                for (done, step) in explanation
                    .steps()
                    .iter()
                    .enumerate()
                    .filter(|(_, step)| step.ruled_out().is_none())
                {
                    let clutter =
                        100 * side + 10 * step.fixes().len().abs_diff(2) + step.size() + done;
                    if best.get(&step.rule()).is_none_or(|(least, _)| clutter < *least) {
                        let picture = Picture::of(&puzzle)
                            .settled_by(&explanation.steps()[..done])
                            .step(step);
                        best.insert(step.rule(), (clutter, picture));
                    }
                }
            }
        }
    }
    std::fs::create_dir_all(&folder)?;
    for rule in Rule::ALL {
        let (_, picture) = best.get(rule).ok_or_else(|| format!("no puzzle used {rule}"))?;
        std::fs::write(folder.join(format!("{rule}.svg")), picture.to_svg())?;
    }
    Ok(())
}
