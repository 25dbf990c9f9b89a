//! Making puzzles, of random fleets or of a drawn one.

use battleships_solver::{Dims, Fleet, Generator, Grade};
use serde::Deserialize;

use super::puzzles::Reading;
use crate::reply::each;
use crate::request::{Parsed, Seed, Span, With};
use crate::{Answers, Budget, Result};

const USUAL_SIDE: usize = 10;

/// What is asked of new puzzles.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Making {
    /// The solution, a line for each row. It decides the size.
    drawing: Option<String>,
    rows: Option<usize>,
    cols: Option<usize>,
    count: Option<usize>,
    grade: Option<Parsed<Grade>>,
    fleet: Option<Vec<usize>>,
    #[serde(default)]
    seed: Seed,
    hidden_sums: Option<usize>,
    max_givens: Option<usize>,
    extra_givens: Option<usize>,
    score: Option<Span<u64>>,
    max_trials: Option<usize>,
}

impl Making {
    /// The puzzles, in our JSON format. The budget is for each, and without a `count` they go on
    /// until no new one is found.
    pub fn puzzles(self, budget: Budget) -> Result<Answers> {
        let grade = self.grade.map_or(Grade::Medium, |grade| grade.0);
        let generator = match self.drawing {
            Some(text) => {
                Generator::for_layout(&Reading::default().drawing(text.as_bytes())?, grade)?
            }
            None => {
                let rows = self.rows.or(self.cols).unwrap_or(USUAL_SIDE);
                Generator::new(Dims::new(rows, self.cols.unwrap_or(rows))?, grade)
            }
        };
        let generator = generator
            .seed(self.seed.0)
            .budget(budget.clone())
            .with(self.fleet.map(Fleet::new).transpose()?, Generator::fleet)
            .with(self.hidden_sums, Generator::hidden_sums)
            .with(self.max_givens, Generator::max_givens)
            .with(self.extra_givens, Generator::extra_givens)
            .with(self.score.map(|score| score.up_to(u64::MAX)), Generator::scores)
            .with(self.max_trials, Generator::max_trials);
        Ok(each(generator.puzzles(self.count.unwrap_or(usize::MAX)), budget))
    }
}
