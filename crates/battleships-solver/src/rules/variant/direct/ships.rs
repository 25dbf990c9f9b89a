//! Rules that compare the places where a ship could lie, and mark what they all share.

use solver_support::bits::set_bits;

use crate::rules::contradiction::Contradiction;
use crate::rules::direct::places::ways_to_choose;
use crate::rules::state::MAX_PLACES;
use crate::rules::variant::board::{Board, Place, Squares};
use crate::rules::variant::deduction::{Cites, Deduction, Found, Subject};
use crate::rules::variant::notes::Notes;

/// The most places of one ship that a medium step compares.
const FEW_PLACES: usize = 4;
/// The most places through one part that a hard step compares. They differ only near that part.
const MANY_PLACES: usize = 40;

pub(in crate::rules::variant) fn fleet_found(_: &Board, notes: &Notes, _: usize) -> Found {
    if notes.left.iter().any(|&left| left > 0) {
        return Ok(None);
    }
    let water = (0..notes.marks.len()).filter(|&square| notes.is_open(square)).collect();
    Deduction::new(Cites::Nothing, Squares::new(), water).found()
}

pub(in crate::rules::variant) fn idle_outlines(board: &Board, notes: &Notes, _: usize) -> Found {
    uncovered(board, notes, true)
}

pub(in crate::rules::variant) fn out_of_reach(board: &Board, notes: &Notes, _: usize) -> Found {
    uncovered(board, notes, false)
}

fn uncovered(board: &Board, notes: &Notes, has_outline: bool) -> Found {
    let mut deduction = Deduction::citing(Cites::Nothing);
    for (square, spot) in board.spots.iter().enumerate() {
        let is_candidate = spot.has_outline == has_outline && notes.is_open(square);
        if is_candidate && notes.places.first_in(&spot.over).is_none() {
            deduction.water.push(square);
        }
    }
    deduction.found()
}

pub(in crate::rules::variant) fn only_ship(board: &Board, notes: &Notes, part: usize) -> Found {
    let subject = Subject::Part(part);
    if notes.count_places(board, subject, 1) != Some(1) {
        return Ok(None);
    }
    notes.placing(board, &notes.places_of(board, subject), Cites::Places(subject)).found()
}

pub(in crate::rules::variant) fn only_places(board: &Board, notes: &Notes, kind: usize) -> Found {
    let subject = Subject::Kind(kind);
    if notes.count_places(board, subject, notes.left[kind]).is_none() {
        return Ok(None);
    }
    let places: Vec<&Place> =
        notes.places.within(&board.kinds[kind].places).map(|place| &board.places[place]).collect();
    if (1..places.len()).any(|at| !places[..at].iter().all(|other| are_apart(other, places[at]))) {
        return Err(Contradiction::no_room_for(board.kinds[kind].shape));
    }
    notes.placing(board, &notes.places_of(board, subject), Cites::Places(subject)).found()
}

/// The same, where the outlines draw each of those ships whole.
pub(in crate::rules::variant) fn only_outlines(board: &Board, notes: &Notes, kind: usize) -> Found {
    let is_drawn = |place: usize| {
        board.places[place].body.iter().all(|&square| board.spots[square].has_outline)
    };
    if notes.places.within(&board.kinds[kind].places).all(is_drawn) {
        only_places(board, notes, kind)
    } else {
        Ok(None)
    }
}

pub(in crate::rules::variant) fn few_ships(board: &Board, notes: &Notes, part: usize) -> Found {
    let Some((parts, water)) = shared(board, notes, part, FEW_PLACES) else { return Ok(None) };
    Deduction::new(Cites::Places(Subject::Part(part)), parts, water).found()
}

pub(in crate::rules::variant) fn common_squares(
    board: &Board,
    notes: &Notes,
    part: usize,
) -> Found {
    let Some((parts, _)) = shared(board, notes, part, MANY_PLACES) else { return Ok(None) };
    Deduction::new(Cites::Places(Subject::Part(part)), parts, Squares::new()).found()
}

pub(in crate::rules::variant) fn beside_every_ship(
    board: &Board,
    notes: &Notes,
    part: usize,
) -> Found {
    let Some((_, water)) = shared(board, notes, part, MANY_PLACES) else { return Ok(None) };
    Deduction::new(Cites::Places(Subject::Part(part)), Squares::new(), water).found()
}

/// The open squares that all ships through `part` cover, and those that they all touch, if they have
/// at most `most` places.
fn shared(board: &Board, notes: &Notes, part: usize, most: usize) -> Option<(Squares, Squares)> {
    notes.count_places(board, Subject::Part(part), most)?;
    let mut places = notes.places.within(&board.spots[part].over).map(|place| &board.places[place]);
    let first = places.next()?;
    let (mut parts, mut water) = (notes.open_among(&first.body), notes.open_among(&first.halo));
    for place in places {
        parts.retain(|square| place.body.contains(square));
        water.retain(|square| place.halo.contains(square));
        if parts.is_empty() && water.is_empty() {
            return None;
        }
    }
    Some((parts, water))
}

pub(in crate::rules::variant) fn few_places(board: &Board, notes: &Notes, kind: usize) -> Found {
    shared_by_ways(board, notes, kind, FEW_PLACES)
}

pub(in crate::rules::variant) fn all_ways(board: &Board, notes: &Notes, kind: usize) -> Found {
    shared_by_ways(board, notes, kind, MAX_PLACES)
}

fn shared_by_ways(board: &Board, notes: &Notes, kind: usize, most: usize) -> Found {
    if notes.count_places(board, Subject::Kind(kind), most).is_none_or(|count| count == 0) {
        return Ok(None);
    }
    let places = notes.places.within(&board.kinds[kind].places);
    let places: Vec<&Place> = places.map(|place| &board.places[place]).collect();
    let ways = ways_to_choose(&places, notes.left[kind], are_apart);
    let &first = ways.first().ok_or(Contradiction::no_room_for(board.kinds[kind].shape))?;
    let shared = |zone: fn(&Place) -> &[usize]| -> Squares {
        let has = |way: u64, square| set_bits(way).any(|at| zone(places[at]).contains(square));
        let own = set_bits(first).flat_map(|at| zone(places[at]));
        let open = own.filter(|&&square| notes.is_open(square));
        open.filter(|&square| ways.iter().all(|&way| has(way, square))).copied().collect()
    };
    let (parts, water) = (shared(|place| &place.body), shared(|place| &place.halo));
    Deduction::new(Cites::Ways(kind, ways), parts, water).found()
}

fn are_apart(a: &Place, b: &Place) -> bool {
    !a.body.iter().any(|square| b.body.contains(square) || b.halo.contains(square))
}
