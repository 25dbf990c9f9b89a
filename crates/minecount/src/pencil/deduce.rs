//! The deductions of each grade, on a field in which nothing opens.
//!
//! Each only gains from a further clue or a further decided cell. So their order does not matter, and a
//! clue that a puzzle cannot spare is still needed once other clues have gone.

use solver_support::big::BigUint;
use solver_support::work::Meter;
use solver_support::{GaveUp, Limit};

use super::grade::Grade;
use crate::engine::field::{CellId, Conflict, Field, Held, Status};
use crate::engine::workspace::{Weighing, Workspace};
use crate::engine::{exact, float};
use crate::model::Total;

/// A trial of [`Grade::Hard`] follows single clues for so many rounds, which a person can keep in mind.
const ROUNDS_OF_A_TRIAL: usize = 2;
/// A shortcut whose plans need more memory than this is not taken.
const SHORTCUT_BYTES: u64 = 1 << 20;
const NUMBERS_SIFTED_IN_A_STEP: usize = 16;
pub(super) const CONSISTENT: &str = "clues read off a real layout can all hold";

/// The clues and the total cannot all hold.
#[derive(Debug, Clone, Copy)]
pub(super) struct Contradiction;

impl From<Conflict> for Contradiction {
    fn from(_: Conflict) -> Self {
        Self
    }
}

#[derive(Debug)]
pub(super) struct Deducer {
    total: Option<usize>,
    workspace: Workspace,
}

impl Deducer {
    pub fn new(total: Total) -> Self {
        let total = if let Total::Exactly(mines) = total { Some(mines) } else { None };
        Self { total, workspace: Workspace::default() }
    }

    pub fn has_total(&self) -> bool {
        self.total.is_some()
    }

    /// Decides all that the deductions of `grade` do, or for an expert those of [`Grade::Medium`]:
    /// its exact test is quicker without trials before it.
    pub fn deduce(
        &self,
        field: &mut Field,
        grade: Grade,
        meter: &mut Meter,
    ) -> Result<Result<(), Contradiction>, GaveUp> {
        meter.tick(1 + (field.listed_numbers().len() / NUMBERS_SIFTED_IN_A_STEP) as u64)?;
        if let Err(contradiction) = self.settle(field, grade) {
            return Ok(Err(contradiction));
        }
        let mut may_go_on = grade == Grade::Hard;
        while std::mem::take(&mut may_go_on) && field.unknown_cells() > 0 {
            for cell in field.cells(Status::Unknown) {
                meter.tick(1)?;
                match self.try_cell(field, cell) {
                    Ok(is_decided) => may_go_on |= is_decided,
                    Err(contradiction) => return Ok(Err(contradiction)),
                }
            }
        }
        Ok(Ok(()))
    }

    /// Single clues and the total, and from [`Grade::Medium`] on pairs of clues.
    fn settle(&self, field: &mut Field, grade: Grade) -> Result<(), Contradiction> {
        match grade {
            Grade::Easy => field.settle_singles()?,
            _ => field.settle()?,
        }
        let Some(left) = self.mines_left(field)? else { return Ok(()) };
        let cells = field.unknown_cells();
        let room = cells * usize::from(field.per_cell());
        if cells == 1 || cells > 0 && (left == 0 || left == room) {
            for cell in field.cells(Status::Unknown) {
                field.decide_count(cell, (left / cells) as u8);
            }
            field.settle_singles()?;
        }
        Ok(())
    }

    /// The mines that the total, if there is one, leaves for the undecided cells.
    fn mines_left(&self, field: &Field) -> Result<Option<usize>, Contradiction> {
        let room = field.unknown_cells() * usize::from(field.per_cell());
        let left = |total: usize| total.checked_sub(field.known_mines()).filter(|&it| it <= room);
        self.total.map(|total| left(total).ok_or(Contradiction)).transpose()
    }

    /// Follows single clues for the rounds of a trial. A round applies all those that force a cell when it begins.
    fn follow(&self, field: &mut Field) -> Result<(), Contradiction> {
        for round in 0..=ROUNDS_OF_A_TRIAL {
            let clues = field.take_forcing_numbers();
            if clues.is_empty() {
                break;
            }
            for clue in clues {
                let slot = field.slot(clue);
                if !(0..=slot.unknown()).contains(&slot.need()) {
                    return Err(Contradiction);
                }
                if round < ROUNDS_OF_A_TRIAL && slot.unknown() > 0 {
                    field.share_out(clue);
                }
            }
        }
        self.mines_left(field).map(drop)
    }

    /// Decides `cell` if trials refute all that it might hold but one thing, and tells whether so.
    fn try_cell(&self, field: &mut Field, cell: CellId) -> Result<bool, Contradiction> {
        let is_open = field.status(cell) == Status::Unknown;
        if !is_open || field.around(cell, Status::Number).next().is_none() {
            return Ok(false);
        }
        let mut possible = (0..=field.per_cell()).filter(|&mines| {
            let mark = field.mark();
            field.decide_count(cell, mines);
            let holds = self.follow(field).is_ok();
            field.undo(mark);
            holds
        });
        let mines = possible.next().ok_or(Contradiction)?;
        if possible.next().is_some() {
            return Ok(false);
        }
        field.decide_count(cell, mines);
        self.settle(field, Grade::Medium).map(|()| true)
    }

    /// Decides what the clues of a settled `field` force together, unless that is costly. It has a layout.
    pub fn take_shortcut(&mut self, field: &mut Field, meter: &mut Meter) -> Result<(), GaveUp> {
        let _withheld = meter.reserve(meter.memory_left().saturating_sub(SHORTCUT_BYTES))?;
        match self.workspace.prepare(field, meter) {
            Err(gave_up) if gave_up.limit() == Limit::Memory => return Ok(()),
            planned => planned?.expect(CONSISTENT),
        }
        if field.decide_all(&self.workspace.forced_cells()) {
            self.settle(field, Grade::Medium).expect(CONSISTENT);
        }
        Ok(())
    }

    /// Whether a settled `field` has just one layout. It has at least one, and weighs all alike.
    pub fn is_unique(&mut self, field: &Field, meter: &mut Meter) -> Result<bool, GaveUp> {
        let workspace = &mut self.workspace;
        workspace.prepare(field, meter)?.expect(CONSISTENT);
        let Some(total) = self.total else {
            let forced = workspace.forced_cells();
            let decided = forced.iter().filter(|(_, held)| *held != Held::AtLeastOne);
            return Ok(decided.count() == field.unknown_cells());
        };
        let weighing = Weighing::Exactly(total - field.known_mines());
        let odds = float::odds(workspace, weighing, meter)?.expect(CONSISTENT);
        if !odds.groups.iter().chain(&odds.free).all(|chance| chance.is_certain()) {
            return Ok(false);
        }
        // The odds tell whether a cell holds a mine, and not how many.
        Ok(field.per_cell() == 1
            || exact::count(workspace, weighing, meter)? == BigUint::from(1_u8))
    }
}
