//! The commands that ask exact questions.

use std::fmt;
use std::num::NonZeroU64;
use std::path::Path;

use clap::Args;
use cli_support::{Failure, Input, Screen, Session};
use minecount::draw::Picture;
use minecount::{Pos, Position, Solver, answer, contest};

use crate::show;
use crate::source::Source;

pub fn contest(session: &Session, file: Option<&Path>) -> Result<(), Failure> {
    let solver = Solver::new().budget(session.budget());
    let cases = |input: Input| {
        let (name, is_file) = (input.name().to_owned(), input.is_file());
        session.with_doubts(
            name,
            contest::Reader::new(input).look_ahead(is_file),
            contest::Reader::notes,
        )
    };
    session.contest(file, cases, |case, number| {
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
        self.source.for_each(session, |board, out| {
            let solver = Solver::new().budget(out.budget());
            let position = board.position();
            if let Some(modulus) = self.modulus {
                let found = answer::Residue::of(&solver, position, modulus)?;
                out.answer(&found, |screen, found| writeln!(screen, "{}", found.residue()))
            } else if self.by_mines {
                out.answer(&answer::ByMines::of(&solver, position)?, show_by_mines)
            } else {
                let found = answer::Layouts::of(&solver, position)?;
                out.answer(&found, |screen, found| writeln!(screen, "{}", found.count()))
            }
        })
    }
}

fn show_by_mines(screen: &mut Screen<'_>, found: &answer::ByMines) -> fmt::Result {
    screen.set_apart()?;
    writeln!(screen, "mines  layouts")?;
    found.counts().iter().try_for_each(|(mines, count)| writeln!(screen, "{mines:>5}  {count}"))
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
        let ask = if self.exact { answer::Probabilities::exact } else { answer::Probabilities::of };
        self.source.for_each(session, |board, out| {
            let found = ask(&Solver::new().budget(out.budget()), board.position())?;
            out.answer(&found, |screen, found| show_chances(screen, board.position(), found))
        })
    }
}

fn show_chances(
    screen: &mut Screen<'_>,
    position: &Position,
    found: &answer::Probabilities,
) -> fmt::Result {
    match found.outcome() {
        Ok(odds) => show::picture(screen, &Picture::of(position).heat(odds))?,
        Err(why) => return show::obstacle(screen, why),
    }
    let Some(exact) = found.fractions() else { return Ok(()) };
    let whole = if found.is_weighted() { "weight" } else { "layouts" };
    writeln!(screen, "{whole}: {}\nwith a mine at", exact.count())?;
    let mut counts = exact.dims().positions().filter_map(|pos| Some((pos, exact.with_mine(pos)?)));
    counts.try_for_each(|(pos, count)| writeln!(screen, "  {pos}: {count}"))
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
        self.source.for_each(session, |board, out| {
            let solver = Solver::new().budget(out.budget());
            let index = (out.number() - 1) as usize;
            for sample in
                answer::Sample::draws(&solver, board.position(), self.seed, self.count, index)?
            {
                out.answer(&sample?, |screen, sample| match sample.outcome() {
                    Ok(layout) => {
                        writeln!(screen, "{}", minecount::format::write_layout(layout, None))
                    }
                    Err(why) => show::obstacle(screen, why),
                })?;
            }
            Ok(())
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
        self.source.for_each(session, |board, out| {
            let solver = Solver::new().budget(out.budget());
            let found = answer::WhatIf::of(&solver, board.position(), self.cell)?;
            out.answer(&found, |screen, found| match found.outcome() {
                Ok(chances) => {
                    screen.set_apart()?;
                    write!(screen, "opening {}:\n{chances}", self.cell)
                }
                Err(why) => show::obstacle(screen, why),
            })
        })
    }
}
