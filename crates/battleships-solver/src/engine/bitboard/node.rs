//! A partly filled board, and the two things done to it: placing a ship and finding room for one.

use super::lanes::{Lanes, SPANS, across, exceeds, ones};
use fearless_simd::{prelude::*, u16x16};

/// What a hidden sum starts from: more than any line can hold.
pub(super) const UNBOUNDED: u16 = 64;

/// The board is kept twice, by rows (index 0) and by columns (index 1), so that every question
/// about a line is a question about a lane.
#[derive(Clone, Copy, Default)]
pub(super) struct Node {
    /// Squares that a further ship may take.
    pub(super) open: [Lanes; 2],
    /// What the ships placed leave of each sum.
    pub(super) left: [Lanes; 2],
    /// The squares of the ships placed, by rows.
    pub(super) ships: Lanes,
}

/// A [`Node`] in registers.
#[derive(Clone, Copy)]
pub(super) struct Live<S: Simd> {
    pub(super) open: [u16x16<S>; 2],
    pub(super) left: [u16x16<S>; 2],
    pub(super) ships: u16x16<S>,
}

impl Node {
    /// Whether the ships placed meet every sum in the lanes of `known`.
    #[inline(always)]
    pub(super) fn meets_sums(&self, known: &[Lanes; 2]) -> bool {
        let short = |axis: usize| {
            self.left[axis]
                .0
                .iter()
                .zip(known[axis].0)
                .fold(0, |short, (left, known)| short | left & known)
        };
        short(0) | short(1) == 0
    }

    #[inline(always)]
    pub(super) fn load<S: Simd>(&self, simd: S) -> Live<S> {
        Live {
            open: [self.open[0].load(simd), self.open[1].load(simd)],
            left: [self.left[0].load(simd), self.left[1].load(simd)],
            ships: self.ships.load(simd),
        }
    }
}

impl<S: Simd> Live<S> {
    #[inline(always)]
    pub(super) fn store(self) -> Node {
        Node {
            open: [Lanes::of(self.open[0]), Lanes::of(self.open[1])],
            left: [Lanes::of(self.left[0]), Lanes::of(self.left[1])],
            ships: Lanes::of(self.ships),
        }
    }

    /// Adds a ship that lies along `axis`; `square` is its start on that axis's board.
    #[inline(always)]
    pub(super) fn place(&mut self, simd: S, axis: usize, square: u8, length: u8) {
        let line = &SPANS[1][usize::from(square >> 4)];
        let run = &SPANS[usize::from(length)][usize::from(square & 15)];
        let cross = 1 - axis;
        self.open[axis] &= !(line.halo_lanes.load(simd) & run.halo_bits.load(simd));
        self.open[cross] &= !(run.halo_lanes.load(simd) & line.halo_bits.load(simd));
        self.left[axis] -= line.lanes.load(simd) & u16::from(length);
        self.left[cross] -= run.unit.load(simd);
        let (rows, columns) = if axis == 0 { (line, run) } else { (run, line) };
        self.ships |= rows.lanes.load(simd) & columns.bits.load(simd);
    }

    /// Closes the lines whose sums are met.
    #[inline(always)]
    pub(super) fn close_full_lines(&mut self, simd: S) {
        let (rows, columns) = (self.left[0].simd_eq(0), self.left[1].simd_eq(0));
        self.open[0] &= !(ones(rows) | across(simd, columns));
        self.open[1] &= !(ones(columns) | across(simd, rows));
    }

    /// The squares of `axis`'s board at which a ship of `length` finds room.
    #[inline(always)]
    pub(super) fn starts(&self, simd: S, axis: usize, length: u8) -> u16x16<S> {
        let shorter = u16x16::splat(simd, u16::from(length) - 1);
        let mut starts = self.open[axis] & ones(exceeds(self.left[axis], shorter));
        for _ in 1..length {
            starts &= starts >> 1;
        }
        starts
    }
}
