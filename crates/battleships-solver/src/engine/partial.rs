//! A partly filled board of any size, for searches that place whole ships and copy their state.

use smallvec::SmallVec;
use solver_support::bits::set_bits;

use super::Board;
use crate::bits::{grown, run_starts, span};
use crate::model::Axis::{self, Columns, Rows};
use crate::{Pos, Ship};

/// What stays the same throughout a search. Its lines are the rows, and then the columns.
pub(crate) struct Frame {
    pub(crate) touching: bool,
    pub(crate) rows: usize,
    /// For each axis, a bit for each line without a sum.
    pub(crate) hidden: [u64; 2],
    /// By length and line, the starts that the given squares allow.
    permitted: Vec<Vec<u64>>,
}

#[derive(Clone, Copy)]
pub(crate) struct LineState {
    /// Squares that a further ship may take.
    pub(crate) open: u64,
    /// What the ships placed leave of its sum, if it has one.
    pub(crate) left: u16,
}

pub(crate) struct Partial {
    pub(crate) lines: Vec<LineState>,
    /// By row, the squares that a ship has yet to cover; empty if there never were any.
    must: Vec<u64>,
    /// For each axis, the squares that its lines without a sum have yet to take between them.
    pub(crate) pools: [u16; 2],
    /// Ships left, by length.
    pub(crate) fleet: SmallVec<[u16; 12]>,
    pub(crate) ships: Vec<Ship>,
}

impl Clone for Partial {
    fn clone(&self) -> Self {
        let Self { lines, must, pools, fleet, ships } = self;
        Self {
            lines: lines.clone(),
            must: must.clone(),
            pools: *pools,
            fleet: fleet.clone(),
            ships: ships.clone(),
        }
    }

    /// Unlike the derived one, it allocates nothing.
    fn clone_from(&mut self, other: &Self) {
        self.lines.clone_from(&other.lines);
        self.must.clone_from(&other.must);
        self.pools = other.pools;
        self.fleet.copy_from_slice(&other.fleet);
        self.ships.clone_from(&other.ships);
    }
}

impl Frame {
    pub(crate) fn of(board: &Board) -> Self {
        let rows = board.dims.rows();
        let mut permitted = vec![vec![0; rows + board.dims.cols()]; board.fleet.longest() + 1];
        for ship in board.all_places() {
            let (axis, line, start) = ship.place();
            permitted[ship.length()][axis as usize * rows + line] |= 1 << start;
        }
        let hidden = board.lines.each_ref().map(|lines| {
            lines.iter().rev().fold(0, |hidden, line| hidden << 1 | u64::from(line.sum.is_none()))
        });
        Self { touching: board.touching, rows, hidden, permitted }
    }

    /// The axis of the line with this index, and its number on that axis.
    #[inline(always)]
    pub(crate) fn axis_of(&self, index: usize) -> (Axis, usize) {
        if index < self.rows { (Rows, index) } else { (Columns, index - self.rows) }
    }

    /// The index of the line with this number on `axis`.
    #[inline(always)]
    pub(crate) fn index(&self, axis: Axis, line: usize) -> usize {
        axis as usize * self.rows + line
    }

    #[inline(always)]
    pub(crate) fn is_hidden(&self, axis: Axis, line: usize) -> bool {
        self.hidden[axis] >> line & 1 == 1
    }
}

impl Partial {
    /// The empty board. `board` has been settled.
    pub(crate) fn of(board: &Board) -> Self {
        let state = |facts: &super::board::LineFacts| LineState {
            open: facts.open,
            left: facts.sum.unwrap_or(0).into(),
        };
        let has_must = board.musts() > 0;
        let must = board.lines[Rows].iter().map(|line| line.must).filter(|_| has_must);
        Self {
            lines: board.lines.iter().flatten().map(state).collect(),
            must: must.collect(),
            pools: Axis::BOTH.map(|axis| board.pool(axis) as u16),
            fleet: (0..=board.fleet.longest())
                .map(|length| board.fleet.count(length) as u16)
                .collect(),
            ships: Vec::new(),
        }
    }

    /// The length of the longest ship left; 0 if there is none.
    pub(crate) fn longest(&self) -> usize {
        self.fleet.iter().rposition(|&ships| ships > 0).unwrap_or(0)
    }

    /// The number of squares that a ship has yet to cover.
    pub(crate) fn uncovered(&self) -> u32 {
        self.must.iter().map(|must| must.count_ones()).sum()
    }

