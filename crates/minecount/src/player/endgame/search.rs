//! The most layouts that any strategy wins.
//!
//! A position is the set of layouts still possible. A click splits it by the number shown and
//! loses those with a mine there. Safe cells are opened first, a cell that can show only one number
//! is never worth a guess, and a click is dropped as soon as it cannot beat the best so far.
//! Results are remembered under a 128-bit hash of the set.

use std::ops::Range;

use fearless_simd::{Level, dispatch};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use solver_support::GaveUp;
use solver_support::bits::set_bits;
use solver_support::chance::Rng;
use solver_support::work::{Meter, Reservation};

use super::layouts::{LANES, Layouts, MINE};

/// The memory of a remembered set, with the slack of a growing table.
const MEMO_BYTES: u64 = 96;
const SETS_RESERVED_AT_ONCE: usize = 1024;
/// A smaller set is searched again sooner than it is found.
const LAYOUTS_WORTH_REMEMBERING: u32 = 4;
/// The memory of a layout's key, and of its places in the sets on a path.
const LAYOUT_BYTES: u64 = 64;
/// A node costs as much as this many visits to layouts.
const NODE_WORK: u64 = 24;

pub(crate) struct Best {
    pub column: usize,
    pub won: u32,
    /// Whether every other move was shown to be no better.
    pub proved: bool,
}

/// The most clicks to try at the root, and in each position below it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Breadth {
    at_root: usize,
    below: usize,
}

impl Breadth {
    pub const FULL: Self = Self { at_root: usize::MAX, below: usize::MAX };
    /// It proves nothing, but nearly always finds the best click, in an eighth of the time.
    pub const NARROW: Self = Self { at_root: 6, below: 4 };
}

enum Stop {
    OutOfWork,
    GaveUp(GaveUp),
}

/// A cell that can show more than one number: how many layouts have a mine on it, and its column.
/// Sorting puts the safest first.
type TellingCell = (u32, u16);

pub(crate) struct Search<'a> {
    layouts: &'a Layouts,
    keys: Vec<u128>,
    /// The layouts won, and whether that is exact rather than an upper bound.
    memo: FxHashMap<u128, (u32, bool)>,
    /// The sets on the path from the root, the clicks open in each, and what the one being tried
    /// shows in each layout.
    sets: Vec<u32>,
    clicks: Vec<TellingCell>,
    faces: Vec<u8>,
    breadth: Breadth,
    work_left: u64,
    memory: Reservation,
    meter: &'a mut Meter,
}

/// Adds the cells that tell the layouts of `set` apart to `clicks`.
fn survey(layouts: &Layouts, set: &[u32], clicks: &mut Vec<TellingCell>) {
    dispatch!(Level::new(), _ => survey_inlined(layouts, set, clicks))
}

#[inline(always)]
fn survey_inlined(layouts: &Layouts, set: &[u32], clicks: &mut Vec<TellingCell>) {
    for first in (0..layouts.stride).step_by(LANES) {
        // A mine is the greatest byte, and wraps round to the least when one is added.
        let mut least = [MINE; LANES];
        let mut greatest = [0_u8; LANES];
        let mut mines = [0_u32; LANES];
        for block in set.chunks(u8::MAX.into()) {
            let mut in_block = [0_u8; LANES];
            for &layout in block {
                let row: &[u8; LANES] = layouts.rows[layout as usize * layouts.stride + first..]
                    .first_chunk()
                    .expect("a whole row");
                for lane in 0..LANES {
                    least[lane] = least[lane].min(row[lane]);
                    greatest[lane] = greatest[lane].max(row[lane].wrapping_add(1));
                    in_block[lane] += u8::from(row[lane] == MINE);
                }
            }
            for lane in 0..LANES {
                mines[lane] += u32::from(in_block[lane]);
            }
        }
        let mut telling = 0;
        for lane in 0..LANES {
            telling |= u32::from(least[lane] < greatest[lane].saturating_sub(1)) << lane;
        }
        for lane in set_bits(telling.into()) {
            clicks.push((mines[lane], (first + lane) as u16));
        }
    }
}

