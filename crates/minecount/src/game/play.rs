//! A game's state, and the moves that change it.

use std::time::Duration;

use grid_core::Pos;
use solver_support::chance::{Rng, fresh_seed};
use solver_support::work::Meter;
use solver_support::{Budget, Error};

use super::change::Change;
use super::history::History;
use super::mode::GameMode;
use crate::generator::{Dealer, Generator};
use crate::model::{
    Action, Board, Cell, Click, Date, FirstClick, GameState, Layout, Mode, Playback, Position,
    Replay, Rules, Sum, Total, is_unused, milliseconds,
};

/// A game of Minesweeper.
///
/// What the player may know is [`Game::position`], which holds no trace of the hidden cells. A
/// [`Player`](crate::Player) takes only that, so it cannot cheat. Nor does it know what the first
/// click was promised, so ask for hints only after that click.
///
/// ```
/// use minecount::{Game, GameState, Player, Pos, Rules};
///
/// let (mut game, mut player) = (Game::new(Rules::beginner(), 1), Player::new());
/// game.open(Pos::new(0, 0))?;
/// while game.state() == GameState::Playing {
///     let hint = player.hint(game.position())?.unwrap();
///     game.open(hint.next_move().unwrap().pos())?;
/// }
/// assert!(game.three_bv().unwrap() > 0);
/// # Ok::<(), minecount::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct Game {
    pub(crate) playback: Playback,
    pub(super) mines: Mines,
    pub(super) start: Option<Pos>,
    pub(super) history: History,
    pub(super) seed: Option<u64>,
    /// The mines that the game has flagged for the player, and so may move no more.
    pub(super) spared: Vec<Pos>,
    pub(crate) budget: Budget,
}

/// How the first click will deal the mines, unless they are dealt.
#[derive(Debug, Clone)]
pub(super) enum Mines {
    /// At random.
    Undealt(Rules),
    Ungenerated(Box<Generator>),
    Dealt,
}

impl Game {
    /// A classic game, whose mines are dealt from `seed` at the first click.
    pub fn new(rules: Rules, seed: u64) -> Self {
        Self::of(Playback::before_deal(&rules), Mines::Undealt(rules), Some(seed))
    }

    /// A game in any mode. Without a `seed` it is a new random one, whose seed can be
    /// [read back](Game::seed). The same seed and the same clicks give the same game.
    ///
    /// ```
    /// use minecount::{Game, GameMode, GameState, Pos, Rules};
    /// let mut game = Game::in_mode(Rules::beginner(), GameMode::Fair, None);
    /// game.open(Pos::new(0, 0))?;
    /// // Whoever guesses only when forced cannot lose.
    /// while let Some(best) = game.position().hint()?.unwrap().next_move() {
    ///     game.open(best.pos())?;
    /// }
    /// assert_eq!(game.state(), GameState::Won, "with seed {:?}", game.seed());
    /// # Ok::<(), minecount::Error>(())
    /// ```
    pub fn in_mode(rules: Rules, mode: GameMode, seed: Option<u64>) -> Self {
        let seed = seed.unwrap_or_else(fresh_seed);
        let recorded = match mode {
            GameMode::NoGuess => return Self::from_generator(Generator::new(rules).seed(seed)),
            GameMode::Classic => Mode::Standard,
            GameMode::Fair => Mode::Fair,
            GameMode::Cruel => Mode::Cruel,
        };
        let mut game = Self::new(rules, seed);
        game.history.mode = recorded;
        game
    }

    /// A game that needs no guess. `generator` deals it at the first click, wherever that falls. If
    /// it has no seed, the game is a new random one.
    ///
    /// ```
    /// use minecount::{Game, GameState, Generator, Move, Pos, Rules};
    /// let mut game = Game::from_generator(Generator::new(Rules::intermediate()).seed(7));
    /// game.open(Pos::new(2, 11))?;
    /// while let Some(&Move::Safe(pos)) = game.position().hint()?.unwrap().next_move() {
    ///     game.open(pos)?;
    /// }
    /// assert_eq!(game.state(), GameState::Won);
    /// # Ok::<(), minecount::Error>(())
    /// ```
    pub fn from_generator(generator: Generator) -> Self {
        let playback = Playback::before_deal(generator.rules());
        let (seed, budget) = (generator.seed.unwrap_or_else(fresh_seed), generator.budget.clone());
        let mut game = Self::of(playback, Mines::Ungenerated(Box::new(generator)), Some(seed));
        game.history.mode = Mode::NoGuess;
        game.budget = budget;
        game
    }

