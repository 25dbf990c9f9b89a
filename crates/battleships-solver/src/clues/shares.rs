//! A lower bound from the linear relaxation of the hitting set.
//!
//! Give each difference a *share*, so that those on any one square add up to at most 1. A revealed
//! square then hits at most 1 of the shares, so their total is a lower bound. The best shares are
//! found by coordinate steps on an augmented Lagrangian, whose multipliers are the squares' *prices*:
//! a fractional hitting set. New rivals are sought among those that the prices hit least.

use solver_support::GaveUp;
use solver_support::chance::Rng;
use solver_support::work::Meter;

use super::rivals::{Differences, Rivals};

/// Far more than the error of any sum of shares.
pub(super) const ROUNDING: f64 = 1e-6;
/// How fast a price follows the excess of the shares on its square.
const STIFFNESS: f64 = 0.3;
const PASSES: usize = 30;
/// The rivals that are sought between two rounds of passes.
const GLANCES: usize = 40;
/// Squares of a difference that take about one step.
const SQUARES_PER_STEP: u64 = 8;

pub(super) struct Shares {
    differences: Vec<Vec<usize>>,
    shares: Vec<f64>,
    /// For each square, the shares on it.
    loads: Vec<f64>,
    prices: Vec<f64>,
    rng: Rng,
}

impl Shares {
    pub(super) fn new(area: usize) -> Self {
        let zeros = vec![0.0; area];
        Self {
            differences: Vec::new(),
            shares: Vec::new(),
            loads: zeros.clone(),
            prices: zeros,
            rng: Rng::new(0, 1),
        }
    }

    /// The shares, each scaled down as far as its fullest square calls for.
    pub(super) fn fair(&self) -> Vec<f64> {
        let mut loads = vec![0.0; self.loads.len()];
        for (squares, share) in self.differences.iter().zip(&self.shares) {
            squares.iter().for_each(|&square| loads[square] += share);
        }
        let fullest =
            |squares: &Vec<usize>| squares.iter().map(|&square| loads[square]).fold(1.0, f64::max);
        self.differences
            .iter()
            .zip(&self.shares)
            .map(|(squares, share)| share / fullest(squares))
            .collect()
    }

    pub(super) fn bound(&self) -> usize {
        (self.fair().iter().sum::<f64>() - ROUNDING).ceil() as usize
    }

    /// One round: looks for rivals that the prices miss, and moves the shares.
    pub(super) fn raise(
        &mut self,
        rivals: &mut impl Rivals,
        known: &mut Differences,
        meter: &mut Meter,
    ) -> Result<(), GaveUp> {
        for _ in 0..GLANCES {
            let is_drawn = |&square: &usize| {
                self.prices[square] > 0.0 && self.rng.fraction() < self.prices[square]
            };
            let revealed: Vec<usize> = (0..known.area).filter(is_drawn).collect();
            let Some(squares) = rivals.glance(&revealed, meter)? else { continue };
            let price: f64 = squares.iter().map(|&square| self.prices[square]).sum();
            if price < 1.0 {
                known.add(&squares)?;
                // The same rival must not seem to be missed again.
                let lacking = (1.0 - price) / squares.len() as f64;
                squares.iter().for_each(|&square| self.prices[square] += lacking);
            }
        }
        let new = known.ids().skip(self.differences.len());
        self.differences.extend(new.map(|id| known.squares(id)));
        self.shares.resize(self.differences.len(), 0.0);
        let squares: usize = self.differences.iter().map(Vec::len).sum();
        for _ in 0..PASSES {
            meter.tick(1 + (squares + known.area) as u64 / SQUARES_PER_STEP)?;
            self.pass();
        }
        Ok(())
    }

    fn pass(&mut self) {
        let price = |price: f64, load: f64| (price + STIFFNESS * (load - 1.0)).max(0.0);
        for (squares, share) in self.differences.iter().zip(&mut self.shares) {
            let paid: f64 =
                squares.iter().map(|&square| price(self.prices[square], self.loads[square])).sum();
            let change = ((1.0 - paid) / (STIFFNESS * squares.len() as f64)).max(-*share);
            if change != 0.0 {
                *share += change;
                squares.iter().for_each(|&square| self.loads[square] += change);
            }
        }
        self.prices.iter_mut().zip(&self.loads).for_each(|(own, &load)| *own = price(*own, load));
    }
}

#[cfg(test)]
mod tests {
    use solver_support::Budget;

    use super::*;

    #[test]
    fn the_bound_is_never_above_the_smallest_hitting_set_and_often_meets_it() {
        const SQUARES: usize = 12;
        let (rng, mut met) = (&mut Rng::new(1, 0), 0);
        for _ in 0..100 {
            let mut known = Differences::new(SQUARES, &Meter::new(&Budget::new())).unwrap();
            let mut shares = Shares::new(SQUARES);
            for _ in 0..15 {
                let mut squares: Vec<usize> = (0..SQUARES).collect();
                rng.choose(&mut squares, 3);
                let id = known.add(&squares[..3]).unwrap();
                shares.differences.push(known.squares(id));
                shares.shares.push(0.0);
            }
            (0..10 * PASSES).for_each(|_| shares.pass());
            let hits_all = |set: &u32| {
                shares.differences.iter().all(|it| it.iter().any(|square| set >> square & 1 == 1))
            };
            let fewest =
                (0..1 << SQUARES).filter(hits_all).map(u32::count_ones).min().unwrap() as usize;
            assert!(shares.bound() <= fewest);
            met += usize::from(shares.bound() == fewest);
        }
        assert!(met > 70, "{met}");
    }
}
