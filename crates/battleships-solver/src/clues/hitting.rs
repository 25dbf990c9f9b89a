//! The fewest squares that single out one chosen solution: a hitting set, with lazy constraints.
//!
//! Every rival solution differs from the target on some squares, and one of those must be revealed.
//! The search branches on the smallest such *difference* not yet hit, and asks for another rival
//! only when all that it knows are hit. Differences that share no square give a lower bound.

use solver_support::GaveUp;
use solver_support::work::{Meter, Reservation};

use crate::Solution;

pub(super) enum Found {
    /// The squares leave only the target.
    Alone,
    /// A rival shows them too, and differs on these squares.
    Rival(Vec<usize>),
    /// The quota ran out.
    Unknown,
}

impl Found {
    pub(super) fn rival(target: &Solution, rival: &Solution) -> Self {
        let pairs = target.grid().as_slice().iter().zip(rival.grid().as_slice());
        Self::Rival(
            pairs.enumerate().filter(|(_, (a, b))| a != b).map(|(index, _)| index).collect(),
        )
    }
}

/// A source of the target's rivals.
pub(super) trait Rivals {
    fn target(&self) -> &Solution;

    /// Looks, for about `quota` steps, for a rival that agrees with the target on `revealed`.
    fn find(&mut self, revealed: &[usize], quota: u64, meter: &mut Meter) -> Result<Found, GaveUp>;
}

pub(super) struct Hitting<R> {
    pub(super) rivals: R,
    area: usize,
    /// The differences known, as bit sets of `words` words each.
    sets: Vec<u64>,
    words: usize,
    revealed: Vec<usize>,
    /// For each depth of the search, the differences not yet hit.
    unhit: Vec<Vec<u32>>,
    /// Squares that the search has tried, and will not reveal again below.
    spent: Vec<u64>,
    memory: Reservation,
}

impl<R: Rivals> Hitting<R> {
    pub(super) fn new(rivals: R, meter: &Meter) -> Result<Self, GaveUp> {
        let area = rivals.target().dims().area();
        let (words, memory) = (area.div_ceil(64), meter.reserve(0)?);
        Ok(Self {
            rivals,
            area,
            sets: Vec::new(),
            words,
            revealed: Vec::new(),
            unhit: Vec::new(),
            spent: vec![0; words],
            memory,
        })
    }

    fn set(&self, id: u32) -> &[u64] {
        &self.sets[id as usize * self.words..][..self.words]
    }

    fn contains(&self, id: u32, square: usize) -> bool {
        self.set(id)[square / 64] >> (square % 64) & 1 == 1
    }

    fn ids(&self) -> std::ops::Range<u32> {
        0..(self.sets.len() / self.words) as u32
    }

    /// Asks for a rival, and records it. Returns its number, or else whether there is none.
    fn ask(
        &mut self,
        revealed: &[usize],
        quota: u64,
        meter: &mut Meter,
    ) -> Result<Result<u32, bool>, GaveUp> {
        let squares = match self.rivals.find(revealed, quota, meter)? {
            Found::Rival(squares) => squares,
            found => return Ok(Err(matches!(found, Found::Alone))),
        };
        self.memory.grow(16 * self.words as u64 + 64)?;
        let (id, at) = (self.ids().end, self.sets.len());
        self.sets.resize(at + self.words, 0);
        squares.into_iter().for_each(|square| self.sets[at + square / 64] |= 1 << (square % 64));
        Ok(Ok(id))
    }

    /// Drops from `squares`, which work, each that is shown within `quota` steps to be needless.
    /// They still work after an error.
    pub(super) fn thin(
        &mut self,
        squares: &mut Vec<usize>,
        quota: u64,
        meter: &mut Meter,
    ) -> Result<(), GaveUp> {
        for i in (0..squares.len()).rev() {
            let rest = [&squares[..i], &squares[i + 1..]].concat();
            let needed = self.ids().any(|id| {
                self.contains(id, squares[i]) && !rest.iter().any(|&other| self.contains(id, other))
            });
            if !needed && self.ask(&rest, quota, meter)? == Err(true) {
                *squares = rest;
            }
        }
        Ok(())
    }