    /// A game on these mines, with nothing open.
    pub fn from_layout(layout: Layout) -> Self {
        Self::of(Playback::new(layout.untouched(), layout, true), Mines::Dealt, None)
    }

    pub(super) fn of(playback: Playback, mines: Mines, seed: Option<u64>) -> Self {
        let (history, spared, budget) = Default::default();
        Self { playback, mines, start: None, history, seed, spared, budget }
    }

    /// Replaces the budget for dealing a board that needs no guess, and for judging each click of a
    /// fair or cruel game. Unless it limits the steps, judging gets about a second's worth.
    ///
    /// A budget that was cancelled, or whose deadline has passed, stops every later first click of a
    /// no-guess game too. With another one the game goes on, flags and all, and deals what it would
    /// have dealt.
    ///
    /// ```
    /// use minecount::{Budget, Cancel, Game, Generator, Pos, Rules};
    /// let cancel = Cancel::new();
    /// let generator = Generator::new(Rules::expert()).budget(Budget::new().cancel_on(cancel.clone()));
    /// let mut game = Game::from_generator(generator);
    /// cancel.cancel();
    /// assert!(game.open(Pos::new(3, 3)).is_err());
    /// game.set_budget(Budget::new());
    /// assert!(game.open(Pos::new(3, 3)).is_ok());
    /// ```
    pub fn set_budget(&mut self, budget: Budget) {
        self.budget = budget;
    }

    /// What it does about guesses.
    pub fn mode(&self) -> GameMode {
        GameMode::of(self.history.mode)
    }

    /// The seed that deals this game again; `None` if its mines were given.
    pub fn seed(&self) -> Option<u64> {
        self.seed
    }

    /// What the player sees.
    pub fn position(&self) -> &Position {
        &self.playback.position
    }

    /// Where the mines are, once they have been dealt. In a fair or cruel game a click may move them.
    pub fn layout(&self) -> Option<&Layout> {
        matches!(self.mines, Mines::Dealt).then_some(&self.playback.layout)
    }

    /// How the game stands.
    pub fn state(&self) -> GameState {
        self.playback.state()
    }

    /// The mines less the flags, as a game's counter shows it. It is negative with too many flags.
    ///
    /// ```
    /// let mut game = minecount::Game::new(minecount::Rules::beginner(), 1);
    /// game.flag(minecount::Pos::new(0, 0))?;
    /// assert_eq!(game.mines_left(), 9);
    /// # Ok::<(), minecount::Error>(())
    /// ```
    pub fn mines_left(&self) -> isize {
        let Total::Exactly(mines) = self.position().total() else {
            unreachable!("a game has a total")
        };
        mines as isize - self.position().marked_mines() as isize
    }

    /// Opens a cell, and all around any zero. A click on a flag or an open cell, or after the end,
    /// does nothing. A zero opens its neighbours even under wrong flags.
    ///
    /// # Errors
    /// If `pos` is outside the board, or a first click there leaves too little room for the mines.
    /// With a generator, also as [`Generator::board`], and in a fair or cruel game if the
    /// [budget](Game::set_budget) is cancelled. The game is then as it was.
    pub fn open(&mut self, pos: Pos) -> Result<Change, Error> {
        self.click(Action::Open, Some(pos))
    }

    /// Puts a flag on a hidden cell or takes it off, and tells whether there is one now. Where a cell
    /// can hold several mines, a flag first counts up to that many; see [`Position::marked`].
    ///
    /// # Errors
    /// If `pos` is outside the board.
    pub fn flag(&mut self, pos: Pos) -> Result<bool, Error> {
        self.click(Action::of_right_click(self.position(), pos), Some(pos))?;
        Ok(self.position()[pos] == Cell::Flag)
    }

    /// Opens the other neighbours of a number that has as many flags around it as it shows.
    /// Elsewhere it does nothing.
    ///
    /// # Errors
    /// If `pos` is outside the board, or in a fair or cruel game if the budget is cancelled.
    pub fn chord(&mut self, pos: Pos) -> Result<Change, Error> {
        self.click(Action::Chord, Some(pos))
    }

