//! A position as planes of numbers, with a border that counts as mines, so that whole-board
//! measurements run in vector lanes. Chances of different cells are taken as independent.

use std::array::from_fn;

use fearless_simd::{Level, dispatch};
use grid_core::Dims;

use super::order::Order;
use crate::engine::field::{CellId, Field, Slot, Status};
use crate::engine::float::Odds;
use crate::engine::workspace::Workspace;

/// The cells taken at a time, and so the fewest in a row.
pub(super) const LANES: usize = 8;

/// Each kind of cell counts in a byte of its own. An open cell counts in none.
pub(super) const FRONTIER: u32 = 1;
pub(super) const FREE: u32 = 1 << 8;
pub(super) const WALL: u32 = 1 << 16;
pub(super) const SAFE: u32 = 1 << 24;

/// The cells of one `kind` in a sum of kinds.
#[inline(always)]
pub(super) fn count(kinds: u32, kind: u32) -> f32 {
    ((kinds / kind) & 0xFF) as i32 as f32
}

#[derive(Debug, Default)]
pub(super) struct Planes {
    dims: Option<Dims>,
    pub stride: usize,
    pub kinds: Vec<u32>,
    /// The sum of `kinds` over 3x3 cells, and of that over 3x3 again.
    pub near: Vec<u32>,
    pub far: Vec<u32>,
    pub mine: Vec<f32>,
    /// For a number, one over its undecided neighbours.
    pub tightness: Vec<f32>,
    /// The chance that no undecided cell of the 3x3 is a mine.
    pub clearing: Vec<f32>,
    /// The chance of a 50/50 with the cell to the right, the one below, or the 2x2 of them.
    pub across: Vec<f32>,
    pub down: Vec<f32>,
    pub block: Vec<f32>,
    clear: Vec<f32>,
    /// The chance that the cell differs from a neighbour which the same numbers see.
    unlike: Vec<f32>,
    spare: (Vec<u32>, Vec<f32>),
}

impl Planes {
    /// There are two rows of border above and below, and two columns between the rows.
    #[inline(always)]
    pub fn place(&self, row: usize, col: usize) -> usize {
        (row + 2) * self.stride + col + 2
    }

    fn resize(&mut self, dims: Dims) {
        let stride = dims.cols() + 2;
        let len = (dims.rows() + 4) * stride + 8;
        let zeros = || vec![0.0; len];
        let ones = || vec![1.0; len];
        *self = Self {
            dims: Some(dims),
            stride,
            kinds: vec![WALL; len],
            near: vec![0; len],
            far: vec![0; len],
            mine: ones(),
            tightness: zeros(),
            clearing: zeros(),
            across: zeros(),
            down: zeros(),
            block: zeros(),
            clear: ones(),
            unlike: zeros(),
            spare: (vec![0; len], ones()),
        };
    }

    /// Becomes the planes of `field`, whose certain cells have been decided by `odds`.
    pub fn load(&mut self, field: &Field, odds: &Odds, workspace: &Workspace) {
        let dims = field.adjacency().dims();
        if self.dims != Some(dims) {
            self.resize(dims);
        }
        load_as_free(self, field, odds.free.map_or(0.0, |free| free.mine as f32));
        for (group, chance) in odds.groups.iter().enumerate().filter(|(_, c)| !c.is_certain()) {
            for &cell in workspace.frontier().cells(group) {
                let at = self.place_of(cell, dims);
                let mine = chance.mine as f32;
                self.kinds[at] = FRONTIER;
                self.mine[at] = mine;
                self.clear[at] = 1.0 - mine;
                self.unlike[at] = 2.0 * mine.lesser(1.0 - mine);
            }
        }
        derive(self);
    }

    #[inline(always)]
    fn place_of(&self, cell: CellId, dims: Dims) -> usize {
        cell as usize + 2 * (cell / dims.cols() as CellId) as usize + self.place(0, 0)
    }
}

/// Fills the planes as if no number saw any undecided cell.
fn load_as_free(planes: &mut Planes, field: &Field, risk: f32) {
    dispatch!(Level::new(), _ => load_as_free_inlined(planes, field, risk))
}

