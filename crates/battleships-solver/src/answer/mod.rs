//! Every question as a request and an answer, for any front end (feature `serde`).
//!
//! A request holds a question's options, and reads from JSON or, with the feature `clap`, from flags.
//! An answer owns what was found, and serialises as the command's JSON, a piece at a time.
//!
//! ```
//! use battleships_solver::answer::{Question, SolveRequest};
//! use battleships_solver::{Budget, Puzzle};
//! let puzzle: Puzzle = "3x1f3,0,0,1:1,1,1,3,".parse()?;
//! let found = SolveRequest::default().ask(&puzzle, Budget::new())?;
//! assert_eq!(serde_json::to_string(&found)?, r#"{"solutions":"unique","grid":["<X>"]}"#);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod clues;
mod exports;
mod making;
mod odds;
mod pictures;
mod pieces;
mod reading;
mod reasoning;
mod solutions;
mod steps;
mod tally;

pub use clues::*;
pub use exports::*;
pub use making::*;
pub use odds::*;
pub use pictures::*;
#[cfg(feature = "pdf")]
pub use puzzle_print::Pages;
pub use reading::*;
pub use reasoning::*;
pub use solutions::*;
pub use solver_support::ask::{Answers, Index, Question, Seed, Series, Span};
use solver_support::ask::{Subject, Table};
pub use tally::*;

use crate::{Game, Puzzle, Solution};

impl Subject for Puzzle {
    fn questions(table: &mut impl Table<Self>) {
        table.one::<SolveRequest>("solve");
        table.many::<SolutionsRequest>("solutions");
        table.one::<CheckRequest>("check");
        table.one::<CountRequest>("count");
        table.one::<ProbabilitiesRequest>("probabilities");
        table.many::<SamplesRequest>("samples");
        table.one::<EstimateCountRequest>("estimate_count");
        table.one::<EstimateProbabilitiesRequest>("estimate_probabilities");
        table.one::<CluesRequest>("clues");
        table.one::<ExplainRequest>("explain");
        table.one::<GradeRequest>("grade");
        table.one::<HintRequest>("hint");
        table.one::<CheckMarksRequest>("check_marks");
        table.one::<TallyRequest>("tally");
        table.one::<SvgRequest>("svg");
        table.one::<ExportModelRequest>("export_model");
    }
}

impl Subject for Game {
    fn questions(table: &mut impl Table<Self>) {
        table.one::<TargetRequest>("target");
    }
}

impl Subject for Solution {
    fn questions(table: &mut impl Table<Self>) {
        table.one::<DesignRequest>("design");
    }
}

impl Subject for AnyLayout {
    fn questions(table: &mut impl Table<Self>) {
        table.many::<GenerateRequest>("generate");
        table.one::<ContestTestsRequest>("contest_tests");
    }
}
