//! A tree of merges, with an estimate of its cost that needs no table to be built.
//!
//! A table has at most one state for each combination of partial sums on its border, and at most
//! one for each pair of states that were merged into it.

use super::border::{Bounds, Share};
use crate::engine::frontier::Shape;

/// The two nodes that a merge joins. Nodes are the groups, and then the merges; the last is the root.
pub(super) type Merge = [u32; 2];

/// Estimates stop here, far past any memory, so that products stay finite.
const HOPELESS: f64 = 1e60;
/// A polynomial gains a coefficient for about every ninth cell.
const COEFFICIENTS_PER_CELL: f64 = 1.0 / 9.0;
/// Its coefficients grow too, so that a long one counts for a little more than its length.
const DIGITS_PER_CELL: f64 = 0.0003;
/// Beside the cost of a link: that of multiplying two coefficients, and of holding one.
const COST_OF_A_PRODUCT: f64 = 0.025;
const COST_OF_A_COEFFICIENT: f64 = 0.1;

#[derive(Clone, Default)]
pub(super) struct MergeNode {
    pub border: Vec<Share>,
    pub states: f64,
    pub cells: u32,
    /// Of the merge that makes it, in the time that one link of short polynomials takes.
    pub cost: f64,
}

#[derive(Clone)]
pub(super) struct MergeTree<'a> {
    pub bounds: &'a Bounds,
    pub nodes: Vec<MergeNode>,
    pub merges: Vec<Merge>,
}

impl<'a> MergeTree<'a> {
    pub fn of_groups(shape: Shape<'_>, bounds: &'a Bounds) -> Self {
        let mut nodes = Vec::with_capacity(shape.0.len() / 2);
        nodes.extend(shape.groups().enumerate().map(|(group, (cells, seers))| MergeNode {
            border: bounds.border(group, seers).collect(),
            states: bounds.mines(group).len() as f64,
            cells,
            cost: 0.0,
        }));
        Self { bounds, merges: Vec::with_capacity(nodes.len()), nodes }
    }

    pub fn groups(&self) -> usize {
        self.nodes.len() - self.merges.len()
    }

    pub fn cost(&self) -> f64 {
        self.nodes.iter().map(|node| node.cost).sum()
    }

    /// Makes `joined` the result of merging `left` and `right`.
    #[inline]
    pub fn join(&self, left: &MergeNode, right: &MergeNode, joined: &mut MergeNode) {
        // Pairs of states are bounded by the result's combinations and the ways to split each sum.
        let mut combinations = 1.0;
        let mut splits = 1.0;
        let mut a = &left.border[..];
        let mut b = &right.border[..];
        joined.border.clear();
        while let (Some(&own), Some(&other)) = (a.first(), b.first()) {
            let mut share = if own.number < other.number { own } else { other };
            a = &a[usize::from(own.number <= other.number)..];
            b = &b[usize::from(other.number <= own.number)..];
            if own.number == other.number {
                splits *= f64::from(own.width.min(other.width));
                share.add(own);
                if self.bounds.is_closed(share) {
                    continue;
                }
                share = self.bounds.measured(share);
            }
            combinations *= f64::from(share.width);
            joined.border.push(share);
        }
        for &share in if a.is_empty() { b } else { a } {
            combinations *= f64::from(share.width);
            joined.border.push(share);
        }
        joined.states = combinations.min(left.states * right.states).min(HOPELESS);
        joined.cells = left.cells + right.cells;
        let pairs = (combinations * splits)
            .min(left.states * right.states)
            .max(left.states)
            .max(right.states);
        let [a, b] = [left, right].map(|side| {
            (1.0 + f64::from(side.cells) * COEFFICIENTS_PER_CELL)
                * (1.0 + f64::from(side.cells) * DIGITS_PER_CELL)
        });
        joined.cost = pairs * (1.0 + a * b * COST_OF_A_PRODUCT)
            + joined.states * (a + b) * COST_OF_A_COEFFICIENT;
    }

    pub fn merge(&mut self, left: u32, right: u32) {
        let mut joined = MergeNode::default();
        self.join(&self.nodes[left as usize], &self.nodes[right as usize], &mut joined);
        self.merges.push([left, right]);
        self.nodes.push(joined);
    }
}
