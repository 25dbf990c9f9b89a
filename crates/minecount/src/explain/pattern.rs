//! The players' names for deductions.
//!
//! A number counts less the mines already known beside it, as players count it: a 2 and a 3 that
//! each touch a known mine are a 1-2.

use std::fmt;

use grid_core::Pos;
use solver_support::work::Meter;
use solver_support::{Error, GaveUp};

use super::explainer::Explainer;
use super::finding::Finding;
use super::needed::needed_by_the_last;
use super::step::Step;
use crate::engine::field::{CellId, Field, Status};
use crate::logic::Deduction;
use crate::model::Position;

/// A kind of deduction, as players name it. They are ordered from the simplest. Each number counts
/// less the mines that are already known beside it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Pattern {
    /// One number at a time.
    Single,
    /// Two 1s.
    OneOne,
    /// A 1 and a 2 that are no part of the next two.
    OneTwo,
    /// These three in a straight line.
    OneTwoOne,
    /// These four in a straight line.
    OneTwoTwoOne,
    /// Any other two numbers.
    Pair,
    /// Three numbers or more at once.
    Set,
    /// The number of mines left.
    MineCounting,
}

grid_core::named_choices!(Pattern, Error, {
    Single => "single",
    OneOne => "1-1",
    OneTwo => "1-2",
    OneTwoOne => "1-2-1",
    OneTwoTwoOne => "1-2-2-1",
    Pair => "pair",
    Set => "set",
    MineCounting => "mine-counting",
});

impl Pattern {
    /// Every pattern, from the simplest.
    pub const ALL: &[Self] = &[
        Self::Single,
        Self::OneOne,
        Self::OneTwo,
        Self::OneTwoOne,
        Self::OneTwoTwoOne,
        Self::Pair,
        Self::Set,
        Self::MineCounting,
    ];

    /// The wider kind that it belongs to.
    pub fn deduction(self) -> Deduction {
        match self {
            Self::Single => Deduction::Single,
            Self::Set => Deduction::Set,
            Self::MineCounting => Deduction::Total,
            _ => Deduction::Pair,
        }
    }

    /// Its name in a sentence, as in "a 1-2-1".
    pub fn description(self) -> &'static str {
        match self {
            Self::Single => "what one number shows",
            Self::OneOne => "a 1-1",
            Self::OneTwo => "a 1-2",
            Self::OneTwoOne => "a 1-2-1",
            Self::OneTwoTwoOne => "a 1-2-2-1",
            Self::Pair => "what two larger numbers show",
            Self::Set => "what several numbers show together",
            Self::MineCounting => "what mine counting shows",
        }
    }

    /// How it works, in a sentence or two.
    pub fn lesson(self) -> &'static str {
        match self {
            Self::Single => {
                "A number with as many hidden cells as mines has a mine in each. One that has all its mines makes its other cells safe."
            }
            Self::OneOne => {
                "If all the hidden cells of a 1 touch another 1, the other cells of that second 1 are safe."
            }
            Self::OneTwo => {
                "If a 2 has just one hidden cell that a 1 does not touch, that cell is a mine, and those that only the 1 touches are safe."
            }
            Self::OneTwoOne => {
                "Along a wall, a 1-2-1 has its mines beside the 1s, and the cell beside the 2 is safe."
            }
            Self::OneTwoTwoOne => {
                "Along a wall, a 1-2-2-1 has its mines beside the 2s, and the cells beside the 1s are safe."
            }
            Self::Pair => {
                "If a number needs one mine more than another for each cell that only it touches, those are mines, and the cells that only the other touches are safe."
            }
            Self::Set => {
                "Suppose that a cell is a mine, and follow the numbers from it. If one of them fails, the cell is safe."
            }
            Self::MineCounting => {
                "Near the end, compare the counter with the fewest and the most mines that the numbers allow."
            }
        }
    }
}

/// The pattern of `finding`, which is next in `field`, and its numbers.
fn name(finding: &Finding, field: &Field) -> (Pattern, Vec<CellId>) {
    let need = |number: CellId| field.slot(number).need();
    let pattern = match (finding.deduction, &finding.because[..]) {
        (Deduction::Pair, &[fuller, emptier]) => match (need(emptier), need(fuller)) {
            (1, 1) => Pattern::OneOne,
            (1, 2) => match longer_line(emptier, fuller, field) {
                Some(line) => return line,
                None => Pattern::OneTwo,
            },
            _ => Pattern::Pair,
        },
        (Deduction::Single, _) => Pattern::Single,
        (Deduction::Total, _) => Pattern::MineCounting,
        _ => Pattern::Set,
    };
    let mut numbers = finding.because.clone();
    numbers.sort_by_key(|&number| need(number));
    (pattern, numbers)
}

