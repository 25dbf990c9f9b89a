use std::{fmt, io};

/// `text` with a space for each control character, so that it cannot steer a terminal. Whatever may
/// quote a user's text or a file's name goes through this.
#[doc(hidden)]
pub fn printable(text: impl fmt::Display) -> String {
    text.to_string().replace(char::is_control, " ")
}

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
    offset: Option<usize>,
    file: Option<String>,
    advice: Option<Advice>,
}

/// A setting that may mend an error. Each front end names the setting in its own way.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Advice {
    /// Its name in snake case, such as `signs`.
    pub setting: &'static str,
    /// What it does, as the rest of a sentence that begins with its name.
    pub effect: &'static str,
}

impl ParseError {
    /// An error at `line` and `column`, both from 1.
    pub fn new(line: usize, column: usize, cause: impl fmt::Display) -> Self {
        Self(Box::new(Detail {
            line,
            column,
            cause: printable(cause),
            text: None,
            io_kind: None,
            offset: None,
            file: None,
            advice: None,
        }))
    }

    /// An error `offset` bytes into a binary file. Such a file is one line, whose columns are bytes.
    pub fn at_byte(offset: usize, cause: impl fmt::Display) -> Self {
        let mut error = Self::new(1, offset.saturating_add(1), cause);
        error.0.offset = Some(offset);
        error
    }

    /// The number of bytes before the place, in a binary file.
    pub fn offset(&self) -> Option<usize> {
        self.0.offset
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

    /// This error with a setting that may mend it, or with none.
    #[must_use]
    pub fn with_advice(mut self, advice: impl Into<Option<Advice>>) -> Self {
        self.0.advice = advice.into();
        self
    }

    /// The setting that may mend it, if there is one.
    pub fn advice(&self) -> Option<Advice> {
        self.0.advice
    }

    /// This error, in another file than the main input.
    #[must_use]
    pub fn in_file(mut self, name: impl Into<String>) -> Self {
        self.0.file = Some(name.into());
        self
    }

    /// The name of its file, if that is not the main input.
    pub fn file(&self) -> Option<&str> {
        self.0.file.as_deref()
    }

    /// The place and the cause, without the [advice](ParseError::advice).
    pub fn problem(&self) -> String {
        let Detail { line, column, cause, .. } = &*self.0;
        match self.0.offset {
            Some(offset) => format!("byte offset {offset}: {cause}"),
            None => format!("line {line}, column {column}: {cause}"),
        }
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
        f.write_str(&self.problem())?;
        self.advice().map_or(Ok(()), |it| write!(f, "; the setting `{}` {}", it.setting, it.effect))
    }
}

impl std::error::Error for ParseError {}
