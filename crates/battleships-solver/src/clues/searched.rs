//! Rivals from the learning engine, for puzzles with too many solutions to list.

use solver_support::GaveUp;
use solver_support::chance::Rng;
use solver_support::work::Meter;

use super::hitting::{Found, Rivals};
use crate::Solution;
use crate::engine::learning::{self, Model};

/// Steps for one attempt to bring a rival nearer to the target, and the attempts for each rival.
const SHRINK_QUOTA: u64 = 1 << 14;
const SHRINK_ATTEMPTS: usize = 4;

pub(super) struct SearchedRivals {
    model: Model,
    target: Solution,
    rng: Rng,
}

impl SearchedRivals {
    pub(super) fn new(mut model: Model, target: Solution) -> Self {
        model.seek_rivals_of(&target);
        Self { model, target, rng: Rng::new(0, 0) }
    }

    fn search(
        &mut self,
        revealed: &[usize],
        quota: u64,
        meter: &mut Meter,
    ) -> Result<Found, GaveUp> {
        let clues = revealed.iter().map(|&index| self.target.clue(index));
        Ok(match self.model.solve_with(clues, quota, meter)? {
            learning::Status::Satisfied => Found::rival(&self.target, &self.model.solution()),
            learning::Status::Refuted => Found::Alone,
            learning::Status::Paused => Found::Unknown,
        })
    }
}

impl Rivals for SearchedRivals {
    fn target(&self) -> &Solution {
        &self.target
    }

    fn find(&mut self, revealed: &[usize], quota: u64, meter: &mut Meter) -> Result<Found, GaveUp> {
        let mut difference = match self.search(revealed, quota, meter)? {
            Found::Rival(difference) => difference,
            found => return Ok(found),
        };
        // A smaller difference is a stronger constraint, and with the rest of the board revealed
        // it is quick to look for.
        let mut failures = 0;
        while failures < SHRINK_ATTEMPTS {
            let area = self.target.dims().area();
            let mut kept: Vec<usize> =
                (0..area).filter(|index| difference.binary_search(index).is_err()).collect();
            kept.push(difference[self.rng.index(difference.len())]);
            match self.search(&kept, SHRINK_QUOTA, meter)? {
                Found::Rival(smaller) => difference = smaller,
                _ => failures += 1,
            }
        }
        Ok(Found::Rival(difference))
    }
}
