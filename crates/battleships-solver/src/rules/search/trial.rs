//! Trials: suppose one square, or one ship, and follow the easy and medium rules for a few steps.

use smallvec::SmallVec;

use super::argument::{Argument, MAX_TRIAL_STEPS, denial, suppose};
use super::chain::{Chain, FOLLOWED, Link, MAX_EXPLORED, marks_of};
use super::choice::Choice;
use crate::model::{Axis, Clue, Ship, Solution, Square};
use crate::rules::agenda::Finding;
use crate::rules::deducer::{Deducer, Stop};
use crate::rules::grade::Grade;
use crate::rules::sheet::Sheet;
use crate::rules::state::MAX_PLACES;
use crate::rules::step::{Assumption, Case};
use crate::rules::table::Rule;

/// What a trial costs a reader besides its chain, in steps.
pub(in crate::rules) const OVERHEAD: usize = 2;

/// Which of the trials that work is taken.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::rules) enum Preference {
    /// The first that is found, going on from the square of the last one.
    First,
    /// The one with the fewest steps.
    Shortest,
    /// The one that settles the most squares for its steps, with the easy and medium ones after it.
    Telling,
    /// The first that is found, however many steps it has.
    AnyLength,
}

pub(in crate::rules) struct Trials<'a> {
    /// Some solution of the puzzle. What it shows cannot be refuted.
    guide: &'a Solution,
    /// Its ship squares, by rows.
    guide_rows: Vec<u64>,
    /// By rows, the squares on which a trial is known to fail as the marks stand.
    harmless: Vec<u64>,
    pub(in crate::rules) preference: Preference,
    /// The square, in reading order, at which the search begins.
    cursor: usize,
    /// Whether a longer trial might have succeeded in the last search.
    pub(in crate::rules) met_limit: bool,
}

impl<'a> Trials<'a> {
    pub(in crate::rules) fn new(guide: &'a Solution, preference: Preference) -> Self {
        let ships_in = |row: &[Square]| {
            row.iter().rfold(0, |bits, square| bits << 1 | u64::from(square.is_ship()))
        };
        Self {
            guide,
            guide_rows: guide.grid().rows().map(ships_in).collect(),
            harmless: vec![0; guide.dims().rows()],
            preference,
            cursor: 0,
            met_limit: false,
        }
    }

    /// Settles a square or rules out places, where no direct rule applies. Returns whether it can.
    pub(in crate::rules) fn step(&mut self, deducer: &mut Deducer<'_>) -> Result<bool, Stop> {
        self.met_limit = false;
        let start = &deducer.state.sheet.checkpoint();
        deducer.state.note_homes();
        let chains =
            deducer.off_the_record(|deducer| match self.refuted_square(deducer, start)? {
                Some(chain) => Ok(vec![chain]),
                None => self.refuted_places(deducer, start),
            })?;
        deducer.state.homes.clear();
        for chain in &chains {
            let mut cases = Vec::new();
            if deducer.is_recording() {
                cases.push(shown(chain, deducer, start)?);
            }
            deducer.apply_with(&denial(chain.assumption, Rule::Trial), cases)?;
        }
        deducer.state.bans.extend(places(&chains));
        Ok(!chains.is_empty())
    }

    fn refuted_square(
        &mut self,
        deducer: &mut Deducer<'_>,
        start: &Sheet,
    ) -> Result<Option<Chain>, Stop> {
        self.harmless.fill(0);
        // The best so far, and the squares that it settles.
        let mut best: Option<(Chain, usize)> = None;
        for index in (self.cursor..start.dims.area()).chain(0..self.cursor) {
            let pos = start.dims.pos(index);
            if !start.is_open(pos) || self.harmless[pos.row()] >> pos.col() & 1 == 1 {
                continue;
            }
            let truth = Clue::new(pos, self.guide.grid()[pos]);
            let wrong = if truth.square().is_ship() { Square::Water } else { Square::Ship };
            let guess = Assumption::Square(Clue::new(pos, wrong));
            let Some(chain) = self.failing(deducer, start, guess)? else { continue };
            let gain = match self.preference {
                Preference::Telling => settled_by(truth, deducer, start)?,
                _ => 1,
            };
            // The longest chain that would give more for each step than the best does.
            let to_beat = best.as_ref().map_or(Some(MAX_TRIAL_STEPS), |(best, best_gain)| {
                ((gain * (best.size() + OVERHEAD) - 1) / best_gain).checked_sub(OVERHEAD)
            });
            let Some(limit) = to_beat.map(|limit| limit.min(MAX_TRIAL_STEPS)) else { continue };
            let Some(chain) = self.within(limit, chain, deducer, start)? else { continue };
            match self.preference {
                Preference::First | Preference::AnyLength => {
                    self.cursor = index;
                    return Ok(Some(chain));
                }
                Preference::Shortest if chain.size() == 0 => return Ok(Some(chain)),
                Preference::Shortest | Preference::Telling => best = Some((chain, gain)),
            }
        }
        Ok(best.map(|(chain, _)| chain))
    }

