//! Reviews as sentences.

use std::fmt;

use super::judged::{JudgedMove, Verdict};
use super::summary::Review;
use super::totals::Totals;
use crate::model::{Action, GameState};
use crate::words::{counted, percent};

fn figure(value: Option<f64>) -> String {
    value.map_or("none".to_owned(), |value| format!("{value:.2}"))
}

impl fmt::Display for JudgedMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let what = if self.action == Action::Chord { "chord" } else { "click" };
        write!(f, "The {what} on {} was ", self.pos)?;
        let safety = percent(self.safety);
        match self.verdict {
            Verdict::First => return f.write_str("the first."),
            Verdict::Safe => return f.write_str("safe."),
            _ if self.safety == 0.0 => f.write_str("sure to hit a mine.")?,
            _ if self.is_fifty_fifty => f.write_str("a 50/50 that no play could avoid.")?,
            Verdict::ForcedGuess => write!(f, "a forced guess, {safety} safe.")?,
            Verdict::NeedlessGuess => write!(f, "a needless guess, {safety} safe.")?,
        }
        match self.missed.len() {
            0 if self.best == self.pos => f.write_str(" It is our choice too.")?,
            0 => write!(f, " We would open {}, {} safe.", self.best, percent(self.best_safety))?,
            1 => write!(f, " {} was safe.", self.best)?,
            cells => write!(f, " {cells} cells were safe; {} is the easiest to see.", self.best)?,
        }
        match self.win_chance_lost {
            Some(0.0) => f.write_str(" It gave away no chance of winning."),
            Some(lost) => write!(f, " It gave away a {} chance of winning.", percent(lost)),
            None => Ok(()),
        }
    }
}

impl fmt::Display for Review {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let outcome = match self.state {
            GameState::Won => "Won in",
            GameState::Lost(_) => "Lost after",
            GameState::Playing => "Unfinished after",
        };
        let moves = counted(self.moves.len(), "move");
        writeln!(f, "{outcome} {:.2} s and {moves}.", self.duration.as_secs_f64())?;
        writeln!(
            f,
            "3BV {} of {}, 3BV/s {}, IOE {}, ZiNi {}; {}, {}.",
            self.solved_three_bv,
            self.three_bv,
            figure(self.three_bv_per_second()),
            figure(self.ioe()),
            self.zini,
            counted(self.openings, "opening"),
            counted(self.islands, "island"),
        )?;
        writeln!(
            f,
            "Clicks: {} left, {} right, {}.",
            self.left_clicks,
            self.right_clicks,
            counted(self.chords, "chord")
        )?;
        let forced = self.count(Verdict::ForcedGuess);
        let needless = self.count(Verdict::NeedlessGuess);
        write!(f, "Guesses: {forced} forced, {needless} needless.")?;
        if self.luck() < 1.0 {
            write!(f, " The chance of getting this far was {}.", percent(self.luck()))?;
        }
        let Some(last) = self.losing_move() else { return Ok(()) };
        let has_better_guess = last.win_chance_lost.unwrap_or(last.extra_risk()) > 0.0;
        f.write_str(match last.verdict {
            _ if self.was_loss_avoidable() == Some(true) => "\nThe loss was avoidable.",
            Verdict::First => "\nThe loss was bad luck: the first click hit a mine.",
            _ if has_better_guess => "\nA guess could not be avoided, but there was a better one.",
            _ => "\nThe loss was bad luck: the guess could not be avoided.",
        })
    }
}

impl fmt::Display for Totals {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(
            f,
            "{} in {:.2} s: {} won, {} lost ({} avoidably), {} unfinished.",
            counted(self.games() as usize, "game"),
            self.duration().as_secs_f64(),
            self.won(),
            self.lost(),
            self.avoidable_losses(),
            self.unfinished()
        )?;
        write!(
            f,
            "3BV/s {}, IOE {}. Guesses: {} forced, {} needless.",
            figure(self.three_bv_per_second()),
            figure(self.ioe()),
            self.forced_guesses(),
            self.needless_guesses()
        )
    }
}
