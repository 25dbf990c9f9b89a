//! How time and memory grow with the board, on seeded positions.

use minecount::Position;

use super::inputs;
use crate::measure::{Outcome, best_time, ensure, on_threads, our_binary, run_process};
use crate::report::{megabytes, print_table, time};

/// The peak memory of `minecount COMMAND` on `position`, on one thread.
pub fn peak_bytes(command: &[&str], position: &Position) -> Outcome<u64> {
    let file = std::env::temp_dir().join(format!("minecount-bench-{}.txt", std::process::id()));
    std::fs::write(&file, position.to_string())?;
    let finished =
        run_process(&our_binary("minecount")?, &[command, &["--threads", "1"]].concat(), &file);
    std::fs::remove_file(&file)?;
    Ok(finished?.peak_bytes)
}

/// Prints the cost of probabilities as the cells grow tenfold, twice.
pub fn print() -> Outcome<()> {
    type Maker = fn(usize, u64) -> Position;
    let late: Maker = |side, seed| inputs::stuck(side, side, side * side / 5, 60, seed);
    let kinds: [(&str, Maker); 2] = [("late", late), ("scatter", inputs::scatter)];
    let sizes = [(100, 40), (316, 4), (1000, 1)];
    let cases = || kinds.iter().flat_map(|&kind| sizes.map(|size| (kind, size)));
    // Memory first: a child's peak counts what this process has already used.
    let peaks = cases()
        .map(|((_, make), (side, _))| peak_bytes(&["probabilities", "--json"], &make(side, 0)));
    let peaks: Vec<u64> = peaks.collect::<Outcome<_>>()?;
    let mut rows = Vec::new();
    for (((name, make), (side, boards)), peak) in cases().zip(peaks) {
        let positions: Vec<Position> = (0..boards).map(|seed| make(side, seed)).collect();
        let mut row = vec![format!("{name}, {side}x{side}")];
        for threads in [1, 2] {
            row.push(on_threads(threads, || {
                let (seconds, odds) =
                    best_time(|| positions.iter().map(Position::probabilities).collect::<Vec<_>>());
                for odds in odds {
                    let mines: f64 =
                        odds?.ok_or("no layout fits")?.iter().map(|(_, chance)| chance).sum();
                    ensure(
                        (mines - (side * side / 5) as f64).abs() < 1e-4,
                        "probabilities that miss the total",
                    )?;
                }
                Ok(time(seconds / boards as f64))
            })?);
        }
        rows.push([row, vec![megabytes(peak)]].concat());
    }
    print_table(&["Position", "One thread", "Two threads", "Peak of the process"], rows);
    Ok(())
}
