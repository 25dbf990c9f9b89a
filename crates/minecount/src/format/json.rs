//! Our JSON format: an object for each board, on a line of its own, spread out, or in an array.

use grid_core::text::{Line, ParseError};
use grid_core::{Adjacency, Dims, Grid, Neighborhood, Pos, Topology};
use serde::{Deserialize, Serialize, de};
use solver_support::json::{Named, Row, Whole, check_format};
#[cfg(feature = "serde")]
use solver_support::json::{deserialize_record, serialize_record};

use super::entry::Entry;
use super::replay::stored::{self, Play};
use super::rows::{self, RowStyle};
use super::signs::{HiddenSigns, Notation};
use crate::model::{Board, Mode, Replay, is_unused};
use crate::{Density, Error, Layout, Position, Stacking, Sum, Total};

const NAME: &str = "minecount";
const VERSION: Whole = Whole(1);
/// Only a board with a `mode`, `sums` or several mines a cell has this version, so that every release
/// opens the others.
const LATER_VERSION: Whole = Whole(2);

/// A row and a column, written from 1. It is small because a list of edges holds millions.
#[derive(Serialize, Deserialize, Clone, Copy)]
#[serde(try_from = "[Whole; 2]", into = "[Whole; 2]")]
struct Place([u16; 2]);

impl Place {
    fn of(pos: Pos) -> Self {
        Self([pos.row(), pos.col()].map(|line| line as u16))
    }

    fn pos(self) -> Pos {
        Pos::new(self.0[0].into(), self.0[1].into())
    }
}

impl TryFrom<[Whole; 2]> for Place {
    type Error = String;

    fn try_from([Whole(row), Whole(col)]: [Whole; 2]) -> Result<Self, String> {
        match [row, col].iter().all(|line| (1..=Dims::MAX_SIDE).contains(line)) {
            true => Ok(Self::of(Pos::new(row - 1, col - 1))),
            false => Err(format!("rows and columns count from 1, up to {}", Dims::MAX_SIDE)),
        }
    }
}

impl From<Place> for [Whole; 2] {
    fn from(Place(lines): Place) -> Self {
        lines.map(|line| Whole(usize::from(line) + 1))
    }
}

// A misspelt field is refused: ignored, it would change the answers in silence.
#[derive(Serialize, Deserialize, Default)]
#[serde(deny_unknown_fields, default, expecting = "an object that describes a board")]
pub(super) struct Record {
    format: Option<String>,
    version: Option<Whole>,
    #[serde(skip_serializing)]
    title: Option<String>,
    /// As an answer that is a board may have.
    #[serde(skip_serializing)]
    warning: Option<String>,
    /// As such an answer about a screenshot has.
    #[serde(skip_serializing)]
    picture: Option<de::IgnoredAny>,
    #[serde(skip_serializing_if = "Option::is_none")]
    mines: Option<Whole>,
    #[serde(skip_serializing_if = "Option::is_none")]
    density: Option<Chance>,
    #[serde(skip_serializing_if = "Option::is_none")]
    per_cell: Option<Whole>,
    #[serde(skip_serializing_if = "Option::is_none")]
    dealing: Option<Named<Stacking>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    adjacency: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    topology: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    edges: Option<Vec<[Place; 2]>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cells: Option<Rows>,
    /// The flags and known mines that stand for more than one mine.
    #[serde(skip_serializing_if = "is_unused")]
    stacks: Vec<Stack>,
    #[serde(skip_serializing_if = "is_unused")]
    sums: Vec<StoredSum>,
    #[serde(skip_serializing_if = "Option::is_none")]
    layout: Option<Rows>,
    #[serde(skip_serializing_if = "Option::is_none")]
    start: Option<Place>,
    #[serde(skip_serializing_if = "Option::is_none")]
    mode: Option<Named<Mode>>,
    /// Only in a replay.
    #[serde(skip_serializing_if = "Option::is_none")]
    play: Option<Play>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object with a \"cell\" and its \"mines\"")]
