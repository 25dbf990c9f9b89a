//! The passes up and down in exact integers: the count, and each cell's count.

use num_traits::{One, Zero};
use solver_support::GaveUp;
use solver_support::big::BigUint;
use solver_support::work::{Meter, Reservation};

use super::limbs::Polynomials;
use super::{binomial, powers, primes};
use crate::engine::circuit::Circuit;
use crate::engine::plan::Plan;
use crate::engine::wide::Wide;
use crate::engine::workspace::{Weighing, Workspace};

/// The length to which a product of parts grows one part at a time; see [`Circuit::product`].
const CHAIN: u32 = 384;
/// Before a product with a number this long, the budget is looked at.
const BITS_WORTH_A_CHECK: u64 = 1 << 14;

/// The exact pass up over a prepared workspace.
#[derive(Debug)]
pub(crate) struct Tally {
    pub(super) parts: Vec<Polynomials>,
    pub(super) combination: Combination,
    /// The weight of all layouts; never zero.
    pub total: BigUint,
}

/// How the parts and the free cells make up the whole.
#[derive(Debug)]
pub(super) enum Combination {
    /// The product of the parts, and for each of its mine counts the ways to fill the free cells.
    Total {
        mines: usize,
        product: Circuit,
        inside: Polynomials,
        free_ways: Vec<BigUint>,
        _memory: Reservation,
    },
    /// With no total, the parts and the free cells do not bear on each other.
    /// A free cell is weighed as a part with one layout for each count.
    PerCell { free: WeighedPart, parts: Vec<WeighedPart> },
}

/// A part whose mines each have a weight of their own.
#[derive(Debug)]
pub(super) struct WeighedPart {
    /// The weight of one layout, at each mine count.
    pub each: Vec<BigUint>,
    /// The weight of all its layouts.
    pub all: BigUint,
}

/// The weight of the layouts with a mine on one cell.
pub(crate) struct WithMine {
    /// For a cell of each group.
    pub groups: Vec<BigUint>,
    /// For a cell that no number sees.
    pub free: BigUint,
}

pub(super) fn pass_up(
    plan: &Plan,
    bounds: Vec<Wide>,
    meter: &mut Meter,
) -> Result<Polynomials, GaveUp> {
    let mut inside = Polynomials::zeroed(&plan.circuit, bounds, meter)?;
    for (state, ways) in plan.leaf_ways().enumerate() {
        inside.set(state, 0, std::iter::once(ways));
    }
    inside.pass_up(&plan.circuit, meter)?;
    Ok(inside)
}

/// The polynomial of each part, perhaps without those of the states below its root.
fn roots(workspace: &Workspace, meter: &mut Meter) -> Result<Vec<Polynomials>, GaveUp> {
    let by_limbs = workspace.map_plans(meter, |_, plan, meter| {
        let bounds = plan.totals();
        (!primes::are_quicker(plan, &bounds)).then(|| pass_up(plan, bounds, meter)).transpose()
    })?;
    // The large parts come one after another, since each takes all the threads and memory it can.
    let mut roots = Vec::with_capacity(by_limbs.len());
    for (root, plan) in by_limbs.into_iter().zip(workspace.plans()) {
        roots.push(match root {
            Some(root) => root,
            None => primes::root_of(plan, plan.totals()[plan.circuit.spans.len() - 1], meter)?,
        });
    }
    Ok(roots)
}

/// The total of a [`Tally`], for a caller that needs no more of it.
pub(crate) fn count(
    workspace: &Workspace,
    weighing: Weighing,
    meter: &mut Meter,
) -> Result<BigUint, GaveUp> {
    let tally = Tally::of_parts(roots(workspace, meter)?, workspace, weighing, meter)?;
    Ok(tally.map(|tally| tally.total).unwrap_or_default())
}

/// The pass up over a `product` whose leaves are `parts` and then the polynomial `last`.
fn multiply(
    product: &Circuit,
    parts: &[Polynomials],
    (last, last_bound): (impl Iterator<Item = BigUint>, Wide),
    meter: &mut Meter,
) -> Result<Polynomials, GaveUp> {
    let bounds = product.totals(parts.iter().map(Polynomials::root_bound).chain([last_bound]));
    let mut inside = Polynomials::zeroed(product, bounds, meter)?;
    for (state, part) in parts.iter().enumerate() {
        inside.set_state(state, part.root());
    }
    for (at, ways) in last.enumerate() {
        meter.tick(ways.bits() / 16)?;
        inside.set(parts.len(), at, ways.iter_u64_digits());
    }
    inside.pass_up(product, meter)?;
    Ok(inside)
}

impl Tally {
    /// `None` if no layout has the total.
    pub fn new(
        workspace: &Workspace,
        weighing: Weighing,
        meter: &mut Meter,
    ) -> Result<Option<Self>, GaveUp> {
        let parts =
            workspace.map_plans(meter, |_, plan, meter| pass_up(plan, plan.totals(), meter))?;
        Self::of_parts(parts, workspace, weighing, meter)
    }

