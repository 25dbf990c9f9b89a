//! Large binomial coefficients.

use num_traits::{One, Zero};
use solver_support::GaveUp;
use solver_support::big::BigUint;
use solver_support::work::Meter;

/// C(n, k) for k = `first`, `first + 1`, and so on up to n.
pub(super) fn row_from(
    n: usize,
    first: usize,
    meter: &mut Meter,
) -> Result<impl Iterator<Item = BigUint> + use<>, GaveUp> {
    let mut next = binomial(n, first, meter)?;
    Ok((first..=n).map(move |k| {
        let following = &next * (n - k) as u64 / (k as u64 + 1);
        std::mem::replace(&mut next, following)
    }))
}

/// C(n, k) from its prime factors, which needs no long division.
fn binomial(n: usize, k: usize, meter: &mut Meter) -> Result<BigUint, GaveUp> {
    if k > n {
        return Ok(BigUint::zero());
    }
    let (n, k) = (n as u32, k.min(n - k) as u32);
    // Only primes up to k divide k!, so they are cancelled from the k factors above the line.
    let lowest = n - k + 1;
    let mut factors: Vec<u32> = (lowest..=n).collect();
    let mut composite = vec![false; k as usize + 1];
    for prime in 2..=k {
        if composite[prime as usize] {
            continue;
        }
        let square = (prime as usize).saturating_mul(prime as usize);
        (square..=k as usize)
            .step_by(prime as usize)
            .for_each(|multiple| composite[multiple] = true);
        // Any k numbers in a row hold as many multiples of a power as 1..=k does, or one more.
        let mut power = prime;
        loop {
            let first = (lowest.next_multiple_of(power) - lowest) as usize;
            let multiples = factors[first..].iter_mut().step_by(power as usize);
            for factor in multiples.take((k / power) as usize) {
                *factor /= prime;
            }
            match power.checked_mul(prime) {
                Some(higher) if higher <= k => power = higher,
                _ => break,
            }
        }
    }
    meter.tick(k.into())?;
    // Thirty-two limbs at a time are multiplied in place; beyond that a tree is faster.
    let mut blocks = Vec::new();
    let mut block = BigUint::one();
    let mut limb = 1_u64;
    for factor in factors {
        limb = limb.checked_mul(factor.into()).unwrap_or_else(|| {
            block *= limb;
            factor.into()
        });
        if block.bits() > 32 * 64 {
            blocks.push(std::mem::replace(&mut block, BigUint::one()));
        }
    }
    blocks.push(block * limb);
    product(&blocks, meter)
}

/// The product of `factors`, in halves so that large numbers meet their equals.
pub(super) fn product(factors: &[BigUint], meter: &mut Meter) -> Result<BigUint, GaveUp> {
    if factors.len() < 2 {
        return Ok(factors.first().cloned().unwrap_or_else(BigUint::one));
    }
    let (low, high) = factors.split_at(factors.len() / 2);
    let low = product(low, meter)?;
    let high = product(high, meter)?;
    meter.tick((low.bits() + high.bits()) / 8)?;
    Ok(low * high)
}

#[cfg(test)]
mod tests {
    use solver_support::Budget;

    use super::*;

    #[test]
    fn binomials_match_pascals_triangle() {
        let mut meter = Meter::new(&Budget::new());
        let mut row = vec![BigUint::one()];
        for n in 0..=2600 {
            for k in (0..=n).filter(|k| n < 140 || (n == 2600 && k % 13 == 0)) {
                assert_eq!(binomial(n, k, &mut meter).unwrap(), row[k], "C({n}, {k})");
            }
            row.push(BigUint::zero());
            (1..=n + 1).rev().for_each(|k| row[k] = &row[k] + &row[k - 1]);
        }
    }
}