struct Stack {
    cell: Place,
    mines: Whole,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object with the \"cells\" and the \"mines\" of a sum")]
struct StoredSum {
    cells: Vec<Place>,
    mines: Whole,
}

/// Any larger number is as far past the limits.
fn byte(Whole(number): Whole) -> u8 {
    number.try_into().unwrap_or(u8::MAX)
}

#[derive(Serialize, Deserialize)]
#[serde(untagged, expecting = "a density is a number such as 0.2, or a string such as \"1/5\"")]
enum Chance {
    Text(String),
    Number(f64),
}

impl Chance {
    fn density(&self) -> Result<Density, Error> {
        match self {
            Self::Text(text) => text.parse(),
            // A float prints as the shortest decimal that means it, which is what was typed.
            Self::Number(number) => number.to_string().parse(),
        }
    }
}

/// The rows of a grid. Too many are refused while they are read, before they fill the memory.
#[derive(Serialize)]
#[serde(transparent)]
struct Rows(Vec<String>);

impl<'de> Deserialize<'de> for Rows {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(Self(Vec::new()))
    }
}

impl<'de> de::Visitor<'de> for Rows {
    type Value = Self;

    fn expecting(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("a list of rows")
    }

    fn visit_seq<A: de::SeqAccess<'de>>(mut self, mut rows: A) -> Result<Self, A::Error> {
        while let Some(row) = rows.next_element::<Row>()? {
            if self.0.len() == Dims::MAX_SIDE {
                return Err(de::Error::custom(format!(
                    "a board has at most {} rows",
                    Dims::MAX_SIDE
                )));
            }
            self.0.push(row.into_text(",", ""));
        }
        Ok(self)
    }
}

/// The grid whose rows `read_row` makes of `rows`.
fn grid_of<T>(
    field: &str,
    Rows(rows): &Rows,
    mut read_row: impl FnMut(&Line) -> Result<Vec<T>, ParseError>,
) -> Result<Grid<T>, Error> {
    let (mut cells, mut cols) = (Vec::new(), 0);
    for (number, row) in (1..).zip(rows) {
        let in_row =
            |cause: &str| Error::invalid(format!("in row {number} of \"{field}\": {cause}"));
        cells.extend(read_row(&Line::new(number, row)).map_err(|error| in_row(error.cause()))?);
        if number == 1 {
            cols = Dims::new(rows.len(), cells.len())?.cols();
        } else if cells.len() != number * cols {
            return Err(in_row(&format!("the first row has {cols} cells, and this one differs")));
        }
    }
    Ok(Grid::from_vec(Dims::new(rows.len(), cols)?, cells)?)
}

fn layout_row(line: &Line) -> Result<Vec<u8>, ParseError> {
    let mine = |(symbol, place): (char, grid_core::text::Field<'_>)| match symbol {
        '*' | '.' => Ok(u8::from(symbol == '*')),
        '2'..='9' => Ok(symbol as u8 - b'0'),
        _ => Err(place.error(format!(
            "found {symbol:?}; a layout has '*' and '.', and 2 to 9 for several mines"
        ))),
    };
    let symbols = line.whole().symbols().filter(|&(symbol, _)| symbol != ',');
    symbols.take(Dims::MAX_SIDE + 1).map(mine).collect()
}

