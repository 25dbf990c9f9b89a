//! The answers of `hint` and `explain`.

use serde::{Serialize, Serializer};
use solver_support::shape::{List, Named, Text};

use super::outcome::{ObstacleShape, Outcome, for_one_answer, or_obstacle};
use crate::{
    Candidate, Count, Deduction, Error, FiftyFifty, Guess, Move, Obstacle, Player, Pos, Position,
    Reason, Solver, Step,
};

/// The certain cells and the move: `safe`, `mines`, `move`, `exact`, and where they apply `guess`,
/// `estimate`, `win`, `wrong_flags`, `unproved_flags` and `fifty_fifties`.
#[derive(Debug, Clone, PartialEq)]
pub struct Hint {
    outcome: Outcome<crate::Hint>,
    asks_win_chance: bool,
}

impl Hint {
    /// Asks [`Player::hint`].
    ///
    /// # Errors
    /// As that does.
    pub fn of(player: &mut Player, position: &Position) -> Result<Self, Error> {
        Self::ask(player, position, false)
    }

    /// Asks [`Player::hint_with_win_chance`].
    ///
    /// # Errors
    /// As that does.
    pub fn with_win_chance(player: &mut Player, position: &Position) -> Result<Self, Error> {
        Self::ask(player, position, true)
    }

    fn ask(player: &mut Player, position: &Position, asks_win_chance: bool) -> Result<Self, Error> {
        let solver = Solver::new().budget(player.limits().clone().shared());
        let hint = match asks_win_chance {
            true => player.hint_with_win_chance(position)?,
            false => player.hint(position)?,
        };
        Ok(Self { outcome: or_obstacle(hint, &solver, position)?, asks_win_chance })
    }

    /// The hint.
    ///
    /// # Errors
    /// The obstacle, if no layout fits.
    pub fn outcome(&self) -> Result<&crate::Hint, &Obstacle> {
        self.outcome.as_ref()
    }

