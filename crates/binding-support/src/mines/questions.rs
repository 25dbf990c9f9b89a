//! The questions about a position, and about a recorded game.

use std::num::NonZeroU64;

use minecount::draw::Picture;
use minecount::{
    Board, Deduction, Moment, Player, Pos, Position, Replay, Solver, Strength, answer,
};
use serde::Deserialize;
use solver_support::shape::Text;

use crate::reply::{contest_output, each};
use crate::request::{Parsed, Seed, With};
use crate::{Answers, Budget, Error, Result, json};

/// A question about a board, named by its `ask`.
#[derive(Debug, Deserialize)]
pub struct Question(Ask);

#[derive(Debug, Deserialize)]
#[serde(
    tag = "ask",
    deny_unknown_fields,
    rename_all = "camelCase",
    rename_all_fields = "camelCase"
)]
enum Ask {
    Count {},
    CountMod { modulus: String },
    CountsByMines {},
    Probabilities { exact: Option<bool> },
    WhatIf { cell: Pos },
    Obstacle {},
    Hint { strength: Option<Parsed<Strength>>, win_chance: Option<bool> },
    Explain {},
    ExplainCell { cell: Pos },
    Check { ceiling: Option<Parsed<Deduction>> },
    Svg { heat: Option<bool>, title: Option<String> },
}

impl Question {
    /// Asks it of `board`.
    pub fn answer(&self, board: &Board, budget: Budget) -> Result<String> {
        let budget = &budget.shared();
        let (solver, position) = (&Solver::new().budget(budget.clone()), board.position());
        match &self.0 {
            Ask::Count {} => json(&answer::Layouts::of(solver, position)?, budget),
            Ask::CountMod { modulus } => {
                let modulus: NonZeroU64 = modulus.parse().map_err(|_| {
                    Error::invalid(format!("found {modulus}; a modulus is from 1 to 2^64 - 1"))
                })?;
                json(&answer::Residue::of(solver, position, modulus)?, budget)
            }
            Ask::CountsByMines {} => json(&answer::ByMines::of(solver, position)?, budget),
            Ask::Probabilities { exact: Some(true) } => {
                json(&answer::Probabilities::exact(solver, position)?, budget)
            }
            Ask::Probabilities { .. } => {
                json(&answer::Probabilities::of(solver, position)?, budget)
            }
            Ask::WhatIf { cell } => json(&answer::WhatIf::of(solver, position, *cell)?, budget),
            Ask::Obstacle {} => json(&answer::Fit::of(solver, position)?, budget),
            Ask::Hint { strength, win_chance } => {
                let mut player =
                    Player::new().budget(budget.clone()).with_parsed(*strength, Player::strength);
                let ask = match win_chance {
                    Some(true) => answer::Hint::with_win_chance,
                    _ => answer::Hint::of,
                };
                json(&ask(&mut player, position)?, budget)
            }
            Ask::Explain {} => json(&answer::Explanation::of(solver, position)?, budget),
            Ask::ExplainCell { cell } => {
                json(&answer::CellExplanation::of(solver, position, *cell)?, budget)
            }
            Ask::Check { ceiling } => {
                let ceiling = ceiling.map_or(Deduction::Total, |ceiling| ceiling.0);
                json(&answer::Checked::of(solver, board, ceiling)?, budget)
            }
            Ask::Svg { heat, title } => {
                let picture = Picture::of(position).with(title.as_ref(), Picture::title);
                if *heat != Some(true) {
                    return json(&Text(picture.svg()), budget);
                }
                let heat = answer::HeatMap::of(solver, position)?;
                json(&Text(heat.laid_over(picture).svg()), budget)
            }
        }
    }
}

/// How many layouts to draw, and from which seed.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sampling {
    count: Option<usize>,
    #[serde(default)]
    seed: Seed,
}

impl Sampling {
    /// The draws; without a `count` they never end.
    pub fn answers(self, position: &Position, budget: Budget) -> Result<Answers> {
        let (solver, count) =
            (Solver::new().budget(budget.clone()), self.count.unwrap_or(usize::MAX));
        Ok(each(answer::Sample::draws(&solver, position, self.seed.0, count, 0)?, budget))
    }
}

/// A question about a recorded game, named by its `ask`.
#[derive(Debug, Deserialize)]
pub struct ReplayQuestion(AskReplay);

#[derive(Debug, Deserialize)]
#[serde(tag = "ask", deny_unknown_fields, rename_all = "camelCase")]
enum AskReplay {
    Review {},
    Safeties {},
    Board { moment: Parsed<Moment> },
}

impl ReplayQuestion {
    /// Asks it of `replay`.
    pub fn answer(&self, replay: &Replay, budget: Budget) -> Result<String> {
        let budget = &budget.shared();
        let solver = &Solver::new().budget(budget.clone());
        match self.0 {
            AskReplay::Review {} => json(&answer::Review::of(solver, replay)?, budget),
            AskReplay::Safeties {} => json(&solver.safeties(replay)?, budget),
            AskReplay::Board { moment } => json(&replay.board_at(moment.0)?, budget),
        }
    }
}

/// The contest task's output for `input`.
pub fn contest(input: &[u8], budget: Budget) -> Result<String> {
    let solver = Solver::new().budget(budget.shared());
    let cases = minecount::contest::Reader::new(input);
    contest_output(cases.map(|case| solver.contest(&case?)), "Case #")
}
