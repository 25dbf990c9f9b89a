//! Steps as sentences.

use std::fmt;

use super::Step;
use crate::words::{counted, list};
use crate::{Deduction, Pos};

/// A sentence names this many cells at most; the step's data has them all.
const MOST_NAMED: usize = 8;

fn named(cells: &[Pos]) -> String {
    match cells.len() {
        ..=MOST_NAMED => list(cells),
        all => list(
            cells[..MOST_NAMED - 2]
                .iter()
                .map(Pos::to_string)
                .chain([format!("{} more", all + 2 - MOST_NAMED)]),
        ),
    }
}

impl Step {
    fn number(&self, at: usize) -> String {
        format!("{} at {}", self.numbers[at].0, self.because[at])
    }

    /// "needs 2 mines", or "needs 2 more mines" once some are known.
    fn needs(&self, at: usize) -> String {
        let (shown, need) = self.numbers[at];
        format!(
            "needs {}",
            counted(need as usize, if need < shown.into() { "more mine" } else { "mine" })
        )
    }

    fn conclusion(&self) -> String {
        let clause = |cells: &[Pos], one: &str, many: &str| match cells.len() {
            0 => None,
            count => Some(format!("{} {}", named(cells), if count == 1 { one } else { many })),
        };
        let clauses = [
            clause(&self.mines, "is a mine", "are mines"),
            clause(&self.safe, "is safe", "are safe"),
        ];
        clauses.into_iter().flatten().collect::<Vec<_>>().join(", and ")
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (conclusion, left) = (self.conclusion(), counted(self.mines_left, "mine"));
        match self.deduction {
            Deduction::Single if self.numbers[0].0 == 0 => {
                write!(f, "The {} touches no mine", self.number(0))
            }
            Deduction::Single if self.mines.is_empty() => {
                write!(f, "The {} has all its mines", self.number(0))
            }
            Deduction::Single => {
                let cells = counted(self.mines.len(), "cell");
                write!(f, "The {} {} and has only {cells} left", self.number(0), self.needs(0))
            }
            Deduction::Pair if self.mines.is_empty() => {
                let (first, second) = (self.number(0), self.number(1));
                write!(
                    f,
                    "The {first} {} among cells that the {second} also touches, which is all that one needs",
                    self.needs(0)
                )
            }
            Deduction::Pair => {
                let (first, second, shared) = (self.number(0), self.number(1), self.numbers[1].1);
                write!(
                    f,
                    "The {first} {}, and the {second} allows only {shared} in the cells they share",
                    self.needs(0)
                )
            }
            Deduction::Set => {
                write!(f, "Every way to satisfy the numbers at {} agrees", named(&self.because))
            }
            Deduction::Total if self.because.is_empty() => {
                write!(f, "The total leaves {left} to place")
            }
            Deduction::Total => {
                let numbers = if self.because.len() == 1 { "number" } else { "numbers" };
                write!(
                    f,
                    "Every way to place the {left} left and satisfy the {numbers} at {} agrees",
                    named(&self.because)
                )
            }
        }?;
        let link = if self.deduction >= Deduction::Set && !self.because.is_empty() {
            " that"
        } else {
            ", so"
        };
        write!(f, "{link} {conclusion}.")
    }
}
