//! A record of merges that any arithmetic can evaluate.
//!
//! Each *state* stands for a polynomial whose coefficient of x^k is its number of ways with k
//! mines. A *link* adds the product of two states to a later one, and the last state is the root.
//! The pass up gives every state's *inside* polynomial. The pass down gives its *outside* weights:
//! for each k, the weight of all ways to complete it.

use std::ops::Range;

use smallvec::SmallVec;
use solver_support::GaveUp;
use solver_support::work::Meter;

use super::wide::Wide;

/// The mine counts that a state can have, and where its coefficients lie in a flat array.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Span {
    pub fewest: u32,
    pub len: u32,
    pub at: usize,
}

impl Span {
    #[inline]
    pub fn slots(self) -> Range<usize> {
        self.at..self.at + self.len as usize
    }

    /// The mine counts.
    #[inline]
    pub fn mines(self) -> Range<usize> {
        self.fewest as usize..(self.fewest + self.len) as usize
    }
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Link {
    pub left: u32,
    pub right: u32,
    pub out: u32,
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Circuit {
    /// One for each state, the leaves first.
    pub spans: Vec<Span>,
    /// Every link into a state comes before any link out of it.
    pub links: Vec<Link>,
}

/// Numbers that can be added and multiplied, a slice at a time.
pub(crate) trait Arithmetic {
    type Number: Copy;

    /// Adds `factor * terms[i]` to each `sums[i]`, as far as both reach.
    fn add_scaled(&self, sums: &mut [Self::Number], terms: &[Self::Number], factor: Self::Number);

    /// Adds `a[i] * b[j]` to `out[i + j + shift]` wherever that exists.
    #[inline(always)]
    fn convolve(
        &self,
        out: &mut [Self::Number],
        a: &[Self::Number],
        b: &[Self::Number],
        shift: isize,
    ) {
        let (long, short) = if a.len() >= b.len() { (a, b) } else { (b, a) };
        for (j, &factor) in short.iter().enumerate() {
            let (skipped, start) = overlap(j as isize + shift);
            if let (Some(sums), Some(terms)) = (out.get_mut(start..), long.get(skipped..)) {
                self.add_scaled(sums, terms, factor);
            }
        }
    }
}

/// Arithmetic that also serves the pass down.
pub(crate) trait Marginals: Arithmetic {
    /// Adds every `a[i] * b[i]` to `sum`, as far as both reach.
    fn add_products(&self, sum: &mut Self::Number, a: &[Self::Number], b: &[Self::Number]);

    /// Adds `above[i + j + shift] * sibling[j]` to `out[i]` wherever that exists.
    #[inline(always)]
    fn correlate(
        &self,
        out: &mut [Self::Number],
        above: &[Self::Number],
        sibling: &[Self::Number],
        shift: isize,
    ) {
        if out.len() >= sibling.len() {
            for (j, &factor) in sibling.iter().enumerate() {
                let (skipped, start) = overlap(j as isize + shift);
                if let (Some(sums), Some(terms)) = (out.get_mut(skipped..), above.get(start..)) {
                    self.add_scaled(sums, terms, factor);
                }
            }
        } else {
            for (i, sum) in out.iter_mut().enumerate() {
                let (skipped, start) = overlap(i as isize + shift);
                if let (Some(a), Some(b)) = (sibling.get(skipped..), above.get(start..)) {
                    self.add_products(sum, a, b);
                }
            }
        }
    }
}

/// For a slice laid `offset` places along another: where the overlap starts in each.
#[inline(always)]
pub(crate) fn overlap(offset: isize) -> (usize, usize) {
    ((-offset).max(0) as usize, offset.max(0) as usize)
}

/// The spans of a link's three states.
pub(crate) struct LinkSpans {
    pub left: Span,
    pub right: Span,
    pub out: Span,
    /// Where the lowest coefficient of `left` times `right` falls in `out`.
    pub shift: isize,
}

impl LinkSpans {
    #[inline]
    pub fn steps(&self) -> u64 {
        u64::from(self.left.len) * u64::from(self.right.len)
    }
}

impl Circuit {
    /// The product of polynomials with these mine counts, cut to where it can end in `wanted`;
    /// `None` if it cannot. There is at least one factor.
    ///
    /// Factors are taken one at a time until a product has `chain` coefficients, and those products
    /// are then paired off. Floats do best with pairs alone, and integers with long chains, since a
    /// small factor is cheap beside a long one.
    pub fn product(
        factors: impl Iterator<Item = Range<usize>>,
        wanted: Range<usize>,
        chain: u32,
    ) -> Option<Self> {
        // A look ahead makes thousands of these, of a few factors each.
        type States = SmallVec<[u32; 16]>;
        let mut uncut: SmallVec<[Range<usize>; 16]> = factors.collect();
        let spans = Vec::with_capacity(2 * uncut.len());
        let links = Vec::with_capacity(uncut.len());
        let mut circuit = Self { spans, links };
        let fewest: usize = uncut.iter().map(|mines| mines.start).sum();
        let most: usize = uncut.iter().map(|mines| mines.end - 1).sum();
        // How far any product may rise above its fewest mines, or fall below its most.
        let room_above = wanted.end.checked_sub(fewest + 1)?;
        let room_below = most.checked_sub(wanted.start)?;
        for mines in uncut.iter() {
            circuit.push_state(mines.clone());
        }
        let leaves = uncut.len() as u32;
        let mut multiply = |circuit: &mut Self, left: u32, right: u32| {
            let a = &uncut[left as usize];
            let b = &uncut[right as usize];
            let mines = a.start + b.start..a.end + b.end - 1;
            let start = mines.start.max((mines.end - 1).saturating_sub(room_below));
            circuit.push_state(start..mines.end.min(mines.start + room_above + 1));
            uncut.push(mines);
            let out = circuit.spans.len() as u32 - 1;
            circuit.links.push(Link { left, right, out });
            out
        };
        // Constants go together first: mixed in, each would cost a pass over a long product.
        let (constants, varying): (States, States) =
            (0..leaves).partition(|&leaf| circuit.spans[leaf as usize].len == 1);
        let mut blocks = States::new();
        for leaf in varying {
            match blocks.last_mut() {
                Some(last) if circuit.spans[*last as usize].len < chain => {
                    *last = multiply(&mut circuit, *last, leaf);
                }
                _ => blocks.push(leaf),
            }
        }
        let mut pair_off = |circuit: &mut Self, mut queue: States| {
            let mut next = 0;
            while let Some(&[left, right]) = queue[next..].first_chunk() {
                queue.push(multiply(circuit, left, right));
                next += 2;
            }
            queue.last().copied()
        };
        let halves = [pair_off(&mut circuit, constants), pair_off(&mut circuit, blocks)];
        pair_off(&mut circuit, halves.into_iter().flatten().collect());
        Some(circuit)
    }

    pub fn push_state(&mut self, mines: Range<usize>) {
        let at = self.slot_count();
        self.spans.push(Span { fewest: mines.start as u32, len: mines.len() as u32, at });
    }

    #[inline]
    pub fn root(&self) -> Span {
        self.spans[self.spans.len() - 1]
    }

    /// The coefficients of all states together.
    #[inline]
    pub fn slot_count(&self) -> usize {
        // A count past a 32-bit `usize` stays at its greatest value, which no reservation grants.
        self.spans.last().map_or(0, |span| span.at.saturating_add(span.len as usize))
    }

    #[inline(always)]
    pub fn spans_of(&self, link: Link) -> LinkSpans {
        let [left, right, out] =
            [link.left, link.right, link.out].map(|at| self.spans[at as usize]);
        LinkSpans {
            left,
            right,
            out,
            shift: (left.fewest + right.fewest) as isize - out.fewest as isize,
        }
    }

    /// Adds one link's product to the state it leads to.
    #[inline(always)]
    pub fn follow<A: Arithmetic>(
        &self,
        arithmetic: &A,
        link: Link,
        inside: &mut [A::Number],
    ) -> u64 {
        let spans = self.spans_of(link);
        let (below, above) = inside.split_at_mut(spans.out.at);
        let left = &below[spans.left.slots()];
        let right = &below[spans.right.slots()];
        arithmetic.convolve(&mut above[..spans.out.len as usize], left, right, spans.shift);
        spans.steps()
    }

    /// Completes `inside`, which holds the leaves and then zeros.
    #[inline(always)]
    pub fn pass_up<A: Arithmetic>(
        &self,
        arithmetic: &A,
        inside: &mut [A::Number],
        meter: &mut Meter,
    ) -> Result<(), GaveUp> {
        for &link in &self.links {
            meter.tick(self.follow(arithmetic, link, inside))?;
        }
        Ok(())
    }

    /// Completes `outside`, which holds zeros and then the root's weights.
    #[inline(always)]
    pub fn pass_down<A: Marginals>(
        &self,
        arithmetic: &A,
        inside: &[A::Number],
        outside: &mut [A::Number],
        meter: &mut Meter,
    ) -> Result<(), GaveUp> {
        for &link in self.links.iter().rev() {
            let spans = self.spans_of(link);
            let (below, above) = outside.split_at_mut(spans.out.at);
            let above = &above[..spans.out.len as usize];
            let left = spans.left.slots();
            let right = spans.right.slots();
            arithmetic.correlate(
                &mut below[left.clone()],
                above,
                &inside[right.clone()],
                spans.shift,
            );
            arithmetic.correlate(&mut below[right], above, &inside[left], spans.shift);
            meter.tick(2 * spans.steps())?;
        }
        Ok(())
    }

    /// Each state's sum of coefficients, or more where spans were cut, from those of the leaves.
    pub fn totals(&self, leaves: impl Iterator<Item = Wide>) -> Vec<Wide> {
        let mut totals: Vec<Wide> = leaves.collect();
        totals.resize(self.spans.len(), Wide::ZERO);
        for link in &self.links {
            let product = totals[link.left as usize] * totals[link.right as usize];
            totals[link.out as usize] += product;
        }
        totals
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_count_of_coefficients_past_usize_does_not_wrap() {
        let last = Span { fewest: 0, len: 10, at: usize::MAX - 3 };
        let mut circuit = Circuit { spans: vec![last], links: Vec::new() };
        circuit.push_state(0..5);
        assert_eq!(circuit.slot_count(), usize::MAX);
    }
}
