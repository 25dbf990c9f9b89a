//! Uniform samples: a rank is drawn below the count, and the solution of that rank is looked up.

use std::fmt;

use solver_support::GaveUp;
use solver_support::big::BigUint;
use solver_support::chance::Rng;
use solver_support::work::Meter;

use super::census::{Census, Purpose};

use crate::engine::{Board, Lister};
use crate::{Error, Puzzle, Solution, Solver};

/// One pass over the solutions serves any number of ranks, so they are looked up in batches, which
/// grow up to this many squares in all.
const MAX_BATCH_SQUARES: usize = 1 << 22;

/// An endless stream of solutions, each drawn independently and exactly uniformly. The budget
/// applies to each call of `next` afresh.
pub struct Sampler {
    board: Board,
    census: Census,
    solver: Solver,
    rng: Rng,
    batch: usize,
    ready: std::vec::IntoIter<Solution>,
}

impl Sampler {
    fn refill(&mut self) -> Result<(), GaveUp> {
        let (count, meter) = (self.census.count(), &mut self.solver.meter());
        let ranks: Vec<BigUint> = (0..self.batch).map(|_| self.rng.below_big(&count)).collect();
        let solutions = match &self.census {
            Census::Swept(counter) => counter.unrank(ranks, meter)?,
            Census::Listed(..) => relist(&self.board, &ranks, meter)?,
        };
        self.ready = solutions.into_iter();
        self.batch = (self.batch * 8).min(MAX_BATCH_SQUARES / self.board.dims.area());
        Ok(())
    }
}

fn relist(board: &Board, ranks: &[BigUint], meter: &mut Meter) -> Result<Vec<Solution>, GaveUp> {
    let small = |rank: &BigUint| rank.iter_u64_digits().next().unwrap_or(0);
    let mut wanted: Vec<(u64, usize)> = ranks.iter().map(small).zip(0..).collect();
    wanted.sort_unstable_by(|a, b| b.cmp(a));
    let (mut found, mut passed) = (vec![None; ranks.len()], 0);
    let mut lister = Lister::new(board, meter)?;
    while !wanted.is_empty()
        && let Some(batch) = lister.advance(usize::MAX, meter)?
    {
        while let Some((rank, slot)) =
            wanted.pop_if(|(rank, _)| *rank < passed + batch.len() as u64)
        {
            found[slot] = batch.solutions_from((rank - passed) as usize).next();
        }
        passed += batch.len() as u64;
    }
    Ok(found.into_iter().flatten().collect())
}

impl Iterator for Sampler {
    type Item = Result<Solution, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.ready.len() == 0
            && let Err(stop) = self.refill()
        {
            return Some(Err(stop.into()));
        }
        self.ready.next().map(Ok)
    }
}

impl fmt::Debug for Sampler {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Sampler").field("solutions", &self.census.count()).finish_non_exhaustive()
    }
}

impl Solver {
    /// [`Puzzle::sampler`] under this budget.
    ///
    /// # Errors
    /// If the budget ends first.
    pub fn sampler(&self, puzzle: &Puzzle, seed: u64) -> Result<Option<Sampler>, Error> {
        let census = Census::of(puzzle, Purpose::Samples, &mut self.meter())?;
        let board = Board::of(puzzle).filter(|_| census.count() != BigUint::ZERO);

        let (solver, rng) = (self.clone(), Rng::new(seed, 0));
        Ok(board.map(|board| Sampler {
            board,
            census,
            solver,
            rng,
            batch: 256,
            ready: Vec::new().into_iter(),
        }))
    }
}

impl Puzzle {
    /// Uniformly random solutions; `None` if there is no solution. The same seed gives the same
    /// ones on every platform.
    ///
    /// # Errors
    /// If the default [`Budget`](crate::Budget) ends first.
    ///
    /// ```
    /// use battleships_solver::{Dims, Fleet, Puzzle};
    /// let empty = Puzzle::new(Dims::new(6, 6)?, Fleet::usual(3)?)?;
    /// for layout in empty.sampler(7)?.unwrap().take(5) {
    ///     assert_eq!(layout?.ships().len(), 6);
    /// }
    /// # Ok::<(), battleships_solver::Error>(())
    /// ```
    pub fn sampler(&self, seed: u64) -> Result<Option<Sampler>, Error> {
        Solver::new().sampler(self, seed)
    }
}
