//! The commands: the request that each one takes as flags, and how it prints the answer.

use std::path::PathBuf;

use clap::{CommandFactory, Parser, Subcommand};
use cli_support::{CommonFlags, Failure, Input, Session, Shell, TestFiles};
use minecount::answer::Question;
use minecount::{Solver, answer, contest};

use crate::deferred::Deferred;
use crate::source::{Asking, Source};
use crate::{advice, clicks, counts, files, games, history, pencil, review};

const EXAMPLES: &str = "Examples:
  minecount count position.txt
  minecount probabilities --json game.mine
  minecount sample --count 3 --seed 1 --safe 4,7 position.txt
  minecount explain shot.png
  minecount review game.avf
  minecount history replays/
  minecount play --size 30x16 --mines 99 --games 1000
  minecount generate --size 9x9 --mines 10 --to discord
  minecount pencil generate --grade hard --count 12 | minecount pencil render -o book.pdf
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
    /// Make an input file for the contest task, up to its limits, and its answers
    #[command(after_help = "Example:\n  minecount contest-tests --seed 1 -o 1.in --answers 1.out")]
    ContestTests {
        #[command(flatten)]
        request: answer::ContestTestsRequest,
        #[command(flatten)]
        files: TestFiles,
    },
    /// Count the layouts that fit
    #[command(
        after_help = "Examples:\n  minecount count position.txt\n  minecount count --mines 99 --mod 1000003 rows.csv"
    )]
    Count {
        #[command(flatten)]
        modulo: Option<answer::CountModRequest>,
        /// Give the count for each possible number of mines, whatever the total
        #[arg(long, conflicts_with = "modulus")]
        by_mines: bool,
        #[command(flatten)]
        source: Deferred<Source>,
    },
    /// Give every cell's chance of a mine
    #[command(
        after_help = "Examples:\n  minecount probabilities position.txt\n  minecount probabilities --exact --json game.mine"
    )]
    Probabilities(Asking<answer::ProbabilitiesRequest>),
    /// Draw layouts that fit, each with exactly its chance
    #[command(
        after_help = "Example:\n  minecount sample --count 3 --seed 1 --safe 4,7 position.txt"
    )]
    Sample(Asking<answer::SamplesRequest>),
    /// Give the chance of each number that a cell could show
    #[command(after_help = "Example:\n  minecount what-if --cell 4,7 position.txt")]
    WhatIf(Asking<answer::WhatIfRequest>),
    /// Give every certain cell, and the move to make
    #[command(
        after_help = "Examples:\n  minecount hint position.txt\n  minecount hint --win-chance --json endgame.txt"
    )]
    Hint(Asking<answer::HintRequest>),
    /// Say why each certain cell is certain, or why a guess is the best
    #[command(
        after_help = "Examples:\n  minecount explain position.txt\n  minecount explain --mines 99 shot.png\n  minecount explain --cell 4,7 --move 12 game.avf"
    )]
    Explain {
        #[command(flatten)]
        one_cell: Option<answer::ExplainCellRequest>,
        #[command(flatten)]
        source: Deferred<Source>,
    },
    /// Judge every move of a recorded game, and give its figures
    #[command(
        after_help = "Examples:\n  minecount review game.avf\n  minecount review --clicks game.avf\n  minecount review --json replays/"
    )]
    Review(review::Review),
    /// Give the fewest clicks that clear a board, with flags and chords
    #[command(
        after_help = "Examples:\n  minecount clicks board.mbf\n  minecount clicks --start 3,4 --json board.mbf\n  minecount clicks --move 40 game.avf\n\nWith --move, --click, --mine or --safe it goes on from that position, as with --resume."
    )]
    Clicks(Asking<answer::ClicksRequest>),
    /// Give the trends in a folder of recorded games, and the habits that cost most
    #[command(
        after_help = "Examples:\n  minecount history -o trends.svg replays/\n  minecount history --csv --latest 0 replays/"
    )]
    History(history::History),
    /// Deal positions that need one pattern, such as a 1-2-1
    #[command(
        alias = "practice",
        after_help = "Examples:\n  minecount practise 1-2-1 --count 5 --seed 1\n  minecount practise mine-counting --preset expert --solutions"
    )]
    Practise(history::Practise),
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
    Check(Asking<answer::CheckRequest>),
    /// Make, grade, check, explain and print pencil puzzles, in which nothing opens
    #[command(subcommand, after_help = pencil::EXAMPLES)]
    Pencil(pencil::Pencil),
    /// Write boards in another format, or one as a model for another solver
    #[command(
        after_help = "Examples:\n  minecount convert --to json game.mine\n  minecount convert --to mbf game.mine -o game.mbf\n  minecount convert --to cnf position.txt -o position.cnf"
    )]
    Convert(files::Convert),
    /// Draw a position and its heat map as SVG, or the heat map over a screenshot
    #[command(
        after_help = "Examples:\n  minecount render --title Stuck -o heat.svg position.txt\n  minecount render -o odds.svg shot.png"
    )]
    Render(files::Render),
    /// Print a shell's completion script
    #[command(after_help = "Example:\n  minecount completions bash > minecount.bash")]
    Completions {
        /// The shell
        shell: Shell,
    },
}

