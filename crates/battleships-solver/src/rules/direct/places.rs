//! Rules that compare the places where a ship could lie, and mark what they all share.

use grid_core::Pos;
use smallvec::SmallVec;
use solver_support::bits::set_bits;

use crate::bits::grown;
use crate::model::Ship;
use crate::rules::contradiction::Contradiction;
use crate::rules::deduction::{Cites, Deduction, Found};
use crate::rules::grounds::{Grounds, ships_of};
use crate::rules::line_id::LineId;
use crate::rules::sheet::Sheet;
use crate::rules::state::{MAX_PLACES, Ships, State};

/// Its number is the length.
pub(in crate::rules) fn only_places(state: &State) -> Found {
    for length in state.sheet.lengths() {
        let ships = usize::from(state.sheet.left[length]);
        let Some(places) = state.count_places(length, ships) else { continue };
        if places < ships {
            return Err(Contradiction::NoRoom(length));
        }
        let mut deduction = Deduction::of_board(length).citing(Cites::Places);
        state.places(length).for_each(|ship| state.sheet.add_ship(&mut deduction, ship));
        return deduction.found();
    }
    Ok(None)
}

pub(in crate::rules) fn only_places_reason(grounds: &Grounds) -> String {
    format!("there are only as many places as there are {} left to find", ships_of(grounds.number))
}

/// The first rule marks the squares that all ships through a part cover, and the second those that
/// they all border. The number is that of those ships.
pub(in crate::rules) fn every_covering_ship(state: &State) -> Found {
    let mut first_water = None;
    for part in state.unfinished() {
        let ships = state.covering(part);
        let first = *ships.first().ok_or(Contradiction::Uncovered(part))?;
        let shared = |zone: Zone| {
            let mut deduction =
                Deduction::new(LineId::row(part.row()), 1 << part.col(), ships.len());
            zone.mark(&state.sheet, first, &mut deduction, |pos| {
                ships.iter().all(|&ship| zone.holds(ship, pos))
            });
            deduction
        };
        if let Some(common) = shared(Zone::Body).found()? {
            return Ok(Some(common));
        }
        if first_water.is_none() {
            first_water = shared(Zone::Halo).by_second_rule().found()?;
        }
    }
    Ok(first_water)
}

pub(in crate::rules) fn common_squares_reason(grounds: &Grounds) -> String {
    match grounds.number {
        1 => format!("only one ship that is left can cover {}", grounds.parts()),
        ships => format!("all {ships} ships that could cover {} overlap", grounds.parts()),
    }
}

pub(in crate::rules) fn beside_every_ship_reason(grounds: &Grounds) -> String {
    format!("whichever ship covers {} needs water around it", grounds.parts())
}

/// Its number is the length.
pub(in crate::rules) fn all_ways(state: &State) -> Found {
    let sheet = &state.sheet;
    for length in sheet.lengths() {
        if state.count_places(length, MAX_PLACES).is_none() {
            continue;
        }
        let places: Ships = state.places(length).collect();
        let ways = ways_to_choose(sheet, &places, sheet.left[length]);
        let first = ways.first().ok_or(Contradiction::NoRoom(length))?;
        let mut deduction = Deduction::of_board(length).citing(Cites::Places);
        for place in set_bits(first.chosen) {
            for zone in [Zone::Body, Zone::Halo] {
                let has = |way: &Way, pos| set_bits(way.chosen).any(|i| zone.holds(places[i], pos));
                zone.mark(sheet, places[place], &mut deduction, |pos| {
                    ways.iter().all(|way| has(way, pos))
                });
            }
        }
        if !deduction.marks.is_empty() {
            return Ok(Some(deduction));
        }
    }
    Ok(None)
}

pub(in crate::rules) fn all_ways_reason(grounds: &Grounds) -> String {
    format!("all the ways to place the {} left agree on some squares", ships_of(grounds.number))
}

/// Some of a list of places, with a bit for each.
struct Way {
    chosen: u64,
    /// The later places that go with all those chosen.
    free: u64,
}

/// Every way to choose `ships` of `places` so that each two go together.
fn ways_to_choose(sheet: &Sheet, places: &[Ship], ships: u16) -> Vec<Way> {
    let later_partners = |i: usize| {
        let partners = (i + 1..places.len()).filter(|&j| can_coexist(sheet, places[i], places[j]));
        partners.fold(0, |set, j| set | 1 << j)
    };
    let partners: SmallVec<[u64; MAX_PLACES]> = (0..places.len()).map(later_partners).collect();
    let mut ways = vec![Way { chosen: 0, free: (1 << places.len()) - 1 }];
    for _ in 0..ships {
        for Way { chosen, free } in std::mem::take(&mut ways) {
            let with = |i: usize| Way { chosen: chosen | 1 << i, free: free & partners[i] };
            ways.extend(set_bits(free).map(with));
        }
    }
    ways
}

/// Whether two ships keep apart, and no sum is too small for both.
fn can_coexist(sheet: &Sheet, a: Ship, b: Ship) -> bool {
    let new_parts = |ship: Ship, line: LineId| {
        let (own, body) = LineId::under(ship);
        let squares = if own == line {
            body
        } else if own.axis() == line.axis() {
            0
        } else {
            (body >> line.index() & 1) << own.index()
        };
        (squares & !sheet[line].ship).count_ones() as i16
    };
    let has_room = |line: LineId| {
        sheet[line].need.is_none_or(|need| new_parts(a, line) + new_parts(b, line) <= need)
    };
    let (own, body) = LineId::under(a);
    b.parts().all(|part| distance(a, part.pos()) > 1)
        && has_room(own)
        && set_bits(body).all(|at| has_room(own.cross(at)))
}

/// The squares that a ship settles, by their distance from it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Zone {
    Body = 0,
    Halo = 1,
}

impl Zone {
    fn holds(self, ship: Ship, pos: Pos) -> bool {
        distance(ship, pos) == self as usize
    }

    /// Marks the open squares in this zone of `ship` that pass `test`.
    fn mark(
        self,
        sheet: &Sheet,
        ship: Ship,
        deduction: &mut Deduction,
        test: impl Fn(Pos) -> bool,
    ) {
        let (own, body) = LineId::under(ship);
        let mut mark_line = |line: LineId, squares: u64| {
            let passed = set_bits(squares & sheet[line].open()).filter(|&at| test(line.pos(at)));
            deduction.mark(line, passed.fold(0, |all, at| all | 1 << at), self == Self::Body);
        };
        match self {
            Self::Body => mark_line(own, body),
            Self::Halo => {
                sheet.neighbours(own).chain([own]).for_each(|line| mark_line(line, grown(body)));
            }
        }
    }
}

/// The steps, as a king moves, from `pos` to `ship`.
fn distance(ship: Ship, pos: Pos) -> usize {
    let (axis, line, first) = ship.place();
    let last = first + ship.length() - 1;
    let (across, along) = if axis == 0 { (pos.row(), pos.col()) } else { (pos.col(), pos.row()) };
    across.abs_diff(line).max(first.saturating_sub(along)).max(along.saturating_sub(last))
}
