//! Products of polynomials in plain and in wide floats.

use fearless_simd::{Level, dispatch};

use super::circuit::{Arithmetic, Marginals};
use super::wide::Wide;

/// The arithmetic of plain floats, for parts whose counts stay in their range.
pub(crate) struct PlainFloats;

impl Arithmetic for PlainFloats {
    type Number = f64;

    #[inline(always)]
    fn add_scaled(&self, sums: &mut [f64], terms: &[f64], factor: f64) {
        for (sum, &term) in sums.iter_mut().zip(terms) {
            *sum += term * factor;
        }
    }
}

impl Marginals for PlainFloats {
    #[inline(always)]
    fn add_products(&self, sum: &mut f64, a: &[f64], b: &[f64]) {
        // Four fixed lanes: they vectorise, and every processor adds in the same order.
        let len = a.len().min(b.len());
        let (a_lanes, a_rest) = a[..len].as_chunks::<4>();
        let (b_lanes, b_rest) = b[..len].as_chunks::<4>();
        let mut lanes = [0.0; 4];
        for (a, b) in a_lanes.iter().zip(b_lanes) {
            for lane in 0..4 {
                lanes[lane] += a[lane] * b[lane];
            }
        }
        let rest: f64 = a_rest.iter().zip(b_rest).map(|(a, b)| a * b).sum();
        *sum += (lanes[0] + lanes[2]) + (lanes[1] + lanes[3]) + rest;
    }
}

/// The arithmetic of [`Wide`] floats.
///
/// Neighbouring coefficients nearly always share an exponent. Long polynomials are therefore cut
/// into runs of one exponent, and each pair of runs is multiplied as plain floats.
pub(crate) struct WideFloats;

/// Polynomials shorter than this are not worth cutting into runs.
const WORTH_RUNS: usize = 4;
/// Nor are two whose coefficients make fewer products than this.
const PRODUCTS_WORTH_RUNS: usize = 128;
const LONGEST_RUN: usize = 256;

/// Visits each run's start, exponent and mantissas.
#[inline(always)]
fn for_each_run(values: &[Wide], mut visit: impl FnMut(usize, i32, &[f64])) {
    let mut mantissas = [0.0; LONGEST_RUN];
    let mut start = 0;
    while let Some(first) = values.get(start) {
        if first.is_zero() {
            start += 1;
            continue;
        }
        let run =
            values[start..].iter().take_while(|v| v.exponent == first.exponent || v.is_zero());
        let len = mantissas.iter_mut().zip(run).map(|(slot, value)| *slot = value.mantissa).count();
        visit(start, first.exponent, &mantissas[..len]);
        start += len;
    }
}

#[inline(always)]
fn add_run(sums: &mut [Wide], mantissas: &[f64], exponent: i32) {
    for (sum, &term) in sums.iter_mut().zip(mantissas) {
        *sum += Wide::new(term, exponent);
    }
}

fn convolve_runs(out: &mut [Wide], a: &[Wide], b: &[Wide], shift: isize) {
    dispatch!(Level::new(), _ => convolve_runs_inlined(out, a, b, shift))
}

#[inline(always)]
fn convolve_runs_inlined(out: &mut [Wide], a: &[Wide], b: &[Wide], shift: isize) {
    let mut buffer = [0.0; 2 * LONGEST_RUN];
    for_each_run(
        a,
        #[inline(always)]
        |i, a_exponent, a| {
            for_each_run(
                b,
                #[inline(always)]
                |j, b_exponent, b| {
                    let lowest = (i + j) as isize + shift;
                    let reach = lowest.max(0)
                        ..(lowest + (a.len() + b.len() - 1) as isize).min(out.len() as isize);
                    if !reach.is_empty() {
                        let products = &mut buffer[..reach.len()];
                        products.fill(0.0);
                        PlainFloats.convolve(products, a, b, lowest - reach.start);
                        add_run(
                            &mut out[reach.start as usize..],
                            products,
                            a_exponent + b_exponent,
                        );
                    }
                },
            );
        },
    );
}

fn correlate_runs(out: &mut [Wide], above: &[Wide], sibling: &[Wide], shift: isize) {
    dispatch!(Level::new(), _ => correlate_runs_inlined(out, above, sibling, shift))
}

#[inline(always)]
fn correlate_runs_inlined(out: &mut [Wide], above: &[Wide], sibling: &[Wide], shift: isize) {
    let mut buffer = [0.0; 2 * LONGEST_RUN];
    for_each_run(
        above,
        #[inline(always)]
        |k, above_exponent, above| {
            for_each_run(
                sibling,
                #[inline(always)]
                |j, sibling_exponent, sibling| {
                    let aligned = k as isize - j as isize - shift;
                    let reach = (aligned + 1 - sibling.len() as isize).max(0)
                        ..(aligned + above.len() as isize).min(out.len() as isize);
                    if !reach.is_empty() {
                        let products = &mut buffer[..reach.len()];
                        products.fill(0.0);
                        PlainFloats.correlate(products, above, sibling, reach.start - aligned);
                        add_run(
                            &mut out[reach.start as usize..],
                            products,
                            above_exponent + sibling_exponent,
                        );
                    }
                },
            );
        },
    );
}

/// Wide floats, one operation at a time.
struct OneByOne;

impl Arithmetic for OneByOne {
    type Number = Wide;

    #[inline(always)]
    fn add_scaled(&self, sums: &mut [Wide], terms: &[Wide], factor: Wide) {
        for (sum, &term) in sums.iter_mut().zip(terms) {
            *sum += term * factor;
        }
    }
}

impl Marginals for OneByOne {
    #[inline(always)]
    fn add_products(&self, sum: &mut Wide, a: &[Wide], b: &[Wide]) {
        for (&a, &b) in a.iter().zip(b) {
            *sum += a * b;
        }
    }
}

fn is_worth_runs(a: &[Wide], b: &[Wide]) -> bool {
    a.len().min(b.len()) >= WORTH_RUNS && a.len().saturating_mul(b.len()) >= PRODUCTS_WORTH_RUNS
}

impl Arithmetic for WideFloats {
    type Number = Wide;

    fn add_scaled(&self, sums: &mut [Wide], terms: &[Wide], factor: Wide) {
        OneByOne.add_scaled(sums, terms, factor);
    }

    #[inline]
    fn convolve(&self, out: &mut [Wide], a: &[Wide], b: &[Wide], shift: isize) {
        if is_worth_runs(a, b) {
            convolve_runs(out, a, b, shift)
        } else {
            OneByOne.convolve(out, a, b, shift)
        }
    }
}

impl Marginals for WideFloats {
    fn add_products(&self, sum: &mut Wide, a: &[Wide], b: &[Wide]) {
        OneByOne.add_products(sum, a, b);
    }

    #[inline]
    fn correlate(&self, out: &mut [Wide], above: &[Wide], sibling: &[Wide], shift: isize) {
        if is_worth_runs(out, sibling) {
            correlate_runs(out, above, sibling, shift)
        } else {
            OneByOne.correlate(out, above, sibling, shift)
        }
    }
}
