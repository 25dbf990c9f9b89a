//! Questions as data, declared once for the commands, Python and JavaScript.
//!
//! A question is a request type, made by [`request!`](crate::request), that implements [`Question`]
//! or [`Series`]. Its answer's JSON is declared by [`answer!`](crate::answer). A [`Subject`] lists the
//! questions about it, and the bindings and their generated types come from that list.

mod declare;
mod files;
mod values;

pub use files::{ContestTests, ExportedModel};
use serde::Serialize;
use serde::de::DeserializeOwned;
pub use values::{Absent, Index, Lines, Seed, Span, Text, from_text};

use crate::{Budget, Error};

/// Has a JSON Schema, where the feature `schemars` is on.
#[cfg(feature = "schemars")]
pub trait Described: schemars::JsonSchema {}
#[cfg(feature = "schemars")]
impl<T: schemars::JsonSchema> Described for T {}

/// Has a JSON Schema, where the feature `schemars` is on.
#[cfg(not(feature = "schemars"))]
pub trait Described {}
#[cfg(not(feature = "schemars"))]
impl<T> Described for T {}

/// A request with one answer about an `S`.
pub trait Question<S> {
    /// It serialises as the command's JSON.
    type Answer: Serialize;
    /// Whether it shares its work among threads.
    const USES_THREADS: bool = false;
    /// Whether it answers at a limit with the best that it has, which must then still be printed.
    const SETTLES_AT_LIMIT: bool = false;

    /// Asks it, with one allowance of time and steps for all the calls that this takes.
    ///
    /// # Errors
    /// If the request does not suit the subject, or the budget ends first.
    fn ask(&self, subject: &S, budget: Budget) -> Result<Self::Answer, Error>;
}

/// Answers that are worked out as they are asked for.
pub type Answers<T> = Box<dyn Iterator<Item = Result<T, Error>> + Send>;

/// A request with many answers about an `S`.
pub trait Series<S> {
    /// Each serialises as a line of the command's JSON.
    type Answer: Serialize + 'static;
    /// Whether it shares its work among threads.
    const USES_THREADS: bool = false;

    /// Begins to ask it.
    ///
    /// # Errors
    /// If the request does not suit the subject, or the budget ends first.
    fn answers(&self, subject: &S, budget: Budget) -> Result<Answers<Self::Answer>, Error>;
}

/// What is told each question about an `S`, under its name in the packages.
pub trait Table<S> {
    /// Takes a question with one answer.
    fn one<Q>(&mut self, name: &'static str)
    where
        Q: Question<S, Answer: Described> + DeserializeOwned + Described;

    /// Takes a question with many.
    fn many<Q>(&mut self, name: &'static str)
    where
        Q: Series<S, Answer: Described> + DeserializeOwned + Described;
}

/// What questions are asked about, such as a puzzle or a recorded game.
pub trait Subject: Sized {
    /// Whether [`Subject::warning`] ever gives one.
    const MAY_WARN: bool = false;

    /// Tells `table` every question about it.
    fn questions(table: &mut impl Table<Self>);

    /// What every answer about it has to say.
    fn warning(&self) -> Option<String> {
        None
    }
}

/// An answer with its subject's [warning](Subject::warning), if that has one.
#[derive(Debug, Serialize)]
#[serde(untagged)]
pub enum Warned<A> {
    /// As it is.
    Plain(A),
    /// With one more field.
    With {
        /// The other fields.
        #[serde(flatten)]
        answer: A,
        /// A clause.
        warning: String,
    },
}

impl<A> Warned<A> {
    /// `answer`, with `warning` if there is one.
    pub fn new(answer: A, warning: Option<String>) -> Self {
        match warning {
            Some(warning) => Self::With { answer, warning },
            None => Self::Plain(answer),
        }
    }
}

/// Applies a builder's method only where its option was given.
pub trait With: Sized {
    /// `set(self, value)`, or without a value `self`.
    fn with<T>(self, option: Option<T>, set: impl FnOnce(Self, T) -> Self) -> Self {
        match option {
            Some(value) => set(self, value),
            None => self,
        }
    }
}

impl<Builder> With for Builder {}
