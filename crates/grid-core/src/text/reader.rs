use std::collections::VecDeque;
use std::io::Read;

use super::decode::{Source, line_text};
use super::{Line, ParseError};

/// The longest line that a [`LineReader`] accepts: 64 MiB.
pub const MAX_LINE_BYTES: usize = 1 << 26;

/// Streams numbered lines, and hands each over as soon as its end has been read.
///
/// It reads UTF-8, UTF-16 (with or without a byte-order mark) and Windows-1252, with LF, CRLF or
/// CR endings. Zero-width characters are dropped, unusual spaces become plain ones, and full-width
/// forms become ASCII. After an error it reports the end of the input.
pub struct LineReader<R> {
    source: Source<R>,
    buffer: Vec<u8>,
    start: usize,
    after_carriage_return: bool,
    ended: bool,
    lines_read: usize,
    ahead: VecDeque<Line>,
}

impl<R: Read> LineReader<R> {
    /// A reader of `input`, which needs no buffering of its own.
    pub fn new(input: R) -> Self {
        Self {
            source: Source::new(input),
            buffer: Vec::new(),
            start: 0,
            after_carriage_return: false,
            ended: false,
            lines_read: 0,
            ahead: VecDeque::new(),
        }
    }

    /// The next line, or `None` at the end.
    ///
    /// # Errors
    /// If reading fails, or the line is longer than [`MAX_LINE_BYTES`].
    pub fn next_line(&mut self) -> Result<Option<Line>, ParseError> {
        match self.ahead.pop_front() {
            Some(line) => Ok(Some(line)),
            None => self.read_line(),
        }
    }

    /// The next line that is not [blank](Line::is_blank), or `None` at the end.
    ///
    /// # Errors
    /// As [`LineReader::next_line`].
    pub fn next_filled(&mut self) -> Result<Option<Line>, ParseError> {
        loop {
            match self.next_line()? {
                Some(line) if line.is_blank() => {}
                found => return Ok(found),
            }
        }
    }

    /// The line that comes after `skip` more, without consuming anything.
    ///
    /// # Errors
    /// As [`LineReader::next_line`].
    pub fn peek(&mut self, skip: usize) -> Result<Option<&Line>, ParseError> {
        while self.ahead.len() <= skip {
            let Some(line) = self.read_line()? else { break };
            self.ahead.push_back(line);
        }
        Ok(self.ahead.get(skip))
    }

    /// Whether the next line, or the end, has arrived, so that asking for it will not wait.
    pub fn is_ready(&self) -> bool {
        self.is_ready_after(0)
    }

    /// The same for the line after `skip` more, all of which have been peeked at.
    #[doc(hidden)]
    pub fn is_ready_after(&self, skip: usize) -> bool {
        let rest = &self.buffer[self.start..];
        let rest = rest.strip_prefix(b"\n").filter(|_| self.after_carriage_return).unwrap_or(rest);
        self.ended || self.ahead.len() > skip || memchr::memchr2(b'\n', b'\r', rest).is_some()
    }

    /// Puts `line` back, to be the next one.
    pub fn unread(&mut self, line: Line) {
        self.ahead.push_front(line);
    }

    /// An error that points just past the last line read, for input that ends too soon.
    pub fn error_at_end(&self, cause: impl std::fmt::Display) -> ParseError {
        ParseError::new(self.lines_read + 1, 1, cause)
    }

    fn read_line(&mut self) -> Result<Option<Line>, ParseError> {
        let mut searched = 0;
        loop {
            if self.after_carriage_return && self.start < self.buffer.len() {
                self.after_carriage_return = false;
                self.start += usize::from(self.buffer[self.start] == b'\n');
            }
            let rest = &self.buffer[self.start..];
            let end = memchr::memchr2(b'\n', b'\r', &rest[searched..]).map(|at| searched + at);
            let len = end.unwrap_or(rest.len());
            if len > MAX_LINE_BYTES {
                self.stop();
                return Err(
                    self.error_at_end(format!("a line is at most {MAX_LINE_BYTES} bytes long"))
                );
            }
            if end.is_some() || (self.ended && len > 0) {
                self.lines_read += 1;
                let line = Line::new(self.lines_read, line_text(&rest[..len]));
                self.after_carriage_return = rest.get(len) == Some(&b'\r');
                self.start += len + usize::from(end.is_some());
                return Ok(Some(line));
            }
            if self.ended {
                return Ok(None);
            }
            searched = len;
            self.buffer.drain(..self.start);
            self.start = 0;
            match self.source.read_into(&mut self.buffer) {
                Ok(more) => self.ended = !more,
                Err(error) => {
                    self.stop();
                    return Err(ParseError::unreadable(self.lines_read + 1, 1, &error));
                }
            }
        }
    }

    fn stop(&mut self) {
        (self.ended, self.buffer, self.start) = (true, Vec::new(), 0);
    }
}

impl<R> std::fmt::Debug for LineReader<R> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("LineReader").field("lines_read", &self.lines_read).finish_non_exhaustive()
    }
}