    /// Makes any click, such as a [`Mouse`](crate::Mouse) gives, on `pos` or for `None` outside the
    /// board. Even one that does nothing goes in the replay, and counts against the player's efficiency.
    ///
    /// # Errors
    /// As [`Game::open`].
    pub fn click(&mut self, action: Action, pos: Option<Pos>) -> Result<Change, Error> {
        if let Some(pos) = pos {
            self.position().dims().try_index(pos)?;
        }
        if self.state() != GameState::Playing {
            return Ok(Change::nothing(self.state()));
        }
        let hidden = pos.filter(|&pos| self.position()[pos] == Cell::Hidden);
        if let (Action::Open, Some(pos), None) = (action, hidden, self.layout()) {
            self.deal(pos)?;
            return Ok(self.make(action, Some(pos)));
        }
        let spared =
            if self.mode().judges_guesses() { self.judge(action, pos)? } else { Vec::new() };
        if spared.is_empty() {
            return Ok(self.make(action, pos));
        }
        for &mine in &spared {
            for _ in 0..self.playback.layout.mines_at(mine) {
                self.make(Action::Flag, Some(mine));
            }
        }
        let cells = spared.iter().map(|&mine| (mine, Cell::Flag)).collect();
        let flags = spared.iter().map(|&mine| (mine, self.position().marked(mine))).collect();
        let change = Change { cells, flags, state: self.state(), is_spared: true };
        self.spared.extend(spared);
        Ok(change)
    }

    /// Makes and records a click on the mines as they lie.
    pub(super) fn make(&mut self, action: Action, pos: Option<Pos>) -> Change {
        let before = pos.map(|pos| (pos, self.position().marked(pos)));
        let is_first = self.start.is_none() && !self.position().is_started();
        let click = Click { milliseconds: self.history.now, action, pos };
        self.playback.apply(click);
        self.history.clicks.push(click);
        // The list can be larger than the board, so the game does not keep it.
        let opened = std::mem::take(&mut self.playback.opened);
        if is_first && !opened.is_empty() {
            self.start = pos;
        }
        let (position, state) = (self.position(), self.state());
        let shown = |cell: usize| (position.dims().pos(cell), position.cells().as_slice()[cell]);
        let mut cells: Vec<_> = opened.into_iter().map(shown).collect();
        let mut flags = Vec::new();
        match (state, before) {
            (GameState::Lost(mine), _) => cells.push((mine, Cell::Mine)),
            (_, Some((pos, was))) if cells.is_empty() && position.marked(pos) != was => {
                cells.push((pos, position[pos]));
                if position[pos] == Cell::Flag {
                    flags.push((pos, position.marked(pos)));
                }
            }
            _ => {}
        }
        Change { cells, flags, state, is_spared: false }
    }

    /// Deals the mines for a first click on `pos`, unless that has been done.
    fn deal(&mut self, pos: Pos) -> Result<(), Error> {
        let seed = self.seed.unwrap_or_default();
        let (layout, rules) = match &self.mines {
            Mines::Undealt(rules) => {
                // Nothing is known before the first click, so it is a forced guess.
                let is_forgiven =
                    self.mode().judges_guesses() && rules.first_click() == FirstClick::Any;
                let forgiving =
                    is_forgiven.then(|| rules.clone().with_first_click(FirstClick::Safe));
                let mut dealer = Dealer::new(forgiving.as_ref().unwrap_or(rules), pos)?;
                (dealer.deal(&mut Rng::new(seed, 0), &mut Meter::new(&Budget::new()))?, rules)
            }
            Mines::Ungenerated(generator) => {
                let board = generator
                    .clone()
                    .seed(seed)
                    .budget(self.budget.clone())
                    .start(pos)
                    .generate()?;
                (board.layout.expect("a generated board has one"), generator.rules())
            }
            Mines::Dealt => return Ok(()),
        };
        let sums = rules.sums_on(&layout)?;
        self.playback.place_mines(layout);
        self.mines = Mines::Dealt;
        self.show_sums(sums);
        Ok(())
    }

    /// Puts `sums` on the dealt board, and on the one that its replay begins with.
    fn show_sums(&mut self, sums: Vec<Sum>) {
        if !is_unused(&sums) {
            let untouched = || (self.playback.layout.untouched(), None);
            self.history.beginning.get_or_insert_with(untouched).0.sums = sums.clone();
            self.playback.position.sums = sums;
        }
    }

