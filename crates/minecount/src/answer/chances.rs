//! The answers of `probabilities`, `what-if` and `render`.

use serde::{Serialize, Serializer};
use solver_support::shape::List;

use super::outcome::{ObstacleShape, Outcome, for_one_answer, or_obstacle};
use crate::draw::Picture;
use crate::{
    Count, Dims, Error, ExactProbabilities, NumberChances, Obstacle, Pos, Position, Solver, Total,
};

/// Every cell's chance of a mine: `mine`, and if it is exact `layouts` and `with_mine`.
#[derive(Debug, Clone)]
pub struct Probabilities {
    outcome: Outcome<crate::Probabilities>,
    exact: Option<Fractions>,
}

#[derive(Debug, Clone)]
struct Fractions {
    /// `None` if no layout fits.
    counts: Option<ExactProbabilities>,
    are_weights: bool,
}

impl Probabilities {
    /// Asks [`Solver::probabilities`].
    ///
    /// # Errors
    /// If the budget runs out.
    pub fn of(solver: &Solver, position: &Position) -> Result<Self, Error> {
        let solver = &for_one_answer(solver);
        let outcome = or_obstacle(solver.probabilities(position)?, solver, position)?;
        Ok(Self { outcome, exact: None })
    }

    /// Asks [`Solver::exact_probabilities`] too.
    ///
    /// # Errors
    /// If the budget runs out.
    pub fn exact(solver: &Solver, position: &Position) -> Result<Self, Error> {
        let solver = &for_one_answer(solver);
        let outcome = Self::of(solver, position)?.outcome;
        let counts = if outcome.is_ok() { solver.exact_probabilities(position)? } else { None };
        let are_weights = matches!(position.total(), Total::Density(_));
        Ok(Self { outcome, exact: Some(Fractions { counts, are_weights }) })
    }

    /// The chances.
    ///
    /// # Errors
    /// The obstacle, if no layout fits.
    pub fn outcome(&self) -> Result<&crate::Probabilities, &Obstacle> {
        self.outcome.as_ref()
    }

    /// The exact fractions, if they were asked for and a layout fits.
    pub fn fractions(&self) -> Option<&ExactProbabilities> {
        self.exact.as_ref()?.counts.as_ref()
    }

    /// Whether the fractions are of a weight, as under a density, and not of a number of layouts.
    /// Their whole is then named `weight`.
    pub fn is_weighted(&self) -> bool {
        self.exact.as_ref().is_some_and(|exact| exact.are_weights)
    }
}

/// A list for each row, of what `value` gives for its cells.
fn rows<T: Serialize>(dims: Dims, value: impl Fn(Pos) -> T + Copy) -> impl Serialize {
    let row = move |row| List((0..dims.cols()).map(move |col| value(Pos::new(row, col))));
    List((0..dims.rows()).map(row))
}

#[derive(Serialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
pub(super) struct ProbabilitiesShape<'a, Chances, Counts> {
    mine: Option<Chances>,
    #[serde(skip_serializing_if = "Option::is_none")]
    layouts: Option<&'a Count>,
    #[serde(skip_serializing_if = "Option::is_none")]
    weight: Option<&'a Count>,
    #[serde(skip_serializing_if = "Option::is_none")]
    with_mine: Option<Option<Counts>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    obstacle: Option<ObstacleShape<'a>>,
}

impl Serialize for Probabilities {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let none = Count::ZERO;
        let fractions = self.fractions();
        let whole = self.exact.as_ref().map(|_| fractions.map_or(&none, ExactProbabilities::count));
        let counts = fractions.map(|exact| rows(exact.dims(), |pos| exact.with_mine(pos)));
        let shape = ProbabilitiesShape {
            mine: self.outcome().ok().map(|odds| rows(odds.dims(), |pos| odds.mine(pos))),
            layouts: whole.filter(|_| !self.is_weighted()),
            weight: whole.filter(|_| self.is_weighted()),
            with_mine: whole.map(|_| counts),
            obstacle: ObstacleShape::of(&self.outcome),
        };
        shape.serialize(serializer)
    }
}

/// What one cell could show: `{"mine":0.25,"numbers":[0.5,0.25]}`.
#[derive(Debug, Clone, PartialEq)]
pub struct WhatIf(Outcome<NumberChances>);

impl WhatIf {
    /// Asks [`Solver::number_chances`].
    ///
    /// # Errors
    /// If `cell` is outside the board, or the budget runs out.
    pub fn of(solver: &Solver, position: &Position, cell: Pos) -> Result<Self, Error> {
        let solver = &for_one_answer(solver);
        or_obstacle(solver.number_chances(position, cell)?, solver, position).map(Self)
    }

    /// The chances.
    ///
    /// # Errors
    /// The obstacle, if no layout fits.
    pub fn outcome(&self) -> Result<&NumberChances, &Obstacle> {
        self.0.as_ref()
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
pub(super) struct WhatIfShape<'a> {
    mine: Option<f64>,
    numbers: Option<&'a [f64]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    obstacle: Option<ObstacleShape<'a>>,
}

impl Serialize for WhatIf {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let chances = self.outcome().ok();
        let shape = WhatIfShape {
            mine: chances.map(NumberChances::mine),
            numbers: chances.map(NumberChances::numbers),
            obstacle: ObstacleShape::of(&self.0),
        };
        shape.serialize(serializer)
    }
}

/// What a picture of a position shows. Only an `obstacle` is serialised.
#[derive(Debug, Clone)]
pub struct HeatMap {
    odds: Outcome<crate::Probabilities>,
    hint: Option<crate::Hint>,
}

impl HeatMap {
    /// Asks [`Solver::probabilities`] and [`Solver::hint`].
    ///
    /// # Errors
    /// If the budget runs out.
    pub fn of(solver: &Solver, position: &Position) -> Result<Self, Error> {
        let solver = &for_one_answer(solver);
        let odds = Probabilities::of(solver, position)?.outcome;
        let hint = if odds.is_ok() { solver.hint(position)? } else { None };
        Ok(Self { odds, hint })
    }

    /// Why no layout fits, if none does.
    pub fn obstacle(&self) -> Option<&Obstacle> {
        self.odds.as_ref().err()
    }

    /// `picture` with the chances and the hint, or with the numbers at fault singled out.
    pub fn laid_over<'a>(&'a self, picture: Picture<'a>) -> Picture<'a> {
        match &self.odds {
            Ok(odds) => self.hint.iter().fold(picture.heat(odds), Picture::hint),
            Err(obstacle) => picture.highlight(obstacle.numbers().iter().copied()),
        }
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
pub(super) struct HeatMapShape<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    obstacle: Option<ObstacleShape<'a>>,
}

impl Serialize for HeatMap {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        HeatMapShape { obstacle: ObstacleShape::of(&self.odds) }.serialize(serializer)
    }
}
