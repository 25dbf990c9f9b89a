//! Every group's chance of a mine, in floats.
//!
//! Each part gets a pass up. [`joint`] combines the parts under the mine total and hands each its
//! outside weights, and a pass down then gives the chances. All terms are positive and none
//! underflows, so a chance is zero exactly when no layout has it.

mod joint;
mod kernels;
mod part;
mod wide;

use solver_support::GaveUp;
use solver_support::work::Meter;

use super::workspace::{Weighing, Workspace};
use joint::Joint;
pub(crate) use part::Inside;
pub(crate) use wide::Wide;

/// A cell's chances. Each is zero only if it is impossible, and keeps its precision when tiny.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Chance {
    pub mine: f64,
    pub safe: f64,
}

impl Chance {
    pub const MINE: Self = Self { mine: 1.0, safe: 0.0 };
    pub const SAFE: Self = Self { mine: 0.0, safe: 1.0 };

    #[inline]
    pub fn is_certain(self) -> bool {
        self.mine == 0.0 || self.safe == 0.0
    }

    #[inline]
    fn new(mine: Wide, safe: Wide) -> Self {
        Self { mine: share(mine, safe), safe: share(safe, mine) }
    }
}

/// `part / (part + rest)`, and exactly 0 or 1 only if one of them is zero.
#[inline]
pub(crate) fn share(part: Wide, rest: Wide) -> f64 {
    match (part.is_zero(), rest.is_zero()) {
        (true, _) => 0.0,
        (_, true) => 1.0,
        _ => (part / (part + rest)).to_f64().clamp(0_f64.next_up(), 1_f64.next_down()),
    }
}

/// The weight of all layouts, with a binomial left apart since few callers need it worked out.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Weight {
    factor: Wide,
    binomial: (usize, usize),
}

/// The factorials needed so far. A ratio of two shares the rounding errors of the smaller.
#[derive(Debug, Default)]
pub(crate) struct Factorials(Vec<Wide>);

impl Weight {
    pub fn value(self, Factorials(factorials): &mut Factorials) -> Wide {
        let (n, k) = self.binomial;
        while factorials.len() <= n {
            let next = factorials.last().map(|&last| last * Wide::from(factorials.len() as f64));
            factorials.push(next.unwrap_or(Wide::ONE));
        }
        self.factor * factorials[n] / (factorials[k] * factorials[n - k])
    }
}

#[derive(Debug, Clone)]
pub(crate) struct Odds {
    pub weight: Weight,
    /// For a cell of each group.
    pub groups: Vec<Chance>,
    /// For a cell that no number sees, if there is one.
    pub free: Option<Chance>,
}

/// The odds of a prepared workspace, or `None` if no layout has the total.
pub(crate) fn odds(
    workspace: &Workspace,
    weighing: Weighing,
    meter: &mut Meter,
) -> Result<Option<Odds>, GaveUp> {
    workspace.map_plans(meter, |_, plan, meter| plan.pass_up(meter))?;
    let Weighing::Exactly(mines) = weighing else {
        return pass_down(workspace, &Joint::independent(workspace, weighing), meter);
    };
    if let Some(joint) = Joint::without_tails(workspace, mines, meter)?
        && let Some(odds) = pass_down(workspace, &joint, meter)?
    {
        return Ok(Some(odds));
    }
    match Joint::whole(workspace, mines, meter)? {
        Some(joint) => pass_down(workspace, &joint, meter),
        None => Ok(None),
    }
}

/// The odds under `joint`, or `None` if some chance is too small beside the weight it left out.
fn pass_down(
    workspace: &Workspace,
    joint: &Joint,
    meter: &mut Meter,
) -> Result<Option<Odds>, GaveUp> {
    let count = workspace.frontier().group_count();
    let groups = workspace.flat_map_plans(count, meter, |at, plan, chances, meter| {
        plan.pass_down(joint.outside(at), chances, meter)
    })?;
    if joint.least_trusted > 0.0 {
        let trusted = |chance: f64, possible: bool| !possible || chance >= joint.least_trusted;
        let leaves_hold = workspace.parts().all(|(part, plan)| {
            plan.leaves.iter().all(|leaf| {
                let chance = groups[part.groups.start + leaf.group as usize];
                trusted(chance.mine, leaf.mines > 0) && trusted(chance.safe, leaf.mines < leaf.size)
            })
        });
        if !leaves_hold || joint.free.is_some_and(|free| !trusted(free.mine.min(free.safe), true)) {
            return Ok(None);
        }
    }
    Ok(Some(Odds { weight: joint.weight, groups, free: joint.free }))
}
