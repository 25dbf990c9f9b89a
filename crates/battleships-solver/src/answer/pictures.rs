//! A picture of a puzzle, with what has to be worked out before it can be drawn.

use solver_support::ask::{Index, Question, With};
use solver_support::words::counted;
use solver_support::{answer, request};

use super::pieces::solver;
use super::reading::{Rows, marks};
use crate::draw::Picture;
use crate::{Budget, Error, ErrorKind, Puzzle};

request! {
    /// A picture, as an SVG document.
    pub struct SvgRequest {
        /// Show the solution.
        #[arg(long)]
        solution: bool,
        /// Show each square's chance of a ship, and the best shot.
        #[arg(long)]
        heat: bool,
        /// Show this step of the explanation.
        #[arg(long, value_name = "N")]
        step: Option<Index>,
        /// Show this case of that step, if it is a case split.
        #[arg(long, value_name = "K")]
        case: Option<Index>,
        /// Show a player's marks.
        #[arg(skip)]
        marks: Option<Rows>,
        /// A heading.
        #[arg(long, value_name = "TEXT")]
        title: Option<String>,
    }
}

impl Question<Puzzle> for SvgRequest {
    type Answer = Picture;

    fn ask(&self, puzzle: &Puzzle, budget: Budget) -> Result<Picture, Error> {
        let (solver, picture) = (solver(budget), Picture::of(puzzle));
        let unsolvable = || Error::new(ErrorKind::NoSolution, "the puzzle has no solution");
        let picture = match (self.solution, self.heat, self.step, self.case) {
            (false, false, None, None) => picture,
            (true, false, None, None) => picture.solution(&solver.solve(puzzle)?.into_unique()?),
            (false, true, None, None) => {
                let odds = solver.probabilities(puzzle)?.ok_or_else(unsolvable)?;
                picture.heat(&odds).highlight(odds.best_shot())
            }
            (false, false, Some(step), case) => {
                at_step(picture, &solver.explain(puzzle)?.ok_or_else(unsolvable)?, step, case)?
            }
            _ => {
                let views = "the solution, the heat map, a step, or a case of a step";
                return Err(Error::invalid(format!("a picture shows one of {views}")));
            }
        };
        let marks = self.marks.as_ref().map(|rows| marks(Some(rows), puzzle)).transpose()?;
        Ok(picture.with(marks.as_ref(), Picture::marks).with(self.title.as_ref(), Picture::title))
    }
}

/// `picture` with one step, or one of its cases, on the board that the steps before it left.
fn at_step(
    picture: Picture,
    explanation: &crate::Explanation,
    Index(index): Index,
    case: Option<Index>,
) -> Result<Picture, Error> {
    let steps = explanation.steps();
    let beyond = || Error::invalid(format!("the steps are 1 to {}", steps.len()));
    let step = steps.get(index).ok_or_else(beyond)?;
    let picture = picture.settled_by(&steps[..index]);
    let Some(Index(case)) = case else { return Ok(picture.step(step)) };
    let beyond = || format!("step {} has {}", index + 1, counted(step.cases().len(), "case"));
    Ok(picture.case(step.cases().get(case).ok_or_else(|| Error::invalid(beyond()))?))
}

answer! {
    /// A picture of a puzzle.
    impl Picture as "Svg";
    json |picture| {
        ---
        svg: String = picture.to_svg(),
    }
}
