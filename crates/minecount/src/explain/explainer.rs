//! Finds the steps of an explanation.
//!
//! Each step costs in proportion to the part of the frontier that it falls in, and not to the
//! board. Only a step that rests on the total looks at everything.

use std::collections::BTreeSet;

use rustc_hash::FxHashSet;
use solver_support::work::{Meter, Reservation};
use solver_support::{Error, GaveUp};

use super::certain::{CertainCells, PartId};
use super::step::{Explanation, NumberUsed, Step};
use crate::engine::field::{CellId, Field, Status};
use crate::engine::refute::Refuter;
use crate::engine::workspace::Workspace;
use crate::logic::Deduction;
use crate::model::{Cell, Position, Total};
use crate::player::Player;
use crate::query::Solver;

/// The certain cells for which a set is sought each time, of which the smallest is used.
const SETS_COMPARED: usize = 12;
/// The same for a step that rests on the total, whose sets are far costlier to find.
const SETS_COMPARED_WITH_THE_TOTAL: usize = 2;
/// The fields and indexes that an explainer holds take as much memory as this many analyses.
const ANALYSES_HELD: u64 = 4;

struct Explainer<'a> {
    position: &'a Position,
    /// What the steps so far have decided, with all the numbers and, in the refuter, with none.
    field: Field,
    refuter: Refuter<'a>,
    workspace: Workspace,
    /// The numbers whose pairs have not been tried since a cell beside them was decided.
    unpaired: BTreeSet<CellId>,
    certain: CertainCells,
    steps: Vec<Step>,
    memory: Reservation,
}

/// A step before it is recorded.
struct Finding {
    deduction: Deduction,
    because: Vec<CellId>,
    /// Each with whether it is a mine.
    decided: Vec<(CellId, bool)>,
}

/// A set of numbers, and the cell that it was sought for.
struct Proof {
    numbers: Vec<CellId>,
    cell: CellId,
    mine: bool,
}

impl<'a> Explainer<'a> {
    fn new(position: &'a Position, meter: &Meter) -> Result<Self, GaveUp> {
        let cells = position.dims().area();
        let memory = meter.reserve(cells as u64 * ANALYSES_HELD * Field::BYTES_PER_CELL)?;
        let field = Field::new(position);
        Ok(Self {
            position,
            refuter: Refuter::new(position),
            workspace: Workspace::default(),
            unpaired: field.live_numbers().collect(),
            certain: CertainCells::new(&field),
            field,
            steps: Vec::new(),
            memory,
        })
    }

    fn run(mut self, meter: &mut Meter) -> Result<Vec<Step>, GaveUp> {
        loop {
            self.record_singles(meter)?;
            let mut finding = self.find_pair(meter)?;
            if finding.is_none() {
                finding = self.find_set(meter)?;
            }
            if finding.is_none() {
                finding = self.find_set_with_the_total(meter)?;
            }
            match finding {
                Some(finding) => self.record(finding)?,
                None => return Ok(self.steps),
            }
        }
    }

    fn record(&mut self, finding: Finding) -> Result<(), GaveUp> {
        let Finding { deduction, because, mut decided } = finding;
        decided.sort_unstable();
        let pos = |cell: CellId| self.position.dims().pos(cell as usize);
        let used = |&cell: &CellId| NumberUsed {
            shown: if let Cell::Open(number) = self.position[pos(cell)] { number } else { 0 },
            need: self.field.slot(cell).need(),
        };
        let decided_as = |wanted: bool| {
            decided
                .iter()
                .filter(|&&(_, mine)| mine == wanted)
                .map(|&(cell, _)| pos(cell))
                .collect()
        };
        let total = if let Total::Exactly(mines) = self.position.total() { mines } else { 0 };
        let step = Step {
            deduction,
            numbers: because.iter().map(used).collect(),
            because: because.into_iter().map(pos).collect(),
            mines_left: total.saturating_sub(self.field.known_mines()),
            safe: decided_as(false),
            mines: decided_as(true),
        };
        self.memory.grow(step.bytes())?;
        self.steps.push(step);
        for (cell, mine) in decided {
            self.field.decide(cell, mine);
            self.refuter.field.decide(cell, mine);
            self.unpaired.extend(self.field.around(cell, Status::Number));
        }
        Ok(())
    }

    /// Records all that single numbers force, in waves of reading order.
    fn record_singles(&mut self, meter: &mut Meter) -> Result<(), GaveUp> {
        loop {
            let wave = self.field.take_forcing_numbers();
            if wave.is_empty() {
                return Ok(());
            }
            for number in wave {
                meter.tick(1)?;
                let mine = self.field.slot(number).need() > 0;
                let decided: Vec<_> =
                    self.field.around(number, Status::Unknown).map(|cell| (cell, mine)).collect();
                if !decided.is_empty() {
                    self.record(Finding {
                        deduction: Deduction::Single,
                        because: vec![number],
                        decided,
                    })?;
                }
            }
        }
    }

    /// The last pair of numbers, in reading order, that decides a cell.
    fn find_pair(&mut self, meter: &mut Meter) -> Result<Option<Finding>, GaveUp> {
        while let Some(&number) = self.unpaired.last() {
            meter.tick(1)?;
            let Some((fuller, emptier)) = self.field.forcing_pair(number) else {
                self.unpaired.pop_last();
                continue;
            };
            let mines =
                self.field.seen_only_by(fuller, emptier).into_iter().map(|cell| (cell, true));
            let safe =
                self.field.seen_only_by(emptier, fuller).into_iter().map(|cell| (cell, false));
            return Ok(Some(Finding {
                deduction: Deduction::Pair,
                because: vec![fuller, emptier],
                decided: mines.chain(safe).collect(),
            }));
        }
        Ok(None)
    }

