//! The polynomial of a large part, worked out modulo many primes and then put together.
//!
//! Multiplying two long integers is quadratic in their digits, and multiplying their residues is
//! linear. The primes are small enough that a float holds hundreds of products exactly, so the inner
//! loop is plain arithmetic on vectors of four primes. Each four are a pass of their own over the
//! circuit, which is how one part is shared among threads.

use fearless_simd::{Level, dispatch, f64x4, prelude::*};
use solver_support::GaveUp;
use solver_support::work::{Meter, map_ordered, threads};

use super::limbs::{Polynomials, add_scaled};
use super::places::Places;
use crate::engine::plan::Plan;
use crate::engine::residue::inverse;
use crate::engine::wide::{Wide, power_of_two};

const LANES: usize = 4;
type Residues = [f64; LANES];

/// The primes lie just below 2^23, and a residue is the one nearest to zero.
const PRIME_LIMIT: u32 = 1 << 23;
/// Each prime has more bits than this, for as many as [`MOST_BITS`] needs.
const BITS_OF_A_PRIME: f64 = 22.9;
const MOST_BITS: u64 = 500_000;
/// A product is about 2^44 at most, so this many add up to less than 2^53.
const MOST_TERMS: u32 = 496;
/// The coefficients of the shorter factor that one loop over the longer one takes.
const FACTORS_AT_ONCE: usize = 4;

/// The costs of the two ways, in the time of one product of residues in each lane.
const COST_OF_A_LINK: f64 = 60.0;
const COST_OF_A_COEFFICIENT: f64 = 8.0;
const COST_OF_A_LIMB_PRODUCT: f64 = 5.0;

/// From the limit down.
fn primes() -> impl Iterator<Item = u32> {
    let is_prime =
        |&odd: &u32| (3..).step_by(2).take_while(|d| d * d <= odd).all(|d| !odd.is_multiple_of(d));
    (1..PRIME_LIMIT).rev().step_by(2).filter(is_prime)
}

fn passes_for(bound: Wide) -> usize {
    (bound.bits_needed() as f64 / BITS_OF_A_PRIME / LANES as f64) as usize + 1
}

/// Whether primes are quicker than limbs for `plan`, whose states have these `bounds`.
pub(super) fn are_quicker(plan: &Plan, bounds: &[Wide]) -> bool {
    let bound = bounds[bounds.len() - 1];
    if !(2 * 64..MOST_BITS).contains(&bound.bits_needed()) {
        return false;
    }
    let limbs = |state: u32| bounds[state as usize].bits_needed().div_ceil(64) as f64;
    let mut in_limbs = 0.0;
    let mut in_a_pass = COST_OF_A_COEFFICIENT * plan.circuit.slot_count() as f64;
    for &link in &plan.circuit.links {
        let products = plan.circuit.spans_of(link).steps() as f64;
        in_limbs += COST_OF_A_LIMB_PRODUCT * products * limbs(link.left) * limbs(link.right);
        in_a_pass += COST_OF_A_LINK + products;
    }
    in_a_pass * (passes_for(bound) as f64) < in_limbs
}

/// The root of `plan` alone. Its coefficients add up to at most `bound`.
pub(super) fn root_of(plan: &Plan, bound: Wide, meter: &mut Meter) -> Result<Polynomials, GaveUp> {
    let primes: Vec<u32> = primes().take(LANES * passes_for(bound)).collect();
    let passes = primes.as_chunks::<LANES>().0;
    let circuit = &plan.circuit;
    let _places = meter.reserve(24 * circuit.spans.len() as u64)?;
    let places = Places::of(plan);
    let _results = meter.reserve(8 * u64::from(circuit.root().len) * primes.len() as u64)?;
    // Fewer threads take part where memory is short, so that their number changes no outcome.
    let bytes = places.len * size_of::<Residues>() as u64 + 4 * circuit.spans.len() as u64;
    let workers = (meter.memory_left() / bytes).clamp(1, threads() as u64);
    let _memory = meter.reserve(workers * bytes)?;
    let shares = passes.chunks(passes.len().div_ceil(workers as usize)).collect();
    let run_share = |passes: &[[u32; LANES]]| {
        let meter = &mut meter.fork();
        let mut values = vec![[0.0; LANES]; places.len as usize];
        let mut run = |&primes| {
            dispatch!(Level::new(), simd => pass_up(Moduli::new(simd, primes), plan, &places, &mut values, meter))?;
            Ok(values[places.of_root()].to_vec())
        };
        passes.iter().map(&mut run).collect::<Result<Vec<_>, GaveUp>>()
    };
    let roots = map_ordered(shares, run_share).into_iter().collect::<Result<Vec<_>, _>>()?.concat();
    put_together(&primes, &roots, bound, meter)
}