    /// Whether the chance of winning was asked for, even if it is out of reach.
    pub fn asks_win_chance(&self) -> bool {
        self.asks_win_chance
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
pub(super) struct HintShape<'a> {
    safe: &'a [Pos],
    mines: &'a [Pos],
    r#move: Option<Pos>,
    #[serde(skip_serializing_if = "Option::is_none")]
    exact: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    guess: Option<GuessShape<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    estimate: Option<EstimateShape>,
    /// Null if it was asked for and is out of reach.
    #[serde(skip_serializing_if = "Option::is_none")]
    win: Option<Option<WinShape<'a>>>,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    wrong_flags: &'a [Pos],
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    unproved_flags: &'a [Pos],
    #[serde(skip_serializing_if = "Vec::is_empty")]
    fifty_fifties: Vec<[&'a [Pos]; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    obstacle: Option<ObstacleShape<'a>>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
pub(super) struct GuessShape<'a> {
    text: Text<&'a Guess>,
    reason: Named<Reason>,
    fifty_fifty: bool,
    candidates: Vec<CandidateShape>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
pub(super) struct CandidateShape {
    cell: Pos,
    safety: f64,
    progress: Option<f64>,
    merit: MeritShape,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
pub(super) struct MeritShape {
    kind: &'static str,
    value: f64,
    estimate: bool,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
pub(super) struct EstimateShape {
    safety: f64,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
pub(super) struct WinShape<'a> {
    won: &'a Count,
    layouts: &'a Count,
}

impl<'a> GuessShape<'a> {
    fn of(hint: &'a crate::Hint) -> Option<Self> {
        let Move::Guess(guess) = hint.next_move()? else { return None };
        let candidate = |candidate: &Candidate| CandidateShape {
            cell: candidate.pos(),
            safety: candidate.safety(),
            progress: candidate.progress(),
            merit: MeritShape {
                kind: candidate.merit().name(),
                value: candidate.merit().value(),
                estimate: candidate.merit().is_estimate(),
            },
        };
        Some(Self {
            text: Text(guess),
            reason: Named(guess.reason()),
            fifty_fifty: guess.is_fifty_fifty(),
            candidates: guess.candidates().iter().map(candidate).collect(),
        })
    }
}

impl EstimateShape {
    fn of(hint: &crate::Hint) -> Option<Self> {
        let Move::Estimate(estimate) = hint.next_move()? else { return None };
        Some(Self { safety: estimate.estimated_safety() })
    }
}

impl<'a> WinShape<'a> {
    fn of(hint: &'a crate::Hint) -> Option<Self> {
        hint.win_chance().map(|win| Self { won: win.won(), layouts: win.layouts() })
    }
}

fn move_of(hint: &crate::Hint) -> Option<Pos> {
    hint.next_move().map(Move::pos)
}

impl Serialize for Hint {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let hint = self.outcome().ok();
        let shape = HintShape {
            safe: hint.map_or(&[], crate::Hint::safe),
            mines: hint.map_or(&[], crate::Hint::mines),
            r#move: hint.and_then(move_of),
            exact: hint.map(crate::Hint::is_exact),
            guess: hint.and_then(GuessShape::of),
            estimate: hint.and_then(EstimateShape::of),
            win: hint.filter(|_| self.asks_win_chance).map(WinShape::of),
            wrong_flags: hint.map_or(&[], crate::Hint::wrong_flags),
            unproved_flags: hint.map_or(&[], crate::Hint::unproved_flags),
            fifty_fifties: hint
                .map_or(&[][..], crate::Hint::fifty_fifties)
                .iter()
                .map(FiftyFifty::sides)
                .collect(),
            obstacle: ObstacleShape::of(&self.outcome),
        };
        shape.serialize(serializer)
    }
}

/// Why each certain cell is certain: `steps`, `move` and `guess`.
#[derive(Debug, Clone, PartialEq)]
pub struct Explanation(Outcome<crate::Explanation>);

impl Explanation {
    /// Asks [`Solver::explain`].
    ///
    /// # Errors
    /// If the budget runs out.
    pub fn of(solver: &Solver, position: &Position) -> Result<Self, Error> {
        let solver = &for_one_answer(solver);
        or_obstacle(solver.explain(position)?, solver, position).map(Self)
    }

    /// The explanation.
    ///
    /// # Errors
    /// The obstacle, if no layout fits.
    pub fn outcome(&self) -> Result<&crate::Explanation, &Obstacle> {
        self.0.as_ref()
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
pub(super) struct ExplanationShape<'a, Steps> {
    steps: Steps,
    r#move: Option<Pos>,
    /// Null if a cell is safe.
    #[serde(skip_serializing_if = "Option::is_none")]
    guess: Option<Option<GuessShape<'a>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    obstacle: Option<ObstacleShape<'a>>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
pub(super) struct StepShape<'a> {
    text: Text<&'a Step>,
    deduction: Named<Deduction>,
    because: &'a [Pos],
    safe: &'a [Pos],
    mines: &'a [Pos],
    /// From 1.
    rests_on: Vec<usize>,
}

impl<'a> StepShape<'a> {
    fn of(step: &'a Step) -> Self {
        Self {
            text: Text(step),
            deduction: Named(step.deduction()),
            because: step.because(),
            safe: step.safe(),
            mines: step.mines(),
            rests_on: step.rests_on().iter().map(|index| index + 1).collect(),
        }
    }
}

impl Serialize for Explanation {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let explanation = self.outcome().ok();
        let steps = explanation.map_or(&[][..], crate::Explanation::steps);
        let hint = explanation.map(crate::Explanation::hint);
        let shape = ExplanationShape {
            steps: List(steps.iter().map(StepShape::of)),
            r#move: hint.and_then(move_of),
            guess: hint.map(GuessShape::of),
            obstacle: ObstacleShape::of(&self.0),
        };
        shape.serialize(serializer)
    }
}

/// Why one cell is certain: `steps`, and the cell's chance of a `mine`.
#[derive(Debug, Clone, PartialEq)]
pub struct CellExplanation(Outcome<crate::CellExplanation>);

impl CellExplanation {
    /// Asks [`Solver::explain_cell`].
    ///
    /// # Errors
    /// As that does.
    pub fn of(solver: &Solver, position: &Position, cell: Pos) -> Result<Self, Error> {
        let solver = &for_one_answer(solver);
        or_obstacle(solver.explain_cell(position, cell)?, solver, position).map(Self)
    }

    /// The explanation.
    ///
    /// # Errors
    /// The obstacle, if no layout fits.
    pub fn outcome(&self) -> Result<&crate::CellExplanation, &Obstacle> {
        self.0.as_ref()
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
pub(super) struct CellExplanationShape<'a, Steps> {
    steps: Steps,
    mine: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    obstacle: Option<ObstacleShape<'a>>,
}

impl Serialize for CellExplanation {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let explanation = self.outcome().ok();
        let steps = explanation.map_or(&[][..], crate::CellExplanation::steps);
        let shape = CellExplanationShape {
            steps: List(steps.iter().map(StepShape::of)),
            mine: explanation.map(crate::CellExplanation::mine),
            obstacle: ObstacleShape::of(&self.0),
        };
        shape.serialize(serializer)
    }
}
