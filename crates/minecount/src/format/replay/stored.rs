//! The `"play"` of our JSON form of a replay. The rest of that object is a board. A saved game
//! has one too.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use solver_support::json::{Named, Whole};

use crate::model::{Action, Board, Click, Date, Mode, Replay};
use crate::{Error, Pos};

pub(in crate::format) const NAME: &str = "minecount-replay";
pub(in crate::format) const VERSION: Whole = Whole(2);
/// It has no date, no variant, and none of the [`LATER_MODES`].
const FIRST_VERSION: Whole = Whole(1);
const LATER_MODES: [Mode; 3] = [Mode::AssistedNoGuess, Mode::Fair, Mode::Cruel];

// A misspelt field is refused: ignored, it would give another game in silence.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object with the \"clicks\" of a game")]
pub(crate) struct Play {
    #[serde(default)]
    pub mode: Option<Named<Mode>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub date: Option<Named<Date>>,
    #[serde(default, rename = "own_rules")]
    has_own_rules: bool,
    /// In milliseconds, as all times are.
    #[serde(default)]
    pub end: u32,
    clicks: Vec<StoredClick>,
}

/// The time, the action, and a row and a column from 1 or null.
#[derive(Serialize, Deserialize)]
#[serde(expecting = "a click such as [1250,\"open\",[3,4]]")]
struct StoredClick(u32, Named<Action>, Option<[u16; 2]>);

impl StoredClick {
    fn of(click: &Click) -> Self {
        let cell = click.pos.map(|pos| [pos.row(), pos.col()].map(|line| line as u16 + 1));
        Self(click.milliseconds, Named(click.action), cell)
    }

    fn click(&self) -> Result<Click, Error> {
        let Self(milliseconds, Named(action), cell) = *self;
        let pos = match cell.map(|lines| lines.map(usize::from)) {
            Some([0, _] | [_, 0]) => return Err(Error::invalid("rows and columns count from 1")),
            cell => cell.map(|[row, col]| Pos::new(row - 1, col - 1)),
        };
        Ok(Click { milliseconds, action, pos })
    }
}

impl Play {
    pub fn new(
        mode: Mode,
        date: Option<Date>,
        has_own_rules: bool,
        end: u32,
        clicks: &[Click],
    ) -> Self {
        let clicks = clicks.iter().map(StoredClick::of).collect();
        Self { mode: Some(Named(mode)), date: date.map(Named), has_own_rules, end, clicks }
    }

    pub fn of(replay: &Replay) -> Self {
        Self::new(replay.mode(), replay.date(), replay.has_own_rules, replay.end, replay.clicks())
    }

    /// The earliest that can hold it, so that as many releases as possible open it.
    pub fn version(&self) -> Whole {
        let is_later =
            self.date.is_some() || self.mode.is_some_and(|mode| LATER_MODES.contains(&mode.0));
        if is_later { VERSION } else { FIRST_VERSION }
    }

    pub fn clicks(&self) -> Result<Vec<Click>, Error> {
        self.clicks.iter().map(StoredClick::click).collect()
    }

    pub fn on(self, board: Board) -> Result<Replay, Error> {
        let mode = self.mode.map_or(board.mode(), |mode| mode.0);
        let replay = Replay::with_rules(board, self.clicks()?, self.has_own_rules)?;
        let replay = replay.with_date(self.date.map(|date| date.0));
        Ok(replay.with_mode(mode).recorded_until(Duration::from_millis(self.end.into())))
    }
}
