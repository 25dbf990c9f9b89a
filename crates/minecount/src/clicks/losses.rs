//! Plays a recorded game back, and names the way in which each lost click was lost.

use std::time::Duration;

use grid_core::Pos;
use solver_support::work::Meter;
use solver_support::{Error, GaveUp};

use super::fewest::FewestClicks;
use super::judged::{ClickLosses, JudgedClick, Waste};
use super::plan::{Doubt, Planner};
use super::problem::Items;
use super::search::Search;
use super::sweep::Sweeper;
use super::table::Table;
use crate::model::{Action, Cell, Click, GameState, Layout, Playback, Replay};
use crate::query::Solver;

/// A flag on a safe cell costs its own click and the one that takes it off.
const LOSS_OF_A_WRONG_FLAG: usize = 2;

struct Follower<'a> {
    layout: &'a Layout,
    playback: Playback,
    planner: Planner<'a>,
    /// Until the end, each click has the kind and the better click that it gets if it was lost.
    judged: Vec<JudgedClick>,
    /// For each cell with a flag, the click that put it there.
    flagged_by: Vec<Option<usize>>,
}

impl Follower<'_> {
    fn is_a_hidden_zero(&self, pos: Pos) -> bool {
        self.playback.numbers[pos] == 0
            && !self.layout.is_mine(pos)
            && !self.playback.position[pos].is_open()
    }

    /// Makes `click`, which has this `index`.
    fn make(&mut self, index: usize, click: Click, meter: &mut Meter) -> Result<(), GaveUp> {
        let dims = self.layout.dims();
        let seen = |playback: &Playback| click.pos.map(|pos| playback.position[pos]);
        let before = seen(&self.playback);
        let target = self.playback.targets(click).first().copied();
        let number = target.map(|cell| dims.pos(cell)).filter(|&pos| !self.is_a_hidden_zero(pos));
        let zero_beside = number.and_then(|pos| {
            self.layout.adjacency().neighbors(pos).find(|&it| self.is_a_hidden_zero(it))
        });
        let has_opened = self.playback.apply(click);
        if has_opened {
            self.note_flags_used(click);
        }
        if matches!(self.playback.state(), GameState::Lost(_)) {
            self.judged[index].hit_a_mine = true;
            return Ok(());
        }
        let changed = click.pos.filter(|_| has_opened || seen(&self.playback) != before);
        let is_on_a_mine = changed.is_some_and(|pos| self.layout.is_mine(pos));
        let is_blocked = self.playback.opened.iter().any(|&cell| self.is_a_blocked_zero(cell));
        let (waste, loss) = match click.action {
            Action::Chord if changed.is_none() => (Waste::EmptyChord, Some(1)),
            _ if changed.is_none() => (Waste::EmptyClick, Some(1)),
            Action::Flag if !is_on_a_mine => (Waste::WrongFlag, Some(LOSS_OF_A_WRONG_FLAG)),
            Action::Unflag if !is_on_a_mine => (Waste::WrongFlag, Some(0)),
            Action::Flag => (Waste::UnusedFlag, None),
            Action::Unflag => (Waste::RemovedFlag, None),
            _ if is_blocked => (Waste::BlockedOpening, None),
            Action::Chord => (Waste::WeakChord, None),
            _ if zero_beside.is_some() => (Waste::MissedOpening, None),
            _ => (Waste::MissedChord, None),
        };
        let by_hand = number.filter(|_| waste == Waste::WeakChord);
        let better = zero_beside.or(by_hand).filter(|_| !is_blocked).map(|pos| (Action::Open, pos));
        self.judged[index] = JudgedClick { waste: Some(waste), loss, better, ..self.judged[index] };
        if let Some(pos) = changed {
            self.flagged_by[dims.index(pos)] = (click.action == Action::Flag).then_some(index);
        }
        // In our own game an opening sweeps a wrong flag away, which then cost only its own click.
        for &opened in &self.playback.opened {
            if let Some(flag) = self.flagged_by[opened].take() {
                self.judged[flag].loss = Some(1);
            }
        }
        if loss.is_some() || !self.planner.has_a_plan() {
            return Ok(());
        }
        let doubt = Doubt {
            index,
            after: Table::new(
                self.layout,
                self.playback.numbers.as_slice(),
                &self.playback.position,
            ),
            target: target.filter(|_| zero_beside.is_none() && !is_blocked),
            may_set_back: is_blocked || click.action == Action::Unflag,
        };
        self.planner.follow(doubt, &mut self.judged, meter)
    }

    fn is_a_blocked_zero(&self, cell: usize) -> bool {
        let cells = self.playback.position.cells().as_slice();
        let mut around = self.layout.adjacency().neighbor_indices(cell);
        cells[cell] == Cell::Open(0) && around.any(|other| cells[other] == Cell::Flag)
    }

    /// `click` opened something.
    fn note_flags_used(&mut self, click: Click) {
        let Some(pos) = click.pos.filter(|_| click.action == Action::Chord) else { return };
        let position = &self.playback.position;
        for other in position.adjacency().neighbors(pos).filter(|&it| position[it] == Cell::Flag) {
            if let Some(flag) = self.flagged_by[position.dims().index(other)]
                && let Some(waste @ Waste::UnusedFlag) = &mut self.judged[flag].waste
            {
                *waste = Waste::NeedlessFlag;
            }
        }
    }
}