#[derive(Clone, Copy)]
struct Moduli<S: Simd> {
    primes: f64x4<S>,
    reciprocals: f64x4<S>,
}

impl<S: Simd> Moduli<S> {
    #[inline(always)]
    fn new(simd: S, primes: [u32; LANES]) -> Self {
        let primes = f64x4::load_array(simd, primes.map(f64::from));
        Self { primes, reciprocals: f64x4::splat(simd, 1.0) / primes }
    }

    #[inline(always)]
    fn load(self, residues: &Residues) -> f64x4<S> {
        f64x4::load_array_ref(self.primes.simd, residues)
    }

    /// Brings whole numbers below 2^53 to about half a prime from zero. Every step is exact but the
    /// quotient, where being one off does no harm.
    #[inline(always)]
    fn reduce(self, values: &mut [Residues]) {
        /// A sum of this size has no bits left for a fraction.
        const ROUNDER: f64 = 1.5 * power_of_two(52);
        for residues in values {
            let whole = self.load(residues);
            let quotient = (whole * self.reciprocals + ROUNDER) - ROUNDER;
            (whole - quotient * self.primes).store_array(residues);
        }
    }

    /// Adds the product of `long` and at most four `factors` to `sums`.
    #[inline(always)]
    fn add_product(self, sums: &mut [Residues], long: &[Residues], factors: &[Residues]) {
        let zero = f64x4::splat(self.primes.simd, 0.0);
        let first = self.load(&factors[0]);
        if factors.len() == 1 {
            for (sum, term) in sums.iter_mut().zip(long) {
                self.load(term).mul_add(first, self.load(sum)).store_array(sum);
            }
            return;
        }
        let second = self.load(&factors[1]);
        let third = if factors.len() > 2 { self.load(&factors[2]) } else { zero };
        let fourth = if factors.len() > 3 { self.load(&factors[3]) } else { zero };
        // What the terms so far owe to each of the next three sums.
        let mut owed = [zero; FACTORS_AT_ONCE - 1];
        let (body, tail) = sums[..long.len() + factors.len() - 1].split_at_mut(long.len());
        for (sum, term) in body.iter_mut().zip(long) {
            let term = self.load(term);
            (term.mul_add(first, owed[0]) + self.load(sum)).store_array(sum);
            owed = [term.mul_add(second, owed[1]), term.mul_add(third, owed[2]), term * fourth];
        }
        for (sum, owed) in tail.iter_mut().zip(owed) {
            (self.load(sum) + owed).store_array(sum);
        }
    }
}

#[inline(always)]
fn pass_up<S: Simd>(
    moduli: Moduli<S>,
    plan: &Plan,
    places: &Places,
    values: &mut [Residues],
    meter: &mut Meter,
) -> Result<(), GaveUp> {
    /// Of a state whose place still holds another.
    const STALE: u32 = u32::MAX;
    let circuit = &plan.circuit;
    // For each state, the products added to a coefficient since it was reduced.
    let mut terms = vec![STALE; circuit.spans.len()];
    for ((value, terms), ways) in values.iter_mut().zip(&mut terms).zip(plan.leaf_ways()) {
        *terms = 1;
        *value = match ways {
            ways if ways < u64::from(PRIME_LIMIT) => [ways as f64; LANES],
            ways => moduli.primes.to_array().map(|prime| (ways % prime as u64) as f64),
        };
    }
    for &link in &circuit.links {
        let spans = circuit.spans_of(link);
        let [left, right, out] = values
            .get_disjoint_mut([link.left, link.right, link.out].map(|state| places.of_state(state)))
            .expect("states that are in use together lie apart");
        if std::mem::take(&mut terms[link.left as usize]) > 0 {
            moduli.reduce(left);
        }
        if std::mem::take(&mut terms[link.right as usize]) > 0 {
            moduli.reduce(right);
        }
        let terms = &mut terms[link.out as usize];
        if *terms == STALE {
            out.fill([0.0; LANES]);
            *terms = 0;
        }
        let [long, short] = if left.len() >= right.len() { [left, right] } else { [right, left] };
        // A plan's spans are never cut, so the whole product fits.
        let mut start = spans.shift as usize;
        for factors in short.chunks(FACTORS_AT_ONCE) {
            if *terms >= MOST_TERMS {
                moduli.reduce(out);
                *terms = 0;
            }
            *terms += factors.len() as u32;
            moduli.add_product(&mut out[start..], long, factors);
            start += FACTORS_AT_ONCE;
        }
        meter.tick(spans.steps())?;
    }
    moduli.reduce(&mut values[places.of_root()]);
    Ok(())
}

