//! Every clue that a new puzzle could have. A clue goes by its place in the field: that of its cell, or
//! for a sum one after the cells.

use grid_core::{Pos, Symmetry};
use smallvec::SmallVec;
use solver_support::Error;

use super::symmetry::ClueSymmetry;
use crate::engine::field::{CellId, Field};
use crate::model::{Cell, Position, Sum};

/// A clue and its images under the symmetry. They are given or left out together.
pub(super) type Orbit = SmallVec<[CellId; 4]>;

/// The clues of one orbit, each with what it shows.
pub(super) type Given = SmallVec<[(CellId, u8); 4]>;

#[derive(Debug)]
pub(super) struct Clues {
    /// The untouched board, with every sum at 0.
    blank: Position,
    /// Its field, in which no clue shows yet.
    pub field: Field,
    /// The cells, by their orbits.
    pub cells: Vec<Orbit>,
    /// Whether the clue in a cell is a sum over its block, which may be printed on a mine.
    pub is_mosaic: bool,
    lines: Vec<Orbit>,
}

impl Clues {
    pub fn new(
        untouched: Position,
        symmetry: ClueSymmetry,
        is_mosaic: bool,
        has_lines: bool,
    ) -> Result<Self, Error> {
        let (dims, moves) = (untouched.dims(), symmetry.moves());
        if symmetry == ClueSymmetry::QuarterTurn && dims.rows() != dims.cols() {
            return Err(Error::invalid(format!("a quarter turn needs a square board, not {dims}")));
        }
        let cells = orbits(0..dims.area(), moves, |cell, turn| {
            dims.index(turn.apply(dims.pos(cell), dims))
        });
        let (mut sums, mut lines) = (Vec::new(), Vec::new());
        if is_mosaic {
            for pos in dims.positions() {
                sums.push(Sum::around(untouched.adjacency(), pos, 0)?);
            }
        }
        if has_lines {
            let first_row = dims.area() + sums.len();
            let first_column = first_row + dims.rows();
            lines = orbits(first_row..first_column + dims.cols(), moves, |line, turn| {
                let is_row = line < first_column;
                let end = match is_row {
                    true => Pos::new(line - first_row, 0),
                    false => Pos::new(0, line - first_column),
                };
                let is_turned = matches!(turn, Symmetry::Rotate90 | Symmetry::Rotate270);
                let end = turn.apply(end, dims);
                if is_row != is_turned { first_row + end.row() } else { first_column + end.col() }
            });
            for row in 0..dims.rows() {
                sums.push(Sum::row(dims, row, 0)?);
            }
            for col in 0..dims.cols() {
                sums.push(Sum::column(dims, col, 0)?);
            }
        }
        let blank = untouched.with_sums(sums)?;
        Ok(Self { field: Field::without_numbers(&blank), blank, cells, is_mosaic, lines })
    }

    /// The clues in cells that a board with these `counts` of mines can show.
    pub fn in_cells(&self, counts: &[u8]) -> impl Iterator<Item = Given> {
        let first = if self.is_mosaic { counts.len() as CellId } else { 0 };
        self.cells.iter().filter_map(move |orbit| {
            orbit.iter().map(|&cell| self.read_off(first + cell, counts)).collect()
        })
    }

    /// The same for the totals of rows and columns.
    pub fn on_lines(&self, counts: &[u8]) -> impl Iterator<Item = Given> {
        let given = |orbit: &Orbit| orbit.iter().map(|&line| self.read_off(line, counts)).collect();
        self.lines.iter().filter_map(given)
    }

    fn read_off(&self, clue: CellId, counts: &[u8]) -> Option<(CellId, u8)> {
        let mines_at = |place: usize| counts.get(place).map_or(0, |&mines| usize::from(mines));
        let seen: usize =
            self.field.adjacency().neighbor_indices(clue as usize).map(mines_at).sum();
        let can_show = mines_at(clue as usize) == 0 && seen <= Sum::MAX_MINES;
        can_show.then_some((clue, seen as u8))
    }

    /// Whether one of these clues decides all its cells by itself.
    pub fn has_empty_or_full(&self, given: &Given) -> bool {
        let room = |clue: CellId| self.field.slot(clue).unknown();
        given.iter().any(|&(clue, mines)| mines == 0 || i32::from(mines) == room(clue))
    }

    /// The puzzle with these clues.
    pub fn puzzle(&self, given: &[Given]) -> Result<Position, Error> {
        let mut clues: Vec<(CellId, u8)> = given.iter().flatten().copied().collect();
        clues.sort_unstable();
        let (mut puzzle, mut sums) = (self.blank.clone(), Vec::new());
        for (clue, mines) in clues {
            match (clue as usize).checked_sub(puzzle.dims().area()) {
                None => puzzle.cells_mut()[clue as usize] = Cell::Open(mines),
                Some(at) => {
                    sums.push(Sum::new(self.blank.sums()[at].cells().to_vec(), mines.into())?)
                }
            }
        }
        puzzle.with_sums(sums)
    }
}

/// Lets `field` show these clues.
pub(super) fn show<'a>(field: &mut Field, given: impl IntoIterator<Item = &'a Given>) {
    for &(clue, mines) in given.into_iter().flatten() {
        field.show(clue, mines);
    }
}

/// `places` in the sets that `moves` mix. `image` tells where a move takes a place.
fn orbits(
    places: std::ops::Range<usize>,
    moves: &[Symmetry],
    image: impl Fn(usize, Symmetry) -> usize,
) -> Vec<Orbit> {
    let orbit_from = |place: usize| {
        let mut orbit: Orbit = moves.iter().map(|&turn| image(place, turn) as CellId).collect();
        orbit.sort_unstable();
        orbit.dedup();
        Some(orbit).filter(|orbit| orbit[0] as usize == place)
    };
    places.filter_map(orbit_from).collect()
}
