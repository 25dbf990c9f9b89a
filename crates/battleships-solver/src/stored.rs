//! The serde forms of a solution and of a player's marks. A puzzle's is its JSON format.

use grid_core::StoredMark;
use serde::{Deserialize, Deserializer, Serialize, Serializer, ser};
use solver_support::json::{Whole, check_format, deserialize_record, serialize_record};

use crate::format::stored_squares;
use crate::model::trace_ships;
use crate::{Error, Grid, Marks, Puzzle, Solution, Square};

const SOLUTION: &str = "battleships-solution";
const MARKS: &str = "battleships-marks";
const STRAIGHT_VERSION: Whole = Whole(1);
/// It adds bent ships and their corners.
const BENT_VERSION: Whole = Whole(2);

/// An unknown field is refused: it is a slip, or belongs to a later version.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object with a grid")]
struct Record {
    format: Option<String>,
    version: Option<Whole>,
    grid: Vec<String>,
}

impl Record {
    fn new(format: &str, grid: Vec<String>, is_bent: bool) -> Self {
        let version = if is_bent { BENT_VERSION } else { STRAIGHT_VERSION };
        Self { format: Some(format.to_owned()), version: Some(version), grid }
    }

    fn squares(&self, format: &str) -> Result<Marks, Error> {
        check_format((self.format.as_deref(), self.version), (format, BENT_VERSION))?;
        let cols = self.grid.first().map_or(0, |row| row.chars().count());
        let dims = Puzzle::dims_of(self.grid.len(), cols)?;
        if let Some(row) = self.grid.iter().position(|row| row.chars().count() != cols) {
            let number = row + 1;
            return Err(Error::invalid(format!(
                "row {number} is not {cols} wide, as the first is"
            )));
        }
        Ok(Grid::from_vec(dims, stored_squares(&self.grid, "grid")?)?)
    }

    fn into_solution(self) -> Result<Solution, Error> {
        let squares = self.squares(SOLUTION)?;
        let (whole, _) = trace_ships(&squares.map(|square| square.unwrap_or(Square::Water)), true);
        let solution = Solution::new(squares.dims(), whole)?;
        match squares.iter().find(|&(pos, &square)| square != Some(solution.grid()[pos])) {
            Some((pos, _)) => {
                Err(Error::invalid(format!("{pos} is neither water nor part of a whole ship")))
            }
            None => Ok(solution),
        }
    }
}

/// As `{"format":"battleships-solution","version":1,"grid":["<>w","www","Oww"]}`.
impl Serialize for Solution {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let is_bent = self.ships().iter().any(|ship| !ship.is_straight());
        serialize_record(&Record::new(SOLUTION, self.rows(), is_bent), serializer)
    }
}

impl<'de> Deserialize<'de> for Solution {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserialize_record(deserializer, Record::into_solution)
    }
}

/// As `{"format":"battleships-marks","version":1,"grid":["<#.","www","..."]}`.
impl StoredMark for Square {
    fn serialize_grid<S: Serializer>(marks: &Marks, serializer: S) -> Result<S::Ok, S::Error> {
        // What could not be opened again is not saved.
        Puzzle::dims_of(marks.dims().rows(), marks.dims().cols()).map_err(ser::Error::custom)?;
        let signs = marks.map(|mark| mark.map_or('.', Square::symbol));
        let rows = signs.rows().map(String::from_iter).collect();
        let has_corners = marks.as_slice().iter().flatten().any(|mark| mark.is_corner());
        serialize_record(&Record::new(MARKS, rows, has_corners), serializer)
    }

    fn deserialize_grid<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Marks, D::Error> {
        deserialize_record(deserializer, |record: Record| record.squares(MARKS))
    }
}
