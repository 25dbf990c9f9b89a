//! Turns a conflict into a clause that prevents it.

use super::formula::Lit;
use super::order::Order;
use super::propagate::{Conflict, Propagator, Reason};

#[derive(Default)]
pub(super) struct Analysis {
    /// The clause learnt. Its first literal is the one it asserts, its second the next latest.
    pub(super) clause: Vec<Lit>,
    seen: Vec<bool>,
    marked: Vec<Lit>,
    levels: Vec<u32>,
}

/// Whether `test` passes for each true literal that made `reason` demand `lit`. Those of a
/// cardinality constraint are the ones before place `before` on the trail.
#[inline]
fn all_causes(
    state: &Propagator,
    lit: Lit,
    reason: Reason,
    before: u32,
    mut test: impl FnMut(Lit) -> bool,
) -> bool {
    match reason {
        Reason::Decision => false,
        Reason::Implied(cause) => test(cause),
        Reason::Clause(at) => state.clause(at).iter().all(|&other| other == lit || test(!other)),
        Reason::Limit(id) => state.limits[id as usize].lits.iter().all(|&other| {
            !state.trail.holds(other)
                || state.trail.assignments[other.var()].place >= before
                || test(other)
        }),
    }
}

impl Analysis {
    /// Resolves back to the first unique implication point. Returns the level to go back to, and
    /// the number of levels in the clause.
    pub(super) fn learn(
        &mut self,
        state: &Propagator,
        order: &mut Order,
        conflict: Conflict,
    ) -> (usize, u32) {
        let (trail, Conflict(mut lit, mut reason)) = (&state.trail, conflict);
        let of = |lit: Lit| trail.assignments[lit.var()];
        self.seen.resize(trail.assignments.len(), false);
        self.clause.clear();
        self.clause.push(lit);
        let (mut waiting, mut place) = (0, trail.lits.len());
        let mut before = if matches!(reason, Reason::Limit(_)) { of(lit).place } else { u32::MAX };
        let mut first = Some(!lit);
        loop {
            let mut note = |cause: Lit| {
                if !self.seen[cause.var()] && of(cause).level > 0 {
                    self.seen[cause.var()] = true;
                    self.marked.push(cause);
                    order.bump(cause.var());
                    match of(cause).level as usize == trail.levels.len() {
                        true => waiting += 1,
                        false => self.clause.push(!cause),
                    }
                }
                true
            };
            first.take().map(&mut note);
            all_causes(state, lit, reason, before, note);
            place = trail.lits[..place]
                .iter()
                .rposition(|lit| self.seen[lit.var()])
                .expect("a cause is waiting");
            lit = trail.lits[place];
            waiting -= 1;
            if waiting == 0 {
                break;
            }
            (reason, before) = (of(lit).reason, place as u32);
        }
        self.clause[0] = !lit;

        let known = |cause: Lit| self.seen[cause.var()] || of(cause).level == 0;
        self.clause.retain(|&other| {
            other == !lit || !all_causes(state, !other, of(other).reason, of(other).place, known)
        });
        self.marked.drain(..).for_each(|lit| self.seen[lit.var()] = false);

        self.levels.clear();
        self.levels.extend(self.clause.iter().map(|&lit| of(lit).level));
        let latest = (1..self.clause.len()).max_by_key(|&i| self.levels[i]);
        let back_to = latest.map_or(0, |i| {
            self.clause.swap(1, i);
            self.levels[i] as usize
        });
        self.levels.sort_unstable();
        self.levels.dedup();
        (back_to, self.levels.len() as u32)
    }
}
