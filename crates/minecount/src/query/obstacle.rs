use std::fmt;

use grid_core::Pos;
use solver_support::GaveUp;
use solver_support::work::Meter;

use super::{Analysis, Impossible};
use crate::engine::field::Conflict;
use crate::engine::refute::Refuter;
use crate::engine::workspace::Workspace;
use crate::words::{counted, list};
use crate::{Error, Position, Solver, Total};

/// Why no layout fits a position: a few of its numbers, or its total. It displays as a clause.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Obstacle {
    numbers: Vec<Pos>,
    /// The total, and the fewest and most mines that the numbers allow.
    total: Option<(usize, usize, usize)>,
}

impl Obstacle {
    fn find(
        position: &Position,
        impossible: Impossible,
        meter: &mut Meter,
    ) -> Result<Self, GaveUp> {
        Ok(match (impossible, position.total()) {
            (Impossible::Total(fewest, most), Total::Exactly(total)) => {
                Self { numbers: Vec::new(), total: Some((total, fewest, most)) }
            }
            (Impossible::Total(..), _) => unreachable!("only a stated total can be missed"),
            (Impossible::Numbers(Conflict(number)), _) => {
                let mut refuter = Refuter::new(position);
                let needed =
                    refuter.shrink(&refuter.numbers_near(&[number]), Total::Unknown, meter)?;
                let numbers =
                    needed.iter().map(|&cell| position.dims().pos(cell as usize)).collect();
                Self { numbers, total: None }
            }
        })
    }

    /// Numbers that cannot all hold beside the known mines, in reading order, though they could
    /// with any one of them left out. Empty if the total is at fault.
    pub fn numbers(&self) -> &[Pos] {
        &self.numbers
    }

    /// Whether the numbers can all hold, but not with the stated number of mines.
    pub fn is_total(&self) -> bool {
        self.total.is_some()
    }
}

impl fmt::Display for Obstacle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some((total, fewest, most)) = self.total else {
            return match &self.numbers[..] {
                [only] => write!(f, "the number at {only} cannot hold"),
                numbers => write!(f, "the numbers at {} cannot all hold", list(numbers)),
            };
        };
        write!(f, "the total of {} cannot hold: ", counted(total, "mine"))?;
        match total {
            _ if total < fewest => write!(f, "the position needs at least {fewest}"),
            _ if total > most => write!(f, "the position has room for at most {most}"),
            _ => f.write_str("the numbers allow fewer and more, but not that many"),
        }
    }
}

impl Solver {
    /// [`Position::obstacle`] under this solver's budget.
    ///
    /// # Errors
    /// If the budget runs out.
    pub fn obstacle(&self, position: &Position) -> Result<Option<Obstacle>, Error> {
        let meter = &mut self.meter();
        let impossible = Analysis::with_odds(position, &mut Workspace::default(), meter)?.err();
        Ok(impossible.map(|impossible| Obstacle::find(position, impossible, meter)).transpose()?)
    }
}

impl Position {
    /// Why no layout fits, or `None` if one does.
    ///
    /// # Errors
    /// If the position is too wide for the default budget.
    ///
    /// ```
    /// use minecount::{Pos, Position};
    /// let position: Position = "1 5 1\n1.0..".parse()?;
    /// assert!(position.probabilities()?.is_none());
    /// let obstacle = position.obstacle()?.unwrap();
    /// assert_eq!(obstacle.numbers(), [Pos::new(0, 0), Pos::new(0, 2)]);
    /// assert_eq!(obstacle.to_string(), "the numbers at (1,1) and (1,3) cannot all hold");
    /// # Ok::<(), minecount::Error>(())
    /// ```
    pub fn obstacle(&self) -> Result<Option<Obstacle>, Error> {
        Solver::new().obstacle(self)
    }
}
