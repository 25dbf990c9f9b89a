//! Writing an answer, within the budget of its question.

use std::fmt::Display;
use std::io;

use serde::Serialize;
use solver_support::work::Meter;
use solver_support::{GaveUp, Note, Warning};

use crate::failure::without_flags;
use crate::{Budget, Error, Progress, Result};

/// Bytes between two looks at the limits.
const STRIDE: usize = 1 << 16;
/// The text is held here with room to grow, then by the other language, and then as its values.
const COPIES: u64 = 4;

/// The answers to a question that has many, each as JSON.
pub type Answers = Box<dyn Iterator<Item = Result<String>> + Send>;

/// A file that was written.
#[derive(Debug)]
pub struct File {
    /// Its content.
    pub bytes: Vec<u8>,
    /// What it leaves out, or who will not open it.
    pub warnings: Vec<String>,
}

impl File {
    pub(crate) fn new(bytes: Vec<u8>, warnings: Vec<Warning>) -> Self {
        Self { bytes, warnings: warnings.iter().map(Warning::to_string).collect() }
    }
}

/// What a file holds. A bad item does not cost the others.
#[derive(Debug)]
pub struct Loaded<T> {
    /// Each item, or the error in its place.
    pub items: Vec<Result<T>>,
    /// Where the reader doubts that it has understood.
    pub warnings: Vec<String>,
}

impl<T> Loaded<T> {
    /// Reads at most `most` items. They are held at once, each taking about `bytes_of` it.
    pub(crate) fn from<Reader: Iterator<Item = Result<T>>>(
        mut reader: Reader,
        notes: impl Fn(&Reader) -> &[Note],
        bytes_of: impl Fn(&T) -> usize,
        most: usize,
    ) -> Result<Self> {
        const BYTES_OF_ANY_ITEM: usize = 512;
        let mut loaded = Self { items: Vec::new(), warnings: Vec::new() };
        let mut held = Meter::new(&Budget::new()).reserve(0)?;
        while loaded.items.len() < most {
            let item = reader.next();
            let doubts = notes(&reader).iter().filter(|note| note.is_warning());
            loaded.warnings.extend(doubts.map(without_flags));
            let Some(item) = item else { break };
            held.grow((BYTES_OF_ANY_ITEM + item.as_ref().map_or(0, &bytes_of)) as u64)?;
            loaded.items.push(item);
        }
        Ok(loaded)
    }

    /// The only item, which is called a `what`, and the warnings.
    pub(crate) fn only(self, what: &str) -> Result<(T, Vec<String>)> {
        let items: Vec<T> = self.items.into_iter().collect::<Result<_>>()?;
        match <[T; 1]>::try_from(items) {
            Ok([only]) => Ok((only, self.warnings)),
            Err(items) if items.is_empty() => {
                Err(Error::invalid(format!("the input holds no {what}")))
            }
            Err(_) => Err(Error::invalid(format!(
                "the input holds several {what}s; `read` gives them all"
            ))),
        }
    }
}

struct Bounded {
    bytes: Vec<u8>,
    meter: Meter,
    check_at: usize,
    stopped: Option<GaveUp>,
}

impl Bounded {
    fn check(&mut self) -> std::result::Result<(), GaveUp> {
        self.check_at = self.bytes.len() + STRIDE;
        self.meter.reserve(COPIES * self.bytes.len() as u64)?;
        self.meter.check()
    }
}

impl io::Write for Bounded {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.bytes.extend_from_slice(bytes);
        if self.bytes.len() > self.check_at {
            self.stopped = self.check().err();
        }
        self.stopped.map_or(Ok(bytes.len()), |gave_up| Err(io::Error::other(gave_up)))
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// `answer` as JSON.
///
/// # Errors
/// If the text outgrows the budget, as exact odds and case splits can.
pub fn json(answer: &impl Serialize, budget: &Budget) -> Result<String> {
    let meter = Meter::new(budget);
    let mut out = Bounded { bytes: Vec::new(), meter, check_at: STRIDE, stopped: None };
    match serde_json::to_writer(&mut out, answer) {
        Ok(()) => String::from_utf8(out.bytes).map_err(Error::invalid),
        Err(error) => Err(out.stopped.map_or_else(|| Error::invalid(error), Error::from)),
    }
}

/// How far a call has come: `steps`, and where they are known `percent`, `items` and `bounds`.
pub fn progress_json(progress: Progress) -> String {
    #[derive(Serialize)]
    struct Shape {
        steps: u64,
        percent: Option<u8>,
        items: Option<(u64, u64)>,
        bounds: Option<(u64, u64)>,
    }
    let shape = Shape {
        steps: progress.steps(),
        percent: progress.percent_done(),
        items: progress.items(),
        bounds: progress.bounds(),
    };
    serde_json::to_string(&shape).expect("it has only numbers")
}

/// Each of `answers` as JSON.
pub(crate) fn each<T: Serialize>(
    answers: impl Iterator<Item = Result<T>> + Send + 'static,
    budget: Budget,
) -> Answers {
    Box::new(answers.map(move |answer| json(&answer?, &budget)))
}

/// A contest task's output: each answer on a line, after `label` and its number.
pub(crate) fn contest_output(
    answers: impl Iterator<Item = Result<impl Display>>,
    label: &str,
) -> Result<String> {
    (1..)
        .zip(answers)
        .map(|(number, answer)| Ok(format!("{label}{number}: {}\n", answer?)))
        .collect()
}
