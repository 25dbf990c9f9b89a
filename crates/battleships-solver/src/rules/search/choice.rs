//! Lists of places of which one must hold a ship. Trials try to shorten them, and splits go
//! through them.

use grid_core::Pos;

use crate::rules::deduction::Deduction;
use crate::rules::line_id::LineId;
use crate::rules::state::{Ships, State};

pub(super) struct Choice {
    /// The part that the ships cover; `None` if they are all the places for one length.
    part: Option<Pos>,
    pub(super) ships: Ships,
}

impl Choice {
    /// Those with at most `most` places, the ones with the fewest first.
    pub(super) fn all(state: &State, most: usize) -> Vec<Self> {
        let by_part =
            state.unfinished().map(|part| Self { part: Some(part), ships: state.covering(part) });
        let by_length = state.sheet.lengths().map(|length| Self {
            part: None,
            ships: state.places(length).take(most.saturating_add(1)).collect(),
        });
        let mut choices: Vec<Self> =
            by_part.chain(by_length).filter(|choice| choice.ships.len() <= most).collect();
        choices.sort_by_key(|choice| choice.ships.len());
        choices
    }

    /// One that names the part, or else has the length as its number, and marks nothing yet.
    pub(super) fn deduction(&self) -> Deduction {
        match self.part {
            Some(part) => Deduction::new(LineId::row(part.row()), 1 << part.col(), 0),
            None => Deduction::of_board(self.ships.first().map_or(0, |ship| ship.length())),
        }
    }
}