impl Record {
    fn of(board: &Board) -> Self {
        let position = board.position();
        let (total, rule) = (position.total(), position.adjacency().rule());
        let edges = || position.adjacency().edges().map(|(a, b)| [a, b].map(Place::of)).collect();
        let mode = (board.mode() != Mode::Standard).then(|| Named(board.mode()));
        let has_stacks = position.per_cell() > 1;
        let stack =
            |(pos, mines): (Pos, u8)| Stack { cell: Place::of(pos), mines: Whole(mines.into()) };
        let sum = |sum: &Sum| StoredSum {
            cells: sum.cells().iter().copied().map(Place::of).collect(),
            mines: Whole(sum.mines()),
        };
        Self {
            format: Some(NAME.to_owned()),
            version: Some(if mode.is_none() && position.is_classic() {
                VERSION
            } else {
                LATER_VERSION
            }),
            title: None,
            warning: None,
            picture: None,
            mines: if let Total::Exactly(mines) = total { Some(Whole(mines)) } else { None },
            density: if let Total::Density(density) = total {
                Some(Chance::Text(density.to_string()))
            } else {
                None
            },
            per_cell: has_stacks.then(|| Whole(position.per_cell().into())),
            dealing: has_stacks.then(|| Named(position.stacking())),
            stacks: position.stacks().map(stack).collect(),
            sums: position.sums().iter().map(sum).collect(),
            adjacency: rule.map(|(rule, _)| rule.to_string()),
            topology: rule.map(|(_, topology)| topology.to_string()),
            edges: rule.is_none().then(edges),
            cells: Some(Rows(rows::write(position.cells()).collect())),
            layout: board
                .layout()
                .map(|layout| Rows(layout.to_string().lines().map(String::from).collect())),
            start: board.start().map(Place::of),
            mode,
            play: None,
        }
    }

    fn of_replay(replay: &Replay) -> Self {
        let mut record = Self::of(replay.board());
        if *replay.board().position() == replay.layout().untouched() {
            record.cells = None;
        }
        let format = Some(stored::NAME.to_owned());
        let play = Play::of(replay);
        let version =
            if replay.board().position().is_classic() { play.version() } else { stored::VERSION };
        Self { format, version: Some(version), mode: None, play: Some(play), ..record }
    }

    pub(super) fn into_entry(mut self) -> Result<Entry, Error> {
        let Some(play) = self.play.take() else {
            if self.format.as_deref() == Some(stored::NAME) {
                return Err(Error::invalid("a replay needs its \"play\""));
            }
            return self.into_board().map(Entry::Board);
        };
        check_format(
            (self.format.take().as_deref(), self.version.take()),
            (stored::NAME, stored::VERSION),
        )?;
        play.on(self.into_board()?).map(Entry::from)
    }

    fn adjacency(&self, dims: Dims) -> Result<Adjacency, Error> {
        let Some(edges) = &self.edges else {
            let rule = self.adjacency.as_deref().map_or(Ok(Neighborhood::King), str::parse)?;
            let topology = self.topology.as_deref().map_or(Ok(Topology::Flat), str::parse)?;
            return Ok(Adjacency::new(dims, rule, topology)?);
        };
        if self.adjacency.is_some() || self.topology.is_some() {
            return Err(Error::invalid("\"edges\" goes without \"adjacency\" and \"topology\""));
        }
        Ok(Adjacency::from_edges(dims, edges.iter().map(|[a, b]| (a.pos(), b.pos())))?)
    }

