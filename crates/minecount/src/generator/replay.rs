//! Plays layout after layout by logic, for the generator.

use grid_core::Pos;
use solver_support::work::Meter;
use solver_support::{Error, GaveUp};

use crate::engine::field::{CellId, Field};
use crate::engine::workspace::Workspace;
use crate::logic::{Deduction, Logic};
use crate::model::{Layout, Position};

/// Plays layouts of one kind from one start.
pub(super) struct Replayer {
    untouched: Field,
    start: CellId,
    pub ceiling: Deduction,
    pub workspace: Workspace,
}

impl Replayer {
    pub fn new(untouched: &Position, start: Pos, ceiling: Deduction) -> Result<Self, Error> {
        let start = untouched.dims().try_index(start)? as CellId;
        Ok(Self {
            untouched: Field::new(untouched),
            start,
            ceiling,
            workspace: Workspace::default(),
        })
    }

    pub fn begin(&self, mines: usize, meter: &mut Meter) -> Result<Logic, GaveUp> {
        meter.tick(self.untouched.len() as u64)?;
        let mut logic = Logic::new(self.untouched.clone(), mines);
        logic.field.decide(self.start, false);
        Ok(logic)
    }

    pub fn replay(&mut self, layout: &Layout, meter: &mut Meter) -> Result<Logic, GaveUp> {
        let mut logic = self.begin(layout.mine_count(), meter)?;
        let numbers = layout.numbers();
        logic.advance(
            self.ceiling,
            &mut |cell| numbers.as_slice()[cell as usize],
            &mut self.workspace,
            meter,
        )?;
        Ok(logic)
    }
}
