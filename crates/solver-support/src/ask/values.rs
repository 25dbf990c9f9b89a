//! The values that the requests and answers of both solvers hold.

use std::fmt::{self, Display};
use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::{Error, parsed_option, schema};

schema!(crate::Count as "Count", {
    "description": "An exact whole number of any size.",
    "type": "string",
    "pattern": "^[0-9]+$",
});

/// The value that a JSON string or number spells.
///
/// # Errors
/// If it is neither, or does not parse.
pub fn from_text<'de, D: Deserializer<'de>, T: FromStr<Err: Display>>(
    deserializer: D,
) -> Result<T, D::Error> {
    let text = match serde_json::Value::deserialize(deserializer)? {
        serde_json::Value::String(text) => text,
        other => other.to_string(),
    };
    text.parse().map_err(de::Error::custom)
}

/// What decides a random answer. The same one gives the same answer in every language.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize)]
pub struct Seed(pub u64);

parsed_option!(Seed as "Seed", { "type": ["integer", "string"] });

impl FromStr for Seed {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let refusal = |_| format!("found {text:?}; a seed is a whole number from 0, below 2^64");
        text.parse().map(Self).map_err(refusal).map_err(Error::invalid)
    }
}

impl Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A row, a column or a place in a list. It counts from 0 here, and from 1 in JSON and in text.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Index(pub usize);

parsed_option!(Index as "Index", { "description": "From 1.", "type": "integer", "minimum": 1 });

impl FromStr for Index {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let index = text.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
        index.map(Self).ok_or_else(|| Error::invalid(format!("found {text:?}; it counts from 1")))
    }
}

impl Serialize for Index {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (self.0 + 1).serialize(serializer)
    }
}

/// The least and the most, either of which may be left open.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
pub struct Span(pub Option<u64>, pub Option<u64>);

impl Span {
    /// The numbers in it.
    pub fn range(self) -> RangeInclusive<u64> {
        self.0.unwrap_or(0)..=self.1.unwrap_or(u64::MAX)
    }
}

impl FromStr for Span {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let (least, most) = text.split_once("..").or(text.split_once('-')).unwrap_or((text, text));
        let end =
            |end: &str| Some(end.trim()).filter(|end| !end.is_empty()).map(str::parse).transpose();
        match (end(least), end(most)) {
            (Ok(least), Ok(most)) if least.or(most).is_some() => Ok(Self(least, most)),
            _ => Err(Error::invalid("give a range such as 120-150, 120- or ..150, or one number")),
        }
    }
}

/// A typed grid, as a request holds it.
#[derive(Debug, Deserialize)]
#[serde(untagged, expecting = "a grid is a string for each row, or one string of lines")]
pub enum Lines {
    /// One string of lines.
    Joined(String),
    /// A string for each row.
    Apart(Vec<String>),
}

schema!(Lines as "Lines", { "anyOf": [{ "type": "array", "items": { "type": "string" } }, { "type": "string" }] });

impl Lines {
    /// The text, with a line for each row.
    pub fn into_bytes(self) -> Vec<u8> {
        match self {
            Self::Joined(text) => text.into(),
            Self::Apart(rows) => rows.join("\n").into(),
        }
    }
}

/// Serialises as the string that a value displays as, without holding that string.
#[derive(Debug, Clone, Copy)]
#[cfg_attr(
    feature = "schemars",
    derive(schemars::JsonSchema),
    schemars(bound = "", inline, with = "String", description = "")
)]
pub struct Text<T>(pub T);

impl<T: Display> Serialize for Text<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

/// A field that an answer leaves out when it holds nothing.
pub trait Absent {
    /// Whether it holds nothing.
    fn is_absent(&self) -> bool;
}

impl<T> Absent for Option<T> {
    fn is_absent(&self) -> bool {
        self.is_none()
    }
}

impl<T> Absent for Vec<T> {
    fn is_absent(&self) -> bool {
        self.is_empty()
    }
}

impl<T> Absent for &[T] {
    fn is_absent(&self) -> bool {
        self.is_empty()
    }
}
