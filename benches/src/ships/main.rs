//! Prints the Battleships tables of the manual: our solver beside its peers, measured in one run.

use std::path::PathBuf;

use benches::measure::{Outcome, on_threads};
use benches::report::print_races;
use benches::ships::compare::Table;
use clap::Parser;

/// Compares battleships-solver with its peers. Run `cargo build --release` first.
#[derive(Parser)]
struct Arguments {
    /// The folder that holds `data/` and `baselines/`
    #[arg(long, global = true, value_name = "FOLDER", default_value = ".")]
    outside: PathBuf,

    #[command(subcommand)]
    table: Table,
}

fn main() -> Outcome<()> {
    let Arguments { outside, table } = Arguments::parse();
    let races = on_threads(1, || table.races(&outside))?;
    if !races.is_empty() {
        print_races(&races);
    }
    Ok(())
}
