//! The table that tells the formats of replays apart, and the way from each to its reader.

use std::io::Read;

use grid_core::text::ParseError;

use super::bytes::Parsed;
use super::{avf, evf, mvf, rawvf, rmv};
use crate::format::names::Format;
use crate::model::Replay;

/// The binary formats show themselves within this many bytes.
pub(in crate::format) const HEAD_BYTES: usize = 10;
/// An expert game takes about 100 kB, and some megabytes as text.
const MAX_BYTES: usize = 64 << 20;

struct Entry {
    format: Format,
    looks_like: fn(&[u8]) -> bool,
    read: fn(&[u8]) -> Parsed<Replay>,
}

const FORMATS: [Entry; 5] = [
    Entry { format: Format::Rmv, looks_like: rmv::looks_like, read: rmv::read },
    Entry { format: Format::Evf, looks_like: evf::looks_like, read: evf::read },
    Entry { format: Format::Avf, looks_like: avf::looks_like, read: avf::read },
    Entry { format: Format::Mvf, looks_like: mvf::looks_like, read: mvf::read },
    Entry { format: Format::Rawvf, looks_like: rawvf::looks_like, read: rawvf::read },
];

/// The formats that a file which starts with `head` may be in. Three can start with a zero byte.
pub(in crate::format) fn candidates(head: &[u8]) -> Vec<Format> {
    FORMATS.iter().filter(|entry| (entry.looks_like)(head)).map(|entry| entry.format).collect()
}

/// The game in `file` and the `rest` of it, in the first of `formats` that fits. Failing that, the
/// error of the first. There is at least one.
pub(in crate::format) fn read(
    formats: &[Format],
    mut file: Vec<u8>,
    rest: impl Read,
) -> Parsed<Replay> {
    if let Err(error) = rest.take(MAX_BYTES as u64 + 1).read_to_end(&mut file) {
        return Err(ParseError::unreadable(1, file.len() + 1, &error));
    }
    if file.len() > MAX_BYTES {
        let cause = format!("a replay takes at most {MAX_BYTES} bytes");
        return Err(ParseError::at_byte(MAX_BYTES, cause));
    }
    let entries = FORMATS.iter().filter(|entry| formats.contains(&entry.format));
    let mut attempts = entries.map(|entry| (entry.read)(&file));
    let first = attempts.next().expect("some format of replays is named");
    first.or_else(|error| attempts.find_map(Result::ok).ok_or(error))
}
