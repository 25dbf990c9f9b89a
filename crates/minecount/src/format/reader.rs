//! Finds the boards in a stream, and tells each one's format from its first line.

use std::io::{Chain, Cursor, Read};

use grid_core::text::{Line, LineReader, MAX_LINE_BYTES, ParseError};
use solver_support::json::JsonObjects;

use super::{Board, Format, bare, json, mbf, mine, rows, tatham, text};
use crate::words::counted;
use crate::{Error, Total};

/// Streams the boards of a file in any format, each as soon as its last line has been read.
///
/// A bad board yields an error with its line and column, and reading goes on at the next board.
/// Input with no board at all yields one error.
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
    scanner: Scanner,
}

#[derive(Debug)]
enum Source<R> {
    Unopened(R),
    Lines(Box<LineReader<Chain<Cursor<Vec<u8>>, R>>>),
    Finished,
}

#[derive(Debug, Default)]
struct Scanner {
    format: Option<Format>,
    total: Option<Total>,
    large_numbers: bool,
    look_ahead: bool,
    /// Boards met, good or bad, in all and since the last case count.
    boards: u64,
    counted_boards: u64,
    announced: Option<(u64, Line)>,
    /// The rest of a bad board is still ahead.
    recovering: bool,
    /// The JSON being read, and whether the last board came from any.
    json: Option<JsonObjects>,
    in_json: bool,
    /// The width of the `.mine` board just read, after which free text may follow.
    after_mine: Option<usize>,
}

impl<R: Read> Reader<R> {
    /// A reader of `input`, which needs no buffering of its own.
    pub fn new(input: R) -> Self {
        Self { source: Source::Unopened(input), scanner: Scanner::default() }
    }

    /// Reads only this format.
    #[must_use]
    pub fn format(mut self, format: Format) -> Self {
        self.scanner.format = Some(format);
        self
    }

    /// Gives every board this total in place of its own, so that text needs no header.
    #[must_use]
    pub fn total(mut self, total: Total) -> Self {
        self.scanner.total = Some(total);
        self
    }

    /// Lets text show numbers above 8, with spaces between its cells, for custom adjacencies.
    #[must_use]
    pub fn large_numbers(mut self, allowed: bool) -> Self {
        self.scanner.large_numbers = allowed;
        self
    }

    /// Whether to wait for the line after a board before yielding it, so that a board with a row
    /// too many is always an error. Set it for a file. Over a pipe it would keep a program waiting
    /// for its answer, so by default only input that has already arrived is looked at, and a row
    /// that comes later is an error of its own.
    #[must_use]
    pub fn look_ahead(mut self, look_ahead: bool) -> Self {
        self.scanner.look_ahead = look_ahead;
        self
    }

    fn read(&mut self) -> Result<Option<Board>, ParseError> {
        if let Source::Lines(lines) = &mut self.source {
            let read = self.scanner.next_board(lines);
            if matches!(read, Ok(None)) {
                self.source = Source::Finished;
            }
            return read;
        }
        let Source::Unopened(mut input) = std::mem::replace(&mut self.source, Source::Finished)
        else {
            return Ok(None);
        };
        let mut sniffer = mbf::Sniffer { input: &mut input, seen: Vec::new() };
        match self.scanner.format {
            Some(format) if !format.is_readable() => {
                return Err(ParseError::new(1, 1, format!("the {format} format is only written")));
            }
            Some(Format::Mbf) => return sniffer.read().map(Some),
            Some(_) => {}
            None => match sniffer.read() {
                Err(error) if error.io_kind().is_none() && !sniffer.is_binary() => {}
                read => return read.map(Some),
            },
        }
        self.source =
            Source::Lines(Box::new(LineReader::new(Cursor::new(sniffer.seen).chain(input))));
        self.read()
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Board, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        let with_total = |board: Board, total: Option<Total>| match total {
            Some(total) => board.clone().with_position(board.position.with_total(total)),
            None => board,
        };
        let read = self.read().transpose()?;
        Some(read.map(|board| with_total(board, self.scanner.total)).map_err(Error::from))
    }
}

/// What a line between boards turns out to be.
enum Start {
    Board(Format),
    BareRows,
    CaseCount(u64),
    Skipped,
}

