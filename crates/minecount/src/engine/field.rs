//! What is known of each cell, kept up to date as cells are decided, with the two local rules.
//!
//! Every cell carries the count of its undecided neighbours and of the mines still owed to it, so
//! deciding a cell costs one pass over its neighbours, and so does undoing that.

use grid_core::Adjacency;
use smallvec::SmallVec;

use crate::{Cell, Position};

/// A cell's place in reading order.
pub(crate) type CellId = u32;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Status {
    Unknown,
    Mine,
    /// Holds no mine, and sets no condition on its neighbours.
    Safe,
    Number,
}

#[derive(Debug, Clone, Copy)]
#[repr(align(4))]
pub(crate) struct Slot {
    pub status: Status,
    /// Undecided neighbours.
    pub unknown: u8,
    /// The number shown (0 if none is) less the known mines around.
    pub need: i8,
    /// Whether the counts have changed since the two-number rule last looked.
    changed: bool,
}

impl Slot {
    /// Whether it is a number that decides its undecided neighbours, or cannot hold.
    #[inline]
    fn is_forcing(self) -> bool {
        // Without branches: on a real board the outcome of each part is unpredictable.
        (self.status == Status::Number)
            & ((self.need <= 0) | (self.need >= self.unknown as i8))
            & ((self.need != 0) | (self.unknown != 0))
    }
}

/// The number at this cell cannot hold, given what has been decided.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Conflict(pub CellId);

#[derive(Debug, Clone, Copy)]
pub(crate) enum Change {
    Decided(CellId),
    Numbered(CellId, u8),
}

/// A moment that [`Field::undo`] can return to.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Mark {
    trail: usize,
    numbers: usize,
}

#[derive(Debug, Clone)]
pub(crate) struct Field {
    adjacency: Adjacency,
    slots: Vec<Slot>,
    /// Every number with undecided neighbours, and some that have none left.
    numbers: Vec<CellId>,
    forcing: Vec<CellId>,
    trail: Vec<Change>,
    unknown_cells: usize,
    known_mines: usize,
}

/// No cell has this many neighbours, so every number from here up is equally impossible.
const IMPOSSIBLE: u8 = Adjacency::MAX_DEGREE as u8 + 1;

impl Field {
    /// The bytes that an analysis holds for each cell of the board.
    pub const BYTES_PER_CELL: u64 = 32;

    pub fn new(position: &Position) -> Self {
        let (adjacency, cells) = (position.adjacency().clone(), position.cells());
        let undecided = cells.map(|cell| matches!(cell, Cell::Hidden | Cell::Flag));
        let unknown = adjacency.count_neighbors(&undecided).expect("a position's sizes agree");
        let slot = |(&cell, &unknown): (&Cell, &u8)| {
            let (status, shown) = match cell {
                Cell::Hidden | Cell::Flag => (Status::Unknown, 0),
                Cell::Mine => (Status::Mine, 0),
                Cell::Safe => (Status::Safe, 0),
                Cell::Open(shown) => (Status::Number, shown.min(IMPOSSIBLE)),
            };
            Slot { status, unknown, need: shown as i8, changed: true }
        };
        let mut slots: Vec<Slot> =
            cells.as_slice().iter().zip(unknown.as_slice()).map(slot).collect();
        let known_mines = slots.iter().filter(|slot| slot.status == Status::Mine).count();
        for cell in (0..slots.len()).take_while(|_| known_mines > 0) {
            if slots[cell].status == Status::Mine {
                adjacency.neighbor_indices(cell).for_each(|other| slots[other].need -= 1);
            }
        }
        let numbers = select(&slots, |slot| (slot.status == Status::Number) & (slot.unknown > 0));
        let forcing = select(&slots, Slot::is_forcing);
        let unknown_cells = undecided.as_slice().iter().filter(|&&undecided| undecided).count();
        Self { adjacency, slots, numbers, forcing, trail: Vec::new(), unknown_cells, known_mines }
    }