    /// Moves the mines without changing what the player has seen; see [`Position::sampler`].
    ///
    /// # Errors
    /// If `layout` does not fit the position, or the game is over.
    pub fn move_mines(&mut self, layout: Layout) -> Result<(), Error> {
        let layout =
            layout.fitted_to(self.position()).filter(|_| self.state() == GameState::Playing);
        let Some(layout) = layout else {
            return Err(Error::invalid(
                "mines can move only during a game, and must fit what is open",
            ));
        };
        self.playback.place_mines(layout);
        self.mines = Mines::Dealt;
        self.spared.clear();
        if !self.mode().judges_guesses() {
            self.history.mode = Mode::MovingMines;
        }
        Ok(())
    }

    /// Records in the replay's [`Mode`] that the player had help, such as a hint, an undo or a pause.
    /// A mode other than `Standard` and `NoGuess` stays, since its [warning](Mode::warning) says more.
    pub fn mark_assisted(&mut self) {
        self.history.mode = match self.history.mode {
            Mode::Standard => Mode::Assisted,
            Mode::NoGuess => Mode::AssistedNoGuess,
            other => other,
        };
    }

    /// Closes every cell and takes off the flags, to play the same mines again. A fair or cruel game
    /// stays so, and its mines may move again.
    pub fn restart(&mut self) {
        let is_seen = self.layout().is_some() && !self.mode().judges_guesses();
        let mode = if is_seen { Mode::SeenBefore } else { self.history.mode };
        let sums = std::mem::take(&mut self.playback.position.sums);
        match self.layout().cloned() {
            Some(layout) => self.playback = Playback::new(layout.untouched(), layout, true),
            None => self.playback.position.cells_mut().fill(Cell::Hidden),
        }
        self.playback.position.drop_lost_stacks();
        (self.start, self.spared, self.history) = Default::default();
        self.history.mode = mode;
        self.show_sums(sums);
    }

    /// Sets the time, from any start, at which the [replay](Game::replay) has the next clicks. A game
    /// reads no clock itself. A clock that is set back behind the last click, as on resuming a saved
    /// game, goes on from that click.
    pub fn set_time(&mut self, time: Duration) {
        self.history.set_clock(milliseconds(time));
    }

    /// Sets the date that the [replay](Game::replay) has: that of the first click. A
    /// [restart](Game::restart) clears it.
    pub fn set_date(&mut self, date: Date) {
        self.history.date = Some(date);
    }

    /// The game so far, to be stored or [reviewed](Replay::review); `None` before the mines are dealt.
    ///
    /// ```
    /// use std::time::Duration;
    /// use minecount::{Game, Pos, Rules};
    /// let mut game = Game::new(Rules::expert(), 1);
    /// game.open(Pos::new(0, 0))?;
    /// game.set_time(Duration::from_secs(2));
    /// game.flag(Pos::new(9, 9))?;
    /// let replay = game.replay().unwrap();
    /// assert_eq!((replay.clicks().len(), replay.duration().as_secs()), (2, 2));
    /// # Ok::<(), minecount::Error>(())
    /// ```
    pub fn replay(&self) -> Option<Replay> {
        Some(self.history.replay(self.layout()?))
    }

    /// The game as a board, to be saved as JSON and resumed with `Game::try_from`; `None` before
    /// the mines are dealt. It holds no clicks and no loss, so a lost game resumes before its last.
    /// With the `serde` feature a `Game` itself can be saved, at any moment.
    ///
    /// ```
    /// use minecount::format::{Format, Reader, write};
    /// use minecount::{Game, Pos, Rules};
    /// let mut game = Game::new(Rules::beginner(), 1);
    /// game.open(Pos::new(4, 4))?;
    /// let saved = write(&game.to_board().unwrap(), Format::Json)?;
    /// let resumed = Game::try_from(Reader::new(saved.as_bytes()).next().unwrap()?)?;
    /// assert_eq!((resumed.position(), resumed.layout()), (game.position(), game.layout()));
    /// # Ok::<(), minecount::Error>(())
    /// ```
    pub fn to_board(&self) -> Option<Board> {
        let board = Board::of_game(self.position().clone(), self.layout()?.clone(), self.start);
        Some(board.with_mode(self.history.mode))
    }

    /// The board's [3BV](Layout::three_bv), once the mines have been dealt.
    pub fn three_bv(&self) -> Option<usize> {
        self.layout().map(Layout::three_bv)
    }
}
