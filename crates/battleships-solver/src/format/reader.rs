use std::io::Read;

use grid_core::text::{Line, LineReader, ParseError};
use solver_support::json::JsonObjects;

use super::{Format, boats, json, puzzlink, records, text};
use crate::{Error, Puzzle};

/// The longest line, and the longest JSON object, that is read as a puzzle: 256 KiB.
pub const MAX_PUZZLE_BYTES: usize = 1 << 18;

/// Streams puzzles from a file or pipe. Titles and blank lines between them are skipped.
///
/// After a bad puzzle it goes on with the next. Input without any puzzle is an error.
///
/// ```
/// use battleships_solver::format::Reader;
/// let input = "Two puzzles\n2x1f1,1:1,0,1,\n2x1f1,1:1,x,1,\n";
/// let read: Vec<_> = Reader::new(input.as_bytes()).collect();
/// assert!(read[0].is_ok());
/// assert_eq!(read[1].as_ref().unwrap_err().parse_error().unwrap().column(), 11);
/// ```
#[derive(Debug)]
pub struct Reader<R> {
    lines: LineReader<R>,
    format: Option<Format>,
    json: Option<JsonObjects>,
    has_yielded: bool,
    /// Where the latest grid ended; 0 before the first.
    last_grid_line: usize,
}

impl<R: Read> Reader<R> {
    /// A reader of `input`, which needs no buffering of its own.
    pub fn new(input: R) -> Self {
        Self {
            lines: LineReader::new(input),
            format: None,
            json: None,
            has_yielded: false,
            last_grid_line: 0,
        }
    }

    /// Takes every puzzle to be in `format`, rather than telling it from the content.
    #[must_use]
    pub fn format(self, format: Format) -> Self {
        Self { format: Some(format), ..self }
    }

    fn read(&mut self) -> Result<Option<Puzzle>, ParseError> {
        let (mut heading, empty_rows) = (text::Heading::default(), &mut text::EmptyRows::default());
        loop {
            if let Some(objects) = &mut self.json
                && let Some(puzzle) = objects.next(&mut self.lines, json::Record::into_puzzle)?
            {
                return Ok(Some(puzzle));
            }
            self.json = None;
            let Some(line) = empty_rows.next_filled(&mut self.lines)? else { break };
            let found = recognise(&line);
            if line.text().len() > MAX_PUZZLE_BYTES && found != Some(Format::Json) {
                return Err(
                    line.error(1, format!("a puzzle takes at most {MAX_PUZZLE_BYTES} bytes"))
                );
            }
            if self.last_grid_line > 0 && line.number() == self.last_grid_line + 1 {
                text::refuse_late_setting(&line, &mut self.lines)?;
            }
            if found.is_none()
                && (heading.take(&line)
                    || text::is_title(&line, &heading, empty_rows, &mut self.lines)?)
            {
                continue;
            }
            let format = self.format.or(found).unwrap_or(Format::Text);
            if format != Format::Text
                && let Some(error) = heading.stray()
            {
                self.lines.unread(line);
                return Err(error);
            }
            return Ok(Some(match format {
                Format::Text => text::read(
                    line,
                    heading,
                    &mut self.last_grid_line,
                    empty_rows,
                    &mut self.lines,
                )?,
                Format::Boats => boats::read(&line)?,
                Format::PuzzLink => puzzlink::read(&line)?,
                Format::CspLib => records::read_csplib(line, &mut self.lines)?,
                Format::Bimaru => records::read_bimaru(line, &mut self.lines)?,
                Format::Json => {
                    self.json = Some(JsonObjects::new(line, MAX_PUZZLE_BYTES));
                    continue;
                }
            }));
        }
        let nothing =
            || (!self.has_yielded).then(|| self.lines.error_at_end("the input holds no puzzle"));
        heading.stray().or_else(nothing).map_or(Ok(None), Err)
    }
}

/// The format, other than text, in which `line` begins a puzzle.
pub(super) fn recognise(line: &Line) -> Option<Format> {
    type Test = fn(&Line) -> bool;
    let tests: [(Test, Format); 5] = [
        (JsonObjects::begin_on, Format::Json),
        (boats::recognises, Format::Boats),
        (puzzlink::recognises, Format::PuzzLink),
        (records::recognises_csplib, Format::CspLib),
        (records::recognises_bimaru, Format::Bimaru),
    ];
    // The later tests split the line, which for a huge one would take much memory.
    let tests = if line.text().len() > MAX_PUZZLE_BYTES { &tests[..1] } else { &tests[..] };
    tests.iter().find(|(test, _)| test(line)).map(|&(_, format)| format)
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Puzzle, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        let item = self.read().map_err(Error::from).transpose();
        self.has_yielded = true;
        item
    }
}
