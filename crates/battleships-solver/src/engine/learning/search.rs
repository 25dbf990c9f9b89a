//! Decisions, restarts and assumptions.

use solver_support::GaveUp;
use solver_support::work::{Meter, Reservation};

use super::analyze::Analysis;
use super::formula::{Formula, Lit};
use super::order::Order;
use super::propagate::{Propagator, Reason};

/// Conflicts in the shortest run between restarts.
const RESTART_UNIT: u64 = 64;
/// Past so many learnt clauses the worse half is forgotten, and the limit then grows by so many.
const FIRST_LEARNT_LIMIT: usize = 2000;
const LEARNT_LIMIT_GROWTH: usize = 200;
/// Visits in the propagation that take about as long as one step of any engine.
const VISITS_PER_STEP: u64 = 4;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Status {
    Satisfied,
    /// The assumptions cannot all hold.
    Refuted,
    /// The quota ran out. A call with the same assumptions carries on.
    Paused,
}

pub(super) struct Search {
    state: Propagator,
    order: Order,
    analysis: Analysis,
    /// For each variable, the literal to try first.
    phases: Vec<Lit>,
    /// Literals to return to at each restart.
    pub(super) favourites: Vec<Lit>,
    /// The assumptions of the last call. Level `i + 1` belongs to the one at `i`.
    assumed: Vec<Lit>,
    impossible: bool,
    restarts: u64,
    conflicts_left: u64,
    learnt: usize,
    learnt_limit: usize,
    memory: Reservation,
    pub(super) steps: u64,
}

impl Search {
    /// Variables before `hopeful` are tried true first, and the others false.
    pub(super) fn new(formula: Formula, hopeful: usize, meter: &Meter) -> Result<Self, GaveUp> {
        let vars = formula.vars;
        let banned: Vec<Lit> = formula
            .limits
            .iter()
            .filter(|limit| limit.tight_from == 0)
            .flat_map(|limit| limit.terms().filter(|term| term.1 > limit.bound).map(|term| term.0))
            .collect();
        let mut search = Self {
            impossible: formula.impossible,
            state: Propagator::new(formula),
            order: Order::new(vars),
            analysis: Analysis::default(),
            phases: (0..vars)
                .map(|var| if var < hopeful { Lit::of(var) } else { !Lit::of(var) })
                .collect(),
            favourites: Vec::new(),
            assumed: Vec::new(),
            restarts: 1,
            conflicts_left: RESTART_UNIT,
            learnt: 0,
            learnt_limit: FIRST_LEARNT_LIMIT,
            memory: meter.reserve(0)?,
            steps: 0,
        };
        banned.into_iter().for_each(|lit| search.add_clause(&mut vec![!lit]));
        Ok(search)
    }

    pub(super) fn add_var(&mut self) -> Lit {
        let lit = self.state.add_var();
        self.order.add_var();
        self.phases.push(!lit);
        lit
    }

    /// Demands that one of `lits` holds.
    pub(super) fn add_clause(&mut self, lits: &mut Vec<Lit>) {
        self.backtrack(0);
        let trail = &mut self.state.trail;
        lits.retain(|&lit| !trail.holds(!lit));
        match lits[..] {
            _ if lits.iter().any(|&lit| trail.holds(lit)) => {}
            [] => self.impossible = true,
            [only] => trail.assign(only, Reason::Decision),
            _ => _ = self.state.attach(lits, 0),
        }
    }

    pub(super) fn holds(&self, lit: Lit) -> bool {
        self.state.trail.holds(lit)
    }

    /// Whether a literal that holds does so without any decision or assumption.
    pub(super) fn is_forced(&self, lit: Lit) -> bool {
        self.state.trail.of(lit).level == 0
    }

    /// Starts the next call afresh from the favourite phases.
    pub(super) fn rewind(&mut self) {
        self.backtrack(0);
        self.favour();
    }

    fn favour(&mut self) {
        self.favourites.iter().for_each(|&lit| self.phases[lit.var()] = lit);
    }

    fn backtrack(&mut self, level: usize) {
        self.state.backtrack(level, |lit| {
            self.phases[lit.var()] = lit;
            self.order.insert(lit.var());
        });
    }

    /// Looks for an assignment in which `assumptions` hold, for about `quota` steps.
    pub(super) fn solve(
        &mut self,
        assumptions: &[Lit],
        quota: u64,
        meter: &mut Meter,
    ) -> Result<Status, GaveUp> {
        if self.assumed != assumptions {
            self.backtrack(
                self.assumed.iter().zip(assumptions).take_while(|(old, new)| old == new).count(),
            );
            assumptions.clone_into(&mut self.assumed);
        }
        let end = self.steps.saturating_add(quota);
        while !self.impossible {
            let steps = 1 + std::mem::take(&mut self.state.visits) / VISITS_PER_STEP;
            self.steps += steps;
            meter.tick(steps)?;
            if self.steps > end {
                return Ok(Status::Paused);
            }
            if let Err(conflict) = self.state.propagate() {
                self.impossible = self.state.trail.levels.is_empty();
                if !self.impossible {
                    let (level, rank) = self.analysis.learn(&self.state, &mut self.order, conflict);
                    self.assert_learnt(level, rank);
                }
            } else if self.conflicts_left == 0 {
                self.restart()?;
            } else if let Some(status) = self.decide() {
                return Ok(status);
            }
        }
        Ok(Status::Refuted)
    }

    fn assert_learnt(&mut self, level: usize, rank: u32) {
        self.backtrack(level);
        let reason = match self.analysis.clause.len() {
            1 => Reason::Decision,
            _ => Reason::Clause(self.state.attach(&self.analysis.clause, rank)),
        };
        self.state.trail.assign(self.analysis.clause[0], reason);
        self.state.visits += 200 + 16 * self.analysis.clause.len() as u64;
        self.order.decay();
        self.learnt += 1;
        self.conflicts_left = self.conflicts_left.saturating_sub(1);
    }

    fn restart(&mut self) -> Result<(), GaveUp> {
        self.restarts += 1;
        self.conflicts_left = RESTART_UNIT * luby(self.restarts);
        if self.learnt > self.learnt_limit {
            self.backtrack(0);
            self.learnt = self.state.forget();
            self.learnt_limit += LEARNT_LIMIT_GROWTH;
        }
        self.backtrack(self.assumed.len());
        self.favour();
        self.memory.resize(2 * self.state.clause_bytes())
    }

    /// Opens a level, or gives the status if there is nothing to open one with.
    fn decide(&mut self) -> Option<Status> {
        let trail = &mut self.state.trail;
        let lit = match self.assumed.get(trail.levels.len()) {
            Some(&lit) if trail.holds(!lit) => return Some(Status::Refuted),
            Some(&lit) => lit,
            None if trail.lits.len() == self.phases.len() => return Some(Status::Satisfied),
            None => {
                let mut candidates =
                    std::iter::from_fn(|| self.order.pop()).inspect(|_| self.state.visits += 8);
                self.phases[candidates
                    .find(|&var| trail.is_open(Lit::of(var)))
                    .expect("an open variable is in the heap")]
            }
        };
        trail.levels.push(trail.lits.len());
        if !trail.holds(lit) {
            trail.assign(lit, Reason::Decision);
        }
        None
    }
}

/// Term `i`, from 1, of 1, 1, 2, 1, 1, 2, 4, ...
fn luby(mut i: u64) -> u64 {
    while !(i + 1).is_power_of_two() {
        i -= (1 << i.ilog2()) - 1;
    }
    i.div_ceil(2)
}
