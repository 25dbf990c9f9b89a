//! The rule for two numbers, on a board with the usual eight neighbours.
//!
//! A number's partners lie in the *window* of five rows and columns around it. Each row is one
//! vector, and a table gives the undecided cells that each place shares with the number.

use fearless_simd::{Level, dispatch, i32x8, prelude::*};

use super::slot::{CellId, NEED_SHIFT, Slot, Status, UNKNOWN_SHIFT};

const SIDE: usize = 5;
const REACH: usize = SIDE / 2;
const LANES: usize = 8;

/// For each set of undecided neighbours, how many of them each place of the window touches.
static SHARED: [[[u8; LANES]; SIDE]; 256] = {
    let mut table = [[[0; LANES]; SIDE]; 256];
    let mut at = 0;
    while at < 256 * 8 * 9 {
        let (set, neighbor, step) = (at / 72, at / 9 % 8, at % 9);
        // The neighbours are the 3x3 block in reading order, less its middle.
        let place = if neighbor < 4 { neighbor } else { neighbor + 1 };
        table[set][place / 3 + step / 3][place % 3 + step % 3] += (set >> neighbor & 1) as u8;
        at += 1;
    }
    table
};

/// As [`Field::forcing_pair`](super::Field::forcing_pair), for the slots of a board this wide.
#[inline]
pub(super) fn forcing_pair(
    slots: &[Slot],
    cols: usize,
    number: CellId,
) -> Option<(CellId, CellId)> {
    dispatch!(Level::new(), simd => forcing_pair_in_lanes(simd, slots, cols, number))
}

/// The slots from `first` on. Those before or after the board are safe cells.
#[inline(always)]
fn row_from<S: Simd>(simd: S, slots: &[Slot], first: usize) -> i32x8<S> {
    let mut bits = [Status::Safe as i32; LANES];
    match slots.get(first..).and_then(<[Slot]>::first_chunk::<LANES>) {
        Some(row) => (0..LANES).for_each(|lane| bits[lane] = row[lane].bits()),
        None => {
            for (lane, bits) in bits[..SIDE].iter_mut().enumerate() {
                *bits = slots.get(first.wrapping_add(lane)).map_or(*bits, |slot| slot.bits());
            }
        }
    }
    i32x8::load_array(simd, bits)
}

#[inline(always)]
fn forcing_pair_in_lanes<S: Simd>(
    simd: S,
    slots: &[Slot],
    cols: usize,
    number: CellId,
) -> Option<(CellId, CellId)> {
    let col = (number % cols as CellId) as usize;
    // Past a side of the board, a row runs on into the next.
    let on_board = (1 << (cols - col + REACH).min(SIDE)) - (1 << REACH.saturating_sub(col));
    let corner = (number as usize).wrapping_sub(REACH * cols + REACH);
    let mut rows = [i32x8::splat(simd, 0); SIDE];
    for (row, lanes) in rows.iter_mut().enumerate() {
        *lanes = row_from(simd, slots, corner.wrapping_add(row * cols));
    }
    let mut block = 0;
    for (row, &lanes) in rows[1..=3].iter().enumerate() {
        let is_undecided = (lanes & 3).simd_eq(Status::Unknown as i32).to_bitmask() & on_board;
        block |= (is_undecided >> 1 & 0b111) << (3 * row);
    }
    let undecided = (block & 0b1111 | block >> 5 << 4) as u8;

    let own = slots[number as usize];
    let mut found = 0;
    for (row, (&theirs, shared)) in rows.iter().zip(&SHARED[usize::from(undecided)]).enumerate() {
        let shared = i32x8::from_fn(
            simd,
            #[inline(always)]
            |lane| shared[lane].into(),
        );
        let only_own = i32x8::splat(simd, own.unknown()) - shared;
        let only_theirs = (theirs >> UNKNOWN_SHIFT & 0xFF) - shared;
        let more = i32x8::splat(simd, own.need()) - (theirs >> NEED_SHIFT);
        let is_partner = (theirs & 3).simd_eq(Status::Number as i32) & shared.simd_gt(0);
        let forces = more.simd_eq(only_own) | (more + only_theirs).simd_eq(0);
        let is_pair = is_partner & forces & (only_own + only_theirs).simd_gt(0);
        found |= (is_pair.to_bitmask() & on_board) << (LANES * row);
    }
    if found == 0 {
        return None;
    }
    let (row, lane) =
        (found.trailing_zeros() as usize / LANES, found.trailing_zeros() as usize % LANES);
    let other = corner.wrapping_add(row * cols + lane);
    let only_own = own.unknown() - i32::from(SHARED[usize::from(undecided)][row][lane]);
    let is_fuller = own.need() - slots[other].need() == only_own;
    Some(if is_fuller { (number, other as CellId) } else { (other as CellId, number) })
}
