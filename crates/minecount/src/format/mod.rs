//! Reading and writing boards: our text and JSON, `.mine`, `.mbf`, Tatham's game IDs and Discord.
//!
//! ```
//! use minecount::format::{self, Format, Reader};
//!
//! let board = Reader::new("3x2:0,0,u04".as_bytes()).next().unwrap()?;
//! assert_eq!(format::write(&board, Format::Text)?, b"2 3 1\n01.\n01.\n");
//! assert_eq!(format::write(&board, Format::Mine)?, b"3x2x1\n01H\n01?\n");
//! # Ok::<(), minecount::Error>(())
//! ```

mod board;
mod discord;
#[cfg(feature = "serde")]
mod json;
mod mbf;
mod mine;
mod reader;
mod rows;
mod tatham;
mod text;

use std::fmt;
use std::str::FromStr;

pub use board::Board;
pub use reader::Reader;
pub(crate) use rows::symbol;

use crate::{Error, ErrorKind, Position};

/// A way to write a board down.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// The contest's format: `ROWS COLS MINES`, then the rows. It holds what the player sees.
    Text,
    /// One JSON object a board. It holds everything, and needs the `serde` feature.
    Json,
    /// The `.mine` files of JSMinesweeper and its Java forerunner.
    Mine,
    /// The binary `.mbf` files of Minesweeper Arbiter and others. It holds one layout.
    Mbf,
    /// A game ID of Simon Tatham's Mines: a layout and a first click.
    Tatham,
    /// A Discord message of spoilers that can be played by clicking. It is only written.
    Discord,
}

impl Format {
    /// Every format.
    pub const ALL: &[Self] =
        &[Self::Text, Self::Json, Self::Mine, Self::Mbf, Self::Tatham, Self::Discord];

    fn cannot_hold(self, what: &str) -> Error {
        Error::new(ErrorKind::Unsupported, format!("the {self} format cannot hold {what}"))
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Text => "text",
            Self::Json => "json",
            Self::Mine => "mine",
            Self::Mbf => "mbf",
            Self::Tatham => "tatham",
            Self::Discord => "discord",
        })
    }
}

impl FromStr for Format {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Ok(grid_core::text::choice_named(text, Self::ALL)?)
    }
}

/// `board` in `format`. All but [`Format::Mbf`] are UTF-8 that ends in a line ending, and can be
/// joined into one file.
///
/// # Errors
/// If the format cannot hold the board's adjacency, total or cells, or needs a layout that the
/// board lacks.
pub fn write(board: &Board, format: Format) -> Result<Vec<u8>, Error> {
    let adjacency = board.position().adjacency();
    if format != Format::Json && *adjacency != crate::Adjacency::king(adjacency.dims()) {
        return Err(format.cannot_hold("any adjacency but the usual one; json can"));
    }
    Ok(match format {
        Format::Text => text::write(board.position())?.into(),
        #[cfg(feature = "serde")]
        Format::Json => json::write(board).into(),
        #[cfg(not(feature = "serde"))]
        Format::Json => return Err(format.cannot_hold("anything without the serde feature")),
        Format::Mine => mine::write(board)?.into(),
        Format::Mbf => mbf::write(board)?,
        Format::Tatham => tatham::write(board)?.into(),
        Format::Discord => discord::write(board)?.into(),
    })
}

/// Reads the one position of a text, in any format.
impl FromStr for Position {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let mut boards = Reader::new(text.as_bytes());
        let first = boards.next().ok_or_else(|| Error::invalid("the text holds no position"))??;
        match boards.next().transpose()? {
            None => Ok(first.into_position()),
            Some(_) => {
                Err(Error::invalid("the text holds several positions; a Reader reads them all"))
            }
        }
    }
}

/// The text format, less anything that it cannot hold; [`write()`] refuses such a position instead.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&text::write_lossily(self))
    }
}
