use std::fmt;
use std::ops::RangeInclusive;

/// Something that a reader skipped or doubted in input that it could read.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Note {
    kind: NoteKind,
    lines: RangeInclusive<usize>,
    message: String,
}

/// The class of a [`Note`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum NoteKind {
    /// A line was skipped as a title.
    Title,
    /// A line was skipped as a title, though it touches a board whose size nothing else fixes.
    PossibleRow,
    /// The signs of a board may mean something other than what they were read as.
    DoubtfulSigns,
}

impl Note {
    pub(crate) fn new(kind: NoteKind, line: usize, message: String) -> Self {
        Self { kind, lines: line..=line, message }
    }

    pub(crate) fn extend_to(&mut self, line: usize) {
        self.lines = *self.lines.start()..=line;
    }

    /// Its class.
    pub fn kind(&self) -> NoteKind {
        self.kind
    }

    /// The line that it is about, from 1. In a very long run of titles, the last note spans the rest.
    pub fn lines(&self) -> RangeInclusive<usize> {
        self.lines.clone()
    }

    /// Whether the board may have been read wrong, so that the user should be told.
    pub fn is_warning(&self) -> bool {
        self.kind != NoteKind::Title
    }

    /// What happened, without the place.
    pub fn message(&self) -> &str {
        &self.message
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: {}", self.lines.start(), self.message)
    }
}