    /// The field of `position` with its open cells taken as merely safe.
    pub fn without_numbers(position: &Position) -> Self {
        let mut blank = position.clone();
        blank
            .cells_mut()
            .iter_mut()
            .filter(|cell| cell.is_open())
            .for_each(|cell| *cell = Cell::Safe);
        Self::new(&blank)
    }

    #[inline]
    pub fn adjacency(&self) -> &Adjacency {
        &self.adjacency
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.slots.len()
    }

    #[inline]
    pub fn slot(&self, cell: CellId) -> Slot {
        self.slots[cell as usize]
    }

    #[inline]
    pub fn status(&self, cell: CellId) -> Status {
        self.slot(cell).status
    }

    pub fn unknown_cells(&self) -> usize {
        self.unknown_cells
    }

    pub fn known_mines(&self) -> usize {
        self.known_mines
    }

    /// The cells with this status, in reading order.
    pub fn cells(&self, status: Status) -> Vec<CellId> {
        select(&self.slots, |slot| slot.status == status)
    }

    /// The neighbours of `cell` that have this status, in reading order.
    #[inline]
    pub fn around(&self, cell: CellId, status: Status) -> impl Iterator<Item = CellId> + Clone {
        (self.adjacency.neighbor_indices(cell as usize))
            .filter(move |&other| self.slots[other].status == status)
            .map(|other| other as CellId)
    }

    /// The numbers that still have undecided neighbours.
    pub fn live_numbers(&self) -> impl Iterator<Item = CellId> + Clone {
        self.numbers.iter().copied().filter(|&number| self.slot(number).unknown > 0)
    }

    /// Decides an undecided cell.
    #[inline]
    pub fn decide(&mut self, cell: CellId, mine: bool) {
        debug_assert_eq!(self.status(cell), Status::Unknown);
        self.slots[cell as usize].status = if mine { Status::Mine } else { Status::Safe };
        self.unknown_cells -= 1;
        self.known_mines += usize::from(mine);
        self.trail.push(Change::Decided(cell));
        for other in self.adjacency.neighbor_indices(cell as usize) {
            let slot = &mut self.slots[other];
            slot.unknown -= 1;
            slot.need -= i8::from(mine);
            slot.changed = true;
            if slot.is_forcing() {
                self.forcing.push(other as CellId);
            }
        }
    }

    /// Makes an undecided or safe cell show a number.
    #[inline]
    pub fn show(&mut self, cell: CellId, number: u8) {
        if self.status(cell) == Status::Unknown {
            self.decide(cell, false);
        }
        let (slot, number) = (&mut self.slots[cell as usize], number.min(IMPOSSIBLE));
        debug_assert_eq!(slot.status, Status::Safe);
        *slot =
            Slot { status: Status::Number, need: slot.need + number as i8, changed: true, ..*slot };
        self.trail.push(Change::Numbered(cell, number));
        if slot.is_forcing() {
            self.forcing.push(cell);
        }
        if slot.unknown > 0 {
            self.numbers.push(cell);
        }
    }

    /// Decides all that single numbers force.
    pub fn settle_singles(&mut self) -> Result<(), Conflict> {
        while let Some(number) = self.forcing.pop() {
            let slot = self.slot(number);
            if slot.need < 0 || slot.need > slot.unknown as i8 {
                self.forcing.clear();
                return Err(Conflict(number));
            }
            if slot.unknown > 0 {
                let cells: SmallVec<[CellId; 8]> = self.around(number, Status::Unknown).collect();
                cells.into_iter().for_each(|cell| self.decide(cell, slot.need > 0));
            }
        }
        Ok(())
    }

    /// Decides all that single numbers and pairs of numbers force.
    pub fn settle(&mut self) -> Result<(), Conflict> {
        self.settle_singles()?;
        loop {
            let before = self.trail.len();
            // Backwards, so that the newest numbers, where a game has just moved, come first.
            for at in (0..self.numbers.len()).rev() {
                let number = self.numbers[at];
                let slot = &mut self.slots[number as usize];
                if std::mem::take(&mut slot.changed) && slot.unknown > 0 {
                    self.apply_pair_rule(number);
                    self.settle_singles()?;
                }
            }
            if self.trail.len() == before {
                return Ok(());
            }
        }
    }

