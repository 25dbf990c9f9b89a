//! Lists or counts the solutions of boards up to 16x16.
//!
//! A board is one 256-bit vector, kept by rows and by columns, so that placing a ship, closing the
//! full lines and checking that every line has room are a few vector instructions. The instruction
//! set is chosen at run time. [`careful`] branches while squares wait to be covered or many ships
//! are left; [`bulk`] places the last ten; [`singles`] looks up the last four. Where only the
//! number of solutions is wanted, a [`Counter`] takes the last singles instead.

mod bulk;
mod careful;
mod counter;
mod five_singles;
pub(crate) mod lanes;
mod node;
mod pooled_singles;
mod room;
mod singles;

use fearless_simd::{Level, Simd, dispatch};
use grid_core::Dims;
use solver_support::bits::set_bits;

use super::Board;
use crate::model::Axis::{self, Columns, Rows};
use crate::{Ship, Solution};
use bulk::Bulk;
use careful::{Branch, Facts};
pub(crate) use counter::Counter;
use lanes::{Lanes, SIDE};
use node::{Node, Setting};

/// A careful node takes about as long as this many tries in bulk.
const CAREFUL_STEPS: u64 = 8;
/// Room for so many branches spares most puzzles the copying of a growing stack.
const USUAL_BRANCHES: usize = 32;

/// A search that can be paused and divided. Solutions come as their ship squares, by rows, which
/// tell the ships only where those may not touch.
pub(crate) struct Bitboard {
    facts: Facts,
    stack: Vec<Branch>,
    bulk: Bulk,
    /// The branches that it started with and has not come to yet.
    roots_left: usize,
}

impl Bitboard {
    /// `None` for a board that this engine does not take.
    pub(crate) fn new(board: &Board) -> Option<Self> {
        if board.dims.rows().max(board.dims.cols()) > SIDE {
            return None;
        }
        // Singles that touch can fill the largest board, and are then one more than a byte holds.
        let ships = u8::try_from(board.fleet.ships()).ok()?;
        let setting = Setting { touching: board.touching, known: [Lanes::FULL; 2], hidden: [0; 2] };
        let mut facts = Facts { setting, permitted: permitted(board), interior: [Lanes::ZERO; 2] };
        // `Board::of` has seen that the fleet fits, so its numbers are small.
        let mut root = Branch {
            node: Node::default(),
            must: [Lanes::ZERO; 2],
            fleet: std::array::from_fn(|length| board.fleet.count(length) as u8),
            ships,
            longest: board.fleet.longest() as u8,
            allowed: [Lanes::FULL; 2],
        };
        for (axis, lines) in Axis::BOTH.into_iter().zip(&board.lines) {
            for (lane, line) in lines.iter().enumerate() {
                root.node.open[axis].0[lane] = line.open as u16;
                root.node.left[axis].0[lane] =
                    line.sum.map_or_else(|| board.pool(axis) as u16, u16::from);
                root.must[axis].0[lane] = line.must as u16;
                facts.interior[axis].0[lane] = line.interior as u16;
                if line.sum.is_none() {
                    facts.setting.known[axis].0[lane] = 0;
                    facts.setting.hidden[axis] |= 1 << lane;
                }
            }
        }
        let mut stack = Vec::with_capacity(USUAL_BRANCHES);
        stack.push(root);
        Some(Self { facts, stack, bulk: Bulk::default(), roots_left: 1 })
    }

    pub(crate) fn is_done(&self) -> bool {
        self.stack.is_empty() && self.bulk.is_done()
    }

    /// Searches until `found` has `wanted` boards or about `quota` steps are taken. Returns the
    /// steps.
    pub(crate) fn advance(&mut self, found: &mut Vec<Lanes>, wanted: usize, quota: u64) -> u64 {
        self.advance_at(Level::new(), found, None, wanted, quota)
    }

    /// As [`Bitboard::advance`], with most solutions going to `counter` and not to `found`.
    pub(crate) fn count(
        &mut self,
        found: &mut Vec<Lanes>,
        counter: &mut Counter,
        quota: u64,
    ) -> u64 {
        self.advance_at(Level::new(), found, Some(counter), usize::MAX, quota)
    }

    pub(crate) fn roots_left(&self) -> usize {
        self.roots_left
    }

