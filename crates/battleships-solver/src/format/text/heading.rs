//! The lines above a grid that state its rules: `fleet:` and `touching:`.

use grid_core::text::{Field, Line, ParseError};

use crate::format::read_number;
use crate::{Fleet, Puzzle};

#[derive(Default)]
pub(in crate::format) struct Heading {
    fleet: Option<Line>,
    touching: Option<Line>,
    repeated: Option<Line>,
    unknown: Option<Line>,
}

fn words_of(line: &Line) -> Vec<Field<'_>> {
    let words = line.content().split(|c| c.is_whitespace() || ":=,;|\"[]".contains(c));
    words.filter(|word| !word.is_empty()).collect()
}

fn is_value(word: &Field<'_>) -> bool {
    word.value().is_some() || switch(word).is_some()
}

/// Whether `line` looks meant to set the fleet or the touching rule, under another name. Skipped as
/// a title, it would change the answer in silence.
fn is_unknown_setting(line: &Line) -> bool {
    let words = words_of(line);
    let (label, values) = words.split_at(words.iter().position(is_value).unwrap_or(0));
    let is_word =
        |word: &Field<'_>| word.text().chars().all(|c| c.is_alphabetic() || "-_".contains(c));
    let is_small =
        |word: &Field<'_>| word.value().is_some_and(|value| value <= Puzzle::MAX_SIDE as u64);
    let mentions = |names: &[&str], slips: usize| {
        let is_near =
            |word: String| names.iter().any(|name| strsim::osa_distance(&word, name) <= slips);
        label
            .iter()
            .flat_map(|word| word.text().split(['-', '_']))
            .map(str::to_lowercase)
            .any(is_near)
    };
    if label.is_empty() || !label.iter().all(is_word) {
        return false;
    }
    match values {
        [value] if switch(value).is_some() => mentions(&["touching"], 2) || mentions(&["touch"], 1),
        // `Ships: 10` and `Fleet Street 2` are titles.
        [_] => label.len() == 1 && mentions(&["fleet"], 1) || mentions(&["touching"], 2),
        _ => values.iter().all(is_small) && mentions(&["fleet", "ships", "boats", "lengths"], 1),
    }
}

/// The words after `label`. Without a colon, only a value shows that the line is not a title.
fn values<'a>(line: &'a Line, label: &str) -> Option<Vec<Field<'a>>> {
    let content = line.content();
    let rest = content
        .text()
        .get(label.len()..)
        .filter(|_| content.text()[..label.len()].eq_ignore_ascii_case(label))?;
    let words = words_of(line);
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
            && (["fleet", "touching"].iter().any(|label| values(line, label).is_some())
                || is_unknown_setting(line))
    }

    pub(super) fn is_touching(line: &Line) -> bool {
        values(line, "touching").is_some()
    }

    /// Keeps `line` if it is one of these.
    pub(in crate::format) fn take(&mut self, line: &Line) -> bool {
        for (label, slot) in [("fleet", &mut self.fleet), ("touching", &mut self.touching)] {
            if values(line, label).is_some() {
                self.repeated = slot.replace(line.clone()).or(self.repeated.take());
                return true;
            }
        }
        let is_unknown = is_unknown_setting(line);
        if is_unknown {
            self.unknown = Some(line.clone());
        }
        is_unknown
    }

    /// The error for these lines if no grid follows them.
    pub(in crate::format) fn stray(&self) -> Option<ParseError> {
        let known = self.fleet.as_ref().or(self.touching.as_ref());
        self.unknown.as_ref().map(no_such_setting).or(known.map(no_grid))
    }

    pub(super) fn has_fleet(&self) -> bool {
        self.fleet.is_some()
    }

    pub(super) fn fleet(&self) -> Result<Option<Fleet>, ParseError> {
        if let Some(line) = &self.unknown {
            return Err(no_such_setting(line));
        }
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

fn no_such_setting(line: &Line) -> ParseError {
    line.content()
        .error("this looks like a setting, but the only ones are 'fleet:' and 'touching:'")
}
