//! Case splits: every wrong place for a ship is followed to a contradiction.
//!
//! A split is over the ships that could cover one part, or over the places for one length. A few
//! with the fewest cases are looked into, as far as the direct rules go, and the one that promises
//! the shortest proof is taken.

use grid_core::Pos;

use super::hard::Ships;
use super::reasoner::{Reasoner, Stop};
use super::sheet::{Deduction, Id};
use super::{Assumption, Case, Contradiction, Grade, Rule};
use crate::Ship;

/// The splits that are compared: at the top, and inside a case.
const CANDIDATES: [usize; 2] = [8, 3];
/// Splits nested deeper than this would overflow the stack, and could never be finished anyway.
const MAX_DEPTH: usize = 200;

pub(super) struct Split {
    /// The part that the ships cover; `None` if they are all the places for one length.
    part: Option<Pos>,
    pub(super) ships: Ships,
}

impl Split {
    fn deduction(&self) -> Deduction {
        match self.part {
            Some(part) => Deduction::new(Rule::CaseSplit, Id(part.row()), 1 << part.col(), 0),
            None => Deduction::new(
                Rule::CaseSplit,
                Id(0),
                0,
                self.ships.first().map_or(0, |ship| ship.length()),
            ),
        }
    }
}

impl Reasoner<'_> {
    /// Places a ship of the puzzle's only solution by a case split. Without `prove`, the cases are
    /// not worked out. Returns the number of wrong cases.
    pub(super) fn case_split(&mut self, prove: bool) -> Result<usize, Stop> {
        let split = self.choose_split(0)?;
        let (right, wrong): (Ships, Ships) =
            split.ships.iter().copied().partition(|ship| self.guide.ships().contains(ship));
        let cases = if prove { self.refute_all(&wrong, 0)? } else { Vec::new() };
        let deduction = right
            .into_iter()
            .fold(split.deduction(), |deduction, ship| self.sheet.placing(ship, deduction));
        self.conclude_from(cases, &deduction)?;
        Ok(wrong.len())
    }

    /// The splits with at most `most` cases, those with the fewest first.
    pub(super) fn splits(&self, most: usize) -> Vec<Split> {
        let by_part =
            self.unfinished().map(|part| Split { part: Some(part), ships: self.covering(part) });
        let by_length = self.sheet.lengths().map(|length| Split {
            part: None,
            ships: self.places(length).take(most.saturating_add(1)).collect(),
        });
        let mut splits: Vec<Split> =
            by_part.chain(by_length).filter(|split| split.ships.len() <= most).collect();
        splits.sort_by_key(|split| split.ships.len());
        splits
    }

    fn choose_split(&mut self, depth: usize) -> Result<Split, Stop> {
        let mut splits = self.splits(usize::MAX);
        splits.truncate(CANDIDATES[depth.min(1)]);

        let (log, mut best) = (self.log.take(), (u64::MAX, 0));
        for (i, split) in splits.iter().enumerate() {
            let mut cost = 0;
            for &ship in
                split.ships.iter().filter(|ship| depth > 0 || !self.guide.ships().contains(ship))
            {
                let before = self.sheet.clone();
                let (steps, contradiction) = self.follow(ship)?;
                // A case that stalls needs splits of its own, and the more so the more is open.
                cost += steps
                    + if contradiction.is_some() {
                        0
                    } else {
                        100 + (self.sheet.open as u64).pow(3) / 64
                    };
                self.sheet = before;
                if cost >= best.0 {
                    break;
                }
            }
            best = best.min((cost, i));
        }
        self.log = log;
        Ok(splits.swap_remove(best.1))
    }

    /// Places `ship` and takes direct steps: how many, and the contradiction if they reach one.
    fn follow(&mut self, ship: Ship) -> Result<(u64, Option<Contradiction>), Stop> {
        let marks = self.sheet.placing(ship, Deduction::new(Rule::CaseSplit, Id(0), 0, 0)).marks;
        let (mut outcome, mut steps) =
            (self.sheet.apply(&marks).map(|()| true).map_err(Stop::from), 0);
        while let Ok(true) = outcome {
            (outcome, steps) = (self.direct_step(Grade::Hard), steps + 1);
        }
        match outcome {
            Err(Stop::Contradiction(contradiction)) => Ok((steps, Some(contradiction))),
            outcome => outcome.map(|_| (steps, None)),
        }
    }

    fn refute_all(&mut self, ships: &[Ship], depth: usize) -> Result<Vec<Case>, Stop> {
        if depth > MAX_DEPTH {
            return Err(self.meter.out_of_memory().into());
        }
        let (banned, mut cases) = (self.banned.len(), Vec::new());
        for &ship in ships {
            let (before, first) = (self.sheet.clone(), self.steps().len());
            let contradiction = match self.follow(ship)?.1 {
                Some(contradiction) => contradiction,
                None => {
                    let split = self.choose_split(depth + 1)?;
                    let inner = self.refute_all(&split.ships, depth + 1)?;
                    self.conclude_from(inner, &split.deduction())?;
                    Contradiction::EveryCase
                }
            };
            cases.push(Case {
                assumption: Assumption::Ship(ship),
                steps: self.take_steps(first),
                contradiction,
            });
            self.sheet = before;
            self.banned.extend([ship]);
        }
        self.banned.truncate(banned);
        Ok(cases)
    }
}