impl Scanner {
    fn next_board(
        &mut self,
        lines: &mut LineReader<impl Read>,
    ) -> Result<Option<Board>, ParseError> {
        let mut skipped = None;
        loop {
            if let Some(objects) = &mut self.json
                && let Some(read) = objects.next(lines, json::Record::into_board).transpose()
            {
                return self.count(read).map(Some);
            }
            self.json = None;
            let line =
                lines.next_line().inspect_err(|_| (self.boards, self.announced) = (1, None))?;
            let Some(line) = line else { return self.finish(lines).map(|()| None) };
            let above = skipped.take();
            if line.is_blank() {
                // Without headers, only a gap tells where the next board starts.
                self.recovering &= self.total.is_none();
                skipped = Some(line);
                continue;
            }
            let read = match self.classify(&line, lines) {
                Ok(Start::Skipped) => {
                    skipped = Some(line);
                    continue;
                }
                Ok(Start::CaseCount(cases)) => {
                    let earlier = self.check_count(lines);
                    (self.announced, self.counted_boards) = (Some((cases, line)), 0);
                    earlier?;
                    continue;
                }
                Ok(Start::BareRows) => {
                    bare::read(line, above, lines, self.large_numbers).map(Board::from)
                }
                Ok(Start::Board(Format::Mine)) => mine::read(&line, lines).and_then(|board| {
                    let cols = board.position().dims().cols();
                    self.after_mine = Some(cols);
                    self.refuse_extra_row(&board, lines, |next| mine::is_row(next, cols))?;
                    Ok(board)
                }),
                Ok(Start::Board(Format::Tatham)) => tatham::read(&line),
                Ok(Start::Board(Format::Json)) => {
                    self.json = Some(JsonObjects::new(line, MAX_LINE_BYTES));
                    continue;
                }
                Ok(Start::Board(_)) => self.read_headed(&line, lines),
                Err(error) => Err(error),
            };
            return self.count(read).map(Some);
        }
    }

    /// Notes that a board, good or bad, has been met.
    fn count(&mut self, read: Result<Board, ParseError>) -> Result<Board, ParseError> {
        (self.boards, self.counted_boards) = (self.boards + 1, self.counted_boards + 1);
        self.recovering = read.is_err();
        read
    }

    fn read_headed(
        &self,
        header: &Line,
        lines: &mut LineReader<impl Read>,
    ) -> Result<Board, ParseError> {
        let style = rows::RowStyle::under(header, self.large_numbers);
        let board = Board::from(text::read_headed(header, lines, style)?);
        let is_last =
            self.announced.as_ref().is_some_and(|(cases, _)| *cases == self.counted_boards + 1);
        let may_be_count = |line: &Line| {
            is_last && !line.content().text().starts_with('0') && line.content().value().is_some()
        };
        let cols = Some(board.position().dims().cols());
        self.refuse_extra_row(&board, lines, |next| {
            !text::is_header(next) && !may_be_count(next) && rows::read(next, cols, style).is_ok()
        })?;
        Ok(board)
    }

    /// An error if the next filled line after `board` is one more row of it.
    fn refuse_extra_row(
        &self,
        board: &Board,
        lines: &mut LineReader<impl Read>,
        is_row: impl Fn(&Line) -> bool,
    ) -> Result<(), ParseError> {
        while (self.look_ahead || lines.is_ready())
            && let Some(next) = lines.peek(0)?
        {
            if !next.is_blank() && is_row(next) {
                let rows = counted(board.position().dims().rows(), "row");
                return Err(next
                    .content()
                    .error(format!("this row is beyond the {rows} in the header")));
            }
            // Where headers are optional, the rows after a gap are another board.
            if !next.is_blank() || self.total.is_some() {
                break;
            }
            lines.next_line()?;
        }
        Ok(())
    }

    fn finish(&mut self, lines: &LineReader<impl Read>) -> Result<(), ParseError> {
        let expected_none = matches!(self.announced, Some((0, _)));
        let is_empty = std::mem::replace(&mut self.boards, 1) == 0 && !expected_none;
        self.check_count(lines)?;
        match (is_empty, self.format) {
            (false, _) => Ok(()),
            (true, None) => Err(lines.error_at_end("the input holds no position")),
            (true, Some(format)) => {
                Err(lines
                    .error_at_end(format!("the input holds no position in the {format} format")))
            }
        }
    }

    fn check_count(&mut self, lines: &LineReader<impl Read>) -> Result<(), ParseError> {
        let Some((cases, line)) =
            self.announced.take().filter(|(cases, _)| *cases != self.counted_boards)
        else {
            return Ok(());
        };
        let (at, found) = (line.number(), self.counted_boards);
        let cause = format!(
            "line {at} announces {}, but there are {found}",
            counted(cases as usize, "case")
        );
        Err(if found < cases { lines.error_at_end(cause) } else { line.content().error(cause) })
    }

