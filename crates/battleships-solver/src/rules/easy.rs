//! The easy rules.

use solver_support::bits::set_bits;

use super::sheet::{Deduction, Found, Id, Sheet};
use super::{Contradiction, Rule};
use crate::bits::beside;
use crate::{Clue, Square};

/// For an end or a single.
pub(super) fn given_part(sheet: &Sheet, given: Clue) -> Found {
    let (row, col) = (Id(given.pos().row()), given.pos().col());
    let mut deduction = Deduction::new(Rule::GivenPart, row, 1 << col, given.square() as usize);
    let inward = given
        .square()
        .inward()
        .and_then(|(down, right)| sheet.dims.offset(given.pos(), down, right));
    if inward.is_none() && given.square() != Square::Single {
        return Err(Contradiction::OffBoard(given.pos()));
    }
    for id in sheet.neighbours(row).chain([row]) {
        let next = inward.filter(|next| next.row() == id.0).map_or(0, |next| 1 << next.col());
        let around = beside(1 << col) | u64::from(id != row) << col;
        deduction = deduction.with(id, next & !sheet[id].ship, true).with(
            id,
            around & !next & sheet[id].room,
            false,
        );
    }
    deduction.found()
}

pub(super) fn corners(sheet: &Sheet, id: Id) -> Found {
    let exposed = |id: Id| {
        sheet[id].ship & beside(sheet.neighbours(id).fold(0, |room, next| room | sheet[next].room))
    };
    let parts = if sheet[id].ship == 0 { 0 } else { exposed(id) };
    // The parts of an upright ship are taken together, when its column has its turn.
    let waits = || {
        id.axis() == 0
            && parts.is_power_of_two()
            && !exposed(id.cross(parts.ilog2() as usize)).is_power_of_two()
    };
    if parts == 0 || waits() {
        return Ok(None);
    }
    let deduction = Deduction::new(Rule::Corners, id, parts, 0);
    sheet
        .neighbours(id)
        .fold(deduction, |deduction, next| {
            deduction.with(next, beside(parts) & sheet[next].room, false)
        })
        .found()
}

fn by_sum(sheet: &Sheet, id: Id, rule: Rule, need: i16) -> Found {
    let strip = &sheet[id];
    if strip.need != Some(need) || strip.open_count == 0 {
        return Ok(None);
    }
    Deduction::new(rule, id, strip.ship, need as usize + strip.ship.count_ones() as usize)
        .with(id, strip.open(), need > 0)
        .found()
}

pub(super) fn full_line(sheet: &Sheet, id: Id) -> Found {
    by_sum(sheet, id, Rule::FullLine, 0)
}

pub(super) fn tight_line(sheet: &Sheet, id: Id) -> Found {
    by_sum(sheet, id, Rule::TightLine, sheet[id].open_count)
}

/// Runs each of the interior parts in `parts`, which cannot run along `id`, across it.
pub(super) fn turn_interior(sheet: &Sheet, id: Id, parts: u64, rule: Rule) -> Found {
    for at in set_bits(parts) {
        let (across, index) = (id.cross(at), id.index());
        if index == 0 || index + 1 == usize::from(sheet[across].length) {
            return Err(Contradiction::OffBoard(id.line().pos(at)));
        }
        let ends = beside(1 << index) & !sheet[across].ship;
        if ends != 0 {
            return Deduction::new(rule, id, 1 << at, id.axis()).with(across, ends, true).found();
        }
    }
    Ok(None)
}

pub(super) fn interior_blocked(sheet: &Sheet, id: Id) -> Found {
    let strip = &sheet[id];
    turn_interior(
        sheet,
        id,
        strip.interior & !(strip.room << 1 & strip.room >> 1),
        Rule::InteriorBlocked,
    )
}

pub(super) fn singles_found(sheet: &Sheet, id: Id) -> Found {
    if sheet.left[1] > 0 {
        return Ok(None);
    }
    let shut = sheet
        .neighbours(id)
        .fold(sheet[id].open() & !beside(sheet[id].room), |shut, next| shut & !sheet[next].room);
    Deduction::new(Rule::SinglesFound, id, 0, 0).with(id, shut, false).found()
}

pub(super) fn fleet_found(sheet: &Sheet) -> Found {
    if sheet.longest > 0 {
        return Ok(None);
    }
    let deduction = Deduction::new(Rule::FleetFound, Id(0), 0, 0);
    (0..sheet.dims.rows())
        .map(Id)
        .fold(deduction, |deduction, row| deduction.with(row, sheet[row].open(), false))
        .found()
}
