//! The sums over many reviews.

use std::time::Duration;

use super::judged::Verdict;
use super::summary::{Review, ratio};
use crate::model::GameState;

/// The sums over some [`Review`]s, which do not depend on their order. It displays as a few lines.
///
/// ```
/// use minecount::{Game, Pos, Rules, Totals};
/// let mut game = Game::new(Rules::beginner(), 1);
/// game.open(Pos::new(0, 0))?;
/// let review = game.replay().unwrap().review()?;
/// let totals: Totals = [&review, &review].into_iter().collect();
/// assert_eq!((totals.games(), totals.unfinished()), (2, 2));
/// # Ok::<(), minecount::Error>(())
/// ```
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Totals {
    games: u64,
    won: u64,
    lost: u64,
    avoidable_losses: u64,
    forced_guesses: u64,
    needless_guesses: u64,
    solved_three_bv: u64,
    clicks: u64,
    duration: Duration,
}

impl Totals {
    /// Of no games.
    pub fn new() -> Self {
        Self::default()
    }

    /// Counts one more game.
    pub fn add(&mut self, review: &Review) {
        self.games += 1;
        self.won += u64::from(review.state() == GameState::Won);
        self.lost += u64::from(review.losing_move().is_some());
        self.avoidable_losses += u64::from(review.was_loss_avoidable() == Some(true));
        self.forced_guesses += review.count(Verdict::ForcedGuess) as u64;
        self.needless_guesses += review.count(Verdict::NeedlessGuess) as u64;
        self.solved_three_bv += review.solved_three_bv() as u64;
        self.clicks += review.clicks() as u64;
        self.duration += review.duration();
    }

    /// The games counted.
    pub fn games(&self) -> u64 {
        self.games
    }

    /// Those won.
    pub fn won(&self) -> u64 {
        self.won
    }

    /// Those lost.
    pub fn lost(&self) -> u64 {
        self.lost
    }

    /// Those neither won nor lost.
    pub fn unfinished(&self) -> u64 {
        self.games - self.won - self.lost
    }

    /// The losses that [were avoidable](Review::was_loss_avoidable).
    pub fn avoidable_losses(&self) -> u64 {
        self.avoidable_losses
    }

    /// The guesses made while no cell was safe.
    pub fn forced_guesses(&self) -> u64 {
        self.forced_guesses
    }

    /// The guesses made while some cell was.
    pub fn needless_guesses(&self) -> u64 {
        self.needless_guesses
    }

    /// The time of all games.
    pub fn duration(&self) -> Duration {
        self.duration
    }

    /// All the solved 3BV over all the time; `None` if there was none.
    pub fn three_bv_per_second(&self) -> Option<f64> {
        ratio(self.solved_three_bv as f64, self.duration.as_secs_f64())
    }

    /// All the solved 3BV over all the clicks; `None` if there was none.
    pub fn ioe(&self) -> Option<f64> {
        ratio(self.solved_three_bv as f64, self.clicks as f64)
    }
}

impl<'a> FromIterator<&'a Review> for Totals {
    fn from_iter<I: IntoIterator<Item = &'a Review>>(reviews: I) -> Self {
        let mut totals = Self::new();
        reviews.into_iter().for_each(|review| totals.add(review));
        totals
    }
}
