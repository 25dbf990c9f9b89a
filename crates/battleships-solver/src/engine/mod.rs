//! The exact engines. They take a [`Board`] and know nothing of files or pictures.
//!
//! - [`bitboard`] lists the solutions of boards up to 16x16 whose ships may not touch.
//! - [`learning`] is a clause-learning search for any puzzle.
//! - [`profile`] counts without listing, on boards with few sums.
//!
//! [`Lister`] puts the first two behind one interface. A step is about the work of trying one ship
//! on a bitboard, in every engine.

pub(crate) mod bitboard;
mod board;
pub(crate) mod learning;
mod lister;
pub(crate) mod profile;

pub(crate) use board::Board;
pub(crate) use lister::{Lister, first_solutions};
