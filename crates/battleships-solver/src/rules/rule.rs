use crate::Error;

/// A tier of rules, and of the puzzles that need it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Grade {
    /// Given parts, the water around ships, and single sums.
    Easy,
    /// The lengths of the ships left.
    Medium,
    /// What all the options share, and short trials.
    Hard,
    /// Case splits.
    Expert,
}

impl Grade {
    /// From the easiest.
    pub const ALL: &[Self] = &[Self::Easy, Self::Medium, Self::Hard, Self::Expert];
}

grid_core::named_choices!(Grade, Error, {
    Easy => "easy",
    Medium => "medium",
    Hard => "hard",
    Expert => "expert",
});

macro_rules! rules {
    ($($(#[$doc:meta])* $rule:ident: $name:literal, $grade:ident, $effort:literal;)*) => {
        /// A kind of deduction. They are ordered from the simplest.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Rule {
            $($(#[$doc])* $rule,)*
        }

        impl Rule {
            /// From the simplest.
            pub const ALL: &[Self] = &[$(Self::$rule,)*];

            /// The tier that it belongs to.
            pub const fn grade(self) -> Grade {
                [$(Grade::$grade,)*][self as usize]
            }

            /// What one use adds to a puzzle's score.
            pub(super) const fn effort(self) -> u64 {
                [$($effort,)*][self as usize]
            }
        }

        grid_core::named_choices!(Rule, Error, { $($rule => $name,)* });
    };
}

rules! {
    /// A given end continues inwards, and an end or a single has water on its other sides.
    GivenPart: "given-part", Easy, 1;
    /// The squares diagonal to a ship part are water.
    Corners: "corners", Easy, 1;
    /// A line that has all its ship squares is water elsewhere.
    FullLine: "full-line", Easy, 1;
    /// A line needs all its open squares.
    TightLine: "tight-line", Easy, 2;
    /// An interior part beside water or the edge runs the other way.
    InteriorBlocked: "interior-blocked", Easy, 2;
    /// With all singles found, a square shut in by water is water.
    SinglesFound: "singles-found", Easy, 3;
    /// With the whole fleet found, the rest is water.
    FleetFound: "fleet-found", Easy, 1;
    /// An interior part cannot run along a line whose sum is too small.
    InteriorBySum: "interior-by-sum", Medium, 5;
    /// A run as long as the longest ship left ends there.
    Cap: "cap", Medium, 5;
    /// A square that would make a ship of a length not left is water.
    Split: "split", Medium, 7;
    /// A run of a length not left grows on its one open side.
    Extend: "extend", Medium, 6;
    /// A line with few ways to meet its sum must split into runs that the fleet has left.
    SplitRuns: "split-runs", Medium, 9;
    /// A length has only as many places as ships.
    OnlyPlaces: "only-places", Medium, 10;
    /// The hidden sums hold what the others leave of the fleet.
    HiddenSum: "hidden-sum", Hard, 10;
    /// No ship left can cover a square.
    ShortGap: "short-gap", Hard, 12;
    /// Every ship that could cover a part also covers another square.
    CommonSquares: "common-squares", Hard, 15;
    /// Every ship that could cover a part borders a square.
    BesideEveryShip: "beside-every-ship", Hard, 18;
    /// All the ways to meet a line's sum with the ships left agree on a square.
    EveryFilling: "every-filling", Hard, 18;
    /// Every way to meet a line's sum has a part diagonal to a square.
    BesideEveryFilling: "beside-every-filling", Hard, 18;
    /// All the ways to place the ships of one length agree on a square.
    AllWays: "all-ways", Hard, 25;
    /// A guess about one square, or one ship's place, is refuted in at most ten easy or medium steps.
    Trial: "trial", Hard, 30;
    /// All the places for a ship but the true ones are refuted, by further splits where need be.
    CaseSplit: "case-split", Expert, 100;
}
