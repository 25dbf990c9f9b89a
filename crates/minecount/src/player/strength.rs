use std::fmt;
use std::str::FromStr;

use crate::Error;

/// How hard a player thinks about a guess. Certain cells are found alike at every strength.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Default)]
#[non_exhaustive]
pub enum Strength {
    /// Looks one click ahead, and searches only small endgames.
    Quick,
    /// Looks two clicks ahead, and searches endgames of a few thousand layouts.
    #[default]
    Standard,
    /// Looks three clicks ahead, and searches endgames of tens of thousands of layouts.
    Strong,
}

/// The limits on one guess. Work is counted, never timed, so that play is repeatable.
#[derive(Debug, Clone, Copy)]
pub(super) struct Effort {
    /// The cells that are looked at one click ahead.
    pub candidates: usize,
    /// The best of them, which are looked at `depth` clicks ahead.
    pub finalists: usize,
    pub depth: u32,
    /// In links and groups of all the positions looked at.
    pub lookahead_work: usize,
    pub endgame_layouts: f64,
    /// In visits to layouts.
    pub endgame_work: u64,
}

impl Default for Effort {
    fn default() -> Self {
        Strength::default().effort()
    }
}

impl Strength {
    /// Every strength, from the quickest.
    pub const ALL: &[Self] = &[Self::Quick, Self::Standard, Self::Strong];

    pub(super) fn effort(self) -> Effort {
        let (candidates, finalists, depth, lookahead_work, endgame_layouts, endgame_work) =
            match self {
                Self::Quick => (10, 0, 1, 200_000, 300.0, 100_000),
                Self::Standard => (14, 3, 2, 1_000_000, 4000.0, 1_500_000),
                Self::Strong => (24, 4, 3, 10_000_000, 40_000.0, 30_000_000),
            };
        let e = |n: &str, d: f64| std::env::var(n).map_or(d, |v| v.parse().unwrap()); // TUNE
        let (candidates, finalists, depth, endgame_layouts, endgame_work) = (
            e("CA", candidates as f64) as usize,
            e("FI", finalists as f64) as usize,
            e("DE", depth as f64) as u32,
            e("EL", endgame_layouts),
            e("EW", endgame_work as f64) as u64,
        ); // TUNE
        Effort { candidates, finalists, depth, lookahead_work, endgame_layouts, endgame_work }
    }
}

impl fmt::Display for Strength {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Quick => "quick",
            Self::Standard => "standard",
            Self::Strong => "strong",
        })
    }
}

impl FromStr for Strength {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Ok(grid_core::text::choice_named(text, Self::ALL)?)
    }
}
