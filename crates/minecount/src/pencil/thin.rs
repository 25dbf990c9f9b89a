//! Takes away, one after another, each clue that a grade can do without.
//!
//! Solving afresh for each of n clues would show n² of them. So the list is halved instead: the first
//! half is thinned on a field that shows the second, and the second on one that shows what is left of
//! the first. Each test then starts from all that the other clues have decided, and has only the
//! surroundings of its own clue left to work on.

use solver_support::GaveUp;
use solver_support::work::Meter;

use super::clues::{Given, show};
use super::deduce::{CONSISTENT, Deducer};
use super::grade::Grade;
use super::rival::Rivals;
use crate::engine::field::Field;

/// With fewer tests to come, or fewer undecided cells, an exact pass before them costs more than it saves.
const CANDIDATES_WORTH_A_SHORTCUT: usize = 16;
const CELLS_WORTH_A_SHORTCUT: usize = 100;

struct Thinning<'a> {
    field: Field,
    deducer: &'a mut Deducer,
    grade: Grade,
    rivals: Rivals<'a>,
    kept: Vec<Given>,
    meter: &'a mut Meter,
}

/// Those of the `clues` that `grade` needs on this `blank` field, which it solves to `counts` with
/// them all. The earlier ones are the first to go.
pub(super) fn thinned(
    clues: &[Given],
    counts: &[u8],
    blank: &Field,
    deducer: &mut Deducer,
    grade: Grade,
    meter: &mut Meter,
) -> Result<Vec<Given>, GaveUp> {
    let rivals = Rivals::new(blank, counts, deducer.has_total());
    let mut thinning =
        Thinning { field: blank.clone(), deducer, grade, rivals, kept: Vec::new(), meter };
    thinning.thin(clues)?;
    Ok(thinning.kept)
}

impl Thinning<'_> {
    /// The field shows every clue that is still in the puzzle, but for these `candidates`.
    fn thin(&mut self, candidates: &[Given]) -> Result<(), GaveUp> {
        self.deducer.deduce(&mut self.field, self.grade, self.meter)?.expect(CONSISTENT);
        if self.field.unknown_cells() == 0 || candidates.is_empty() {
            return Ok(());
        }
        let is_expert = self.grade == Grade::Expert;
        if let [only] = candidates {
            if !is_expert || self.has_rival(only)? {
                self.kept.push(only.clone());
            }
            return Ok(());
        }
        let is_shortcut_worth_it = candidates.len() >= CANDIDATES_WORTH_A_SHORTCUT
            && self.field.unknown_cells() >= CELLS_WORTH_A_SHORTCUT;
        if is_expert && is_shortcut_worth_it {
            self.deducer.take_shortcut(&mut self.field, self.meter)?;
        }
        let (first, second) = candidates.split_at(candidates.len() / 2);
        let (mark, kept_before) = (self.field.mark(), self.kept.len());
        show(&mut self.field, second);
        self.thin(first)?;
        self.field.undo(mark);
        show(&mut self.field, &self.kept[kept_before..]);
        self.thin(second)
    }

    /// Whether the puzzle has a second solution without the `missing` clues.
    fn has_rival(&mut self, missing: &Given) -> Result<bool, GaveUp> {
        match self.rivals.exist(&mut self.field, missing, self.meter)? {
            Some(has_rival) => Ok(has_rival),
            None => Ok(!self.deducer.is_unique(&self.field, self.meter)?),
        }
    }
}
