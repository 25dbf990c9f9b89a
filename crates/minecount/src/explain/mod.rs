//! Why each certain cell is certain.
//!
//! Steps come from single numbers for as long as those decide anything, then from a pair, then
//! from the smallest set found, and last from the total. A set is found by assuming the opposite
//! of a certain cell and shrinking the numbers around it until none can be spared.

mod wording;

use grid_core::Pos;
use solver_support::GaveUp;
use solver_support::work::Meter;

use crate::engine::field::{CellId, Field, Status};
use crate::engine::refute::Refuter;
use crate::engine::workspace::Workspace;
use crate::{Cell, Deduction, Error, Hint, Player, Position, Solver, Total};

/// The certain cells for which a set is sought each time, of which the smallest is used.
const SETS_COMPARED: usize = 12;

/// The steps to every certain cell of a position, and then the move to make.
#[derive(Debug, Clone, PartialEq)]
pub struct Explanation {
    steps: Vec<Step>,
    hint: Hint,
}

impl Explanation {
    /// The steps. Each may rest on those before it, and is the simplest then available.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// All that the steps find, and the move; where that is a [guess](crate::Guess), with its reasons.
    pub fn hint(&self) -> &Hint {
        &self.hint
    }
}

/// One deduction. It displays as a sentence.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Step {
    deduction: Deduction,
    because: Vec<Pos>,
    /// For each of those: the number it shows, and the mines it still needs.
    numbers: Vec<(u8, i32)>,
    mines_left: usize,
    safe: Vec<Pos>,
    mines: Vec<Pos>,
}

impl Step {
    /// The kind of deduction.
    pub fn deduction(&self) -> Deduction {
        self.deduction
    }

    /// The numbers that force it, with the earlier steps and, for [`Deduction::Total`], the total.
    pub fn because(&self) -> &[Pos] {
        &self.because
    }

    /// The cells that it shows to be safe.
    pub fn safe(&self) -> &[Pos] {
        &self.safe
    }

    /// The cells that it shows to hold mines.
    pub fn mines(&self) -> &[Pos] {
        &self.mines
    }
}

struct Explainer<'a> {
    position: &'a Position,
    /// What the steps so far have decided, with all the numbers and, in the refuter, with none.
    field: Field,
    refuter: Refuter<'a>,
    workspace: Workspace,
    steps: Vec<Step>,
}

type Finding = (Deduction, Vec<CellId>, Vec<(CellId, bool)>);