    /// Refuted places of ships that have few: just those that a direct rule needs, or if none
    /// applies yet, all of them for the trials to come.
    fn refuted_places(
        &mut self,
        deducer: &mut Deducer<'_>,
        start: &Sheet,
    ) -> Result<Vec<Chain>, Stop> {
        let mut tried = self.guide.ships().to_vec();
        let mut chains = Vec::new();
        for ship in Choice::all(&deducer.state, MAX_PLACES).into_iter().flat_map(|few| few.ships) {
            if !tried.contains(&ship) {
                tried.push(ship);
                if let Some(chain) = self.failing(deducer, start, Assumption::Ship(ship))? {
                    chains.extend(self.within(MAX_TRIAL_STEPS, chain, deducer, start)?);
                }
            }
        }
        if self.preference == Preference::AnyLength || !leads_on(deducer, &chains)? {
            return Ok(chains);
        }
        for i in (0..chains.len()).rev() {
            let chain = chains.remove(i);
            if !leads_on(deducer, &chains)? {
                chains.insert(i, chain);
            }
        }
        Ok(chains)
    }

    /// The chain by which `assumption` leads to a contradiction. The sheet goes back to `start`.
    fn failing(
        &mut self,
        deducer: &mut Deducer<'_>,
        start: &Sheet,
        assumption: Assumption,
    ) -> Result<Option<Chain>, Stop> {
        let mut chain = Chain { assumption, links: SmallVec::new() };
        let outcome = self.explore(deducer, start, &mut chain);
        deducer.go_back_to_rest(start);
        self.met_limit |= outcome.is_err() || chain.links.len() >= MAX_EXPLORED;
        Ok(Stop::contradiction(outcome)?.map(|_| chain))
    }

    /// `chain`, if it can do with at most `limit` steps.
    fn within(
        &self,
        limit: usize,
        mut chain: Chain,
        deducer: &mut Deducer<'_>,
        start: &Sheet,
    ) -> Result<Option<Chain>, Stop> {
        // Most steps have nothing to do with the contradiction. They all go if the shortest chain
        // is wanted, and otherwise as many as it takes.
        match self.preference {
            Preference::First => chain.prune(deducer, start, Some(limit), limit)?,
            Preference::Shortest | Preference::Telling => {
                chain.prune(deducer, start, None, limit)?
            }
            Preference::AnyLength => return Ok(Some(chain)),
        }
        Ok((chain.size() <= limit).then_some(chain))
    }

    /// Makes the assumption of `chain`, and adds a link for each step that follows.
    fn explore(
        &mut self,
        deducer: &mut Deducer<'_>,
        start: &Sheet,
        chain: &mut Chain,
    ) -> Result<(), Stop> {
        let marks = marks_of(chain.assumption, start);
        deducer.state.sheet.apply(&marks)?;
        while self.preference == Preference::AnyLength || chain.links.len() < MAX_EXPLORED {
            match &deducer.find(Grade::Medium) {
                Ok(Some(Finding { rule, deduction })) => {
                    chain.links.push(Link { rule: *rule, line: deduction.line });
                    deducer.state.sheet.apply(&deduction.marks)?;
                }
                Ok(None) => {
                    self.note_harmless(start, &deducer.state.sheet);
                    break;
                }
                Err(stop) => return Err(*stop),
            }
        }
        Ok(())
    }

    /// A trial has come to rest at `end` without a contradiction, so none of the squares that it
    /// has marked wrongly could lead to one by itself.
    fn note_harmless(&mut self, start: &Sheet, end: &Sheet) {
        for row in end.touched().on_axis(Axis::Rows) {
            let truth = self.guide_rows[row.index()];
            let wrong = end[row].ship & !truth | !end[row].room & truth;
            self.harmless[row.index()] |= start[row].open() & wrong;
        }
    }
}

fn places(chains: &[Chain]) -> impl Iterator<Item = Ship> {
    chains.iter().filter_map(|chain| chain.assumption.ship())
}

/// Whether a direct rule applies once the places that `chains` refute are ruled out.
fn leads_on(deducer: &mut Deducer<'_>, chains: &[Chain]) -> Result<bool, Stop> {
    if chains.is_empty() {
        return Ok(false);
    }
    let earlier_bans = deducer.state.bans.len();
    // The homes take each line that is not touched to have kept its places.
    let homes = std::mem::take(&mut deducer.state.homes);
    deducer.state.bans.extend(places(chains));
    let is_found = deducer.find(Grade::Hard)?.is_some();
    deducer.state.bans.truncate(earlier_bans);
    deducer.state.homes = homes;
    Ok(is_found)
}

/// The squares that the easy and medium rules settle, given `truth`. The sheet goes back to `start`.
fn settled_by(truth: Clue, deducer: &mut Deducer<'_>, start: &Sheet) -> Result<usize, Stop> {
    suppose(deducer, Assumption::Square(truth))?;
    while deducer.step(Grade::Medium)? {}
    let settled = start.open_count - deducer.state.sheet.open_count;
    deducer.go_back_to_rest(start);
    Ok(settled)
}

/// `chain` as a case, with just the squares that it needs. The deducer is recording.
fn shown(chain: &Chain, deducer: &mut Deducer<'_>, start: &Sheet) -> Result<Case, Stop> {
    let argument = deducer.off_the_record(|deducer| {
        let contradiction = chain.replay(deducer, start)?.expect(FOLLOWED);
        let mut argument = Argument::of_chain(chain, contradiction);
        argument.trim(deducer).map(|()| argument)
    })?;
    Ok(argument.to_case(deducer)?.expect(FOLLOWED))
}
