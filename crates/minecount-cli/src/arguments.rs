//! The commands. Each one's own flags stand beside its code.

use std::path::PathBuf;

use clap::{Parser, Subcommand};
use cli_support::{CommonFlags, Shell};

use crate::{advice, files, games, questions, review};

const EXAMPLES: &str = "Examples:
  minecount count position.txt
  minecount probabilities --json game.mine
  minecount sample --count 3 --seed 1 --safe 4,7 position.txt
  minecount explain position.txt
  minecount review game.avf
  minecount play --size 30x16 --mines 99 --games 1000
  minecount generate --size 9x9 --mines 10 --to discord
  minecount render -o heat.svg --adjacency hex position.txt

Rows and columns count from 1. Exit status: 0 answered, 2 bad input, 3 gave up at a limit.";

const CONTEST_HELP: &str = "Example:
  minecount contest cases.in

Sample input, with each case's ROWS COLS MINES and then its rows:
  1
  4 5 5
  .....
  .1...
  .3...
  .....

Sample output:
  Case #1: 360";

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
    #[command(after_help = CONTEST_HELP)]
    Contest {
        /// The cases [default: standard input]
        file: Option<PathBuf>,
    },
    /// Count the layouts that fit
    #[command(
        after_help = "Examples:\n  minecount count position.txt\n  minecount count --mines 99 --mod 1000003 rows.csv"
    )]
    Count(questions::Count),
    /// Give every cell's chance of a mine
    #[command(
        after_help = "Examples:\n  minecount probabilities position.txt\n  minecount probabilities --exact --json game.mine"
    )]
    Probabilities(questions::Probabilities),
    /// Draw layouts that fit, exactly uniformly
    #[command(
        after_help = "Example:\n  minecount sample --count 3 --seed 1 --safe 4,7 position.txt"
    )]
    Sample(questions::Sample),
    /// Give the chance of each number that a cell could show
    #[command(after_help = "Example:\n  minecount what-if --cell 4,7 position.txt")]
    WhatIf(questions::WhatIf),
    /// Give every certain cell, and the move to make
    #[command(
        after_help = "Examples:\n  minecount hint position.txt\n  minecount hint --win-chance --json endgame.txt"
    )]
    Hint(advice::HintCommand),
    /// Say why each certain cell is certain, or why a guess is the best
    #[command(
        after_help = "Examples:\n  minecount explain position.txt\n  minecount explain --cell 4,7 --move 12 game.avf"
    )]
    Explain(advice::Explain),
    /// Judge every move of a recorded game, and give its figures
    #[command(
        after_help = "Examples:\n  minecount review game.avf\n  minecount review --json replays/"
    )]
    Review(review::Review),
    /// Let the solver play seeded games, and give its win rate
    #[command(
        after_help = "Example:\n  minecount play --size 30x16 --mines 99 --games 1000 --first-click zero"
    )]
    Play(games::Play),
    /// Deal boards that need no guess
    #[command(
        after_help = "Examples:\n  minecount generate --size 30x16 --mines 99 --count 5 --seed 1 --to tatham\n  minecount generate --size 9x9 --mines 10 --ceiling pair --to discord\n  minecount generate --preset expert --floor set --bbbv 120-150"
    )]
    Generate(games::Generate),
    /// Tell whether a layout needs a guess, and where
    #[command(after_help = "Example:\n  minecount check --click 3,4 board.mbf")]
    Check(games::Check),
    /// Write boards in another format
    #[command(
        after_help = "Examples:\n  minecount convert --to json game.mine\n  minecount convert --to mbf game.mine -o game.mbf"
    )]
    Convert(files::Convert),
    /// Draw a position and its heat map as SVG
    #[command(after_help = "Example:\n  minecount render --title Stuck -o heat.svg position.txt")]
    Render(files::Render),
    /// Print a shell's completion script
    #[command(after_help = "Example:\n  minecount completions bash > minecount.bash")]
    Completions {
        /// The shell
        shell: Shell,
    },
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    #[test]
    fn every_command_has_an_example_that_it_accepts() {
        assert_eq!(cli_support::faulty_examples(&super::Arguments::command()), [""; 0]);
    }
}
