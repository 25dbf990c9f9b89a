//! Trials: suppose one square, or one ship, and follow the easy and medium rules for a few steps.

use solver_support::GaveUp;
use solver_support::work::Meter;

use super::chain::{Chain, Guess, choices};
use crate::model::Solution;
use crate::rules::deducer::Stop;
use crate::rules::grade::Grade;
use crate::rules::search::trial::{OVERHEAD, Preference};
use crate::rules::search::{FOLLOWED, MAX_EXPLORED, MAX_TRIAL_STEPS};
use crate::rules::state::MAX_PLACES;
use crate::rules::step::Step;
use crate::rules::table::Rule;
use crate::rules::variant::board::Board;
use crate::rules::variant::notes::{Mark, Notes};
use crate::rules::variant::{agenda, record};

pub(in crate::rules::variant) struct Trials<'a> {
    /// Some solution of the puzzle. What it shows cannot be refuted.
    guide: &'a Solution,
    pub(in crate::rules::variant) preference: Preference,
    /// The square at which the search begins.
    cursor: usize,
    /// Whether a longer trial might have succeeded in the last search.
    pub(in crate::rules::variant) met_limit: bool,
}

type Refuted = (Guess, Chain);

impl<'a> Trials<'a> {
    pub(in crate::rules::variant) fn new(guide: &'a Solution, preference: Preference) -> Self {
        Self { guide, preference, cursor: 0, met_limit: false }
    }

    /// Settles a square or rules out places, where no direct rule applies. Returns whether it can.
    pub(in crate::rules::variant) fn step(
        &mut self,
        board: &Board,
        notes: &mut Notes,
        mut steps: Option<&mut Vec<Step>>,
        meter: &mut Meter,
    ) -> Result<bool, Stop> {
        self.met_limit = false;
        let refuted = match self.refuted_square(board, notes, meter)? {
            Some(refuted) => vec![refuted],
            None => self.refuted_places(board, notes, meter)?,
        };
        let (start, is_found) = (notes.clone(), !refuted.is_empty());
        for (guess, mut chain) in refuted {
            let denial = guess.denial(board, notes);
            match steps.as_deref_mut() {
                None => notes.apply(board, &denial)?,
                Some(steps) => {
                    let (mut inner, mut shown) = (start.clone(), Vec::new());
                    let mut outcome = guess.suppose(board, &mut inner);
                    if outcome.is_ok() {
                        chain.shorten(board, &inner, true, meter)?;
                        outcome = chain.replay(0, board, &mut inner, Some(&mut shown));
                    }
                    let ending = outcome.expect_err(FOLLOWED);
                    let cases = vec![guess.case(board, shown, ending)];
                    record::take(board, notes, (Rule::Trial, &denial), cases, steps)?;
                }
            }
            if let Guess::Place(place) = guess {
                notes.rule_out(place);
            }
        }
        Ok(is_found)
    }

    fn refuted_square(
        &mut self,
        board: &Board,
        notes: &Notes,
        meter: &mut Meter,
    ) -> Result<Option<Refuted>, GaveUp> {
        let truth = self.guide.grid().as_slice();
        // The squares on which a trial is known to fail as the marks stand.
        let mut is_harmless = vec![false; truth.len()];
        // The best so far, and the squares that it settles.
        let mut best: Option<(Refuted, usize)> = None;
        for square in (self.cursor..truth.len()).chain(0..self.cursor) {
            if !notes.is_open(square) || is_harmless[square] {
                continue;
            }
            let guess = Guess::about(square, !truth[square].is_ship());
            let Some(chain) = self.refute(guess, board, notes, &mut is_harmless, meter)? else {
                continue;
            };
            let mut gain = 1;
            match self.preference {
                Preference::First | Preference::AnyLength => {
                    self.cursor = square;
                    return Ok(Some((guess, chain)));
                }
                Preference::Shortest => {}
                Preference::Telling => {
                    let (right, mut after) =
                        (Guess::about(square, truth[square].is_ship()), notes.clone());
                    Chain::after(right, board, &mut after, (Grade::Medium, usize::MAX), meter)?;
                    gain = notes.open_count - after.open_count;
                }
            }
            let is_better = |((_, other), other_gain): &(Refuted, usize)| {
                gain * (other.len() + OVERHEAD) > other_gain * (chain.len() + OVERHEAD)
            };
            if best.as_ref().is_none_or(is_better) {
                best = Some(((guess, chain), gain));
            }
        }
        Ok(best.map(|(refuted, _)| refuted))
    }

    /// Refuted places of one ship that has few: just those that a direct rule needs.
    fn refuted_places(
        &mut self,
        board: &Board,
        notes: &Notes,
        meter: &mut Meter,
    ) -> Result<Vec<Refuted>, GaveUp> {
        let leads_on = |refuted: &[Refuted]| {
            let mut after = notes.clone();
            for (guess, _) in refuted {
                if let Guess::Place(place) = *guess {
                    after.rule_out(place);
                }
            }
            after.look_again();
            !refuted.is_empty() && agenda::first(board, &mut after, Grade::Hard).is_some()
        };
        let (mut tried, mut refuted) = (Vec::new(), Vec::new());
        for (_, places) in choices(board, notes, MAX_PLACES) {
            for place in places {
                if !tried.contains(&place)
                    && !self.guide.ships().contains(&board.places[place].ship)
                {
                    tried.push(place);
                    let guess = Guess::Place(place);
                    let chain = self.refute(guess, board, notes, &mut [], meter)?;
                    refuted.extend(chain.map(|chain| (guess, chain)));
                }
            }
            if leads_on(&refuted) {
                for at in (0..refuted.len()).rev() {
                    let one = refuted.remove(at);
                    if !leads_on(&refuted) {
                        refuted.insert(at, one);
                    }
                }
                return Ok(refuted);
            }
        }
        Ok(Vec::new())
    }

    /// The chain by which `guess` fails, if it is short enough. Where one comes to rest instead, none
    /// of the squares that it has marked wrongly could fail by itself.
    fn refute(
        &mut self,
        guess: Guess,
        board: &Board,
        notes: &Notes,
        is_harmless: &mut [bool],
        meter: &mut Meter,
    ) -> Result<Option<Chain>, GaveUp> {
        let is_limited = self.preference != Preference::AnyLength;
        let (limit, mut end) = (if is_limited { MAX_EXPLORED } else { usize::MAX }, notes.clone());
        let mut chain = Chain::after(guess, board, &mut end, (Grade::Medium, limit), meter)?;
        self.met_limit |= chain.fails || chain.len() == limit;
        if !chain.fails {
            let marks = end.marks.iter().zip(self.guide.grid().as_slice());
            for (is_harmless, (&mark, truth)) in is_harmless.iter_mut().zip(marks) {
                let wrong = if truth.is_ship() { Mark::Water } else { Mark::Part };
                *is_harmless |= chain.len() < limit && mark == wrong;
            }
            return Ok(None);
        }
        let will_do =
            !is_limited || self.preference == Preference::First && chain.len() <= MAX_TRIAL_STEPS;
        let mut start = notes.clone();
        if !will_do && guess.suppose(board, &mut start).is_ok() {
            chain.shorten(board, &start, false, meter)?;
        }
        Ok((will_do || chain.len() <= MAX_TRIAL_STEPS).then_some(chain))
    }
}
