//! EVF, the replays of Metasweeper, in versions 0 to 4.

use grid_core::{Adjacency, Grid};

use super::bytes::{Bytes, Parsed};
use super::dates;
use super::mouse::{Event, Pointer, RecordedMouse};
use crate::model::{Date, Layout, Replay};

const LATEST_VERSION: u8 = 4;
/// In the second byte: the file was converted from another format.
const CONVERTED: u8 = 0x08;
/// In the same byte.
const WON: u8 = 0x80;
const OLD_CHECKSUM_BYTES: usize = 32;
const HEADER: &str = "the header";
const EVENTS: &str = "the events";

pub(super) fn looks_like(head: &[u8]) -> bool {
    let fields = match head {
        [0..=2, _, fields @ ..] | [3..=LATEST_VERSION, _, _, fields @ ..] => fields,
        _ => return false,
    };
    let &[rows @ 1..=255, cols @ 1..=255, high, low, _side @ 1..=255, 0 | 255, ..] = fields else {
        return false;
    };
    u16::from_be_bytes([high, low]) <= u16::from(rows) * u16::from(cols)
}

pub(super) fn read(file: &[u8]) -> Parsed<Replay> {
    let bytes = &mut Bytes::new(file, "EVF file");
    let [version, summary] = bytes.array(HEADER)?;
    if version > LATEST_VERSION {
        let cause = format!("the version is {version}; we read 0 to {LATEST_VERSION}");
        return Err(bytes.error_at(0, cause));
    }
    if version >= 3 {
        // Programs disagree on its bit for question marks, and real games replay only without them.
        bytes.u8("the settings")?;
    }
    let [rows, cols] = bytes.array(HEADER)?;
    let dims = bytes.dims(rows.into(), cols.into())?;
    let mines = bytes.u16(HEADER)?;
    let side = bytes.cell_side()?;
    let mode_code = bytes.u16(HEADER)?;
    let mode = bytes.mode(mode_code, bytes.offset() - 2)?;
    let date = read_details(bytes, version, summary & CONVERTED != 0)?;

    let offset = bytes.offset();
    let bits = bytes.take(dims.area().div_ceil(8), "the mines")?;
    let is_mine = |cell: usize| bits[cell / 8] << (cell % 8) & 0x80 != 0;
    let mined = Grid::from_fn(dims, |pos| is_mine(dims.index(pos)));
    let layout = Layout::from_grid(mined, Adjacency::king(dims));
    if layout.mine_count() != usize::from(mines) {
        let cause = format!("the board has {} mines, but the header {mines}", layout.mine_count());
        return Err(bytes.error_at(offset, cause));
    }
    let mut mouse = RecordedMouse::new(layout, side);
    if version == 4 {
        let statistics = bytes.u16("the names of statistics")?;
        bytes.skip_strings(statistics.into(), "the names of statistics")?;
        read_relative_events(bytes, &mut mouse)?;
    } else {
        read_absolute_events(bytes, &mut mouse)?;
    }
    let replay = mouse.into_replay(mode).with_date(date);
    if summary & WON != 0 {
        bytes.confirm_win(&replay, 1)?;
    }
    Ok(replay)
}

/// Reads the stored figures, and who played with what and when, and gives the date.
fn read_details(bytes: &mut Bytes<'_>, version: u8, is_converted: bool) -> Parsed<Option<Date>> {
    const STRINGS_BEFORE_START: usize = 4;
    let _three_bv = bytes.u16(HEADER)?;
    if version < 4 {
        let _length = bytes.u24(HEADER)?;
        bytes.skip_strings(STRINGS_BEFORE_START, HEADER)?;
        let start = dates::written(bytes.string(HEADER)?);
        bytes.skip_strings(if version < 2 { 2 } else { 3 }, HEADER)?;
        return Ok(start);
    }
    let _length = bytes.u32(HEADER)?;
    let _country = bytes.u16(HEADER)?;
    let start = dates::in_microseconds(u64::from_be_bytes(bytes.array(HEADER)?));
    let _end = bytes.take(size_of::<u64>(), HEADER)?;
    bytes.skip_strings(if is_converted { 6 } else { 4 }, HEADER)?;
    bytes.skip_counted("the device's id")?;
    // Converters write the reading of a player's clock as though it were UTC.
    Ok(if is_converted { start.map(Date::in_unknown_zone) } else { start })
}

fn read_absolute_events(bytes: &mut Bytes<'_>, mouse: &mut RecordedMouse) -> Parsed<()> {
    loop {
        let event = match bytes.u8(EVENTS)? {
            0 => return bytes.take(OLD_CHECKSUM_BYTES, "the checksum").map(drop),
            255 => return Ok(()),
            code => Event::with_code(code)
                .ok_or_else(|| bytes.unknown_event(bytes.offset() - 1, code))?,
        };
        let time = bytes.u24(EVENTS)?.into();
        let x = bytes.u16(EVENTS)?.into();
        let y = bytes.u16(EVENTS)?.into();
        mouse.take(event, Pointer { time, x, y });
    }
}

fn read_relative_events(bytes: &mut Bytes<'_>, mouse: &mut RecordedMouse) -> Parsed<()> {
    const PAUSE: u8 = 255;
    const NUMERIC_STATISTIC: u8 = 200;
    const TEXT_STATISTIC: u8 = 201;
    let mut pointer = Pointer::default();
    loop {
        let code = bytes.u8(EVENTS)?;
        let event = Event::with_code(code);
        let skipped = match code {
            0 => return bytes.skip_counted("the checksum"),
            PAUSE => {
                pointer.time += i64::from(bytes.u16(EVENTS)?);
                continue;
            }
            // The game's state changes, which the clicks show anyway.
            81..=83 | 99 => 0,
            // A cell's look changes.
            100..=121 => 2,
            NUMERIC_STATISTIC => 2 + 8,
            TEXT_STATISTIC => 2,
            _ if event.is_some() => 0,
            _ => return Err(bytes.unknown_event(bytes.offset() - 1, code)),
        };
        pointer.time += i64::from(bytes.u8(EVENTS)?);
        bytes.take(skipped, EVENTS)?;
        bytes.skip_strings(usize::from(code == TEXT_STATISTIC), EVENTS)?;
        if let Some(event) = event {
            pointer.x += i64::from(bytes.i16(EVENTS)?);
            pointer.y += i64::from(bytes.i16(EVENTS)?);
            mouse.take(event, pointer);
        }
    }
}
