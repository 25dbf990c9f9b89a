//! Prints the tables of the manual: our solvers beside their peers, measured in one run.

use std::path::PathBuf;

use benches::measure::{Outcome, on_threads};
use benches::mines;
use benches::report::{Race, chart, print_races};
use clap::{Parser, Subcommand};

/// Compares our solvers with their peers. Run `cargo build --release` first.
#[derive(Parser)]
struct Arguments {
    /// The folder that holds `data/` and `baselines/`; docs/benchmarks.md says what they contain
    #[arg(long, global = true, value_name = "FOLDER", default_value = ".")]
    outside: PathBuf,

    /// Also draw the ratios as an SVG chart
    #[arg(long, global = true, value_name = "OUT.svg")]
    chart: Option<PathBuf>,

    #[command(subcommand)]
    table: Table,
}

#[derive(Subcommand)]
enum Table {
    /// `minecount contest` beside ms_toollib
    MinesContest,
    /// Probabilities beside ms_toollib
    MinesProbabilities {
        /// Only the sets whose names start with this
        #[arg(default_value = "")]
        only: String,
    },
    /// The hard positions, which no peer finishes
    MinesHard,
    /// Time and memory as the board grows; needs no outside data
    MinesScaling,
    #[command(hide = true)]
    MinesPeer,
}

fn races(table: &Table, arguments: &Arguments) -> Outcome<Vec<Race>> {
    let mine_sets = arguments.outside.join("data/mines/sets");
    let no_races = |()| Vec::new();
    match table {
        Table::MinesContest => Ok(vec![mines::compare::contest(&mine_sets)?]),
        Table::MinesProbabilities { only } => mines::compare::probabilities(&mine_sets, only),
        Table::MinesHard => mines::compare::hard(&mine_sets).map(no_races),
        Table::MinesScaling => mines::scaling::print().map(no_races),
        Table::MinesPeer => mines::peer::time_standard_input().map(no_races),
    }
}

fn main() -> Outcome<()> {
    let arguments = Arguments::parse();
    let races = on_threads(1, || races(&arguments.table, &arguments))?;
    if !races.is_empty() {
        print_races(&races);
    }
    if let Some(path) = &arguments.chart {
        std::fs::write(path, chart(&races))?;
    }
    Ok(())
}
