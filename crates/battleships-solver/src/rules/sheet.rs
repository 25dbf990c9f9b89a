//! The marks so far, as bit masks by rows and by columns.

use grid_core::{Dims, Pos};
use smallvec::SmallVec;
use solver_support::bits::set_bits;

use super::{Contradiction, Rule};
use crate::bits::{beside, run_starts, span};
use crate::{Clue, Line, Puzzle, Ship, Square};

/// A line: 0 to 63 are the rows, and 64 to 127 the columns.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Id(pub(super) usize);

impl Id {
    pub(super) fn of(axis: usize, index: usize) -> Self {
        Self(axis * 64 + index)
    }

    pub(super) fn axis(self) -> usize {
        self.0 / 64
    }

    pub(super) fn index(self) -> usize {
        self.0 % 64
    }

    /// The line that crosses this one at place `at`.
    pub(super) fn cross(self, at: usize) -> Self {
        Self(!self.0 & 64 | at)
    }

    pub(super) fn line(self) -> Line {
        Line::on(self.axis(), self.index())
    }

    /// The lines in a set of them.
    pub(super) fn each(set: u128) -> impl Iterator<Item = Self> + Clone {
        set_bits(set as u64).chain(set_bits((set >> 64) as u64).map(|index| 64 + index)).map(Self)
    }
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Strip {
    /// Squares not marked as water.
    pub(super) room: u64,
    pub(super) ship: u64,
    /// Parts of ships that are complete and counted.
    pub(super) done: u64,
    /// Squares given as interior parts.
    pub(super) interior: u64,
    /// The ship squares still to mark, unless the sum is hidden, and the open squares.
    pub(super) need: Option<i16>,
    pub(super) open_count: i16,
    pub(super) length: u8,
}

impl Strip {
    pub(super) fn open(&self) -> u64 {
        self.room & !self.ship
    }

    pub(super) fn pending(&self) -> u64 {
        self.ship & !self.done
    }

    /// The run of set bits in `squares` that holds place `at`.
    pub(super) fn run(squares: u64, at: usize) -> u64 {
        let start = at + 1 - (squares << (63 - at)).leading_ones() as usize;
        span(start, (squares >> start).trailing_ones() as usize)
    }

    /// Whether the square at `at` has no room on either side along this line.
    pub(super) fn is_shut(&self, at: usize) -> bool {
        beside(1 << at) & self.room == 0
    }
}

/// Squares of one line to mark as ship parts or as water.
#[derive(Clone, Copy)]
pub(super) struct Mark {
    pub(super) id: Id,
    pub(super) squares: u64,
    pub(super) ship: bool,
}

/// Three are a line and those beside it, and keep a deduction small enough to move in registers.
pub(super) type Marks = SmallVec<[Mark; 3]>;

/// What a rule proposes.
pub(super) struct Deduction {
    pub(super) rule: Rule,
    /// The line that it looked at, and the squares there that it rests on.
    pub(super) id: Id,
    pub(super) because: u64,
    pub(super) number: usize,
    pub(super) marks: Marks,
}

impl Deduction {
    pub(super) fn new(rule: Rule, id: Id, because: u64, number: usize) -> Self {
        Self { rule, id, because, number, marks: SmallVec::new() }
    }

    pub(super) fn with(mut self, id: Id, squares: u64, ship: bool) -> Self {
        if squares != 0 {
            self.marks.push(Mark { id, squares, ship });
        }
        self
    }

    /// Nothing, if it marks nothing.
    pub(super) fn found(self) -> Found {
        Ok((!self.marks.is_empty()).then_some(self))
    }
}

pub(super) type Found = Result<Option<Deduction>, Contradiction>;

/// The rules that look at one line at a time, each with a set of lines to look at again.
pub(super) const LINE_RULES: usize = 10;

#[derive(Clone)]
pub(crate) struct Sheet {
    pub(super) dims: Dims,
    strips: [Strip; 128],
    pub(super) lines: u128,
    /// The ships that are not yet complete, by length, and the longest of them.
    pub(super) left: [u16; Puzzle::MAX_SIDE + 1],
    pub(super) longest: usize,
    /// The shortest length of which no ship is left.
    pub(super) lacking: usize,
    pub(super) open: usize,
    pub(super) stale: [u128; LINE_RULES],
    /// Lines changed since the last [`Sheet::review`], and since the last [`Sheet::restore`].
    unreviewed: u128,
    touched: u128,
}

impl std::ops::Index<Id> for Sheet {
    type Output = Strip;

