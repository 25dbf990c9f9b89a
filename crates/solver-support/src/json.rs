//! What the two JSON formats share: cutting text into objects, serde, whole numbers, the version.

use std::fmt;
use std::io::Read;

use grid_core::text::{Line, LineReader, ParseError};
use serde::de::{self, DeserializeOwned, Unexpected};
use serde::{Deserialize, Deserializer, Serialize, Serializer, ser};

use crate::Error;

/// Cuts JSON text into its objects, so that an array streams and a bad object spoils no other.
/// It waits for no line beyond the one on which an object ends.
#[derive(Debug)]
pub struct JsonObjects {
    line: Line,
    /// Where the unread part of `line` begins: in bytes, and in characters.
    offset: usize,
    column: usize,
    in_array: bool,
    max_bytes: usize,
}

impl JsonObjects {
    /// Whether `line` begins an object, or an array of them.
    pub fn begin_on(line: &Line) -> bool {
        let text = line.text().trim();
        let is_array = |rest: &str| rest.is_empty() || rest.trim_start().starts_with(['{', ']']);
        text.starts_with('{') || text.strip_prefix('[').is_some_and(is_array)
    }

    /// The objects from `line` on, each of at most `max_bytes`.
    pub fn new(line: Line, max_bytes: usize) -> Self {
        Self { line, offset: 0, column: 0, in_array: false, max_bytes }
    }

    /// What `convert` makes of the next object; `None` where the JSON ends.
    pub fn next<Record: DeserializeOwned, T>(
        &mut self,
        lines: &mut LineReader<impl Read>,
        convert: impl FnOnce(Record) -> Result<T, Error>,
    ) -> Result<Option<T>, ParseError> {
        if !self.find_object(lines)? {
            return Ok(None);
        }
        let (first_line, indent) = (self.line.number(), self.column - 1);
        let text = self.cut_object(lines)?;
        let error_at = |below: usize, byte: usize, cause: &str| {
            let line = text.lines().nth(below).unwrap_or_default();
            let column = line.char_indices().take_while(|&(at, _)| at < byte).count().max(1);
            let indent = if below == 0 { indent } else { 0 };
            Line::new(first_line + below, line).indented(indent).error(column, cause)
        };
        let record = serde_json::from_str(&text).map_err(|error| {
            let message = error.to_string();
            let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
            error_at(error.line().saturating_sub(1), error.column(), cause)
        })?;
        convert(record).map(Some).map_err(|error| error_at(0, 1, &error.to_string()))
    }

    /// Moves past the next `{`; false if the JSON ends first.
    fn find_object(&mut self, lines: &mut LineReader<impl Read>) -> Result<bool, ParseError> {
        loop {
            match self.next_char() {
                Some('{') => return Ok(true),
                Some(bracket @ ('[' | ']')) if self.in_array == (bracket == ']') => {
                    self.in_array = !self.in_array
                }
                Some(c) if c == ',' || c.is_whitespace() => {}
                Some(_) => return Err(self.abandon("expected the '{' of a JSON object")),
                None if !self.in_array => return Ok(false),
                None => match lines.next_line()? {
                    Some(line) => self.move_to(line),
                    None => return Err(self.abandon("the input ends inside a JSON array")),
                },
            }
        }
    }

