//! Looks for a second solution, a *rival*, by mending the first.
//!
//! Once a clue has gone from a puzzle with one solution, any rival breaks that clue. So one of its cells
//! is changed, and then a cell of each clue that the changes so far have broken. All other cells stay as
//! they are, so the cost goes by the size of the change and not by that of the board. Most rivals are
//! near, so the changes that may be chosen are few at first, and double in each round.

use smallvec::SmallVec;
use solver_support::GaveUp;
use solver_support::work::Meter;

use super::clues::Given;
use crate::engine::field::{CellId, Field, Mark, Status};

/// After so many choices, counting the layouts is likely to be quicker.
const MOST_CHOICES: u64 = 200;
const CHANGES_IN_THE_FIRST_ROUND: u64 = 2;

/// What a search has shown. Of two branches, the greater verdict holds for both.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Verdict {
    NoRival,
    NeedsMoreChanges,
    OutOfChoices,
    Rival,
}

pub(super) struct Rivals<'a> {
    /// The mines of the first solution.
    counts: &'a [u8],
    has_total: bool,
    /// The decided cells that differ from it, each with the mines that it has gained.
    changes: Vec<(CellId, i32)>,
    /// What the neighbours of each cell, and the cells of each sum, have gained together.
    gains: Vec<i32>,
    choices_left: u64,
}

impl<'a> Rivals<'a> {
    pub fn new(blank: &Field, counts: &'a [u8], has_total: bool) -> Self {
        let gains = vec![0; blank.len()];
        Self { counts, has_total, changes: Vec::new(), gains, choices_left: 0 }
    }

    /// Whether a settled `field` has a rival, given that it has none with the `missing` clues; `None` if
    /// a short search does not tell.
    pub fn exist(
        &mut self,
        field: &mut Field,
        missing: &Given,
        meter: &mut Meter,
    ) -> Result<Option<bool>, GaveUp> {
        self.choices_left = MOST_CHOICES;
        let (mut verdict, mut changes) = (Verdict::NeedsMoreChanges, CHANGES_IN_THE_FIRST_ROUND);
        while verdict == Verdict::NeedsMoreChanges {
            verdict = self.search(field, missing, changes);
            changes *= 2;
        }
        meter.tick(MOST_CHOICES - self.choices_left)?;
        Ok((verdict != Verdict::OutOfChoices).then_some(verdict == Verdict::Rival))
    }

    fn search(&mut self, field: &mut Field, missing: &Given, changes_left: u64) -> Verdict {
        let (cell, gain) = match self.next_choice(field, missing) {
            Ok(choice) => choice,
            Err(verdict) => return verdict,
        };
        if changes_left == 0 {
            return Verdict::NeedsMoreChanges;
        }
        if self.choices_left == 0 {
            return Verdict::OutOfChoices;
        }
        self.choices_left -= 1;
        let own = self.counts[cell as usize];
        let mut values: SmallVec<[u8; 16]> = (0..=field.per_cell()).collect();
        // First the changes that mend, the least first; then none; then those that do harm.
        values.sort_by_key(|&mines| {
            let change = i32::from(mines) - i32::from(own);
            (change * gain > 0, change == 0, change.abs())
        });
        let mut verdict = Verdict::NoRival;
        for mines in values {
            let (mark, changes_before) = (field.mark(), self.changes.len());
            field.decide_count(cell, mines);
            if field.settle_singles().is_ok() {
                self.note_changes(field, mark);
                let changes_left = changes_left - u64::from(mines != own);
                verdict = verdict.max(self.search(field, missing, changes_left));
                for (cell, gain) in self.changes.drain(changes_before..) {
                    spread(&mut self.gains, field, cell, -gain);
                }
            }
            field.undo(mark);
            if verdict >= Verdict::OutOfChoices {
                break;
            }
        }
        verdict
    }

    /// An undecided cell and the gain that it is to make up for, or the verdict if none needs trying.
    fn next_choice(&self, field: &Field, missing: &Given) -> Result<(CellId, i32), Verdict> {
        let missing = missing.iter().map(|&(clue, _)| clue);
        let is_sure_to_hold = |clue: CellId| {
            let slot = field.slot(clue);
            slot.status() == Status::Safe && slot.unknown() == 0 && self.gains[clue as usize] == 0
        };
        if missing.clone().all(is_sure_to_hold) {
            return Err(Verdict::NoRival);
        }
        let can_mend = |cell: CellId, gain: i32| {
            self.counts[cell as usize] != if gain > 0 { 0 } else { field.per_cell() }
        };
        let clues = self.changes.iter().flat_map(|&(cell, _)| field.around(cell, Status::Number));
        let broken = clues.filter(|&clue| self.gains[clue as usize] != 0);
        let gain_in_all: i32 = self.changes.iter().map(|&(_, gain)| gain).sum();
        let choice = if let Some(clue) = broken.min_by_key(|&clue| field.slot(clue).unknown()) {
            let gain = self.gains[clue as usize];
            field.around(clue, Status::Unknown).find(|&cell| can_mend(cell, gain)).zip(Some(gain))
        } else if self.changes.is_empty() {
            // A mine in its own cell breaks a missing clue too.
            let mut cells = missing.flat_map(|it| field.around(it, Status::Unknown).chain([it]));
            cells.find(|&cell| field.status(cell) == Status::Unknown).zip(Some(0))
        } else if self.has_total && gain_in_all != 0 {
            let mut cells = field.cells(Status::Unknown);
            cells.retain(|&cell| can_mend(cell, gain_in_all));
            let clues_seen = |&cell: &CellId| field.around(cell, Status::Number).count();
            cells.into_iter().min_by_key(clues_seen).zip(Some(gain_in_all))
        } else {
            return Err(Verdict::Rival);
        };
        choice.ok_or(Verdict::NoRival)
    }

    fn note_changes(&mut self, field: &Field, mark: Mark) {
        for (cell, _) in field.decided_since(mark) {
            let gain = i32::from(field.mines_at(cell)) - i32::from(self.counts[cell as usize]);
            if gain != 0 {
                self.changes.push((cell, gain));
                spread(&mut self.gains, field, cell, gain);
            }
        }
    }
}

/// Adds the `gain` of `cell` to the `gains` of all that sees it.
fn spread(gains: &mut [i32], field: &Field, cell: CellId, gain: i32) {
    for seer in field.adjacency().neighbor_indices(cell as usize) {
        gains[seer] += gain;
    }
}
