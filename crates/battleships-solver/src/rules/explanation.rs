//! A whole solution, step by step.

use solver_support::Error;
use solver_support::work::Meter;

use super::deducer::Stop;
use super::grade::Grade;
use super::reasoner::Reasoner;
use super::search::split::Splits;
use super::search::trial::Preference;
use super::step::Step;
use super::table::Rule;
use crate::model::{Puzzle, Solution};
use crate::query::Outcome;
use crate::solver::Solver;

/// The steps that solve a puzzle.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Explanation {
    steps: Vec<Step>,
    is_complete: bool,
}

impl Explanation {
    /// The steps. Each is the simplest direct one, or where there is none, the trial or case split
    /// that promises the shortest proof.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// Whether they settle every square, as they do for every unique puzzle. With several
    /// solutions they go as far as the rules short of a case split do.
    pub fn is_complete(&self) -> bool {
        self.is_complete
    }

    /// The tier of the hardest step.
    pub fn grade(&self) -> Grade {
        self.steps.iter().map(|step| step.rule().grade()).max().unwrap_or(Grade::Easy)
    }
}

pub(super) fn supported(puzzle: &Puzzle) -> Result<(), Error> {
    if puzzle.touching() {
        return Err(Error::unsupported("the rules of deduction are for ships that may not touch"));
    }
    Ok(())
}

impl Explanation {
    /// Without `splits` it makes none, and `guide` may be one of several solutions.
    pub(super) fn of(
        puzzle: &Puzzle,
        guide: &Solution,
        splits: Option<&mut Splits>,
        meter: &mut Meter,
    ) -> Result<Self, Stop> {
        // The order of trials can decide whether a later one fits in its ten steps. The quick order,
        // which the generator uses, fixes the grade; the telling trials are shown if they agree.
        let finishes = Reasoner::new(puzzle, guide, meter)?.run(Grade::Hard)?;
        let mut reasoner = Reasoner::recording(puzzle, guide, Preference::Telling, meter)?;
        if let Some(splits) = splits.filter(|_| !finishes) {
            return Self::with_splits(reasoner, guide, splits);
        }
        if reasoner.run(Grade::Hard)? != finishes {
            drop(reasoner);
            reasoner = Reasoner::recording(puzzle, guide, Preference::First, meter)?;
            reasoner.run(Grade::Hard)?;
        }
        Ok(Self { steps: reasoner.into_steps(), is_complete: finishes })
    }

    /// Here a trial is taken only where it promises a shorter proof than a split does.
    fn with_splits(
        mut reasoner: Reasoner<'_>,
        solution: &Solution,
        splits: &mut Splits,
    ) -> Result<Self, Stop> {
        while reasoner.open_squares() > 0 {
            reasoner.expert_step(solution, splits)?;
        }
        let mut steps = reasoner.into_steps();
        // Now and then a lucky order gets through by trials alone. A trial is also the smallest case
        // split, and the last is named as one so that the steps agree with the grade.
        if steps.iter().all(|step| step.rule.grade() < Grade::Expert)
            && let Some(last) = steps.iter_mut().rfind(|step| step.rule == Rule::Trial)
        {
            last.rule = Rule::CaseSplit;
        }
        Ok(Self { steps, is_complete: true })
    }
}

impl Solver {
    /// [`Puzzle::explain`] under this budget.
    ///
    /// # Errors
    /// If ships may touch, or the budget ends first.
    pub fn explain(&self, puzzle: &Puzzle) -> Result<Option<Explanation>, Error> {
        supported(puzzle)?;
        let meter = &mut self.meter();
        let (guide, mut splits) = match Outcome::of(puzzle, meter)? {
            Outcome::None(_) => return Ok(None),
            Outcome::Unique(only) => (only, Some(Splits::complete())),
            Outcome::Multiple(first, _) => (first, None),
        };
        Ok(Some(Explanation::of(puzzle, &guide, splits.as_mut(), meter)?))
    }
}

impl Puzzle {
    /// Solves it by steps that a player can follow; `None` if there is
    /// no solution.
    ///
    /// # Errors
    /// If ships may touch, or the default [`Budget`](crate::Budget) ends first.
    ///
    /// ```
    /// let puzzle: battleships_solver::Puzzle = "3x3f2,1,1:2,1,0,2,0,1,".parse()?;
    /// let first = puzzle.explain()?.unwrap().steps()[0].to_string();
    /// assert_eq!(first, "Row 2 has the sum 0, so (2,1), (2,2) and (2,3) are water.");
    /// # Ok::<(), battleships_solver::Error>(())
    /// ```
    pub fn explain(&self) -> Result<Option<Explanation>, Error> {
        Solver::new().explain(self)
    }
}