    #[inline]
    fn index(&self, id: Id) -> &Strip {
        &self.strips[id.0 % 128]
    }
}

impl Sheet {
    /// With the sums of `puzzle`, but without its given squares.
    pub(super) fn blank(puzzle: &Puzzle) -> Self {
        let (dims, mut strips, mut lines) = (puzzle.dims(), [Strip::default(); 128], 0);
        for (axis, length) in [dims.cols(), dims.rows()].into_iter().enumerate() {
            for (index, sum) in puzzle.sums(axis).iter().enumerate() {
                let (id, need) = (Id::of(axis, index), sum.map(i16::from));
                strips[id.0] = Strip {
                    room: span(0, length),
                    need,
                    open_count: length as i16,
                    length: length as u8,
                    ..Strip::default()
                };
                lines |= 1 << id.0;
            }
        }
        let left = std::array::from_fn(|length| puzzle.fleet().count(length) as u16);
        let lacking = (1..)
            .find(|&length| puzzle.fleet().count(length) == 0)
            .unwrap_or(1)
            .min(Puzzle::MAX_SIDE);
        let (longest, open) = (puzzle.fleet().longest(), dims.area());
        Self {
            dims,
            strips,
            lines,
            left,
            longest,
            lacking,
            open,
            stale: [lines; LINE_RULES],
            unreviewed: lines,
            touched: 0,
        }
    }

    pub(super) fn give(&mut self, clue: Clue) -> Result<(), Contradiction> {
        let (row, col) = (clue.pos().row(), clue.pos().col());
        if clue.square() == Square::Interior {
            self.strips[row].interior |= 1 << col;
            self.strips[64 + col].interior |= 1 << row;
            self.unreviewed |= 1 << row | 1 << (64 + col);
        }
        self.apply(&[Mark { id: Id(row), squares: 1 << col, ship: clue.square().is_ship() }])
    }

    pub(super) fn show_sum(&mut self, id: Id, sum: usize) -> Result<(), Contradiction> {
        self.strips[id.0].need = Some(sum as i16 - self[id].ship.count_ones() as i16);
        self.unreviewed |= 1 << id.0;
        self.apply(&[])
    }

    #[inline]
    pub(super) fn apply(&mut self, marks: &[Mark]) -> Result<(), Contradiction> {
        for &Mark { id, squares, ship } in marks {
            let wrong = squares & if ship { !self[id].room } else { self[id].ship };
            if wrong != 0 {
                return Err(Contradiction::Clash(id.line().pos(wrong.trailing_zeros() as usize)));
            }
            let news = squares & self[id].open();
            let mut count = 0;
            for at in set_bits(news) {
                self.set(id.cross(at), 1 << id.index(), 1, ship);
                count += 1;
            }
            self.set(id, news, count, ship);
            self.open -= count as usize;
            self.unreviewed |= 1 << id.0 | u128::from(news) << (id.cross(0).0);
        }
        self.review()
    }

    #[inline]
    fn set(&mut self, id: Id, squares: u64, count: i16, ship: bool) {
        let strip = &mut self.strips[id.0 % 128];
        strip.open_count -= count;
        if ship {
            strip.ship |= squares;
            strip.need = strip.need.map(|need| need - count);
        } else {
            strip.room &= !squares;
        }
    }

    /// Checks the changed lines against their sums, and counts the ships that they complete.
    fn review(&mut self) -> Result<(), Contradiction> {
        let changed = std::mem::take(&mut self.unreviewed);
        self.touched |= changed;
        self.stale.iter_mut().for_each(|stale| *stale |= changed);
        Id::each(changed).try_for_each(|id| {
            match self[id].need {
                Some(..0) => return Err(Contradiction::Overfull(id.line())),
                Some(need) if need > self[id].open_count => {
                    return Err(Contradiction::Short(id.line()));
                }
                _ => {}
            }
            let pending = self[id].pending();
            set_bits(pending & !(pending << 1)).try_for_each(|start| {
                let length = (pending >> start).trailing_ones() as usize;
                let is_closed = beside(span(start, length)) & self[id].open() == 0;
                match is_closed && (length > 1 || self[id.cross(start)].is_shut(id.index())) {
                    true => self.complete(id, start, length),
                    false if length > self.longest => {
                        Err(Contradiction::Uncovered(id.line().pos(start)))
                    }
                    false => Ok(()),
                }
            })
        })
    }

    fn complete(&mut self, id: Id, start: usize, length: usize) -> Result<(), Contradiction> {
        self.left[length] =
            self.left[length].checked_sub(1).ok_or(Contradiction::Surplus(length))?;
        self.strips[id.0].done |= span(start, length);
        (start..start + length).for_each(|at| self.strips[id.cross(at).0].done |= 1 << id.index());
        self.touched |= u128::from(span(start, length)) << id.cross(0).0;
        if self.left[length] == 0 {
            self.lacking = self.lacking.min(length);
            self.longest = (1..=self.longest).rfind(|&length| self.left[length] > 0).unwrap_or(0);
            // The later line rules are the ones that depend on the lengths left.
            self.stale[4..].fill(self.lines);
        }
        // The last two depend on their numbers too, but for that of the singles.
        if length > 1 {
            self.stale[LINE_RULES - 2..].fill(self.lines);
        }
        Ok(())
    }