/// The integers with these residues, by Garner's method: each prime in turn adds the multiple of all
/// those before it that makes its own residue right.
fn put_together(
    primes: &[u32],
    roots: &[Vec<Residues>],
    bound: Wide,
    meter: &mut Meter,
) -> Result<Polynomials, GaveUp> {
    let len = roots[0].len();
    let mut polynomial = Polynomials::single(len, bound, meter)?;
    let width = bound.bits_needed().div_ceil(64) as usize;
    let _memory = meter.reserve(8 * (len * width) as u64)?;
    let mut limbs = vec![0_u64; len * width];
    let mut product = vec![1_u64];
    for (at, &prime) in primes.iter().enumerate() {
        let prime = u64::from(prime);
        // The powers of 2^64, by which a remainder needs only one division.
        let base = ((1_u128 << 64) % u128::from(prime)) as u64;
        let powers: Vec<u64> = std::iter::successors(Some(1), |power| Some(power * base % prime))
            .take(product.len())
            .collect();
        let remainder = |limbs: &[u64]| {
            let terms = limbs
                .iter()
                .zip(&powers)
                .map(|(&limb, &power)| u128::from(limb) * u128::from(power));
            (terms.sum::<u128>() % u128::from(prime)) as u64
        };
        let inverse = inverse(remainder(&product), prime);
        for (sum, residues) in limbs.chunks_exact_mut(width).zip(&roots[at / LANES]) {
            let lacking =
                (residues[at % LANES] as i64 - remainder(sum) as i64).rem_euclid(prime as i64);
            add_scaled(sum, &product, lacking as u64 * inverse % prime);
        }
        meter.tick((2 * len * product.len()) as u64)?;
        let mut longer = vec![0; product.len() + 1];
        add_scaled(&mut longer, &product, prime);
        longer.pop_if(|top| *top == 0);
        product = longer;
    }
    for (at, limbs) in limbs.chunks_exact(width).enumerate() {
        polynomial.set(0, at, limbs.iter().copied());
    }
    Ok(polynomial)
}

#[cfg(test)]
mod tests {
    use grid_core::{Dims, Grid, Pos};
    use solver_support::Budget;
    use solver_support::chance::Rng;

    use super::*;
    use crate::engine::exact::tally;
    use crate::engine::pipeline::Analysis;
    use crate::engine::workspace::Workspace;
    use crate::model::{Cell, Position, Total};

    /// A strip with a number on every other cell of every other row, which is all one part.
    fn strip(rows: usize, cols: usize, seed: u64) -> Position {
        let rng = &mut Rng::new(seed, 0);
        let number = |pos: Pos| match (pos.row() % 2, pos.col() % 2) {
            (1, 1) => Cell::Open(3 + rng.below(2) as u8),
            _ => Cell::Hidden,
        };
        Position::new(Grid::from_fn(Dims::new(rows, cols).unwrap(), number))
    }

    #[test]
    fn primes_give_the_polynomial_that_limbs_do() {
        let meter = &mut Meter::new(&Budget::new());
        let mut chosen = Vec::new();
        // The last has polynomials so long that sums must be reduced on the way.
        for (seed, (rows, cols)) in (0..).zip([(3, 3), (3, 9), (5, 41), (7, 121), (3, 1801)]) {
            let workspace = &mut Workspace::default();
            Analysis::new(&strip(rows, cols, seed), Total::Unknown, workspace, meter)
                .unwrap()
                .unwrap();
            let [plan] = workspace.plans() else { panic!("a strip is one part") };
            let limbs = tally::pass_up(plan, plan.totals(), meter).unwrap();
            let primes = root_of(plan, limbs.root_bound(), meter).unwrap();
            assert!(primes.root().iter().eq(limbs.root().iter()), "{rows}x{cols}");
            chosen.push(are_quicker(plan, &plan.totals()));
        }
        assert_eq!((chosen[0], chosen[4]), (false, true));
    }

    #[test]
    fn every_prime_that_can_be_needed_has_its_bits() {
        let needed = LANES * passes_for(Wide::from(2.0).pow(MOST_BITS as usize));
        assert!(f64::from(primes().nth(needed).unwrap()).log2() > BITS_OF_A_PRIME);
    }
}
