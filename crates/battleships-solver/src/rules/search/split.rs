//! Case splits: every wrong place for a ship is followed to a contradiction.
//!
//! A few of the choices with the fewest cases are looked into, as far as the direct rules go, and
//! the one that promises the shortest proof is taken.

use super::choice::Choice;
use crate::model::{Ship, Solution};
use crate::rules::agenda::Finding;
use crate::rules::contradiction::Contradiction;
use crate::rules::deducer::{Deducer, Stop};
use crate::rules::deduction::Deduction;
use crate::rules::grade::Grade;
use crate::rules::state::Ships;
use crate::rules::step::{Assumption, Case};
use crate::rules::table::Rule;

/// The choices that are compared for an outermost split, and for one inside a case.
const OUTER_CANDIDATES: usize = 8;
const INNER_CANDIDATES: usize = 3;
/// Splits nested deeper than this would overflow the stack, and could never be finished anyway.
const MAX_DEPTH: usize = 200;

/// What becomes of the wrong cases of a split.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::rules) enum WrongCases {
    Refuted,
    /// They are known to be wrong, and only their number is wanted.
    Counted,
}

/// Places a ship of `solution`, the puzzle's only one. Returns the number of wrong cases.
pub(in crate::rules) fn place_a_ship(
    deducer: &mut Deducer<'_>,
    solution: &Solution,
    wrong_cases: WrongCases,
) -> Result<usize, Stop> {
    let choice = most_promising(deducer, OUTER_CANDIDATES, solution.ships())?;
    let (right, wrong): (Ships, Ships) =
        choice.ships.iter().copied().partition(|ship| solution.ships().contains(ship));
    let cases = match wrong_cases {
        WrongCases::Refuted => refute_all(deducer, &wrong, 0)?,
        WrongCases::Counted => Vec::new(),
    };
    let mut deduction = choice.deduction();
    for ship in right {
        deducer.state.sheet.add_ship(&mut deduction, ship);
    }
    deducer.apply_with(&Finding { rule: Rule::CaseSplit, deduction }, cases)?;
    Ok(wrong.len())
}

fn refute_all(deducer: &mut Deducer<'_>, ships: &[Ship], depth: usize) -> Result<Vec<Case>, Stop> {
    if depth > MAX_DEPTH {
        return Err(deducer.meter.out_of_memory().into());
    }
    let earlier_bans = deducer.state.bans.len();
    let mut cases = Vec::new();
    for &ship in ships {
        let before = deducer.snapshot();
        let first_step = deducer.recorded();
        let contradiction = match follow(deducer, ship)?.contradiction {
            Some(contradiction) => contradiction,
            None => refute_by_split(deducer, depth + 1)?,
        };
        let steps = deducer.take_steps(first_step);
        cases.push(Case { assumption: Assumption::Ship(ship), steps, contradiction });
        deducer.go_back(before);
        deducer.state.bans.extend([ship]);
    }
    deducer.state.bans.truncate(earlier_bans);
    Ok(cases)
}

/// Ends a wrong case in which the direct rules have stalled.
fn refute_by_split(deducer: &mut Deducer<'_>, depth: usize) -> Result<Contradiction, Stop> {
    let choice = most_promising(deducer, INNER_CANDIDATES, &[])?;
    let cases = refute_all(deducer, &choice.ships, depth)?;
    deducer.apply_with(&Finding { rule: Rule::CaseSplit, deduction: choice.deduction() }, cases)?;
    Ok(Contradiction::EveryCase)
}

/// The one of the first `candidates` choices whose cases, but for the `right` ones, look shortest.
fn most_promising(
    deducer: &mut Deducer<'_>,
    candidates: usize,
    right: &[Ship],
) -> Result<Choice, Stop> {
    let mut choices = Choice::all(&deducer.state, usize::MAX);
    let (mut best, mut least_cost) = (0, u64::MAX);
    for (index, choice) in choices.iter().enumerate().take(candidates) {
        let mut cost = 0;
        for &ship in choice.ships.iter().filter(|ship| !right.contains(ship)) {
            cost += deducer.off_the_record(|deducer| likely_steps(deducer, ship))?;
            if cost >= least_cost {
                break;
            }
        }
        if cost < least_cost {
            (best, least_cost) = (index, cost);
        }
    }
    Ok(choices.swap_remove(best))
}

/// A guess at the steps that it takes to refute `ship`.
fn likely_steps(deducer: &mut Deducer<'_>, ship: Ship) -> Result<u64, Stop> {
    // A case that stalls needs splits of its own, and the more so the more is open.
    const STALL_STEPS: u64 = 100;
    const OPEN_CUBED_PER_STEP: u64 = 64;
    let before = deducer.snapshot();
    let Followed { mut steps, contradiction } = follow(deducer, ship)?;
    if contradiction.is_none() {
        steps += STALL_STEPS + (deducer.state.sheet.open_count as u64).pow(3) / OPEN_CUBED_PER_STEP;
    }
    deducer.go_back(before);
    Ok(steps)
}

struct Followed {
    steps: u64,
    /// `None` if the direct rules stall.
    contradiction: Option<Contradiction>,
}

/// Places `ship`, and takes direct steps while there are any.
fn follow(deducer: &mut Deducer<'_>, ship: Ship) -> Result<Followed, Stop> {
    let mut placing = Deduction::of_board(0);
    deducer.state.sheet.add_ship(&mut placing, ship);
    let mut outcome = deducer.state.sheet.apply(&placing.marks).map(|()| true).map_err(Stop::from);
    let mut steps = 0;
    while let Ok(true) = outcome {
        outcome = deducer.step(Grade::Hard);
        steps += 1;
    }
    Ok(Followed { steps, contradiction: Stop::contradiction(outcome)? })
}
