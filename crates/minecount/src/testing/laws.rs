//! What must hold for any correct solver. Each law takes the solver as a closure, and fails with a
//! message in the way that `proptest!` expects. Only those that use the plain solver need
//! small boards.

use proptest::prelude::*;
use proptest::test_runner::TestCaseResult;
#[doc(inline)]
pub use solver_support::chance::is_close;

use super::{plain_count, plain_layouts, plain_probabilities};
use crate::{Cell, Count, Grid, Layout, Pos, Position, Symmetry, Total};

/// The count is that of the plain solver.
pub fn count_matches_plain<C: Into<Count>>(
    position: &Position,
    count: impl Fn(&Position) -> C,
) -> TestCaseResult {
    prop_assert_eq!(count(position).into(), plain_count(position), "the count of\n{}", position);
    Ok(())
}

/// The layouts listed are those of the plain solver, each once.
pub fn layouts_match_plain(
    position: &Position,
    layouts: impl Fn(&Position) -> Vec<Layout>,
) -> TestCaseResult {
    let [found, truth] = [layouts(position), plain_layouts(position)].map(|layouts| {
        let mut mines: Vec<Vec<Pos>> =
            layouts.iter().map(|layout| layout.mines().collect()).collect();
        mines.sort();
        mines
    });
    prop_assert_eq!(found, truth, "the layouts of\n{}", position);
    Ok(())
}

/// The chances, with `None` for open cells and for a position with no layout, are those of the
/// plain solver.
pub fn probabilities_match_plain(
    position: &Position,
    probabilities: impl Fn(&Position) -> Option<Grid<Option<f64>>>,
) -> TestCaseResult {
    let (found, truth) = (probabilities(position), plain_probabilities(position));
    prop_assert_eq!(
        found.as_ref().map(Grid::dims),
        truth.as_ref().map(Grid::dims),
        "on\n{}",
        position
    );
    for ((pos, &found), (_, &truth)) in
        found.iter().flat_map(Grid::iter).zip(truth.iter().flat_map(Grid::iter))
    {
        let agree =
            found.zip(truth).map_or(found == truth, |(found, truth)| is_close(found, truth));
        prop_assert!(agree, "{found:?} for {truth:?} at {pos} of\n{position}");
    }
    Ok(())
}

/// Turning or mirroring a position keeps its count.
pub fn symmetries_keep_the_count<C: Into<Count>>(
    position: &Position,
    count: impl Fn(&Position) -> C,
) -> TestCaseResult {
    let original: Count = count(position).into();
    for symmetry in Symmetry::ALL {
        prop_assert_eq!(
            &count(&position.transformed(symmetry)).into(),
            &original,
            "{} of\n{}",
            symmetry,
            position
        );
    }
    Ok(())
}

/// A hidden cell holds a mine or shows one number, so those counts sum to the whole.
pub fn outcomes_of_a_cell_sum_to_the_count<C: Into<Count>>(
    position: &Position,
    count: impl Fn(&Position) -> C,
) -> TestCaseResult {
    let hidden: Vec<Pos> =
        position.dims().positions().filter(|&pos| position[pos] == Cell::Hidden).collect();
    for &pos in hidden.iter().step_by(hidden.len() / 3 + 1) {
        let numbers = (0..=position.adjacency().neighbors(pos).len() as u8).map(Cell::Open);
        let with = |cell: Cell| {
            count(&position.clone().with_cell(pos, cell).expect("a cell of the board")).into()
        };
        let sum: Count = numbers.chain([Cell::Mine]).map(with).sum();
        prop_assert_eq!(sum, count(position).into(), "the outcomes at {} of\n{}", pos, position);
    }
    Ok(())
}

/// With a known total, the chances of all cells sum to it.
pub fn probabilities_sum_to_the_mine_count(
    position: &Position,
    probabilities: impl Fn(&Position) -> Option<Grid<Option<f64>>>,
) -> TestCaseResult {
    if let (Total::Exactly(mines), Some(chances)) = (position.total(), probabilities(position)) {
        let sum: f64 = chances.as_slice().iter().flatten().sum();
        prop_assert!(
            (sum - mines as f64).abs() <= 1e-9 * mines as f64,
            "the sum is {sum} on\n{position}"
        );
    }
    Ok(())
}
