//! Deals boards that logic alone finishes, and tells whether a given layout is one.

mod repair;

use grid_core::Pos;
use solver_support::chance::Rng;
use solver_support::work::{Meter, map_ordered, threads};
use solver_support::{Budget, GaveUp};

use crate::engine::field::{CellId, Field, Status};
use crate::engine::workspace::Workspace;
use crate::logic::Logic;
use crate::model::Board;
use crate::words::counted;
use crate::{Cell, Deduction, Error, ErrorKind, FirstClick, Layout, Position, Rules, Solver};

/// By default a search ends after about this many cells have been dealt: some seconds of work.
const CELLS_TO_TRY: u64 = 100_000_000;

/// Deals boards that can be finished from the first click without a guess.
///
/// The first click always opens a zero. Every board is replayed by the solver before it is
/// returned; if none is found that is an error, never an unfair board. To let the player
/// choose the first click, hand it to [`Game::from_generator`](crate::Game::from_generator).
///
/// ```
/// use minecount::{Deduction, Generator, Rules};
/// let board = Generator::new(Rules::expert()).ceiling(Deduction::Pair).seed(1).generate()?;
/// let (layout, start) = (board.layout().unwrap(), board.start().unwrap());
/// let found = layout.solvability(start, Deduction::Total)?;
/// assert!(!found.needs_guess() && found.hardest() <= Deduction::Pair);
/// # Ok::<(), minecount::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct Generator {
    rules: Rules,
    start: Pos,
    ceiling: Deduction,
    uniform: bool,
    seed: u64,
    attempts: u64,
    budget: Budget,
}

impl Generator {
    /// Boards of the size, adjacency and mines of `rules`, started at the centre, that may need any
    /// deduction. Boards that get stuck are repaired, which reaches high densities and large sizes.
    pub fn new(rules: Rules) -> Self {
        let dims = rules.dims();
        Self {
            rules: rules.with_first_click(FirstClick::Zero),
            start: Pos::new((dims.rows() - 1) / 2, (dims.cols() - 1) / 2),
            ceiling: Deduction::Total,
            uniform: false,
            seed: 0,
            attempts: (CELLS_TO_TRY / (dims.area() as u64 + 100)).max(100),
            budget: Budget::new(),
        }
    }

    pub(crate) fn rules(&self) -> &Rules {
        &self.rules
    }

    /// With the first click on `start`.
    #[must_use]
    pub fn start(self, start: Pos) -> Self {
        Self { start, ..self }
    }

    /// With no deduction needed that is harder than `ceiling`.
    #[must_use]
    pub fn ceiling(self, ceiling: Deduction) -> Self {
        Self { ceiling, ..self }
    }

    /// Whether to draw exactly uniformly among all such boards, by dealing afresh until one works.
    /// That is quick up to about expert's size and density, and hopeless far beyond.
    #[must_use]
    pub fn uniform(self, uniform: bool) -> Self {
        Self { uniform, ..self }
    }

    /// With other boards. The same seed gives the same boards on every platform.
    #[must_use]
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// With another limit on the deals, or rounds of repair, for one board.
    #[must_use]
    pub fn attempts(self, attempts: u64) -> Self {
        Self { attempts, ..self }
    }

    /// With another budget, which applies afresh to each board.
    #[must_use]
    pub fn budget(self, budget: Budget) -> Self {
        Self { budget, ..self }
    }

    /// The first of the seed's boards.
    ///
    /// # Errors
    /// As [`Generator::board`].
    pub fn generate(&self) -> Result<Board, Error> {
        self.board(0)
    }

    /// The first `count` of the seed's boards, made a few at a time on all threads.
    ///
    /// ```
    /// use minecount::{Game, Generator, Rules};
    /// for board in Generator::new(Rules::beginner()).boards(3) {
    ///     assert_eq!(Game::try_from(board?)?.mines_left(), 10);
    /// }
    /// # Ok::<(), minecount::Error>(())
    /// ```
    pub fn boards(&self, count: usize) -> impl Iterator<Item = Result<Board, Error>> + use<> {
        let (generator, batch) = (self.clone(), 8 * threads());
        (0..count).step_by(batch).flat_map(move |first| {
            map_ordered((first..count).take(batch).collect(), |index| generator.board(index as u64))
        })
    }

