use crate::Error;

/// How hard a player thinks about a guess. Certain cells are found alike at every strength.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Default)]
#[non_exhaustive]
pub enum Strength {
    /// Looks one click ahead, and searches only small endgames.
    Quick,
    /// Looks up to three clicks ahead, and searches endgames of up to 20,000 layouts.
    #[default]
    Standard,
    /// Looks up to four clicks ahead, and searches endgames of up to 100,000 layouts.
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
                Self::Standard => (16, 6, 3, 1_000_000, 20_000.0, 5_000_000),
                Self::Strong => (24, 8, 4, 10_000_000, 100_000.0, 50_000_000),
            };
        Effort { candidates, finalists, depth, lookahead_work, endgame_layouts, endgame_work }
    }
}

grid_core::named_choices!(Strength, Error, {
    Quick => "quick",
    Standard => "standard",
    Strong => "strong",
});