    fn apply_pair_rule(&mut self, number: CellId) {
        if let Some((fuller, emptier)) = self.forcing_pair(number) {
            let (mines, safe) =
                (self.seen_only_by(fuller, emptier), self.seen_only_by(emptier, fuller));
            mines.into_iter().for_each(|cell| self.decide(cell, true));
            safe.into_iter().for_each(|cell| self.decide(cell, false));
            self.slots[number as usize].changed = true;
        }
    }

    /// `number` and a partner, such that the first needs so many more mines than the second that
    /// the cells only it sees are all mines, and those only the second sees are all safe.
    pub fn forcing_pair(&self, number: CellId) -> Option<(CellId, CellId)> {
        let mut partners: SmallVec<[(CellId, i8); 24]> = SmallVec::new();
        for cell in self.around(number, Status::Unknown) {
            for other in self.around(cell, Status::Number).filter(|&other| other != number) {
                match partners.iter_mut().find(|partner| partner.0 == other) {
                    Some((_, shared)) => *shared += 1,
                    None => partners.push((other, 1)),
                }
            }
        }
        let own = self.slot(number);
        partners.into_iter().find_map(|(other, shared)| {
            let their = self.slot(other);
            let (only_own, only_their) = (own.unknown as i8 - shared, their.unknown as i8 - shared);
            let more = i16::from(own.need) - i16::from(their.need);
            if only_own == 0 && only_their == 0 {
                None
            } else if more == i16::from(only_own) {
                Some((number, other))
            } else {
                (-more == i16::from(only_their)).then_some((other, number))
            }
        })
    }

    /// The undecided neighbours of `number` that are not neighbours of `other`.
    pub fn seen_only_by(&self, number: CellId, other: CellId) -> SmallVec<[CellId; 8]> {
        let theirs = self.adjacency.neighbor_indices(other as usize);
        let shared = |&cell: &CellId| theirs.clone().any(|seen| seen == cell as usize);
        self.around(number, Status::Unknown).filter(|cell| !shared(cell)).collect()
    }

    pub fn mark(&self) -> Mark {
        Mark { trail: self.trail.len(), numbers: self.numbers.len() }
    }

    /// Returns to `mark`, at which nothing was waiting to be settled.
    pub fn undo(&mut self, mark: Mark) {
        self.numbers.truncate(mark.numbers);
        self.forcing.clear();
        for change in self.trail.drain(mark.trail..).rev() {
            match change {
                Change::Numbered(cell, number) => {
                    let slot = &mut self.slots[cell as usize];
                    (slot.status, slot.need) = (Status::Safe, slot.need - number as i8);
                }
                Change::Decided(cell) => {
                    let status = &mut self.slots[cell as usize].status;
                    let mine = std::mem::replace(status, Status::Unknown) == Status::Mine;
                    self.unknown_cells += 1;
                    self.known_mines -= usize::from(mine);
                    for other in self.adjacency.neighbor_indices(cell as usize) {
                        self.slots[other].unknown += 1;
                        self.slots[other].need += i8::from(mine);
                    }
                }
            }
        }
    }

    /// Makes all changes final and forgets finished numbers. Earlier marks become invalid.
    pub fn commit(&mut self) {
        self.trail.clear();
        let slots = &self.slots;
        self.numbers.retain(|&number| slots[number as usize].unknown > 0);
    }
}

/// The cells whose slots are `wanted`, gathered without a branch for each.
#[inline]
fn select(slots: &[Slot], wanted: impl Fn(Slot) -> bool) -> Vec<CellId> {
    const BLOCK: usize = 64;
    let mut cells = Vec::new();
    for (block, slots) in slots.chunks(BLOCK).enumerate() {
        let (mut found, mut len) = ([0; BLOCK], 0);
        for (offset, &slot) in slots.iter().enumerate() {
            found[len % BLOCK] = (block * BLOCK + offset) as CellId;
            len += usize::from(wanted(slot));
        }
        cells.extend_from_slice(&found[..len]);
    }
    cells
}