    /// Board number `index` of the seed, just after its first click. Boards are independent.
    ///
    /// # Errors
    /// If the start is outside the board or leaves no room for the mines, if no board is found
    /// within the attempts ([`ErrorKind::NotFound`]), or if the budget runs out.
    pub fn board(&self, index: u64) -> Result<Board, Error> {
        let (mut dealer, rng) = (self.rules.dealer(self.start)?, &mut Rng::new(self.seed, index));
        let meter = &mut Meter::new(&self.budget);
        let _memory = meter.reserve(self.rules.dims().area() as u64 * 2 * Field::BYTES_PER_CELL)?;
        let mut player = Replayer::new(&self.rules.untouched(), self.start, self.ceiling)?;
        let mut layout = dealer.deal(rng);
        for attempt in 1..=self.attempts {
            let solved = match self.uniform {
                true => player.replay(&layout, meter)?.is_finished(),
                false => {
                    repair::round(&mut layout, &dealer.cells, attempt, &mut player, rng, meter)?
                }
            };
            if solved {
                return Board::from(layout).clicked(self.start);
            }
            if self.uniform || attempt % repair::ROUNDS_PER_DEAL == 0 {
                layout = dealer.deal(rng);
            }
        }
        let (dims, mines) = (self.rules.dims(), counted(self.rules.mines(), "mine"));
        let message = format!(
            "found no {dims} board with {mines} that needs no guess in {} attempts",
            self.attempts
        );
        Err(Error::new(ErrorKind::NotFound, message))
    }
}

/// Plays layouts of one kind from one start.
struct Replayer {
    untouched: Field,
    start: CellId,
    ceiling: Deduction,
    workspace: Workspace,
}

impl Replayer {
    fn new(untouched: &Position, start: Pos, ceiling: Deduction) -> Result<Self, Error> {
        let start = untouched.dims().try_index(start)? as CellId;
        Ok(Self {
            untouched: Field::new(untouched),
            start,
            ceiling,
            workspace: Workspace::default(),
        })
    }

    fn begin(&self, mines: usize, meter: &mut Meter) -> Result<Logic, GaveUp> {
        meter.tick(self.untouched.len() as u64)?;
        let mut logic = Logic::new(self.untouched.clone(), mines);
        logic.field.decide(self.start, false);
        Ok(logic)
    }

    fn replay(&mut self, layout: &Layout, meter: &mut Meter) -> Result<Logic, GaveUp> {
        let (mut logic, numbers) = (self.begin(layout.mine_count(), meter)?, layout.numbers());
        logic.advance(
            self.ceiling,
            &mut |cell| numbers.as_slice()[cell as usize],
            &mut self.workspace,
            meter,
        )?;
        Ok(logic)
    }
}

/// How far logic gets on a layout from its first click.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Solvability {
    stuck_at: Option<Position>,
    hardest: Deduction,
}

impl Solvability {
    /// Whether logic gets stuck before the end.
    pub fn needs_guess(&self) -> bool {
        self.stuck_at.is_some()
    }

    /// The position in which a guess is needed, with the mines found marked; `None` if none is.
    pub fn stuck_at(&self) -> Option<&Position> {
        self.stuck_at.as_ref()
    }

    /// The hardest kind of deduction that was needed on the way.
    pub fn hardest(&self) -> Deduction {
        self.hardest
    }
}

impl Solver {
    /// [`Layout::solvability`] under this solver's budget.
    ///
    /// # Errors
    /// If `start` is outside the board or holds a mine, or the budget runs out.
    pub fn solvability(
        &self,
        layout: &Layout,
        start: Pos,
        ceiling: Deduction,
    ) -> Result<Solvability, Error> {
        let (mut position, meter) = (layout.opened_at(start)?, &mut self.meter());
        let _memory = meter.reserve(layout.dims().area() as u64 * 2 * Field::BYTES_PER_CELL)?;
        let logic = Replayer::new(&layout.untouched(), start, ceiling)?.replay(layout, meter)?;
        for ((cell, slot), &number) in position
            .cells_mut()
            .iter_mut()
            .zip(logic.field.slots())
            .zip(layout.numbers().as_slice())
        {
            match slot.status() {
                Status::Number => *cell = Cell::Open(number),
                Status::Mine => *cell = Cell::Mine,
                Status::Unknown | Status::Safe => {}
            }
        }
        Ok(Solvability {
            stuck_at: (!logic.is_finished()).then_some(position),
            hardest: logic.hardest,
        })
    }
}

impl Layout {
    /// Plays this layout from `start` with deductions up to `ceiling`, to tell whether it needs a
    /// guess, and where.
    ///
    /// # Errors
    /// If `start` is outside the board or holds a mine, or a position on the way is too wide for
    /// the default budget.
    ///
    /// ```
    /// use minecount::{Deduction, Dims, Layout, Pos};
    /// let layout = Layout::new(Dims::new(2, 3)?, [Pos::new(0, 2)])?;
    /// let found = layout.solvability(Pos::new(0, 0), Deduction::Total)?;
    /// assert_eq!(found.stuck_at().unwrap().to_string(), "2 3 1\n01.\n01.");
    /// # Ok::<(), minecount::Error>(())
    /// ```
    pub fn solvability(&self, start: Pos, ceiling: Deduction) -> Result<Solvability, Error> {
        Solver::new().solvability(self, start, ceiling)
    }
}
