//! The target's *rivals* are the other solutions. Each differs from it on some squares, its
//! *difference*, and one of those must be revealed: they must be *hit*.

use bitvec::vec::BitVec;
use solver_support::GaveUp;
use solver_support::work::{Meter, Reservation};

use crate::Solution;

/// What a difference takes besides its squares, in all the lists that hold it.
const BYTES_PER_DIFFERENCE: u64 = 128;

pub(super) enum Found {
    /// The squares leave only the target.
    Alone,
    /// A rival shows them too, and differs on these squares.
    Rival(Vec<usize>),
    /// The quota ran out.
    Unknown,
}

pub(super) fn difference(target: &Solution, rival: &Solution) -> Vec<usize> {
    let pairs = target.grid().as_slice().iter().zip(rival.grid().as_slice());
    pairs.enumerate().filter(|(_, (a, b))| a != b).map(|(index, _)| index).collect()
}

/// A source of the target's rivals.
pub(super) trait Rivals {
    fn target(&self) -> &Solution;

    /// Looks, for about `quota` steps, for a rival that agrees with the target on `revealed`.
    fn find(&mut self, revealed: &[usize], quota: u64, meter: &mut Meter) -> Result<Found, GaveUp>;

    /// The same with little effort, and with no proof that there is none.
    fn glance(
        &mut self,
        revealed: &[usize],
        meter: &mut Meter,
    ) -> Result<Option<Vec<usize>>, GaveUp>;
}

/// The differences known, numbered from 0.
pub(super) struct Differences {
    pub(super) area: usize,
    /// A bit for each square of each, which starts on a word of its own.
    bits: BitVec,
    words: usize,
    len: u32,
    memory: Reservation,
}

impl Differences {
    pub(super) fn new(area: usize, meter: &Meter) -> Result<Self, GaveUp> {
        let words = area.div_ceil(usize::BITS as usize);
        Ok(Self { area, bits: BitVec::new(), words, len: 0, memory: meter.reserve(0)? })
    }

    pub(super) fn ids(&self) -> std::ops::Range<u32> {
        0..self.len
    }

    /// The steps that a pass over so many takes, which are the same whatever a word's size.
    pub(super) fn steps_for(&self, differences: usize) -> u64 {
        differences as u64 * self.area.div_ceil(u64::BITS as usize) as u64 / 2
    }

    fn start(&self, id: u32) -> usize {
        id as usize * self.words * usize::BITS as usize
    }

    pub(super) fn add(&mut self, squares: &[usize]) -> Result<u32, GaveUp> {
        self.memory
            .grow(self.area as u64 / 4 + 16 * squares.len() as u64 + BYTES_PER_DIFFERENCE)?;
        let (id, start) = (self.len, self.start(self.len));
        self.len += 1;
        self.bits.resize(self.start(self.len), false);
        squares.iter().for_each(|square| self.bits.set(start + square, true));
        Ok(id)
    }

    #[inline]
    pub(super) fn holds(&self, id: u32, square: usize) -> bool {
        self.bits[self.start(id) + square]
    }

    /// Its squares as the words of a bit vector.
    #[inline]
    pub(super) fn words(&self, id: u32) -> &[usize] {
        &self.bits.as_raw_slice()[id as usize * self.words..][..self.words]
    }

    pub(super) fn squares(&self, id: u32) -> Vec<usize> {
        self.bits[self.start(id)..][..self.area].iter_ones().collect()
    }
}
