//! The exact number of solutions.

use solver_support::Count;
use solver_support::big::count_of;

use super::census::Census;
use crate::engine::{Board, Wanted, first_solutions};
use crate::{Error, Puzzle, Solver};

/// Up to this cap it is quickest to find the solutions one by one, with the engines in a race.
const FOUND_ONE_BY_ONE: u64 = 32;

impl Solver {
    /// [`Puzzle::count`] under this budget.
    ///
    /// # Errors
    /// If the budget ends first.
    pub fn count(&self, puzzle: &Puzzle) -> Result<Count, Error> {
        Ok(count_of(Census::of(Board::of(puzzle), Wanted::Count, &mut self.meter())?.count()))
    }

    /// [`Puzzle::count_up_to`] under this budget.
    ///
    /// # Errors
    /// If the budget ends first.
    pub fn count_up_to(&self, puzzle: &Puzzle, cap: u64) -> Result<u64, Error> {
        let meter = &mut self.meter();
        if cap <= FOUND_ONE_BY_ONE {
            let found = Board::of(puzzle).map(|board| first_solutions(&board, cap as usize, meter));
            return Ok(found.transpose()?.map_or(0, |found| found.len() as u64));
        }
        Ok(u64::try_from(Census::of(Board::of(puzzle), Wanted::CountUpTo(cap), meter)?.count())
            .map_or(cap, |count| count.min(cap)))
    }
}

impl Puzzle {
    /// The exact number of solutions. On a loose board they are counted without being listed.
    ///
    /// # Errors
    /// If the default [`Budget`](crate::Budget) ends first.
    ///
    /// ```
    /// use battleships_solver::{Dims, Fleet, Puzzle};
    /// assert_eq!(Puzzle::new(Dims::new(6, 6)?, Fleet::usual(3)?)?.count()?, 894_296);
    /// # Ok::<(), battleships_solver::Error>(())
    /// ```
    pub fn count(&self) -> Result<Count, Error> {
        Solver::new().count(self)
    }

    /// The number of solutions, or `cap` if there are at least so many.
    ///
    /// # Errors
    /// If the default [`Budget`](crate::Budget) ends first.
    ///
    /// ```
    /// use battleships_solver::{Dims, Fleet, Puzzle};
    /// assert_eq!(Puzzle::new(Dims::new(30, 30)?, Fleet::usual(9)?)?.count_up_to(5)?, 5);
    /// # Ok::<(), battleships_solver::Error>(())
    /// ```
    pub fn count_up_to(&self, cap: u64) -> Result<u64, Error> {
        Solver::new().count_up_to(self, cap)
    }
}