    fn classify(
        &mut self,
        line: &Line,
        lines: &mut LineReader<impl Read>,
    ) -> Result<Start, ParseError> {
        let allows = |format: Format| self.format.is_none_or(|only| only == format);
        let format = if allows(Format::Json) && JsonObjects::begin_on(line) {
            Some(Format::Json)
        } else if allows(Format::Mine) && mine::is_header(line) {
            Some(Format::Mine)
        } else if allows(Format::Tatham) && tatham::is_id(line) {
            Some(Format::Tatham)
        } else if allows(Format::Text)
            && text::is_header(line)
            && self.confirms_header(line, lines)?
        {
            Some(Format::Text)
        } else {
            None
        };
        if let Some(format) = format {
            (self.in_json, self.after_mine) =
                (format == Format::Json, (format == Format::Mine).then_some(0));
            return Ok(Start::Board(format));
        }
        if self.recovering || rows::is_fence(line) {
            return Ok(Start::Skipped);
        }
        if let Some(width) = self.after_mine {
            let extra = || line.error(1, "this row is beyond the height in the header");
            return if mine::is_row(line, width) { Err(extra()) } else { Ok(Start::Skipped) };
        }
        if self.in_json {
            return Err(line.content().error("expected the '{' of a board"));
        }
        if !rows::is_nearly_row(line) {
            return Ok(Start::Skipped);
        }
        if !allows(Format::Text) {
            return Err(line.content().error("this line starts no board of the format asked for"));
        }
        self.classify_rowlike(line, lines)
    }

    /// A line of digits and dots that is no header: a case count, a row, a title or a mistake.
    fn classify_rowlike(
        &self,
        line: &Line,
        lines: &mut LineReader<impl Read>,
    ) -> Result<Start, ParseError> {
        let words = line.words();
        let next = next_filled(lines)?;
        let before_header = next.as_ref().is_some_and(text::is_header);
        let is_row = rows::read(line, None, rows::RowStyle::default()).is_ok();
        // A count starts the input, or follows as many boards as the count before it.
        let count_is_due = self
            .announced
            .as_ref()
            .map_or(self.boards == 0, |(cases, _)| *cases == self.counted_boards);
        if let ([word], true) = (&words[..], count_is_due)
            && let Ok(cases) = word.number("the case count")
            && (before_header
                || self.total.is_none()
                    && self.boards == 0
                    && !next.as_ref().is_some_and(rows::is_nearly_row))
        {
            return Ok(Start::CaseCount(cases));
        }
        if self.boards == 0 && !is_row && words.len() != 3 && before_header {
            // A title with more digits than letters, such as a date.
            return Ok(Start::Skipped);
        }
        if self.total.is_some() {
            return Ok(Start::BareRows);
        }
        if words.len() == 3 && !is_row {
            return Ok(Start::Board(Format::Text));
        }
        Err(line.content().error(match self.boards {
            0 => "expected ROWS COLS MINES above the rows; or give the total apart, as with --mines",
            _ => "expected ROWS COLS MINES, or the end; has the board above more rows than its header says?",
        }))
    }

    /// Where headers are optional, `1 2 1` may also be a row. What follows it decides.
    fn confirms_header(
        &self,
        line: &Line,
        lines: &mut LineReader<impl Read>,
    ) -> Result<bool, ParseError> {
        let style = rows::RowStyle { margin: 0, large_numbers: self.large_numbers };
        let single_cells =
            line.words().iter().all(|word| word.text().len() == 1) || self.large_numbers;
        let as_row =
            rows::read(line, None, style).ok().filter(|_| single_cells && self.total.is_some());
        let Some(as_row) = as_row else { return Ok(true) };
        let [rows, cols] = [0, 1].map(|at| line.words()[at].value().unwrap_or(0) as usize);
        let (mut following, mut fit, mut spaced) = (0, true, true);
        while following <= rows
            && let Some(next) = lines.peek(following)?.filter(|next| rows::is_nearly_row(next))
        {
            fit &= following == rows || rows::read(next, Some(cols), style).is_ok();
            spaced &= next.fields().len() == as_row.len();
            following += 1;
        }
        if fit && following == rows && rows > 0 && spaced && cols == as_row.len() {
            return Err(line
                .error(1, "this line may be a header or a row; remove the spaces from the rows"));
        }
        Ok(!spaced || fit && following == rows && rows > 0)
    }
}

/// The next line that is not blank, without consuming it.
fn next_filled(lines: &mut LineReader<impl Read>) -> Result<Option<Line>, ParseError> {
    for ahead in 0..1000 {
        match lines.peek(ahead)? {
            Some(line) if line.is_blank() => {}
            found => return Ok(found.cloned()),
        }
    }
    Ok(None)
}
