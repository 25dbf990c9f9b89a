//! The questions that the rules answer: how to solve it, what next, and how hard it is.

use std::collections::BTreeMap;

use grid_core::{Grid, Pos};
use solver_support::Error;
use solver_support::work::Meter;

use super::deducer::Stop;
use super::grade::Grade;
use super::reasoner::Reasoner;
use super::search::split::WrongCases;
use super::search::trial::Preference;
use super::step::Step;
use super::table::Rule;
use crate::model::{Clue, Puzzle, Solution, Square};
use crate::query::Outcome;
use crate::solver::Solver;

/// What each step inside a trial adds to a puzzle's score.
const INNER_STEP_EFFORT: u64 = 3;

/// The steps that solve a puzzle.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Explanation {
    steps: Vec<Step>,
    is_complete: bool,
}

impl Explanation {
    /// The steps, each the simplest that was available.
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

/// How hard a puzzle is.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Rating {
    grade: Grade,
    score: u64,
    rules: Vec<(Rule, usize)>,
}

impl Rating {
    /// The hardest tier needed.
    pub fn grade(&self) -> Grade {
        self.grade
    }

    /// The effort of all the steps, for ordering the puzzles of one grade.
    pub fn score(&self) -> u64 {
        self.score
    }

    /// The rules that the explanation uses, from the simplest, each with its number of steps.
    pub fn rules(&self) -> &[(Rule, usize)] {
        &self.rules
    }
}

/// What to tell a player.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Hint {
    /// The next step that settles a square.
    #[non_exhaustive]
    Step {
        /// That step.
        step: Step,
        /// Steps that lead up to it, by working out a hidden sum or ruling out a place.
        before: Vec<Step>,
    },
    /// These marks are wrong.
    Wrong(Vec<Pos>),
    /// Every square is marked, and right.
    Solved,
}

fn supported(puzzle: &Puzzle) -> Result<(), Error> {
    if puzzle.touching() {
        return Err(Error::unsupported("the rules of deduction are for ships that may not touch"));
    }
    Ok(())
}

/// The steps, and the number of wrong cases in the splits. Without `splits` it makes none, and
/// `guide` may be one of several solutions.
fn walk(
    puzzle: &Puzzle,
    guide: &Solution,
    splits: Option<WrongCases>,
    meter: &mut Meter,
) -> Result<(Explanation, usize), Stop> {
    // The order of trials can decide whether a later one fits in its ten steps. The quick order,
    // which the generator uses, fixes the grade; the shortest trials are shown if they agree with it.
    let finishes = Reasoner::new(puzzle, guide, meter)?.run(Grade::Hard)?;
    let mut reasoner = Reasoner::recording(puzzle, guide, Preference::Shortest, meter)?;
    if reasoner.run(Grade::Hard)? != finishes {
        drop(reasoner);
        reasoner = Reasoner::recording(puzzle, guide, Preference::First, meter)?;
    }
    let mut wrong_cases = 0;
    while !reasoner.run(Grade::Hard)?
        && let Some(splits) = splits
    {
        wrong_cases += reasoner.split(guide, splits)?;
    }
    let is_complete = reasoner.open_squares() == 0;
    Ok((Explanation { steps: reasoner.into_steps(), is_complete }, wrong_cases))
}

impl Solver {
    /// [`Puzzle::explain`] under this budget.
    ///
    /// # Errors
    /// If ships may touch, or the budget ends first.
    pub fn explain(&self, puzzle: &Puzzle) -> Result<Option<Explanation>, Error> {
        supported(puzzle)?;
        let meter = &mut self.meter();
        Ok(match Outcome::of(puzzle, meter)? {
            Outcome::None(_) => None,
            Outcome::Unique(only) => Some(walk(puzzle, &only, Some(WrongCases::Refuted), meter)?.0),
            Outcome::Multiple(guide, _) => Some(walk(puzzle, &guide, None, meter)?.0),
        })
    }

    /// [`Puzzle::grade`] under this budget.
    ///
    /// # Errors
    /// If ships may touch, there are several solutions, or the budget ends first.
    pub fn grade(&self, puzzle: &Puzzle) -> Result<Option<Rating>, Error> {
        supported(puzzle)?;
        let meter = &mut self.meter();
        let Some(solution) = Outcome::of(puzzle, meter)?.at_most_one()? else { return Ok(None) };
        let (explanation, wrong_cases) = walk(puzzle, &solution, Some(WrongCases::Counted), meter)?;
        let mut rules = BTreeMap::new();
        let mut score = wrong_cases as u64 * Rule::Trial.effort();
        for step in explanation.steps() {
            *rules.entry(step.rule()).or_default() += 1;
            score += step.rule().effort() + INNER_STEP_EFFORT * (step.size() as u64 - 1);
        }
        Ok(Some(Rating { grade: explanation.grade(), score, rules: rules.into_iter().collect() }))
    }

    /// [`Puzzle::hint`] under this budget.
    ///
    /// # Errors
    /// If ships may touch, the marks are not the size of the board, there are several solutions, or
    /// the budget ends first.
    pub fn hint(
        &self,
        puzzle: &Puzzle,
        marks: &Grid<Option<Square>>,
    ) -> Result<Option<Hint>, Error> {
        supported(puzzle)?;
        if marks.dims() != puzzle.dims() {
            return Err(Error::invalid(format!(
                "the marks are {}, but the board is {}",
                marks.dims(),
                puzzle.dims()
            )));
        }
        let meter = &mut self.meter();
        let Some(solution) = Outcome::of(puzzle, meter)?.at_most_one()? else { return Ok(None) };
        let marks: Vec<Clue> =
            marks.iter().filter_map(|(pos, mark)| Some(Clue::new(pos, (*mark)?))).collect();
        let wrong: Vec<Pos> = marks
            .iter()
            .filter(|mark| !mark.square().admits(solution.grid()[mark.pos()]))
            .map(|mark| mark.pos())
            .collect();
        if !wrong.is_empty() {
            return Ok(Some(Hint::Wrong(wrong)));
        }
        let mut reasoner = Reasoner::recording(puzzle, &solution, Preference::Shortest, meter)?;
        marks.into_iter().try_for_each(|mark| reasoner.give(mark))?;
        let open = reasoner.open_squares();
        while open > 0 && reasoner.open_squares() == open {
            if !reasoner.step(Grade::Hard)? {
                reasoner.split(&solution, WrongCases::Refuted)?;
            }
        }
        let mut before = reasoner.into_steps();
        Ok(Some(before.pop().map_or(Hint::Solved, |step| Hint::Step { step, before })))
    }
}

impl Puzzle {
    /// Solves it by steps that a player can follow, always taking the simplest; `None` if there is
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

    /// The next step after a player's `marks`, or those of them that are wrong; `None` if there is
    /// no solution.
    ///
    /// # Errors
    /// As [`Solver::hint`].
    ///
    /// ```
    /// use battleships_solver::{Grid, Hint, Pos, Puzzle, Square};
    /// let puzzle: Puzzle = "3x3f2,1,1:2,1,0,2,0,1,".parse()?;
    /// let mut marks = Grid::filled(puzzle.dims(), None);
    /// marks[Pos::new(2, 1)] = Some(Square::Ship);
    /// assert_eq!(puzzle.hint(&marks)?, Some(Hint::Wrong(vec![Pos::new(2, 1)])));
    /// # Ok::<(), battleships_solver::Error>(())
    /// ```
    pub fn hint(&self, marks: &Grid<Option<Square>>) -> Result<Option<Hint>, Error> {
        Solver::new().hint(self, marks)
    }
}
