//! A board of up to 16x16 squares as one 256-bit vector: a line to a lane, a square to a bit.

use fearless_simd::{i16x16, mask16x16, prelude::*, u16x16, u32x8, u64x4};

/// The most squares in a line, and the most lines.
pub(crate) const SIDE: usize = 16;

/// A vector at rest in memory.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(32))]
pub(crate) struct Lanes(pub(crate) [u16; SIDE]);

impl Lanes {
    pub(crate) const ZERO: Self = Self([0; SIDE]);
    pub(crate) const FULL: Self = Self([u16::MAX; SIDE]);

    #[inline(always)]
    pub(crate) fn load<S: Simd>(&self, simd: S) -> u16x16<S> {
        u16x16::load_array_ref(simd, &self.0)
    }

    #[inline(always)]
    pub(crate) fn of<S: Simd>(vector: u16x16<S>) -> Self {
        Self(vector.to_array())
    }
}

/// The lanes that a comparison picked, as all ones.
#[inline(always)]
pub(super) fn ones<S: Simd>(picked: mask16x16<S>) -> u16x16<S> {
    picked.to_vector().bitcast()
}

/// The same lanes, seen from the transposed board: there each of them is one bit of every lane.
#[inline(always)]
pub(super) fn across<S: Simd>(simd: S, picked: mask16x16<S>) -> u16x16<S> {
    // Asked to repeat the 16 bits themselves, the compiler inserts them lane by lane under AVX-512.
    let twice = picked.to_bitmask() as u32 * 0x0001_0001;
    u32x8::splat(simd, twice).bitcast()
}

/// Compares as signed numbers, so that an overdrawn sum counts as negative.
#[inline(always)]
pub(super) fn exceeds<S: Simd>(a: u16x16<S>, b: u16x16<S>) -> mask16x16<S> {
    a.bitcast::<i16x16<S>>().simd_gt(b.bitcast::<i16x16<S>>())
}

#[inline(always)]
pub(super) fn is_empty<S: Simd>(squares: u16x16<S>) -> bool {
    squares.simd_eq(0).all_true()
}

/// Moves every square to the next line.
#[inline(always)]
pub(crate) fn next_line<S: Simd>(squares: u16x16<S>) -> u16x16<S> {
    squares.shift_elements_right::<1>(0)
}

/// Moves every square to the line before.
#[inline(always)]
pub(crate) fn previous_line<S: Simd>(squares: u16x16<S>) -> u16x16<S> {
    squares.shift_elements_left::<1>(0)
}

/// An interval of a line, in the forms whose products give a ship's body and halo.
#[derive(Clone, Copy)]
pub(super) struct Span {
    /// 1 in the lanes of the interval.
    pub(super) unit: Lanes,
    /// All ones in the lanes of the interval.
    pub(super) lanes: Lanes,
    /// The bits of the interval, in every lane.
    pub(super) bits: Lanes,
    /// `lanes` and `bits` for the interval grown by one at both ends.
    pub(super) halo_lanes: Lanes,
    pub(super) halo_bits: Lanes,
}

/// By length, then start.
pub(super) type Spans = [[Span; SIDE]; SIDE + 1];

pub(super) static SPANS: Spans = spans(false);
/// Where ships may touch, a ship's halo is its body.
pub(super) static TOUCHING_SPANS: Spans = spans(true);

const fn spans(touching: bool) -> Spans {
    let mut table = [[span(0, 0, touching); SIDE]; SIDE + 1];
    let mut i = 0;
    while i < SIDE * (SIDE + 1) {
        table[i / SIDE][i % SIDE] = span(i % SIDE, i / SIDE, touching);
        i += 1;
    }
    table
}

const fn span(start: usize, length: usize, touching: bool) -> Span {
    let body = ((1u32 << length) - 1) << start;
    let halo = if touching { body } else { body | body << 1 | body >> 1 };
    Span {
        unit: spread(body, 1),
        lanes: spread(body, u16::MAX),
        bits: Lanes([body as u16; SIDE]),
        halo_lanes: spread(halo, u16::MAX),
        halo_bits: Lanes([halo as u16; SIDE]),
    }
}

const fn spread(bits: u32, value: u16) -> Lanes {
    let mut lanes = Lanes::ZERO;
    let mut i = 0;
    while i < SIDE {
        lanes.0[i] = if bits >> i & 1 == 1 { value } else { 0 };
        i += 1;
    }
    lanes
}

/// `FROM[i]` holds square `i` and those after it in reading order; `FROM[256]` is empty.
pub(super) static FROM: [Lanes; SIDE * SIDE + 1] = {
    let mut table = [Lanes::ZERO; SIDE * SIDE + 1];
    let mut i = SIDE * SIDE;
    while i > 0 {
        i -= 1;
        table[i] = table[i + 1];
        table[i].0[i / SIDE] |= 1 << (i % SIDE);
    }
    table
};

/// Entry `[bit][word]` has a bit for each board: bit `bit` of its word `word`.
#[inline(always)]
pub(crate) fn transposed<S: Simd>(simd: S, boards: &[Lanes]) -> [[u64; 4]; 64] {
    let mut rows = [u64x4::splat(simd, 0); 64];
    for (row, board) in rows.iter_mut().zip(boards) {
        *row = board.load(simd).bitcast();
    }
    // Swaps the off-diagonal blocks of size 32, then 16, and so on.
    let mut mask = u64::MAX;
    for size in [32, 16, 8, 4, 2, 1] {
        mask ^= mask << size;
        for block in rows.chunks_exact_mut(2 * size) {
            let (upper, lower) = block.split_at_mut(size);
            for (upper, lower) in upper.iter_mut().zip(lower) {
                let swap = (*upper >> size as u32 ^ *lower) & mask;
                *lower ^= swap;
                *upper ^= swap << size as u32;
            }
        }
    }
    rows.map(SimdBase::to_array)
}
