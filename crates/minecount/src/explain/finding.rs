//! A step before it is recorded.

use crate::engine::field::{CellId, Field, Status};
use crate::logic::Deduction;

pub(super) struct Finding {
    pub deduction: Deduction,
    pub because: Vec<CellId>,
    /// Each with whether it is a mine.
    pub decided: Vec<(CellId, bool)>,
}

impl Finding {
    /// What `number` decides by itself, if anything. The field has a layout.
    pub fn single(number: CellId, field: &Field) -> Option<Self> {
        let slot = field.slot(number);
        slot.is_forcing().then(|| Self {
            deduction: Deduction::Single,
            because: vec![number],
            decided: field
                .around(number, Status::Unknown)
                .map(|cell| (cell, slot.need() > 0))
                .collect(),
        })
    }

    /// What two numbers decide, if `fuller` needs a mine more than `emptier` for each cell that only
    /// it sees.
    pub fn pair(fuller: CellId, emptier: CellId, field: &Field) -> Option<Self> {
        let mines = field.seen_only_by(fuller, emptier);
        if field.slot(fuller).need() - field.slot(emptier).need() != mines.len() as i32 {
            return None;
        }
        let safe = field.seen_only_by(emptier, fuller).into_iter().map(|cell| (cell, false));
        Some(Self {
            deduction: Deduction::Pair,
            because: vec![fuller, emptier],
            decided: mines.into_iter().map(|cell| (cell, true)).chain(safe).collect(),
        })
    }

    pub fn safe_cells(&self) -> impl Iterator<Item = CellId> {
        self.decided.iter().filter(|(_, mine)| !mine).map(|&(cell, _)| cell)
    }
}
