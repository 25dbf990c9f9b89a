use std::collections::BTreeSet;

use grid_core::{Neighborhood, Pos};

use super::face::Face;
use crate::{Cell, Position, Probabilities};

/// A position and what to show on it.
#[derive(Debug, Clone)]
pub struct Picture<'a> {
    pub(super) position: &'a Position,
    pub(super) probabilities: Option<&'a Probabilities>,
    pub(super) marked: BTreeSet<Pos>,
    pub(super) title: Option<String>,
}

impl<'a> Picture<'a> {
    /// The position as the player sees it.
    pub fn of(position: &'a Position) -> Self {
        Self { position, probabilities: None, marked: BTreeSet::new(), title: None }
    }

    /// With a heat map on the hidden cells.
    #[must_use]
    pub fn heat(self, probabilities: &'a Probabilities) -> Self {
        Self { probabilities: Some(probabilities), ..self }
    }

    /// With these cells singled out.
    #[must_use]
    pub fn highlight(self, cells: impl IntoIterator<Item = Pos>) -> Self {
        Self { marked: cells.into_iter().collect(), ..self }
    }

    /// With a line of text above.
    #[must_use]
    pub fn title(self, title: impl ToString) -> Self {
        Self { title: Some(title.to_string()), ..self }
    }

    pub(super) fn face(&self, pos: Pos) -> Face {
        match (self.position[pos], self.probabilities.and_then(|odds| odds.mine(pos))) {
            (Cell::Open(number), _) => Face::Number(number),
            (Cell::Safe, _) | (_, Some(0.0)) => Face::Safe,
            (Cell::Mine, _) | (_, Some(1.0)) => Face::Mine,
            (_, Some(chance)) => Face::Chance(chance),
            (Cell::Flag, None) => Face::Flag,
            (Cell::Hidden, None) => Face::Hidden,
        }
    }

    pub(super) fn is_hex(&self) -> bool {
        matches!(self.position.adjacency().rule(), Some((Neighborhood::Hex, _)))
    }
}
