//! The commands. Each one's own flags stand beside its code.

use std::path::PathBuf;

use clap::{Parser, Subcommand};
use cli_support::{CommonFlags, Shell};

use crate::{advice, files, games, questions};

const EXAMPLES: &str = "Examples:
  minecount count position.txt
  minecount probabilities --json game.mine
  minecount sample --count 3 --seed 1 --safe 4,7 position.txt
  minecount explain position.txt
  minecount play --size 30x16 --mines 99 --games 1000
  minecount generate --size 9x9 --mines 10 --to discord
  minecount render -o heat.svg --adjacency hex position.txt

Rows and columns count from 1. Exit status: 0 answered, 2 bad input, 3 gave up at a limit.";

/// Exact answers about Minesweeper positions.
#[derive(Parser)]
#[command(name = "minecount", version, after_help = EXAMPLES)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Command,

    #[command(flatten)]
    pub common: CommonFlags,
}

#[derive(Subcommand)]
pub enum Command {
    /// Answer the Winmine contest task: layouts modulo 1000003
    Contest {
        /// The cases [default: standard input]
        file: Option<PathBuf>,
    },
    /// Count the layouts that fit
    Count(questions::Count),
    /// Give every cell's chance of a mine
    Probabilities(questions::Probabilities),
    /// Draw layouts that fit, exactly uniformly
    Sample(questions::Sample),
    /// Give the chance of each number that a cell could show
    WhatIf(questions::WhatIf),
    /// Give every certain cell, and the move to make
    Hint(advice::HintCommand),
    /// Say why each certain cell is certain, or why a guess is the best
    Explain(advice::Explain),
    /// Let the solver play seeded games, and give its win rate
    Play(games::Play),
    /// Deal boards that need no guess
    Generate(games::Generate),
    /// Tell whether a layout needs a guess, and where
    Check(games::Check),
    /// Write boards in another format
    Convert(files::Convert),
    /// Draw a position and its heat map as SVG
    Render(files::Render),
    /// Print a shell's completion script
    Completions {
        /// The shell
        shell: Shell,
    },
}
