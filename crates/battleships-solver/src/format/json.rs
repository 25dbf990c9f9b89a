//! Our JSON: an object a puzzle, on lines of their own, spread over lines, or in an array.

use serde::{Deserialize, Serialize};
use solver_support::json::{Row, Whole, check_format};
#[cfg(feature = "serde")]
use solver_support::json::{deserialize_record, serialize_record};

use super::json_fleet::{Entry, entries_of, fleet_of};
use super::slots::{assemble, has_corners, stored_squares};
use crate::model::Axis;
use crate::{Dims, Error, Grid, Pos, Puzzle, Square};

const NAME: &str = "battleships";
const CLASSIC_VERSION: Whole = Whole(1);
/// It adds bent ships, corners, values, numbers and outlines.
const VARIANT_VERSION: Whole = Whole(2);

/// An unknown field is refused: it is a slip, or a rule of a later version.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object that describes a puzzle")]
pub(super) struct Record {
    format: Option<String>,
    version: Option<Whole>,
    #[serde(skip_serializing_if = "Option::is_none")]
    title: Option<String>,
    fleet: Vec<Entry>,
    #[serde(default)]
    touching: bool,
    rows: Vec<Option<Whole>>,
    cols: Vec<Option<Whole>>,
    givens: Option<Vec<Row>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    values: Option<Vec<Vec<Whole>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    numbers: Option<Vec<Vec<Option<Whole>>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    outlines: Option<Vec<Row>>,
}

impl Record {
    fn of(puzzle: &Puzzle) -> Self {
        let dims = puzzle.dims();
        let sums =
            |axis| puzzle.sums(axis).iter().map(|sum| sum.map(|sum| Whole(sum.into()))).collect();
        let signs = |kind_at: fn(&Puzzle, Pos) -> Option<Square>| {
            let rows = by_rows(dims, |pos| kind_at(puzzle, pos).map_or('.', Square::symbol));
            rows.into_iter().map(|row| Row::Text(String::from_iter(row))).collect()
        };
        let is_classic = puzzle.is_classic() && !has_corners(puzzle);
        let number = |pos| puzzle.number(pos).map(Whole);
        Self {
            format: Some(NAME.to_owned()),
            version: Some(if is_classic { CLASSIC_VERSION } else { VARIANT_VERSION }),
            title: None,
            fleet: entries_of(puzzle.fleet()),
            touching: puzzle.touching(),
            rows: sums(Axis::Rows),
            cols: sums(Axis::Columns),
            givens: Some(signs(Puzzle::given)),
            values: puzzle.values().map(|_| by_rows(dims, |pos| Whole(puzzle.value(pos)))),
            numbers: puzzle.numbers().next().map(|_| by_rows(dims, number)),
            outlines: puzzle.outlines().next().map(|_| signs(Puzzle::outline)),
        }
    }

    pub(super) fn into_puzzle(self) -> Result<Puzzle, Error> {
        check_format((self.format.as_deref(), self.version), (NAME, VARIANT_VERSION))?;
        let [rows, cols] = [self.rows, self.cols]
            .map(|sums| Vec::from_iter(sums.into_iter().map(|sum| sum.map(|sum| sum.0))));
        let dims = Puzzle::dims_of(rows.len(), cols.len())?;
        let fleet = fleet_of(&self.fleet)?;
        let givens = squares_of(self.givens, dims, "givens")?;
        let mut puzzle = assemble(fleet, &rows, &cols, &givens)?;
        puzzle.set_touching(self.touching);
        if let Some(values) = self.values {
            puzzle.set_values(Some(values_of(values, dims)?))?;
        }
        if let Some(numbers) = self.numbers {
            for (pos, number) in grid_of(numbers, dims, "numbers")?.iter() {
                puzzle.set_number(pos, number.map(|number| number.0))?;
            }
        }
        for (pos, outline) in dims.positions().zip(squares_of(self.outlines, dims, "outlines")?) {
            puzzle.set_outline(pos, outline)?;
        }
        Ok(puzzle)
    }
}

fn by_rows<T>(dims: Dims, at: impl Fn(Pos) -> T) -> Vec<Vec<T>> {
    let row = |row| (0..dims.cols()).map(|col| at(Pos::new(row, col))).collect();
    (0..dims.rows()).map(row).collect()
}

/// The `rows` of the field of this `name`, if they fill a board of size `dims`.
fn grid_of<T>(rows: Vec<Vec<T>>, dims: Dims, name: &str) -> Result<Grid<T>, Error> {
    let (height, width) = (dims.rows(), dims.cols());
    if rows.len() != height || rows.iter().any(|row| row.len() != width) {
        let fault = format!("{name:?} must be {height} rows of {width} squares, to match the sums");
        return Err(Error::invalid(fault));
    }
    Ok(Grid::from_vec(dims, rows.into_iter().flatten().collect())?)
}

fn values_of(rows: Vec<Vec<Whole>>, dims: Dims) -> Result<Grid<u8>, Error> {
    let (values, most) = (grid_of(rows, dims, "values")?, Puzzle::MAX_VALUE);
    match values.iter().find(|(_, value)| value.0 > most) {
        Some((pos, Whole(value))) => {
            Err(Error::invalid(format!("the value at {pos} is {value}, and the most is {most}")))
        }
        None => Ok(values.map(|value| value.0 as u8)),
    }
}

fn squares_of(
    rows: Option<Vec<Row>>,
    dims: Dims,
    name: &str,
) -> Result<Vec<Option<Square>>, Error> {
    let Some(rows) = rows else { return Ok(Vec::new()) };
    let rows: Vec<String> = rows.into_iter().map(|row| row.into_text("", ".")).collect();
    grid_of(rows.iter().map(|row| row.chars().collect()).collect(), dims, name)?;
    stored_squares(&rows, name)
}

/// As [`Format::Json`](crate::format::Format::Json).
#[cfg(feature = "serde")]
impl Serialize for Puzzle {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serialize_record(&Record::of(self), serializer)
    }
}

#[cfg(feature = "serde")]
impl<'de> Deserialize<'de> for Puzzle {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserialize_record(deserializer, Record::into_puzzle)
    }
}

pub(super) fn write(puzzle: &Puzzle) -> String {
    serde_json::to_string(&Record::of(puzzle)).expect("a record has a JSON form") + "\n"
}