    /// The text from the `{` just passed to its `}`, or to where the object is cut off.
    fn cut_object(&mut self, lines: &mut LineReader<impl Read>) -> Result<String, ParseError> {
        let (mut text, mut depth, mut in_string, mut escaped) = ("{".to_owned(), 1, false, false);
        let mut nested_at = None;
        while depth > 0 {
            if text.len() >= self.max_bytes {
                let cause = format!("a JSON object takes at most {} bytes", self.max_bytes);
                return Err(self.abandon(&cause));
            }
            let rest = &self.line.text()[self.offset..];
            let rest = &rest[..rest.ceil_char_boundary(self.max_bytes - text.len())];
            if !rest.is_empty() {
                let last = rest.bytes().position(|c| {
                    in_string ^= c == b'"' && !escaped;
                    escaped = in_string && c == b'\\' && !escaped;
                    depth +=
                        i32::from(!in_string && c == b'{') - i32::from(!in_string && c == b'}');
                    depth == 0
                });
                let piece = last.map_or(rest, |last| &rest[..=last]);
                text.push_str(piece);
                self.offset += piece.len();
                self.column += piece.chars().count();
                continue;
            }
            let next = lines.next_line()?;
            let opens_object = |line: &Line| line.text().trim_start().starts_with('{');
            match next {
                Some(line) if !opens_object(&line) || awaits_object(&text) => {
                    nested_at = opens_object(&line).then_some(text.len());
                    self.move_to(line);
                    text.push('\n');
                    (in_string, escaped) = (false, false);
                }
                _ => {
                    if let Some(line) = next {
                        lines.unread(line);
                    }
                    // This object is cut off, so a last line that seemed nested is the next one.
                    if let Some(len) = nested_at {
                        text.truncate(len);
                        (self.offset, self.column) = (0, 0);
                    }
                    break;
                }
            }
        }
        Ok(text)
    }

    fn next_char(&mut self) -> Option<char> {
        let next = self.line.text()[self.offset..].chars().next()?;
        (self.offset, self.column) = (self.offset + next.len_utf8(), self.column + 1);
        Some(next)
    }

    fn move_to(&mut self, line: Line) {
        (self.line, self.offset, self.column) = (line, 0, 0);
    }

    /// Gives up the rest of the line.
    fn abandon(&mut self, cause: &str) -> ParseError {
        (self.offset, self.in_array) = (self.line.text().len(), false);
        self.line.error(self.column.max(1), cause)
    }
}

/// Whether an object may come next inside the unfinished JSON `text`.
fn awaits_object(text: &str) -> bool {
    let text = text.trim_end();
    let follows_object = text.strip_suffix(',').is_some_and(|rest| rest.trim_end().ends_with('}'));
    follows_object || text.ends_with([':', '['])
}

/// Serialises `record`, in a binary format as its JSON text. Such a format may hold no names of
/// fields, and so could neither leave one out nor gain one in a later release.
pub fn serialize_record<S: Serializer>(
    record: &impl Serialize,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    if serializer.is_human_readable() {
        return record.serialize(serializer);
    }
    serializer.serialize_str(&serde_json::to_string(record).map_err(ser::Error::custom)?)
}

/// What `convert` makes of a record that [`serialize_record`] wrote.
pub fn deserialize_record<'de, D: Deserializer<'de>, Record: DeserializeOwned, T>(
    deserializer: D,
    convert: impl FnOnce(Record) -> Result<T, Error>,
) -> Result<T, D::Error> {
    let record = match deserializer.is_human_readable() {
        true => Record::deserialize(deserializer)?,
        false => {
            serde_json::from_str(&String::deserialize(deserializer)?).map_err(de::Error::custom)?
        }
    };
    convert(record).map_err(de::Error::custom)
}

/// Checks an object's `format` and `version`, either of which may be absent. Versions count from 1.
pub fn check_format(
    (format, version): (Option<&str>, Option<Whole>),
    (name, Whole(latest)): (&str, Whole),
) -> Result<(), Error> {
    match (format, version) {
        (Some(other), _) if !other.trim().eq_ignore_ascii_case(name) => {
            Err(Error::invalid(format!("the \"format\" is {other:?}, not {name:?}")))
        }
        (_, Some(Whole(other))) if !(1..=latest).contains(&other) => Err(Error::invalid(format!(
            "format version {other} is unknown; the latest that this release reads is {latest}"
        ))),
        _ => Ok(()),
    }
}

/// A value that is written, and read, as its name.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Named<T>(pub T);

impl<T: fmt::Display> Serialize for Named<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

impl<'de, T: std::str::FromStr<Err: fmt::Display>> Deserialize<'de> for Named<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map(Self).map_err(de::Error::custom)
    }
}

/// A row of a grid: a string of signs, or a list with a sign, a number or a null for each cell.
#[derive(Debug, Serialize, Deserialize)]
#[serde(untagged, expecting = "a row is a string, or a list of strings, numbers and nulls")]
pub enum Row {
    /// As we write it.
    Text(String),
    /// As other programs hold it.
    Cells(Vec<Option<Sign>>),
}

