//! The shape of a step, with the chains inside it.

use serde::{Serialize, Serializer};
use solver_support::shape::{List, Named, Text};

use super::pieces::{ClueShape, PlaceShape};
use crate::{Assumption, Case, Contradiction, Direction, Grade, Line, Pos, Rule, Ship, Step};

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

#[derive(Serialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
pub(super) struct StepFields<'a, Clues, Places, Lines, Cases> {
    rule: Named<Rule>,
    grade: Named<Grade>,
    text: Text<&'a Step>,
    cells: Clues,
    because: Places,
    lines: Lines,
    #[serde(skip_serializing_if = "Option::is_none")]
    sum: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cases: Option<Cases>,
    #[serde(flatten)]
    figures: Figures,
}

impl Serialize for StepShape<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let step = self.step;
        let shows_cases = self.with_cases && !step.cases().is_empty();
        let shape = StepFields {
            rule: Named(step.rule()),
            grade: Named(step.rule().grade()),
            text: Text(step),
            cells: ClueShape::list(step.fixes()),
            because: PlaceShape::list(step.because()),
            lines: List(step.lines().iter().copied().map(LineShape::of)),
            sum: step.sum().map(|(_, sum)| sum),
            cases: shows_cases.then(|| List(step.cases().iter().map(case_shape))),
            figures: Figures::of(step),
        };
        shape.serialize(serializer)
    }
}

/// What only some rules name.
#[derive(Serialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
pub(super) struct Figures {
    #[serde(skip_serializing_if = "Vec::is_empty")]
    clearance: Vec<PlaceShape>,
    #[serde(skip_serializing_if = "Option::is_none")]
    given_kind: Option<char>,
    #[serde(skip_serializing_if = "Option::is_none")]
    barred: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    length: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    ship_squares: Option<usize>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    places: Vec<ShipShape>,
    #[serde(skip_serializing_if = "Option::is_none")]
    ships_to_place: Option<usize>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    ways: Vec<Vec<PlaceShape>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    supplies: Vec<SupplyShape>,
}

impl Figures {
    fn of(step: &Step) -> Self {
        let squares = |squares: &[Pos]| squares.iter().copied().map(PlaceShape::of).collect();
        let supply =
            |&(line, most): &(Line, usize)| SupplyShape { line: LineShape::of(line), most };
        Self {
            clearance: squares(step.clearance()),
            given_kind: step.given_kind().map(|kind| kind.symbol()),
            barred: step.barred().map(direction_name),
            length: step.length(),
            ship_squares: step.ship_squares(),
            places: step.places().iter().copied().map(ShipShape::of).collect(),
            ships_to_place: Some(step.ships_to_place()).filter(|&ships| ships > 0),
            ways: step.ways().map(squares).collect(),
            supplies: step.supplies().iter().map(supply).collect(),
        }
    }
}

fn direction_name(direction: Direction) -> &'static str {
    if direction == Direction::Across { "across" } else { "down" }
}

#[derive(Serialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
pub(super) struct ShipShape {
    #[serde(flatten)]
    start: PlaceShape,
    length: usize,
    direction: Option<&'static str>,
}

impl ShipShape {
    fn of(ship: Ship) -> Self {
        let direction = ship.direction().map(direction_name);
        Self { start: PlaceShape::of(ship.start()), length: ship.length(), direction }
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
pub(super) struct SupplyShape {
    line: LineShape,
    most: usize,
}

/// A contradiction as data.
#[derive(Serialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(super) enum EndingShape {
    Clash { at: PlaceShape },
    OffBoard { at: PlaceShape },
    Uncovered { at: PlaceShape },
    Overfull { line: LineShape },
    Short { line: LineShape },
    Unfillable { line: LineShape },
    Surplus { length: usize },
    NoRoom { length: usize },
    Shortfall { lines: Vec<LineShape>, need: usize, supply: usize },
    Total,
    EveryCase,
}

impl EndingShape {
    fn of(contradiction: Contradiction) -> Self {
        match contradiction {
            Contradiction::Clash(pos) => Self::Clash { at: PlaceShape::of(pos) },
            Contradiction::OffBoard(pos) => Self::OffBoard { at: PlaceShape::of(pos) },
            Contradiction::Uncovered(pos) => Self::Uncovered { at: PlaceShape::of(pos) },
            Contradiction::Overfull(line) => Self::Overfull { line: LineShape::of(line) },
            Contradiction::Short(line) => Self::Short { line: LineShape::of(line) },
            Contradiction::Unfillable(line) => Self::Unfillable { line: LineShape::of(line) },
            Contradiction::Surplus(length) => Self::Surplus { length },
            Contradiction::NoRoom(length) => Self::NoRoom { length },
            Contradiction::Shortfall(shortfall) => Self::Shortfall {
                lines: shortfall.lines().into_iter().map(LineShape::of).collect(),
                need: shortfall.need(),
                supply: shortfall.supply(),
            },
            Contradiction::Total => Self::Total,
            Contradiction::EveryCase => Self::EveryCase,
        }
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub(super) enum LineShape {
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

#[derive(Serialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
pub(super) struct CaseShape<Steps> {
    assumption: Vec<ClueShape>,
    contradiction: Text<Contradiction>,
    ending: EndingShape,
    steps: Steps,
}

fn case_shape(case: &Case) -> impl Serialize {
    let assumption = match case.assumption() {
        Assumption::Square(clue) => vec![ClueShape::of(clue)],
        Assumption::Ship(ship) => ship.parts().map(ClueShape::of).collect(),
    };
    let steps = StepShape::list(case.steps(), true);
    CaseShape {
        assumption,
        contradiction: Text(case.contradiction()),
        ending: EndingShape::of(case.contradiction()),
        steps,
    }
}
