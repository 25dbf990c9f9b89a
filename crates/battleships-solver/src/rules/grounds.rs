//! What a step rests on, and the phrases from which a rule builds its sentence.

use grid_core::Pos;
use solver_support::words::list;

use crate::model::Line;

/// Longer lists of squares are cut short.
const MAX_LISTED: usize = 8;

/// Every figure that a rule's sentence may name.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Grounds {
    pub(super) squares: Vec<Pos>,
    /// The lines whose sums it rests on.
    pub(super) lines: Vec<Line>,
    /// A sum, a length or a count. Each rule says which.
    pub(super) number: usize,
}

impl Grounds {
    /// "(1,2) and (1,3)".
    pub(super) fn square_names(&self) -> String {
        square_list(&self.squares)
    }

    /// "row 1 and column 4".
    pub(super) fn line_names(&self) -> String {
        list(&self.lines)
    }

    /// "the parts at (1,2) and (1,3)".
    pub(super) fn parts(&self) -> String {
        let noun = if self.squares.len() == 1 { "part" } else { "parts" };
        format!("the {noun} at {}", self.square_names())
    }
}

pub(super) fn square_list(squares: &[Pos]) -> String {
    let mut names: Vec<String> = squares.iter().map(Pos::to_string).collect();
    if names.len() > MAX_LISTED {
        let more = names.split_off(MAX_LISTED - 2).len();
        names.push(format!("{more} more squares"));
    }
    list(names)
}

pub(super) fn ship_of(length: usize) -> String {
    if length == 1 { "single".to_owned() } else { format!("ship of {length}") }
}

pub(super) fn ships_of(length: usize) -> String {
    if length == 1 { "singles".to_owned() } else { format!("ships of {length}") }
}
