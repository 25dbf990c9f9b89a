//! The stored form of a game.

use grid_core::Pos;
use serde::{Deserialize, Serialize};
use solver_support::json::{Named, Whole, check_format};
#[cfg(feature = "serde")]
use solver_support::json::{deserialize_record, serialize_record};

use super::shot::{call_of, square_of};
use super::signs::{GameSigns, USUAL_SIGNS};
use crate::{Alphabet, Error, Fleet, Game, Letters, Naming};

const NAME: &str = "battleships-game";
#[cfg(feature = "serde")]
const VERSION: Whole = Whole(1);
/// Only a game with a grid or a naming of its own has this version, so that every release opens the others.
const VERSION_FROM_PAPER: Whole = Whole(2);

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object that describes a game")]
pub(super) struct Record {
    format: Option<String>,
    version: Option<Whole>,
    width: Whole,
    height: Whole,
    fleet: Vec<Whole>,
    touching: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    letters: Option<Named<Letters>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    alphabet: Option<Named<Alphabet>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    grid: Vec<String>,
    #[serde(default)]
    shots: Vec<ShotRecord>,
}

/// A shot of the two-player game.
#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema), schemars(rename = "Shot"))]
#[serde(deny_unknown_fields)]
pub struct ShotRecord {
    #[cfg_attr(feature = "schemars", schemars(with = "solver_support::ask::Index"))]
    row: Whole,
    #[cfg_attr(feature = "schemars", schemars(with = "solver_support::ask::Index"))]
    col: Whole,
    /// `miss`, `hit`, or `sunk` for the shot that completed a ship.
    result: String,
    #[cfg_attr(feature = "schemars", schemars(with = "Option<usize>"))]
    #[serde(skip_serializing_if = "Option::is_none")]
    length: Option<Whole>,
}

impl Record {
    #[cfg(feature = "serde")]
    fn of(game: &Game) -> Self {
        use crate::Call;
        let shot = |&(pos, call): &(Pos, Call)| {
            let (unsized_call, length) = match call {
                Call::Sunk(length) => (Call::Sunk(None), length.map(Whole)),
                _ => (call, None),
            };
            ShotRecord {
                row: Whole(pos.row() + 1),
                col: Whole(pos.col() + 1),
                result: unsized_call.to_string(),
                length,
            }
        };
        let (naming, grid) = (game.naming(), super::signs::grid_rows(game));
        let is_plain = naming == Naming::default() && grid.is_empty();
        Self {
            format: Some(NAME.to_owned()),
            version: Some(if is_plain { VERSION } else { VERSION_FROM_PAPER }),
            width: Whole(game.dims().cols()),
            height: Whole(game.dims().rows()),
            fleet: game.fleet().lengths().map(Whole).collect(),
            touching: Some(game.touching()),
            letters: (!is_plain).then_some(Named(naming.letters())),
            alphabet: Some(naming.alphabet()).filter(|&it| it != Alphabet::default()).map(Named),
            grid,
            shots: game.shots().iter().map(shot).collect(),
        }
    }

    /// `naming` holds where the record does not say.
    pub(super) fn into_game(self, naming: Naming) -> Result<Game, Error> {
        check_format((self.format.as_deref(), self.version), (NAME, VERSION_FROM_PAPER))?;
        let dims = crate::Puzzle::dims_of(self.height.0, self.width.0)?;
        let fleet = Fleet::new(self.fleet.iter().map(|length| length.0))?;
        let naming = Naming::new(
            self.letters.map_or(naming.letters(), |named| named.0),
            self.alphabet.map_or(naming.alphabet(), |named| named.0),
        );
        let mut game = Game::new(dims, fleet)?
            .with_touching(self.touching.unwrap_or(true))
            .with_naming(naming);
        if !self.grid.is_empty() {
            mark_grid(&mut game, &self.grid)?;
        }
        for (number, shot) in (1..).zip(self.shots) {
            let call = call_of(&shot.result, shot.length.map(|length| length.0));
            let recorded =
                call.and_then(|call| game.record(square_of(shot.row.0, shot.col.0)?, call));
            recorded.map_err(|error| Error::invalid(format!("shot {number}: {error}")))?;
        }
        Ok(game)
    }
}

fn mark_grid(game: &mut Game, rows: &[String]) -> Result<(), Error> {
    let (height, width) = (game.dims().rows(), game.dims().cols());
    if rows.len() != height || rows.iter().any(|row| row.chars().count() != width) {
        return Err(Error::invalid(format!("the \"grid\" needs {height} rows of {width} signs")));
    }
    for (row, signs) in rows.iter().enumerate() {
        for (col, sign) in signs.chars().enumerate() {
            let pos = Pos::new(row, col);
            let unknown = || format!("found {sign:?} at {pos} of the \"grid\"; {USUAL_SIGNS}");
            let meaning = GameSigns::default().meaning(sign);
            if let Some(call) = meaning.ok_or_else(|| Error::invalid(unknown()))? {
                game.mark(pos, call)?;
            }
        }
    }
    Ok(())
}

#[cfg(feature = "serde")]
impl Serialize for Game {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serialize_record(&Record::of(self), serializer)
    }
}

#[cfg(feature = "serde")]
impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserialize_record(deserializer, |record: Record| record.into_game(Naming::default()))
    }
}
