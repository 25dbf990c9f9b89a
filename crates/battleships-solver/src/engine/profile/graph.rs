//! The profiles of each square, numbered, with the moves between them.

use rustc_hash::FxHashMap;
use solver_support::GaveUp;
use solver_support::work::{Meter, Reservation};

use super::sweep::{Move, Sweep};
use crate::engine::Board;

/// A move costs a hash look-up, which mostly misses the cache.
const STEPS_PER_MOVE: u64 = 3;
/// A profile in the list and in the hash table, with the table's slack while it grows.
const BYTES_PER_PROFILE: u64 = 128;
/// Profiles between two looks at the budget.
const CHUNK: usize = 4096;

#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub(super) to: u32,
    pub(super) step: Move,
}

/// The moves on one square, grouped by the node that they leave.
pub(super) struct Layer {
    firsts: Vec<u32>,
    edges: Vec<Edge>,
}

impl Layer {
    fn new() -> Self {
        Self { firsts: vec![0], edges: Vec::new() }
    }

    pub(super) fn nodes(&self) -> usize {
        self.firsts.len() - 1
    }

    pub(super) fn moves(&self) -> usize {
        self.edges.len()
    }

    #[inline]
    pub(super) fn edges(&self, node: usize) -> &[Edge] {
        &self.edges[self.firsts[node] as usize..self.firsts[node + 1] as usize]
    }

    fn bytes(&self) -> u64 {
        size_of::<Edge>() as u64 * self.edges.capacity() as u64
            + size_of::<u32>() as u64 * self.firsts.capacity() as u64
    }

    fn shrunk(mut self) -> Self {
        self.edges.shrink_to_fit();
        self.firsts.shrink_to_fit();
        self
    }
}

/// A layer for each square. It starts at node 0 of the first, which exists unless no path is
/// complete, and ends at node 0 after the last.
pub(crate) struct Graph {
    pub(super) sweep: Sweep,
    pub(super) layers: Vec<Layer>,
    _memory: Reservation,
}

/// Builds a [`Graph`] a little at a time, so that it can race a search.
pub(crate) struct Builder {
    sweep: Sweep,
    layers: Vec<Layer>,
    layer: Layer,
    profiles: Vec<u128>,
    next: Vec<u128>,
    numbers: FxHashMap<u128, u32>,
    memory: Reservation,
    /// The steps taken so far.
    pub(crate) spent: u64,
}

impl Builder {
    /// `None` if the board is too wide. The board has been settled.
    pub(crate) fn new(board: &Board, meter: &Meter) -> Option<Self> {
        Some(Self {
            sweep: Sweep::new(board)?,
            layers: Vec::new(),
            layer: Layer::new(),
            profiles: vec![0],
            next: Vec::new(),
            numbers: FxHashMap::default(),
            memory: meter.reserve(0).ok()?,
            spent: 0,
        })
    }

    pub(crate) fn is_done(&self) -> bool {
        self.layers.len() == self.sweep.squares()
    }

    pub(crate) fn share_done(&self) -> f64 {
        self.layers.len() as f64 / self.sweep.squares() as f64
    }

    /// A guess at the steps still to come: the later layers, and the pass that counts them, are taken
    /// to cost twice what the latest layer would.
    pub(crate) fn steps_ahead(&self) -> u64 {
        let layers_ahead = (self.sweep.squares() - self.layers.len()) as u64;
        2 * STEPS_PER_MOVE
            * self.layers.last().map_or(0, |layer| layer.moves() as u64)
            * layers_ahead
    }

    /// Follows the moves from a few thousand profiles.
    pub(crate) fn advance(&mut self, meter: &mut Meter) -> Result<(), GaveUp> {
        let (at, moves) = (self.layers.len(), self.layer.moves());
        let (row, col) = (at / self.sweep.width, at % self.sweep.width);
        let tables = self.layers.iter().map(Layer::bytes).sum::<u64>() + 2 * self.layer.bytes();
        self.memory
            .resize(tables + BYTES_PER_PROFILE * self.profiles.len().max(self.next.len()) as u64)?;
        if moves > u32::MAX as usize / 2 {
            return Err(meter.out_of_memory());
        }
        for &profile in self.profiles[self.layer.nodes()..].iter().take(CHUNK) {
            self.sweep.moves(row, col, profile, |step, next| {
                let to = *self.numbers.entry(next).or_insert_with(|| {
                    self.next.push(next);
                    self.next.len() as u32 - 1
                });
                self.layer.edges.push(Edge { to, step });
            });
            self.layer.firsts.push(self.layer.edges.len() as u32);
        }
        let steps = STEPS_PER_MOVE * (1 + self.layer.moves() - moves) as u64;
        if self.layer.nodes() == self.profiles.len() {
            self.layers.push(std::mem::replace(&mut self.layer, Layer::new()).shrunk());
            std::mem::swap(&mut self.profiles, &mut self.next);
            self.next.clear();
            self.numbers.clear();
        }
        self.spent += steps;
        meter.tick(steps)
    }

    /// The graph without its dead ends.
    pub(crate) fn finish(self, meter: &mut Meter) -> Result<Graph, GaveUp> {
        let Self { sweep, mut layers, profiles, mut memory, .. } = self;
        let mut numbers: Vec<Option<u32>> =
            profiles.iter().map(|&profile| (profile == sweep.goal).then_some(0)).collect();
        for layer in layers.iter_mut().rev() {
            meter.tick(layer.moves() as u64 / 4)?;
            let mut kept = Layer::new();
            let renumber = |node| {
                let before = kept.moves();
                let live = layer
                    .edges(node)
                    .iter()
                    .filter_map(|edge| Some(Edge { to: numbers[edge.to as usize]?, ..*edge }));
                kept.edges.extend(live);
                (kept.moves() > before).then(|| {
                    kept.firsts.push(kept.moves() as u32);
                    kept.nodes() as u32 - 1
                })
            };
            numbers = (0..layer.nodes()).map(renumber).collect();
            *layer = kept.shrunk();
        }
        memory.resize(layers.iter().map(Layer::bytes).sum())?;
        Ok(Graph { sweep, layers, _memory: memory })
    }
}
