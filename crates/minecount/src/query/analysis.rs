//! The steps that every question starts with.

use solver_support::GaveUp;
use solver_support::work::{Meter, Reservation};

use crate::engine::field::{CellId, Conflict, Field, Status};
use crate::engine::float::{self, Chance, Odds};
use crate::engine::workspace::{Weighing, Workspace};
use crate::{Position, Total};

/// Why a position has no layout.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Impossible {
    /// The numbers around this one cannot all hold.
    Numbers(Conflict),
    /// The numbers allow from this many to that many mines, but never the total.
    Total(usize, usize),
}

/// A settled position whose parts have been planned in some workspace.
#[derive(Debug)]
pub(crate) struct Analysis {
    pub field: Field,
    pub weighing: Weighing,
    _memory: Reservation,
}

impl Analysis {
    pub fn new(
        position: &Position,
        total: Total,
        workspace: &mut Workspace,
        meter: &mut Meter,
    ) -> Result<Result<Self, Impossible>, GaveUp> {
        let _memory = meter.reserve(position.dims().area() as u64 * Field::BYTES_PER_CELL)?;
        meter.tick(position.dims().area() as u64)?;
        let field = match Field::settled(position) {
            Ok(field) => field,
            Err(conflict) => return Ok(Err(Impossible::Numbers(conflict))),
        };
        if let Err(conflict) = workspace.prepare(&field, meter)? {
            return Ok(Err(Impossible::Numbers(conflict)));
        }
        Ok(match Weighing::of(total, &field) {
            Some(weighing) => Ok(Self { field, weighing, _memory }),
            None => Err(Impossible::total(&field, workspace)),
        })
    }

    /// The analysis of `position` with what `evaluate` makes of it, which is `None` if no layout
    /// has the total.
    pub fn answer<T>(
        position: &Position,
        workspace: &mut Workspace,
        meter: &mut Meter,
        evaluate: impl FnOnce(&Workspace, Weighing, &mut Meter) -> Result<Option<T>, GaveUp>,
    ) -> Result<Result<(Self, T), Impossible>, GaveUp> {
        Ok(match Self::new(position, position.total(), workspace, meter)? {
            Ok(analysis) => match evaluate(workspace, analysis.weighing, meter)? {
                Some(value) => Ok((analysis, value)),
                None => Err(Impossible::total(&analysis.field, workspace)),
            },
            Err(impossible) => Err(impossible),
        })
    }

    pub fn with_odds(
        position: &Position,
        workspace: &mut Workspace,
        meter: &mut Meter,
    ) -> Result<Result<(Self, Odds), Impossible>, GaveUp> {
        Self::answer(position, workspace, meter, float::odds)
    }
}

impl Impossible {
    fn total(field: &Field, workspace: &Workspace) -> Self {
        let ((fewest, most), known) = (workspace.mine_bounds(), field.known_mines());
        Self::Total(known + fewest, known + most + workspace.frontier().free_cells())
    }
}

impl Odds {
    /// The chances of any cell of the field that these odds were made for.
    #[inline]
    pub fn of(&self, cell: CellId, field: &Field, workspace: &Workspace) -> Chance {
        match field.status(cell) {
            Status::Mine => Chance::MINE,
            Status::Safe | Status::Number => Chance::SAFE,
            Status::Unknown => match workspace.frontier().group_of(cell) {
                Some(group) => self.groups[group],
                None => self.free.expect("the cell is a free one"),
            },
        }
    }
}
