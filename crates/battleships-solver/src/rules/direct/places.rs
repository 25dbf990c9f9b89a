//! Rules that compare the places where a ship could lie, and mark what they all share.

use grid_core::Pos;
use smallvec::SmallVec;
use solver_support::bits::set_bits;
use solver_support::words::list;

use crate::bits::grown;
use crate::model::{Axis, Clue, Ship};
use crate::rules::contradiction::Contradiction;
use crate::rules::deduction::{Cites, Deduction, Found};
use crate::rules::grounds::{Figure, Grounds};
use crate::rules::line_id::LineId;
use crate::rules::phrases::{last_ships, place_name};
use crate::rules::sheet::Sheet;
use crate::rules::state::{MAX_PLACES, Ships, State};

/// The most ways to place several ships that a sentence goes through.
const MAX_WAYS_NAMED: usize = 4;

/// Its figure is the length.
pub(in crate::rules) fn only_places(state: &State) -> Found {
    for length in state.sheet.lengths() {
        let ships = usize::from(state.sheet.left[length]);
        let Some(places) = state.count_places(length, ships) else { continue };
        if places < ships {
            return Err(Contradiction::NoRoom(length));
        }
        let mut deduction = about_length(length);
        state.places(length).for_each(|ship| state.sheet.add_ship(&mut deduction, ship));
        return deduction.found();
    }
    Ok(None)
}

pub(in crate::rules) fn only_places_reason(grounds: &Grounds) -> String {
    let ships = last_ships(grounds.ships, grounds.kind());
    let places = list(grounds.places.iter().copied().map(place_name));
    grounds.so(format!("{ships} can lie only at {places}"))
}

fn about_length(length: usize) -> Deduction {
    Deduction::of_board().naming(Figure::of_length(length)).citing(Cites::Ways)
}

/// The first rule marks the squares that all ships through a part cover, and the second those that
/// they all border.
pub(in crate::rules) fn every_covering_ship(state: &State) -> Found {
    let mut first_water = None;
    for part in state.unfinished() {
        let ships = state.covering(part);
        let first = *ships.first().ok_or(Contradiction::Uncovered(part))?;
        let shared = |zone: Zone| {
            let mut deduction =
                Deduction::new(LineId::row(part.row()), 1 << part.col()).citing(Cites::Covering);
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

pub(in crate::rules) fn covering_ships_reason(grounds: &Grounds) -> String {
    let (part, places) = (grounds.square_names(), grounds.place_names());
    let each = if grounds.places.len() == 1 { "which" } else { "and each" };
    format!("the ship through {part} can lie only at {places}, {}", grounds.shared_by(each))
}

/// Its figure is the length.
pub(in crate::rules) fn all_ways(state: &State) -> Found {
    let sheet = &state.sheet;
    for length in sheet.lengths() {
        if state.count_places(length, MAX_PLACES).is_none() {
            continue;
        }
        let places: Ships = state.places(length).collect();
        let ways = ways_on(sheet, &places, sheet.left[length].into());
        let &first = ways.first().ok_or(Contradiction::NoRoom(length))?;
        let mut deduction = about_length(length);
        for place in set_bits(first) {
            for zone in [Zone::Body, Zone::Halo] {
                let has = |way: u64, pos| set_bits(way).any(|i| zone.holds(places[i], pos));
                zone.mark(sheet, places[place], &mut deduction, |pos| {
                    ways.iter().all(|&way| has(way, pos))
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
    let ships = last_ships(grounds.ships, grounds.kind());
    let (places, shared) = (grounds.place_names(), |each| grounds.shared_by(each));
    if grounds.ships == 1 {
        return format!("{ships} can lie only at {places}, {}", shared("and each"));
    }
    // Many ways are easier to read as the places that they are chosen from.
    if grounds.ways.len() > MAX_WAYS_NAMED {
        let each = format!("and any {} of these that fit together", grounds.ships);
        return format!(
            "{ships} can lie only at {places}, {}",
            shared(&format!("{each} make a set that"))
        );
    }
    let name = |way: &Vec<Pos>| {
        let is_taken = |ship: &Ship| ship.parts().all(|part| way.contains(&part.pos()));
        list(grounds.places.iter().copied().filter(is_taken).map(place_name))
    };
    let ways: Vec<String> = grounds.ways.iter().map(name).collect();
    let each = if ways.len() == 1 { "that way" } else { "each way" };
    format!("{ships} fit together only at {}; {}", ways.join(", or at "), shared(each))
}

/// The squares of each way to put the ships of `grounds` in its places.
pub(in crate::rules) fn ways_to_show(sheet: &Sheet, grounds: &Grounds) -> Vec<Vec<Pos>> {
    let places = &grounds.places;
    if places.len() == grounds.ships {
        return Vec::new();
    }
    let squares =
        |way: u64| set_bits(way).flat_map(|place| places[place].parts()).map(Clue::pos).collect();
    ways_on(sheet, places, grounds.ships).into_iter().map(squares).collect()
}

fn ways_on(sheet: &Sheet, places: &[Ship], ships: usize) -> Vec<u64> {
    ways_to_choose(places, ships, |a, b| can_coexist(sheet, a, b))
}

/// Every way to choose `ships` of `places` so that each two `go_together`, as a bit for each place.
pub(in crate::rules) fn ways_to_choose<Place: Copy>(
    places: &[Place],
    ships: usize,
    go_together: impl Fn(Place, Place) -> bool,
) -> Vec<u64> {
    let later_partners = |at: usize| {
        let partners =
            (at + 1..places.len()).filter(|&later| go_together(places[at], places[later]));
        partners.fold(0_u64, |set, later| set | 1 << later)
    };
    let partners: SmallVec<[u64; MAX_PLACES]> =
        (0..places.len()).map(|at| if ships > 1 { later_partners(at) } else { 0 }).collect();
    // Each with the later places that go with all those chosen.
    let mut ways = vec![(0_u64, (1_u64 << places.len()) - 1)];
    for _ in 0..ships {
        for (chosen, free) in std::mem::take(&mut ways) {
            ways.extend(set_bits(free).map(|at| (chosen | 1 << at, free & partners[at])));
        }
    }
    ways.into_iter().map(|(chosen, _)| chosen).collect()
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
    let (across, along) =
        if axis == Axis::Rows { (pos.row(), pos.col()) } else { (pos.col(), pos.row()) };
    across.abs_diff(line).max(first.saturating_sub(along)).max(along.saturating_sub(last))
}
