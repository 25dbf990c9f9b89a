//! What `render` has to work out before it can draw.

use solver_support::words::counted;

use super::pieces::for_one_answer;
use crate::draw::Picture;
use crate::rules::Reasoner;
use crate::{Error, ErrorKind, Grade, Puzzle, Solution, Solver};

/// What a picture of a puzzle shows.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Default)]
#[non_exhaustive]
pub enum View {
    /// The puzzle as a player gets it.
    #[default]
    Puzzle,
    /// Its only solution.
    Solution,
    /// The step of its explanation with this number, from 1, on the board that the others left.
    Step(usize),
    /// Each square's chance of a ship, and the best shot.
    Heat,
    /// Of the step with the first number, the case with the second. Both count from 1.
    Case(usize, usize),
}

impl View {
    /// This view of `puzzle`.
    ///
    /// # Errors
    /// If the puzzle has no such solution, step, case or chances, or the budget ends first.
    pub fn picture(self, solver: &Solver, puzzle: &Puzzle) -> Result<Picture, Error> {
        let picture = Picture::of(puzzle);
        let unsolvable = || Error::new(ErrorKind::NoSolution, "the puzzle has no solution");
        match self {
            Self::Puzzle => Ok(picture),
            Self::Solution => Ok(picture.solution(&solver.solve(puzzle)?.into_unique()?)),
            Self::Step(number) | Self::Case(number, _) => {
                let explanation = solver.explain(puzzle)?.ok_or_else(unsolvable)?;
                let steps = explanation.steps();
                let (step, before) = (steps.get(..number).and_then(<[_]>::split_last))
                    .ok_or_else(|| Error::invalid(format!("the steps are 1 to {}", steps.len())))?;
                let (picture, cases) = (picture.settled_by(before), step.cases());
                let Self::Case(_, nth) = self else { return Ok(picture.step(step)) };
                match cases.get(..nth).and_then(<[_]>::last) {
                    Some(case) => Ok(picture.case(case)),
                    None => Err(Error::invalid(format!(
                        "step {number} has {}",
                        counted(cases.len(), "case")
                    ))),
                }
            }
            Self::Heat => {
                let odds = solver.probabilities(puzzle)?.ok_or_else(unsolvable)?;
                Ok(picture.heat(&odds).highlight(odds.best_shot()))
            }
        }
    }
}

/// What a booklet prints with a puzzle.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct BookletEntry {
    grade: Option<Grade>,
    solution: Solution,
}

impl BookletEntry {
    /// Solves and grades `puzzle`.
    ///
    /// # Errors
    /// Unless it has exactly one solution, or if the budget ends first.
    pub fn of(solver: &Solver, puzzle: &Puzzle) -> Result<Self, Error> {
        let solver = for_one_answer(solver);
        let solution = solver.solve(puzzle)?.into_unique()?;
        let grade = match puzzle.touching() {
            true => None,
            false => Some(Reasoner::new(puzzle, &solution, &mut solver.meter())?.grade()?),
        };
        Ok(Self { grade, solution })
    }

    /// The grade; `None` if ships may touch, which the rules of deduction do not cover.
    pub fn grade(&self) -> Option<Grade> {
        self.grade
    }

    /// The solution.
    pub fn solution(&self) -> &Solution {
        &self.solution
    }
}
