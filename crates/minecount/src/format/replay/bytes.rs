//! Reads the fields of a binary file, and places each error at its byte.

use std::fmt::Display;

use grid_core::text::ParseError;
use grid_core::{Adjacency, CellSet, Dims, Pos};

use crate::model::{GameState, Layout, Mode, Replay};

pub(super) type Parsed<T> = Result<T, ParseError>;

/// The unread rest of a file, or of one of its sections. Integers are big-endian.
#[derive(Clone)]
pub(super) struct Bytes<'a> {
    rest: &'a [u8],
    /// Of `rest`, in the whole file.
    offset: usize,
    /// Such as "EVF file".
    name: &'static str,
}

/// How a file lists a cell, in two bytes.
#[derive(Clone, Copy)]
pub(super) enum CellOrder {
    RowFirstFromOne,
    ColumnFirstFromOne,
    ColumnFirstFromZero,
}

impl<'a> Bytes<'a> {
    pub fn new(file: &'a [u8], name: &'static str) -> Self {
        Self { rest: file, offset: 0, name }
    }

    pub fn offset(&self) -> usize {
        self.offset
    }

    pub fn rest(&self) -> &'a [u8] {
        self.rest
    }

    pub fn error_at(&self, offset: usize, cause: impl Display) -> ParseError {
        ParseError::at_byte(offset, format!("in this {}, {cause}", self.name))
    }

    pub fn unknown_event(&self, offset: usize, code: u8) -> ParseError {
        self.error_at(offset, format!("there is an unknown event {code}"))
    }

    /// The error for input that stops before `what`.
    pub fn cut_before(&self, what: &str) -> ParseError {
        let cause = format!("the {} ends too soon, in {what}; it is cut or corrupt", self.name);
        ParseError::at_byte(self.offset + self.rest.len(), cause)
    }

    /// The next `len` bytes, which belong to `what`.
    pub fn take(&mut self, len: usize, what: &str) -> Parsed<&'a [u8]> {
        let (taken, rest) = self.rest.split_at_checked(len).ok_or_else(|| self.cut_before(what))?;
        self.rest = rest;
        self.offset += len;
        Ok(taken)
    }

    /// As [`Bytes::take`], to be read by themselves.
    pub fn section(&mut self, len: usize, name: &'static str) -> Parsed<Self> {
        let offset = self.offset;
        Ok(Self { rest: self.take(len, &format!("the {name}"))?, offset, name })
    }

    pub fn array<const N: usize>(&mut self, what: &str) -> Parsed<[u8; N]> {
        Ok(self.take(N, what)?.try_into().expect("as many bytes were taken"))
    }

    pub fn u8(&mut self, what: &str) -> Parsed<u8> {
        self.array(what).map(u8::from_be_bytes)
    }

    pub fn u16(&mut self, what: &str) -> Parsed<u16> {
        self.array(what).map(u16::from_be_bytes)
    }

    pub fn i16(&mut self, what: &str) -> Parsed<i16> {
        self.array(what).map(i16::from_be_bytes)
    }

    pub fn u24(&mut self, what: &str) -> Parsed<u32> {
        self.array(what).map(|[high, middle, low]| u32::from_be_bytes([0, high, middle, low]))
    }

    pub fn u32(&mut self, what: &str) -> Parsed<u32> {
        self.array(what).map(u32::from_be_bytes)
    }

    /// A string that ends in a zero byte, without that.
    pub fn string(&mut self, what: &str) -> Parsed<&'a [u8]> {
        let len = self.rest.iter().position(|&byte| byte == 0).unwrap_or(self.rest.len());
        Ok(&self.take(len + 1, what)?[..len])
    }

    pub fn skip_strings(&mut self, count: usize, what: &str) -> Parsed<()> {
        (0..count).try_for_each(|_| self.string(what).map(drop))
    }

    /// Skips a length in two bytes, and that many more.
    pub fn skip_counted(&mut self, what: &str) -> Parsed<()> {
        let len = self.u16(what)?;
        self.take(len.into(), what).map(drop)
    }

    /// The size whose sides were the last two bytes read.
    pub fn dims(&self, rows: usize, cols: usize) -> Parsed<Dims> {
        Dims::new(rows, cols).map_err(|error| self.error_at(self.offset - 2, error))
    }

    /// One cell of a board of size `dims`.
    pub fn cell(&mut self, dims: Dims, order: CellOrder, what: &str) -> Parsed<Pos> {
        let [first, second] = self.array(what)?.map(usize::from);
        let (row, col) = match order {
            CellOrder::RowFirstFromOne => (first, second),
            CellOrder::ColumnFirstFromOne => (second, first),
            CellOrder::ColumnFirstFromZero => (second + 1, first + 1),
        };
        if !(1..=dims.rows()).contains(&row) || !(1..=dims.cols()).contains(&col) {
            let cause = format!("{what} name ({row},{col}), which is outside the {dims} board");
            return Err(self.error_at(self.offset - 2, cause));
        }
        Ok(Pos::new(row - 1, col - 1))
    }

    /// A list of `count` mines.
    pub fn mines(&mut self, dims: Dims, count: u16, order: CellOrder) -> Parsed<Layout> {
        let mut mines = CellSet::new(dims);
        for _ in 0..count {
            let pos = self.cell(dims, order, "the mines")?;
            if !mines.insert(pos) {
                return Err(self.error_at(self.offset - 2, format!("two mines lie at {pos}")));
            }
        }
        Ok(Layout::from_grid(mines.to_grid(), Adjacency::king(dims)))
    }

    /// The side of a cell in pixels.
    pub fn cell_side(&mut self) -> Parsed<u32> {
        match self.u8("the size of a cell")? {
            0 => Err(self.error_at(self.offset - 1, "a cell is 0 pixels wide")),
            side => Ok(side.into()),
        }
    }

    /// Refuses the `replay` of a file that says, at `offset`, that it was won, unless it is.
    pub fn confirm_win(&self, replay: &Replay, offset: usize) -> Parsed<()> {
        if replay.state() == GameState::Won {
            return Ok(());
        }
        let cause = "the game is marked as won, but its clicks do not win it under the usual rules";
        Err(self.error_at(offset, cause))
    }

    /// The mode that has this `code` in EVF and RMV, found at `offset`.
    pub fn mode(&self, code: u16, offset: usize) -> Parsed<Mode> {
        match code {
            // A density game is a standard one with more mines.
            0 | 3 => Ok(Mode::Standard),
            1 => Ok(Mode::SeenBefore),
            2 => Ok(Mode::Assisted),
            4 => Ok(Mode::ZeroStart),
            5 | 6 => Ok(Mode::NoGuess),
            7..=10 => Ok(Mode::MovingMines),
            11..=16 => Err(self.error_at(
                offset,
                format!("mode {code} lets chords or flags cascade, which we cannot replay"),
            )),
            u16::MAX => Ok(Mode::Unknown),
            _ => Err(self.error_at(offset, format!("there is an unknown mode {code}"))),
        }
    }
}
