//! One item of a file.

use crate::Error;
use crate::model::{Board, Moment, Replay};

#[derive(Debug)]
pub(super) enum Entry {
    Board(Board),
    Replay(Box<Replay>),
}

impl Entry {
    /// The board, or that of the game at `moment`.
    pub fn into_board(self, moment: Option<Moment>, usual: Moment) -> Result<Board, Error> {
        match (self, moment) {
            (Self::Board(board), None) => Ok(board),
            (Self::Board(_), Some(_)) => {
                Err(Error::invalid("a move can be chosen only in a replay, and this is a board"))
            }
            (Self::Replay(replay), _) => replay.board_at(moment.unwrap_or(usual)),
        }
    }

    pub fn into_replay(self) -> Result<Replay, Error> {
        match self {
            Self::Replay(replay) => Ok(*replay),
            Self::Board(_) => Err(Error::invalid("this is a board, and not a recorded game")),
        }
    }
}

impl From<Replay> for Entry {
    fn from(replay: Replay) -> Self {
        Self::Replay(Box::new(replay))
    }
}
