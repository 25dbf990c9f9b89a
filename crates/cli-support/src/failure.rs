use std::fmt::Display;
use std::io;

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use grid_core::text::{Advice, ParseError, printable};
use serde::Serialize;
use solver_support::{Error, ErrorKind, GaveUp, Limit};

use crate::json_stream::json_line;

/// Why a command, or one item of a batch, has no answer.
#[derive(Debug)]
pub enum Failure {
    /// Bad input at a known place: exit 2.
    Parse(ParseError),
    /// Bad usage, bad input with no one place, or a file that cannot be written: exit 2.
    Invalid(String),
    /// A limit was reached: exit 3. The message names the flag that raises it.
    GaveUp(String),
    /// Nobody reads the output any more, which ends the command quietly.
    ClosedPipe,
}

/// Characters of a long line shown on each side of the fault.
const CONTEXT: usize = 60;

impl Failure {
    /// Bad usage or input, for the reason given.
    pub fn invalid(cause: impl Display) -> Self {
        Self::Invalid(cause.to_string())
    }

    /// That of `error`, and if that is a search that found nothing, with the `flag` that lengthens it.
    pub fn of_search(error: Error, flag: &str) -> Self {
        match error.kind() {
            ErrorKind::NotFound => Self::GaveUp(format!("{error}; {flag} raises the limit")),
            _ => error.into(),
        }
    }

    /// The exit status that tells of it.
    pub(crate) fn exit_code(&self) -> u8 {
        match self {
            Self::Parse(_) | Self::Invalid(_) => 2,
            Self::GaveUp(_) => 3,
            Self::ClosedPipe => 0,
        }
    }

    /// Where it happened, for item `number` (from 1) of `input`. A parse error has its own line.
    pub(crate) fn place(&self, input: &str, number: u64) -> String {
        match self {
            Self::Parse(error) => error.file().unwrap_or(input).to_owned(),
            _ if input.is_empty() => format!("item {number}"),
            _ => format!("{input}: item {number}"),
        }
    }

    /// The line that stands in the place of an answer with `--json`.
    pub(crate) fn json_line(&self, place: &str) -> String {
        #[derive(Serialize)]
        struct Failed {
            error: String,
        }
        json_line(&Failed { error: self.summary(place) })
    }

    /// One line with the place and the cause.
    fn summary(&self, place: &str) -> String {
        let separator = if place.is_empty() { "" } else { ": " };
        match self {
            Self::Parse(error) => {
                let flag =
                    |it: Advice| format!("; --{} {}", it.setting.replace('_', "-"), it.effect);
                let advice = error.advice().map(flag).unwrap_or_default();
                printable(format_args!("{place}{separator}{}{advice}", error.problem()))
            }
            Self::Invalid(cause) | Self::GaveUp(cause) => {
                printable(format_args!("{place}{separator}{cause}"))
            }
            Self::ClosedPipe => "the output was closed".to_owned(),
        }
    }

    /// The summary, and under it the faulty line with a mark.
    pub(crate) fn report(&self, place: &str) -> String {
        let title = Level::ERROR.primary_title(self.summary(place));
        let group = match self {
            Self::Parse(error) if error.text().is_some() => {
                let skipped = error.column().saturating_sub(1 + CONTEXT);
                let shown = error.text().unwrap_or_default().chars().skip(skipped);
                // The renderer has pictures for the controls of ASCII, but passes the others on.
                let visible =
                    |c: char| if c.is_control() && !c.is_ascii() { '\u{fffd}' } else { c };
                let shown: String = shown.take(2 * CONTEXT).map(visible).collect();
                let mut marked = shown.char_indices().skip(error.column().max(1) - 1 - skipped);
                let span =
                    marked.next().map_or(shown.len()..shown.len(), |(at, c)| at..at + c.len_utf8());
                let snippet = Snippet::source(shown).line_start(error.line());
                title.element(snippet.annotation(AnnotationKind::Primary.span(span)))
            }
            _ => annotate_snippets::Group::with_title(title),
        };
        Renderer::styled().render(&[group])
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        match (error.parse_error(), error.gave_up()) {
            (Some(parse), _) => parse.clone().into(),
            (_, Some(gave_up)) => gave_up.into(),
            // A search that finds nothing has given up, and has not met bad input.
            _ if error.kind() == ErrorKind::NotFound => Self::GaveUp(error.to_string()),
            _ => Self::invalid(error),
        }
    }
}

impl From<ParseError> for Failure {
    fn from(error: ParseError) -> Self {
        Self::Parse(error)
    }
}

impl From<grid_core::Error> for Failure {
    fn from(error: grid_core::Error) -> Self {
        Self::invalid(error)
    }
}

impl From<GaveUp> for Failure {
    fn from(gave_up: GaveUp) -> Self {
        Self::GaveUp(match gave_up.limit() {
            Limit::Memory => format!("{gave_up}; --max-memory raises the limit"),
            Limit::Time => format!("{gave_up}; --timeout raises the limit"),
            Limit::Steps => format!("{gave_up}; --max-steps raises the limit"),
            _ => gave_up.to_string(),
        })
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::Invalid(format!("cannot write the output: {error}")),
        }
    }
}
