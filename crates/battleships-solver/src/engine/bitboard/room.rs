//! The two tests that prune the bulk search.

use fearless_simd::{prelude::*, u8x32, u16x16};

use super::lanes::{FROM, Lanes, SIDE, exceeds, is_empty, ones};
use super::node::Live;

/// `ROOM[longest]`: for each way that four squares in a row can be open, how many of them ships of
/// up to that length can take. It is a table of bytes, repeated in both halves.
static ROOM: [Lanes; 5] = {
    let mut tables = [Lanes::ZERO; 5];
    let mut i = 0;
    while i < 5 * 32 {
        let (longest, byte) = (i / 32, i % 32);
        let (mut bit, mut run, mut taken) = (0, 0, 0);
        while bit < 4 {
            run = if byte >> bit & 1 == 1 && run < longest { run + 1 } else { 0 };
            taken += (run > 0) as u8;
            bit += 1;
        }
        tables[longest].0[byte / 2] |=
            u16::from_ne_bytes(if byte % 2 == 0 { [taken, 0] } else { [0, taken] });
        i += 1;
    }
    tables
};

pub(super) fn table_for(longest: u8) -> &'static Lanes {
    &ROOM[usize::from(longest.min(4))]
}

/// Whether every line has room, by the tables in `room`, for what is left of its sum.
#[inline(always)]
pub(super) fn has_room<S: Simd>(
    node: &Live<S>,
    known: [u16x16<S>; 2],
    room: [u16x16<S>; 2],
) -> bool {
    let simd = node.ships.simd;
    let mut short = u16x16::splat(simd, 0);
    for (axis, known) in known.into_iter().enumerate() {
        let (table, open) = (room[axis].bitcast::<u8x32<S>>(), node.open[axis]);
        let low = table.swizzle_dyn_within_blocks((open & 0x0f0f).bitcast::<u8x32<S>>());
        let high = table.swizzle_dyn_within_blocks((open >> 4 & 0x0f0f).bitcast::<u8x32<S>>());
        short |=
            ones(exceeds(node.left[axis], simd.pairwise_widening_add_u8x32(low + high))) & known;
    }
    is_empty(short)
}

/// Drops the starts that are too late in the order for `followers` equal ships to come after them.
#[inline(always)]
pub(super) fn leave_room<S: Simd>(
    simd: S,
    node: &Live<S>,
    starts: [u16x16<S>; 2],
    length: u8,
    followers: usize,
) -> [u16x16<S>; 2] {
    let two_less_one = u16x16::splat(simd, 2 * u16::from(length) - 1);
    let (mut lines, mut roomy) = (0, 0);
    for (axis, starts) in starts.into_iter().enumerate() {
        lines |= starts.simd_ne(0).to_bitmask() << (SIDE * axis);
        roomy |= exceeds(node.left[axis], two_less_one).to_bitmask() << (SIDE * axis);
    }
    // The last line with a start is kept for a follower, unless it could hold several ships.
    for _ in 0..followers {
        lines &= !(1 << (lines | 1).ilog2()) | roomy;
    }
    let end = (lines << 1 | 1).ilog2() as usize;
    let ends = [end.min(SIDE), end.saturating_sub(SIDE).min(SIDE)];
    [starts[0] & !FROM[ends[0] * SIDE].load(simd), starts[1] & !FROM[ends[1] * SIDE].load(simd)]
}
