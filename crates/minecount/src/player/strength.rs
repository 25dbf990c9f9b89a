use crate::Error;

/// How hard a player thinks about a guess. Certain cells are found alike at every strength.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Default)]
#[non_exhaustive]
pub enum Strength {
    /// Looks one click ahead, and searches only small endgames.
    Quick,
    /// Follows close rivals further, and searches endgames of up to 30,000 layouts.
    #[default]
    Standard,
    /// Thinks several times as long, and searches endgames of up to 200,000 layouts.
    Strong,
}

/// The limits on one guess. Work is counted, never timed, so that play is repeatable.
#[derive(Debug, Clone, Copy)]
pub(super) struct Effort {
    /// The cells that are looked at one click ahead.
    pub candidates: usize,
    /// The look ahead ends when no leaf bears this much on the choice.
    pub least_stake: f64,
    /// In links and groups of all the positions looked at.
    pub lookahead_work: usize,
    /// The most layouts for a full search of the whole game, and for a narrow one.
    pub perfect_layouts: f64,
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
        let (candidates, least_stake, lookahead_work) = match self {
            Self::Quick => (10, 1.0, 200_000),
            Self::Standard => (20, 0.0007, 1_000_000),
            Self::Strong => (28, 0.000_15, 10_000_000),
        };
        let (perfect_layouts, endgame_layouts, endgame_work) = match self {
            Self::Quick => (300.0, 300.0, 100_000),
            Self::Standard => (1_500.0, 30_000.0, 4_000_000),
            Self::Strong => (20_000.0, 200_000.0, 50_000_000),
        };
        Effort {
            candidates,
            least_stake,
            lookahead_work,
            perfect_layouts,
            endgame_layouts,
            endgame_work,
        }
    }
}

grid_core::named_choices!(Strength, Error, {
    Quick => "quick",
    Standard => "standard",
    Strong => "strong",
});