#[inline(always)]
fn load_as_free_inlined(planes: &mut Planes, field: &Field, risk: f32) {
    fn lanes<T>(plane: &mut [T], at: usize) -> &mut [T; LANES] {
        plane[at..].first_chunk_mut().expect("a block lies within a row")
    }
    let cols = planes.stride - 2;
    for (row, slots) in field.slots().chunks_exact(cols).enumerate() {
        // The last block overlaps the one before, which spares a loop over single cells.
        for col in (0..cols).step_by(LANES).map(|col| col.min(cols - LANES)) {
            let slots: [Slot; LANES] = *slots[col..].first_chunk().expect("the row is wide enough");
            let at = planes.place(row, col);
            let is = |status: Status| slots.map(|slot| i32::from(slot.status() == status));
            let [free, wall, safe, number] =
                [is(Status::Unknown), is(Status::Mine), is(Status::Safe), is(Status::Number)];
            *lanes(&mut planes.kinds, at) =
                from_fn(|i| free[i] as u32 * FREE + wall[i] as u32 * WALL + safe[i] as u32 * SAFE);
            *lanes(&mut planes.mine, at) = from_fn(|i| free[i] as f32 * risk + wall[i] as f32);
            *lanes(&mut planes.clear, at) = from_fn(|i| 1.0 - free[i] as f32 * risk);
            *lanes(&mut planes.unlike, at) =
                from_fn(|i| free[i] as f32 * (2.0 * risk * (1.0 - risk)));
            *lanes(&mut planes.tightness, at) =
                from_fn(|i| number[i] as f32 / slots[i].unknown().max(1) as f32);
        }
    }
}

/// Sets each of `out` to `combine` of the values of `plane` at these offsets from it, as far from
/// the ends as `margin`.
#[inline(always)]
fn gather<T: Copy, const N: usize>(
    out: &mut [T],
    margin: usize,
    sources: [(&[T], isize); N],
    combine: impl Fn([T; N]) -> T,
) {
    let len = out.len() - 2 * margin;
    let sources =
        sources.map(|(plane, offset)| &plane[margin.wrapping_add_signed(offset)..][..len]);
    for (at, out) in out[margin..][..len].iter_mut().enumerate() {
        *out = combine(from_fn(|source| sources[source][at]));
    }
}

#[inline(always)]
fn three<T>(plane: &[T], step: isize) -> [(&[T], isize); 3] {
    [(plane, -step), (plane, 0), (plane, step)]
}

fn derive(planes: &mut Planes) {
    dispatch!(Level::new(), _ => derive_inlined(planes))
}

#[inline(always)]
fn derive_inlined(planes: &mut Planes) {
    let Planes { kinds, near, far, mine, clear, unlike, spare: (sums, products), .. } = planes;
    let row = planes.stride as isize;
    let stride = planes.stride;
    let sum = |[a, b, c]: [u32; 3]| a + b + c;
    let product = |[a, b, c]: [f32; 3]| a * b * c;
    gather(sums, 1, three(kinds, 1), sum);
    gather(near, stride, three(sums, row), sum);
    gather(sums, 1, three(near, 1), sum);
    gather(far, stride, three(sums, row), sum);
    gather(products, 1, three(clear, 1), product);
    gather(&mut planes.clearing, stride, three(products, row), product);

    // Two cells are a 50/50 if they differ, and the three cells past each end are all mines.
    let pair = |[a, b, before, after]: [f32; 4]| a.lesser(b) * before * after;
    let margin = 2 * stride + 1;
    for (pairs, along, athwart) in [(&mut planes.across, 1, row), (&mut planes.down, row, 1)] {
        gather(products, stride, three(mine, athwart), product);
        let unlike = &unlike[..];
        let ends = &products[..];
        gather(
            pairs,
            margin,
            [(unlike, 0), (unlike, along), (ends, -along), (ends, 2 * along)],
            pair,
        );
    }
    // A 2x2 is one if its mines lie on a diagonal, and so do the four cells off its corners.
    let unlike = &unlike[..];
    let mine = &mine[..];
    let cells = [(unlike, 0), (unlike, 1), (unlike, row), (unlike, row + 1)];
    gather(products, margin, cells, |[a, b, c, d]| (a * b * c * d).sqrt());
    let sources = [
        (&products[..], 0),
        (mine, -row - 1),
        (mine, 2 - row),
        (mine, 2 * row - 1),
        (mine, 2 * row + 2),
    ];
    gather(&mut planes.block, margin + 1, sources, |[block, a, b, c, d]| block * a * b * c * d);
}
