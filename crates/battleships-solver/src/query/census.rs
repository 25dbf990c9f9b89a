//! Counts by walking through the solutions or by sweeping, whichever gets there first.
//!
//! The two take turns, and the one that seems nearer to its end gets the longer ones. Turns are
//! measured in steps, so the winner is the same on every machine and thread count.

use solver_support::big::BigUint;
use solver_support::chance::Rng;
use solver_support::work::Meter;
use solver_support::{GaveUp, Limit};

use crate::engine::few_ships::FewShips;
use crate::engine::particles::Crowd;
use crate::engine::profile::{Builder, Counter};
use crate::engine::{Board, Tally, Walk, Wanted};

/// Steps of walking before the sweep or other threads are started.
const FIRST_TURN: u64 = 1 << 18;
/// The longest turn of the walk, after which progress is reported.
const LONGEST_TURN: u64 = 1 << 24;
/// How much longer the turns of the favoured engine are.
const ODDS: u64 = 32;
/// The particles of the rough estimate that tells how long the walk will be.
const ROUGH_CROWD: usize = 128;
/// No walk ends that has more solutions than 2 to this power.
const HOPELESS_BITS: u32 = 48;

/// All the solutions of a puzzle, in a form that answers questions about them.
pub(crate) enum Census {
    Tallied(Tally),
    Swept(Counter),
}

/// A walk and a sweep of one board.
struct Race<'a> {
    board: &'a Board,
    wanted: Wanted,
    walk: Walk<'a>,
    walked: u64,
    /// A rough estimate of the solutions, which is 0 where they are hard to find.
    solutions: f64,
    /// None if the board is too wide for it, or it has run out of memory.
    sweep: Option<Builder>,
    swept: u64,
}

impl Census {
    /// `board` is none if it plainly has no solution.
    pub(super) fn of(
        board: Option<Board>,
        wanted: Wanted,
        meter: &mut Meter,
    ) -> Result<Self, GaveUp> {
        Ok(Self::within(board, wanted, u64::MAX, meter)?.expect("no count takes so many steps"))
    }

    /// `None` if it would take more than about `quota` steps.
    pub(super) fn within(
        board: Option<Board>,
        wanted: Wanted,
        quota: u64,
        meter: &mut Meter,
    ) -> Result<Option<Self>, GaveUp> {
        let Some(board) = board.and_then(Board::settled) else {
            return Ok(Some(Self::Tallied(Tally::empty(wanted, 0))));
        };
        if wanted != Wanted::Samples
            && let Some(few_ships) = FewShips::new(&board)
        {
            return Ok(Some(Self::Tallied(few_ships.tally(meter)?)));
        }
        let mut walk = Walk::new(&board, wanted, meter)?;
        walk.advance(FIRST_TURN, meter)?;
        if walk.is_done() {
            return Ok(Some(Self::Tallied(walk.finish(meter)?)));
        }
        walk.divide();
        let solutions = match Crowd::new(&board).run(ROUGH_CROWD, &mut Rng::new(0, 0), meter) {
            Err(stop) if stop.limit() == Limit::Memory => 0.0,
            run => libm::exp(run?.log_count),
        };
        let sweep = Builder::new(&board, meter);
        Race { board: &board, wanted, walk, walked: 0, solutions, sweep, swept: 0 }
            .run(quota, meter)
    }

    /// By the sweep alone; `None` if the board, which has been settled, is too wide for it.
    #[cfg(feature = "proptest")]
    pub(crate) fn swept(board: &Board, meter: &mut Meter) -> Result<Option<Self>, GaveUp> {
        let Some(mut sweep) = Builder::new(board, meter) else { return Ok(None) };
        while !sweep.is_done() {
            sweep.advance(meter)?;
        }
        Ok(Some(Self::Swept(Counter::new(sweep.finish(meter)?, board, true, meter)?)))
    }

    pub(crate) fn count(&self) -> BigUint {
        match self {
            Self::Tallied(tally) => tally.count.into(),
            Self::Swept(counter) => counter.count().clone(),
        }
    }

    /// For each square, the solutions with a ship on it. It may be empty if there is no solution.
    pub(crate) fn with_ship(&self, meter: &mut Meter) -> Result<Vec<BigUint>, GaveUp> {
        match self {
            Self::Tallied(tally) => Ok(tally.with_ship.iter().map(|&count| count.into()).collect()),
            Self::Swept(counter) => counter.with_ship(meter),
        }
    }
}

impl Race<'_> {
    fn run(mut self, quota: u64, meter: &mut Meter) -> Result<Option<Census>, GaveUp> {
        while !self.walk.is_done() {
            if self.walked + self.swept > quota {
                return Ok(None);
            }
            if self.is_sweeps_turn() {
                match self.advance_sweep(meter) {
                    Ok(Some(counter)) => return Ok(Some(Census::Swept(counter))),
                    Ok(None) => {}
                    Err(stop) if stop.limit() == Limit::Memory => self.sweep = None,
                    Err(stop) => return Err(stop),
                }
            } else if self.sweep.is_none() && self.is_hopeless_to_walk() {
                return Err(meter.out_of_memory());
            } else {
                let turn = (self.walked / 4).clamp(FIRST_TURN, LONGEST_TURN);
                self.walk.advance(turn, meter)?;
                self.walked += turn;
            }
            let leader = self.sweep.as_ref().filter(|_| self.swept > self.walked);
            if let Some(share) = leader.map(Builder::share_done).or(self.walk.share_done()) {
                meter.report_share(share);
            }
        }
        Ok(Some(Census::Tallied(self.walk.finish(meter)?)))
    }

    fn solutions_to_walk(&self) -> f64 {
        match self.wanted {
            Wanted::CountUpTo(cap) => self.solutions.min(cap as f64),
            _ => self.solutions,
        }
    }

    /// Whether at least half the sums are hidden.
    fn is_loose(&self) -> bool {
        2 * self.board.hidden_sums() >= self.board.dims.rows() + self.board.dims.cols()
    }

    /// A loose board is the sweep's to count, and more memory would let it. Any other is left to run.
    fn is_hopeless_to_walk(&self) -> bool {
        self.is_loose() && self.solutions_to_walk() > (1_u64 << HOPELESS_BITS) as f64
    }

    fn is_sweeps_turn(&self) -> bool {
        let Some(sweep) = &self.sweep else { return false };
        let is_favoured = if self.solutions > 0.0 {
            let whole_walk = self.solutions_to_walk() * self.walk.steps_per_solution();
            // A walk that has outlasted its estimate is not about to end.
            let walk_ahead = (whole_walk - self.walked as f64).max(self.walked as f64 / 2.0);
            (sweep.steps_ahead() as f64) < walk_ahead
        } else {
            self.is_loose()
        };
        let walked = self.walked + FIRST_TURN;
        self.swept < if is_favoured { walked * ODDS } else { walked / ODDS }
    }

    /// The count, if the sweep has come to its end.
    fn advance_sweep(&mut self, meter: &mut Meter) -> Result<Option<Counter>, GaveUp> {
        let Some(mut sweep) = self.sweep.take() else { return Ok(None) };
        sweep.advance(meter)?;
        self.swept = sweep.spent;
        if !sweep.is_done() {
            self.sweep = Some(sweep);
            return Ok(None);
        }
        let revisit = matches!(self.wanted, Wanted::Squares | Wanted::Samples);
        Counter::new(sweep.finish(meter)?, self.board, revisit, meter).map(Some)
    }
}
