//! What several answers share. Rows and columns count from 1 in all of them.

use serde::Serialize;
use solver_support::shape::{List, Text};

use crate::{Clue, Obstacle, Pos, Solver};

/// `solver` with one allowance for all its calls from now on.
pub(super) fn for_one_answer(solver: &Solver) -> Solver {
    solver.clone().budget(solver.limits().clone().shared())
}

#[derive(Serialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
pub(super) struct PlaceShape {
    row: usize,
    col: usize,
}

impl PlaceShape {
    pub fn of(pos: Pos) -> Self {
        Self { row: pos.row() + 1, col: pos.col() + 1 }
    }

    pub fn list(squares: &[Pos]) -> impl Serialize {
        List(squares.iter().copied().map(Self::of))
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
pub(super) struct ClueShape {
    row: usize,
    col: usize,
    kind: char,
}

impl ClueShape {
    pub fn of(clue: Clue) -> Self {
        let PlaceShape { row, col } = PlaceShape::of(clue.pos());
        Self { row, col, kind: clue.square().symbol() }
    }

    pub fn list(clues: &[Clue]) -> impl Serialize {
        List(clues.iter().copied().map(Self::of))
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
pub(super) struct ObstacleShape {
    text: Text<Obstacle>,
}

impl ObstacleShape {
    pub fn of(obstacle: Obstacle) -> Self {
        Self { text: Text(obstacle) }
    }
}
