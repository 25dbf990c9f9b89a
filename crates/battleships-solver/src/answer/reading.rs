//! How to read the puzzles that questions are asked about, and the grids that some questions take.

use std::io::Read;

use serde::Deserialize;
use solver_support::ask::{Lines, With};
use solver_support::{parsed_option, request, schema};

use crate::format::{Format, GameReader, GameSigns, Reader, Signs, read_marks};
use crate::{Alphabet, Error, Grid, Letters, Naming, Puzzle, Square};

request! {
    /// How to read a file.
    pub struct Reading {
        /// The format. By default it is told from the content.
        #[arg(long = "from", value_name = "FORMAT", ignore_case = true)]
        format: Option<Format>,
        /// What the signs of typed grids mean, such as `unknown=_,water=-`. The other kinds are part, interior, single, left, right, top, bottom, and the corners such as top-left.
        #[arg(long, value_name = "KIND=CHARACTERS,...")]
        signs: Option<Signs>,
    }
}

parsed_option!(Signs as "Signs", { "type": "string" });

impl Reading {
    /// A reader of `input`.
    pub fn reader<R: Read>(&self, input: R) -> Reader<R> {
        Reader::new(input).with(self.format, Reader::format).with(self.signs.clone(), Reader::signs)
    }
}

request! {
    /// How to read a two-player game.
    pub struct GameReading {
        /// Which lines the letter of `E5` names, unless the game says so or has labels. The default is `rows`.
        #[arg(long, value_name = "LINES", ignore_case = true)]
        letters: Option<Letters>,
        /// Which letters those lines have, unless the game says so or has labels. The default is `latin`.
        #[arg(long, value_name = "NAME", ignore_case = true)]
        alphabet: Option<Alphabet>,
        /// What the signs of a typed grid mean, such as `miss=*,sunk=#`. The other kinds are unknown and hit.
        #[arg(long, value_name = "KIND=CHARACTERS,...")]
        signs: Option<GameSigns>,
    }
}

parsed_option!(GameSigns as "GameSigns", { "type": "string" });

impl GameReading {
    /// A reader of `input`.
    pub fn reader<R: Read>(&self, input: R) -> GameReader<R> {
        let naming =
            Naming::new(self.letters.unwrap_or_default(), self.alphabet.unwrap_or_default());
        GameReader::new(input).naming(naming).with(self.signs.clone(), GameReader::signs)
    }
}

/// A player's marks or a proposed solution, as typed. They can be read only once the size of the
/// board is known.
#[derive(Debug, Clone, Default, PartialEq, Eq, Deserialize)]
#[serde(from = "Lines")]
pub struct Rows {
    /// The text, in any encoding.
    pub text: Vec<u8>,
    /// What its signs mean.
    pub signs: Signs,
    /// The name of its file, for errors.
    pub file: Option<String>,
}

schema!(Rows as "Rows", |generator| Lines::json_schema(generator));

impl From<Lines> for Rows {
    fn from(lines: Lines) -> Self {
        Self { text: lines.into_bytes(), ..Self::default() }
    }
}

/// The marks of `rows` on the board of `puzzle`, which without any is blank.
pub(super) fn marks(rows: Option<&Rows>, puzzle: &Puzzle) -> Result<Grid<Option<Square>>, Error> {
    let Some(rows) = rows else { return Ok(Grid::filled(puzzle.dims(), None)) };
    // A player marks a copy of the puzzle, and leaves its numbers in. Beside sums they would be ambiguous.
    let has_numbers = puzzle.numbers().next().is_some() && !puzzle.has_margin();
    let signs = if has_numbers { rows.signs.with_numbers()? } else { rows.signs.clone() };
    read_marks(&rows.text[..], puzzle.dims(), &signs).map_err(|error| match &rows.file {
        Some(name) => error.in_file(name),
        None => error,
    })
}
