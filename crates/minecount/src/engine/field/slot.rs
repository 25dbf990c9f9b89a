//! One cell's state in one word, and the passes over a whole board that run in vector lanes.

use fearless_simd::{Level, dispatch};
use grid_core::{Adjacency, Grid};
use solver_support::bits::set_bits;

use crate::model::{Cell, LARGEST_NUMBER, Position};

/// A cell's place in reading order. The sums come after the cells.
pub(crate) type CellId = u32;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Status {
    Unknown = 0,
    Mine = 1,
    /// Holds no mine, and sets no condition on its neighbours.
    Safe = 2,
    Number = 3,
}

/// From the lowest byte: the status, the undecided neighbours, the changed flag, and the need. The
/// need is signed and so comes last, where a borrow harms nothing.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Slot(u32);

pub(super) const UNKNOWN_SHIFT: u32 = 8;
const CHANGED: u32 = 1 << 16;
pub(super) const NEED_SHIFT: u32 = 24;

/// No cell has room for so many mines around it, so every number from here up is equally impossible.
pub(super) const IMPOSSIBLE: u8 = LARGEST_NUMBER + 1;

/// The slots of a whole board, with what a field wants to know of them.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Loaded {
    pub slots: Vec<Slot>,
    /// The numbers with undecided neighbours, and those that force them or cannot hold.
    pub numbers: Vec<CellId>,
    pub forcing: Vec<CellId>,
    pub unknown_cells: usize,
    pub known_mines: usize,
}

impl Loaded {
    /// With no cells yet, and room for the numbers of an expert board.
    pub fn with_room() -> Self {
        let list = || Vec::with_capacity(128);
        Self {
            slots: Vec::new(),
            numbers: list(),
            forcing: list(),
            unknown_cells: 0,
            known_mines: 0,
        }
    }

    pub fn of(slots: Vec<Slot>) -> Self {
        Self {
            numbers: select(&slots, Slot::is_live_number),
            forcing: select(&slots, Slot::is_forcing),
            unknown_cells: count(&slots, Status::Unknown),
            known_mines: count(&slots, Status::Mine),
            slots,
        }
    }
}

/// The [`Status`] of `cell`, without a branch.
#[inline(always)]
pub(super) fn status_of(cell: Cell) -> u8 {
    u8::from(cell.is_open() | matches!(cell, Cell::Mine))
        | u8::from(cell.is_open() | matches!(cell, Cell::Safe)) << 1
}

/// The number that `cell` shows, or 0.
#[inline(always)]
pub(super) fn number_of(cell: Cell) -> u8 {
    if let Cell::Open(shown) = cell { shown } else { 0 }
}

impl Slot {
    /// A changed slot. A negative `need` is in two's complement.
    #[inline(always)]
    pub(super) fn from_bytes(status: u8, unknown: u8, need: u8) -> Self {
        Self(
            u32::from(status)
                | u32::from(unknown) << UNKNOWN_SHIFT
                | CHANGED
                | u32::from(need) << NEED_SHIFT,
        )
    }

    #[inline(always)]
    pub(super) fn bits(self) -> i32 {
        self.0 as i32
    }

    #[inline(always)]
    pub fn status(self) -> Status {
        match self.0 & 3 {
            0 => Status::Unknown,
            1 => Status::Mine,
            2 => Status::Safe,
            _ => Status::Number,
        }
    }

    /// The undecided neighbours, each counted for as many mines as it has room for.
    #[inline(always)]
    pub fn unknown(self) -> i32 {
        (self.0 >> UNKNOWN_SHIFT & 0xFF) as i32
    }

    /// The number shown (0 if none is) less the known mines around.
    #[inline(always)]
    pub fn need(self) -> i32 {
        self.0 as i32 >> NEED_SHIFT
    }

    /// Whether it is a number that decides its undecided neighbours, or cannot hold.
    #[inline(always)]
    pub fn is_forcing(self) -> bool {
        // Without branches: on a real board the outcome of each part is unpredictable.
        let need = self.need();
        let unknown = self.unknown();
        (self.status() == Status::Number)
            & ((need <= 0) | (need >= unknown))
            & (need | unknown != 0)
    }

    /// As [`Slot::is_forcing`], where a cell holds up to `per_cell` mines: the last one takes the rest.
    #[inline(always)]
    pub fn is_forcing_with(self, per_cell: u8) -> bool {
        self.is_forcing()
            | (self.status() == Status::Number) & (self.unknown() == i32::from(per_cell))
    }

    #[inline(always)]
    fn is_live_number(self) -> bool {
        (self.status() == Status::Number) & (self.unknown() > 0)
    }

    /// Whether it is undecided, or is no mine and has an undecided neighbour.
    #[inline(always)]
    pub fn is_in_play(self) -> bool {
        // From `status` the compiler would make a table, which does not vectorise.
        (self.0 & 3 == 0) | (self.0 & Status::Safe as u32 != 0) & (self.unknown() > 0)
    }

    /// Whether its counts have changed since the two-number rule last looked.
    #[inline(always)]
    pub fn is_changed(self) -> bool {
        self.0 & CHANGED != 0
    }

    #[inline(always)]
    pub(super) fn set_changed(&mut self, changed: bool) {
        self.0 = self.0 & !CHANGED | if changed { CHANGED } else { 0 };
    }

