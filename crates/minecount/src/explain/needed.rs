//! The steps that one cell needs.
//!
//! The usual steps are found until one decides the cell. Going backwards from that one, each step
//! keeps only the earlier results without which it would not follow. The steps left are then made
//! afresh, since with fewer cells known a number needs other mines, and their sentences say so.

use std::collections::BTreeMap;

use solver_support::GaveUp;
use solver_support::work::Meter;

use super::explainer::Explainer;
use super::finding::Finding;
use super::step::Step;
use crate::engine::field::{CellId, Field, Status};
use crate::engine::refute::Refuter;
use crate::logic::Deduction;
use crate::model::{Position, Total};

/// Testing what a step can spare is quadratic, so one that rests on more cells keeps them all.
const MOST_PREMISES_TESTED: usize = 512;

/// The steps to `cell`, which is hidden and certain; its own is the last.
pub(super) fn steps_for(
    position: &Position,
    cell: CellId,
    meter: &mut Meter,
) -> Result<Vec<Step>, GaveUp> {
    let mut usual = Explainer::new(position, meter)?;
    while usual.first_word_on(cell).is_none() && usual.advance(Deduction::Total, meter)? {}
    let mut refuter = Refuter::new(position);
    // For each step, the cells of it that later ones rest on.
    let (own_step, held) = usual.first_word_on(cell).expect("it is certain");
    let mut wanted = BTreeMap::from([(own_step, vec![(cell, held)])]);
    let mut kept = Vec::new();
    while let Some((index, mut cells)) = wanted.pop_last() {
        cells.sort_unstable();
        cells.dedup();
        let finding = Finding {
            deduction: usual.steps[index].deduction,
            because: usual.numbers_of(index),
            decided: cells,
        };
        let mut premises = usual.premises(&finding.because, finding.deduction, index);
        // The first to be tried for sparing are those of the longest chains not yet needed.
        premises.sort_by_key(|&(_, step)| (!wanted.contains_key(&step), usual.efforts[step]));
        if premises.len() <= MOST_PREMISES_TESTED {
            for at in (0..premises.len()).rev() {
                let spared = premises.remove(at);
                let known = premises.iter().map(|&(cell, _)| (cell, usual.field.mines_at(cell)));
                if !follows(&finding, known, position.total(), &mut refuter, meter)? {
                    premises.insert(at, spared);
                }
            }
        }
        for (cell, step) in premises {
            wanted.entry(step).or_default().push((cell, usual.held(cell)));
        }
        kept.push(finding);
    }
    drop(usual);

    let mut afresh = Explainer::new(position, meter)?;
    for mut finding in kept.into_iter().rev() {
        finding.decided.retain(|&(cell, _)| afresh.step_of(cell).is_none());
        if !finding.decided.is_empty() {
            afresh.record(simplest_form(finding, &afresh.field))?;
        }
    }
    let (last, _) = afresh.first_word_on(cell).expect("the last finding has it");
    Ok(chain_to(last, afresh.steps))
}

/// The usual steps to the first safe cell that they find, its own last; none if no cell is safe.
pub(crate) fn steps_to_a_safe_cell(
    position: &Position,
    meter: &mut Meter,
) -> Result<Vec<Step>, GaveUp> {
    let mut usual = Explainer::new(position, meter)?;
    let mut looked_at = 0;
    while usual.advance(Deduction::Total, meter)? {
        let fresh = looked_at..usual.steps.len();
        looked_at = fresh.end;
        let with_safe = fresh.filter(|&step| !usual.steps[step].safe.is_empty());
        if let Some(easiest) = with_safe.min_by_key(|&step| usual.efforts[step]) {
            return Ok(chain_to(easiest, usual.steps));
        }
    }
    Ok(Vec::new())
}

/// Whether the numbers of `finding` decide its cells when only those `known` are decided.
fn follows(
    finding: &Finding,
    known: impl Iterator<Item = (CellId, u8)>,
    total: Total,
    refuter: &mut Refuter<'_>,
    meter: &mut Meter,
) -> Result<bool, GaveUp> {
    let total = if finding.deduction == Deduction::Total { total } else { Total::Unknown };
    let untouched = refuter.field.mark();
    known.for_each(|(cell, mines)| refuter.field.decide_count(cell, mines));
    let mut all_follow = true;
    for &claim in &finding.decided {
        refuter.denied = Some(claim);
        all_follow = all_follow && refuter.is_refuted([&finding.because, &[]], total, meter)?;
    }
    refuter.field.undo(untouched);
    Ok(all_follow)
}

/// `finding` as the rule for one number or for two, if either decides its cells on `field`.
fn simplest_form(finding: Finding, field: &Field) -> Finding {
    let singles = finding.because.iter().filter_map(|&number| Finding::single(number, field));
    let pairs = match finding.because[..] {
        [a, b] => [Finding::pair(a, b, field), Finding::pair(b, a, field)],
        _ => [None, None],
    };
    let covers =
        |simple: &Finding| finding.decided.iter().all(|cell| simple.decided.contains(cell));
    match singles.chain(pairs.into_iter().flatten()).find(covers) {
        Some(simple) => simple,
        None => {
            let is_live = |&number: &CellId| field.around(number, Status::Unknown).next().is_some();
            let because = finding.because.into_iter().filter(is_live).collect();
            Finding { deduction: finding.deduction.max(Deduction::Set), because, ..finding }
        }
    }
}

/// For each of `steps`, whether it is the last or one that the last rests on, however indirectly.
pub(super) fn needed_by_the_last(steps: &[Step]) -> Vec<bool> {
    let mut is_needed = vec![false; steps.len()];
    is_needed[steps.len() - 1] = true;
    for (index, step) in steps.iter().enumerate().rev() {
        if is_needed[index] {
            step.rests_on.iter().for_each(|&earlier| is_needed[earlier] = true);
        }
    }
    is_needed
}

/// The step at `last` and all that it rests on, numbered afresh.
fn chain_to(last: usize, mut steps: Vec<Step>) -> Vec<Step> {
    steps.truncate(last + 1);
    let is_needed = needed_by_the_last(&steps);
    let mut chain = Vec::new();
    let mut new_indices = Vec::new();
    for (mut step, is_needed) in steps.into_iter().zip(is_needed) {
        new_indices.push(chain.len());
        if is_needed {
            step.rests_on.iter_mut().for_each(|earlier| *earlier = new_indices[*earlier]);
            chain.push(step);
        }
    }
    chain
}
