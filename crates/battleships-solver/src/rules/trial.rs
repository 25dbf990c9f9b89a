//! Supposes one square, or one ship, and follows the easy and medium rules for a few steps.

use super::hard::MAX_PLACES;
use super::reasoner::{Reasoner, Stop};
use super::sheet::{Deduction, Id, Marks, Sheet};
use super::{Assumption, Case, Contradiction, Grade, Rule, Step};
use crate::{Clue, Ship, Square};

/// The longest chain that a trial may show.
const MAX_STEPS: usize = 10;
/// The steps that are taken in search of a contradiction, before the idle ones are dropped.
const MAX_EXPLORED: usize = 32;

/// Rules, each with the line to use it on.
type Chain = smallvec::SmallVec<[(Rule, Id); MAX_EXPLORED]>;
type Refuted = (Assumption, Chain);

/// Lines that are full, or tight, one after another are taken in one step.
fn merges(rule: Rule, next: Rule) -> bool {
    rule == next && matches!(rule, Rule::FullLine | Rule::TightLine)
}

/// The steps that a chain shows.
fn size(chain: &[(Rule, Id)]) -> usize {
    chain.chunk_by(|a, b| merges(a.0, b.0)).count()
}

fn merged(mut steps: Vec<Step>) -> Vec<Step> {
    steps.dedup_by(|next, step| {
        let is_same = merges(step.rule, next.rule);
        if is_same {
            step.lines.append(&mut next.lines);
            step.squares.append(&mut next.squares);
            step.fixes.append(&mut next.fixes);
            step.fixes.sort_unstable();
        }
        is_same
    });
    steps
}

fn places(refuted: &[Refuted]) -> impl Iterator<Item = Ship> {
    refuted.iter().filter_map(|(assumption, _)| assumption.ship())
}

