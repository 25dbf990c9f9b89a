//! Takes direct steps: finds one, applies it to the state, and records it if that is wanted.
//! The searches are built on this.

use grid_core::Pos;
use solver_support::work::Meter;
use solver_support::{Error, ErrorKind, GaveUp};

use super::agenda::{self, Agenda, Finding};
use super::contradiction::Contradiction;
use super::grade::Grade;
use super::line_id::LineId;
use super::record::Record;
use super::sheet::Sheet;
use super::state::State;
use super::step::{Case, Step};
use super::table::Rule;
use crate::model::{Clue, Puzzle};

/// An easy step takes about as long as this many steps of an engine.
const STEP_COST: u64 = 8;
/// The same for a look at the groups of lines that can be counted together.
const COUNTING_COST: u64 = 256;

/// Why reasoning stopped short.
#[derive(Clone, Copy)]
pub(crate) enum Stop {
    Contradiction(Contradiction),
    GaveUp(GaveUp),
}

impl Stop {
    /// The contradiction that `outcome` ended in, if any. Giving up stays an error.
    pub(super) fn contradiction<T>(
        outcome: Result<T, Self>,
    ) -> Result<Option<Contradiction>, Self> {
        match outcome {
            Ok(_) => Ok(None),
            Err(Self::Contradiction(contradiction)) => Ok(Some(contradiction)),
            Err(gave_up) => Err(gave_up),
        }
    }
}

impl From<Contradiction> for Stop {
    fn from(contradiction: Contradiction) -> Self {
        Self::Contradiction(contradiction)
    }
}

impl From<GaveUp> for Stop {
    fn from(gave_up: GaveUp) -> Self {
        Self::GaveUp(gave_up)
    }
}

impl From<Stop> for Error {
    fn from(stop: Stop) -> Self {
        match stop {
            Stop::GaveUp(gave_up) => gave_up.into(),
            Stop::Contradiction(why) => {
                Self::new(ErrorKind::NoSolution, format!("the puzzle has no solution: {why}"))
            }
        }
    }
}

pub(super) struct Deducer<'a> {
    pub(super) state: State,
    agenda: Agenda,
    record: Option<Record>,
    /// The grade of the hardest step taken.
    hardest: Grade,
    pub(super) meter: &'a mut Meter,
}

/// The marks and the agenda at one moment.
pub(super) struct Snapshot(Box<Sheet>, Agenda);

impl<'a> Deducer<'a> {
    pub(super) fn new(
        puzzle: &Puzzle,
        record: Option<Record>,
        meter: &'a mut Meter,
    ) -> Result<Self, Stop> {
        let mut state = State::blank(puzzle);
        let givens: Vec<Clue> = puzzle.givens().collect();
        givens.iter().try_for_each(|&given| state.sheet.give(given))?;
        Ok(Self { state, agenda: Agenda::new(givens), record, hardest: Grade::Easy, meter })
    }

    pub(super) fn hardest(&self) -> Grade {
        self.hardest
    }

    pub(super) fn give(&mut self, clue: Clue) -> Result<(), Stop> {
        self.agenda.add_given(clue);
        Ok(self.state.sheet.give(clue)?)
    }

    /// Takes the simplest direct step up to `grade`. Returns whether there is one.
    pub(super) fn step(&mut self, grade: Grade) -> Result<bool, Stop> {
        let Some(finding) = &self.find(grade)? else { return Ok(false) };
        self.apply(finding)?;
        Ok(true)
    }

    /// That step, not yet taken. Every ship part in it comes with the water at its corners.
    #[inline]
    pub(super) fn find(&mut self, grade: Grade) -> Result<Option<Finding>, Stop> {
        self.meter.tick(STEP_COST)?;
        let mut found = self.find_cheap(grade)?;
        if found.is_none() && grade >= Grade::Hard {
            self.meter.tick(self.state.sheet.dims.area() as u64)?;
            found = self.find_hard()?;
        }
        if found.is_none() && grade >= Grade::Expert {
            self.meter.tick(COUNTING_COST)?;
            found = self.find_expert()?;
        }
        if let Some(finding) = &mut found {
            self.state.sheet.add_corners(&mut finding.deduction);
        }
        Ok(found)
    }

