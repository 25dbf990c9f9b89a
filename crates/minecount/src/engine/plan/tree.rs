//! A tree of merges, with an estimate of its cost that needs no table to be built.
//!
//! A table has at most one state for each combination of partial sums on its border, and at most
//! one for each pair of states that were merged into it.

use smallvec::SmallVec;

use super::border::{Bounds, Share, unite};
use crate::engine::frontier::Shape;

/// The two nodes that a merge joins. Nodes are the groups, and then the merges; the last is the root.
pub(super) type Merge = [u32; 2];

/// Estimates stop here, far past any memory, so that products stay finite.
const HOPELESS: f64 = 1e60;

#[derive(Clone, Default)]
pub(super) struct MergeNode {
    pub border: SmallVec<[Share; 6]>,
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
        let width = |share| {
            let sums = self.bounds.sums(share);
            f64::from(sums.end() - sums.start() + 1)
        };
        // Pairs of states are bounded by the result's combinations and the ways to split each sum.
        let mut combinations = 1.0;
        let mut splits = 1.0;
        joined.border.clear();
        unite(&left.border, &right.border, |share, in_left, in_right| {
            if let Some((i, j)) = in_left.zip(in_right) {
                splits *= width(left.border[i]).min(width(right.border[j]));
            }
            if !self.bounds.is_closed(share) {
                combinations *= width(share);
                joined.border.push(share);
            }
        });
        joined.states = combinations.min(left.states * right.states).min(HOPELESS);
        joined.cells = left.cells + right.cells;
        let pairs = (combinations * splits)
            .min(left.states * right.states)
            .max(left.states)
            .max(right.states);
        // A polynomial gains a coefficient for about every ninth cell. Its coefficients grow too,
        // so long ones count for more than their length.
        let [a, b] = [left, right].map(|side| {
            (1.0 + f64::from(side.cells) / 9.0) * (1.0 + f64::from(side.cells) / 400.0)
        });
        joined.cost = pairs * (1.0 + a * b / 40.0) + joined.states * (a + b) / 10.0;
    }

    pub fn merge(&mut self, left: u32, right: u32) -> &MergeNode {
        let mut joined = MergeNode::default();
        self.join(&self.nodes[left as usize], &self.nodes[right as usize], &mut joined);
        self.merges.push([left, right]);
        self.nodes.push_mut(joined)
    }
}