    fn into_board(self) -> Result<Board, Error> {
        if self.play.is_some() {
            return Err(Error::invalid("this is a recorded game, and not a board"));
        }
        let is_later = self.mode.is_some() || self.per_cell.is_some() || !self.sums.is_empty();
        let version = if is_later { LATER_VERSION } else { VERSION };
        check_format((self.format.as_deref(), self.version), (NAME, version))?;
        let total = match (self.mines, &self.density) {
            (Some(_), Some(_)) => {
                return Err(Error::invalid("give \"mines\" or \"density\", not both"));
            }
            (Some(Whole(mines)), None) => Some(Total::Exactly(mines)),
            (None, density) => {
                density.as_ref().map(Chance::density).transpose()?.map(Total::Density)
            }
        };
        let start = self.start.map(Place::pos);
        if self.dealing.is_some() && self.per_cell.is_none() {
            return Err(Error::invalid("\"dealing\" goes with \"per_cell\""));
        }
        let (per_cell, stacking) =
            (self.per_cell.map_or(1, byte), self.dealing.unwrap_or_default().0);
        let mut layout = None;
        if let Some(rows) = &self.layout {
            let mined = grid_of("layout", rows, layout_row)?;
            let adjacency = self.adjacency(mined.dims())?;
            layout =
                Some(Layout::from_counts(mined, per_cell, stacking)?.with_adjacency(adjacency)?);
        }
        let position = match (&self.cells, &layout) {
            (Some(rows), _) => {
                let cols = layout.as_ref().map(|layout| layout.dims().cols());
                let cols = cols.or(rows
                    .0
                    .iter()
                    .all(|row| row.find(' ').is_some_and(|at| at + 1 == row.len() && at <= 3))
                    .then_some(1));
                let notation = Notation { large_numbers: true, ..Notation::default() };
                let style = RowStyle::of(&notation);
                let mut hidden_signs = HiddenSigns::default();
                let cells = grid_of("cells", rows, |line| {
                    let row = rows::read(line, cols, style)?;
                    hidden_signs.see(line, 0..row.len(), &notation);
                    Ok(row)
                })?;
                let doubt = hidden_signs.check(cells.as_slice(), &Line::new(1, ""), &notation);
                doubt.map_err(|doubt| Error::invalid(doubt.cause()))?;
                let position = Position::new(cells);
                let adjacency = self.adjacency(position.dims())?;
                position.with_adjacency(adjacency)?.with_total(total.unwrap_or_default())
            }
            (None, Some(layout)) => {
                let opened =
                    start.map_or(Ok(layout.untouched()), |start| layout.opened_at(start))?;
                let total = total.unwrap_or(opened.total());
                opened.with_total(total)
            }
            (None, None) => return Err(Error::invalid("a board needs \"cells\" or \"layout\"")),
        };
        let sums = (1..).zip(&self.sums).map(|(number, sum)| {
            Sum::new(sum.cells.iter().map(|place| place.pos()), sum.mines.0)
                .map_err(|error| Error::invalid(format!("in sum {number}: {error}")))
        });
        let sums: Vec<Sum> = sums.collect::<Result<_, _>>()?;
        let mut position = position.with_per_cell(per_cell, stacking)?.with_sums(sums)?;
        for stack in &self.stacks {
            position.set_stack(stack.cell.pos(), byte(stack.mines))?;
        }
        if layout.as_ref().is_some_and(|layout| !layout.fits(&position)) {
            return Err(Error::invalid("the \"layout\" does not fit the cells and the totals"));
        }
        if start
            .is_some_and(|start| !position.cells().get(start).is_some_and(|cell| cell.is_open()))
        {
            return Err(Error::invalid("the \"start\" is not an open cell"));
        }
        Ok(Board { position, layout, start, mode: self.mode.unwrap_or_default().0 })
    }
}

fn line_of(record: &Record) -> String {
    serde_json::to_string(record).expect("a record has only strings and numbers") + "\n"
}

pub(super) fn write(board: &Board) -> String {
    line_of(&Record::of(board))
}

/// `replay` in our JSON form, on one line with its ending. [`Reader::replays`](super::Reader::replays)
/// reads it back.
pub fn write_replay(replay: &Replay) -> String {
    line_of(&Record::of_replay(replay))
}

/// As [`write_replay`], and in a binary format as that JSON in one string.
#[cfg(feature = "serde")]
impl Serialize for Replay {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serialize_record(&Record::of_replay(self), serializer)
    }
}

#[cfg(feature = "serde")]
impl<'de> Deserialize<'de> for Replay {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserialize_record(deserializer, |record: Record| record.into_entry()?.into_replay())
    }
}

#[cfg(feature = "serde")]
impl Serialize for Board {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serialize_record(&Record::of(self), serializer)
    }
}

#[cfg(feature = "serde")]
impl<'de> Deserialize<'de> for Board {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserialize_record(deserializer, Record::into_board)
    }
}

#[cfg(feature = "serde")]
impl Serialize for Position {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Board::from(self.clone()).serialize(serializer)
    }
}

#[cfg(feature = "serde")]
impl<'de> Deserialize<'de> for Position {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Board::deserialize(deserializer).map(Board::into_position)
    }
}
