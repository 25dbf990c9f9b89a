//! The steps by which a trial gets from its assumption to a contradiction.
//!
//! A chain holds only which rule to use on which line, so it can be followed again with some of
//! its links left out.

use smallvec::SmallVec;

use crate::rules::agenda::retry;
use crate::rules::contradiction::Contradiction;
use crate::rules::deducer::{Deducer, Stop};
use crate::rules::deduction::{Deduction, Marks};
use crate::rules::line_id::LineId;
use crate::rules::sheet::Sheet;
use crate::rules::state::State;
use crate::rules::step::Assumption;
use crate::rules::table::Rule;

/// The steps that are taken in search of a contradiction, before the idle ones are dropped.
pub(in crate::rules) const MAX_EXPLORED: usize = 32;
/// Why a replay cannot end otherwise than it did.
pub(in crate::rules) const FOLLOWED: &str = "the chain has been followed before";
/// Following a link again takes about as long as this many steps of an engine.
const LINK_COST: u64 = 4;
/// Rules that can see that something has no room on a line, which takes no step of its own.
const SEEING_NO_ROOM: [Rule; 3] = [Rule::InteriorBlocked, Rule::InteriorBySum, Rule::SplitRuns];

#[derive(Clone, Copy)]
pub(super) struct Link {
    pub(super) rule: Rule,
    pub(super) line: LineId,
}

pub(super) struct Chain {
    pub(super) assumption: Assumption,
    pub(super) links: SmallVec<[Link; MAX_EXPLORED]>,
}

impl Chain {
    /// The number of steps that it shows.
    pub(super) fn size(&self) -> usize {
        shown_steps(&self.links)
    }

    /// Drops the links that the contradiction does not need, from the last, until the chain shows
    /// at most `enough` steps, or cannot come down to `limit`.
    pub(super) fn prune(
        &mut self,
        deducer: &mut Deducer<'_>,
        start: &Sheet,
        enough: Option<usize>,
        limit: usize,
    ) -> Result<(), Stop> {
        for i in (0..self.links.len()).rev() {
            let is_short_enough = enough.is_some_and(|enough| self.size() <= enough);
            if is_short_enough || shown_steps(&self.links[i..]) > limit + 1 {
                break;
            }
            let link = self.links.remove(i);
            if self.replay(deducer, start)?.is_none() {
                self.links.insert(i, link);
            }
        }
        Ok(())
    }

    /// The contradiction that just these links end in. The sheet goes back to `start`.
    pub(super) fn replay(
        &self,
        deducer: &mut Deducer<'_>,
        start: &Sheet,
    ) -> Result<Option<Contradiction>, Stop> {
        deducer.meter.tick(LINK_COST * self.links.len() as u64)?;
        let outcome = self.follow(deducer);
        // No rule has been sought, so the agenda is as it was.
        deducer.state.sheet.restore(start);
        Stop::contradiction(outcome)
    }

    fn follow(&self, deducer: &mut Deducer<'_>) -> Result<(), Stop> {
        let marks = marks_of(self.assumption, &deducer.state.sheet);
        deducer.state.sheet.apply(&marks)?;
        for link in &self.links {
            if let Some(finding) = &deducer.find_again(link.rule, link.line, None)? {
                deducer.state.sheet.apply(&finding.deduction.marks)?;
            }
        }
        Ok(check_room(&deducer.state)?)
    }
}

/// A ship part is supposed with the water at its corners, and a ship with the water around it.
pub(super) fn marks_of(assumption: Assumption, sheet: &Sheet) -> Marks {
    let mut supposed = Deduction::of_board();
    match assumption {
        Assumption::Square(guess) => {
            let row = LineId::row(guess.pos().row());
            supposed.mark(row, 1 << guess.pos().col(), guess.square().is_ship());
            sheet.add_corners(&mut supposed);
        }
        Assumption::Ship(ship) => sheet.add_ship(&mut supposed, ship),
    }
    supposed.marks
}

/// Fails if a part, a line's sum or the ships of some length have no room.
fn check_room(state: &State) -> Result<(), Contradiction> {
    for line in state.sheet.affected().iter() {
        for rule in SEEING_NO_ROOM {
            retry(rule, state, line)?;
        }
    }
    check_places(state)
}

/// Fails if the ships of some length have too few places.
pub(super) fn check_places(state: &State) -> Result<(), Contradiction> {
    for length in state.sheet.lengths() {
        let too_few = usize::from(state.sheet.left[length]) - 1;
        if state.count_places(length, too_few).is_some() {
            return Err(Contradiction::NoRoom(length));
        }
    }
    Ok(())
}

/// Lines that are full, or tight, one after another are taken in one step.
pub(super) fn merges(rule: Rule, next: Rule) -> bool {
    rule == next && matches!(rule, Rule::FullLine | Rule::TightLine)
}

fn shown_steps(links: &[Link]) -> usize {
    links.chunk_by(|link, next| merges(link.rule, next.rule)).count()
}
