//! The ways in which marks can turn out to be impossible.

use std::fmt;

use grid_core::Pos;

use super::grounds::{ship_of, ships_of};
use crate::model::Line;

/// How a [`Case`](crate::Case) fails.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Contradiction {
    /// The square would be both water and a ship part.
    Clash(Pos),
    /// A ship would have to go on past the edge from this square.
    OffBoard(Pos),
    /// The line would have more ship squares than its sum.
    Overfull(Line),
    /// The line could not reach its sum.
    Short(Line),
    /// There would be more ships of this length than the fleet has.
    Surplus(usize),
    /// The ships of this length would have no room.
    NoRoom(usize),
    /// No ship left could cover the part on this square.
    Uncovered(Pos),
    /// The lines with hidden sums could not hold the rest of the fleet.
    Total,
    /// Every case of the split that ends the chain fails.
    EveryCase,
}

impl fmt::Display for Contradiction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Clash(pos) => write!(f, "{pos} would be both water and a ship part"),
            Self::OffBoard(pos) => write!(f, "the ship at {pos} would leave the board"),
            Self::Overfull(line) => write!(f, "{line} would go over its sum"),
            Self::Short(line) => write!(f, "{line} could not reach its sum"),
            Self::Surplus(length) => write!(f, "there would be one {} too many", ship_of(length)),
            Self::NoRoom(length) => {
                write!(f, "there would be no room for the {} left", ships_of(length))
            }
            Self::Uncovered(pos) => write!(f, "no ship left could be the one at {pos}"),
            Self::Total => {
                f.write_str("the lines with hidden sums could not hold just the rest of the fleet")
            }
            Self::EveryCase => f.write_str("no place is left for that ship"),
        }
    }
}