/// The 1-2-1 or 1-2-2-1 that begins with this 1-2, if its other end decides a cell too.
fn longer_line(one: CellId, two: CellId, field: &Field) -> Option<(Pattern, Vec<CellId>)> {
    let dims = field.adjacency().dims();
    let [from, to] = [one, two].map(|cell| dims.pos(cell as usize));
    if from.row().abs_diff(to.row()) + from.col().abs_diff(to.col()) != 1 {
        return None;
    }
    let along = |steps: usize| {
        let go = |from: usize, to: usize| (from + steps * to).checked_sub(steps * from);
        let pos = Pos::new(go(from.row(), to.row())?, go(from.col(), to.col())?);
        let cell = dims.try_index(pos).ok()? as CellId;
        (field.status(cell) == Status::Number).then(|| (cell, field.slot(cell).need()))
    };
    let decides = |two, one| Finding::pair(two, one, field).is_some();
    match (along(2)?, along(3)) {
        ((third, 1), _) if decides(two, third) => Some((Pattern::OneTwoOne, vec![one, two, third])),
        ((third, 2), Some((fourth, 1))) if decides(third, fourth) => {
            Some((Pattern::OneTwoTwoOne, vec![one, two, third, fourth]))
        }
        _ => None,
    }
}

/// Every pair of numbers that decides a cell, some of them more than once: its pattern, and the
/// cells, each with whether it is a mine. Single numbers have decided all that they can.
pub(crate) fn pairs(field: &Field) -> impl Iterator<Item = (Pattern, Vec<(CellId, bool)>)> {
    field.live_numbers().flat_map(move |fuller| {
        let cells = field.around(fuller, Status::Unknown);
        let partners = cells.flat_map(|cell| field.around(cell, Status::Number));
        partners
            .filter_map(move |emptier| Finding::pair(fuller, emptier, field))
            .filter(|finding| !finding.decided.is_empty())
            .map(|finding| {
                let cells = finding.decided.iter().map(|&(cell, held)| (cell, held.is_mine()));
                (name(&finding, field).0, cells.collect())
            })
    })
}

/// The way to one certain cell, named after its hardest step. It displays as that step and the end.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Sighting {
    pub pattern: Pattern,
    /// Those of the pattern.
    pub numbers: Vec<Pos>,
    pub cell: Pos,
    pub is_mine: bool,
    /// Those that the cell needs, its own last.
    pub steps: Vec<Step>,
    /// The place of the pattern's step among them.
    hardest: usize,
}

impl Sighting {
    /// The first way, by the simplest steps up to `ceiling`, to a cell that `is_goal` accepts. That
    /// is told whether the cell is a mine. Some layout fits the position.
    pub fn of(
        position: &Position,
        is_goal: impl Fn(Pos, bool) -> bool,
        ceiling: Deduction,
        meter: &mut Meter,
    ) -> Result<Option<Self>, GaveUp> {
        let mut explainer = Explainer::new(position, meter)?;
        let mut names = Vec::new();
        let goal_of = |step: &Step| {
            let safe = step.safe().iter().map(|&pos| (pos, false));
            let mines = step.mines().iter().map(|&pos| (pos, true));
            safe.chain(mines).find(|&(pos, is_mine)| is_goal(pos, is_mine))
        };
        let (last, (cell, is_mine)) = loop {
            let before = explainer.steps.len();
            if explainer.record_wave(meter)? {
                let wave = before..explainer.steps.len();
                names.extend(wave.map(|step| (Pattern::Single, explainer.numbers_of(step))));
            } else {
                let Some(finding) = explainer.find_harder(ceiling, meter)? else { return Ok(None) };
                names.push(name(&finding, &explainer.field));
                explainer.record(finding)?;
            }
            let reached = (before..explainer.steps.len())
                .filter_map(|step| Some((step, goal_of(&explainer.steps[step])?)));
            if let Some(easiest) = reached.min_by_key(|&(step, _)| explainer.efforts[step]) {
                break easiest;
            }
        };
        let is_needed = needed_by_the_last(&explainer.steps[..=last]);
        let needed: Vec<usize> = (0..=last).filter(|&step| is_needed[step]).collect();
        let hardest = (0..needed.len()).max_by_key(|&at| names[needed[at]].0);
        let hardest = hardest.expect("the last step is needed");
        let (pattern, numbers) = &names[needed[hardest]];
        Ok(Some(Self {
            pattern: *pattern,
            numbers: numbers.iter().map(|&cell| position.dims().pos(cell as usize)).collect(),
            cell,
            is_mine,
            steps: needed.iter().map(|&step| explainer.steps[step].clone()).collect(),
            hardest,
        }))
    }
}

impl fmt::Display for Sighting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.steps[self.hardest])?;
        if self.hardest + 1 == self.steps.len() {
            return Ok(());
        }
        let what = if self.is_mine { "a mine" } else { "safe" };
        write!(f, " It follows that {} is {what}.", self.cell)
    }
}
