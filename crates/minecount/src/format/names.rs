//! The formats, and what each can hold.

use crate::model::Board;
use crate::{Adjacency, Error, Layout};

/// A way to write a board down.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// The contest's format: `ROWS COLS MINES`, then the rows. It holds what the player sees.
    Text,
    /// One JSON object a board. It holds everything.
    Json,
    /// The `.mine` files of JSMinesweeper and its Java forerunner.
    Mine,
    /// The binary `.mbf` files of Minesweeper Arbiter and others. It holds one layout.
    Mbf,
    /// A game ID of Simon Tatham's Mines: a layout and a first click.
    Tatham,
    /// A Discord message of spoilers that can be played by clicking.
    Discord,
    /// A puzz.link URL: a position without a total. It is only read.
    PuzzLink,
    /// A URL with the size in `b=` and the layout in `m=`.
    Link,
}

impl Format {
    /// Every format.
    pub const ALL: &[Self] = &[
        Self::Text,
        Self::Json,
        Self::Mine,
        Self::Mbf,
        Self::Tatham,
        Self::Discord,
        Self::PuzzLink,
        Self::Link,
    ];

    /// Whether a [`Reader`](super::Reader) takes it.
    pub const fn is_readable(self) -> bool {
        true
    }

    /// Whether [`write_bytes`](super::write_bytes) takes it.
    pub const fn is_writable(self) -> bool {
        !matches!(self, Self::PuzzLink)
    }

    /// Whether it is bytes and not text, so that [`write_bytes`](super::write_bytes) takes it and
    /// [`write()`](super::write()) does not.
    pub const fn is_binary(self) -> bool {
        matches!(self, Self::Mbf)
    }

    pub(super) fn layout_of(self, board: &Board) -> Result<&Layout, Error> {
        board.layout().ok_or_else(|| self.cannot_hold("a position whose mines are not known"))
    }

    pub(super) fn check_adjacency(self, board: &Board) -> Result<(), Error> {
        let adjacency = board.position().adjacency();
        if self == Self::Json || *adjacency == Adjacency::king(adjacency.dims()) {
            return Ok(());
        }
        Err(self.cannot_hold("any adjacency but the usual one; json can"))
    }

    pub(super) fn cannot_hold(self, what: &str) -> Error {
        Error::unsupported(format!("the {self} format cannot hold {what}"))
    }
}

grid_core::named_choices!(Format, Error, {
    Text => "text",
    Json => "json",
    Mine => "mine",
    Mbf => "mbf",
    Tatham => "tatham",
    Discord => "discord",
    PuzzLink => "puzzlink",
    Link => "link",
});
