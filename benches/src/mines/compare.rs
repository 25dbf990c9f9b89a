//! Counting and probabilities beside ms_toollib, on sets of positions with known counts.

use std::path::Path;

use minecount::format::Reader;
use minecount::{Count, Position, Probabilities, Solver, Total, contest};

use super::peer;
use crate::measure::{Outcome, best_time, ensure, in_turns, our_binary, read_text, run_process};
use crate::report::{Race, figure, megabytes, print_table, time};

/// The sets that the peer finishes.
const SETS: [&str; 7] =
    ["expert", "replay", "click", "late", "scatter30x16", "scatter30x30", "scatter50x50"];

/// The positions of `NAME.in`, and the counts of `NAME.counts`.
pub fn read_set(sets: &Path, name: &str) -> Outcome<(Vec<Position>, Vec<Count>)> {
    let text = read_text(&sets.join(format!("{name}.in")))?;
    let positions = Reader::new(text.as_bytes()).map(|board| Ok(board?.into_position()));
    let counts = read_text(&sets.join(format!("{name}.counts")))?;
    Ok((
        positions.collect::<Outcome<_>>()?,
        counts.lines().map(str::parse).collect::<Result<_, _>>()?,
    ))
}

/// The peer's seconds on all `positions` in this process, and its answers.
pub fn time_peer(positions: &[Position]) -> (f64, Vec<Option<Vec<Vec<f64>>>>) {
    let boards: Vec<_> = positions.iter().map(peer::Board::new).collect();
    best_time(|| boards.iter().map(|board| board.clone().probabilities()).collect())
}

/// Our seconds for probabilities and for exact counts, both checked, and the probabilities.
fn time_ours(positions: &[Position], counts: &[Count]) -> Outcome<(f64, f64, Vec<Probabilities>)> {
    let (floats, odds) = best_time(|| -> Outcome<Vec<_>> {
        positions.iter().map(|p| Ok(p.probabilities()?.ok_or("no layout fits")?)).collect()
    });
    let (exact, found) =
        best_time(|| positions.iter().map(Position::count).collect::<Result<Vec<_>, _>>());
    let odds = odds?;
    ensure(found? == counts, "a count")?;
    for (position, odds) in positions.iter().zip(&odds) {
        let mines = odds.iter().map(|(_, chance)| chance).sum::<f64>();
        let adds_up = (mines - mines.round()).abs() < 1e-6
            && position.total() == Total::Exactly(mines.round() as usize);
        ensure(adds_up, "probabilities that miss the total")?;
    }
    Ok((floats, exact, odds))
}

/// The whole `minecount contest` process against the peer's calls alone.
pub fn contest(sets: &Path) -> Outcome<Race> {
    let (program, input) = (our_binary("minecount")?, sets.join("click.in"));
    let (positions, counts) = read_set(sets, "click")?;
    let ([ours, theirs], finished) = in_turns(4, || {
        let (ours, finished) =
            best_time(|| run_process(&program, &["contest", "--threads", "1"], &input));
        Ok(([ours, time_peer(&positions).0], finished?))
    })?;
    let lines = (1..)
        .zip(&counts)
        .map(|(case, count)| format!("Case #{case}: {}\n", count.residue(contest::MODULUS)));
    ensure(finished.output == lines.collect::<String>(), "the contest's output")?;
    let (task, note) =
        ("Minesweeper contest".to_owned(), format!("{} peak", megabytes(finished.peak_bytes)));
    Ok(Race { task, peer: peer::NAME.to_owned(), ours, theirs, note })
}

/// All probabilities on each set whose name starts with `only`.
pub fn probabilities(sets: &Path, only: &str) -> Outcome<Vec<Race>> {
    let mut races = Vec::new();
    for name in SETS.into_iter().filter(|name| name.starts_with(only)) {
        let (positions, counts) = read_set(sets, name)?;
        let is_capped = name.starts_with("scatter");
        let ([ours, exact, theirs], (fault, faults)) =
            in_turns(if is_capped { 1 } else { 3 }, || {
                let (ours, exact, odds) = time_ours(&positions, &counts)?;
                let (theirs, fault, faults) = if is_capped {
                    let times =
                        positions.iter().map(peer::capped_seconds).collect::<Outcome<Vec<_>>>()?;
                    let total =
                        times.iter().map(|time| time.unwrap_or(peer::CAP.as_secs_f64())).sum();
                    (total, "capped", times.iter().filter(|time| time.is_none()).count())
                } else {
                    let (seconds, answers) = time_peer(&positions);
                    let agrees = |(theirs, ours): &(&Option<Vec<Vec<f64>>>, &Probabilities)| {
                        let close = |rows: &Vec<Vec<f64>>| {
                            ours.iter()
                                .all(|(pos, p)| (rows[pos.row()][pos.col()] - p).abs() < 1e-6)
                        };
                        theirs.as_ref().is_some_and(close)
                    };
                    (
                        seconds,
                        "off or failed",
                        answers.iter().zip(&odds).filter(|pair| !agrees(pair)).count(),
                    )
                };
                Ok(([ours, exact, theirs], (fault, faults)))
            })?;
        let note = format!(
            "count takes {}x; peer {fault} on {faults} of {}",
            figure(exact / ours),
            positions.len()
        );
        races.push(Race {
            task: format!("probabilities, {name}"),
            peer: peer::NAME.to_owned(),
            ours,
            theirs,
            note,
        });
    }
    Ok(races)
}

/// Prints our figures on the set that no peer finishes, with each position's memory.
pub fn hard(sets: &Path) -> Outcome<()> {
    let (positions, counts) = read_set(sets, "hard")?;
    let mut rows = Vec::new();
    let peaks = positions.iter().map(|position| {
        let peak = |command: &[&str]| super::scaling::peak_bytes(command, position).map(megabytes);
        Ok([peak(&["probabilities", "--json"])?, peak(&["count"])?])
    });
    let peaks: Vec<_> = peaks.collect::<Outcome<_>>()?;
    for ((position, count), [floats_peak, exact_peak]) in
        positions.into_iter().zip(counts).zip(peaks)
    {
        let (size, widest) = (
            position.dims().to_string(),
            Solver::new().statistics(&position)?.ok_or("no layout fits")?.widest(),
        );
        let (floats, exact, _) = time_ours(&[position], &[count])?;
        rows.push(vec![
            size,
            widest.to_string(),
            time(floats),
            floats_peak,
            time(exact),
            exact_peak,
        ]);
    }
    print_table(&["Hard position", "Widest table", "Probabilities", "Peak", "Count", "Peak"], rows);
    Ok(())
}
