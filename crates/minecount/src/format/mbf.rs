//! `.mbf` files: width, height, the mine count in two bytes, then a column and a row for each mine.

use std::io::{self, Read};

use grid_core::text::ParseError;
use grid_core::{CellSet, Dims, Pos};

use super::names::Format;
use crate::model::Board;
use crate::{Error, Layout};

/// The start of the input, read only as far as it could still be an `.mbf` file.
pub(super) struct Sniffer<'a, R> {
    pub input: &'a mut R,
    pub seen: Vec<u8>,
    /// Whether the input may be text, whose writer may be waiting for an answer.
    pub may_be_text: bool,
}

const CHUNK_BYTES: usize = 4096;

impl<R: Read> Sniffer<'_, R> {
    /// The byte at `at`, or `None` past the end or a pause in text. It waits for no byte beyond.
    pub fn byte(&mut self, at: usize) -> Result<Option<u8>, ParseError> {
        while self.seen.len() <= at {
            if self.may_be_text && self.has_paused_after_text() {
                break;
            }
            let mut chunk = [0; CHUNK_BYTES];
            match self.input.read(&mut chunk) {
                Ok(0) => break,
                Ok(len) => self.seen.extend_from_slice(&chunk[..len]),
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(ParseError::unreadable(1, at + 1, &error)),
            }
        }
        Ok(self.seen.get(at).copied())
    }

    /// Whether all that has come is whole lines of text, and the last read found no more.
    fn has_paused_after_text(&self) -> bool {
        let is_text = |byte: &u8| *byte >= b' ' || byte.is_ascii_whitespace();
        matches!(self.seen.last(), Some(b'\n' | b'\r'))
            && !self.seen.len().is_multiple_of(CHUNK_BYTES)
            && self.seen.iter().all(is_text)
    }

    fn pair(&mut self, at: usize) -> Result<[usize; 2], ParseError> {
        match (self.byte(at)?, self.byte(at + 1)?) {
            (Some(first), Some(second)) => Ok([first.into(), second.into()]),
            _ => Err(error_at(self.seen.len(), "the .mbf file ends too soon")),
        }
    }

    pub fn read(&mut self) -> Result<Board, ParseError> {
        let ([cols, rows], [high, low]) = (self.pair(0)?, self.pair(2)?);
        let (dims, count) =
            (Dims::new(rows, cols).map_err(|error| error_at(0, error))?, high << 8 | low);
        if count > dims.area() {
            return Err(error_at(2, format!("a {dims} .mbf board cannot hold {count} mines")));
        }
        let mut mines = CellSet::new(dims);
        for at in (4..4 + 2 * count).step_by(2) {
            let [col, row] = self.pair(at)?;
            let pos = Pos::new(row, col);
            dims.try_index(pos)
                .map_err(|error| error_at(at, format!("in this .mbf file, {error}")))?;
            if !mines.insert(pos) {
                return Err(error_at(at, format!("this .mbf file has two mines at {pos}")));
            }
        }
        if self.byte(4 + 2 * count)?.is_some() {
            return Err(error_at(4 + 2 * count, "the .mbf file goes on after its last mine"));
        }
        Ok(Layout::from_grid(mines.to_grid(), crate::Adjacency::king(dims)).into())
    }

    /// Whether what has been seen is no text in any encoding, so that an `.mbf` error is the one
    /// to show.
    pub fn is_binary(&self) -> bool {
        let utf16 =
            matches!(self.seen[..], [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] | [0, ..] | [_, 0, ..]);
        !utf16 && self.seen.iter().take(8).any(|&byte| byte < b'\t')
    }
}

/// A binary file is one line, and its columns are bytes.
fn error_at(offset: usize, cause: impl std::fmt::Display) -> ParseError {
    ParseError::new(1, offset + 1, cause)
}

pub(super) fn write(board: &Board) -> Result<Vec<u8>, Error> {
    let layout = Format::Mbf.layout_of(board)?;
    let (Ok(cols), Ok(rows)) =
        (u8::try_from(layout.dims().cols()), u8::try_from(layout.dims().rows()))
    else {
        return Err(Format::Mbf.cannot_hold("a side above 255"));
    };
    let mines = layout.mines().flat_map(|pos| [pos.col() as u8, pos.row() as u8]);
    Ok([cols, rows]
        .into_iter()
        .chain((layout.mine_count() as u16).to_be_bytes())
        .chain(mines)
        .collect())
}
