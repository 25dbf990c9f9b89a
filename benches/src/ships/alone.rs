//! The Battleships work that no peer does.

use battleships_solver::{Count, Dims, Generator, Grade, Line, Puzzle, Symmetry, Variant};

use super::inputs::{STANDARD_FLEET, empty_board, json, sums_alone};
use crate::measure::{Outcome, SEED, Size, alone};

/// The known number of ways to place the standard game's five ships.
const OPENING_LAYOUTS: u64 = 15_046_987_768;

fn with_hidden_sums(seed: u64) -> Puzzle {
    let mut puzzle = sums_alone(10, None, seed);
    for line in Line::all(puzzle.dims()).step_by(2) {
        puzzle.set_sum(line, None).expect("a line of the board");
    }
    puzzle
}

fn touching(mut puzzle: Puzzle) -> Puzzle {
    puzzle.set_touching(true);
    puzzle
}

fn counts(puzzles: &[Puzzle]) -> Outcome<Vec<Count>> {
    puzzles.iter().map(|puzzle| Ok(puzzle.count()?)).collect()
}

/// A row for each task.
pub fn rows(size: Size) -> Outcome<Vec<Vec<String>>> {
    let set = |make: fn(u64) -> Puzzle| (0..size.of(3)).map(make).collect::<Vec<_>>();
    let mut rows = Vec::new();
    for (name, puzzles) in [
        ("10x10, half the sums hidden", set(with_hidden_sums)),
        ("10x10, ships may touch", set(|seed| touching(sums_alone(10, None, seed)))),
        ("13x13, sums alone", set(|seed| sums_alone(13, None, seed))),
    ] {
        // The search takes another course on the mirror image, and must come to the same count.
        let mirrored = puzzles.iter().map(|puzzle| puzzle.transformed(Symmetry::Transpose));
        let expected = counts(&mirrored.collect::<Vec<_>>())?;
        rows.push(alone(
            &format!("Count {name}"),
            ("battleships count", &json(&puzzles)),
            || counts(&puzzles),
            |found| *found == expected,
        )?);
    }

    let bare = set(|seed| sums_alone(30, None, seed));
    rows.push(alone(
        "Solve 30x30, sums alone",
        ("battleships solve", &json(&bare)),
        || Ok(bare.iter().map(Puzzle::solve).collect::<Result<Vec<_>, _>>()?),
        |outcomes| {
            bare.iter().zip(outcomes).all(|(puzzle, outcome)| {
                outcome.solution().is_some_and(|solution| puzzle.check(solution.grid()).is_empty())
            })
        },
    )?);

    let opening = [touching(empty_board(10, Some(STANDARD_FLEET)))];
    rows.push(alone(
        "Odds for the first shot of the two-player game",
        ("battleships probabilities", &json(&opening)),
        || Ok(opening[0].probabilities()?.ok_or("no layout fits")?),
        |odds| *odds.count() == OPENING_LAYOUTS,
    )?);

    let count = size.of(200) as usize;
    let classic = Grade::ALL.iter().map(|&grade| (grade, None));
    let variants = Variant::ALL.iter().map(|&variant| (Grade::Medium, Some(variant)));
    for (grade, variant) in classic.chain(variants) {
        let generator = Generator::new(Dims::new(10, 10)?, grade).variants(variant).seed(SEED);
        let (flag, name) = match variant {
            Some(variant) => (format!(" --variant {variant}"), format!(", {variant}")),
            None => Default::default(),
        };
        let line = format!(
            "battleships generate --size 10x10 --grade {grade} --count {count} --seed {SEED}{flag}"
        );
        rows.push(alone(
            &format!("Generate {count} {grade} puzzles of 10x10{name}"),
            (&line, ""),
            || Ok(generator.puzzles(count).collect::<Result<Vec<_>, _>>()?),
            |puzzles| puzzles.iter().all(|puzzle| puzzle.count_up_to(2) == Ok(1)),
        )?);
    }
    Ok(rows)
}
