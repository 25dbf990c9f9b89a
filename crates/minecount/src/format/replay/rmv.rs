//! RMV, the replays of Viennasweeper, in versions 1 and 2: the sizes of its sections, then those.

use super::bytes::{Bytes, CellOrder, Parsed};
use super::mouse::{Event, Pointer, RecordedMouse, USUAL_SIDE};
use crate::model::{Date, Replay};

const MAGIC: &[u8] = b"*rmv";
/// Version 1 measures from the corner of the window, and this is the corner of the board in it.
const BOARD_IN_WINDOW: (i64, i64) = (12, 56);
/// The code of the last event of a won game.
const WON: u8 = 16;
const HEADER: &str = "the header";
const EVENTS: &str = "the events";

pub(super) fn looks_like(head: &[u8]) -> bool {
    head.starts_with(MAGIC)
}

/// The sections that a game needs.
struct Sections<'a> {
    board: Bytes<'a>,
    early_flags: Bytes<'a>,
    properties: Bytes<'a>,
    events: Bytes<'a>,
}

pub(super) fn read(file: &[u8]) -> Parsed<Replay> {
    let bytes = &mut Bytes::new(file, "RMV file");
    if bytes.take(MAGIC.len(), HEADER)? != MAGIC {
        return Err(bytes.error_at(0, "the first four bytes are not `*rmv`"));
    }
    let is_old = match bytes.u16(HEADER)? {
        1 => true,
        2 => false,
        other => return Err(bytes.error_at(4, format!("the version is {other}; we read 1 and 2"))),
    };
    let Sections { mut board, mut early_flags, mut properties, mut events } = split(bytes, is_old)?;

    let date = Date::from_unix(board.u32("the date")?.into());
    let [cols, rows] = board.array("the size")?;
    let dims = board.dims(rows.into(), cols.into())?;
    let mines = board.u16("the size")?;
    let layout = board.mines(dims, mines, CellOrder::ColumnFirstFromZero)?;

    let [question_marks, _no_flags, mode_code] = properties.array("the settings")?;
    let mode = properties.mode(mode_code.into(), properties.offset() - 1)?;
    let mut side = USUAL_SIDE;
    if !is_old {
        let _level_and_three_bv = properties.take(3, "the settings")?;
        side = properties.cell_side()?;
    }
    let mut mouse = RecordedMouse::new(layout, side);
    mouse.has_question_marks = question_marks != 0;

    let flags = if early_flags.rest().is_empty() { 0 } else { early_flags.u16("the flags")? };
    for _ in 0..flags {
        let pos = early_flags.cell(dims, CellOrder::ColumnFirstFromZero, "the flags")?;
        let [x, y] = [pos.col(), pos.row()].map(|line| line as i64 * i64::from(side));
        mouse.take(Event::EarlyFlag, Pointer { time: 0, x, y });
    }
    let ending = read_events(&mut events, is_old, &mut mouse)?;
    let replay = mouse.into_replay(mode).with_date(date);
    if ending == WON {
        events.confirm_win(&replay, events.offset() - 1)?;
    }
    let _length = events.u24(EVENTS)?;
    Ok(replay)
}

fn split<'a>(bytes: &mut Bytes<'a>, is_old: bool) -> Parsed<Sections<'a>> {
    let _program = bytes.take(if is_old { 0 } else { 2 }, HEADER)?;
    // Version 2 gets this wrong.
    let _file_size = bytes.u32(HEADER)?;
    let mut size = |is_there: bool| -> Parsed<usize> {
        Ok(if is_there { bytes.u16(HEADER)?.into() } else { 0 })
    };
    let result_program_and_player = size(is_old)? + size(true)? + size(true)?;
    let board = size(true)?;
    let early_flags = size(true)?;
    let properties = size(true)?;
    let extensions = size(!is_old)?;
    let events = bytes.u32(HEADER)? as usize;
    let checksum = bytes.u16(HEADER)?;

    bytes.take(result_program_and_player, "the names of program and player")?;
    let board = bytes.section(board, "RMV board section")?;
    let early_flags = bytes.section(early_flags, "RMV section of early flags")?;
    let properties = bytes.section(properties, "RMV properties section")?;
    bytes.take(extensions, "the extensions")?;
    let events = bytes.section(events, "RMV events section")?;
    bytes.take(checksum.into(), "the checksum")?;
    Ok(Sections { board, early_flags, properties, events })
}

/// Reads up to the code that ends the events, and gives that.
fn read_events(bytes: &mut Bytes<'_>, is_old: bool, mouse: &mut RecordedMouse) -> Parsed<u8> {
    const SHORT_MOVE: u8 = 28;
    let (left, top) = if is_old { BOARD_IN_WINDOW } else { (0, 0) };
    let mut latest: Option<Pointer> = None;
    loop {
        let code = bytes.u8(EVENTS)?;
        match (code, Event::with_code(code), &mut latest) {
            (1..=7, Some(event), _) => {
                let time = bytes.u24(EVENTS)?.into();
                let _keys = bytes.u8(EVENTS)?;
                let x = i64::from(bytes.i16(EVENTS)?) - left;
                let y = i64::from(bytes.i16(EVENTS)?) - top;
                let pointer = Pointer { time, x, y };
                // The recording begins with the release that starts the clock.
                if latest.replace(pointer).is_none() {
                    mouse.take(Event::LeftDown, pointer);
                }
                mouse.take(event, pointer);
            }
            (SHORT_MOVE, _, Some(pointer)) if !is_old => {
                let [wait, halves] = bytes.array(EVENTS)?;
                pointer.time += i64::from(wait);
                pointer.x += i64::from(halves as i8 >> 4);
                pointer.y += i64::from((halves << 4) as i8 >> 4);
                mouse.take(Event::Move, *pointer);
            }
            // A cell's new look, which follows from the clicks.
            (9..=14 | 18..=27, ..) => _ = bytes.take(2, EVENTS)?,
            // Lost, won or abandoned.
            (15..=17, ..) => return Ok(code),
            (0, ..) if is_old => _ = bytes.take(4, EVENTS)?,
            _ => return Err(bytes.unknown_event(bytes.offset() - 1, code)),
        }
    }
}
