//! RAWVF, the text that other replays are converted to: `Key: value` lines, the board, the events.

use std::fmt::Display;

use grid_core::text::ParseError;
use grid_core::{Adjacency, Dims, Grid};

use super::bytes::Parsed;
use super::mouse::{Event, Mouse, Pointer, USUAL_SIDE};
use crate::model::{Layout, Mode, Replay};

const BYTE_ORDER_MARK: &[u8] = b"\xEF\xBB\xBF";
const EVENT_FORM: &str = "an event is written as in `1.250 lr 5 1 (74 3)`";

/// A line without the spaces around it. Its text may be in any encoding.
#[derive(Clone, Copy)]
struct Line<'a> {
    text: &'a [u8],
    number: usize,
    offset: usize,
    has_ending: bool,
}

impl<'a> Line<'a> {
    fn error(self, cause: impl Display) -> ParseError {
        ParseError::new(self.number, 1, cause).with_offset(self.offset)
    }

    /// The key in lower case, and the value.
    fn setting(self) -> Option<(Vec<u8>, &'a [u8])> {
        let colon = self.text.iter().position(|&byte| byte == b':')?;
        Some((
            self.text[..colon].trim_ascii().to_ascii_lowercase(),
            self.text[colon + 1..].trim_ascii(),
        ))
    }
}

/// The lines that are not blank.
fn lines(file: &[u8]) -> impl Iterator<Item = Line<'_>> {
    let text = file.strip_prefix(BYTE_ORDER_MARK).unwrap_or(file);
    let mut offset = file.len() - text.len();
    let numbered = (1..).zip(text.split_inclusive(|&byte| byte == b'\n'));
    let all = numbered.map(move |(number, whole): (usize, &[u8])| {
        offset += whole.len();
        let has_ending = whole.ends_with(b"\n");
        Line { text: whole.trim_ascii(), number, offset: offset - whole.len(), has_ending }
    });
    all.filter(|line| !line.text.is_empty())
}

pub(super) fn looks_like(head: &[u8]) -> bool {
    let keys: Vec<Vec<u8>> = lines(head).map_while(|line| Some(line.setting()?.0)).collect();
    let has = |wanted: &str| keys.iter().any(|key| key == wanted.as_bytes());
    has("rawvf_version") || ["width", "height", "mines", "board"].into_iter().all(has)
}

fn number<T: std::str::FromStr>(text: &[u8]) -> Option<T> {
    std::str::from_utf8(text).ok()?.parse().ok()
}

#[derive(Default)]
struct Header {
    width: Option<usize>,
    height: Option<usize>,
    mines: Option<usize>,
    side: Option<u32>,
    has_question_marks: bool,
    mode: Mode,
}

impl Header {
    fn take(&mut self, line: Line<'_>, key: &[u8], value: &[u8]) -> Parsed<()> {
        let whole = || number(value).ok_or_else(|| line.error("a whole number follows the colon"));
        match (key, &value.to_ascii_lowercase()[..]) {
            (b"width", _) => self.width = Some(whole()?),
            (b"height", _) => self.height = Some(whole()?),
            (b"mines", _) => self.mines = Some(whole()?),
            (b"squaresize", _) => {
                let side = number(value).filter(|&side| side > 0);
                self.side = Some(side.ok_or_else(|| line.error("a cell is 1 pixel wide or more"))?);
            }
            (b"marks" | b"questionmarks", value) => self.has_question_marks = value == b"on",
            (b"level", b"marathon") | (b"mode", b"cheat") => {
                return Err(line.error("this game has other rules, which we cannot replay"));
            }
            (b"mode", b"classic" | b"density" | b"standard" | b"normal" | b"") => {}
            (b"mode", b"upk") => self.mode = Mode::SeenBefore,
            (b"mode", _) => self.mode = Mode::Unknown,
            _ => {}
        }
        Ok(())
    }
}

