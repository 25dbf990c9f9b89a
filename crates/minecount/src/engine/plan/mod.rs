//! Turns a part into a circuit. A thin one takes a [`sweep`]. For any other, [`order`] picks a tree
//! of merges and [`tables`] carries them out.

mod border;
mod order;
mod sweep;
mod tables;
mod tree;

use std::sync::OnceLock;

use smallvec::SmallVec;
use solver_support::GaveUp;
use solver_support::work::{Meter, Reservation};

use super::circuit::{Circuit, Link};
use super::float::Inside;
use super::frontier::Shape;

/// A leaf state: one group holding a set number of mines.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Leaf {
    /// Counted within the part.
    pub group: u32,
    pub size: u8,
    pub mines: u8,
}

impl Leaf {
    /// The ways to put the mines in the group. Groups have at most 63 cells, so it fits.
    #[inline]
    pub fn ways(self) -> u64 {
        static PASCAL: [[u64; 64]; 64] = {
            let mut rows = [[0; 64]; 64];
            let mut at = 0;
            while at < 64 * 64 {
                let (n, k) = (at / 64, at % 64);
                rows[n][k] = match (n, k) {
                    (_, 0) => 1,
                    (0, _) => 0,
                    _ => rows[n - 1][k - 1] + rows[n - 1][k],
                };
                at += 1;
            }
            rows
        };
        PASCAL[self.size as usize][self.mines as usize]
    }
}

/// Links as they were found. Some of their states lead to no layout.
struct Built {
    leaves: Vec<Leaf>,
    links: Vec<Link>,
    states: usize,
    widest: usize,
}

/// The circuit of a part. Every state in it takes part in some layout of the part.
#[derive(Debug)]
pub(crate) struct Plan {
    /// One for each of the circuit's first states, ordered by group.
    pub leaves: Vec<Leaf>,
    pub circuit: Circuit,
    pub cells: usize,
    /// The states of the largest table.
    pub widest: usize,
    /// The pass up in floats, once something has needed it.
    pub inside: OnceLock<Inside>,
}

impl Plan {
    /// The plan of `shape`, or `None` if its numbers cannot all hold.
    pub fn new(shape: Shape<'_>, meter: &mut Meter) -> Result<Option<(Self, Reservation)>, GaveUp> {
        let mut memory = meter.reserve(0)?;
        let built = match sweep::build(shape) {
            Ok(built) => built,
            Err(sweep::TooWide) => match border::Bounds::new(shape) {
                Some(bounds) => tables::build(
                    shape,
                    &order::choose(shape, &bounds, meter)?,
                    &mut memory,
                    meter,
                )?,
                None => None,
            },
        };
        let Some(built) = built else { return Ok(None) };
        meter.tick(built.links.len() as u64)?;
        let plan =
            Self::from_live_states(built, shape.groups().map(|(size, _)| size as usize).sum());
        memory.resize(plan.bytes())?;
        Ok(Some((plan, memory)))
    }

    /// Drops the states that lead to no layout, and gives the rest their mine counts.
    fn from_live_states(built: Built, cells: usize) -> Self {
        const DEAD: u32 = u32::MAX;
        let Built { mut leaves, mut links, states, widest } = built;
        let mut renamed: SmallVec<[u32; 256]> = smallvec::smallvec![DEAD; states];
        let renamed = &mut renamed[..];
        renamed[states - 1] = 0;
        for link in links.iter().rev() {
            if renamed[link.out as usize] != DEAD {
                (renamed[link.left as usize], renamed[link.right as usize]) = (0, 0);
            }
        }
        let mut live = 0;
        for name in renamed.iter_mut().filter(|name| **name != DEAD) {
            (*name, live) = (live, live + 1);
        }
        let mut names = renamed.iter();
        leaves.retain(|_| names.next() != Some(&DEAD));
        let mut bounds: SmallVec<[_; 256]> = SmallVec::with_capacity(live as usize);
        bounds.extend(leaves.iter().map(|leaf| (u32::from(leaf.mines), u32::from(leaf.mines))));
        bounds.resize(live as usize, (u32::MAX, 0));
        let bounds = &mut bounds[..];
        links.retain_mut(|link| {
            let [left, right, out] =
                [link.left, link.right, link.out].map(|at| renamed[at as usize]);
            if out != DEAD {
                let (a, b) = (bounds[left as usize], bounds[right as usize]);
                let (fewest, most) = &mut bounds[out as usize];
                (*fewest, *most) = ((*fewest).min(a.0 + b.0), (*most).max(a.1 + b.1));
                *link = Link { left, right, out };
            }
            out != DEAD
        });
        if links.capacity() > 4096 {
            links.shrink_to_fit();
        }
        let mut circuit = Circuit { spans: Vec::with_capacity(bounds.len()), links };
        for &mut (fewest, most) in bounds {
            circuit.push_state(fewest as usize..most as usize + 1);
        }
        Self { leaves, circuit, cells, widest, inside: OnceLock::new() }
    }

    /// The memory of the plan together with its pass up in floats or residues.
    pub fn bytes(&self) -> u64 {
        let circuit = &self.circuit;
        (size_of::<Self>()
            + size_of_val(&self.leaves[..])
            + size_of_val(&circuit.spans[..])
            + circuit.links.capacity() * size_of::<Link>()) as u64
            + circuit.slot_count() as u64 * 16
    }

    /// The start of a pass up: `number` of each leaf's ways, then of 0.
    pub fn leaf_values<N: Clone>(&self, number: impl Fn(u64) -> N) -> Vec<N> {
        let mut values = Vec::with_capacity(self.circuit.slot_count());
        values.extend(self.leaves.iter().map(|leaf| number(leaf.ways())));
        values.resize(self.circuit.slot_count(), number(0));
        values
    }
}
