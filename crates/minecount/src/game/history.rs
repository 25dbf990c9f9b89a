//! What a game keeps for its replay.

use grid_core::Pos;

use crate::model::{Action, Board, Click, Layout, Mode, Position, Replay};

#[derive(Debug, Clone, Default)]
pub(super) struct History {
    /// What could be seen before the first of the clicks, with the first click of all; `None` for an
    /// untouched board.
    beginning: Option<(Position, Option<Pos>)>,
    clicks: Vec<Click>,
    pub mode: Mode,
    /// The time of the next click, in milliseconds.
    pub now: u32,
}

impl History {
    pub fn begin_at(&mut self, position: Position, start: Option<Pos>) {
        self.beginning = Some((position, start));
    }

    pub fn record(&mut self, action: Action, pos: Pos) {
        self.clicks.push(Click { milliseconds: self.now, action, pos: Some(pos) });
    }

    /// `layout` fits all that the clicks have shown, even if its mines have been moved since.
    pub fn replay(&self, layout: &Layout) -> Replay {
        let (position, start) = self.beginning.clone().unwrap_or((layout.untouched(), None));
        let board = Board::of_game(position, layout.clone(), start);
        Replay::with_rules(board, self.clicks.clone(), true)
            .expect("a game records only clicks on its board, and none after its end")
            .with_mode(self.mode)
            .recorded_until(std::time::Duration::from_millis(self.now.into()))
    }
}
