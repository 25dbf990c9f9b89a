//! The lines above a grid that state its rules: `fleet:` and `touching:`.

use grid_core::text::{Field, Line, ParseError};

use crate::Fleet;
use crate::format::read_number;

#[derive(Default)]
pub(in crate::format) struct Heading {
    fleet: Option<Line>,
    touching: Option<Line>,
    repeated: Option<Line>,
}

/// The words after `label`. Without a colon, only a value shows that the line is not a title.
fn values<'a>(line: &'a Line, label: &str) -> Option<Vec<Field<'a>>> {
    let content = line.content();
    let rest = content
        .text()
        .get(label.len()..)
        .filter(|_| content.text()[..label.len()].eq_ignore_ascii_case(label))?;
    let words: Vec<_> = content
        .split(|c| c.is_whitespace() || ":=,;|\"[]".contains(c))
        .filter(|word| !word.is_empty())
        .collect();
    let is_value = |word: &Field<'_>| word.value().is_some() || switch(word).is_some();
    let is_setting = rest.trim_start().starts_with([':', '='])
        || words.len() > 1 && words[1..].iter().all(is_value);
    (is_setting && words[0].text().len() == label.len()).then(|| words[1..].to_vec())
}

fn switch(word: &Field<'_>) -> Option<bool> {
    ["no", "yes", "false", "true"]
        .iter()
        .position(|name| name.eq_ignore_ascii_case(word.text()))
        .map(|at| at % 2 == 1)
}

impl Heading {
    pub(super) fn is_part(line: &Line) -> bool {
        line.text().len() <= crate::format::MAX_PUZZLE_BYTES
            && ["fleet", "touching"].iter().any(|label| values(line, label).is_some())
    }

    /// Keeps `line` if it is one of these.
    pub(in crate::format) fn take(&mut self, line: &Line) -> bool {
        for (label, slot) in [("fleet", &mut self.fleet), ("touching", &mut self.touching)] {
            if values(line, label).is_some() {
                self.repeated = slot.replace(line.clone()).or(self.repeated.take());
                return true;
            }
        }
        false
    }

    /// The error for these lines if no grid follows them.
    pub(in crate::format) fn stray(&self) -> Option<ParseError> {
        self.fleet.as_ref().or(self.touching.as_ref()).map(no_grid)
    }

    pub(super) fn has_fleet(&self) -> bool {
        self.fleet.is_some()
    }

    pub(super) fn fleet(&self) -> Result<Option<Fleet>, ParseError> {
        if let Some(line) = &self.repeated {
            return Err(no_grid(line));
        }
        let Some(line) = &self.fleet else { return Ok(None) };
        let words = values(line, "fleet").unwrap_or_default();
        let lengths: Vec<usize> = words
            .iter()
            .map(|word| read_number(word, "a ship's length"))
            .collect::<Result<_, _>>()?;
        Fleet::new(lengths).map(Some).map_err(|error| line.error(1, error))
    }

    pub(super) fn touching(&self) -> Result<bool, ParseError> {
        let Some(line) = &self.touching else { return Ok(false) };
        let value = match &values(line, "touching").unwrap_or_default()[..] {
            [word] => switch(word),
            _ => None,
        };
        value.ok_or_else(|| line.error_at_end("touching is 'yes' or 'no'"))
    }
}

fn no_grid(line: &Line) -> ParseError {
    line.error(1, "this line belongs above a grid, and none follows it")
}
