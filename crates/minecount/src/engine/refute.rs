//! Finds a small set of numbers that cannot all hold.
//!
//! Numbers are tried in order of distance from the trouble. The shortest refuted prefix ends in a
//! number that is needed; it is kept, and the search goes on before it. That takes a logarithmic
//! number of tests for each number in the result, and none of them can be dropped.

use rustc_hash::FxHashSet;
use solver_support::work::Meter;
use solver_support::{GaveUp, Limit};

use super::field::{CellId, Field, Status};
use super::float;
use super::workspace::{Weighing, Workspace};
use crate::{Cell, Position, Total};

/// A subset of the numbers can be far wider than the whole. One that needs more memory than this
/// counts as not refuted, which leaves the result sound but perhaps larger.
const TEST_BYTES: u64 = 16 << 20;

/// Tests subsets of a position's numbers, on a field that holds none of them between tests.
pub(crate) struct Refuter<'a> {
    position: &'a Position,
    /// Cells decided here are taken as given by every test.
    pub field: Field,
    workspace: Workspace,
}

impl<'a> Refuter<'a> {
    pub fn new(position: &'a Position) -> Self {
        Self { position, field: Field::without_numbers(position), workspace: Workspace::default() }
    }

    /// The numbers linked to `starts` through undecided cells, the nearest first.
    pub fn numbers_near(&self, starts: &[CellId]) -> Vec<CellId> {
        let shows_number = |cell: CellId| self.position.cells().as_slice()[cell as usize].is_open();
        let mut seen: FxHashSet<CellId> = starts.iter().copied().collect();
        let (mut found, mut next) = (starts.to_vec(), 0);
        while let Some(&cell) = found.get(next) {
            let wanted = if shows_number(cell) { Status::Unknown } else { Status::Safe };
            let linked = |&other: &CellId| wanted == Status::Unknown || shows_number(other);
            found.extend(
                self.field.around(cell, wanted).filter(linked).filter(|&other| seen.insert(other)),
            );
            next += 1;
        }
        found.retain(|&cell| shows_number(cell));
        found
    }

    /// Shows `numbers` on the field, runs `look` if they settle, and takes them back.
    pub fn with_numbers<T>(
        &mut self,
        numbers: impl Iterator<Item = CellId>,
        look: impl FnOnce(&mut Field, &mut Workspace) -> T,
    ) -> Option<T> {
        let mark = self.field.mark();
        for cell in numbers {
            if let Cell::Open(number) = self.position.cells().as_slice()[cell as usize] {
                self.field.show(cell, number);
            }
        }
        let seen = self.field.settle().ok().map(|()| look(&mut self.field, &mut self.workspace));
        self.field.undo(mark);
        seen
    }

    fn is_refuted(
        &mut self,
        numbers: [&[CellId]; 2],
        total: Total,
        meter: &mut Meter,
    ) -> Result<bool, GaveUp> {
        meter.tick((numbers[0].len() + numbers[1].len()) as u64)?;
        let _withheld = meter.reserve(meter.memory_left().saturating_sub(TEST_BYTES))?;
        let tested =
            self.with_numbers(numbers.into_iter().flatten().copied(), |field, workspace| {
                let Some(weighing) = Weighing::of(total, field) else { return Ok(true) };
                Ok(workspace.prepare(field, meter)?.is_err()
                    || matches!(weighing, Weighing::Exactly(_))
                        && float::odds(workspace, weighing, meter)?.is_none())
            });
        match tested.unwrap_or(Ok(true)) {
            Err::<_, GaveUp>(gave_up) if gave_up.limit() == Limit::Memory => Ok(false),
            outcome => outcome,
        }
    }

    /// An irreducible subset of `candidates`, which together with `total` cannot all hold. Early
    /// candidates are preferred. The result is in reading order.
    pub fn shrink(
        &mut self,
        mut candidates: &[CellId],
        total: Total,
        meter: &mut Meter,
    ) -> Result<Vec<CellId>, GaveUp> {
        let mut needed = Vec::new();
        while !candidates.is_empty() && !self.is_refuted([&needed, &[]], total, meter)? {
            let (mut holds, mut refuted) = (0, candidates.len());
            while refuted - holds > 1 {
                // Short prefixes first, since they are the cheap ones to test.
                let trial = (2 * holds + 1).min(holds.midpoint(refuted));
                let is_refuted = self.is_refuted([&needed, &candidates[..trial]], total, meter)?;
                *(if is_refuted { &mut refuted } else { &mut holds }) = trial;
            }
            needed.push(candidates[holds]);
            candidates = &candidates[..holds];
        }
        needed.sort_unstable();
        Ok(needed)
    }
}
