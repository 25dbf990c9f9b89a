//! Where the boards come from, and the flags that adjust them.

use std::path::PathBuf;

use clap::Args;
use cli_support::{AdjacencyFlags, Failure, Input, Printer, Session, Wiring};
use minecount::format::{Board, Format, Reader, Signs};
use minecount::{Assumptions, Density, Pos, Total};

#[derive(Args)]
#[command(next_help_heading = "Position")]
pub struct Source {
    /// The positions [default: standard input]
    #[arg(help_heading = None)]
    file: Option<PathBuf>,

    /// The format: text, json, mine, mbf, tatham, discord, puzzlink or link [default: told from the content]
    #[arg(long, value_name = "FORMAT")]
    from: Option<Format>,

    /// What the signs of a typed board mean, such as hidden=x,zero=-; the other kinds are flag, mine and safe
    #[arg(long, value_name = "KIND=CHARACTERS,...")]
    signs: Option<Signs>,

    /// The mine total, or `unknown`, in place of the file's; text then needs no header
    #[arg(long, value_name = "N", value_parser = total)]
    mines: Option<Total>,

    /// No total: each cell got a mine with this chance, such as 0.2 or 99/480
    #[arg(long, conflicts_with = "mines")]
    density: Option<Density>,

    /// Take every flag as a known mine
    #[arg(long)]
    trust_flags: bool,

    /// Open this cell first; the file must hold the mines (may be repeated)
    #[arg(long, value_name = "ROW,COL")]
    click: Vec<Pos>,

    /// Take this hidden cell as safe (may be repeated)
    #[arg(long, value_name = "ROW,COL")]
    safe: Vec<Pos>,

    /// Take this hidden cell as a mine (may be repeated)
    #[arg(long, value_name = "ROW,COL")]
    mine: Vec<Pos>,

    #[command(flatten)]
    adjacency: AdjacencyFlags,
}

fn total(text: &str) -> Result<Total, &'static str> {
    match text {
        "unknown" | "?" => Ok(Total::Unknown),
        _ => text.parse().map(Total::Exactly).map_err(|_| "give a whole number, or `unknown`"),
    }
}

impl Source {
    /// Prints what `answer` gives for each board, in order.
    pub fn for_each(
        &self,
        session: &Session,
        answer: impl Fn(Board, &mut Printer<'_>) -> Result<(), Failure> + Sync,
    ) -> Result<(), Failure> {
        let (wiring, input) = (self.adjacency.wiring()?, Input::open(self.file.as_deref())?);
        let (name, is_file) = (input.name().to_owned(), input.is_file());
        let mut reader = Reader::new(input)
            .signs(self.signs.clone().unwrap_or_default())
            .look_ahead(is_file)
            .large_numbers(matches!(wiring, Some(Wiring::Edges(_))));
        if let Some(format) = self.from {
            reader = reader.format(format);
        }
        if let Some(total) = self.mines.or(self.density.map(Total::Density)) {
            reader = reader.total(total);
        }
        let boards = session.with_doubts(name.clone(), reader, Reader::notes);
        session.batch(&name, boards, |board, out| answer(self.adjust(board, wiring.as_ref())?, out))
    }

    fn adjust(&self, mut board: Board, wiring: Option<&Wiring>) -> Result<Board, Failure> {
        if let Some(wiring) = wiring {
            let adjacency = wiring.over(board.position().adjacency())?;
            board = board.with_adjacency(adjacency)?;
        }
        let assumptions = Assumptions::new()
            .clicks(self.click.iter().copied())
            .safe(self.safe.iter().copied())
            .mines(self.mine.iter().copied())
            .trust_flags(self.trust_flags);
        Ok(assumptions.apply(board)?)
    }
}