impl Command {
    pub fn run(self, session: &Session) -> Result<(), Failure> {
        match self {
            Self::Contest { file } => {
                let solver = Solver::new().budget(session.budget());
                let cases = |input: Input| {
                    let is_file = input.is_file();
                    contest::Reader::new(input).look_ahead(is_file)
                };
                session.contest(file.as_deref(), cases, |case, number| {
                    Ok(format!("Case #{number}: {}\n", solver.contest(&case)?))
                })
            }
            Self::ContestTests { request, files } => {
                files.write(session, &request.ask(&answer::Contest, session.budget())?)
            }
            Self::Count { modulo: Some(request), source, .. } => {
                source.ask(session, &request, counts::residue)
            }
            Self::Count { by_mines: true, source, .. } => {
                source.ask(session, &answer::CountsByMinesRequest {}, counts::by_mines)
            }
            Self::Count { source, .. } => {
                source.ask(session, &answer::CountRequest {}, counts::count)
            }
            Self::Probabilities(it) => it.source.ask(session, &it.request, counts::chances),
            Self::Sample(Asking { request, source }) => source.for_each(session, |board, out| {
                let mut samples =
                    request.answers_at(out.number() as usize - 1, board, out.budget())?;
                samples.try_for_each(|sample| out.reply(board, &sample?, counts::sample))
            }),
            Self::WhatIf(it) => it.source.ask(session, &it.request, counts::what_if),
            Self::Hint(it) => advice::run_hint(session, &it.request, &it.source),
            Self::Explain { one_cell: Some(request), source } => {
                source.ask(session, &request, advice::one_cell)
            }
            Self::Explain { source, .. } => {
                source.ask(session, &answer::ExplainRequest {}, advice::explanation)
            }
            Self::Review(review) => review.run(session),
            Self::Clicks(it) => clicks::run(session, &it.request, &it.source),
            Self::History(history) => history.run(session),
            Self::Practise(practise) => practise.run(session),
            Self::Play(play) => play.run(session),
            Self::Generate(generate) => generate.run(session),
            Self::Check(it) => games::run_check(session, &it.request, &it.source),
            Self::Pencil(pencil) => pencil.run(session),
            Self::Convert(convert) => convert.run(session),
            Self::Render(render) => render.run(session),
            Self::Completions { shell } => {
                cli_support::print_completions(Arguments::command(), shell)
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    #[test]
    fn every_command_has_an_example_that_it_accepts() {
        assert_eq!(cli_support::faulty_examples(&super::Arguments::command()), [""; 0]);
    }
}