impl<'a> Search<'a> {
    /// The best click among two or more `layouts`, trying the columns of `first` first. If `work`
    /// runs out it is the best of those searched to the end, or `None`.
    pub fn run(
        layouts: &'a Layouts,
        first: &[usize],
        breadth: Breadth,
        work: u64,
        meter: &'a mut Meter,
    ) -> Result<Option<Best>, GaveUp> {
        let count = layouts.len() as u32;
        let mut rng = Rng::new(0, 0);
        let mut search = Self {
            layouts,
            keys: (0..count)
                .map(|_| u128::from(rng.next_u64()) << 64 | u128::from(rng.next_u64()))
                .collect(),
            memo: FxHashMap::default(),
            sets: (0..count).collect(),
            clicks: Vec::new(),
            faces: Vec::new(),
            breadth,
            work_left: work,
            memory: meter.reserve(LAYOUT_BYTES * u64::from(count))?,
            meter,
        };
        let mut clicks = Vec::new();
        survey(layouts, &search.sets, &mut clicks);
        let rank = |column: u16| {
            first.iter().position(|&own| own == usize::from(column)).unwrap_or(usize::MAX)
        };
        clicks.sort_unstable_by_key(|&(mines, column)| (mines > 0, rank(column), mines, column));
        // With nothing to learn, one layout can be won: by opening its safe cells.
        let any_safe_cell =
            (0..layouts.stride).find(|&column| !layouts.has_mine(0, column)).unwrap_or(0);
        let mut best = Best { column: any_safe_cell, won: 1, proved: breadth == Breadth::FULL };
        for (mines, column) in clicks.into_iter().take(breadth.at_root) {
            if count - mines <= best.won {
                continue;
            }
            match search.after_click(0..count as usize, column, best.won) {
                Ok(won) if won > best.won => (best.column, best.won) = (column.into(), won),
                Ok(_) => {}
                Err(Stop::OutOfWork) => {
                    return Ok((best.won > 1).then_some(Best { proved: false, ..best }));
                }
                Err(Stop::GaveUp(gave_up)) => return Err(gave_up),
            }
            if mines == 0 {
                break;
            }
        }
        Ok(Some(best))
    }

    /// The layouts of `set` that perfect play wins, if that is above `floor`; otherwise a bound on
    /// them that is at most `floor`.
    fn won(&mut self, set: Range<usize>, floor: u32) -> Result<u32, Stop> {
        let count = set.len() as u32;
        let key = (count >= LAYOUTS_WORTH_REMEMBERING).then(|| {
            self.sets[set.clone()].iter().fold(0, |key, &layout| key ^ self.keys[layout as usize])
        });
        if let Some(&(won, exact)) = key.and_then(|key| self.memo.get(&key))
            && (exact || won <= floor)
        {
            return Ok(won);
        }
        let work = NODE_WORK + u64::from(count) * (self.layouts.stride / LANES) as u64;
        self.work_left = self.work_left.checked_sub(work).ok_or(Stop::OutOfWork)?;
        self.meter.tick(work).map_err(Stop::GaveUp)?;
        let start = self.clicks.len();
        survey(self.layouts, &self.sets[set.clone()], &mut self.clicks);
        let mut won = 1;
        match self.clicks[start..].iter().min() {
            None => {}
            Some(_) if count == 2 => won = 2,
            Some(&(0, column)) => won = self.after_click(set, column, floor)?,
            Some(&(mines, _)) if count - mines <= floor => won = count - mines,
            Some(_) => {
                self.clicks[start..].sort_unstable();
                for at in (start..self.clicks.len()).take(self.breadth.below) {
                    let (mines, column) = self.clicks[at];
                    let to_beat = won.max(floor);
                    if count - mines <= to_beat {
                        won = won.max(count - mines);
                        break;
                    }
                    won = won.max(self.after_click(set.clone(), column, to_beat)?);
                }
            }
        }
        self.clicks.truncate(start);
        if let Some(key) = key {
            if self.memo.len() % SETS_RESERVED_AT_ONCE == SETS_RESERVED_AT_ONCE - 1
                && !self.memo.contains_key(&key)
            {
                self.memory
                    .grow(SETS_RESERVED_AT_ONCE as u64 * MEMO_BYTES)
                    .map_err(Stop::GaveUp)?;
            }
            self.memo.insert(key, (won, won > floor));
        }
        Ok(won)
    }

    /// As [`Search::won`], with the first click on `column`.
    fn after_click(&mut self, set: Range<usize>, column: u16, floor: u32) -> Result<u32, Stop> {
        let layouts = self.layouts;
        let first_face = self.faces.len();
        let column_of =
            |&layout: &u32| layouts.rows[layout as usize * layouts.stride + usize::from(column)];
        self.faces.extend(self.sets[set.clone()].iter().map(column_of));
        let faces = &self.faces[first_face..];
        // A mine is the greatest byte, and wraps round to the least when one is added.
        let (least, end) = faces.iter().fold((MINE, 0), |(least, end), &face| {
            (face.min(least), face.wrapping_add(1).max(end))
        });
        let mut subsets = SmallVec::<[(u32, u8); 9]>::new();
        let mut bound = 0;
        for number in least..end {
            let count = faces.iter().fold(0, |count, &face| count + u32::from(face == number));
            bound += count;
            if count > 1 {
                subsets.push((count, number));
            }
        }
        // Small subsets are quick to search and lose the greatest share, so they come first.
        subsets.sort_unstable();
        let start = self.sets.len();
        for (count, number) in subsets {
            // Each layout is written, and kept only if it shows the number: that needs no branch.
            self.sets.resize(start + count as usize + 1, 0);
            let (earlier, subset) = self.sets.split_at_mut(start);
            let mut kept = 0;
            for (&layout, &face) in earlier[set.clone()].iter().zip(&self.faces[first_face..]) {
                subset[kept] = layout;
                kept += usize::from(face == number);
            }
            let others = bound - count;
            bound = others + self.won(start..start + kept, floor.saturating_sub(others))?;
            if bound <= floor {
                break;
            }
        }
        self.sets.truncate(start);
        self.faces.truncate(first_face);
        Ok(bound)
    }
}
