//! Plays recorded clicks on their layout.

use grid_core::{Grid, Pos};
use smallvec::SmallVec;

use super::click::{Action, Click};
use super::layout::Layout;
use super::position::{Cell, Position};

/// How a game stands.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum GameState {
    /// It goes on.
    Playing,
    /// Every safe cell is open.
    Won,
    /// The mine at this cell was opened.
    Lost(Pos),
}

/// Cells by their places in reading order.
pub(crate) type Targets = SmallVec<[usize; 8]>;

/// A game part of the way through its clicks.
#[derive(Debug, Clone)]
pub(crate) struct Playback {
    pub position: Position,
    pub numbers: Grid<u8>,
    mined: Grid<bool>,
    /// Those of our `Game`: a zero opens flagged cells too, and a chord stops when the game ends.
    has_own_rules: bool,
    safe_cells_left: usize,
    exploded: Option<Pos>,
    /// The safe cells that the latest click opened, those around its zeros included.
    pub opened: Vec<usize>,
}

impl Playback {
    /// The game from `position`, which `layout` fits and whose cells are hidden, flagged or open.
    pub fn new(position: Position, layout: &Layout, has_own_rules: bool) -> Self {
        let closed = position.cells().as_slice().iter().filter(|cell| !cell.is_open()).count();
        Self {
            position,
            numbers: layout.numbers(),
            mined: layout.grid().clone(),
            has_own_rules,
            safe_cells_left: closed - layout.mine_count(),
            exploded: None,
            opened: Vec::new(),
        }
    }

    pub fn state(&self) -> GameState {
        match self.exploded {
            Some(mine) => GameState::Lost(mine),
            None if self.safe_cells_left == 0 => GameState::Won,
            None => GameState::Playing,
        }
    }

    /// The cells that `click` would open directly, and not by way of a zero.
    pub fn targets(&self, click: Click) -> Targets {
        let Some(pos) = click.pos else { return Targets::new() };
        let cells = self.position.cells().as_slice();
        let cell = self.position.dims().index(pos);
        let around = self.position.adjacency().neighbor_indices(cell);
        let flags = || around.clone().filter(|&other| cells[other] == Cell::Flag).count() as u8;
        match (click.action, cells[cell]) {
            (Action::Open, Cell::Hidden) => smallvec::smallvec![cell],
            (Action::Chord, Cell::Open(number)) if number == flags() => {
                around.filter(|&other| cells[other] == Cell::Hidden).collect()
            }
            _ => Targets::new(),
        }
    }

    /// Makes `click`, and tells whether it opened anything, be that a mine.
    pub fn apply(&mut self, click: Click) -> bool {
        self.opened.clear();
        let Some(pos) = click.pos else { return false };
        let dims = self.position.dims();
        let cell = &mut self.position.cells_mut()[dims.index(pos)];
        match (click.action, *cell) {
            (Action::Flag, Cell::Hidden) => *cell = Cell::Flag,
            (Action::Unflag, Cell::Flag) => *cell = Cell::Hidden,
            _ => {}
        }
        let targets = self.targets(click);
        for &target in &targets {
            if self.has_own_rules && self.state() != GameState::Playing {
                break;
            } else if self.mined.as_slice()[target] {
                self.exploded.get_or_insert(dims.pos(target));
            } else {
                self.flood(target);
            }
        }
        !targets.is_empty()
    }

    fn flood(&mut self, safe_cell: usize) {
        // The cells opened so far are also the queue.
        let mut next = self.opened.len();
        self.open(safe_cell);
        while let Some(&cell) = self.opened.get(next) {
            next += 1;
            if self.numbers.as_slice()[cell] == 0 {
                let around: Targets = self.position.adjacency().neighbor_indices(cell).collect();
                around.into_iter().for_each(|other| self.open(other));
            }
        }
    }

    fn open(&mut self, safe_cell: usize) {
        let seen = &mut self.position.cells_mut()[safe_cell];
        if *seen == Cell::Hidden || *seen == Cell::Flag && self.has_own_rules {
            *seen = Cell::Open(self.numbers.as_slice()[safe_cell]);
            self.opened.push(safe_cell);
            self.safe_cells_left -= 1;
        }
    }
}
