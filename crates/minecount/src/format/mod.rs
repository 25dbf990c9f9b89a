//! Reading and writing boards: our text and JSON, `.mine`, `.mbf`, Tatham's game IDs and Discord.
//!
//! ```
//! use minecount::format::{self, Format, Reader};
//!
//! let board = Reader::new("3x2:0,0,u04".as_bytes()).next().unwrap()?;
//! assert_eq!(format::write(&board, Format::Text)?, "2 3 1\n01.\n01.\n");
//! assert_eq!(format::write(&board, Format::Mine)?, "3x2x1\n01H\n01?\n");
//! # Ok::<(), minecount::Error>(())
//! ```

mod bare;
mod discord;
mod json;
mod mbf;
mod mine;
mod reader;
mod rows;
mod tatham;
mod text;

use std::fmt;
use std::str::FromStr;

pub use crate::model::Board;
pub use reader::Reader;

use crate::{Error, Position};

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
    /// A Discord message of spoilers that can be played by clicking. It is only written.
    Discord,
}

impl Format {
    fn layout_of(self, board: &Board) -> Result<&crate::Layout, Error> {
        board.layout().ok_or_else(|| self.cannot_hold("a position whose mines are not known"))
    }

    /// Every format.
    pub const ALL: &[Self] =
        &[Self::Text, Self::Json, Self::Mine, Self::Mbf, Self::Tatham, Self::Discord];

    /// Whether a [`Reader`] takes it.
    pub const fn is_readable(self) -> bool {
        !matches!(self, Self::Discord)
    }

    /// Whether it is bytes and not text, so that [`write_bytes`] takes it and [`write()`] does not.
    pub const fn is_binary(self) -> bool {
        matches!(self, Self::Mbf)
    }

    fn check_adjacency(self, board: &Board) -> Result<(), Error> {
        let adjacency = board.position().adjacency();
        if self == Self::Json || *adjacency == crate::Adjacency::king(adjacency.dims()) {
            return Ok(());
        }
        Err(self.cannot_hold("any adjacency but the usual one; json can"))
    }

    fn cannot_hold(self, what: &str) -> Error {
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
});

/// `board` in `format`, with a final line ending. Such texts can be joined into one file.
///
/// # Errors
/// If the format [is binary](Format::is_binary), cannot hold the board's adjacency, total or
/// cells, or needs a layout that the board lacks.
pub fn write(board: &Board, format: Format) -> Result<String, Error> {
    format.check_adjacency(board)?;
    match format {
        Format::Text => text::write(board.position()),
        Format::Json => Ok(json::write(board)),
        Format::Mine => mine::write(board),
        Format::Mbf => Err(Error::unsupported("the mbf format is binary; write_bytes writes it")),
        Format::Tatham => tatham::write(board),
        Format::Discord => discord::write(board),
    }
}

/// The file of `board` in any `format`, binary ones too.
///
/// # Errors
/// If the format cannot hold the board, as for [`write()`].
///
/// ```
/// use minecount::format::{Format, write_bytes};
/// use minecount::{Dims, Layout, Pos};
/// let layout = Layout::new(Dims::new(2, 3)?, [Pos::new(1, 2)])?;
/// assert_eq!(write_bytes(&layout.into(), Format::Mbf)?, [3, 2, 0, 1, 2, 1]);
/// # Ok::<(), minecount::Error>(())
/// ```
pub fn write_bytes(board: &Board, format: Format) -> Result<Vec<u8>, Error> {
    match format {
        Format::Mbf => format.check_adjacency(board).and_then(|()| mbf::write(board)),
        _ => write(board, format).map(String::into_bytes),
    }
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
        f.write_str(text::write_lossily(self).trim_end_matches('\n'))
    }
}
