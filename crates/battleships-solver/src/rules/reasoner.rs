//! Picks the simplest rule that applies, and applies it.

use grid_core::Pos;
use solver_support::GaveUp;
use solver_support::bits::set_bits;
use solver_support::work::{Meter, Reservation};

use super::bans::Bans;
use super::sheet::{Deduction, Found, Id, LINE_RULES, Mark, Sheet};
use super::{Contradiction, Grade, Rule, Step, easy, filling, hard, medium};
use crate::{Clue, Puzzle, Ship, Solution, Square};

/// An easy step takes about as long as this many steps of an engine.
const STEP_COST: u64 = 8;
/// A recorded step with its lists.
const STEP_BYTES: u64 = 512;

/// Returns the first deduction or contradiction that these rules give.
macro_rules! first_of {
    ($($rule:expr),*) => {$(
        let found = $rule;
        if !matches!(found, Ok(None)) {
            return found;
        }
    )*};
}

/// Why reasoning stopped short.
#[derive(Clone, Copy)]
pub(crate) enum Stop {
    Contradiction(Contradiction),
    GaveUp(GaveUp),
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

impl From<Stop> for crate::Error {
    fn from(stop: Stop) -> Self {
        match stop {
            Stop::GaveUp(gave_up) => gave_up.into(),
            Stop::Contradiction(why) => Self::new(
                crate::ErrorKind::NoSolution,
                format!("the puzzle has no solution: {why}"),
            ),
        }
    }
}

pub(crate) struct Reasoner<'a> {
    pub(crate) sheet: Box<Sheet>,
    /// Some solution of the puzzle.
    pub(super) guide: &'a Solution,
    /// Its ship squares, and the squares whose trials need not be made, by rows.
    pub(super) true_rows: Vec<u64>,
    pub(super) harmless: Vec<u64>,
    pub(super) meter: &'a mut Meter,
    fleet_squares: usize,
    /// Given ends and singles that have not been looked at, last first.
    unread: Vec<Clue>,
    pub(super) banned: Bans,
    /// During trials, for each length, the lines that had a place for it before them.
    pub(super) homes: Vec<u128>,
    /// The square at which the search for a trial goes on; `None` to look for the shortest.
    pub(super) cursor: Option<usize>,
    /// The steps taken, if they are wanted.
    pub(super) log: Option<(Vec<Step>, Reservation)>,
    /// Whether trials may be of any length.
    pub(super) is_unlimited: bool,
    /// Whether a longer trial might have succeeded in the last search for one.
    pub(super) met_limit: bool,
    pub(crate) hardest: Grade,
}

impl<'a> Reasoner<'a> {
    /// One that keeps no record, and takes the first trial that it finds.
    pub(crate) fn new(
        puzzle: &Puzzle,
        guide: &'a Solution,
        meter: &'a mut Meter,
    ) -> Result<Self, Stop> {
        let (sheet, fleet_squares) = (Box::new(Sheet::blank(puzzle)), puzzle.fleet().squares());
        let row_of = |row: &[Square]| {
            row.iter().rfold(0, |bits, square| bits << 1 | u64::from(square.is_ship()))
        };
        let (unread, banned) = (Vec::new(), Bans::default());
        let mut reasoner = Self {
            sheet,
            guide,
            meter,
            fleet_squares,
            unread,
            banned,
            true_rows: guide.grid().rows().map(row_of).collect(),
            harmless: vec![0; puzzle.dims().rows()],
            homes: Vec::new(),
            cursor: Some(0),
            log: None,
            is_unlimited: false,
            met_limit: false,
            hardest: Grade::Easy,
        };
        puzzle.givens().try_for_each(|given| reasoner.give(given))?;
        reasoner.unread.reverse();
        Ok(reasoner)
    }

    pub(crate) fn give(&mut self, clue: Clue) -> Result<(), Stop> {
        self.unread.extend(
            (clue.square().inward().is_some() || clue.square() == Square::Single).then_some(clue),
        );
        Ok(self.sheet.give(clue)?)
    }

