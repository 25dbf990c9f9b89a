//! The steps taken so far, for when they are to be shown.

use grid_core::Pos;
use solver_support::GaveUp;
use solver_support::bits::set_bits;
use solver_support::work::{Meter, Reservation};

use super::agenda::Finding;
use super::deduction::{Cites, Mark};
use super::grounds::Grounds;
use super::line_id::LineId;
use super::sheet::Sheet;
use super::state::State;
use super::step::Step;
use crate::model::{Clue, Ship, Square};

/// A recorded step with its lists.
const STEP_BYTES: u64 = 512;

pub(super) struct Record {
    pub(super) steps: Vec<Step>,
    memory: Reservation,
}

impl Record {
    pub(super) fn new(meter: &Meter) -> Result<Self, GaveUp> {
        Ok(Self { steps: Vec::new(), memory: meter.reserve(0)? })
    }

    /// Adds the step for `finding`, which has not been applied to `state` yet.
    pub(super) fn add(&mut self, finding: &Finding, state: &State) -> Result<(), GaveUp> {
        self.memory.grow(STEP_BYTES)?;
        let deduction = &finding.deduction;
        self.steps.push(Step {
            rule: finding.rule,
            grounds: grounds(finding, state),
            fixes: in_reading_order(deduction.marks.iter().flat_map(clues).collect()),
            sum: deduction.shown_sum().map(|sum| (deduction.line.line(), sum)),
            cases: Vec::new(),
        });
        Ok(())
    }

    /// Gives the parts of the last step the shapes that they have on `sheet`, once it is applied.
    pub(super) fn shape_last(&mut self, sheet: &Sheet) {
        let Some(step) = self.steps.last_mut() else { return };
        for fix in step.fixes.iter_mut().filter(|fix| fix.square().is_ship()) {
            *fix = Clue::new(fix.pos(), sheet.shape(fix.pos()));
        }
    }
}

fn grounds(Finding { deduction, .. }: &Finding, state: &State) -> Grounds {
    let (line, number) = (deduction.line, deduction.number);
    let mut squares: Vec<Pos> = set_bits(deduction.because).map(|at| line.pos(at)).collect();
    let mut lines = Vec::new();
    match deduction.cites {
        Cites::Nothing => {}
        Cites::Sum => lines.push(line.line()),
        Cites::HiddenSums => {
            let parallel = state.sheet.lines.on_axis(line.axis());
            let hidden = parallel.filter(|&other| state.sheet[other].need.is_none());
            lines.extend(hidden.map(LineId::line));
        }
        Cites::Places => squares.extend(state.places(number).flat_map(Ship::parts).map(Clue::pos)),
    }
    Grounds { squares: in_reading_order(squares), lines, number }
}

fn clues(&Mark { line, squares, is_ship }: &Mark) -> impl Iterator<Item = Clue> + use<> {
    let square = if is_ship { Square::Ship } else { Square::Water };
    set_bits(squares).map(move |at| Clue::new(line.pos(at), square))
}

fn in_reading_order<T: Ord>(mut items: Vec<T>) -> Vec<T> {
    items.sort_unstable();
    items.dedup();
    items
}
