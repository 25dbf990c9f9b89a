//! The JSON Schema of each answer that is serialised by way of a shape: that shape's.

use solver_support::described_by;

use super::{advice, chances, counts, games, layouts, review};
use crate::Count;

type PerCell<T> = Vec<Vec<Option<T>>>;

described_by! {
    "Hint": advice::Hint => advice::HintShape<'_>,
    "Explanation": advice::Explanation => advice::ExplanationShape<'_, Vec<advice::StepShape<'_>>>,
    "CellExplanation": advice::CellExplanation => advice::CellExplanationShape<'_, Vec<advice::StepShape<'_>>>,
    "Probabilities": chances::Probabilities => chances::ProbabilitiesShape<'_, PerCell<f64>, PerCell<Count>>,
    "WhatIf": chances::WhatIf => chances::WhatIfShape<'_>,
    "HeatMap": chances::HeatMap => chances::HeatMapShape<'_>,
    "Fit": counts::Fit => counts::FitShape<'_>,
    "Played": games::Played => games::PlayedShape,
    "Checked": games::Checked => games::CheckedShape<'_>,
    "Sample": layouts::Sample => layouts::LayoutShape<'_, Vec<String>>,
    "Dealt": layouts::Dealt => layouts::LayoutShape<'_, Vec<String>>,
    "Review": review::Review => review::ReviewShape<'_, Vec<review::MoveShape<'_>>>,
}
