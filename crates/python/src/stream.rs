//! Answers that come many at a time.

use binding_support::{Answers, Budget, Result};
use pyo3::prelude::*;

use crate::reply::Reply;
use crate::watch::{Limits, Watch};

/// Answers that are worked out as they are asked for.
#[pyclass(module = "grid_solvers._native")]
pub struct Stream {
    /// The lock is only for `Sync`. PyO3 refuses a second thread before it gets here.
    answers: std::sync::Mutex<Answers>,
    watch: Watch,
}

impl Stream {
    pub fn open(
        py: Python<'_>,
        limits: Limits,
        start: impl FnOnce(Budget) -> Result<Answers> + Send,
    ) -> Reply<Self> {
        let watch = Watch::new(limits)?;
        Ok(Self { answers: watch.run(py, start)?.into(), watch })
    }
}

#[pymethods]
impl Stream {
    /// The next one, if there is one.
    fn pull(&mut self, py: Python<'_>) -> Reply<Option<String>> {
        let answers = self.answers.get_mut().unwrap_or_else(|poisoned| poisoned.into_inner());
        self.watch.run(py, |_| answers.next().transpose())
    }
}
