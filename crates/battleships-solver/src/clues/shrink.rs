//! Smaller and smaller sets of squares that work, by local search.
//!
//! It holds one square fewer than the best set, and swaps squares until every known difference is
//! hit. A difference that stays unhit weighs ever more (Gao, Yao, Weise and Li, 2015). Then the
//! rivals are asked, and either there is a new difference or a new best set. It reveals only ship
//! parts: those tell a search far more than water does, and every difference has some.

use solver_support::GaveUp;
use solver_support::chance::Rng;
use solver_support::work::Meter;

use super::rivals::{Differences, Found, Rivals};
use crate::Solution;

/// The steps first allowed for a proof that a set works. They double when no square can go.
const FIRST_QUOTA: u64 = 1 << 15;
/// Entries of the lists that take about one step.
const ENTRIES_PER_STEP: u64 = 12;

struct Difference {
    squares: Vec<usize>,
    weight: i64,
    hits: u32,
}

#[derive(Clone, Default)]
struct Square {
    differences: Vec<usize>,
    /// The weight that revealing it would hit, or, if it is revealed, that only it hits.
    worth: i64,
    is_ship: bool,
    is_revealed: bool,
    changed_at: u64,
}

pub(super) struct Shrink {
    /// The smallest set known to work.
    pub(super) best: Vec<usize>,
    revealed: Vec<usize>,
    /// The squares of `best` that have not been left out under this quota, the likeliest to go last.
    untried: Vec<usize>,
    differences: Vec<Difference>,
    unhit: Vec<usize>,
    squares: Vec<Square>,
    swaps: u64,
    entries_visited: u64,
    quota: u64,
    rng: Rng,
}

impl Shrink {
    /// It starts from an end of each ship of `target`, which is nearly always enough.
    pub(super) fn new(target: &Solution) -> Self {
        let mut ships = target.ships().to_vec();
        // The sums say most about the longest ships.
        ships.sort_by_key(|ship| ship.length());
        let index = |pos| target.dims().index(pos);
        let revealed: Vec<usize> = ships.iter().map(|ship| index(ship.start())).collect();
        let others =
            ships.iter().flat_map(|ship| ship.parts().skip(1)).map(|part| index(part.pos()));
        let best: Vec<usize> = revealed.iter().copied().chain(others).collect();
        let mut squares = vec![Square::default(); target.dims().area()];
        best.iter().for_each(|&square| squares[square].is_ship = true);
        revealed.iter().for_each(|&square| squares[square].is_revealed = true);
        Self {
            revealed,
            untried: best.clone(),
            best,
            differences: Vec::new(),
            unhit: Vec::new(),
            squares,
            swaps: 0,
            entries_visited: 0,
            quota: FIRST_QUOTA,
            rng: Rng::new(0, 2),
        }
    }

    /// Searches for about `quota` steps, or until the best set is a smaller one.
    pub(super) fn advance(
        &mut self,
        rivals: &mut impl Rivals,
        known: &mut Differences,
        quota: u64,
        meter: &mut Meter,
    ) -> Result<(), GaveUp> {
        let until = meter.steps() + quota;
        while meter.steps() < until && !self.best.is_empty() {
            self.learn(known);
            meter.tick(1 + std::mem::take(&mut self.entries_visited) / ENTRIES_PER_STEP)?;
            if self.revealed.len() == self.best.len() {
                self.leave_one_out();
            } else if !self.unhit.is_empty() {
                self.swap();
            } else {
                match rivals.find(&self.revealed, self.quota, meter)? {
                    Found::Rival(squares) => _ = known.add(&squares)?,
                    Found::Alone => {
                        self.best.clone_from(&self.revealed);
                        break;
                    }
                    Found::Unknown => self.leave_one_out(),
                }
            }
        }
        Ok(())
    }

    fn learn(&mut self, known: &Differences) {
        for id in known.ids().skip(self.differences.len()) {
            let mut squares = known.squares(id);
            squares.retain(|&square| self.squares[square].is_ship);
            let hits =
                squares.iter().filter(|&&square| self.squares[square].is_revealed).count() as u32;
            for &index in &squares {
                let square = &mut self.squares[index];
                square.differences.push(id as usize);
                square.worth += i64::from(hits == u32::from(square.is_revealed));
            }
            if hits == 0 {
                self.unhit.push(id as usize);
            }
            self.differences.push(Difference { squares, weight: 1, hits });
        }
    }

    /// Goes back to the best set, less its next untried square.
    fn leave_one_out(&mut self) {
        self.untried.retain(|square| self.best.contains(square));
        if self.untried.is_empty() {
            self.untried.clone_from(&self.best);
            self.quota = self.quota.saturating_mul(2);
        }
        let left_out = self.untried.pop();
        let wanted: Vec<usize> =
            self.best.iter().copied().filter(|&square| Some(square) != left_out).collect();
        for square in 0..self.squares.len() {
            if self.squares[square].is_revealed != wanted.contains(&square) {
                self.flip(square);
            }
        }
    }

    fn swap(&mut self) {
        let missed = self.unhit[self.rng.index(self.unhit.len())];
        let squares = self.differences[missed].squares.iter().copied();
        let merit = |&index: &usize| {
            let square = &self.squares[index];
            let was_just_hidden = square.changed_at == self.swaps;
            (!was_just_hidden, square.worth, std::cmp::Reverse(square.changed_at))
        };
        let added = squares.max_by_key(merit).expect("a rival differs somewhere");
        self.swaps += 1;
        self.flip(added);
        self.hide_least_worth(added);
        for &id in &self.unhit {
            let difference = &mut self.differences[id];
            difference.weight += 1;
            difference.squares.iter().for_each(|&square| self.squares[square].worth += 1);
            self.entries_visited += difference.squares.len() as u64;
        }
    }

    /// Hides a revealed square, and only if there is no other `spared`.
    fn hide_least_worth(&mut self, spared: usize) {
        let loss = |&index: &usize| {
            let square = &self.squares[index];
            (index == spared, square.worth, square.changed_at)
        };
        self.entries_visited += self.revealed.len() as u64;
        let hidden = self.revealed.iter().copied().min_by_key(loss).expect("a revealed square");
        self.flip(hidden);
    }

    /// Reveals or hides a square. Its own worth stays the same.
    fn flip(&mut self, index: usize) {
        let square = &mut self.squares[index];
        square.is_revealed = !square.is_revealed;
        square.changed_at = self.swaps;
        let (is_revealed, ids) = (square.is_revealed, std::mem::take(&mut square.differences));
        for &id in &ids {
            let difference = &mut self.differences[id];
            let other_hits = difference.hits - u32::from(!is_revealed);
            difference.hits = other_hits + u32::from(is_revealed);
            self.entries_visited += 2;
            if other_hits > 1 {
                continue;
            }
            let change = if is_revealed { -difference.weight } else { difference.weight };
            for &other in difference.squares.iter().filter(|&&other| other != index) {
                let other = &mut self.squares[other];
                other.worth += change * i64::from(other_hits == 0 || other.is_revealed);
            }
            self.entries_visited += difference.squares.len() as u64;
            if difference.hits == 0 {
                self.unhit.push(id);
            }
        }
        self.squares[index].differences = ids;
        if is_revealed {
            self.revealed.push(index);
            self.unhit.retain(|&id| self.differences[id].hits == 0);
        } else {
            self.revealed.retain(|&other| other != index);
        }
    }
}
