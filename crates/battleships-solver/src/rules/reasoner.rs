//! Solves by the direct rules, and turns to the searches where those stall.

use grid_core::Pos;
use solver_support::work::Meter;

use super::deducer::{Deducer, Stop};
use super::grade::Grade;
use super::record::Record;
use super::search::split::Splits;
use super::search::trial::{Preference, Trials};
use super::step::Step;
use crate::model::{Clue, Puzzle, Solution, Square};

pub(crate) struct Reasoner<'a> {
    deducer: Deducer<'a>,
    trials: Trials<'a>,
}

impl<'a> Reasoner<'a> {
    /// One that keeps no record, and takes the first trial that it finds. `guide` is any solution.
    pub(crate) fn new(
        puzzle: &Puzzle,
        guide: &'a Solution,
        meter: &'a mut Meter,
    ) -> Result<Self, Stop> {
        let deducer = Deducer::new(puzzle, None, meter)?;
        Ok(Self { deducer, trials: Trials::new(guide, Preference::First) })
    }

    /// One that records its steps.
    pub(super) fn recording(
        puzzle: &Puzzle,
        guide: &'a Solution,
        preference: Preference,
        meter: &'a mut Meter,
    ) -> Result<Self, Stop> {
        let deducer = Deducer::new(puzzle, Some(Record::new(meter)?), meter)?;
        Ok(Self { deducer, trials: Trials::new(guide, preference) })
    }

    pub(crate) fn give(&mut self, clue: Clue) -> Result<(), Stop> {
        self.deducer.give(clue)
    }

    pub(crate) fn is_open(&self, pos: Pos) -> bool {
        self.deducer.state.sheet.is_open(pos)
    }

    pub(crate) fn open_squares(&self) -> usize {
        self.deducer.state.sheet.open_count
    }

    /// Takes the simplest step up to `grade`, short of a case split. Returns whether there is one.
    pub(super) fn step(&mut self, grade: Grade) -> Result<bool, Stop> {
        if self.deducer.step(grade)? {
            return Ok(true);
        }
        Ok(grade >= Grade::Hard && self.trials.step(&mut self.deducer)?)
    }

    /// Takes such steps while there are any. Returns whether they settle every square.
    pub(crate) fn run(&mut self, grade: Grade) -> Result<bool, Stop> {
        while self.open_squares() > 0 && self.step(grade)? {}
        Ok(self.open_squares() == 0)
    }

    /// The grade of a unique puzzle, which it solves as far as that takes.
    pub(crate) fn grade(&mut self) -> Result<Grade, Stop> {
        Ok(if self.run(Grade::Hard)? { self.deducer.hardest() } else { Grade::Expert })
    }

    /// Takes steps up to `grade` until they show `clue`. Returns whether they do.
    pub(crate) fn recovers(&mut self, clue: Clue, grade: Grade) -> Result<bool, Stop> {
        while !self.shows(clue) {
            if !self.step(grade)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn shows(&self, clue: Clue) -> bool {
        let sheet = &self.deducer.state.sheet;
        let lacks_shape = || clue.square().is_ship() && sheet.shape(clue.pos()) == Square::Ship;
        !sheet.is_open(clue.pos()) && !lacks_shape()
    }

    /// After [`Reasoner::recovers`] has failed: whether trials of any length would succeed. What
    /// those cannot do, no hard rule can do with fewer given squares either, whereas a limited
    /// trial can fail just for knowing more.
    pub(crate) fn recovers_without_limits(&mut self, clue: Clue) -> Result<bool, Stop> {
        self.trials.preference = Preference::AnyLength;
        Ok(self.trials.met_limit && self.recovers(clue, Grade::Hard)?)
    }

    /// Takes the simplest direct step, or else makes a case split towards `solution`, the only one.
    pub(super) fn expert_step(
        &mut self,
        solution: &Solution,
        splits: &mut Splits,
    ) -> Result<(), Stop> {
        if !self.deducer.step(Grade::Expert)? {
            splits.step(&mut self.deducer, solution)?;
        }
        Ok(())
    }

    pub(super) fn into_steps(mut self) -> Vec<Step> {
        self.deducer.take_steps(0)
    }
}
