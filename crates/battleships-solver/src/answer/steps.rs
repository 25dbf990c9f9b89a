//! The shape of a step, with the chains inside it.

use serde::{Serialize, Serializer};
use solver_support::shape::{List, Text};

use super::pieces::{ClueShape, PlaceShape};
use crate::{Assumption, Case, Contradiction, Line, Step};

#[derive(Clone, Copy)]
pub(super) struct StepShape<'a> {
    pub step: &'a Step,
    pub with_cases: bool,
}

impl StepShape<'_> {
    pub fn list(steps: &[Step], with_cases: bool) -> impl Serialize {
        List(steps.iter().map(move |step| StepShape { step, with_cases }))
    }
}

impl Serialize for StepShape<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Shape<'a, Clues, Places, Lines, Cases> {
            rule: &'static str,
            grade: &'static str,
            text: Text<&'a Step>,
            cells: Clues,
            because: Places,
            lines: Lines,
            #[serde(skip_serializing_if = "Option::is_none")]
            sum: Option<usize>,
            #[serde(skip_serializing_if = "Option::is_none")]
            cases: Option<Cases>,
        }
        let step = self.step;
        let shows_cases = self.with_cases && !step.cases().is_empty();
        let shape = Shape {
            rule: step.rule().name(),
            grade: step.rule().grade().name(),
            text: Text(step),
            cells: ClueShape::list(step.fixes()),
            because: PlaceShape::list(step.because()),
            lines: List(step.lines().iter().copied().map(LineShape::of)),
            sum: step.sum().map(|(_, sum)| sum),
            cases: shows_cases.then(|| List(step.cases().iter().map(case_shape))),
        };
        shape.serialize(serializer)
    }
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum LineShape {
    Row(usize),
    Col(usize),
}

impl LineShape {
    fn of(line: Line) -> Self {
        match line {
            Line::Row(row) => Self::Row(row + 1),
            Line::Column(col) => Self::Col(col + 1),
        }
    }
}

fn case_shape(case: &Case) -> impl Serialize {
    #[derive(Serialize)]
    struct Shape<Steps> {
        assumption: Vec<ClueShape>,
        contradiction: Text<Contradiction>,
        steps: Steps,
    }
    let assumption = match case.assumption() {
        Assumption::Square(clue) => vec![ClueShape::of(clue)],
        Assumption::Ship(ship) => ship.parts().map(ClueShape::of).collect(),
    };
    let steps = StepShape::list(case.steps(), true);
    Shape { assumption, contradiction: Text(case.contradiction()), steps }
}
