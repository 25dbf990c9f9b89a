//! Dealing boards, and playing games on them.

use minecount::{
    Deduction, Dims, FirstClick, Game, Generator, Neighborhood, Pos, Preset, Rules, SelfPlay,
    Strength, Topology, answer,
};
use serde::Deserialize;

use super::boards::rewired;
use crate::reply::each;
use crate::request::{Parsed, Seed, Span, With};
use crate::{Answers, Budget, Error, Result, json};

/// A kind of board, and the seed that deals it.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Setup {
    preset: Option<Parsed<Preset>>,
    rows: Option<usize>,
    cols: Option<usize>,
    mines: Option<usize>,
    adjacency: Option<Parsed<Neighborhood>>,
    topology: Option<Parsed<Topology>>,
    first_click: Option<Parsed<FirstClick>>,
    #[serde(default)]
    seed: Seed,
}

impl Setup {
    fn rules(&self) -> Result<Rules> {
        let preset = self.preset.map(|preset| preset.0.rules());
        let rows = self.rows.or(preset.as_ref().map(|rules| rules.dims().rows()));
        let cols = self.cols.or(preset.as_ref().map(|rules| rules.dims().cols()));
        let mines = self.mines.or(preset.as_ref().map(Rules::mines));
        let (Some(rows), Some(cols), Some(mines)) = (rows, cols, mines) else {
            return Err(Error::invalid("give a preset, or the rows, the columns and the mines"));
        };
        let dims = Dims::new(rows, cols)?;
        let rules = Rules::new(dims, mines)?.with_parsed(self.first_click, Rules::with_first_click);
        match rewired(dims, None, self.adjacency, self.topology)? {
            Some(adjacency) => rules.with_adjacency(adjacency),
            None => Ok(rules),
        }
    }

    /// A game whose mines are dealt at random.
    pub fn game(&self) -> Result<Game> {
        Ok(Game::new(self.rules()?, self.seed.0))
    }
}

/// What is asked of boards that need no guess.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Dealing {
    setup: Setup,
    count: Option<usize>,
    start: Option<Pos>,
    ceiling: Option<Parsed<Deduction>>,
    floor: Option<Parsed<Deduction>>,
    bbbv: Option<Span<usize>>,
    uniform: Option<bool>,
    attempts: Option<u64>,
}

impl Dealing {
    fn generator(&self, budget: Budget) -> Result<Generator> {
        let generator = Generator::new(self.setup.rules()?)
            .seed(self.setup.seed.0)
            .budget(budget)
            .with(self.start, Generator::start)
            .with_parsed(self.ceiling, Generator::ceiling)
            .with_parsed(self.floor, Generator::floor)
            .with(self.bbbv.map(|bbbv| bbbv.up_to(usize::MAX)), Generator::three_bv)
            .with(self.uniform, Generator::uniform)
            .with(self.attempts, Generator::attempts);
        Ok(generator)
    }

    /// The boards, in our JSON format. The budget is for each, and without a `count` they never end.
    pub fn boards(&self, budget: Budget) -> Result<Answers> {
        let generator = self.generator(budget.clone())?;
        generator.validate()?;
        Ok(each(generator.boards(self.count.unwrap_or(usize::MAX)), budget))
    }

    /// A game that is dealt so at its first click.
    pub fn game(&self) -> Result<Game> {
        self.generator(Budget::new()).map(Game::from_generator)
    }
}

/// Games for our player, or for a bot.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Playing {
    setup: Setup,
    /// How many.
    pub games: u64,
    start: Option<Pos>,
    strength: Option<Parsed<Strength>>,
}

impl Playing {
    /// Their boards and first click, under one budget for all.
    pub fn self_play(&self, budget: Budget) -> Result<SelfPlay> {
        Ok(SelfPlay::new(self.setup.rules()?)
            .seed(self.setup.seed.0)
            .budget(budget)
            .with(self.start, SelfPlay::start)
            .with_parsed(self.strength, SelfPlay::strength))
    }

    /// Our player's record.
    pub fn answer(&self, budget: Budget) -> Result<String> {
        json(&answer::Played::of(&self.self_play(budget.clone())?, self.games)?, &budget)
    }
}