pub(super) fn read(file: &[u8]) -> Parsed<Replay> {
    let cut = |what: &str| {
        let cause = format!("the RAWVF file ends too soon, before {what}; it is cut or corrupt");
        ParseError::at_byte(file.len(), cause)
    };
    let mut lines = lines(file);
    let mut header = Header::default();
    let board_line = loop {
        let line = lines.next().ok_or_else(|| cut("its line `Board:`"))?;
        match line.setting() {
            Some((key, b"")) if key == b"board" => break line,
            Some((key, value)) => header.take(line, &key, value)?,
            None => {}
        }
    };
    let (Some(rows), Some(cols), Some(mines)) = (header.height, header.width, header.mines) else {
        return Err(board_line.error("`Width:`, `Height:` and `Mines:` must come before the board"));
    };
    let dims = Dims::new(rows, cols).map_err(|error| board_line.error(error))?;
    let mut mined = Vec::new();
    for _ in 0..rows {
        let row = lines.next().ok_or_else(|| cut("the last row of its board"))?;
        if row.text.len() != cols {
            return Err(row.error(format!("this row has {} cells, not {cols}", row.text.len())));
        }
        mined.extend(row.text.iter().map(|&sign| sign == b'*'));
    }
    let mined = Grid::from_vec(dims, mined).expect("every row was checked");
    let layout = Layout::from_grid(mined, Adjacency::king(dims));
    if layout.mine_count() != mines {
        let cause = format!("the board has {} mines, but the header {mines}", layout.mine_count());
        return Err(board_line.error(cause));
    }

    let mut mouse = Mouse::new(layout, header.side.unwrap_or(USUAL_SIDE));
    mouse.has_question_marks = header.has_question_marks;
    for line in lines {
        if line.setting().is_some_and(|(key, _)| key == b"board") {
            return Err(line.error("a second game begins here; a RAWVF file holds one"));
        }
        if (line.text[0].is_ascii_digit() || line.text[0] == b'-')
            && let Some((event, pointer)) = read_event(line)?
        {
            mouse.take(event, pointer);
        }
    }
    Ok(mouse.into_replay(header.mode))
}

/// `None` for a timed line that is no mouse event.
fn read_event(line: Line<'_>) -> Parsed<Option<(Event, Pointer)>> {
    let malformed = || line.error(EVENT_FORM);
    let text = String::from_utf8_lossy(line.text);
    let mut words = text.split_ascii_whitespace();
    let time = words.next().and_then(milliseconds).ok_or_else(malformed)?;
    let event = match words.next().ok_or_else(malformed)? {
        "mv" => Event::Move,
        "lc" => Event::LeftDown,
        "lr" => Event::LeftUp,
        "rc" => Event::RightDown,
        "rr" => Event::RightUp,
        "mc" => Event::MiddleDown,
        "mr" => Event::MiddleUp,
        "sc" => Event::ShiftDown,
        "mt" => return Ok(Some((Event::QuestionMarksChange, Pointer { time, x: 0, y: 0 }))),
        // On a last line, one letter is what a cut leaves of an event.
        kind if kind.len() == 1 && !line.has_ending => return Err(malformed()),
        _ => return Ok(None),
    };
    let pixels = || {
        let (inside, _) = text.split_once('(')?.1.split_once(')')?;
        let (x, y) = inside.trim().split_once(char::is_whitespace)?;
        Some([x.parse::<i32>().ok()?, y.trim().parse().ok()?].map(i64::from))
    };
    let [x, y] = pixels().ok_or_else(malformed)?;
    Ok(Some((event, Pointer { time, x, y })))
}

/// Seconds with decimals, read exactly.
fn milliseconds(text: &str) -> Option<i64> {
    let (sign, digits) = text.strip_prefix('-').map_or((1, text), |digits| (-1, digits));
    let (whole, decimals) = digits.split_once(['.', ',']).unwrap_or((digits, ""));
    if !decimals.bytes().all(|digit| digit.is_ascii_digit()) {
        return None;
    }
    let thousandths: i64 = format!("{decimals:0<3.3}").parse().ok()?;
    Some(sign * (1000 * i64::from(whole.parse::<u32>().ok()?) + thousandths))
}
