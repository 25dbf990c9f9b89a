//! Rules about the squares around a given part.

use crate::model::{SIDES, Square};
use crate::rules::variant::board::{Board, Squares};
use crate::rules::variant::deduction::{Cites, Deduction, Found};
use crate::rules::variant::notes::Notes;

/// An end, a corner or a single tells which of its four sides have a ship beside them.
pub(in crate::rules::variant) fn given_part(board: &Board, notes: &Notes, given: usize) -> Found {
    let given = board.givens[given];
    let mut joins =
        (0..1 << SIDES.len()).map(|bits| [0, 1, 2, 3].map(|side| bits >> side & 1 == 1));
    let joined = joins.find(|&joined| Square::joined_to(joined) == given.square());
    let Some(joined) = joined.filter(|_| given.square() != Square::Interior) else {
        return Ok(None);
    };
    let mut deduction = Deduction::citing(Cites::Given(given));
    for ((down, right), is_joined) in SIDES.into_iter().zip(joined) {
        let side = board.dims.offset(given.pos(), down, right).map(|pos| board.dims.index(pos));
        let marks = if is_joined { &mut deduction.parts } else { &mut deduction.water };
        marks.extend(side.filter(|&side| notes.is_open(side)));
    }
    let corners = board.corners(board.dims.index(given.pos()));
    deduction.water.extend(corners.filter(|&corner| notes.is_open(corner)));
    deduction.found()
}

/// Every other rule marks the corners of its parts itself.
pub(in crate::rules::variant) fn corners(board: &Board, notes: &Notes, given: usize) -> Found {
    let part = board.dims.index(board.givens[given].pos());
    let water = board.corners(part).filter(|&corner| notes.is_open(corner)).collect();
    Deduction::new(Cites::Square(part), Squares::new(), water).found()
}
