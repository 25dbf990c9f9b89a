//! Counts by listing or by sweeping, whichever gets there first.
//!
//! Neither cost can be foreseen, so the two take turns, and the one that suits the number of sums
//! shown gets the longer ones. Turns are measured in steps, so the winner is the same on every
//! machine and thread count.

use solver_support::big::{BigUint, count_of};
use solver_support::work::{Meter, map_ordered};
use solver_support::{Count, GaveUp, Limit};

use crate::engine::profile::{Builder, Counter};
use crate::engine::{Board, Lister, first_solutions};
use crate::{Error, Puzzle, Solver};

/// Steps of listing before the sweep or other threads are started.
const FIRST_TURN: u64 = 1 << 18;
/// How much longer the turns of the favoured engine are.
const ODDS: u64 = 8;
/// The parts into which a long listing is divided, whatever the number of threads.
const PARTS: usize = 32;
/// A loose board is hopeless to list if it may have more than 2^48 solutions, and has shown this
/// many in so many steps without ending.
const HOPELESS: (u32, u64, u64) = (48, 1000, 1 << 24);

/// All the solutions of a puzzle, in a form that answers questions about them.
pub(crate) enum Census {
    /// Their number, and if asked for, those with a ship on each square.
    Listed(u64, Vec<u64>),
    Swept(Counter),
}

/// What will be asked of a census.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    Count,
    CountUpTo(u64),
    Squares,
    Samples,
}

struct Part {
    lister: Option<Lister>,
    spent: u64,
    count: u64,
    with_ship: Vec<u64>,
}

impl Part {
    fn run(mut self, quota: u64, mut meter: Meter) -> Result<Self, GaveUp> {
        let end = self.spent + quota;
        while self.spent < end
            && let Some(lister) = &mut self.lister
        {
            let Some(batch) = lister.advance(usize::MAX, &mut meter)? else {
                self.lister = None;
                break;
            };
            self.count += batch.len() as u64;
            batch.add_ships(&mut self.with_ship);
            self.spent = lister.spent;
        }
        Ok(self)
    }
}

impl Census {
    pub(super) fn of(puzzle: &Puzzle, purpose: Purpose, meter: &mut Meter) -> Result<Self, GaveUp> {
        let squares = if purpose == Purpose::Squares { puzzle.dims().area() } else { 0 };
        let Some(board) = Board::of(puzzle).and_then(Board::settled) else {
            return Ok(Self::Listed(0, vec![0; squares]));
        };
        let part =
            |lister| Part { lister: Some(lister), spent: 0, count: 0, with_ship: vec![0; squares] };
        let is_over = |parts: &[Part]| {
            let found: u64 = parts.iter().map(|part| part.count).sum();
            parts.iter().all(|part| part.lister.is_none())
                || matches!(purpose, Purpose::CountUpTo(cap) if found >= cap)
        };
        let mut parts = vec![part(Lister::new(&board, meter)?).run(FIRST_TURN, meter.fork())?];
        let mut builder = None;
        if !is_over(&parts) {
            builder = Builder::new(&board, meter);
            parts = Lister::parts(&board, PARTS)
                .map_or(parts, |listers| listers.into_iter().map(part).collect());
        }
        let loose = 2 * board.hidden_sums() >= board.dims.rows() + board.dims.cols();
        let (mut turn, mut listed) = (FIRST_TURN, 0);
        while !is_over(&parts) {
            if let Some(sweep) = builder.take() {
                let until = if loose { listed * ODDS } else { listed / ODDS };
                match sweep_until(sweep, until, &board, purpose, meter) {
                    Ok(Ok(counter)) => return Ok(Self::Swept(counter)),
                    Ok(Err(unfinished)) => builder = Some(unfinished),
                    Err(stop) if stop.limit() == Limit::Memory => {}
                    Err(stop) => return Err(stop),
                }
            } else if loose
                && !matches!(purpose, Purpose::CountUpTo(cap) if cap >> HOPELESS.0 == 0)
                && parts.iter().map(|part| part.count).sum::<u64>() > HOPELESS.1
                && listed > HOPELESS.2
                && board.log2_bound() > HOPELESS.0
            {
                return Err(meter.out_of_memory());
            }
            let quota = turn / parts.iter().filter(|part| part.lister.is_some()).count() as u64;
            parts = map_ordered(parts, |part| part.run(quota, meter.fork()))
                .into_iter()
                .collect::<Result<_, _>>()?;
            listed += turn;
            turn = (listed / 4).max(FIRST_TURN);
        }
        let with_ship =
            (0..squares).map(|index| parts.iter().map(|part| part.with_ship[index]).sum());
        Ok(Self::Listed(parts.iter().map(|part| part.count).sum(), with_ship.collect()))
    }

    /// By the sweep alone; `None` if the board is too wide for it.
    #[cfg(feature = "proptest")]
    pub(crate) fn swept(puzzle: &Puzzle, meter: &mut Meter) -> Result<Option<Self>, GaveUp> {
        let Some(board) = Board::of(puzzle).and_then(Board::settled) else {
            return Ok(Some(Self::Listed(0, vec![0; puzzle.dims().area()])));
        };
        let Some(builder) = Builder::new(&board, meter) else { return Ok(None) };
        Ok(sweep_until(builder, u64::MAX, &board, Purpose::Squares, meter)?.ok().map(Self::Swept))
    }

    pub(crate) fn count(&self) -> BigUint {
        match self {
            Self::Listed(count, _) => (*count).into(),
            Self::Swept(counter) => counter.count().clone(),
        }
    }

    pub(crate) fn with_ship(&self, meter: &mut Meter) -> Result<Vec<BigUint>, GaveUp> {
        match self {
            Self::Listed(_, with_ship) => Ok(with_ship.iter().map(|&count| count.into()).collect()),
            Self::Swept(counter) => counter.with_ship(meter),
        }
    }
}

/// The count, or the builder back if it has taken `until` steps in all.
fn sweep_until(
    mut builder: Builder,
    until: u64,
    board: &Board,
    purpose: Purpose,
    meter: &mut Meter,
) -> Result<Result<Counter, Builder>, GaveUp> {
    while !builder.is_done() {
        if builder.spent >= until {
            return Ok(Err(builder));
        }
        builder.advance(meter)?;
    }
    let revisit = matches!(purpose, Purpose::Squares | Purpose::Samples);
    Counter::new(builder.finish(meter)?, board, revisit, meter).map(Ok)
}

impl Solver {
    /// [`Puzzle::count`] under this budget.
    ///
    /// # Errors
    /// If the budget ends first.
    pub fn count(&self, puzzle: &Puzzle) -> Result<Count, Error> {
        Ok(count_of(Census::of(puzzle, Purpose::Count, &mut self.meter())?.count()))
    }

    /// [`Puzzle::count_up_to`] under this budget.
    ///
    /// # Errors
    /// If the budget ends first.
    pub fn count_up_to(&self, puzzle: &Puzzle, cap: u64) -> Result<u64, Error> {
        let meter = &mut self.meter();
        if cap <= 32 {
            let found = Board::of(puzzle).map(|board| first_solutions(&board, cap as usize, meter));
            return Ok(found.transpose()?.map_or(0, |found| found.len() as u64));
        }
        Ok(u64::try_from(Census::of(puzzle, Purpose::CountUpTo(cap), meter)?.count())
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
