//! What both commands write for people who test solvers.

use std::path::PathBuf;

use clap::Args;
use solver_support::ask::{ContestTests, ExportedModel, Question};
use solver_support::{Error, ModelFormat};

use crate::draft::is_same_place;
use crate::json_stream::json_line;
use crate::{Failure, Printer, Session};

/// What `convert` writes.
#[derive(Debug, Clone, Copy)]
pub enum Target<Format> {
    /// The puzzle itself.
    Format(Format),
    /// Its model, for another solver.
    Model(ModelFormat),
}

impl<Format> Target<Format> {
    /// The model format of this `name`, or else the `format`.
    ///
    /// # Errors
    /// If there is neither; the message lists them all.
    pub fn named(name: &str, format: Result<Format, impl ToString>) -> Result<Self, String> {
        let models: Vec<String> = ModelFormat::ALL.iter().map(ModelFormat::to_string).collect();
        let format =
            format.map_err(|error| format!("{}, {}", error.to_string(), models.join(", ")));
        name.parse().map(Self::Model).or_else(|_: Error| format.map(Self::Format))
    }
}

impl Printer<'_> {
    /// Prints the model of `subject`, which must be the input's only item.
    ///
    /// # Errors
    /// If it is a later one, the budget ends first, or the output cannot be written.
    pub fn print_model<S>(
        &mut self,
        subject: &S,
        request: &impl Question<S, Answer = ExportedModel>,
    ) -> Result<(), Failure> {
        if self.number() > 1 {
            return Err(Failure::invalid("a file holds only one model; convert each by itself"));
        }
        let model = request.ask(subject, self.budget())?;
        self.print(model.text)
    }
}

/// Where a test of the contest task goes.
#[derive(Debug, Args)]
#[command(about = None, long_about = None)]
pub struct TestFiles {
    /// The file for the cases [default: standard output]
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
    /// The file for their answers
    #[arg(long, value_name = "OUT")]
    answers: Option<PathBuf>,
}

impl TestFiles {
    /// Writes `tests`. With `--json`, one object that has the answers too takes the place of the cases.
    ///
    /// # Errors
    /// If the two files are one, or either cannot be written.
    pub fn write(&self, session: &Session, tests: &ContestTests) -> Result<(), Failure> {
        if let (Some(output), Some(answers)) = (&self.output, &self.answers)
            && is_same_place(output, answers)
        {
            return Err(Failure::invalid("the cases and their answers need a file each"));
        }
        session.printing_to(self.output.as_deref(), || match session.json() {
            true => session.print(json_line(tests)),
            false => session.print(&tests.input),
        })?;
        let Some(path) = &self.answers else { return Ok(()) };
        session.printing_to(Some(path), || session.print(&tests.output))
    }
}
