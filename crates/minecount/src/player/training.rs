//! Games for fitting the value network, used by `benches/`. They may change in any release.
//!
//! A training game never ends on a mine: the mines are moved, and the chance of having survived
//! is multiplied in instead. That estimates the same chance of winning with far less noise.
//! Outcomes still say little about the small differences between rival guesses, so the network is
//! also taught to agree with a search one click deeper, which has no noise at all.

use solver_support::engine::{Meter, Rng};

use super::guess::Guesser;
use super::self_play::click;
use super::value::Outlook;
pub use super::value::{INPUTS, NETWORK, Network, UNITS};
use super::{Candidate, Reason, SelfPlay, Strength};
use crate::engine::field::CellId;
use crate::{Budget, Cell, Deduction, Error, Game, Total};

/// How much of an example's target is the game's outcome, and how much the next guess's score.
const OUTCOME_SHARE: f64 = 0.5;

/// A position just after a guess or inside a search, and what it turned out to be worth.
#[derive(Debug, Clone)]
pub struct Example {
    /// Its measurements.
    pub inputs: [f32; INPUTS],
    /// The factor on the network's output.
    pub next_safety: f32,
    /// The estimated chance of winning from it.
    pub target: f32,
}

impl Example {
    pub(super) fn new(outlook: &Outlook, target: f64) -> Self {
        Self {
            inputs: outlook.inputs,
            next_safety: outlook.next_safety as f32,
            target: target as f32,
        }
    }
}

/// A player with a network on trial.
#[derive(Debug)]
pub struct Trainee<'n>(Guesser<'n>);

impl<'n> Trainee<'n> {
    /// A player of this strength that ranks guesses with `network`.
    pub fn new(network: &'n Network, strength: Strength) -> Self {
        Self(Guesser { network, effort: strength.effort(), ..Guesser::default() })
    }

    /// Plays one game, adds its examples, and gives its estimate of the chance of winning. One in
    /// `explore_every` guesses, if that is not 0, is a rival of the best.
    pub fn play(
        &mut self,
        setup: &SelfPlay,
        rng: &mut Rng,
        explore_every: u64,
        examples: &mut Vec<Example>,
    ) -> Result<f64, Error> {
        let (guesser, meter) = (&mut self.0, &mut Meter::new(&Budget::new()));
        let (mut game, mut logic) =
            (Game::from_layout(setup.dealer()?.deal(rng)), setup.first_logic());
        let (dims, total) = (game.position().dims(), Total::Exactly(logic.mines));
        // For each guess: its safety, the score to learn from, and whether it was the best.
        let (mut guesses, first_example, mut ending) = (Vec::new(), examples.len(), 1.0);
        let mut searched = Vec::new();
        loop {
            logic.advance_locally(Deduction::Pair, &mut |cell| click(&mut game, cell));
            if logic.is_finished() {
                break;
            }
            let Some(odds) = logic.analyse(Deduction::Total, &mut guesser.workspace, meter)? else {
                continue;
            };
            let guess = guesser.choose(&mut logic.field, &odds, total, false, meter)?;
            if guess.reason == Reason::PerfectPlay {
                ending = guess.best().score;
                break;
            }
            let explores = explore_every > 0 && rng.below(explore_every) == 0;
            let chosen =
                &guess.candidates[if explores { rng.index(guess.candidates.len()) } else { 0 }];
            if game.layout().is_some_and(|layout| layout.is_mine(chosen.pos)) {
                let spared = game.position().clone().with_cell(chosen.pos, Cell::Safe)?;
                game.move_mines(
                    spared.sampler(rng.next_u64())?.expect("the cell may be safe").sample(),
                )?;
            }
            let cell = dims.index(chosen.pos) as CellId;
            let mut lookahead = guesser.lookahead(&mut logic.field, total);
            let (_, weight) = lookahead.solve(meter)?.expect("the game's own layout fits");
            let best = guess.best();
            let mut worth = |cell: &Candidate, depth| {
                lookahead.examples = Some(Vec::new());
                let worth = lookahead.click(
                    dims.index(cell.pos) as CellId,
                    cell.safety,
                    weight,
                    depth,
                    meter,
                );
                searched.extend(lookahead.examples.take().into_iter().flatten());
                worth.map(|worth| worth.value)
            };
            let mut score = 0.0;
            if explore_every > 0 {
                score = worth(best, 2)?;
                worth(&guess.candidates[rng.index(guess.candidates.len())], 2)?;
            }
            guesses.push((chosen.safety, score, chosen.pos == best.pos));
            lookahead.field.show(cell, click(&mut game, cell));
            let (odds, weight) = lookahead.solve(meter)?.expect("the game's own layout fits");
            let outlook = lookahead.outlook(&odds, weight);
            examples.push(Example::new(&outlook, 0.0));
            let root = lookahead.root;
            logic.field.undo(root);
            logic.field.decide(cell, false);
        }
        let mut target = ending;
        for (example, &(safety, score, was_best)) in
            examples[first_example..].iter_mut().zip(&guesses).rev()
        {
            example.target = target as f32;
            target = if was_best {
                OUTCOME_SHARE * safety * target + (1.0 - OUTCOME_SHARE) * score
            } else {
                score
            };
        }
        examples.append(&mut searched);
        Ok(guesses.iter().fold(ending, |chance, guess| chance * guess.0))
    }
}
