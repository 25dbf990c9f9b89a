//! Games won out of games played, with the interval of the true rate.

use std::fmt;
use std::ops::RangeInclusive;

/// The standard normal lies within this of its mean 95% of the time.
pub(super) const Z_95: f64 = 1.959_964;

/// The outcome of some games. It displays with its confidence interval.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Record {
    pub(super) games: u64,
    pub(super) wins: u64,
}

impl Record {
    /// The games played.
    pub fn games(&self) -> u64 {
        self.games
    }

    /// The games won.
    pub fn wins(&self) -> u64 {
        self.wins
    }

    /// Wilson's 95% confidence interval for the true chance of winning.
    pub fn interval(&self) -> RangeInclusive<f64> {
        const Z: f64 = Z_95;
        let wins = self.wins as f64;
        let games = self.games as f64;
        let spread = Z * (wins * (games - wins) / games.max(1.0) + Z * Z / 4.0).sqrt();
        let [low, high] = [-spread, spread]
            .map(|step| ((wins + Z * Z / 2.0 + step) / (games + Z * Z)).clamp(0.0, 1.0));
        low..=high
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rate = self.wins as f64 / self.games.max(1) as f64;
        let (low, high) = self.interval().into_inner();
        let [rate, low, high] = [rate, low, high].map(|share| share * 100.0);
        write!(
            f,
            "won {} of {} games: {rate:.2}% (95% interval {low:.2}% to {high:.2}%)",
            self.wins, self.games
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_interval_is_wilsons() {
        // Each pair is the roots of (wins / games - p)^2 = 1.96^2 p (1 - p) / games, to four places.
        for (wins, games, low, high) in [
            (81, 263, 0.2553, 0.3662),
            (15, 148, 0.0624, 0.1605),
            (0, 20, 0.0, 0.1611),
            (1, 29, 0.0061, 0.1718),
            (50, 100, 0.4038, 0.5962),
            (10, 10, 0.7225, 1.0),
            (0, 0, 0.0, 1.0),
        ] {
            let found = Record { games, wins }.interval();
            let error = (found.start() - low).abs().max((found.end() - high).abs());
            assert!(error < 0.000_05, "{wins} of {games}: {found:?}");
        }
    }
}
