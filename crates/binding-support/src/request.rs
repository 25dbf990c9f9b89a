//! Reading a request.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::time::Duration;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, de};

use crate::{Budget, Error, Result};

/// The request, or stored form, that `json` holds.
///
/// # Errors
/// If it holds none.
pub fn parse<T: DeserializeOwned>(json: &str) -> Result<T> {
    serde_json::from_str(json).map_err(|error| {
        // The place is in a text that the package wrote, and that its user never saw.
        let place = format!(" at line {} column {}", error.line(), error.column());
        Error::invalid(error.to_string().trim_end_matches(&place))
    })
}

/// The budget of these limits. They are floats, as JavaScript's numbers are, and may be infinite.
///
/// # Errors
/// If one is negative, or no number.
pub fn budget(seconds: Option<f64>, steps: Option<f64>, bytes: Option<f64>) -> Result<Budget> {
    if let Some(bad) =
        [seconds, steps, bytes].into_iter().flatten().find(|limit| !(0.0..).contains(limit))
    {
        return Err(Error::invalid(format!("found {bad}; a limit is a number from 0")));
    }
    let timeout = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    Ok(Budget::new()
        .with(timeout, Budget::timeout)
        .with(steps.map(|steps| steps as u64), Budget::max_steps)
        .with(bytes.map(|bytes| bytes as u64), Budget::max_memory))
}

/// A value that comes as the string from which it parses. Seeds do, since JavaScript would round a
/// 64-bit number.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Parsed<T>(pub T);

impl<'de, T: FromStr<Err: Display>> Deserialize<'de> for Parsed<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> std::result::Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map(Self).map_err(de::Error::custom)
    }
}

/// A seed, from its decimal string.
#[derive(Debug, Clone, Copy, Default, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct Seed(pub u64);

impl TryFrom<String> for Seed {
    type Error = String;

    fn try_from(text: String) -> std::result::Result<Self, String> {
        let refusal = |_| format!("found {text}; a seed is a whole number from 0, below 2^64");
        text.parse().map(Self).map_err(refusal)
    }
}

/// The least and the most, either of which may be null.
#[derive(Debug, Clone, Copy, Deserialize)]
pub(crate) struct Span<T>(Option<T>, Option<T>);

impl<T: Default> Span<T> {
    pub fn up_to(self, greatest: T) -> RangeInclusive<T> {
        self.0.unwrap_or_default()..=self.1.unwrap_or(greatest)
    }
}

/// Applies a builder's method only where its option was given.
pub(crate) trait With: Sized {
    fn with<T>(self, option: Option<T>, set: impl FnOnce(Self, T) -> Self) -> Self {
        match option {
            Some(value) => set(self, value),
            None => self,
        }
    }

    fn with_parsed<T>(self, option: Option<Parsed<T>>, set: impl FnOnce(Self, T) -> Self) -> Self {
        self.with(option.map(|parsed| parsed.0), set)
    }
}

impl<Builder> With for Builder {}
