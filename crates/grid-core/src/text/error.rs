use std::{fmt, io};

/// What is wrong with some input, and where.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ParseError(Box<Detail>);

#[derive(Debug, Clone, PartialEq, Eq)]
struct Detail {
    line: usize,
    column: usize,
    cause: String,
    text: Option<String>,
    io_kind: Option<io::ErrorKind>,
}

impl ParseError {
    /// An error at `line` and `column`, both from 1.
    pub fn new(line: usize, column: usize, cause: impl fmt::Display) -> Self {
        Self(Box::new(Detail { line, column, cause: cause.to_string(), text: None, io_kind: None }))
    }

    /// The error for input that could not be read beyond `line` and `column`.
    pub fn unreadable(line: usize, column: usize, error: &io::Error) -> Self {
        let mut unreadable = Self::new(line, column, format!("cannot read the input: {error}"));
        unreadable.0.io_kind = Some(error.kind());
        unreadable
    }

    /// Why reading failed, if the fault lies there and not in the text.
    pub fn io_kind(&self) -> Option<io::ErrorKind> {
        self.0.io_kind
    }

    /// This error with the text of its line, for a display that shows it.
    #[must_use]
    pub fn with_text(mut self, text: impl Into<String>) -> Self {
        self.0.text = Some(text.into());
        self
    }

    /// The line, from 1.
    pub fn line(&self) -> usize {
        self.0.line
    }

    /// The column in characters, from 1.
    pub fn column(&self) -> usize {
        self.0.column
    }

    /// What is wrong, without the place.
    pub fn cause(&self) -> &str {
        &self.0.cause
    }

    /// The text of the line, where there is one.
    pub fn text(&self) -> Option<&str> {
        self.0.text.as_deref()
    }
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}: {}", self.0.line, self.0.column, self.0.cause)
    }
}

impl std::error::Error for ParseError {}
