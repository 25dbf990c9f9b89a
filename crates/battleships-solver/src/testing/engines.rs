use grid_core::Grid;
use solver_support::big::{BigUint, count_of};
use solver_support::work::Meter;
use solver_support::{Budget, Count};

use crate::engine::{Board, Lister};
use crate::query::Census;
use crate::{Error, Puzzle};

/// One of the exact engines, to be tested or timed apart from the choice between them. It is for
/// our own tests and benchmarks, and may change in any release.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Engine {
    /// Lists the solutions of boards up to 16x16 whose ships may not touch.
    Bitboard,
    /// Lists the solutions of any puzzle, by clause learning.
    Learning,
    /// Counts by sweeping a profile over the board.
    Profile,
}

impl Engine {
    /// Every engine.
    pub const ALL: &[Self] = &[Self::Bitboard, Self::Learning, Self::Profile];

    /// The number of solutions, and for each square those with a ship on it.
    ///
    /// # Errors
    /// If this engine does not take the puzzle, or the budget ends first.
    pub fn tally(self, puzzle: &Puzzle, budget: &Budget) -> Result<(Count, Grid<Count>), Error> {
        let meter = &mut Meter::new(budget);
        let refusal =
            || Error::unsupported(format!("the {self:?} engine does not take this puzzle"));
        let (mut count, mut with_ship) = (0, vec![0; puzzle.dims().area()]);
        let census = match (self, Board::of(puzzle)) {
            (Self::Profile, _) => Census::swept(puzzle, meter)?.ok_or_else(refusal)?,
            (_, None) => Census::Listed(count, with_ship),
            (_, Some(board)) => {
                let mut lister = if self == Self::Bitboard {
                    Lister::bitboard(&board).ok_or_else(refusal)?
                } else {
                    Lister::learning(&board, meter)?
                };
                while let Some(batch) = lister.advance(usize::MAX, meter)? {
                    count += batch.len() as u64;
                    batch.add_ships(&mut with_ship);
                }
                Census::Listed(count, with_ship)
            }
        };
        let with_ship: Vec<BigUint> = census.with_ship(meter)?;
        Ok((
            count_of(census.count()),
            Grid::from_vec(puzzle.dims(), with_ship.into_iter().map(count_of).collect())?,
        ))
    }
}
