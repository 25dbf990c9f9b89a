//! What a player answers with.

use std::fmt;

use grid_core::Pos;
use solver_support::Count;

use crate::words::{list, percent};

/// The certain cells of a position, and the move to make.
#[derive(Debug, Clone, PartialEq)]
pub struct Hint {
    pub(super) safe: Vec<Pos>,
    pub(super) mines: Vec<Pos>,
    pub(super) next_move: Option<Move>,
    pub(super) exact: bool,
}

impl Hint {
    /// The cells that are not open and cannot hold a mine, in reading order.
    pub fn safe(&self) -> &[Pos] {
        &self.safe
    }

    /// The cells that must hold a mine, in reading order.
    pub fn mines(&self) -> &[Pos] {
        &self.mines
    }

    /// What to click; `None` if only mines are left.
    ///
    /// Flags are not trusted, so the cell may be under one, which has to come off first.
    pub fn next_move(&self) -> Option<&Move> {
        self.next_move.as_ref()
    }

    /// Whether the analysis was exact. If not, the cells listed are still certain, but others may
    /// be too, and a contradiction may have gone unseen.
    pub fn is_exact(&self) -> bool {
        self.exact
    }
}

/// A cell to open. It displays as a sentence.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub enum Move {
    /// It cannot hold a mine.
    Safe(Pos),
    /// No cell is safe, and this is the best guess.
    Guess(Guess),
    /// Exact analysis was out of reach.
    Estimate(Estimate),
}

impl Move {
    /// The cell.
    pub fn pos(&self) -> Pos {
        match self {
            Self::Safe(pos) => *pos,
            Self::Guess(guess) => guess.best().pos,
            Self::Estimate(estimate) => estimate.pos,
        }
    }
}

/// The best guess, its rivals, and why it is preferred. It displays as a few sentences.
#[derive(Debug, Clone, PartialEq)]
pub struct Guess {
    pub(super) candidates: Vec<Candidate>,
    pub(super) reason: Reason,
    /// The other cells of the 50/50 that the reason speaks of.
    pub(super) partners: Vec<Pos>,
}

/// Why a guess is preferred.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reason {
    /// It is one side of a 50/50 that no play can avoid, so waiting gains nothing.
    FiftyFifty,
    /// It holds a mine only if it is one side of such a 50/50, so it costs nothing to try.
    SafeOrFiftyFifty,
    /// A search of the whole game tree found that no move wins more layouts.
    PerfectPlay,
    /// It is the best move in a pocket that nothing outside can tell anything about.
    Pocket,
    /// Of the cells looked at, it has the best prospects.
    Lookahead,
    /// It is the safest cell; the budget allowed no look ahead.
    Safest,
}

impl Reason {
    /// Every reason.
    pub const ALL: &[Self] = &[
        Self::FiftyFifty,
        Self::SafeOrFiftyFifty,
        Self::PerfectPlay,
        Self::Pocket,
        Self::Lookahead,
        Self::Safest,
    ];
}

grid_core::named_choices!(Reason, crate::Error, {
    FiftyFifty => "fifty-fifty",
    SafeOrFiftyFifty => "safe-or-fifty-fifty",
    PerfectPlay => "perfect-play",
    Pocket => "pocket",
    Lookahead => "lookahead",
    Safest => "safest",
});

/// A cell worth considering as a guess.
#[derive(Debug, Clone, PartialEq)]
pub struct Candidate {
    pub(super) pos: Pos,
    pub(super) safety: f64,
    pub(super) progress: Option<f64>,
    pub(super) score: f64,
}

impl Candidate {
    /// The cell.
    pub fn pos(&self) -> Pos {
        self.pos
    }

    /// The exact chance that it holds no mine.
    pub fn safety(&self) -> f64 {
        self.safety
    }

    /// The exact chance that it is safe and then shows another cell to be safe, if that was
    /// worked out.
    pub fn progress(&self) -> Option<f64> {
        self.progress
    }
}

impl Guess {
    /// The cell to open.
    pub fn best(&self) -> &Candidate {
        &self.candidates[0]
    }

    /// The best few cells, from the best down, and the safest that was considered.
    pub fn candidates(&self) -> &[Candidate] {
        &self.candidates
    }

    /// Why the first is preferred.
    pub fn reason(&self) -> Reason {
        self.reason
    }