    fn find_cheap(&mut self, grade: Grade) -> Result<Option<Finding>, Contradiction> {
        self.agenda.update(&mut self.state);
        self.agenda.first(&self.state, Grade::Easy..=grade.min(Grade::Medium))
    }

    fn find_hard(&mut self) -> Result<Option<Finding>, Contradiction> {
        self.agenda.first(&self.state, Grade::Hard..=Grade::Hard)
    }

    fn find_expert(&mut self) -> Result<Option<Finding>, Contradiction> {
        self.agenda.first(&self.state, Grade::Expert..=Grade::Expert)
    }

    /// The step, if any, that `rule` gives on `line`. It marks `only` these squares, if given.
    #[inline]
    pub(super) fn find_again(
        &self,
        rule: Rule,
        line: LineId,
        only: Option<&[Pos]>,
    ) -> Result<Option<Finding>, Contradiction> {
        let mut found = agenda::retry(rule, &self.state, line)?;
        let Some(Finding { deduction, .. }) = &mut found else { return Ok(None) };
        let Some(only) = only.filter(|_| deduction.shown_sum().is_none()) else {
            self.state.sheet.add_corners(deduction);
            return Ok(found);
        };
        // Water at a corner has no reason without its part. Where it falls on another part it stays,
        // since the rules take no two parts on a sheet to be diagonal.
        let sheet = &self.state.sheet;
        deduction.keep_only(|pos| only.contains(&pos));
        sheet.add_corners(deduction);
        deduction.keep_only(|pos| only.contains(&pos) || sheet.is_part(pos));
        Ok(if deduction.marks.is_empty() { None } else { found })
    }

    /// Takes a step, and records it even if it ends in a contradiction.
    pub(super) fn apply(&mut self, finding: &Finding) -> Result<(), Stop> {
        self.hardest = self.hardest.max(finding.rule.grade());
        if let Some(record) = &mut self.record {
            record.add(finding, &self.state)?;
        }
        let (sheet, deduction) = (&mut self.state.sheet, &finding.deduction);
        match deduction.shown_sum() {
            Some(sum) => sheet.show_sum(deduction.line, sum)?,
            None => sheet.apply(&deduction.marks)?,
        }
        if let Some(record) = &mut self.record {
            record.shape_last(sheet);
        }
        Ok(())
    }

    /// The same for a step that rests on refuted `cases`.
    pub(super) fn apply_with(&mut self, finding: &Finding, cases: Vec<Case>) -> Result<(), Stop> {
        let outcome = self.apply(finding);
        if let Some(step) = self.record.as_mut().and_then(|record| record.steps.last_mut()) {
            step.cases = cases;
        }
        outcome
    }

    pub(super) fn snapshot(&self) -> Snapshot {
        Snapshot(self.state.sheet.clone(), self.agenda.clone())
    }

    pub(super) fn go_back(&mut self, Snapshot(sheet, agenda): Snapshot) {
        self.state.sheet = sheet;
        self.agenda = agenda;
    }

    /// The quicker way back to a [checkpoint](Sheet::checkpoint) at which no direct rule applied.
    pub(super) fn go_back_to_rest(&mut self, checkpoint: &Sheet) {
        self.state.sheet.restore(checkpoint);
        self.agenda.clear();
    }

    /// Lets `explore` take steps that are neither recorded nor graded.
    pub(super) fn off_the_record<T>(&mut self, explore: impl FnOnce(&mut Self) -> T) -> T {
        let (record, hardest) = (self.record.take(), self.hardest);
        let outcome = explore(self);
        self.record = record;
        self.hardest = hardest;
        outcome
    }

    pub(super) fn is_recording(&self) -> bool {
        self.record.is_some()
    }

    /// The number of steps in the record.
    pub(super) fn recorded(&self) -> usize {
        self.record.as_ref().map_or(0, |record| record.steps.len())
    }

    /// The steps from number `first` on, which leave the record.
    pub(super) fn take_steps(&mut self, first: usize) -> Vec<Step> {
        self.record.as_mut().map_or(Vec::new(), |record| record.steps.split_off(first))
    }
}