    /// The smallest set found that decides a cell without the total, with all else that it decides.
    fn find_set(&mut self, meter: &mut Meter) -> Result<Option<Finding>, GaveUp> {
        self.certain.refresh(&self.field, &mut self.workspace, meter)?;
        let mut best: Option<(Proof, PartId)> = None;
        for index in spread_out(self.certain.len(), SETS_COMPARED) {
            let (part, (cell, mine)) = self.certain.get(index);
            let candidates = self.refuter.numbers_near(&[cell]);
            let proof = self.prove(cell, mine, &candidates, Total::Unknown, meter)?;
            if best.as_ref().is_none_or(|(best, _)| proof.numbers.len() < best.numbers.len()) {
                best = Some((proof, part));
            }
        }
        let Some((proof, part)) = best else { return Ok(None) };
        // This step, and all that one or two numbers make of it, stay within that part.
        let certain = self.certain.take_part(part);
        self.extend(proof, Deduction::Set, certain, Total::Unknown, meter).map(Some)
    }

    /// As [`Explainer::find_set`], with the total.
    fn find_set_with_the_total(&mut self, meter: &mut Meter) -> Result<Option<Finding>, GaveUp> {
        let total @ Total::Exactly(_) = self.position.total() else { return Ok(None) };
        let Some(odds) = self.workspace.solve(&mut self.field, total, meter)? else {
            return Ok(None);
        };
        let certain = odds.certain_cells(&self.field, &self.workspace);
        let mut best: Option<Proof> = None;
        for index in spread_out(certain.len(), SETS_COMPARED_WITH_THE_TOTAL) {
            let (cell, mine) = certain[index];
            let mut candidates = self.refuter.numbers_near(&[cell]);
            let near: FxHashSet<CellId> = candidates.iter().copied().collect();
            candidates.extend(self.field.live_numbers().filter(|number| !near.contains(number)));
            let proof = self.prove(cell, mine, &candidates, total, meter)?;
            if best.as_ref().is_none_or(|best| proof.numbers.len() < best.numbers.len()) {
                best = Some(proof);
            }
        }
        let Some(proof) = best else { return Ok(None) };
        // The total reaches every part.
        self.certain = CertainCells::new(&self.field);
        self.extend(proof, Deduction::Total, certain, total, meter).map(Some)
    }

    /// The few of `candidates` that refute the opposite of a certain cell.
    fn prove(
        &mut self,
        cell: CellId,
        mine: bool,
        candidates: &[CellId],
        total: Total,
        meter: &mut Meter,
    ) -> Result<Proof, GaveUp> {
        let mark = self.refuter.field.mark();
        self.refuter.field.decide(cell, !mine);
        let numbers = self.refuter.shrink(candidates, total, meter)?;
        self.refuter.field.undo(mark);
        Ok(Proof { numbers, cell, mine })
    }

    /// The step of `proof`, with every one of the `certain` cells that its numbers decide.
    fn extend(
        &mut self,
        proof: Proof,
        deduction: Deduction,
        mut certain: Vec<(CellId, bool)>,
        total: Total,
        meter: &mut Meter,
    ) -> Result<Finding, GaveUp> {
        self.refuter.with_numbers(proof.numbers.iter().copied(), |field, workspace| {
            match workspace.solve(field, total, meter)? {
                Some(odds) => {
                    certain.retain(|&(cell, _)| odds.of(cell, field, workspace).is_certain())
                }
                None => certain = vec![(proof.cell, proof.mine)],
            }
            Ok::<_, GaveUp>(())
        })?;
        Ok(Finding { deduction, because: proof.numbers, decided: certain })
    }
}

/// At most `most` indices below `len`, evenly spaced.
fn spread_out(len: usize, most: usize) -> impl Iterator<Item = usize> {
    (0..len).step_by(len / most + 1)
}

impl Solver {
    /// [`Position::explain`] under this solver's budget.
    ///
    /// # Errors
    /// If the budget runs out.
    pub fn explain(&self, position: &Position) -> Result<Option<Explanation>, Error> {
        let meter = &mut self.meter();
        let Some(hint) = Player::new().exact_hint(position, meter)? else { return Ok(None) };
        let steps = Explainer::new(position, meter)?.run(meter)?;
        Ok(Some(Explanation { steps, hint }))
    }
}

impl Position {
    /// For each certain cell a small set of numbers that forces it, the simplest steps first;
    /// `None` if no layout fits.
    ///
    /// # Errors
    /// If the position is too wide for the default budget.
    ///
    /// ```
    /// let position: minecount::Position = "2 3 2\n...\n121".parse()?;
    /// let explanation = position.explain()?.unwrap();
    /// assert_eq!(explanation.steps()[0].deduction(), minecount::Deduction::Pair);
    /// assert_eq!(explanation.hint().safe().len(), 1);
    /// # Ok::<(), minecount::Error>(())
    /// ```
    pub fn explain(&self) -> Result<Option<Explanation>, Error> {
        Solver::new().explain(self)
    }
}