impl Explainer<'_> {
    fn record(&mut self, (deduction, because, mut decided): Finding) {
        let pos = |cell: CellId| self.position.dims().pos(cell as usize);
        let shown = |cell: CellId| {
            if let Cell::Open(number) = self.position[pos(cell)] { number } else { 0 }
        };
        decided.sort_unstable();
        let [safe, mines] = [false, true]
            .map(|kind| decided.iter().filter(|d| d.1 == kind).map(|d| pos(d.0)).collect());
        let total = if let Total::Exactly(mines) = self.position.total() { mines } else { 0 };
        self.steps.push(Step {
            deduction,
            numbers: because
                .iter()
                .map(|&number| (shown(number), self.field.slot(number).need()))
                .collect(),
            because: because.into_iter().map(pos).collect(),
            mines_left: total.saturating_sub(self.field.known_mines()),
            safe,
            mines,
        });
        for (cell, mine) in decided {
            self.field.decide(cell, mine);
            self.refuter.field.decide(cell, mine);
        }
    }

    /// Records all that single numbers force, in waves of reading order.
    fn singles(&mut self, meter: &mut Meter) -> Result<(), GaveUp> {
        loop {
            let wave = self.field.take_forcing_numbers();
            if wave.is_empty() {
                return Ok(());
            }
            meter.tick(wave.len() as u64)?;
            for number in wave {
                let mine = self.field.slot(number).need() > 0;
                let decided: Vec<_> =
                    self.field.around(number, Status::Unknown).map(|cell| (cell, mine)).collect();
                if !decided.is_empty() {
                    self.record((Deduction::Single, vec![number], decided));
                }
            }
        }
    }

    fn pair(&mut self) -> Option<Finding> {
        let (fuller, emptier) =
            self.field.next_forcing_pair(&mut self.field.listed_numbers().len())?;
        let only = |own, other, mine| {
            self.field.seen_only_by(own, other).into_iter().map(move |cell| (cell, mine))
        };
        let decided = only(fuller, emptier, true).chain(only(emptier, fuller, false)).collect();
        Some((Deduction::Pair, vec![fuller, emptier], decided))
    }

    /// The smallest set found that decides a cell under `total`, with all else that it decides.
    fn set(&mut self, total: Total, meter: &mut Meter) -> Result<Option<Finding>, GaveUp> {
        let Some(odds) = self.workspace.solve(&mut self.field, total, meter)? else {
            return Ok(None);
        };
        let certain = self.field.certain_cells(&odds, &self.workspace);
        let (deduction, compared) = if total == Total::Unknown {
            (Deduction::Set, SETS_COMPARED)
        } else {
            (Deduction::Total, 2)
        };
        let mut best: Option<(Vec<CellId>, (CellId, bool))> = None;
        for &(cell, mine) in certain.iter().step_by(certain.len() / compared + 1) {
            let mut candidates = self.refuter.numbers_near(&[cell]);
            if deduction == Deduction::Total {
                let near: rustc_hash::FxHashSet<CellId> = candidates.iter().copied().collect();
                candidates
                    .extend(self.field.live_numbers().filter(|number| !near.contains(number)));
            }
            let mark = self.refuter.field.mark();
            self.refuter.field.decide(cell, !mine);
            let needed = self.refuter.shrink(&candidates, total, meter)?;
            self.refuter.field.undo(mark);
            if best.as_ref().is_none_or(|(smallest, _)| needed.len() < smallest.len()) {
                best = Some((needed, (cell, mine)));
            }
        }
        let Some((because, target)) = best else { return Ok(None) };
        let forced = self.refuter.with_numbers(because.iter().copied(), |field, workspace| {
            let odds = workspace.solve(field, total, meter)?;
            let is_forced = |&(cell, _): &(CellId, bool)| {
                odds.as_ref().is_some_and(|odds| odds.of(cell, field, workspace).is_certain())
            };
            Ok::<_, GaveUp>(certain.iter().copied().filter(is_forced).collect())
        });
        Ok(Some((deduction, because, forced.transpose()?.unwrap_or_else(|| vec![target]))))
    }

    fn run(mut self, meter: &mut Meter) -> Result<Vec<Step>, GaveUp> {
        let total = self.position.total();
        loop {
            self.singles(meter)?;
            self.field.commit();
            meter.tick(self.field.listed_numbers().len() as u64)?;
            let mut finding = self.pair();
            if finding.is_none() {
                finding = self.set(Total::Unknown, meter)?;
            }
            if finding.is_none() && matches!(total, Total::Exactly(_)) {
                finding = self.set(total, meter)?;
            }
            match finding {
                Some(finding) => self.record(finding),
                None => return Ok(self.steps),
            }
        }
    }
}

impl Solver {
    /// [`Position::explain`] under this solver's budget.
    ///
    /// # Errors
    /// If the budget runs out.
    pub fn explain(&self, position: &Position) -> Result<Option<Explanation>, Error> {
        let meter = &mut self.meter();
        let Some(hint) = Player::new().exact_hint(position, meter)? else { return Ok(None) };
        let _memory = meter.reserve(position.dims().area() as u64 * 4 * Field::BYTES_PER_CELL)?;
        let (field, refuter) = (Field::new(position), Refuter::new(position));
        let explainer = Explainer {
            position,
            field,
            refuter,
            workspace: Workspace::default(),
            steps: Vec::new(),
        };
        Ok(Some(Explanation { steps: explainer.run(meter)?, hint }))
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
