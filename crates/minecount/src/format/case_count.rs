//! The number that may stand before a batch of boards, and the tally that is held against it.

use std::io::Read;

use grid_core::text::{Line, LineReader, ParseError};

use crate::words::counted;

#[derive(Debug, Default)]
pub(super) struct CaseCount {
    announced: Option<(u64, Line)>,
    /// Boards met since, good or bad.
    met: u64,
}

impl CaseCount {
    pub fn announce(&mut self, cases: u64, line: Line) {
        *self = Self { announced: Some((cases, line)), met: 0 };
    }

    pub fn meet_board(&mut self) {
        self.met += 1;
    }

    pub fn is_at_start(&self) -> bool {
        self.announced.is_none() && self.met == 0
    }

    /// Whether a count may stand after `more` further boards: at the start, or where a batch ends.
    pub fn is_due_after(&self, more: u64) -> bool {
        self.announced.as_ref().map_or(0, |(cases, _)| *cases) == self.met + more
    }

    /// At the end of the input: an error if the boards are not as many as announced.
    pub fn check(&self, lines: &LineReader<impl Read>) -> Result<(), ParseError> {
        let Some((cases, line)) = self.announced.as_ref().filter(|_| !self.is_due_after(0)) else {
            return Ok(());
        };
        let announced = counted(*cases as usize, "case");
        let cause =
            format!("line {} announces {announced}, but there are {}", line.number(), self.met);
        Err(if self.met < *cases { lines.error_at_end(cause) } else { line.content().error(cause) })
    }
}
