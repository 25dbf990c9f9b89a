//! What holds for every right solver. Each check takes the solver as a function, and fails the way
//! a `proptest!` body does.

use std::collections::HashSet;

use grid_core::Symmetry;
use proptest::prelude::*;
use proptest::test_runner::TestCaseResult;

use super::plain_solutions;
use crate::{Clue, Line, Puzzle, Solution, Square};

/// The count is that of [`plain_solutions`].
pub fn count_matches_plain(puzzle: &Puzzle, count: impl Fn(&Puzzle) -> u64) -> TestCaseResult {
    prop_assert_eq!(count(puzzle), plain_solutions(puzzle).len() as u64, "the count is wrong");
    Ok(())
}

/// The solutions listed are those of [`plain_solutions`], each once.
pub fn solutions_match_plain(
    puzzle: &Puzzle,
    solutions: impl Fn(&Puzzle) -> Vec<Solution>,
) -> TestCaseResult {
    let (found, expected) = (solutions(puzzle), plain_solutions(puzzle));
    prop_assert_eq!(found.len(), expected.len(), "the number of solutions is wrong");
    prop_assert_eq!(HashSet::<_>::from_iter(found), HashSet::from_iter(expected));
    Ok(())
}

/// Turning or mirroring the puzzle keeps the count.
pub fn symmetries_keep_the_count(
    puzzle: &Puzzle,
    count: impl Fn(&Puzzle) -> u64,
) -> TestCaseResult {
    let expected = count(puzzle);
    for symmetry in Symmetry::ALL {
        prop_assert_eq!(count(&puzzle.transformed(symmetry)), expected, "after {}", symmetry);
    }
    Ok(())
}

/// The seven kinds that the first open square could be given as share the solutions between them.
pub fn the_kinds_of_a_square_share_the_count(
    puzzle: &Puzzle,
    count: impl Fn(&Puzzle) -> u64,
) -> TestCaseResult {
    let Some(pos) = puzzle.dims().positions().find(|&pos| puzzle.given(pos).is_none()) else {
        return Ok(());
    };
    let with = |&square: &Square| {
        puzzle.with_givens([Clue::new(pos, square)]).map(|narrowed| count(&narrowed))
    };
    let shaped: u64 = Square::KINDS[1..7].iter().map(with).sum::<Result<_, _>>()?;
    prop_assert_eq!(with(&Square::Ship)?, shaped, "a part of unknown shape at {}", pos);
    prop_assert_eq!(with(&Square::Water)? + shaped, count(puzzle), "the kinds at {}", pos);
    Ok(())
}

/// The sums that the first row could have share the solutions with that sum hidden.
pub fn the_sums_of_a_line_share_the_count(
    puzzle: &Puzzle,
    count: impl Fn(&Puzzle) -> u64,
) -> TestCaseResult {
    let mut puzzle = puzzle.clone();
    let sums = 0..=puzzle.dims().cols();
    let mut with = |sum| puzzle.set_sum(Line::Row(0), sum).map(|()| count(&puzzle));
    let shown: u64 = sums.map(|sum| with(Some(sum))).sum::<Result<_, _>>()?;
    prop_assert_eq!(with(None)?, shown, "hiding the sum of row 1");
    Ok(())
}
