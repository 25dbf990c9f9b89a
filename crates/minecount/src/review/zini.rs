//! ZiNi: a greedy estimate of the clicks that a board needs with flags and chords, its mines known.
//!
//! A safe cell's *premium* is the 3BV that a chord on it would solve, less the clicks for that. The
//! first cell with the greatest premium is chorded, if that is not negative; otherwise the first
//! cell that solves any 3BV is opened. *First* goes by column, then by row. A heap holds the
//! premiums, and a step changes only those around it, so the cost is n log n in the cells.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use grid_core::{Grid, Pos};
use smallvec::SmallVec;

use super::figures::Regions;
use crate::model::Layout;

struct Greedy<'a> {
    regions: &'a Regions<'a>,
    /// Of a safe cell, whether it is open; of a mine, whether it is flagged.
    is_done: Grid<bool>,
    /// Premiums that were not negative, each with its column and row. Some are out of date.
    offers: BinaryHeap<(i32, Reverse<(usize, usize)>)>,
    /// The cells done since the offers were last brought up to date.
    changed: Vec<Pos>,
    clicks: usize,
}

pub(super) fn zini(regions: &Regions<'_>) -> usize {
    let dims = regions.layout.dims();
    let mut greedy = Greedy {
        regions,
        is_done: Grid::filled(dims, false),
        offers: BinaryHeap::new(),
        changed: Vec::new(),
        clicks: 0,
    };
    dims.positions().for_each(|pos| greedy.offer(pos));
    let by_columns = dims.transposed().positions().map(|pos| Pos::new(pos.col(), pos.row()));
    for pos in by_columns {
        while let Some(best) = greedy.take_best() {
            greedy.chord(best);
        }
        let solves_any = regions.opening_of[pos].is_some() || regions.lone_numbers.contains(pos);
        if solves_any && !greedy.is_done[pos] {
            greedy.clicks += 1;
            greedy.open(pos);
        }
    }
    greedy.clicks
}

impl<'a> Greedy<'a> {
    fn around(&self, pos: Pos) -> impl Iterator<Item = Pos> + use<'a> {
        self.regions.layout.adjacency().neighbors(pos)
    }

    fn premium(&self, pos: Pos) -> i32 {
        let mut openings: SmallVec<[u32; 4]> = SmallVec::new();
        let mut premium = -1 - i32::from(!self.is_done[pos]);
        for cell in self.around(pos).chain([pos]).filter(|&cell| !self.is_done[cell]) {
            premium += i32::from(self.regions.lone_numbers.contains(cell));
            premium -= i32::from(self.regions.layout.is_mine(cell));
            if let Some(opening) = self.regions.opening_of[cell]
                && !openings.contains(&opening)
            {
                openings.push(opening);
            }
        }
        premium + openings.len() as i32
    }

    fn offer(&mut self, pos: Pos) {
        if !self.regions.layout.is_mine(pos)
            && let premium @ 0.. = self.premium(pos)
        {
            self.offers.push((premium, Reverse((pos.col(), pos.row()))));
        }
    }

    fn take_best(&mut self) -> Option<Pos> {
        while let Some(pos) = self.changed.pop() {
            self.around(pos).chain([pos]).for_each(|cell| self.offer(cell));
        }
        loop {
            let (premium, Reverse((col, row))) = self.offers.pop()?;
            if premium == self.premium(Pos::new(row, col)) {
                return Some(Pos::new(row, col));
            }
        }
    }

    fn chord(&mut self, pos: Pos) {
        self.clicks += 1 + usize::from(!self.is_done[pos]);
        for cell in self.around(pos).chain([pos]) {
            self.clicks += usize::from(self.regions.layout.is_mine(cell) && !self.is_done[cell]);
            self.open(cell);
        }
    }

    /// Opens a safe cell with its opening, or flags a mine.
    fn open(&mut self, pos: Pos) {
        match self.regions.opening_of[pos] {
            Some(opening) if !self.is_done[pos] => {
                for &zero in &self.regions.openings[opening as usize] {
                    self.around(zero).chain([zero]).for_each(|cell| self.finish(cell));
                }
            }
            _ => self.finish(pos),
        }
    }

    fn finish(&mut self, pos: Pos) {
        if !std::mem::replace(&mut self.is_done[pos], true) {
            self.changed.push(pos);
        }
    }
}

impl Layout {
    /// The ZiNi: a greedy estimate of the fewest clicks that open every safe cell with flags and
    /// chords, if the mines are known. It is never more than the [3BV](Layout::three_bv).
    ///
    /// ```
    /// use minecount::{Dims, Layout, Pos};
    /// let layout = Layout::new(Dims::new(3, 3)?, [Pos::new(1, 1)])?;
    /// assert_eq!((layout.three_bv(), layout.zini()), (8, 5));
    /// # Ok::<(), minecount::Error>(())
    /// ```
    pub fn zini(&self) -> usize {
        zini(&Regions::of(self))
    }
}
