//! The answer of `clues`.

use serde::{Serialize, Serializer};

use super::pieces::{ClueShape, for_one_answer};
use crate::{ClueGoal, Error, ErrorKind, Puzzle, Solver};

/// The fewest squares to reveal: `size`, `proved`, `lower_bound`, `clues` and `grid`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Clues {
    found: Option<crate::Clues>,
    puzzle: Puzzle,
    is_solvable: bool,
}

impl Clues {
    /// The fewest, and at most `max`, to add so that one solution, whichever, is left.
    ///
    /// # Errors
    /// As [`Solver::fewest_clues`].
    pub fn of(solver: &Solver, puzzle: &Puzzle, max: Option<usize>) -> Result<Self, Error> {
        let solver = for_one_answer(solver);
        let goal = ClueGoal::any_solution().at_most(max.unwrap_or(usize::MAX));
        match solver.fewest_clues(puzzle, &goal)? {
            Some(found) => Self::revealing(found, puzzle),
            None => {
                let is_solvable = max.is_some() && solver.count_up_to(puzzle, 1)? == 1;
                Ok(Self { found: None, puzzle: puzzle.clone(), is_solvable })
            }
        }
    }

    /// The fewest, and at most `max`, that leave the solution of a unique puzzle once its given
    /// squares are dropped.
    ///
    /// # Errors
    /// If the puzzle has several solutions, or as [`Solver::fewest_clues`].
    pub fn keeping_solution(
        solver: &Solver,
        puzzle: &Puzzle,
        max: Option<usize>,
    ) -> Result<Self, Error> {
        let solver = for_one_answer(solver);
        let Some(solution) = solver.solve(puzzle)?.at_most_one()? else {
            return Ok(Self { found: None, puzzle: puzzle.clone(), is_solvable: false });
        };
        let bare = puzzle.without_givens();
        let goal = ClueGoal::solution(solution).at_most(max.unwrap_or(usize::MAX));
        match solver.fewest_clues(&bare, &goal)? {
            Some(found) => Self::revealing(found, &bare),
            None => Ok(Self { found: None, puzzle: puzzle.clone(), is_solvable: true }),
        }
    }

    fn revealing(found: crate::Clues, puzzle: &Puzzle) -> Result<Self, Error> {
        let puzzle = puzzle.clone().with_givens(found.clues().iter().copied())?;
        Ok(Self { found: Some(found), puzzle, is_solvable: true })
    }

    /// The squares; `None` if there is no solution, or no set within the size asked for.
    pub fn found(&self) -> Option<&crate::Clues> {
        self.found.as_ref()
    }

    /// The puzzle with those squares given; as it was asked about, if there are none.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The puzzle with those squares given, which has one solution.
    ///
    /// # Errors
    /// If there are no such squares.
    pub fn finished(&self) -> Result<&Puzzle, Error> {
        match (&self.found, self.is_solvable) {
            (Some(_), _) => Ok(&self.puzzle),
            (None, true) => Err(Error::new(
                ErrorKind::Ambiguous,
                "so few squares cannot leave just one solution",
            )),
            (None, false) => Err(Error::new(ErrorKind::NoSolution, "the puzzle has no solution")),
        }
    }

    /// Whether the puzzle has a solution.
    pub fn is_solvable(&self) -> bool {
        self.is_solvable
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
pub(super) struct CluesShape<ClueList> {
    size: Option<usize>,
    proved: bool,
    lower_bound: Option<usize>,
    clues: ClueList,
    grid: Option<Vec<String>>,
}

impl Serialize for Clues {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let found = self.found();
        let shape = CluesShape {
            size: found.map(|found| found.clues().len()),
            proved: found.is_none_or(crate::Clues::is_proved),
            lower_bound: found.map(crate::Clues::lower_bound),
            clues: ClueShape::list(found.map_or(&[], crate::Clues::clues)),
            grid: found.map(|found| found.solution().rows()),
        };
        shape.serialize(serializer)
    }
}
