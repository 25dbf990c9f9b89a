use solver_support::Error;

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
    /// In links of all the positions looked at.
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
        match self {
            Self::Quick => Effort {
                candidates: 10,
                least_stake: 1.0,
                lookahead_work: 200_000,
                perfect_layouts: 300.0,
                endgame_layouts: 300.0,
                endgame_work: 100_000,
            },
            Self::Standard => Effort {
                candidates: 20,
                least_stake: 0.0007,
                lookahead_work: 1_000_000,
                perfect_layouts: 1_500.0,
                endgame_layouts: 30_000.0,
                endgame_work: 4_000_000,
            },
            Self::Strong => Effort {
                candidates: 28,
                least_stake: 0.000_15,
                lookahead_work: 10_000_000,
                perfect_layouts: 20_000.0,
                endgame_layouts: 200_000.0,
                endgame_work: 50_000_000,
            },
        }
    }
}

grid_core::named_choices!(Strength, Error, {
    Quick => "quick",
    Standard => "standard",
    Strong => "strong",
});
