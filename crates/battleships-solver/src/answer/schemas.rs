//! The JSON Schema of each answer that is serialised by way of a shape: that shape's.

use solver_support::described_by;

use super::pieces::{ClueShape, PlaceShape};
use super::steps::{CaseShape, LineShape, StepFields, StepShape};
use super::{clues, counts, estimates, reasoning, solutions};

type Clues = Vec<ClueShape>;
type Places = Vec<PlaceShape>;
type Steps = Vec<StepShape<'static>>;

described_by! {
    "Clues": clues::Clues => clues::CluesShape<Clues>,
    "Probabilities": counts::Probabilities => counts::ProbabilitiesShape<'_>,
    "EstimatedCount": estimates::EstimatedCount => estimates::EstimateShape,
    "EstimatedProbabilities": estimates::EstimatedProbabilities => estimates::OddsShape<'_>,
    "Target": estimates::Target => estimates::OddsShape<'_>,
    "Explanation": reasoning::Explanation => reasoning::ExplanationShape<Steps>,
    "Hint": reasoning::Hint => reasoning::HintShape<'_, Places, Steps>,
    "Standing": reasoning::Standing => reasoning::StandingShape<Places>,
    "Graded": reasoning::Graded => reasoning::GradedShape<'_>,
    "Solved": solutions::Solved => solutions::SolvedShape,
    "Listed": solutions::Listed => solutions::ListedShape,
    "Checked": solutions::Checked => solutions::CheckedShape<Vec<String>>,
    "Step": StepShape<'_> => StepFields<'_, Clues, Places, Vec<LineShape>, Vec<CaseShape<Steps>>>,
}
