//! A board as the sweep sees it: squares in order, the ships that start on each, and quotas.
//!
//! The sweep runs along the lines of one axis, here called rows whichever they are. It leaves out
//! the squares that no ship can take. A *quota* is a number that the ships must use up exactly: a
//! sum, the squares that must be ship, or the ships of one of the longer lengths.

use std::ops::Range;

use grid_core::Pos;
use solver_support::bits::set_bits;

use super::bits::{Field, WORD_BITS};
use super::fleets::Radix;
use crate::engine::Board;
use crate::engine::board::LineFacts;
use crate::model::Axis;
use crate::{Line, Ship};

/// The most words for each half of a profile.
pub(super) const MOST_WORDS: usize = 4;
/// A move skips no more than a stretch, and has to skip less than a word.
const LONGEST_STRETCH: usize = WORD_BITS - 1;
/// About the rows that the blocked squares of a profile span.
const ROWS_IN_PROFILE: usize = 3;

pub(super) struct Quota {
    pub(super) field: Field,
    pub(super) total: usize,
    /// In order, the squares on which a ship uses one. A quota of ships has none.
    pub(super) squares: Vec<usize>,
    /// The length, for a quota of ships.
    pub(super) length: Option<usize>,
    pub(super) is_column: bool,
}

pub(super) struct Sweep {
    board: Board,
    /// For each square of the board in reading order, its number in the sweep.
    numbers: Vec<Option<usize>>,
    /// For each square of the sweep, the ships that may start there.
    pub(super) ships: Vec<Vec<Ship>>,
    pub(super) quotas: Vec<Quota>,
    pub(super) radix: Radix,
    /// The words that each half of a profile needs.
    pub(super) words: usize,
}

impl Sweep {
    /// Sweeps in the direction that promises fewer profiles. `None` if they need too many bits.
    pub(super) fn new(board: &Board) -> Option<Self> {
        let mut axes = Axis::BOTH;
        axes.sort_by(|&a, &b| guessed_profiles(board, a).total_cmp(&guessed_profiles(board, b)));
        axes.into_iter().find_map(|axis| Self::along(board, axis))
    }

    fn along(board: &Board, axis: Axis) -> Option<Self> {
        let mut is_usable = vec![false; board.dims.area()];
        for part in board.all_places().flat_map(Ship::parts) {
            is_usable[board.dims.index(part.pos())] = true;
        }
        let (mut numbers, mut ships) = (vec![None; board.dims.area()], Vec::new());
        for (row, facts) in board.lines[axis].iter().enumerate() {
            let squares = set_bits(facts.open).map(|col| Line::on(axis, row).pos(col));
            for index in squares.map(|pos| board.dims.index(pos)).filter(|&it| is_usable[it]) {
                numbers[index] = Some(ships.len());
                ships.push(Vec::new());
            }
        }
        let radix = Radix::new(&board.fleet);
        let mut sweep =
            Self { board: board.clone(), numbers, ships, quotas: Vec::new(), radix, words: 0 };
        let mut bits = sweep.set_quotas(axis);
        for ship in board.all_places() {
            let start = sweep.body(ship).min().expect("a place's squares are usable");
            bits = bits.max(sweep.halo(ship).max().unwrap_or(start) + 1 - start);
            if bits > MOST_WORDS * WORD_BITS {
                return None;
            }
            sweep.ships[start].push(ship);
        }
        (bits <= MOST_WORDS * WORD_BITS).then(|| Self { words: bits.div_ceil(WORD_BITS), ..sweep })
    }

    /// Returns the bits that they need.
    fn set_quotas(&mut self, axis: Axis) -> usize {
        let (board, mut bits, mut quotas) = (&self.board, 0, Vec::new());
        let mut add = |total, mut squares: Vec<usize>, length, is_column| {
            squares.sort_unstable();
            let field = Field::after(&mut bits, total);
            quotas.push(Quota { field, total, squares, length, is_column });
        };
        let mut musts = Vec::new();
        for line_axis in Axis::BOTH {
            for (line, facts) in board.lines[line_axis].iter().enumerate() {
                let squares = |mask: u64| {
                    let line = Line::on(line_axis, line);
                    set_bits(mask).filter_map(|at| self.number(line.pos(at))).collect::<Vec<_>>()
                };
                if line_axis == axis {
                    musts.extend(squares(facts.must));
                }
                // The squares that must be ship are taken off the sums at once. On a settled board
                // that leaves nothing only where the rest of the line is water.
                let left = facts.sum.map_or(0, |sum| u32::from(sum) - facts.must.count_ones());
                if left > 0 {
                    add(left as usize, squares(facts.open & !facts.must), None, line_axis != axis);
                }
            }
        }
        if board.musts() > 0 {
            add(board.musts(), musts, None, false);
        }
        for (length, count) in board.fleet.groups().filter(|it| !self.radix.is_short(it.0)) {
            add(count, Vec::new(), Some(length), false);
        }
        self.quotas = quotas;
        bits
    }

    fn number(&self, pos: Pos) -> Option<usize> {
        self.numbers[self.board.dims.index(pos)]
    }

    pub(super) fn squares(&self) -> usize {
        self.ships.len()
    }

    pub(super) fn body(&self, ship: Ship) -> impl Iterator<Item = usize> {
        ship.parts().filter_map(|part| self.number(part.pos()))
    }

    /// The squares that no other ship can take, its own among them.
    pub(super) fn halo(&self, ship: Ship) -> impl Iterator<Item = usize> {
        let is_kept_clear = move |&pos: &Pos| !self.board.touching || ship.covers(pos);
        ship.with_halo(self.board.dims).filter(is_kept_clear).filter_map(|pos| self.number(pos))
    }

    /// The squares come in *stretches* of this length. No move skips the start of one, so a stretch
    /// can be counted from the layer after it alone.
    pub(super) fn stride(&self) -> usize {
        self.squares().isqrt().clamp(1, LONGEST_STRETCH)
    }

    /// The stretch that square `at` is in.
    pub(super) fn stretch(&self, at: usize) -> Range<usize> {
        let start = at - at % self.stride();
        start..self.squares().min(start + self.stride())
    }

    pub(super) fn stretches(&self) -> impl DoubleEndedIterator<Item = Range<usize>> {
        (0..self.squares()).step_by(self.stride()).map(|start| self.stretch(start))
    }
}

/// Good only for comparing the axes. Each column's sum multiplies the profiles, and each undecided
/// square doubles them, up to two squares for each that its row's sum allows.
fn guessed_profiles(board: &Board, axis: Axis) -> f64 {
    let bits = |row: &LineFacts| {
        let undecided = (row.open & !row.must).count_ones();
        row.sum.map_or(undecided, |sum| undecided.min(2 * u32::from(sum)))
    };
    let rows = &board.lines[axis];
    let shapes = |first: usize| {
        libm::exp2(rows[first..].iter().take(ROWS_IN_PROFILE).map(bits).sum::<u32>().into())
    };
    let sums = board.lines[axis.cross()].iter().filter_map(|column| column.sum);
    let sums_left: f64 = sums.map(|sum| f64::from(sum) + 1.0).product();
    sums_left * (0..rows.len()).map(shapes).sum::<f64>()
}