    /// Takes steps up to `grade` while there are any. Returns whether they settle every square.
    pub(crate) fn run(&mut self, grade: Grade) -> Result<bool, Stop> {
        while self.sheet.open > 0 && self.step(grade)? {}
        Ok(self.sheet.open == 0)
    }

    /// The same, until they show `clue`. Returns whether they do.
    pub(crate) fn recovers(&mut self, clue: Clue, grade: Grade) -> Result<bool, Stop> {
        while self.sheet.is_open(clue.pos())
            || clue.square().is_ship() && self.sheet.shape(clue.pos()) == Square::Ship
        {
            if !self.step(grade)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Takes the simplest step up to `grade`, short of a case split. Returns whether there is one.
    pub(super) fn step(&mut self, grade: Grade) -> Result<bool, Stop> {
        Ok(self.direct_step(grade)? || grade >= Grade::Hard && self.trial()?)
    }

    /// The same, short of a trial.
    pub(super) fn direct_step(&mut self, grade: Grade) -> Result<bool, Stop> {
        let Some(deduction) = &self.find_direct(grade)? else { return Ok(false) };
        self.conclude(deduction).map(|()| true)
    }

    #[inline]
    pub(super) fn find_direct(&mut self, grade: Grade) -> Result<Option<Deduction>, Stop> {
        self.meter.tick(STEP_COST)?;
        let mut found = self.find(grade)?;
        if found.is_none() && grade >= Grade::Hard {
            self.meter.tick(self.sheet.dims.area() as u64)?;
            found = self.find_hard()?;
        }
        found.iter_mut().for_each(|deduction| self.sheet.add_corners(deduction));
        Ok(found)
    }

    fn find(&mut self, grade: Grade) -> Found {
        while let Some(given) = self.unread.pop() {
            if let Some(deduction) = easy::given_part(&self.sheet, given)? {
                return Ok(Some(deduction));
            }
        }
        first_of!(
            self.scan(0, easy::corners),
            self.scan(1, easy::full_line),
            self.scan(2, easy::tight_line),
            self.scan(3, easy::interior_blocked),
            self.scan(4, easy::singles_found),
            easy::fleet_found(&self.sheet)
        );
        if grade >= Grade::Medium {
            first_of!(
                self.scan(5, medium::interior_by_sum),
                self.scan(6, medium::cap_or_split),
                self.scan(7, medium::extend),
                self.scan(8, filling::split_runs),
                self.only_places()
            );
        }
        Ok(None)
    }

    fn find_hard(&mut self) -> Found {
        first_of!(
            hard::hidden_sum(&self.sheet, self.fleet_squares),
            self.short_gap(),
            self.every_covering_ship(),
            self.scan(9, filling::every_filling),
            self.all_ways()
        );
        Ok(None)
    }

    /// What an easy or medium rule gives on one line.
    pub(super) fn retry(&self, rule: Rule, id: Id) -> Found {
        let on_line = match rule {
            Rule::Corners => easy::corners,
            Rule::FullLine => easy::full_line,
            Rule::TightLine => easy::tight_line,
            Rule::InteriorBlocked => easy::interior_blocked,
            Rule::SinglesFound => easy::singles_found,
            Rule::InteriorBySum => medium::interior_by_sum,
            Rule::Cap | Rule::Split => medium::cap_or_split,
            Rule::Extend => medium::extend,
            Rule::SplitRuns => filling::split_runs,
            Rule::FleetFound => return easy::fleet_found(&self.sheet),
            _ => return self.only_places(),
        };
        let mut found = on_line(&self.sheet, id)?;
        found.iter_mut().for_each(|deduction| self.sheet.add_corners(deduction));
        Ok(found)
    }

    /// Tries a line rule on the lines that have changed since it last failed on them.
    #[inline(always)]
    fn scan(&mut self, slot: usize, rule: impl Fn(&Sheet, Id) -> Found) -> Found {
        let slot = slot % LINE_RULES;
        for axis in 0..2 {
            for index in set_bits((self.sheet.stale[slot] >> (64 * axis)) as u64) {
                let found = rule(&self.sheet, Id::of(axis, index));
                if !matches!(found, Ok(None)) {
                    self.sheet.stale[slot] &= u128::MAX << Id::of(axis, index).0;
                    return found;
                }
            }
        }
        self.sheet.stale[slot] = 0;
        Ok(None)
    }

    /// Applies a deduction, and records it even if it ends in a contradiction.
    pub(super) fn conclude(&mut self, deduction: &Deduction) -> Result<(), Stop> {
        self.hardest = self.hardest.max(deduction.rule.grade());
        let step = self.log.is_some().then(|| self.describe(deduction));
        let outcome = match deduction.rule {
            Rule::HiddenSum if deduction.marks.is_empty() => {
                self.sheet.show_sum(deduction.id, deduction.number)
            }
            _ => self.sheet.apply(&deduction.marks),
        };
        if let (Some(mut step), Some((log, memory))) = (step, &mut self.log) {
            for fix in step.fixes.iter_mut().filter(|fix| fix.square().is_ship() && outcome.is_ok())
            {
                *fix = Clue::new(fix.pos(), self.sheet.shape(fix.pos()));
            }
            log.push(step);
            memory.grow(STEP_BYTES)?;
        }
        Ok(outcome?)
    }

    fn describe(&self, deduction: &Deduction) -> Step {
        let &Deduction { rule, id, because, number, .. } = deduction;
        let clues = |&Mark { id, squares, ship }| {
            set_bits(squares).map(move |at| {
                Clue::new(id.line().pos(at), if ship { Square::Ship } else { Square::Water })
            })
        };
        let mut fixes: Vec<Clue> = deduction.marks.iter().flat_map(clues).collect();
        fixes.sort_unstable();
        fixes.dedup();
        let mut squares: Vec<Pos> = set_bits(because).map(|at| id.line().pos(at)).collect();
        if matches!(rule, Rule::OnlyPlaces | Rule::AllWays) {
            squares.extend(self.places(number).flat_map(Ship::parts).map(Clue::pos));
            squares.sort_unstable();
            squares.dedup();
        }
        let lines = match rule {
            Rule::FullLine
            | Rule::TightLine
            | Rule::InteriorBySum
            | Rule::SplitRuns
            | Rule::EveryFilling
            | Rule::BesideEveryFilling => {
                vec![id.line()]
            }
            Rule::HiddenSum => Id::each(self.sheet.lines)
                .filter(|other| other.axis() == id.axis() && self.sheet[*other].need.is_none())
                .map(Id::line)
                .collect(),
            _ => Vec::new(),
        };
        let sum = (rule == Rule::HiddenSum && fixes.is_empty()).then_some((id.line(), number));
        Step { rule, squares, lines, number, fixes, sum, cases: Vec::new() }
    }

    /// The steps recorded from number `first` on, which leave the record.
    pub(super) fn take_steps(&mut self, first: usize) -> Vec<Step> {
        self.log.as_mut().map_or(Vec::new(), |(log, _)| log.split_off(first))
    }

    pub(super) fn steps(&mut self) -> &mut [Step] {
        self.log.as_mut().map_or(&mut [], |(log, _)| log)
    }

    /// [`Sheet::starts`] without the banned places.
    #[inline]
    pub(super) fn starts(&self, id: Id, length: usize) -> u64 {
        self.sheet.starts(id, length) & !self.banned.starts(id, length)
    }

    /// Every place for a further ship of `length`.
    pub(super) fn places(&self, length: usize) -> impl Iterator<Item = Ship> {
        Id::each(self.sheet.lines).flat_map(move |id| {
            set_bits(self.starts(id, length))
                .map(move |start| Ship::on(id.axis(), id.index(), start, length))
        })
    }
}
