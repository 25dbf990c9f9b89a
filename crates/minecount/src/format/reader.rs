//! The public reader: it tells bytes from text, and keeps the tally of a batch.

use std::io::{Chain, Cursor, Read};
use std::str::FromStr;

use grid_core::text::ParseError;
use solver_support::Note;
use solver_support::reading::Stream;

use super::grammar::Boards;
use super::names::Format;
use super::signs::Signs;
use super::{loose, mbf};
use crate::model::Board;
use crate::{Error, Position, Total};

/// Streams the boards of a file in any format, each as soon as its last line has been read.
///
/// A bad board yields an error with its line and column, and reading goes on at the next board.
/// Input with no board at all yields one error. [`Reader::notes`] tells what was skipped.
///
/// ```
/// use minecount::format::Reader;
/// let mut boards = Reader::new("2\n1 3 1\n.1\n1 3 1\n.1.\n".as_bytes());
/// let error = boards.next().unwrap().unwrap_err();
/// assert_eq!(error.to_string(), "line 3, column 3: this row has 2 cells, not 3");
/// assert_eq!(boards.next().unwrap()?.position().count()?, 2);
/// # Ok::<(), minecount::Error>(())
/// ```
#[derive(Debug)]
pub struct Reader<R> {
    source: Source<R>,
    options: Options,
}

#[derive(Debug)]
enum Source<R> {
    Unopened(R),
    Text(Box<Stream<Chain<Cursor<Vec<u8>>, R>, Boards>>),
    Finished(Vec<Note>),
}

#[derive(Debug, Default)]
struct Options {
    format: Option<Format>,
    total: Option<Total>,
    signs: Signs,
    large_numbers: bool,
    look_ahead: bool,
    is_contest: bool,
}

impl<R: Read> Reader<R> {
    /// A reader of `input`, which needs no buffering of its own.
    pub fn new(input: R) -> Self {
        Self { source: Source::Unopened(input), options: Options::default() }
    }

    /// One that also takes the contest's input with its lines broken anywhere.
    pub(crate) fn for_contest(input: R) -> Self {
        Self { options: Options { is_contest: true, ..Options::default() }, ..Self::new(input) }
    }

    /// Reads only this format.
    #[must_use]
    pub fn format(mut self, format: Format) -> Self {
        self.options.format = Some(format);
        self
    }

    /// Gives every board this total in place of its own, so that text needs no header.
    #[must_use]
    pub fn total(mut self, total: Total) -> Self {
        self.options.total = Some(total);
        self
    }

    /// Reads typed boards in these signs.
    #[must_use]
    pub fn signs(mut self, signs: Signs) -> Self {
        self.options.signs = signs;
        self
    }

    /// Lets text show numbers above 8, with spaces between its cells, for custom adjacencies.
    #[must_use]
    pub fn large_numbers(mut self, allowed: bool) -> Self {
        self.options.large_numbers = allowed;
        self
    }

    /// Whether to wait for the line after a board before yielding it, so that a board with a row
    /// too many is always an error. Set it for a file. Over a pipe it would keep a program waiting
    /// for its answer, so by default only input that has already arrived is looked at, and a row
    /// that comes later is an error of its own.
    #[must_use]
    pub fn look_ahead(mut self, look_ahead: bool) -> Self {
        self.options.look_ahead = look_ahead;
        self
    }

    /// What the latest call of `next` skipped or doubted.
    ///
    /// ```
    /// let mut boards = minecount::format::Reader::new("My game\n1 3 1\n.1.\n".as_bytes());
    /// boards.next().unwrap()?;
    /// assert_eq!(boards.notes()[0].to_string(), "line 1: skipped \"My game\" as a title");
    /// # Ok::<(), minecount::Error>(())
    /// ```
    pub fn notes(&self) -> &[Note] {
        match &self.source {
            Source::Unopened(_) => &[],
            Source::Text(stream) => stream.notes(),
            Source::Finished(notes) => notes,
        }
    }

    fn read(&mut self) -> Result<Option<Board>, ParseError> {
        match std::mem::replace(&mut self.source, Source::Finished(Vec::new())) {
            Source::Finished(_) => Ok(None),
            Source::Unopened(input) => self.open(input),
            Source::Text(mut stream) => {
                let read = self.options.read_from(&mut stream);
                let count = &mut stream.grammar.typed.count;
                if matches!(read, Ok(None)) {
                    let tally = count.check(&stream.input.lines);
                    self.source = Source::Finished(stream.notes().to_vec());
                    return tally.map(|()| None);
                }
                count.meet_board();
                if read.as_ref().is_err_and(|error| error.io_kind().is_some()) {
                    // The boards that cannot be read are not missing.
                    *count = Default::default();
                }
                self.source = Source::Text(stream);
                read
            }
        }
    }

    fn open(&mut self, mut input: R) -> Result<Option<Board>, ParseError> {
        let format = self.options.format;
        let mut sniffer =
            mbf::Sniffer { input: &mut input, seen: Vec::new(), may_be_text: format.is_none() };
        match format {
            Some(Format::Mbf) => return sniffer.read().map(Some),
            Some(_) => {}
            None => match sniffer.read() {
                Err(error) if error.io_kind().is_none() && !sniffer.is_binary() => {}
                read => return read.map(Some),
            },
        }
        let text = Cursor::new(sniffer.seen).chain(input);
        self.source = Source::Text(Box::new(Stream::new(text, Boards::default())));
        self.read()
    }
}

impl Options {
    /// The options are handed over for each board, since they may change between two.
    fn read_from(
        &self,
        stream: &mut Stream<impl Read, Boards>,
    ) -> Result<Option<Board>, ParseError> {
        stream.only = self.format;
        stream.input.look_ahead = self.look_ahead;
        let typed = &mut stream.grammar.typed;
        typed.total = self.total;
        typed.notation.signs.clone_from(&self.signs);
        typed.notation.large_numbers = self.large_numbers;
        typed.notation.names_flags = !self.is_contest;
        if self.is_contest
            && stream.is_between_lines()
            && let Some(position) =
                loose::read(&mut stream.grammar.typed.count, &mut stream.input.lines)?
        {
            stream.pass_item();
            return Ok(Some(position.into()));
        }
        stream.read()
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Board, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        let read = self.read().transpose()?;
        let with_total = |board: Board| match self.options.total {
            Some(total) => board.clone().with_position(board.position.with_total(total)),
            None => board,
        };
        Some(read.map(with_total).map_err(Error::from))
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
