//! AVF, the replays of Minesweeper Arbiter: the mines, a block of text, then eight bytes an event.
//! Random bytes lie between the three.

use grid_core::Dims;

use super::bytes::{Bytes, CellOrder, Parsed};
use super::dates;
use super::mouse::{Event, Pointer, RecordedMouse, USUAL_SIDE};
use crate::model::{Layout, Mode, Replay};

/// The byte two before the text, if question marks are on.
const QUESTION_MARKS_ON: u8 = 17;
/// The version byte of FreeSweeper's exports, whose checksum is not known.
const FREESWEEPER: u8 = 0;
/// The level of a board whose size follows.
const CUSTOM: u8 = 6;
const CHECKSUM_LABEL: &[u8] = b"cs=";
const CHECKSUM_BYTES: usize = 17;
/// The label follows the events within this many bytes. About eighty are usual.
const MOST_NOISE: usize = 512;

const EVENT_BYTES: usize = 8;

pub(super) fn looks_like(head: &[u8]) -> bool {
    matches!(head, [FREESWEEPER | 35..=52, _, _, _, _, 3..=6, ..])
}

pub(super) fn read(file: &[u8]) -> Parsed<Replay> {
    let bytes = &mut Bytes::new(file, "AVF file");
    let [version, .., level] = bytes.array::<6>("the header")?;
    let (rows, cols, mines) = match level {
        3 => (8, 8, 10),
        4 => (16, 16, 40),
        5 => (16, 30, 99),
        CUSTOM => {
            let [cols, rows] = bytes.array("the size")?.map(|less_one| usize::from(less_one) + 1);
            (rows, cols, bytes.u16("the size")?)
        }
        _ => return Err(bytes.error_at(5, format!("the level is {level}, and not from 3 to 6"))),
    };
    let dims = Dims::new(rows, cols).expect("each side is from 1 to 256");
    let layout = bytes.mines(dims, mines, CellOrder::RowFirstFromOne)?;

    skip_to(bytes, "the text after the mines", |rest| {
        matches!(rest, [b'[', b'0'..=b'3', b'|', ..])
    })?;
    let has_question_marks = file[bytes.offset() - 2] == QUESTION_MARKS_ON;
    let start_of_text = bytes.offset();
    skip_to(bytes, "the text after the mines", |rest| rest[0] == b']')?;
    // The level comes first, and then the size of a custom board.
    let mut fields = file[start_of_text..bytes.offset()].split(|&byte| byte == b'|');
    let date = fields.nth(if level == CUSTOM { 2 } else { 1 }).and_then(dates::written);
    bytes.take(1, "the text after the mines")?;
    let mut attempts = starts_of_events(bytes.rest()).map(|noise| {
        let events = &mut bytes.clone();
        events.take(noise, "the events")?;
        read_events(events, version, layout.clone(), has_question_marks)
    });
    // Noise can look like a first event, but it does not go on to play a game.
    let is_game = |read: &Parsed<Replay>| read.as_ref().is_ok_and(|game| game.moves().len() > 0);
    let first = attempts.next().ok_or_else(|| bytes.cut_before("the events"))?;
    let replay = if is_game(&first) { first } else { attempts.find(is_game).unwrap_or(first) };
    Ok(replay?.with_date(date))
}

/// The places in `rest` where the events may begin: at a known one that falls in the first second.
/// A place that is a whole number of events after another is left out, since to start there would
/// be to skip a damaged event.
fn starts_of_events(rest: &[u8]) -> impl Iterator<Item = usize> {
    let may_be_first = |&at: &usize| matches!(rest[at..], [code, _, 1, _, _, _, 0, ..] if event_with_code(code).is_some());
    let mut is_tried = [false; EVENT_BYTES];
    let is_new = move |at: &usize| !std::mem::replace(&mut is_tried[at % EVENT_BYTES], true);
    (0..rest.len()).filter(may_be_first).filter(is_new)
}

fn read_events(
    bytes: &mut Bytes<'_>,
    version: u8,
    layout: Layout,
    has_question_marks: bool,
) -> Parsed<Replay> {
    let mut mouse = RecordedMouse::new(layout, USUAL_SIDE);
    mouse.has_question_marks = has_question_marks;
    while let Some((event, pointer)) = read_event(bytes)? {
        mouse.take(event, pointer);
    }
    if version != FREESWEEPER {
        skip_checksum(bytes)?;
    }
    Ok(mouse.into_replay(Mode::Standard))
}

fn skip_to(bytes: &mut Bytes<'_>, what: &str, begins: impl Fn(&[u8]) -> bool) -> Parsed<()> {
    let rest = bytes.rest();
    let skipped = (0..rest.len()).find(|&at| begins(&rest[at..]));
    bytes.take(skipped.ok_or_else(|| bytes.cut_before(what))?, what).map(drop)
}

fn event_with_code(code: u8) -> Option<Event> {
    Some(match code {
        1 => Event::Move,
        3 => Event::LeftDown,
        5 | 21 => Event::LeftUp,
        9 => Event::RightDown,
        17 | 145 => Event::RightUp,
        33 => Event::MiddleDown,
        65 | 193 => Event::MiddleUp,
        11 => Event::ShiftDown,
        _ => return None,
    })
}

/// `None` at the end of the list.
fn read_event(bytes: &mut Bytes<'_>) -> Parsed<Option<(Event, Pointer)>> {
    let offset = bytes.offset();
    let [code, x_high, seconds_low, x_low, hundredths, y_high, seconds_high, y_low] =
        bytes.array("the events")?;
    let join = |high: u8, low: u8| i64::from(u16::from_be_bytes([high, low]));
    let seconds_from_one = join(seconds_high, seconds_low);
    if seconds_from_one == 0 {
        return Ok(None);
    }
    let event = event_with_code(code).ok_or_else(|| bytes.unknown_event(offset, code))?;
    let time = 1000 * (seconds_from_one - 1) + 10 * i64::from(hundredths);
    Ok(Some((event, Pointer { time, x: join(x_high, x_low), y: join(y_high, y_low) })))
}

/// Without this, zeros in the midst of the events would pass for the end of an unfinished game.
fn skip_checksum(bytes: &mut Bytes<'_>) -> Parsed<()> {
    let end_of_events = bytes.offset();
    skip_to(bytes, "the checksum", |rest| rest.starts_with(CHECKSUM_LABEL))?;
    if bytes.offset() - end_of_events > MOST_NOISE {
        return Err(bytes.error_at(end_of_events, "the events end, but no checksum follows"));
    }
    bytes.take(CHECKSUM_LABEL.len() + CHECKSUM_BYTES, "the checksum").map(drop)
}