    /// Squares that work: `start`, and then always the one that hits most of the differences left.
    /// Where the quota leaves it open whether they work yet, one of `fallback` is added.
    pub(super) fn greedy(
        &mut self,
        mut start: Vec<usize>,
        fallback: &[usize],
        quota: u64,
        meter: &mut Meter,
    ) -> Result<Vec<usize>, GaveUp> {
        let mut unhit: Vec<u32> = self.ids().collect();
        loop {
            unhit.retain(|&id| !start.iter().any(|&square| self.contains(id, square)));
            if unhit.is_empty() {
                match self.ask(&start, quota, meter)? {
                    Ok(id) => unhit.push(id),
                    Err(true) => return Ok(start),
                    Err(false) => {
                        let Some(&square) = fallback.iter().find(|square| !start.contains(square))
                        else {
                            return Ok(start);
                        };
                        start.push(square);
                        continue;
                    }
                }
            }
            // A ship part rules out more of the rivals not yet seen than water does.
            let target = self.rivals.target().grid().as_slice();
            let hits = self.hits(&unhit);
            start.extend(
                (0..self.area).max_by_key(|&square| (hits[square], target[square].is_ship())),
            );
            meter.tick((unhit.len() * self.words) as u64)?;
        }
    }

    /// For each square, how many of these differences hold it.
    fn hits(&self, ids: &[u32]) -> Vec<u32> {
        let mut hits = vec![0; self.area];
        ids.iter()
            .flat_map(|&id| members(self.set(id).iter().copied()))
            .for_each(|square| hits[square] += 1);
        hits
    }

    /// `size` squares that work, given that no fewer do; with `first`, the first such in order.
    pub(super) fn of_size(
        &mut self,
        size: usize,
        first: bool,
        meter: &mut Meter,
    ) -> Result<Option<Vec<usize>>, GaveUp> {
        self.unhit = vec![self.ids().collect()];
        self.revealed.clear();
        let mut best = None;
        self.descend(size, first, &mut best, meter)?;
        Ok(best)
    }

    fn descend(
        &mut self,
        left: usize,
        first: bool,
        best: &mut Option<Vec<usize>>,
        meter: &mut Meter,
    ) -> Result<(), GaveUp> {
        let depth = self.revealed.len();
        if self.unhit[depth].is_empty() {
            let mut revealed = self.revealed.clone();
            let Ok(id) = self.ask(&revealed, u64::MAX, meter)? else {
                revealed.sort_unstable();
                *best = best.take().into_iter().chain([revealed]).min();
                return Ok(());
            };
            self.unhit.iter_mut().for_each(|unhit| unhit.push(id));
        }
        meter.tick(2 + (self.unhit[depth].len() * self.words) as u64 / 2)?;
        let choices = self.choices(left);
        for &square in &choices {
            let unhit = self.unhit[depth]
                .iter()
                .copied()
                .filter(|&id| !self.contains(id, square))
                .collect();
            self.unhit.push(unhit);
            self.revealed.push(square);
            self.descend(left - 1, first, best, meter)?;
            self.revealed.pop();
            self.unhit.pop();
            if best.is_some() && !first {
                break;
            }
            self.spent[square / 64] |= 1 << (square % 64);
        }
        choices.into_iter().for_each(|square| self.spent[square / 64] &= !(1 << (square % 64)));
        Ok(())
    }

    /// The squares to try next, with `left` more allowed; none if the bound shows that to be too few.
    fn choices(&self, left: usize) -> Vec<usize> {
        let unhit = &self.unhit[self.revealed.len()];
        let open = |id: u32| self.set(id).iter().zip(&self.spent).map(|(set, spent)| set & !spent);
        if left <= 1 {
            let mut common = vec![if left == 1 { u64::MAX } else { 0 }; self.words];
            let mut narrow = |&id: &u32| {
                common.iter_mut().zip(open(id)).fold(0, |any, (common, word)| {
                    *common &= word;
                    any | *common
                }) != 0
            };
            _ = unhit.iter().all(&mut narrow);
            return members(common.into_iter()).collect();
        }
        let mut by_size: Vec<(u32, u32)> =
            unhit.iter().map(|&id| (open(id).map(u64::count_ones).sum(), id)).collect();
        by_size.sort_unstable();
        let (mut taken, mut disjoint) = (vec![0; self.words], 0);
        for &(_, id) in &by_size {
            if open(id).zip(&taken).all(|(word, taken)| word & taken == 0) {
                taken.iter_mut().zip(open(id)).for_each(|(taken, word)| *taken |= word);
                disjoint += 1;
                if disjoint > left {
                    return Vec::new();
                }
            }
        }
        let mut squares: Vec<usize> = members(open(by_size[0].1)).collect();
        squares.sort_by_cached_key(|&square| {
            unhit.iter().filter(|&&id| !self.contains(id, square)).count()
        });
        squares
    }
}

fn members(words: impl Iterator<Item = u64>) -> impl Iterator<Item = usize> {
    words
        .enumerate()
        .flat_map(|(i, word)| solver_support::bits::set_bits(word).map(move |bit| i * 64 + bit))
}
