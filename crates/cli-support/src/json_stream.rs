//! JSON that is written as it is made, and can be broken off and still be valid.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::ser::{Formatter, Serializer};

/// `value` as one line of JSON, with its line ending.
pub(crate) fn json_line(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("every answer has a JSON form") + "\n"
}

/// How [`write_json`] ended.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Written {
    Whole,
    /// All but the outermost object have been closed, so that a field can be added to that.
    BrokenOff,
}

/// Compact JSON that knows which brackets are open, and stops between two items of a list.
struct Stoppable<'a, F> {
    closers: &'a mut Vec<u8>,
    has_stopped: &'a mut bool,
    should_stop: F,
}

impl<F> Stoppable<'_, F> {
    fn open<W: ?Sized + Write>(&mut self, out: &mut W, opener: u8, closer: u8) -> io::Result<()> {
        self.closers.push(closer);
        out.write_all(&[opener])
    }

    fn close<W: ?Sized + Write>(&mut self, out: &mut W) -> io::Result<()> {
        out.write_all(self.closers.pop().as_slice())
    }
}

impl<F: Fn() -> bool> Formatter for Stoppable<'_, F> {
    fn begin_array<W: ?Sized + Write>(&mut self, out: &mut W) -> io::Result<()> {
        self.open(out, b'[', b']')
    }

    fn end_array<W: ?Sized + Write>(&mut self, out: &mut W) -> io::Result<()> {
        self.close(out)
    }

    fn begin_object<W: ?Sized + Write>(&mut self, out: &mut W) -> io::Result<()> {
        self.open(out, b'{', b'}')
    }

    fn end_object<W: ?Sized + Write>(&mut self, out: &mut W) -> io::Result<()> {
        self.close(out)
    }

    /// JSON allows the controls beyond U+001F as they are, but a terminal would obey them.
    fn write_string_fragment<W: ?Sized + Write>(
        &mut self,
        out: &mut W,
        text: &str,
    ) -> io::Result<()> {
        if text.is_ascii() {
            return out.write_all(text.as_bytes());
        }
        text.chars().try_for_each(|c| match c.is_control() {
            true => write!(out, "\\u{:04x}", u32::from(c)),
            false => write!(out, "{c}"),
        })
    }

    // It runs for every cell of a board.
    #[inline(always)]
    fn begin_array_value<W: ?Sized + Write>(&mut self, out: &mut W, first: bool) -> io::Result<()> {
        if (self.should_stop)() {
            *self.has_stopped = true;
            return Err(io::Error::other("broken off"));
        }
        if first { Ok(()) } else { out.write_all(b",") }
    }
}

/// Writes the object `value`, asking `should_stop` before each item of a list.
pub(crate) fn write_json(
    out: &mut impl Write,
    value: &impl Serialize,
    should_stop: impl Fn() -> bool,
) -> io::Result<Written> {
    let mut closers = Vec::new();
    let mut has_stopped = false;
    let formatter = Stoppable { closers: &mut closers, has_stopped: &mut has_stopped, should_stop };
    let outcome = value.serialize(&mut Serializer::with_formatter(&mut *out, formatter));
    if !has_stopped {
        return outcome.map(|()| Written::Whole).map_err(io::Error::from);
    }
    let inner_closers: Vec<u8> = closers.into_iter().skip(1).rev().collect();
    out.write_all(&inner_closers).map(|()| Written::BrokenOff)
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use serde_json::Value;

    use super::*;

    #[test]
    fn a_control_is_escaped_and_reads_back() {
        let (value, mut out) = (serde_json::json!({ "file": "é\u{9b}2J" }), Vec::new());
        write_json(&mut out, &value, || false).unwrap();
        assert_eq!(str::from_utf8(&out).unwrap(), r#"{"file":"é\u009b2J"}"#);
        assert_eq!(serde_json::from_slice::<Value>(&out).unwrap(), value);
    }

    #[test]
    fn wherever_it_stops_one_brace_makes_it_valid() {
        let whole = r#"{"a":[[1,"]"],[]],"b":{"c":[{"d":[null]},2]}}"#;
        let value: Value = serde_json::from_str(whole).unwrap();
        let list_items = 7;
        for allowed in 0..=list_items {
            let (mut out, asked) = (Vec::new(), Cell::new(0));
            let written =
                write_json(&mut out, &value, || asked.replace(asked.get() + 1) == allowed);
            if allowed == list_items {
                assert_eq!((written.unwrap(), &out[..]), (Written::Whole, whole.as_bytes()));
            } else {
                assert_eq!(written.unwrap(), Written::BrokenOff);
                out.push(b'}');
                assert!(serde_json::from_slice::<Value>(&out).is_ok(), "{allowed}");
            }
        }
    }
}