impl Solver {
    /// [`Replay::click_losses`] under this solver's budget, which covers the whole game.
    ///
    /// # Errors
    /// If a cell can hold several mines, or the budget runs out.
    pub fn click_losses(&self, replay: &Replay) -> Result<ClickLosses, Error> {
        let (layout, meter) = (replay.layout(), &mut self.meter());
        super::fewest::must_have_single_mines(layout)?;
        let _memory = meter.reserve((replay.clicks().len() * size_of::<JudgedClick>()) as u64)?;
        let playback = replay.playback();
        let table = Table::new(layout, playback.numbers.as_slice(), &playback.position);
        let search = Search::new(Sweeper::remembering(meter)?, self.limits());
        let (planner, found) = Planner::begin(search, &table, meter)?;
        let best = FewestClicks::new(layout, Items::of(&table).three_bv(), &found);
        let mut follower = Follower {
            layout,
            playback,
            planner,
            judged: Vec::with_capacity(replay.clicks().len()),
            flagged_by: vec![None; layout.dims().area()],
        };
        let start = replay.moves().next().map_or(Duration::ZERO, Click::time);
        let mut moves_before = 0;
        for (index, &click) in replay.clicks().iter().enumerate() {
            follower.judged.push(JudgedClick {
                index,
                moves_before,
                action: click.action,
                pos: click.pos,
                time: click.time().saturating_sub(start),
                loss: None,
                waste: None,
                better: None,
                hit_a_mine: false,
            });
            follower.make(index, click, meter)?;
            moves_before += usize::from(!follower.playback.opened.is_empty());
        }
        let mut clicks = follower.judged;
        follower.planner.settle(&mut clicks, meter)?;
        for click in clicks.iter_mut().filter(|click| matches!(click.loss, None | Some(0))) {
            (click.waste, click.better) = (None, None);
        }
        Ok(ClickLosses { best, clicks })
    }
}

impl Replay {
    /// What each click lost against a player who knows the mines and makes the fewest clicks.
    ///
    /// # Errors
    /// If a cell can hold several mines, or the default budget's memory runs out.
    ///
    /// ```
    /// use minecount::{Dims, Game, Layout, Pos, Waste};
    /// let mut game = Game::from_layout(Layout::new(Dims::new(1, 3)?, [Pos::new(0, 1)])?);
    /// game.open(Pos::new(0, 0))?;
    /// game.flag(Pos::new(0, 1))?;
    /// game.open(Pos::new(0, 2))?;
    /// let losses = game.replay().unwrap().click_losses()?;
    /// assert_eq!((losses.best().count(), losses.by_waste()), (2, vec![(Waste::UnusedFlag, 1)]));
    /// # Ok::<(), minecount::Error>(())
    /// ```
    pub fn click_losses(&self) -> Result<ClickLosses, Error> {
        Solver::new().click_losses(self)
    }
}