impl Reasoner<'_> {
    /// Makes progress by trials. Returns whether it can.
    pub(super) fn trial(&mut self) -> Result<bool, Stop> {
        self.sheet.forget_changes();
        self.met_limit = false;
        let homes = |length| {
            Id::each(self.sheet.lines)
                .filter(|&id| self.sheet.left[length] > 0 && self.starts(id, length) != 0)
                .fold(0, |lines, id| lines | 1 << id.0)
        };
        self.homes = (0..=self.sheet.longest).map(homes).collect();
        let (before, hardest, log) = (self.sheet.clone(), self.hardest, self.log.take());
        let refuted = match self.refuted_square(&before)? {
            Some(refuted) => vec![refuted],
            None => self.refuted_places(&before)?,
        };
        (self.hardest, self.log) = (hardest, log);
        self.homes.clear();
        for &(assumption, ref chain) in &refuted {
            let mut cases = Vec::new();
            if self.log.is_some() {
                let first = self.steps().len();
                let contradiction = self
                    .replay(assumption, chain, &before)?
                    .expect("the chain has been followed before");
                cases.push(Case {
                    assumption,
                    steps: merged(self.take_steps(first)),
                    contradiction,
                });
            }
            let mut deduction = self.supposing(assumption);
            match assumption {
                Assumption::Square(_) => deduction.marks[0].ship ^= true,
                Assumption::Ship(_) => deduction.marks.clear(),
            }
            self.conclude_from(cases, &deduction)?;
        }
        self.banned.extend(places(&refuted));
        Ok(!refuted.is_empty())
    }

    fn refuted_square(&mut self, before: &Sheet) -> Result<Option<Refuted>, Stop> {
        let (dims, first) = (before.dims, self.cursor.unwrap_or(0));
        self.harmless.fill(0);
        let (mut best, mut limit) = (None, MAX_STEPS);
        for index in (first..dims.area()).chain(0..first) {
            let pos = dims.pos(index);
            if !before.is_open(pos) || self.harmless[pos.row()] >> pos.col() & 1 == 1 {
                continue;
            }
            // What some solution shows cannot be refuted.
            let guess = Clue::new(
                pos,
                if self.guide.grid()[pos].is_ship() { Square::Water } else { Square::Ship },
            );
            let Some(chain) = self.refute(Assumption::Square(guess), limit, before)? else {
                continue;
            };
            let steps = size(&chain);
            best = Some((Assumption::Square(guess), chain));
            self.cursor = self.cursor.map(|_| index);
            if self.cursor.is_some() || steps == 0 {
                break;
            }
            limit = steps - 1;
        }
        Ok(best)
    }

    /// Refuted places of ships that have few: just those that a direct rule needs, or if none
    /// applies yet, all of them for the trials to come.
    fn refuted_places(&mut self, before: &Sheet) -> Result<Vec<Refuted>, Stop> {
        let few = self.splits(MAX_PLACES).into_iter().flat_map(|split| split.ships);
        let (mut tried, mut refuted) = (self.guide.ships().to_vec(), Vec::new());
        for ship in few {
            if !tried.contains(&ship) {
                tried.push(ship);
                let assumption = Assumption::Ship(ship);
                refuted.extend(
                    self.refute(assumption, MAX_STEPS, before)?.map(|chain| (assumption, chain)),
                );
            }
        }
        if self.is_unlimited || !self.leads_on(&refuted)? {
            return Ok(refuted);
        }
        for i in (0..refuted.len()).rev() {
            let ship = refuted.remove(i);
            if !self.leads_on(&refuted)? {
                refuted.insert(i, ship);
            }
        }
        Ok(refuted)
    }

    fn leads_on(&mut self, without: &[Refuted]) -> Result<bool, Stop> {
        let (banned, homes) = (self.banned.len(), std::mem::take(&mut self.homes));
        self.banned.extend(places(without));
        let found = !without.is_empty() && self.find_direct(Grade::Hard)?.is_some();
        self.banned.truncate(banned);
        self.homes = homes;
        Ok(found)
    }

    fn supposing(&self, assumption: Assumption) -> Deduction {
        match assumption {
            Assumption::Square(guess) => {
                let (row, square) = (Id(guess.pos().row()), 1 << guess.pos().col());
                Deduction::new(Rule::Trial, row, square, 0).with(
                    row,
                    square,
                    guess.square().is_ship(),
                )
            }
            Assumption::Ship(ship) => {
                let (axis, line, start) = ship.place();
                self.sheet.placing(
                    ship,
                    Deduction::new(
                        Rule::Trial,
                        Id::of(axis, line),
                        crate::bits::span(start, ship.length()),
                        0,
                    ),
                )
            }
        }
    }

    /// A ship part is supposed together with the water at its corners.
    fn marks_of(&self, assumption: Assumption) -> Marks {
        let mut deduction = self.supposing(assumption);
        if assumption.ship().is_none() {
            self.sheet.add_corners(&mut deduction);
        }
        deduction.marks
    }

    /// The chain, of at most `limit` steps, by which `assumption` leads to a contradiction. The
    /// sheet ends as it was `before`, here and in [`Reasoner::replay`].
    fn refute(
        &mut self,
        assumption: Assumption,
        limit: usize,
        before: &Sheet,
    ) -> Result<Option<Chain>, Stop> {
        let (marks, mut chain) = (self.marks_of(assumption), Chain::new());
        let mut outcome = self.sheet.apply(&marks).map_err(Stop::from);
        while outcome.is_ok() && (self.is_unlimited || chain.len() < MAX_EXPLORED) {
            outcome = match &self.find_direct(Grade::Medium) {
                Ok(None) => {
                    self.note_harmless(before);
                    break;
                }
                Ok(Some(deduction)) => {
                    chain.push((deduction.rule, deduction.id));
                    self.sheet.apply(&deduction.marks).map_err(Stop::from)
                }
                Err(stop) => Err(*stop),
            };
        }
        self.sheet.restore(before);
        self.met_limit |= outcome.is_err() || chain.len() >= MAX_EXPLORED;
        match outcome {
            Ok(()) => return Ok(None),
            Err(Stop::Contradiction(_)) => {}
            Err(stop) => return Err(stop),
        }
        // Most steps have nothing to do with the contradiction. They all go if the chain is to be
        // shown, and otherwise as many as it takes.
        for i in (0..chain.len()).rev() {
            if self.is_unlimited
                || self.cursor.is_some() && size(&chain) <= limit
                || size(&chain[i..]) > limit + 1
            {
                break;
            }
            let step = chain.remove(i);
            if self.replay(assumption, &chain, before)?.is_none() {
                chain.insert(i, step);
            }
        }
        Ok((self.is_unlimited || size(&chain) <= limit).then_some(chain))
    }

    /// A trial has come to rest without a contradiction, so none of the squares that it has marked
    /// wrongly could lead to one by itself.
    fn note_harmless(&mut self, before: &Sheet) {
        for row in solver_support::bits::set_bits(self.sheet.touched() as u64) {
            let (marked, truth) = (&self.sheet[Id(row)], self.true_rows[row]);
            self.harmless[row] |=
                before[Id(row)].open() & (marked.ship & !truth | !marked.room & truth);
        }
    }

    /// Takes just the steps of `chain`, and returns the contradiction that they end in.
    fn replay(
        &mut self,
        assumption: Assumption,
        chain: &[(Rule, Id)],
        before: &Sheet,
    ) -> Result<Option<Contradiction>, Stop> {
        self.meter.tick(4 * chain.len() as u64)?;
        let marks = self.marks_of(assumption);
        let mut follow = || {
            self.sheet.apply(&marks)?;
            for &(rule, id) in chain {
                self.retry(rule, id)?.iter().try_for_each(|deduction| self.conclude(deduction))?;
            }
            // Seeing that something has no room takes no step of its own.
            for id in Id::each(self.sheet.changed()) {
                [Rule::InteriorBlocked, Rule::InteriorBySum, Rule::SplitRuns]
                    .into_iter()
                    .try_for_each(|rule| self.retry(rule, id).map(drop))?;
            }
            self.lack_of_room().map_or(Ok(()), |contradiction| Err(Stop::from(contradiction)))
        };
        let outcome = follow();
        self.sheet.restore(before);
        match outcome {
            Err(Stop::Contradiction(contradiction)) => Ok(Some(contradiction)),
            outcome => outcome.map(|()| None),
        }
    }

    fn lack_of_room(&self) -> Option<Contradiction> {
        let is_short = |&length: &usize| {
            self.count_places(length, usize::from(self.sheet.left[length]) - 1).is_some()
        };
        self.sheet.lengths().find(is_short).map(Contradiction::NoRoom)
    }

    /// Applies a deduction that rests on refuted `cases`.
    pub(super) fn conclude_from(
        &mut self,
        cases: Vec<Case>,
        deduction: &Deduction,
    ) -> Result<(), Stop> {
        let outcome = self.conclude(deduction);
        if let Some(step) = self.steps().last_mut() {
            step.cases = cases;
        }
        outcome
    }

    /// After [`Reasoner::recovers`] has failed: whether trials of any length would succeed. What those
    /// cannot do, no hard rule can do with fewer given squares either, whereas a limited trial can
    /// fail just for knowing more.
    pub(crate) fn recovers_without_limits(&mut self, clue: Clue) -> Result<bool, Stop> {
        self.is_unlimited = true;
        Ok(self.met_limit && self.recovers(clue, Grade::Hard)?)
    }
}
