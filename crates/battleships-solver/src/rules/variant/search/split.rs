//! Case splits: what is wrong about a square or a ship is followed to a contradiction, with
//! further splits wherever the direct rules stall.

use solver_support::work::{Meter, Reservation};

use super::chain::{Chain, Guess};
use super::outlook::{self, Plan};
use crate::model::Solution;
use crate::rules::contradiction::Contradiction;
use crate::rules::deducer::Stop;
use crate::rules::grade::Grade;
use crate::rules::record::STEP_BYTES;
use crate::rules::search::split::Splits;
use crate::rules::search::{FOLLOWED, MAX_TRIAL_STEPS};
use crate::rules::step::{Case, Step};
use crate::rules::table::Rule;
use crate::rules::variant::board::Board;
use crate::rules::variant::deduction::{Cites, Deduction};
use crate::rules::variant::notes::Notes;
use crate::rules::variant::record;

/// So many cases of one split lose their idle squares too. Nobody reads further, and it takes long.
const POLISHED_CASES: usize = 30;

/// A case, and the rule of a step that rests on it alone.
type Refutation = (Case, Rule);

pub(in crate::rules::variant) struct Prover<'a> {
    board: &'a Board,
    splits: &'a mut Splits,
    meter: &'a mut Meter,
    /// That of the record.
    memory: &'a mut Reservation,
    cases: usize,
}

impl<'a> Prover<'a> {
    pub(in crate::rules::variant) fn new(
        board: &'a Board,
        splits: &'a mut Splits,
        meter: &'a mut Meter,
        memory: &'a mut Reservation,
    ) -> Self {
        Self { board, splits, meter, memory, cases: 0 }
    }

    /// Settles a square or places a ship of `solution`, the puzzle's only one.
    pub(in crate::rules::variant) fn step(
        mut self,
        notes: &mut Notes,
        solution: &Solution,
        steps: &mut Vec<Step>,
    ) -> Result<(), Stop> {
        let board = self.board;
        let outlook = outlook::best(board, notes, Some(solution), self.meter)?;
        let (rule, deduction, cases) = match outlook.plan {
            Plan::Deny(guess) => {
                let (case, rule) = self.refute(notes, guess, 0)?.unzip();
                (
                    rule.unwrap_or(Rule::CaseSplit),
                    guess.denial(board, notes),
                    case.map(|case| vec![case]),
                )
            }
            Plan::Split(subject, places) => {
                let is_right =
                    |&place: &usize| solution.ships().contains(&board.places[place].ship);
                let (right, wrong): (Vec<_>, Vec<_>) = places.into_iter().partition(is_right);
                let placing = notes.placing(board, &right, Cites::Places(subject));
                (Rule::CaseSplit, placing, self.refute_all(notes, &wrong, 0)?)
            }
        };
        if cases.is_none() {
            self.splits.guess(outlook.refuting, self.meter)?;
        }
        Ok(record::take(board, notes, (rule, &deduction), cases.unwrap_or_default(), steps)?)
    }

    /// A case for each of `places`, with those before it ruled out; `None` if one is out of reach.
    fn refute_all(
        &mut self,
        notes: &Notes,
        places: &[usize],
        depth: usize,
    ) -> Result<Option<Vec<Case>>, Stop> {
        let (mut notes, mut cases) = (notes.clone(), Vec::new());
        for &place in places {
            let Some((case, _)) = self.refute(&notes, Guess::Place(place), depth)? else {
                return Ok(None);
            };
            cases.push(case);
            notes.rule_out(place);
        }
        Ok(Some(cases))
    }

    /// `None` if it is out of reach.
    fn refute(
        &mut self,
        notes: &Notes,
        guess: Guess,
        depth: usize,
    ) -> Result<Option<Refutation>, Stop> {
        let (board, mut notes, mut steps) = (self.board, notes.clone(), Vec::new());
        let mut rule = Rule::Trial;
        self.cases += 1;
        let mut outcome = guess.suppose(board, &mut notes);
        while outcome.is_ok() {
            let (mut start, reach) = (notes.clone(), (Grade::Hard, usize::MAX));
            let mut chain = Chain::follow(board, &mut notes, reach, self.meter)?;
            if chain.fails {
                chain.shorten(board, &start, self.cases <= POLISHED_CASES, self.meter)?;
                if !chain.is_simple() || chain.len() > MAX_TRIAL_STEPS {
                    rule = Rule::CaseSplit;
                }
                outcome =
                    Err(chain.replay(0, board, &mut start, Some(&mut steps)).expect_err(FOLLOWED));
                break;
            }
            chain.replay(0, board, &mut start, Some(&mut steps)).expect(FOLLOWED);
            rule = Rule::CaseSplit;
            if !self.splits.allow_inner(depth) {
                return Ok(None);
            }
            let Some(inner) = self.split(&mut notes, &mut steps, depth + 1)? else {
                return Ok(None);
            };
            outcome = inner;
        }
        self.memory.grow(STEP_BYTES * (1 + steps.len() as u64))?;
        steps.shrink_to_fit();
        Ok(outcome.err().map(|contradiction| (guess.case(board, steps, contradiction), rule)))
    }

    /// Makes a split inside a wrong case, which that may end. `None` if it is out of reach.
    fn split(
        &mut self,
        notes: &mut Notes,
        steps: &mut Vec<Step>,
        depth: usize,
    ) -> Result<Option<Result<(), Contradiction>>, Stop> {
        let board = self.board;
        Ok(match outlook::best(board, notes, None, self.meter)?.plan {
            Plan::Deny(guess) => self.refute(notes, guess, depth)?.map(|(case, rule)| {
                let denial = guess.denial(board, notes);
                record::take(board, notes, (rule, &denial), vec![case], steps)
            }),
            Plan::Split(subject, places) => self.refute_all(notes, &places, depth)?.map(|cases| {
                let listing = Deduction::citing(Cites::Places(subject));
                record::take(board, notes, (Rule::CaseSplit, &listing), cases, steps)?;
                Err(Contradiction::EveryCase)
            }),
        })
    }
}