    /// Goes back to `earlier`, of which this was a copy when it was last restored.
    pub(super) fn restore(&mut self, earlier: &Self) {
        Id::each(self.touched | self.unreviewed)
            .for_each(|id| self.strips[id.0 % 128] = earlier[id]);
        (self.left, self.longest, self.open, self.stale) =
            (earlier.left, earlier.longest, earlier.open, earlier.stale);
        self.lacking = earlier.lacking;
        self.forget_changes();
    }

    pub(super) fn forget_changes(&mut self) {
        (self.touched, self.unreviewed) = (0, 0);
    }

    /// The lines that differ from the sheet last restored.
    pub(super) fn touched(&self) -> u128 {
        self.touched
    }

    /// The lines that may differ from the sheet last restored, or whose rules may have changed.
    pub(super) fn changed(&self) -> u128 {
        self.touched | self.stale[LINE_RULES - 2]
    }

    /// The lengths of the ships left, longest first.
    pub(super) fn lengths(&self) -> impl Iterator<Item = usize> + Clone {
        (1..self.longest + 1).rev().filter(|&length| self.left[length] > 0)
    }

    /// The lines beside `id`.
    pub(super) fn neighbours(&self, id: Id) -> impl Iterator<Item = Id> + use<> {
        let on_board = (self.lines >> (64 * id.axis())) as u64;
        set_bits(beside(1 << id.index()) & on_board).map(move |index| Id::of(id.axis(), index))
    }

    /// Where on a line a further ship of `length` could start. Singles are counted on the rows.
    #[inline]
    pub(super) fn starts(&self, id: Id, length: usize) -> u64 {
        let strip = &self[id];
        if strip.pending() == 0 && strip.need.is_some_and(|need| (need as usize) < length) {
            return 0;
        }
        let mut starts = run_starts(strip.room & !strip.done, length);
        starts &= !(strip.ship << 1
            | strip.interior
            | (strip.ship >> 1 | strip.interior) >> (length - 1));
        if length == 1 {
            return if id.axis() == 1 {
                0
            } else {
                self.neighbours(id).fold(starts, |starts, next| starts & !self[next].ship)
            };
        }
        match strip.need {
            Some(need) if (need as usize) < length => {
                let is_affordable = |&start: &usize| {
                    (span(start, length) & !strip.ship).count_ones() <= need as u32
                };
                set_bits(starts).filter(is_affordable).fold(0, |kept, start| kept | 1 << start)
            }
            _ => starts,
        }
    }

    /// Adds the water at the corners of the ship parts that `deduction` marks.
    #[inline]
    pub(super) fn add_corners(&self, deduction: &mut Deduction) {
        for i in 0..deduction.marks.len() {
            let Mark { id, squares, ship: true } = deduction.marks[i] else { continue };
            for next in self.neighbours(id) {
                let corners = beside(squares) & self[next].room;
                if corners != 0 {
                    deduction.marks.push(Mark { id: next, squares: corners, ship: false });
                }
            }
        }
    }

    /// The marks that put `ship` on the sheet, with the water around it.
    pub(super) fn placing(&self, ship: Ship, deduction: Deduction) -> Deduction {
        let (axis, index, start) = ship.place();
        let (id, body) = (Id::of(axis, index), span(start, ship.length()));
        let around = beside(body) | body;
        let placed = deduction.with(id, body & !self[id].ship, true).with(
            id,
            around & !body & self[id].room,
            false,
        );
        self.neighbours(id)
            .fold(placed, |placed, next| placed.with(next, around & self[next].room, false))
    }

    pub(crate) fn is_open(&self, pos: Pos) -> bool {
        self[Id(pos.row())].open() >> pos.col() & 1 == 1
    }

    pub(crate) fn open_squares(&self) -> usize {
        self.open
    }

    /// The shape of the ship part at `pos`, as far as its neighbours tell it.
    pub(super) fn shape(&self, pos: Pos) -> Square {
        let sides = [(Id::of(0, pos.row()), pos.col()), (Id::of(1, pos.col()), pos.row())];
        let [across, down] = sides
            .map(|(id, at)| [1_u64 << at >> 1, 1 << at << 1].map(|side| self[id].ship & side != 0));
        let is_settled = |axis: usize| beside(1 << sides[axis].1) & self[sides[axis].0].open() == 0;
        match (across.contains(&true), down.contains(&true)) {
            (true, false) if is_settled(0) => {}
            (false, true) if is_settled(1) => {}
            (false, false) if is_settled(0) && is_settled(1) => {}
            _ => return Square::Ship,
        }
        Square::joined_to([across[0], down[0], across[1], down[1]])
    }
}
