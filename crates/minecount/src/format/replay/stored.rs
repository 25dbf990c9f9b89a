//! The `"play"` of our JSON form of a replay. The rest of that object is a board.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use solver_support::json::Whole;
use solver_support::shape::Named;

use crate::model::{Action, Board, Click, Replay};
use crate::{Error, Pos};

pub(in crate::format) const NAME: &str = "minecount-replay";
pub(in crate::format) const VERSION: Whole = Whole(1);

// A misspelt field is refused: ignored, it would give another game in silence.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object with the \"clicks\" of a game")]
pub(in crate::format) struct Play {
    #[serde(default)]
    mode: Option<String>,
    #[serde(default, rename = "own_rules")]
    has_own_rules: bool,
    /// In milliseconds, as all times are.
    #[serde(default)]
    end: u32,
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

    fn into_click(self) -> Result<Click, Error> {
        let Self(milliseconds, Named(action), cell) = self;
        let pos = match cell.map(|lines| lines.map(usize::from)) {
            Some([0, _] | [_, 0]) => return Err(Error::invalid("rows and columns count from 1")),
            cell => cell.map(|[row, col]| Pos::new(row - 1, col - 1)),
        };
        Ok(Click { milliseconds, action, pos })
    }
}

impl Play {
    pub fn of(replay: &Replay) -> Self {
        Self {
            mode: Some(replay.mode().to_string()),
            has_own_rules: replay.has_own_rules,
            end: replay.end,
            clicks: replay.clicks().iter().map(StoredClick::of).collect(),
        }
    }

    pub fn on(self, board: Board) -> Result<Replay, Error> {
        let mode = self.mode.as_deref().map(str::parse).transpose()?.unwrap_or_default();
        let clicks = self.clicks.into_iter().map(StoredClick::into_click);
        let replay =
            Replay::with_rules(board, clicks.collect::<Result<_, _>>()?, self.has_own_rules)?;
        Ok(replay.with_mode(mode).recorded_until(Duration::from_millis(self.end.into())))
    }
}