/// One cell of a [`Row`].
#[derive(Debug, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Sign {
    /// As in typed text.
    Text(String),
    /// The number of an open cell.
    Number(serde_json::Number),
}

impl Row {
    /// The row as text, with `gap` between the cells of a list and `empty` for a cell without a sign.
    pub fn into_text(self, gap: &str, empty: &str) -> String {
        let cell = |sign: &Option<Sign>| match sign {
            Some(Sign::Text(text)) if !text.trim().is_empty() => text.clone(),
            Some(Sign::Number(number)) => number.to_string(),
            _ => empty.to_owned(),
        };
        match self {
            Self::Text(text) => text,
            Self::Cells(cells) => cells.iter().map(cell).collect::<Vec<_>>().join(gap),
        }
    }
}

/// A whole number, which other programs may write as `4`, `4.0`, `4E0` or `"4"`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(transparent)]
pub struct Whole(pub usize);

impl<'de> Deserialize<'de> for Whole {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(WholeVisitor)
    }
}

struct WholeVisitor;

impl de::Visitor<'_> for WholeVisitor {
    type Value = Whole;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a whole number from 0")
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<Whole, E> {
        number
            .try_into()
            .map(Whole)
            .map_err(|_| E::invalid_value(Unexpected::Unsigned(number), &self))
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> Result<Whole, E> {
        number
            .try_into()
            .map(Whole)
            .map_err(|_| E::invalid_value(Unexpected::Signed(number), &self))
    }

    fn visit_f64<E: de::Error>(self, number: f64) -> Result<Whole, E> {
        if f64::from(number as u32) == number {
            self.visit_u64(number as u64)
        } else {
            Err(E::invalid_value(Unexpected::Float(number), &self))
        }
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Whole, E> {
        match Line::new(1, text.trim()).whole().value() {
            Some(number) => self.visit_u64(number),
            None => Err(E::invalid_value(Unexpected::Str(text), &self)),
        }
    }
}

#[cfg(test)]
mod tests {
    use grid_core::text::LineReader;
    use serde_json::Value;

    use super::{JsonObjects, Whole};

    fn objects(text: &str) -> Vec<Option<String>> {
        let (mut lines, mut found) = (LineReader::new(text.as_bytes()), Vec::new());
        while let Some(line) = lines.next_line().unwrap() {
            let mut objects = JsonObjects::new(line, 1000);
            let written = |value: Value| Ok(value.to_string());
            while let Some(object) = objects.next(&mut lines, written).transpose() {
                found.push(object.ok());
            }
        }
        found
    }

    #[test]
    fn a_nested_object_may_start_on_a_line_of_its_own() {
        let whole = Some(r#"{"a":{"b":[{"c":1},{"c":2}]}}"#.to_owned());
        assert_eq!(objects("{\"a\":\n{\"b\":[\n{\"c\":1},\n  {\"c\":2}\n]}}"), [whole]);
    }

    #[test]
    fn an_object_cut_off_anywhere_spoils_no_other() {
        let whole = r#"{"a":[1,{"b":2},{"b":3}],"c":"d"}"#;
        for cut in 1..whole.len() {
            for after in 1..3 {
                let mut expected = vec![Some(whole.to_owned()); after + 1];
                expected[0] = None;
                let text = whole[..cut].to_owned() + &format!("\n{whole}").repeat(after);
                assert_eq!(objects(&text), expected, "{text}");
            }
        }
    }

    #[test]
    fn a_whole_number_is_read_however_it_is_spelt_and_nothing_else_is() {
        let read = |text| serde_json::from_str::<Whole>(text).ok();
        for text in ["40", "40.0", "4E1", "4.00e+01", r#""40""#, r#"" 40.0""#] {
            assert_eq!(read(text), Some(Whole(40)), "{text}");
        }
        for text in ["-1", "-1.0", "4.5", "1e30", r#""""#, r#""1.000""#, r#""n/a""#, "true"] {
            assert_eq!(read(text), None, "{text}");
        }
    }
}