    fn advance_at(
        &mut self,
        level: Level,
        found: &mut Vec<Lanes>,
        counter: Option<&mut Counter>,
        wanted: usize,
        quota: u64,
    ) -> u64 {
        dispatch!(level, simd => self.search(simd, found, counter, wanted, quota))
    }

    #[inline(always)]
    fn search<S: Simd>(
        &mut self,
        simd: S,
        found: &mut Vec<Lanes>,
        mut counter: Option<&mut Counter>,
        wanted: usize,
        quota: u64,
    ) -> u64 {
        let mut steps = 0;
        while found.len() < wanted && steps < quota {
            if !self.bulk.is_done() {
                steps +=
                    self.bulk.advance(simd, &self.facts.setting, found, counter.as_deref_mut());
                continue;
            }
            let Some(mut branch) = self.stack.pop() else { break };
            self.roots_left = self.roots_left.min(self.stack.len());
            steps += CAREFUL_STEPS;
            if !branch.settle(simd, &self.facts) {
                continue;
            }
            match (usize::from(branch.ships), branch.has_must(simd)) {
                (0, false) => found.push(branch.node.ships),
                (0, true) => {}
                (..=bulk::MAX_SHIPS, false) => {
                    let ships = |length: u8| {
                        std::iter::repeat_n(length, branch.fleet[usize::from(length)].into())
                    };
                    let lengths = branch.lengths().rev().flat_map(ships);
                    self.bulk.start(
                        simd,
                        branch.node,
                        lengths,
                        branch.allowed,
                        &self.facts.setting,
                    );
                }
                _ => branch.split(simd, &self.facts, &mut self.stack),
            }
        }
        steps
    }

    /// Divides a search that has not begun into at most `parts` of similar size.
    pub(crate) fn divide(mut self, parts: usize) -> Vec<Self> {
        // A branch with a ship or two left is not worth dividing, and may be a solution.
        while self.stack.len() < 8 * parts && self.stack.iter().any(|branch| branch.ships > 2) {
            for mut branch in std::mem::take(&mut self.stack) {
                dispatch!(Level::baseline(), simd => if branch.ships <= 2 {
                    self.stack.push(branch);
                } else if branch.settle(simd, &self.facts) {
                    branch.split(simd, &self.facts, &mut self.stack);
                });
            }
        }
        let share = |part| {
            let stack: Vec<Branch> = self.stack.iter().skip(part).step_by(parts).copied().collect();
            Self {
                facts: self.facts.clone(),
                roots_left: stack.len(),
                stack,
                bulk: Bulk::default(),
            }
        };
        (0..parts.min(self.stack.len())).map(share).collect()
    }
}

fn permitted(board: &Board) -> Vec<[Lanes; 2]> {
    if !board.touching && !board.has_bans() {
        return Vec::new();
    }
    let mut permitted = vec![[Lanes::ZERO; 2]; board.fleet.longest() + 1];
    for ship in board.all_places() {
        let (axis, line, start) = ship.place();
        permitted[ship.length()][axis].0[line] |= 1 << start;
    }
    permitted
}

/// The solution with these ship squares.
pub(crate) fn solution(dims: Dims, squares: &Lanes) -> Solution {
    let row = |index: usize| squares.0.get(index).map_or(0, |&row| u64::from(row));
    let ships = (0..dims.rows()).flat_map(|r| {
        set_bits(row(r) & !(row(r) << 1) & !row(r.wrapping_sub(1))).map(move |c| {
            match (r..).take_while(|&below| row(below) >> c & 1 == 1).count() {
                1 => Ship::on(Rows, r, c, (row(r) >> c).trailing_ones() as usize),
                length => Ship::on(Columns, c, r, length),
            }
        })
    });
    Solution::of(dims, ships)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Fleet, Puzzle};

    #[test]
    fn the_baseline_and_the_best_instruction_set_list_the_same_boards() {
        let (rows, cols) = ([0, 3, 3, 4, 1, 2, 1, 2, 2, 2], [1, 4, 0, 0, 6, 0, 2, 3, 2, 2]);
        let board = Board::of(&Puzzle::from_sums(Fleet::classic(), &rows, &cols).unwrap()).unwrap();
        let mut found = [Vec::new(), Vec::new()];
        for (level, found) in [Level::baseline(), Level::new()].into_iter().zip(&mut found) {
            Bitboard::new(&board).unwrap().advance_at(level, found, None, usize::MAX, u64::MAX);
        }
        assert_eq!(found[0].len(), 993);
        assert_eq!(found[0], found[1]);
    }
}
