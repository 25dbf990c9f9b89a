//! The hard rules, which look for what all the options have in common.

use grid_core::Pos;
use smallvec::SmallVec;
use solver_support::bits::set_bits;

use super::reasoner::Reasoner;
use super::sheet::{Deduction, Found, Id, Sheet};
use super::{Contradiction, Rule};
use crate::Ship;
use crate::bits::{beside, span};

/// The most places that a person compares to place the ships of one length.
pub(super) const MAX_PLACES: usize = 12;

pub(super) type Ships = SmallVec<[Ship; 32]>;

/// If one sum is hidden, the deduction has no marks, and its number is that sum.
pub(super) fn hidden_sum(sheet: &Sheet, fleet_squares: usize) -> Found {
    for axis in 0..2 {
        let lines = Id::each(sheet.lines).filter(|id| id.axis() == axis);
        let hidden = lines.clone().filter(|&id| sheet[id].need.is_none());
        let open: usize = hidden.clone().map(|id| sheet[id].open_count as usize).sum();
        let Some(first) = hidden.clone().next().filter(|_| open > 0) else { continue };
        let taken: usize = lines
            .map(|id| sheet[id].ship.count_ones() as usize + sheet[id].need.unwrap_or(0) as usize)
            .sum();
        let rest = fleet_squares
            .checked_sub(taken)
            .filter(|&rest| rest <= open)
            .ok_or(Contradiction::Total)?;
        let total =
            rest + hidden.clone().map(|id| sheet[id].ship.count_ones() as usize).sum::<usize>();
        let deduction = Deduction::new(Rule::HiddenSum, first, 0, total);
        if hidden.clone().count() == 1 {
            return Ok(Some(deduction));
        }
        if rest == 0 || rest == open {
            return hidden
                .fold(deduction, |deduction, id| deduction.with(id, sheet[id].open(), rest > 0))
                .found();
        }
    }
    Ok(None)
}

/// The steps, as a king moves, from `pos` to `ship`.
fn distance(ship: Ship, pos: Pos) -> usize {
    let (axis, line, start) = ship.place();
    let (across, along) = if axis == 0 { (pos.row(), pos.col()) } else { (pos.col(), pos.row()) };
    across
        .abs_diff(line)
        .max(start.saturating_sub(along))
        .max(along.saturating_sub(start + ship.length() - 1))
}

