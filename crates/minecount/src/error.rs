use std::fmt;

use grid_core::text::ParseError;
use solver_support::GaveUp;

use crate::Contradiction;

/// Why a call has no answer.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Error(Cause);

#[derive(Debug, Clone, PartialEq, Eq)]
enum Cause {
    Parse(ParseError),
    GaveUp(GaveUp),
    Message(ErrorKind, String),
}

/// The class of an [`Error`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// Text or a file could not be read; see [`Error::parse_error`].
    Parse,
    /// An argument makes no sense, such as a cell outside the board.
    Invalid,
    /// A format cannot hold the board.
    Unsupported,
    /// A limit of the budget was reached; see [`Error::gave_up`].
    GaveUp,
    /// A [`Contradiction`] was passed on with `?`.
    Contradiction,
    /// The generator found no board of the kind asked for.
    NotFound,
}

impl Error {
    pub(crate) fn new(kind: ErrorKind, message: impl fmt::Display) -> Self {
        Self(Cause::Message(kind, message.to_string()))
    }

    pub(crate) fn invalid(message: impl fmt::Display) -> Self {
        Self::new(ErrorKind::Invalid, message)
    }

    /// The class of this error.
    pub fn kind(&self) -> ErrorKind {
        match self.0 {
            Cause::Parse(_) => ErrorKind::Parse,
            Cause::GaveUp(_) => ErrorKind::GaveUp,
            Cause::Message(kind, _) => kind,
        }
    }

    /// The line, column and cause, if the input could not be read.
    pub fn parse_error(&self) -> Option<&ParseError> {
        if let Cause::Parse(error) = &self.0 { Some(error) } else { None }
    }

    /// The limit, if one was reached.
    pub fn gave_up(&self) -> Option<GaveUp> {
        if let Cause::GaveUp(gave_up) = self.0 { Some(gave_up) } else { None }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Cause::Parse(error) => error.fmt(f),
            Cause::GaveUp(gave_up) => gave_up.fmt(f),
            Cause::Message(_, message) => f.write_str(message),
        }
    }
}

impl std::error::Error for Error {}

impl From<ParseError> for Error {
    fn from(error: ParseError) -> Self {
        Self(Cause::Parse(error))
    }
}

impl From<GaveUp> for Error {
    fn from(gave_up: GaveUp) -> Self {
        Self(Cause::GaveUp(gave_up))
    }
}

impl From<grid_core::Error> for Error {
    fn from(error: grid_core::Error) -> Self {
        Self::invalid(error)
    }
}

impl From<Contradiction> for Error {
    fn from(contradiction: Contradiction) -> Self {
        Self::new(ErrorKind::Contradiction, contradiction)
    }
}
