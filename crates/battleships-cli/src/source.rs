//! Where puzzles come from, and how the answer to one is printed.

use std::path::{Path, PathBuf};

use battleships_solver::format::{self, Format, Reader};
use battleships_solver::{Clue, Error, Grid, Pos, Puzzle, Solver, Square};
use clap::Args;
use cli_support::{Failure, Input, Printer, Session, json_line};
use serde_json::{Value, json};

#[derive(Args)]
#[command(about = None, long_about = None)]
pub struct Source {
    /// One puzzle or many, in any format [default: standard input]
    file: Option<PathBuf>,
    /// The format of the input [default: told from the content]
    #[arg(long, value_name = "FORMAT", value_parser = crate::arguments::formats(|_| true))]
    from: Option<Format>,
    /// Let ships touch, as in the two-player game
    #[arg(long)]
    touching: bool,
    /// Leave out the given squares
    #[arg(long, visible_alias = "ignore-givens")]
    ignore_hints: bool,
}

impl Source {
    /// The name of the input, and its puzzles.
    pub fn open(
        &self,
    ) -> Result<(String, impl Iterator<Item = Result<Puzzle, Error>> + Send), Failure> {
        let input = Input::open(self.file.as_deref())?;
        let (name, reader) = (input.name().to_owned(), Reader::new(input));
        let adjusted = |puzzle: Puzzle| {
            let mut puzzle = if self.ignore_hints { puzzle.without_givens() } else { puzzle };
            puzzle.set_touching(self.touching || puzzle.touching());
            puzzle
        };
        let reader = self.from.into_iter().fold(reader, Reader::format);
        Ok((name, reader.map(move |puzzle| puzzle.map(adjusted))))
    }

    /// Answers every puzzle, on all threads and in order.
    pub fn answer(
        &self,
        session: &Session,
        answer: impl Fn(&mut Item<'_, '_>) -> Result<(), Failure> + Sync,
    ) -> Result<(), Failure> {
        let (name, puzzles) = self.open()?;
        let solver = Solver::new().budget(session.budget());
        session.batch(&name, puzzles, |puzzle, printer| {
            let is_first = printer.number() == 1;
            answer(&mut Item { puzzle: &puzzle, solver: &solver, session, printer, is_first })
        })
    }
}

/// One puzzle of a batch.
pub struct Item<'a, 'batch> {
    pub puzzle: &'a Puzzle,
    pub solver: &'a Solver,
    session: &'a Session,
    printer: &'a mut Printer<'batch>,
    is_first: bool,
}

impl Item<'_, '_> {
    /// Prints `json` or `text`, whichever was asked for. `text` is told whether to use colour.
    /// Answers of several lines are set apart by a blank one.
    pub fn print(
        &mut self,
        json: impl FnOnce() -> Value,
        text: impl FnOnce(bool) -> String,
    ) -> Result<(), Failure> {
        if self.session.json() {
            return self.printer.print(json_line(&json()));
        }
        self.print_text(&text(self.session.color()))
    }

    fn print_text(&mut self, text: &str) -> Result<(), Failure> {
        let gap = !std::mem::take(&mut self.is_first) && text.trim_end().contains('\n');
        self.printer.print(format!("{}{}\n", if gap { "\n" } else { "" }, text.trim_end()))
    }

    pub fn is_json(&self) -> bool {
        self.session.json()
    }

    pub fn print_puzzle(&mut self, to: Option<Format>) -> Result<(), Failure> {
        self.print_text(&format::write(self.puzzle, output_format(self.session, to))?)
    }
}

pub fn output_format(session: &Session, to: Option<Format>) -> Format {
    to.unwrap_or(if session.json() { Format::Json } else { Format::Text })
}

pub fn pos_as_json(pos: Pos) -> Value {
    json!({ "row": pos.row() + 1, "col": pos.col() + 1 })
}

pub fn clues_as_json(clues: &[Clue]) -> Value {
    let one = |clue: &Clue| json!({ "row": clue.pos().row() + 1, "col": clue.pos().col() + 1, "kind": clue.square().symbol() });
    clues.iter().map(one).collect()
}

/// A file of marks, which can be read only once the size of the board is known.
pub struct GridFile {
    name: String,
    bytes: Vec<u8>,
}

/// The rows of an answer such as `solve --json` prints.
fn grid_in_json(bytes: &[u8]) -> Option<String> {
    let mut answer: Value = serde_json::from_slice(bytes).ok()?;
    let rows: Vec<String> = serde_json::from_value(answer.get_mut("grid")?.take()).ok()?;
    Some(rows.join("\n"))
}

impl GridFile {
    pub fn open(path: &Path) -> Result<Self, Failure> {
        let input = Input::open(Some(path))?;
        let name = input.name().to_owned();
        let bytes = input.read_whole("a grid", format::MAX_PUZZLE_BYTES)?;
        Ok(Self { name, bytes: grid_in_json(&bytes).map_or(bytes, String::into_bytes) })
    }

    pub fn marks(&self, puzzle: &Puzzle) -> Result<Grid<Option<Square>>, Failure> {
        format::read_marks(&self.bytes[..], puzzle.dims())
            .map_err(|error| Failure::invalid(format!("{}: {error}", self.name)))
    }
}