    fn of_parts(
        parts: Vec<Polynomials>,
        workspace: &Workspace,
        weighing: Weighing,
        meter: &mut Meter,
    ) -> Result<Option<Self>, GaveUp> {
        let (free, ways) = (workspace.frontier().free_cells(), workspace.ways());
        let (combination, total) = match weighing {
            Weighing::Exactly(mines) => {
                let Some(product) = workspace.product_of_parts(mines, CHAIN) else {
                    return Ok(None);
                };
                let inside = multiply(
                    &product,
                    &parts,
                    (std::iter::once(BigUint::one()), Wide::ONE),
                    meter,
                )?;
                let in_parts = product.root().mines();
                let mut _memory = meter.reserve(0)?;
                let mut free_ways = Vec::with_capacity(in_parts.len());
                let mut total = BigUint::zero();
                let row = powers::row_from(ways, free, mines + 1 - in_parts.end, meter)?;
                for (at, ways) in (0..in_parts.len()).rev().zip(row) {
                    let layouts = inside.root().get(at);
                    _memory.grow(ways.bits() / 8)?;
                    meter.tick((1 + ways.bits() / 64) * (1 + layouts.bits() / 64))?;
                    total += layouts * &ways;
                    free_ways.push(ways);
                }
                free_ways.reverse();
                (Combination::Total { mines, product, inside, free_ways, _memory }, total)
            }
            _ if cfg!(small_module) => unreachable!("a game has a total"),
            Weighing::PerCell { mine, safe } => {
                let power = |base: u64, exponent: usize| BigUint::from(base).pow(exponent as u32);
                let parts = workspace.map_plans(meter, |at, plan, meter| {
                    let mut weights = Vec::new();
                    for mines in plan.circuit.root().mines() {
                        meter.tick(plan.room as u64)?;
                        weights.push(power(mine, mines) * power(safe, plan.room - mines));
                    }
                    let all = parts[at]
                        .root()
                        .iter()
                        .zip(&weights)
                        .map(|(ways, weight)| ways * weight)
                        .sum();
                    Ok(WeighedPart { each: weights, all })
                })?;
                let each: Vec<BigUint> = (ways.of_a_cell().iter().enumerate())
                    .map(|(own, &it)| power(mine, own) * power(safe, ways.per_cell - own) * it)
                    .collect();
                let cell = WeighedPart { all: each.iter().sum(), each };
                let mut factors: Vec<BigUint> = parts.iter().map(|part| part.all.clone()).collect();
                factors.push(powers::power(&cell.all, free, meter)?);
                (Combination::PerCell { free: cell, parts }, binomial::product(&factors, meter)?)
            }
        };
        Ok((!total.is_zero()).then_some(Self { parts, combination, total }))
    }

    /// The pass down.
    pub fn with_mine(&self, workspace: &Workspace, meter: &mut Meter) -> Result<WithMine, GaveUp> {
        let free_cells = workspace.frontier().free_cells();
        let _memory = meter
            .reserve(workspace.frontier().group_count() as u64 * (self.total.bits() / 8 + 32))?;
        let (outside, free) = match &self.combination {
            Combination::Total { mines, product, inside, free_ways, .. } => {
                // From the fewest mines in the free cells up, the weight with the first cell safe.
                let fewest = mines + 1 - product.root().mines().end;
                let (ways, mut safe) = (workspace.ways(), BigUint::zero());
                let others = powers::row_from(ways, free_cells.saturating_sub(1), fewest, meter)?;
                for (at, weight) in (0..free_ways.len()).rev().zip(others) {
                    // One such product can take milliseconds.
                    if weight.bits() > BITS_WORTH_A_CHECK {
                        meter.check()?;
                    }
                    safe += inside.root().get(at) * weight;
                }
                let free = match free_cells {
                    0 => BigUint::zero(),
                    _ => &self.total - safe * ways.of_a_cell()[0],
                };
                (Some(inside.pass_down(product, free_ways, meter)?), free)
            }
            Combination::PerCell { free, .. } => {
                (None, &self.total / &free.all * (&free.all - &free.each[0]))
            }
        };
        let parts = workspace.map_plans(meter, |at, plan, meter| {
            let weights: Vec<BigUint> = match (&self.combination, &outside) {
                (Combination::PerCell { parts, .. }, _) => {
                    let others = &self.total / &parts[at].all;
                    parts[at].each.iter().map(|weight| weight * &others).collect()
                }
                (_, outside) => {
                    outside.iter().flat_map(|outside| outside.state(at).iter()).collect()
                }
            };
            let outside = self.parts[at].pass_down(&plan.circuit, &weights, meter)?;
            let mut groups = vec![BigUint::zero(); workspace.frontier().parts()[at].groups.len()];
            for (state, leaf) in plan.leaves.iter().enumerate() {
                let [with_mine, _] = plan.weights.split(leaf.size, leaf.mines);
                groups[leaf.group as usize] += outside.state(state).get(0) * with_mine;
            }
            Ok(groups)
        })?;
        Ok(WithMine { groups: parts.into_iter().flatten().collect(), free })
    }
}

/// The layouts for each number of mines on the undecided cells, from the fewest possible up.
pub(crate) fn by_mines(
    workspace: &Workspace,
    meter: &mut Meter,
) -> Result<(usize, Vec<BigUint>), GaveUp> {
    let parts = roots(workspace, meter)?;
    let (free, ways) = (workspace.frontier().free_cells(), workspace.ways());
    let factors = workspace.plans().iter().map(|plan| plan.circuit.root().mines());
    let product = Circuit::product(
        factors.chain(std::iter::once(0..workspace.free_room() + 1)),
        0..usize::MAX / 2,
        CHAIN,
    )
    .expect("every mine count is wanted");
    let row = powers::row_from(ways, free, 0, meter)?;
    let bound = Wide::from(ways.of_a_cell().iter().sum::<u64>() as f64).pow(free);
    let inside = multiply(&product, &parts, (row, bound), meter)?;
    let _memory =
        meter.reserve(inside.root_bound().bits_needed() / 8 * u64::from(product.root().len))?;
    Ok((product.root().mines().start, inside.root().iter().collect()))
}
