//! Counts, each cell's count and samples, in exact integers.

mod binomial;
mod limbs;
mod sample;

use num_traits::{One, Zero};
use solver_support::GaveUp;
use solver_support::big::BigUint;
use solver_support::work::{Meter, Reservation};

use super::circuit::Circuit;
use super::float::Wide;
use super::plan::Plan;
use super::workspace::{Weighing, Workspace};
use limbs::Polynomials;
pub(crate) use sample::Walker;

/// The length to which a product of parts grows one part at a time; see [`Circuit::product`].
const CHAIN: u32 = 384;

/// The exact pass up over a prepared workspace.
#[derive(Debug)]
pub(crate) struct Tally {
    parts: Vec<Polynomials>,
    joint: Joint,
    /// The weight of all layouts; never zero.
    pub total: BigUint,
}

#[derive(Debug)]
enum Joint {
    /// The product of the parts, and for each of its mine counts the ways to fill the free cells.
    Total {
        mines: usize,
        product: Circuit,
        inside: Polynomials,
        free_ways: Vec<BigUint>,
        _memory: Reservation,
    },
    /// For each part the weight of one layout at each mine count, and of all its layouts.
    PerCell { mine: u64, safe: u64, parts: Vec<(Vec<BigUint>, BigUint)> },
}

/// The weight of the layouts with a mine on one cell.
pub(crate) struct WithMine {
    /// For a cell of each group.
    pub groups: Vec<BigUint>,
    /// For a cell that no number sees.
    pub free: BigUint,
}

fn pass_up(plan: &Plan, meter: &mut Meter) -> Result<Polynomials, GaveUp> {
    let mut inside = Polynomials::zeroed(&plan.circuit, plan.totals(), meter)?;
    for (state, leaf) in plan.leaves.iter().enumerate() {
        inside.set(state, 0, std::iter::once(leaf.ways()));
    }
    inside.pass_up(&plan.circuit, meter)?;
    Ok(inside)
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
    parts.iter().enumerate().for_each(|(state, part)| inside.set_state(state, part.root()));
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
        let parts = workspace.map_plans(meter, |_, plan, meter| pass_up(plan, meter))?;
        let free = workspace.frontier().free_cells();
        let (joint, total) = match weighing {
            Weighing::Exactly(mines) => {
                let Some(product) = Circuit::of_parts(workspace, mines, CHAIN) else {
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
                let (mut free_ways, mut total) =
                    (Vec::with_capacity(in_parts.len()), BigUint::zero());
                let row = binomial::row_from(free, mines + 1 - in_parts.end, meter)?;
                for (at, ways) in (0..in_parts.len()).rev().zip(row) {
                    let layouts = inside.root().get(at);
                    _memory.grow(ways.bits() / 8)?;
                    meter.tick((1 + ways.bits() / 64) * (1 + layouts.bits() / 64))?;
                    total += layouts * &ways;
                    free_ways.push(ways);
                }
                free_ways.reverse();
                (Joint::Total { mines, product, inside, free_ways, _memory }, total)
            }
            Weighing::PerCell { mine, safe } => {
                let power = |base: u64, exponent: usize| BigUint::from(base).pow(exponent as u32);
                let parts = workspace.map_plans(meter, |at, plan, meter| {
                    let mut weights = Vec::new();
                    for mines in plan.circuit.root().mines() {
                        meter.tick(plan.cells as u64)?;
                        weights.push(power(mine, mines) * power(safe, plan.cells - mines));
                    }
                    let all = parts[at]
                        .root()
                        .iter()
                        .zip(&weights)
                        .map(|(ways, weight)| ways * weight)
                        .sum();
                    Ok((weights, all))
                })?;
                // In blocks, so that the budget is looked at on the way to a huge power.
                let blocks = std::iter::repeat_n(power(mine + safe, 64), free / 64);
                let factors: Vec<BigUint> =
                    (parts.iter().map(|part: &(_, BigUint)| part.1.clone()))
                        .chain(blocks)
                        .chain([power(mine + safe, free % 64)])
                        .collect();
                (Joint::PerCell { mine, safe, parts }, binomial::product(&factors, meter)?)
            }
        };
        Ok((!total.is_zero()).then_some(Self { parts, joint, total }))
    }

    /// The pass down.
    pub fn with_mine(&self, workspace: &Workspace, meter: &mut Meter) -> Result<WithMine, GaveUp> {
        let free_cells = workspace.frontier().free_cells();
        let _memory = meter
            .reserve(workspace.frontier().group_count() as u64 * (self.total.bits() / 8 + 32))?;
        let (outside, free) = match &self.joint {
            Joint::Total { mines, product, inside, free_ways, .. } => {
                let terms = inside.root().iter().zip(free_ways).zip(product.root().mines());
                let mines_in_free: BigUint =
                    terms.map(|((a, b), in_parts)| a * b * (mines - in_parts)).sum();
                (
                    Some(inside.pass_down(product, free_ways, meter)?),
                    mines_in_free / free_cells.max(1),
                )
            }
            Joint::PerCell { mine, safe, .. } => (None, &self.total / (mine + safe) * mine),
        };
        let parts = workspace.map_plans(meter, |at, plan, meter| {
            let weights: Vec<BigUint> = match (&self.joint, &outside) {
                (Joint::PerCell { parts, .. }, _) => {
                    let others = &self.total / &parts[at].1;
                    parts[at].0.iter().map(|weight| weight * &others).collect()
                }
                (_, outside) => {
                    outside.iter().flat_map(|outside| outside.state(at).iter()).collect()
                }
            };
            let outside = self.parts[at].pass_down(&plan.circuit, &weights, meter)?;
            let mut groups = vec![BigUint::zero(); workspace.frontier().parts()[at].groups.len()];
            for (state, leaf) in plan.leaves.iter().enumerate() {
                let with_mine =
                    u128::from(leaf.ways()) * u128::from(leaf.mines) / u128::from(leaf.size);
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
    let parts = workspace.map_plans(meter, |_, plan, meter| pass_up(plan, meter))?;
    let free = workspace.frontier().free_cells();
    let factors = workspace.plans().iter().map(|plan| plan.circuit.root().mines());
    let product =
        Circuit::product(factors.chain(std::iter::once(0..free + 1)), 0..usize::MAX / 2, CHAIN)
            .expect("every mine count is wanted");
    let row = binomial::row_from(free, 0, meter)?;
    let inside = multiply(&product, &parts, (row, Wide::from(2.0).pow(free)), meter)?;
    let _memory =
        meter.reserve(inside.root_bound().bits_needed() / 8 * u64::from(product.root().len))?;
    Ok((product.root().mines().start, inside.root().iter().collect()))
}
