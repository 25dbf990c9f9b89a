//! What the answers share: a result, or the obstacle that stands in its place.

use serde::Serialize;
use solver_support::shape::Text;

use crate::{Error, Obstacle, Pos, Position, Solver};

pub(super) type Outcome<T> = Result<T, Obstacle>;

/// `solver` with one allowance for all its calls from now on.
pub(super) fn for_one_answer(solver: &Solver) -> Solver {
    solver.clone().budget(solver.limits().clone().shared())
}

/// What a question `found`, or if it found no layout, the reason.
pub(super) fn or_obstacle<T>(
    found: Option<T>,
    solver: &Solver,
    position: &Position,
) -> Result<Outcome<T>, Error> {
    match found {
        Some(found) => Ok(Ok(found)),
        None => Ok(Err(solver.obstacle(position)?.expect("the question found no layout"))),
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
pub(super) struct ObstacleShape<'a> {
    text: Text<&'a Obstacle>,
    numbers: &'a [Pos],
    total: bool,
}

impl<'a> ObstacleShape<'a> {
    pub fn of<T>(outcome: &'a Outcome<T>) -> Option<Self> {
        let why = outcome.as_ref().err()?;
        Some(Self { text: Text(why), numbers: why.numbers(), total: why.is_total() })
    }
}
