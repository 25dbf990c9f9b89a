//! Lists of places of which one must hold a ship. Trials try to shorten them, and splits go
//! through them.

use grid_core::Pos;

use crate::rules::deduction::{Cites, Deduction};
use crate::rules::grounds::Figure;
use crate::rules::line_id::LineId;
use crate::rules::state::{Ships, State};

/// Which ship is to be placed.
#[derive(Clone, Copy)]
pub(super) enum Subject {
    /// The one through this part.
    Part(Pos),
    /// Any that is left of this length.
    Length(usize),
}

impl Subject {
    /// Where it could lie; `None` if the marks call for no such ship.
    pub(super) fn places(self, state: &State) -> Option<Ships> {
        match self {
            Self::Part(pos) => {
                let pending = state.sheet[LineId::row(pos.row())].pending();
                (pending >> pos.col() & 1 == 1).then(|| state.covering(pos))
            }
            Self::Length(length) => {
                (state.sheet.left[length] > 0).then(|| state.places(length).collect())
            }
        }
    }

    /// How many of its places may stand while the rest fail: one fewer than there are such ships.
    pub(super) fn spare_places(self, state: &State) -> usize {
        match self {
            Self::Part(_) => 0,
            Self::Length(length) => usize::from(state.sheet.left[length]).saturating_sub(1),
        }
    }

    /// One that names it, and marks nothing yet.
    pub(super) fn deduction(self) -> Deduction {
        match self {
            Self::Part(pos) => {
                Deduction::new(LineId::row(pos.row()), 1 << pos.col()).citing(Cites::Covering)
            }
            Self::Length(length) => {
                Deduction::of_board().naming(Figure::of_length(length)).citing(Cites::Places)
            }
        }
    }
}

pub(super) struct Choice {
    pub(super) subject: Subject,
    pub(super) ships: Ships,
}

impl Choice {
    /// Those with at most `most` places, the ones with the fewest first.
    pub(super) fn all(state: &State, most: usize) -> Vec<Self> {
        let by_part = state
            .unfinished()
            .map(|part| Self { subject: Subject::Part(part), ships: state.covering(part) });
        let by_length = state.sheet.lengths().map(|length| Self {
            subject: Subject::Length(length),
            ships: state.places(length).take(most.saturating_add(1)).collect(),
        });
        let mut choices: Vec<Self> =
            by_part.chain(by_length).filter(|choice| choice.ships.len() <= most).collect();
        choices.sort_by_key(|choice| choice.ships.len());
        choices
    }
}
