//! How hard a puzzle is.

use std::collections::BTreeMap;

use solver_support::Error;
use solver_support::work::Meter;

use super::deducer::Stop;
use super::explanation::{Explanation, supported};
use super::grade::Grade;
use super::search::split::Splits;
use super::step::Step;
use super::table::Rule;
use crate::model::{Puzzle, Solution};
use crate::query::Outcome;
use crate::solver::Solver;

/// So many squares that a step settles add one to the score.
const SQUARES_PER_POINT: usize = 4;
/// What each case of a trial or split adds, besides its steps.
const CASE_EFFORT: usize = 3;
/// The splits inside cases that are worked out. Few proofs that a person would read have more, and
/// the rest of a longer one is guessed, so that grading stays quick.
const MAX_INNER_SPLITS: usize = 100;
/// What a step adds that is guessed rather than taken.
const GUESSED_STEP_EFFORT: f64 = 4.0;
/// Past this a guess says nothing more, and JSON readers would round it.
const MAX_GUESSED_EFFORT: f64 = 1e15;

/// How hard a puzzle is.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Rating {
    grade: Grade,
    score: u64,
    rules: Vec<(Rule, usize)>,
}

impl Rating {
    /// For a `puzzle` whose only solution is `solution`.
    pub(crate) fn of(
        puzzle: &Puzzle,
        solution: &Solution,
        meter: &mut Meter,
    ) -> Result<Self, Stop> {
        let splits = &mut Splits::at_most(MAX_INNER_SPLITS);
        let explanation = Explanation::of(puzzle, solution, Some(splits), meter)?;
        let mut rules = BTreeMap::new();
        explanation.steps().iter().for_each(|step| *rules.entry(step.rule()).or_default() += 1);
        let guessed = (splits.guessed_steps * GUESSED_STEP_EFFORT).min(MAX_GUESSED_EFFORT);
        let score = (effort(explanation.steps()) / SQUARES_PER_POINT) as u64 + guessed as u64;
        Ok(Self { grade: explanation.grade(), score, rules: rules.into_iter().collect() })
    }

    /// The hardest tier needed.
    pub fn grade(&self) -> Grade {
        self.grade
    }

    /// The effort of all the steps, those inside trials and splits among them. It orders puzzles
    /// of any grade, and grows about as the length of their explanations does.
    pub fn score(&self) -> u64 {
        self.score
    }

    /// The trials and case splits of the explanation, apart from those inside cases.
    pub fn trials(&self) -> usize {
        let searches =
            self.rules.iter().filter(|(rule, _)| matches!(rule, Rule::Trial | Rule::CaseSplit));
        searches.map(|&(_, uses)| uses).sum()
    }

    /// The rules that the explanation uses, from the simplest, each with its number of steps.
    pub fn rules(&self) -> &[(Rule, usize)] {
        &self.rules
    }
}

/// In squares, of which several make a point.
fn effort(steps: &[Step]) -> usize {
    let of_step = |step: &Step| {
        let own = step.rule().effort() + CASE_EFFORT * step.cases().len();
        let inner: usize = step.cases().iter().map(|case| effort(case.steps())).sum();
        own * SQUARES_PER_POINT + step.fixes().len() + inner
    };
    steps.iter().map(of_step).sum()
}

impl Solver {
    /// [`Puzzle::grade`] under this budget.
    ///
    /// # Errors
    /// If ships may touch, there are several solutions, or the budget ends first.
    pub fn grade(&self, puzzle: &Puzzle) -> Result<Option<Rating>, Error> {
        supported(puzzle)?;
        let meter = &mut self.meter();
        let Some(solution) = Outcome::of(puzzle, meter)?.at_most_one()? else { return Ok(None) };
        Ok(Some(Rating::of(puzzle, &solution, meter)?))
    }
}

impl Puzzle {
    /// The hardest tier of rules that it needs, a finer score, and the rules used; `None` if there
    /// is no solution.
    ///
    /// # Errors
    /// If ships may touch, there are several solutions, or the default [`Budget`](crate::Budget) ends
    /// first.
    ///
    /// ```
    /// use battleships_solver::{Grade, Puzzle};
    /// let puzzle: Puzzle = "3x3f2,1,1:2,1,0,2,0,1,".parse()?;
    /// assert_eq!(puzzle.grade()?.unwrap().grade(), Grade::Easy);
    /// # Ok::<(), battleships_solver::Error>(())
    /// ```
    pub fn grade(&self) -> Result<Option<Rating>, Error> {
        Solver::new().grade(self)
    }
}
