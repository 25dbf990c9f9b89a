//! Steps as sentences: the reason, which a direct rule words itself, and then what follows from it.

use std::fmt;

use grid_core::Pos;
use solver_support::words::counted;

use super::grounds::{ship_of, square_list};
use super::step::{Assumption, Step};
use super::table::Rule;

impl Step {
    fn reason(&self) -> String {
        match self.rule.method().reason() {
            Some(reason) => reason(&self.grounds),
            None if self.rule == Rule::Trial => self.trial_reason(),
            None => self.split_reason(),
        }
    }

    fn trial_reason(&self) -> String {
        let case = &self.cases[0];
        let chain = match case.steps.len() {
            0 => String::new(),
            steps => format!("after {} ", counted(steps, "step")),
        };
        format!("if {}, then {chain}{}", case.assumption, case.contradiction)
    }

    fn split_reason(&self) -> String {
        let subject = if self.grounds.squares.is_empty() {
            format!("a {}", ship_of(self.grounds.number))
        } else {
            format!("the ship through {}", self.grounds.square_names())
        };
        let cases = self.cases.len();
        if self.fixes.is_empty() {
            format!("{subject} could lie in {}, and each fails", counted(cases, "place"))
        } else if cases == 1 {
            format!("the one other place for {subject} fails")
        } else {
            format!("the {cases} other places for {subject} all fail")
        }
    }

    /// "(1,2) is a ship part, and (2,1) and (2,3) are water".
    fn conclusion(&self) -> String {
        if let Some((line, sum)) = self.sum {
            return format!("the sum of {line} is {sum}");
        }
        if self.ruled_out().is_some() {
            return "that place is ruled out".to_owned();
        }
        let kinds = [(true, "is a ship part", "are ship parts"), (false, "is water", "are water")];
        let mut clauses = Vec::new();
        for (is_ship, one, many) in kinds {
            let fixes = self.fixes.iter().filter(|fix| fix.square().is_ship() == is_ship);
            let squares: Vec<Pos> = fixes.map(|fix| fix.pos()).collect();
            match squares[..] {
                [] => {}
                [only] => clauses.push(format!("{only} {one}")),
                _ => clauses.push(format!("{} {many}", square_list(&squares))),
            }
        }
        clauses.join(", and ")
    }

    fn write(&self, f: &mut fmt::Formatter<'_>, depth: usize) -> fmt::Result {
        let mut reason = self.reason();
        reason[..1].make_ascii_uppercase();
        match self.conclusion().as_str() {
            "" => write!(f, "{reason}.")?,
            conclusion => write!(f, "{reason}, so {conclusion}.")?,
        }
        if !f.alternate() {
            return Ok(());
        }
        let indent = "    ".repeat(depth);
        for case in &self.cases {
            write!(f, "\n{indent}  Suppose {}.", case.assumption)?;
            for step in &case.steps {
                write!(f, "\n{indent}    ")?;
                step.write(f, depth + 1)?;
            }
            write!(f, "\n{indent}    But then {}.", case.contradiction)?;
        }
        Ok(())
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write(f, 0)
    }
}

impl fmt::Display for Assumption {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Square(clue) => write!(f, "{} were {}", clue.pos(), clue.square().name()),
            Self::Ship(ship) => write!(f, "there were {ship}"),
        }
    }
}