    /// Whether it is one side of a 50/50 that no play can avoid.
    pub fn is_fifty_fifty(&self) -> bool {
        self.reason == Reason::FiftyFifty
    }
}

/// A move from approximate chances. Nothing about it is exact.
#[derive(Debug, Clone, PartialEq)]
pub struct Estimate {
    pub(super) pos: Pos,
    pub(super) safety: f64,
}

impl Estimate {
    /// The cell that seems safest.
    pub fn pos(&self) -> Pos {
        self.pos
    }

    /// A rough chance that it holds no mine, with no bound on the error.
    pub fn estimated_safety(&self) -> f64 {
        self.safety
    }
}

/// The outcome of perfect play: it wins `won` of the `layouts`, which are equally likely.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct WinChance {
    pub(super) won: Count,
    pub(super) layouts: Count,
    pub(super) best_move: Option<Pos>,
}

impl WinChance {
    /// The layouts that perfect play wins.
    pub fn won(&self) -> &Count {
        &self.won
    }

    /// The layouts that fit the position.
    pub fn layouts(&self) -> &Count {
        &self.layouts
    }

    /// A first move of perfect play; `None` if only mines are left.
    pub fn best_move(&self) -> Option<Pos> {
        self.best_move
    }
}

impl fmt::Display for WinChance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let chance = percent(self.won.ratio(&self.layouts).unwrap_or(0.0));
        write!(f, "Perfect play wins {} of the {} layouts ({chance}).", self.won, self.layouts)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Safe(pos) => write!(f, "Open {pos}, which is safe."),
            Self::Guess(guess) => guess.fmt(f),
            Self::Estimate(Estimate { pos, safety }) => write!(
                f,
                "Exact analysis is out of reach. By an estimate, {pos} is the safest cell, at about {:.0}%.",
                (safety * 100.0).min(99.0)
            ),
        }
    }
}

impl fmt::Display for Candidate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {} safe", self.pos, percent(self.safety))?;
        self.progress.map_or(Ok(()), |progress| {
            write!(f, ", {} to show another safe cell", percent(progress))
        })
    }
}

impl fmt::Display for Guess {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (best, partners) = (self.best(), list(&self.partners));
        write!(
            f,
            "No cell is certainly safe, so a guess is needed. Open {}, which is {} safe. ",
            best.pos,
            percent(best.safety)
        )?;
        let safer = self.candidates.iter().filter(|other| other.safety > best.safety + 1e-9);
        let safest = safer.max_by(|a, b| a.safety.total_cmp(&b.safety));
        if let Some(other) = safest {
            write!(f, "{} is safer ({}), but ", other.pos, percent(other.safety))?;
        }
        let reason = match (self.reason, safest.and_then(|other| other.progress.zip(best.progress)))
        {
            (Reason::FiftyFifty, _) => {
                format!(
                    "this is a 50/50 with {partners} that no play can avoid, and settling it now may tell you more"
                )
            }
            (Reason::SafeOrFiftyFifty, _) => {
                format!(
                    "this cell is a mine only in a 50/50 with {partners} that no play could avoid, so trying it costs nothing"
                )
            }
            (Reason::PerfectPlay, _) => {
                "a search of every way to play on finds no move that wins more often".to_owned()
            }
            (Reason::Pocket, _) => {
                "this cell is the best start in a pocket that nothing outside can tell you about"
                    .to_owned()
            }
            (Reason::Safest, _) => {
                "no cell is safer, and the budget allowed no look ahead".to_owned()
            }
            (Reason::Lookahead, Some((theirs, ours))) if ours > theirs + 0.005 => {
                format!(
                    "this one shows another safe cell more often ({} against {})",
                    percent(ours),
                    percent(theirs)
                )
            }
            (Reason::Lookahead, _) if !self.partners.is_empty() => {
                format!("this one also rules out or settles a possible 50/50 at {partners}")
            }
            (Reason::Lookahead, _) if safest.is_some() => {
                "this one leaves better chances for the moves after it".to_owned()
            }
            (Reason::Lookahead, _) => {
                "of the safest useful cells, it leaves the best chances for the moves after it"
                    .to_owned()
            }
        };
        let (first, rest) = reason.split_at(usize::from(safest.is_none()));
        write!(f, "{}{rest}.", first.to_uppercase())
    }
}
