//! The `grid` command: grid-core from the shell.

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};
use cli_support::{AdjacencyFlags, CommonFlags, Failure, Input, Session, Shell, json_line};
use grid_core::text::read_symbols;
use grid_core::{CellSet, Dims, Grid, Pos, Symmetry};
use serde_json::{Value, json};

const EXAMPLES: &str = "Examples:
  grid neighbors --size 8x8 --adjacency knight 1,1
  grid components --adjacency orthogonal islands.txt
  grid transform rotate-90 board.txt
  grid check board.csv";

/// Neighbours, components and symmetries of grids with a character a cell.
#[derive(Parser)]
#[command(name = "grid", version, after_help = EXAMPLES)]
struct Arguments {
    /// Print one JSON object
    #[arg(long, global = true)]
    json: bool,

    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// List the neighbours of a cell
    #[command(after_help = "Example:\n  grid neighbors --size 8x8 --adjacency knight 1,1")]
    Neighbors {
        /// The cell, as ROW,COL from 1
        cell: Pos,
        /// The size of the grid
        #[arg(long, value_name = "WIDTHxHEIGHT")]
        size: Dims,
        #[command(flatten)]
        adjacency: AdjacencyFlags,
    },
    /// List the connected groups of marked cells
    #[command(
        after_help = "Example:\n  grid components --of '#' --adjacency orthogonal islands.txt"
    )]
    Components {
        /// The grid [default: standard input]
        file: Option<PathBuf>,
        /// The characters that mark a cell [default: all but '.']
        #[arg(long, value_name = "CHARACTERS")]
        of: Option<String>,
        #[command(flatten)]
        adjacency: AdjacencyFlags,
    },
    /// Turn or mirror a grid
    #[command(after_help = "Example:\n  grid transform rotate-90 board.txt")]
    Transform {
        /// rotate-90, rotate-180, rotate-270 (clockwise), flip-horizontal, flip-vertical,
        /// transpose, anti-transpose or identity
        symmetry: Symmetry,
        /// The grid [default: standard input]
        file: Option<PathBuf>,
    },
    /// Tell whether a file is a rectangular grid, and its size
    #[command(after_help = "Example:\n  grid check board.csv")]
    Check {
        /// The grid [default: standard input]
        file: Option<PathBuf>,
    },
    /// Print a shell's completion script
    #[command(after_help = "Example:\n  grid completions bash > grid.bash")]
    Completions {
        /// The shell
        shell: Shell,
    },
}

fn main() -> ExitCode {
    let Arguments { json, command } = Arguments::parse();
    let flags = CommonFlags { json, threads: Some(1), ..CommonFlags::default() };
    cli_support::run(&flags, |session| match command {
        Command::Neighbors { cell, size, adjacency } => {
            size.try_index(cell)?;
            let neighbors: Vec<Pos> = adjacency.on(size)?.neighbors(cell).collect();
            let json = json!({ "neighbors": cells_as_json(&neighbors) });
            print(session, &json, &cells_as_line(&neighbors))
        }
        Command::Components { file, of, adjacency } => with_grid(session, file, |grid| {
            let marks = |symbol: char| of.as_ref().map_or(symbol != '.', |of| of.contains(symbol));
            let marked = CellSet::from_fn(grid.dims(), |pos| marks(grid[pos]));
            let groups = adjacency.on(grid.dims())?.components(&marked)?;
            let json: Vec<_> = groups.iter().map(|cells| cells_as_json(cells)).collect();
            let text: String = groups.iter().map(|cells| cells_as_line(cells)).collect();
            print(session, &json!({ "components": json }), &text)
        }),
        Command::Transform { symmetry, file } => with_grid(session, file, |grid| {
            let rows: Vec<_> = grid.transformed(symmetry).rows().map(String::from_iter).collect();
            print(session, &json!({ "grid": rows }), &(rows.join("\n") + "\n"))
        }),
        Command::Check { file } => with_grid(session, file, |grid| {
            let (rows, cols) = (grid.dims().rows(), grid.dims().cols());
            let text = format!("a grid {cols} wide and {rows} high\n");
            print(session, &json!({ "rows": rows, "cols": cols }), &text)
        }),
        Command::Completions { shell } => {
            cli_support::print_completions(Arguments::command(), shell)
        }
    })
}

fn with_grid(
    session: &Session,
    file: Option<PathBuf>,
    answer: impl FnOnce(Grid<char>) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let mut input = Input::open(file.as_deref())?;
    match read_symbols(&mut input) {
        Ok(grid) => answer(grid),
        Err(error) => session.item_failed(input.name(), 1, error.into()),
    }
}

fn print(session: &Session, json: &Value, text: &str) -> Result<(), Failure> {
    if session.json() { session.print(json_line(json)) } else { session.print(text) }
}

fn cells_as_json(cells: &[Pos]) -> Vec<[usize; 2]> {
    cells.iter().map(|pos| [pos.row() + 1, pos.col() + 1]).collect()
}

fn cells_as_line(cells: &[Pos]) -> String {
    cells.iter().map(Pos::to_string).collect::<Vec<_>>().join(" ") + "\n"
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    #[test]
    fn every_command_has_an_example_that_it_accepts() {
        assert_eq!(cli_support::faulty_examples(&super::Arguments::command()), [""; 0]);
    }
}