impl Reasoner<'_> {
    pub(super) fn short_gap(&self) -> Found {
        let Some(shortest) = self.sheet.lengths().last().filter(|&length| length > 1) else {
            return Ok(None);
        };
        let mut covered = [0_u64; 128];
        for id in Id::each(self.sheet.lines).filter(|&id| self.sheet[id].open_count > 0) {
            for length in self.sheet.lengths() {
                let starts = self.starts(id, length);
                covered[id.0] |= (0..if starts == 0 { 0 } else { length })
                    .fold(0, |squares, shift| squares | starts << shift);
            }
        }
        let mut deduction = Deduction::new(Rule::ShortGap, Id(0), 0, shortest);
        for row in (0..self.sheet.dims.rows()).map(Id) {
            let out_of_reach = set_bits(self.sheet[row].open() & !covered[row.0])
                .filter(|&col| covered[64 + col] >> row.0 & 1 == 0);
            deduction =
                deduction.with(row, out_of_reach.fold(0, |squares, col| squares | 1 << col), false);
        }
        deduction.found()
    }

    /// One part of each ship that is not complete.
    pub(super) fn unfinished(&self) -> impl Iterator<Item = Pos> {
        (0..self.sheet.dims.rows()).flat_map(|row| {
            let (pending, above) = (
                self.sheet[Id(row)].pending(),
                row.checked_sub(1).map_or(0, |above| self.sheet[Id(above)].ship),
            );
            set_bits(pending & !(pending << 1) & !above).map(move |col| Pos::new(row, col))
        })
    }

    /// The ships left that could cover `pos`.
    pub(super) fn covering(&self, pos: Pos) -> Ships {
        let mut ships = Ships::new();
        for (id, at) in [(Id::of(0, pos.row()), pos.col()), (Id::of(1, pos.col()), pos.row())] {
            for length in
                self.sheet.lengths().filter(|&length| length == 1 || !self.sheet[id].is_shut(at))
            {
                let reach = span(0, at + 1) & span(at.saturating_sub(length - 1), length);
                ships.extend(
                    set_bits(self.starts(id, length) & reach)
                        .map(|start| Ship::on(id.axis(), id.index(), start, length)),
                );
            }
        }
        ships
    }

    /// [`Rule::CommonSquares`] and [`Rule::BesideEveryShip`].
    pub(super) fn every_covering_ship(&self) -> Found {
        let mut water = None;
        for part in self.unfinished() {
            let ships = self.covering(part);
            let first = *ships.first().ok_or(Contradiction::Uncovered(part))?;
            let shared = |rule, steps| {
                let deduction = Deduction::new(rule, Id(part.row()), 1 << part.col(), ships.len());
                self.mark_around(first, steps, deduction, |pos| {
                    ships.iter().all(|&ship| distance(ship, pos) == steps)
                })
            };
            if let Some(common) = shared(Rule::CommonSquares, 0).found()? {
                return Ok(Some(common));
            }
            if water.is_none() {
                water = shared(Rule::BesideEveryShip, 1).found()?;
            }
        }
        Ok(water)
    }

    /// Marks those of the open squares of `ship` (at 0 `steps`), or around it (at 1), that pass `test`.
    fn mark_around(
        &self,
        ship: Ship,
        steps: usize,
        mut deduction: Deduction,
        test: impl Fn(Pos) -> bool,
    ) -> Deduction {
        let (axis, line, start) = ship.place();
        let (own, body) = (Id::of(axis, line), span(start, ship.length()));
        let near = if steps == 0 { body } else { body | beside(body) };
        for id in self.sheet.neighbours(own).filter(|_| steps > 0).chain([own]) {
            let passed =
                set_bits(near & self.sheet[id].open()).filter(|&at| test(id.line().pos(at)));
            deduction =
                deduction.with(id, passed.fold(0, |squares, at| squares | 1 << at), steps == 0);
        }
        deduction
    }

    pub(super) fn all_ways(&self) -> Found {
        for length in
            self.sheet.lengths().filter(|&length| self.count_places(length, MAX_PLACES).is_some())
        {
            let places: Ships = self.places(length).collect();
            // A way is a set of places, as bits. Each round adds a ship in a later place.
            let later_partners = |i: usize| {
                (i + 1..places.len())
                    .filter(|&j| self.can_coexist(places[i], places[j]))
                    .fold(0, |set, j| set | 1 << j)
            };
            let partners: SmallVec<[u64; MAX_PLACES]> =
                (0..places.len()).map(later_partners).collect();
            let mut ways = vec![(0_u64, (1_u64 << places.len()) - 1)];
            for _ in 0..self.sheet.left[length] {
                ways = ways
                    .into_iter()
                    .flat_map(|(way, free)| set_bits(free).map(move |i| (way | 1 << i, free, i)))
                    .map(|(way, free, i)| (way, free & partners[i]))
                    .collect();
            }
            let (first, _) = *ways.first().ok_or(Contradiction::NoRoom(length))?;
            let mut deduction = Deduction::new(Rule::AllWays, Id(0), 0, length);
            for (i, steps) in set_bits(first).flat_map(|i| [(i, 0), (i, 1)]) {
                let is_shared = |pos| {
                    ways.iter()
                        .all(|&(way, _)| set_bits(way).any(|i| distance(places[i], pos) == steps))
                };
                deduction = self.mark_around(places[i], steps, deduction, is_shared);
            }
            if !deduction.marks.is_empty() {
                return Ok(Some(deduction));
            }
        }
        Ok(None)
    }

    /// Whether two ships keep apart, and no sum is too small for both.
    fn can_coexist(&self, a: Ship, b: Ship) -> bool {
        let new_in = |ship: Ship, id: Id| {
            let (axis, line, start) = ship.place();
            let body = span(start, ship.length());
            let squares = if axis == id.axis() {
                if line == id.index() { body } else { 0 }
            } else {
                (body >> id.index() & 1) << line
            };
            (squares & !self.sheet[id].ship).count_ones() as i16
        };
        let (axis, line, start) = a.place();
        let own = Id::of(axis, line);
        let mut lines = (start..start + a.length()).map(|at| own.cross(at)).chain([own]);
        b.parts().all(|part| distance(a, part.pos()) > 1)
            && lines.all(|id| {
                self.sheet[id].need.is_none_or(|need| new_in(a, id) + new_in(b, id) <= need)
            })
    }
}