    fn first_must(&self) -> Option<Pos> {
        let row = self.must.iter().position(|&must| must != 0)?;
        Some(Pos::new(row, self.must[row].trailing_zeros() as usize))
    }

    #[inline(always)]
    fn starts(&self, frame: &Frame, index: usize, length: usize) -> u64 {
        let (axis, line) = frame.axis_of(index);
        let left =
            if frame.is_hidden(axis, line) { self.pools[axis] } else { self.lines[index].left };
        if usize::from(left) < length {
            return 0;
        }
        run_starts(self.lines[index].open, length) & frame.permitted[length][index]
    }

    /// Tells `offer` the places for the next ship, a line at a time: the line's index, a length and
    /// the starts. Returns how many of them lead to any one solution.
    #[inline(always)]
    pub(crate) fn options(&self, frame: &Frame, mut offer: impl FnMut(usize, usize, u64)) -> u16 {
        if let Some(pos) = self.first_must() {
            for length in (1..self.fleet.len()).filter(|&length| self.fleet[length] > 0) {
                let through = [(pos.row(), pos.col()), (frame.rows + pos.col(), pos.row())];
                for (index, at) in through.into_iter().take(length) {
                    let first = (at + 1).saturating_sub(length);
                    offer(
                        index,
                        length,
                        self.starts(frame, index, length) & span(first, at + 1 - first),
                    );
                }
            }
            return 1;
        }
        let length = self.longest();
        if length == 1
            && let Some(row) = self.lines[..frame.rows].iter().position(|row| row.left > 0)
        {
            offer(row, 1, self.starts(frame, row, 1));
            return self.lines[row].left;
        }
        let lines = if length == 1 { frame.rows } else { self.lines.len() };
        for index in 0..lines {
            offer(index, length, self.starts(frame, index, length));
        }
        self.fleet[length]
    }

    /// Makes water of the `squares` of a line.
    #[inline(always)]
    pub(crate) fn flood(&mut self, frame: &Frame, index: usize, squares: u64) {
        let (axis, line) = frame.axis_of(index);
        let crossing = frame.index(axis.cross(), 0);
        for at in set_bits(self.lines[index].open & squares) {
            self.lines[crossing + at].open &= !(1 << line);
        }
        self.lines[index].open &= !squares;
    }

    /// Adds a ship on open squares. False if that overdraws a pool or shuts in a square to cover.
    #[inline(always)]
    pub(crate) fn place(&mut self, frame: &Frame, ship: Ship) -> bool {
        let (extents, length) = (ship.extents(), ship.length());
        let sides = [frame.rows, self.lines.len() - frame.rows];
        let halos = extents.map(|extent| if frame.touching { extent } else { grown(extent) });
        for axis in Axis::BOTH {
            for line in set_bits(halos[axis] & span(0, sides[axis])) {
                self.lines[frame.index(axis, line)].open &= !halos[axis.cross()];
            }
        }
        for axis in Axis::BOTH {
            let squares = extents[axis.cross()].count_ones() as u16;
            for line in set_bits(extents[axis] & !frame.hidden[axis]) {
                let index = frame.index(axis, line);
                self.lines[index].left -= squares;
                if self.lines[index].left == 0 {
                    self.flood(frame, index, u64::MAX);
                }
            }
            let from_pool = squares * (extents[axis] & frame.hidden[axis]).count_ones() as u16;
            let Some(pool) = self.pools[axis].checked_sub(from_pool) else { return false };
            self.pools[axis] = pool;
            if pool == 0 && from_pool > 0 {
                for line in set_bits(frame.hidden[axis]) {
                    self.flood(frame, frame.index(axis, line), u64::MAX);
                }
            }
        }
        self.fleet[length] -= 1;
        self.ships.push(ship);
        if self.must.is_empty() {
            return true;
        }
        set_bits(extents[Rows]).for_each(|row| self.must[row] &= !extents[Columns]);
        let has_ships = self.longest() > 0;
        self.must
            .iter()
            .zip(&self.lines)
            .all(|(&must, row)| must == 0 || has_ships && must & !row.open == 0)
    }

    /// Whether every line has as many open squares as its sum still needs.
    pub(crate) fn has_room(&self) -> bool {
        self.lines.iter().all(|line| u32::from(line.left) <= line.open.count_ones())
    }
}
