//! The medium rules, which count the ships left.

use solver_support::bits::set_bits;

use super::easy::turn_interior;
use super::reasoner::Reasoner;
use super::sheet::{Deduction, Found, Id, Sheet, Strip};
use super::{Contradiction, Rule};
use crate::bits::{beside, run_starts};

pub(super) fn interior_by_sum(sheet: &Sheet, id: Id) -> Found {
    let strip = &sheet[id];
    let both_open = strip.open() << 1 & strip.open() >> 1;
    turn_interior(
        sheet,
        id,
        if strip.need == Some(1) { strip.interior & both_open } else { 0 },
        Rule::InteriorBySum,
    )
}

/// [`Rule::Cap`] and [`Rule::Split`]: a square would make a ship of a length that is not left.
pub(super) fn cap_or_split(sheet: &Sheet, id: Id) -> Found {
    let (strip, mut split) = (&sheet[id], None);
    let ends = beside(strip.pending()) & strip.open();
    if ends == 0 || run_starts(strip.pending() | ends, sheet.lacking) == 0 {
        return Ok(None);
    }
    for at in set_bits(ends) {
        let joined = Strip::run(strip.ship | 1 << at, at);
        let (length, parts) = (joined.count_ones() as usize, joined & strip.ship);
        if length > sheet.longest
            && (parts >> parts.trailing_zeros()).trailing_ones() as usize == length - 1
        {
            return Deduction::new(Rule::Cap, id, parts, sheet.longest)
                .with(id, beside(parts) & strip.open(), false)
                .found();
        }
        if length > sheet.longest
            || sheet.left[length] == 0 && beside(joined) & strip.room & !joined == 0
        {
            split = split.or(Some((at, parts, length)));
        }
    }
    Ok(split.map(|(at, parts, length)| {
        Deduction::new(Rule::Split, id, parts, length).with(id, 1 << at, false)
    }))
}

pub(super) fn extend(sheet: &Sheet, id: Id) -> Found {
    let pending = sheet[id].pending();
    for start in set_bits(run_starts(pending, sheet.lacking) & !(pending << 1)) {
        let (run, across) = (Strip::run(pending, start), id.cross(start));
        let length = run.count_ones() as usize;
        // A lone part may grow along either of its lines.
        let ways = match length {
            _ if sheet.left[length] > 0 => continue,
            1 if beside(1 << id.index()) & sheet[across].ship != 0 => continue,
            1 => [beside(run) & sheet[id].open(), beside(1 << id.index()) & sheet[across].open()],
            _ => [beside(run) & sheet[id].open(), 0],
        };
        if ways[0].count_ones() + ways[1].count_ones() == 1 {
            return Deduction::new(Rule::Extend, id, run, length)
                .with(id, ways[0], true)
                .with(across, ways[1], true)
                .found();
        }
    }
    Ok(None)
}

impl Reasoner<'_> {
    /// The number of places for a further ship of `length`, if it is at most `most`.
    #[inline]
    pub(super) fn count_places(&self, length: usize, most: usize) -> Option<usize> {
        // A trial changes few lines, and the others keep their places. Those of singles also
        // depend on the lines beside them.
        let mut lines = self.sheet.lines;
        if let Some(&homes) = self.homes.get(length) {
            let touched = self.sheet.touched();
            let kept =
                homes & !if length > 1 { touched } else { touched << 1 | touched | touched >> 1 };
            // Before the trial there were more places than ships, or this rule would have applied.
            let is_as_before = kept == homes && most <= usize::from(self.sheet.left[length]);
            if is_as_before || kept.count_ones() as usize > most {
                return None;
            }
            lines = homes;
        }
        let mut places = 0;
        for axis in 0..2 {
            for index in set_bits((lines >> (64 * axis)) as u64) {
                places += self.starts(Id::of(axis, index), length).count_ones() as usize;
                if places > most {
                    return None;
                }
            }
        }
        Some(places)
    }

    pub(super) fn only_places(&self) -> Found {
        for length in self.sheet.lengths() {
            let ships = usize::from(self.sheet.left[length]);
            match self.count_places(length, ships) {
                Some(places) if places < ships => return Err(Contradiction::NoRoom(length)),
                Some(_) => {
                    let deduction = Deduction::new(Rule::OnlyPlaces, Id(0), 0, length);
                    return self
                        .places(length)
                        .fold(deduction, |deduction, ship| self.sheet.placing(ship, deduction))
                        .found();
                }
                None => {}
            }
        }
        Ok(None)
    }
}
