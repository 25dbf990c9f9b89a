//! The answers of `explain`, `hint`, `check --marks` and `grade`. Without a solution their fields are empty, and
//! they add `"solutions":"none"` and the `obstacle`.

use serde::{Serialize, Serializer};
use solver_support::shape::Named;

use super::pieces::{ObstacleShape, PlaceShape};
use super::steps::StepShape;
use crate::{Error, Grade, Grid, Obstacle, Pos, Puzzle, Rating, Rule, Solver, Square, Step};

/// What the rules found, or that there is no solution, with the reason where it is plain.
type Found<T> = Result<T, Option<Obstacle>>;

fn or_obstacle<T>(found: Option<T>, puzzle: &Puzzle) -> Found<T> {
    found.ok_or_else(|| puzzle.obstacle())
}

#[derive(Serialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
pub(super) struct Unsolvable {
    solutions: &'static str,
    obstacle: Option<ObstacleShape>,
}

impl Unsolvable {
    fn of<T>(found: &Found<T>) -> Option<Self> {
        let obstacle = found.as_ref().err()?;
        Some(Self { solutions: "none", obstacle: obstacle.map(ObstacleShape::of) })
    }
}

/// The steps that solve a puzzle: `solved` and `steps`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Explanation {
    found: Found<crate::Explanation>,
    is_brief: bool,
}

impl Explanation {
    /// Asks [`Solver::explain`].
    ///
    /// # Errors
    /// As that does.
    pub fn of(solver: &Solver, puzzle: &Puzzle) -> Result<Self, Error> {
        Ok(Self { found: or_obstacle(solver.explain(puzzle)?, puzzle), is_brief: false })
    }

    /// Whether to leave out the chains inside trials and case splits.
    #[must_use]
    pub fn brief(self, is_brief: bool) -> Self {
        Self { is_brief, ..self }
    }

    /// Whether those are left out.
    pub fn is_brief(&self) -> bool {
        self.is_brief
    }

    /// The explanation; `None` if there is no solution.
    pub fn found(&self) -> Option<&crate::Explanation> {
        self.found.as_ref().ok()
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
pub(super) struct ExplanationShape<Steps> {
    solved: bool,
    steps: Steps,
    #[serde(flatten)]
    unsolvable: Option<Unsolvable>,
}

impl Serialize for Explanation {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let steps = self.found().map_or(&[][..], crate::Explanation::steps);
        let shape = ExplanationShape {
            solved: self.found().is_some_and(crate::Explanation::is_complete),
            steps: StepShape::list(steps, !self.is_brief),
            unsolvable: Unsolvable::of(&self.found),
        };
        shape.serialize(serializer)
    }
}

/// What to tell a player: `solved`, `wrong`, `before` and `step`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Hint(Found<crate::Hint>);

impl Hint {
    /// Asks [`Solver::hint`], for a player with these `marks` or with none yet.
    ///
    /// # Errors
    /// As that does.
    pub fn of(
        solver: &Solver,
        puzzle: &Puzzle,
        marks: Option<&Grid<Option<Square>>>,
    ) -> Result<Self, Error> {
        let hint = match marks {
            Some(marks) => solver.hint(puzzle, marks)?,
            None => solver.hint(puzzle, &Grid::filled(puzzle.dims(), None))?,
        };
        Ok(Self(or_obstacle(hint, puzzle)))
    }

    /// The hint; `None` if there is no solution.
    pub fn found(&self) -> Option<&crate::Hint> {
        self.0.as_ref().ok()
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
pub(super) struct HintShape<'a, Places, Steps> {
    solved: bool,
    wrong: Places,
    before: Steps,
    step: Option<StepShape<'a>>,
    #[serde(flatten)]
    unsolvable: Option<Unsolvable>,
}

impl Serialize for Hint {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let wrong: &[Pos] = match self.found() {
            Some(crate::Hint::Wrong(wrong)) => wrong,
            _ => &[],
        };
        let (before, step): (&[Step], _) = match self.found() {
            Some(crate::Hint::Step { step, before }) => (before, Some(step)),
            _ => (&[], None),
        };
        let shape = HintShape {
            solved: matches!(self.found(), Some(crate::Hint::Solved)),
            wrong: PlaceShape::list(wrong),
            before: StepShape::list(before, true),
            step: step.map(|step| StepShape { step, with_cases: true }),
            unsolvable: Unsolvable::of(&self.0),
        };
        shape.serialize(serializer)
    }
}

/// How a player's marks stand: `solved`, `wrong` and `missing`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Standing(Found<crate::Standing>);

impl Standing {
    /// Asks [`Solver::check_marks`].
    ///
    /// # Errors
    /// As that does.
    pub fn of(
        solver: &Solver,
        puzzle: &Puzzle,
        marks: &Grid<Option<Square>>,
    ) -> Result<Self, Error> {
        Ok(Self(or_obstacle(solver.check_marks(puzzle, marks)?, puzzle)))
    }

    /// The standing; `None` if there is no solution.
    pub fn found(&self) -> Option<&crate::Standing> {
        self.0.as_ref().ok()
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
pub(super) struct StandingShape<Places> {
    solved: bool,
    wrong: Places,
    missing: Option<usize>,
    #[serde(flatten)]
    unsolvable: Option<Unsolvable>,
}

impl Serialize for Standing {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let shape = StandingShape {
            solved: self.found().is_some_and(crate::Standing::is_solved),
            wrong: PlaceShape::list(self.found().map_or(&[], crate::Standing::wrong)),
            missing: self.found().map(crate::Standing::missing),
            unsolvable: Unsolvable::of(&self.0),
        };
        shape.serialize(serializer)
    }
}

/// How hard a puzzle is: `grade`, `score`, and in `rules` the uses of each.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Graded(Found<Rating>);

impl Graded {
    /// Asks [`Solver::grade`].
    ///
    /// # Errors
    /// As that does.
    pub fn of(solver: &Solver, puzzle: &Puzzle) -> Result<Self, Error> {
        Ok(Self(or_obstacle(solver.grade(puzzle)?, puzzle)))
    }

    /// The rating; `None` if there is no solution.
    pub fn found(&self) -> Option<&Rating> {
        self.0.as_ref().ok()
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
pub(super) struct GradedShape<'a> {
    grade: Option<Named<Grade>>,
    score: Option<u64>,
    #[serde(serialize_with = "by_name")]
    #[cfg_attr(feature = "schemars", schemars(with = "std::collections::BTreeMap<String, usize>"))]
    rules: &'a [(Rule, usize)],
    #[serde(flatten)]
    unsolvable: Option<Unsolvable>,
}

impl Serialize for Graded {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let shape = GradedShape {
            grade: self.found().map(|rating| Named(rating.grade())),
            score: self.found().map(Rating::score),
            rules: self.found().map_or(&[], Rating::rules),
            unsolvable: Unsolvable::of(&self.0),
        };
        shape.serialize(serializer)
    }
}

fn by_name<S: Serializer>(rules: &[(Rule, usize)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(rules.iter().map(|(rule, uses)| (rule.name(), uses)))
}
