//! The commands that ask exact questions.

use std::num::NonZeroU64;
use std::path::Path;

use clap::Args;
use cli_support::{Failure, Printer, Session, json_line};
use minecount::draw::Picture;
use minecount::{ExactProbabilities, Pos, Solver, Total, contest};
use serde_json::json;

use crate::show;
use crate::source::Source;

pub fn solver(session: &Session) -> Solver {
    Solver::new().budget(session.budget())
}

pub fn contest(session: &Session, file: Option<&Path>) -> Result<(), Failure> {
    let solver = solver(session);
    session.contest(file, contest::Reader::new, |case, number| {
        Ok(format!("Case #{number}: {}\n", solver.contest(&case)?))
    })
}

#[derive(Args)]
pub struct Count {
    /// Give only the remainder on division by N
    #[arg(long = "mod", value_name = "N")]
    modulus: Option<NonZeroU64>,

    /// Give the count for each possible number of mines, whatever the total
    #[arg(long, conflicts_with = "modulus")]
    by_mines: bool,

    #[command(flatten)]
    source: Source,
}

impl Count {
    pub fn run(self, session: &Session) -> Result<(), Failure> {
        let solver = solver(session);
        self.source.for_each(session, |board, out| {
            if let Some(modulus) = self.modulus {
                let residue = solver.count_mod(board.position(), modulus)?;
                show::answer(
                    session,
                    out,
                    || json!({ "residue": residue.to_string() }),
                    || format!("{residue}\n"),
                )
            } else if self.by_mines {
                let counts = solver.counts_by_mines(board.position())?;
                let entries =
                    counts.iter().map(|(mines, count)| json!({ "mines": mines, "layouts": count }));
                let lines = counts.iter().map(|(mines, count)| format!("{mines:>5}  {count}\n"));
                let text = || std::iter::once("mines  layouts\n".to_owned()).chain(lines).collect();
                show::answer(
                    session,
                    out,
                    || json!({ "by_mines": entries.collect::<Vec<_>>() }),
                    text,
                )
            } else {
                let count = solver.count(board.position())?;
                show::answer(session, out, || json!({ "layouts": count }), || format!("{count}\n"))
            }
        })
    }
}

#[derive(Args)]
pub struct Probabilities {
    /// Also give each chance as an exact fraction
    #[arg(long)]
    exact: bool,

    #[command(flatten)]
    source: Source,
}

impl Probabilities {
    pub fn run(self, session: &Session) -> Result<(), Failure> {
        let solver = solver(session);
        self.source.for_each(session, |board, out| {
            let position = board.position();
            // Under a density the fractions are not of a number of layouts.
            let whole = if let Total::Density(_) = position.total() { "weight" } else { "layouts" };
            let Some(odds) = solver.probabilities(position)? else {
                let empty = match self.exact {
                    true => json!({ "mine": null, whole: "0", "with_mine": null }),
                    false => json!({ "mine": null }),
                };
                return show::obstacle(session, out, position, empty).map(drop);
            };
            let exact = if self.exact { solver.exact_probabilities(position)? } else { None };
            if !session.json() {
                let picture = Picture::of(position).heat(&odds);
                show::answer(session, out, || json!(null), || show::picture(session, &picture))?;
                return exact.map_or(Ok(()), |exact| print_fractions(out, whole, &exact));
            }
            // Row by row: the exact counts of a large board can run to gigabytes.
            let dims = position.dims();
            let row = |row: usize| (0..dims.cols()).map(move |col| Pos::new(row, col));
            out.print("{\"mine\":")?;
            print_rows(
                out,
                (0..dims.rows())
                    .map(|at| json_line(&row(at).map(|pos| odds.mine(pos)).collect::<Vec<_>>())),
            )?;
            if let Some(exact) = exact {
                out.print(format!(",\"{whole}\":\"{}\",\"with_mine\":", exact.count()))?;
                let counts = |at| row(at).map(|pos| exact.with_mine(pos)).collect::<Vec<_>>();
                print_rows(out, (0..dims.rows()).map(|at| json_line(&counts(at))))?;
            }
            out.print("}\n")
        })
    }
}

/// Prints lines of JSON, of which there is at least one, as one array.
fn print_rows(out: &mut Printer<'_>, rows: impl Iterator<Item = String>) -> Result<(), Failure> {
    for (at, row) in rows.enumerate() {
        out.print(if at == 0 { "[" } else { "," })?;
        out.print(row.trim_end())?;
    }
    out.print("]")
}

fn print_fractions(
    out: &mut Printer<'_>,
    whole: &str,
    exact: &ExactProbabilities,
) -> Result<(), Failure> {
    out.print(format!("{whole}: {}\nwith a mine at\n", exact.count()))?;
    let mut counts = exact.dims().positions().filter_map(|pos| Some((pos, exact.with_mine(pos)?)));
    counts.try_for_each(|(pos, count)| out.print(format!("  {pos}: {count}\n")))
}

#[derive(Args)]
pub struct Sample {
    /// The layouts to draw for each position
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: usize,

    /// The same seed gives the same layouts
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,

    #[command(flatten)]
    source: Source,
}

impl Sample {
    pub fn run(self, session: &Session) -> Result<(), Failure> {
        let solver = solver(session);
        self.source.for_each(session, |board, out| {
            let Some(sampler) = solver.sampler(board.position(), self.seed)? else {
                return show::obstacle(session, out, board.position(), json!({ "layout": null }))
                    .map(drop);
            };
            // Each position of a batch gets its own draws, even where two are alike.
            let first = (out.number() as usize - 1).wrapping_mul(self.count);
            sampler.skip(first).take(self.count).try_for_each(|layout| match session.json() {
                true => out.print(json_line(&show::layout(&layout))),
                false => out.print(format!("{layout}\n\n")),
            })
        })
    }
}

#[derive(Args)]
pub struct WhatIf {
    /// The cell to open
    #[arg(long, value_name = "ROW,COL")]
    cell: Pos,

    #[command(flatten)]
    source: Source,
}

impl WhatIf {
    pub fn run(self, session: &Session) -> Result<(), Failure> {
        let solver = solver(session);
        self.source.for_each(session, |board, out| {
            let Some(chances) = solver.number_chances(board.position(), self.cell)? else {
                let empty = json!({ "mine": null, "numbers": null });
                return show::obstacle(session, out, board.position(), empty).map(drop);
            };
            let json = || json!({ "mine": chances.mine(), "numbers": chances.numbers() });
            show::answer(session, out, json, || format!("opening {}:\n{chances}", self.cell))
        })
    }
}