    #[inline(always)]
    pub(super) fn set_status(&mut self, status: Status) {
        self.0 = self.0 & !3 | status as u32;
    }

    #[inline(always)]
    pub(super) fn add(&mut self, unknown: i32, need: i32) {
        self.0 = self.0.wrapping_add_signed((unknown << UNKNOWN_SHIFT) + (need << NEED_SHIFT));
    }
}

/// The slots of the board of `position`.
pub(super) fn load(position: &Position) -> Vec<Slot> {
    let (adjacency, room) = (position.adjacency(), position.per_cell().into());
    let mut slots = dispatch!(Level::new(), _ => load_inlined(position.cells(), adjacency, room));
    for (pos, mines) in position.stacks().filter(|&(pos, _)| position[pos] == Cell::Mine) {
        for other in adjacency.neighbor_indices(position.dims().index(pos)) {
            slots[other].add(0, 1 - i32::from(mines));
        }
    }
    slots
}

#[inline(always)]
fn load_inlined(cells: &Grid<Cell>, adjacency: &Adjacency, room: i32) -> Vec<Slot> {
    let mut slots = vec![Slot(0); cells.as_slice().len()];
    for (slot, &cell) in slots.iter_mut().zip(cells.as_slice()) {
        *slot = Slot::from_bytes(status_of(cell), 0, number_of(cell).min(IMPOSSIBLE));
    }
    for (status, [unknown, need]) in [(Status::Unknown, [room, 0]), (Status::Mine, [0, -1])] {
        if count(&slots, status) > 0 {
            let around = neighbors_where(&slots, adjacency, |slot| slot.status() == status);
            for (slot, &cells) in slots.iter_mut().zip(around.as_slice()) {
                slot.add(unknown * i32::from(cells), need * i32::from(cells));
            }
        }
    }
    slots
}

/// Decides, all at once, the cells around numbers that need every one of theirs as a mine, and
/// then those around numbers that need none. In a game that is most of what single numbers force.
/// A clash between two numbers leaves one of them impossible, to be found later.
pub(super) fn sweep(slots: &mut [Slot], position: &Position) {
    dispatch!(Level::new(), _ => sweep_inlined(slots, position.adjacency(), position.per_cell().into()))
}

#[inline(always)]
fn sweep_inlined(slots: &mut [Slot], adjacency: &Adjacency, room: i32) {
    for status in [Status::Mine, Status::Safe] {
        let mines = i32::from(status == Status::Mine);
        let decides = |slot: Slot| {
            (slot.status() == Status::Number) & (slot.need() == mines * slot.unknown())
        };
        let deciders = neighbors_where(slots, adjacency, decides);
        let mut decided = Grid::filled(adjacency.dims(), false);
        for ((slot, &deciders), decided) in
            slots.iter_mut().zip(deciders.as_slice()).zip(decided.as_mut_slice())
        {
            *decided = (slot.status() == Status::Unknown) & (deciders > 0);
            slot.0 |= if *decided { status as u32 } else { 0 };
        }
        let around =
            adjacency.count_neighbors(&decided).expect("the grid has the adjacency's size");
        for (slot, &cells) in slots.iter_mut().zip(around.as_slice()) {
            slot.add(-room * i32::from(cells), -mines * room * i32::from(cells));
        }
    }
}

#[inline(always)]
fn neighbors_where(
    slots: &[Slot],
    adjacency: &Adjacency,
    wanted: impl Fn(Slot) -> bool,
) -> Grid<u8> {
    let mut marked = Grid::filled(adjacency.dims(), false);
    for (marked, &slot) in marked.as_mut_slice().iter_mut().zip(slots) {
        *marked = wanted(slot);
    }
    adjacency.count_neighbors(&marked).expect("the grid has the adjacency's size")
}

#[inline(always)]
pub(super) fn count(slots: &[Slot], status: Status) -> usize {
    slots.iter().fold(0, |count, slot| count + u32::from(slot.status() == status)) as usize
}

/// A bit for each of up to 64 `slots` that is `wanted`.
#[inline(always)]
pub(crate) fn bits_where(slots: &[Slot], wanted: impl Fn(Slot) -> bool) -> u64 {
    let mut flags = [0; 64];
    for (flag, &slot) in flags.iter_mut().zip(slots) {
        *flag = u8::from(wanted(slot));
    }
    // The product moves the low bit of each byte into the top byte.
    let packed =
        |bytes: &[u8; 8]| u64::from_le_bytes(*bytes).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    flags.as_chunks().0.iter().rev().fold(0, |bits, bytes| bits << 8 | packed(bytes))
}

/// The cells whose slots are `wanted`, with a branch for each one found rather than each one seen.
pub(super) fn select(slots: &[Slot], wanted: impl Fn(Slot) -> bool) -> Vec<CellId> {
    dispatch!(Level::new(), _ => select_inlined(slots, wanted))
}

#[inline(always)]
fn select_inlined(slots: &[Slot], wanted: impl Fn(Slot) -> bool) -> Vec<CellId> {
    let mut cells = Vec::with_capacity(128);
    for (first, block) in (0..).step_by(64).zip(slots.chunks(64)) {
        let bits = bits_where(block, &wanted);
        cells.extend(set_bits(bits).map(|offset| first + offset as CellId));
    }
    cells
}
