//! Steps as sentences.

use std::fmt;

use super::{Assumption, Contradiction, Rule, Step};
use crate::{Line, Square};
use solver_support::words::{counted, list};

/// Longer lists of squares are cut short.
const MAX_LISTED: usize = 8;

fn squares(all: impl Iterator<Item = crate::Pos>) -> String {
    let mut names: Vec<String> = all.map(|pos| pos.to_string()).collect();
    if names.len() > MAX_LISTED {
        let more = names.split_off(MAX_LISTED - 2).len();
        names.push(format!("{more} more squares"));
    }
    list(names)
}

fn ship_of(length: usize) -> String {
    if length == 1 { "single".to_owned() } else { format!("ship of {length}") }
}

fn ships_of(length: usize) -> String {
    if length == 1 { "singles".to_owned() } else { format!("ships of {length}") }
}

impl Step {
    /// "(1,2) is a ship part, and (2,1) and (2,3) are water".
    fn conclusion(&self) -> String {
        let clause = |ship: bool, one: &str, many: &str| {
            let fixes: Vec<_> = self
                .fixes
                .iter()
                .filter(|fix| fix.square().is_ship() == ship)
                .map(|fix| fix.pos())
                .collect();
            (!fixes.is_empty()).then(|| {
                format!(
                    "{} {}",
                    squares(fixes.iter().copied()),
                    if fixes.len() == 1 { one } else { many }
                )
            })
        };
        let clauses = [
            clause(true, "is a ship part", "are ship parts"),
            clause(false, "is water", "are water"),
        ];
        match self.sum {
            Some((line, sum)) => format!("the sum of {line} is {sum}"),
            None if self.ruled_out().is_some() => "that place is ruled out".to_owned(),
            None => clauses.into_iter().flatten().collect::<Vec<_>>().join(", and "),
        }
    }

    fn reason(&self) -> String {
        let (at, line, number) =
            (squares(self.squares.iter().copied()), list(&self.lines), self.number);
        let (along, across) = if number == 0 { ("across", "down") } else { ("down", "across") };
        let run = if self.squares.len() == 1 {
            format!("the part at {at}")
        } else {
            format!("the parts at {at}")
        };
        match self.rule {
            Rule::GivenPart => format!("{at} is {}", Square::KINDS[number].name()),
            Rule::Corners => format!("no ship may touch {run}, even at a corner"),
            Rule::FullLine if self.lines.len() > 1 => format!("{line} have all their ship squares"),
            Rule::FullLine if number == 0 => format!("{line} has the sum 0"),
            Rule::FullLine => format!("{line} already has its {}", counted(number, "ship square")),
            Rule::TightLine if self.lines.len() > 1 => {
                format!("{line}, in turn, need all their open squares")
            }
            Rule::TightLine => {
                format!("{line} needs all its open squares to reach its sum of {number}")
            }
            Rule::InteriorBlocked => format!(
                "the interior part at {at} has no room to run {along} and must run {across}"
            ),
            Rule::SinglesFound => {
                "every single is found and no longer ship fits where water is on all sides"
                    .to_owned()
            }
            Rule::FleetFound => "the whole fleet is found".to_owned(),
            Rule::InteriorBySum => format!(
                "{line} has only one ship square to spare, too few for the interior part at {at} to run {along}"
            ),
            Rule::Cap => {
                format!("the ship at {at} cannot grow, as no ship left is longer than {number}")
            }
            Rule::Split => format!(
                "one more square would make {run} into a ship of {number} or more that the fleet does not have left"
            ),
            Rule::Extend => {
                format!("no {} is left and {run} can grow on one side only", ship_of(number))
            }
            Rule::OnlyPlaces => format!(
                "there are only as many places as there are {} left to find",
                ships_of(number)
            ),
            Rule::HiddenSum => {
                let others = if matches!(self.lines[0], Line::Row(_)) { "rows" } else { "columns" };
                format!(
                    "the other {others} leave {} of the fleet to {line}",
                    counted(number, "square")
                )
            }
            Rule::ShortGap => format!(
                "every ship left is at least {number} long and some gaps have room for none of them"
            ),
            Rule::CommonSquares if number == 1 => {
                format!("only one ship that is left can cover {run}")
            }
            Rule::CommonSquares => format!("all {number} ships that could cover {run} overlap"),
            Rule::BesideEveryShip => format!("whichever ship covers {run} needs water around it"),
            Rule::SplitRuns => format!("{line} must split into runs of the lengths that are left"),
            Rule::EveryFilling if number == 1 => {
                format!("the ships left can fill {line} in only one way")
            }
            Rule::EveryFilling => format!(
                "all {number} ways to fill {line} with the ships left agree on some squares"
            ),
            Rule::BesideEveryFilling => format!(
                "however the ships left fill {line}, they touch some squares beside it at a corner"
            ),
            Rule::AllWays => {
                format!("all the ways to place the {} left agree on some squares", ships_of(number))
            }
            Rule::Trial => {
                let case = &self.cases[0];
                let chain = if case.steps.is_empty() {
                    String::new()
                } else {
                    format!("after {} ", counted(case.steps.len(), "step"))
                };
                format!("if {}, then {chain}{}", case.assumption, case.contradiction)
            }
            Rule::CaseSplit => {
                let subject = if number == 0 {
                    format!("the ship through {at}")
                } else {
                    format!("a {}", ship_of(number))
                };
                match (self.fixes.is_empty(), self.cases.len()) {
                    (true, cases) => format!(
                        "{subject} could lie in {}, and each fails",
                        counted(cases, "place")
                    ),
                    (false, 1) => format!("the one other place for {subject} fails"),
                    (false, cases) => format!("the {cases} other places for {subject} all fail"),
                }
            }
        }
    }

    fn write(&self, f: &mut fmt::Formatter<'_>, depth: usize) -> fmt::Result {
        let (mut reason, conclusion) = (self.reason(), self.conclusion());
        reason[..1].make_ascii_uppercase();
        write!(f, "{reason}{}{conclusion}.", if conclusion.is_empty() { "" } else { ", so " })?;
        let indent = "    ".repeat(depth);
        for case in self.cases.iter().take(if f.alternate() { usize::MAX } else { 0 }) {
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

impl fmt::Display for Contradiction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Clash(pos) => write!(f, "{pos} would be both water and a ship part"),
            Self::OffBoard(pos) => write!(f, "the ship at {pos} would leave the board"),
            Self::Overfull(line) => write!(f, "{line} would go over its sum"),
            Self::Short(line) => write!(f, "{line} could not reach its sum"),
            Self::Surplus(length) => write!(f, "there would be one {} too many", ship_of(length)),
            Self::NoRoom(length) => {
                write!(f, "there would be no room for the {} left", ships_of(length))
            }
            Self::Uncovered(pos) => write!(f, "no ship left could be the one at {pos}"),
            Self::Total => {
                f.write_str("the lines with hidden sums could not hold just the rest of the fleet")
            }
            Self::EveryCase => f.write_str("no place is left for that ship"),
        }
    }
}
