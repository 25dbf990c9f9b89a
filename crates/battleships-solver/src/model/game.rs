//! The two-player game, as the player who shoots knows it.

use std::fmt;

use grid_core::{Dims, Grid, Pos};

use super::{Direction, Fleet, Naming, Puzzle, Ship, Solution, Square};
use crate::Error;

/// What the other player says of a shot.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Call {
    /// It fell in the water.
    Miss,
    /// It hit a ship, and did not complete it.
    Hit,
    /// It completed a ship, of this length if that was said. In a [grid](Game::mark), it is any
    /// square of a sunk ship.
    Sunk(Option<usize>),
}

impl Call {
    /// What stands for it in a grid.
    pub(crate) fn sign(self) -> char {
        match self {
            Self::Miss => 'o',
            Self::Hit => 'x',
            Self::Sunk(_) => 's',
        }
    }
}

impl fmt::Display for Call {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Miss => f.write_str("miss"),
            Self::Hit => f.write_str("hit"),
            Self::Sunk(None) => f.write_str("sunk"),
            Self::Sunk(Some(length)) => write!(f, "sunk {length}"),
        }
    }
}

/// What is known of one square.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Known {
    Untried,
    /// These three are the marks of the grid, which come before all shots.
    Miss,
    Hit,
    Wreck,
    /// A mark that is left out of account, so that it may be any.
    Withheld,
    /// Where it is in the shots.
    Shot(u16),
}

/// A board, a fleet, and the calls so far: a grid of those whose order is not known, and then the
/// shots in their order. Ships may touch unless it is told otherwise.
///
/// It parses from, and displays as, the text that [`GameReader`](crate::format::GameReader) reads.
///
/// ```
/// use battleships_solver::{Dims, Game};
/// let mut game = Game::new(Dims::new(6, 6)?, "3 2".parse()?)?;
/// let fleet = game.puzzle().sampler(7)?.unwrap().next().unwrap()?;
/// while let Some(pos) = game.target()?.unwrap().best_shot() {
///     game.fire_at(&fleet, pos)?;
/// }
/// assert!(game.is_won());
/// # Ok::<(), battleships_solver::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Game {
    puzzle: Puzzle,
    shots: Vec<(Pos, Call)>,
    known: Grid<Known>,
    naming: Naming,
}

impl Game {
    /// A game before its first shot.
    ///
    /// # Errors
    /// If a side is longer than [`Puzzle::MAX_SIDE`], or a ship is bent.
    pub fn new(dims: Dims, fleet: Fleet) -> Result<Self, Error> {
        if !fleet.is_straight() {
            return Err(Error::unsupported("the ships of a two-player game are straight"));
        }
        let mut puzzle = Puzzle::new(dims, fleet)?;
        puzzle.set_touching(true);
        let known = Grid::filled(dims, Known::Untried);
        Ok(Self { puzzle, shots: Vec::new(), known, naming: Naming::default() })
    }

    /// The commonest game: 10x10, with ships of 5, 4, 3, 3 and 2 that may touch.
    pub fn standard() -> Self {
        let board = Dims::new(10, 10).map_err(Error::from);
        board.and_then(|dims| Self::new(dims, Fleet::new([5, 4, 3, 3, 2])?)).expect("a small board")
    }

    /// This game with ships that may touch, or that may not, even at a corner.
    #[must_use]
    pub fn with_touching(mut self, touching: bool) -> Self {
        self.puzzle.set_touching(touching);
        self
    }

    /// This game with other names for its squares.
    #[must_use]
    pub fn with_naming(self, naming: Naming) -> Self {
        Self { naming, ..self }
    }

    /// How its squares are named.
    pub fn naming(&self) -> Naming {
        self.naming
    }

    /// The size of the board.
    pub fn dims(&self) -> Dims {
        self.puzzle.dims()
    }

    /// The whole fleet, sunk or not.
    pub fn fleet(&self) -> &Fleet {
        self.puzzle.fleet()
    }

    /// Whether ships may touch.
    pub fn touching(&self) -> bool {
        self.puzzle.touching()
    }

    /// The board with misses as water and hits as parts. It does not say which ships are sunk.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The shots, in order. Those of the [grid](Game::grid) are not among them.
    pub fn shots(&self) -> &[(Pos, Call)] {
        &self.shots
    }

    /// The calls that were [marked](Game::mark) without their order, if there are any.
    pub fn grid(&self) -> Option<Grid<Option<Call>>> {
        let mark = |pos| self.call(pos).filter(|_| !matches!(self.known[pos], Known::Shot(_)));
        let grid = Grid::from_fn(self.dims(), mark);
        grid.as_slice().iter().any(Option::is_some).then_some(grid)
    }

    /// What was said of the shot at `pos`, if there has been one.
    pub fn call(&self, pos: Pos) -> Option<Call> {
        match *self.known.get(pos)? {
            Known::Untried | Known::Withheld => None,
            Known::Miss => Some(Call::Miss),
            Known::Hit => Some(Call::Hit),
            Known::Wreck => Some(Call::Sunk(None)),
            Known::Shot(turn) => Some(self.shots[usize::from(turn)].1),
        }
    }

    /// Whether every ship is sunk.
    pub fn is_won(&self) -> bool {
        if self.known.as_slice().contains(&Known::Wreck) {
            // A grid does not tell how many ships its wrecks are.
            let hits = self.puzzle.givens().filter(|given| given.square().is_ship());
            return hits.count() >= self.fleet().squares();
        }
        let sunk = self.shots.iter().filter(|(_, call)| matches!(call, Call::Sunk(_)));
        sunk.count() >= self.fleet().ships()
    }

    /// Adds a square of a grid, in which the order of the shots is not known. There `Call::Sunk(None)`
    /// is every square of a sunk ship, and `Call::Hit` a square of one that is afloat.
    ///
    /// # Errors
    /// If `pos` is off the board or marked, the call has a length, or a shot has been recorded.
    pub fn mark(&mut self, pos: Pos, call: Call) -> Result<(), Error> {
        let known = match call {
            _ if !self.shots.is_empty() => Err("a grid is marked before the first shot in order"),
            Call::Miss => Ok(Known::Miss),
            Call::Hit => Ok(Known::Hit),
            Call::Sunk(None) => Ok(Known::Wreck),
            Call::Sunk(Some(_)) => Err("a grid has no lengths; mark every square of a sunk ship"),
        };
        self.learn(pos, call, known.map_err(Error::invalid)?)
    }

    fn learn(&mut self, pos: Pos, call: Call, known: Known) -> Result<(), Error> {
        if self.call(pos).is_some() {
            return Err(Error::invalid(format!("{pos} has been shot at before")));
        }
        let square = if call == Call::Miss { Square::Water } else { Square::Ship };
        self.puzzle.set_given(pos, Some(square))?;
        self.known[pos] = known;
        Ok(())
    }

    /// Adds a shot. A call that no layout fits is taken, and leaves [no target](Game::target).
    ///
    /// # Errors
    /// If `pos` is off the board or has been shot at, or the fleet has no ship of the length called.
    pub fn record(&mut self, pos: Pos, call: Call) -> Result<(), Error> {
        if let Call::Sunk(Some(length)) = call
            && self.fleet().count(length) == 0
        {
            return Err(Error::invalid(format!("the fleet has no ship of length {length}")));
        }
        self.learn(pos, call, Known::Shot(self.shots.len() as u16))?;
        self.shots.push((pos, call));
        Ok(())
    }

    /// Shoots at `pos`, where `layout` is the other player's, and records the call with its length.
    ///
    /// # Errors
    /// As [`Game::record`].
    pub fn fire_at(&mut self, layout: &Solution, pos: Pos) -> Result<Call, Error> {
        let is_down = |square: Pos| square == pos || self.call(square).is_some();
        let call = match layout.ships().iter().find(|ship| ship.covers(pos)) {
            None => Call::Miss,
            Some(ship) if ship.parts().all(|part| is_down(part.pos())) => {
                Call::Sunk(Some(ship.length()))
            }
            Some(_) => Call::Hit,
        };
        self.record(pos, call).map(|()| call)
    }

    /// Whether the shots at `ship`, which lies on no miss, would have been called as they were.
    pub(crate) fn fits_the_calls(&self, ship: Ship) -> bool {
        let parts = ship.parts().map(|part| self.known[part.pos()]);
        if parts.clone().any(|part| part == Known::Wreck) {
            return parts.into_iter().all(|part| matches!(part, Known::Wreck | Known::Withheld));
        }
        if parts.clone().all(|part| part == Known::Hit) {
            return false;
        }
        let is_down = parts.clone().all(|part| part != Known::Untried);
        let turns = parts.filter_map(|part| match part {
            Known::Shot(turn) => Some(turn),
            _ => None,
        });
        let completed_at = turns.clone().max().filter(|_| is_down);
        turns.into_iter().all(|turn| match self.shots[usize::from(turn)].1 {
            Call::Sunk(length) => {
                completed_at == Some(turn) && length.is_none_or(|it| it == ship.length())
            }
            _ => completed_at != Some(turn),
        })
    }

    /// Whether the hits in line with `pos` are such that a shot there could sink a ship of `length`.
    pub(crate) fn could_sink(&self, pos: Pos, length: usize) -> bool {
        let is_hit = |square: Pos| self.call(square) == Some(Call::Hit);
        let starts = (0..length).flat_map(|back| {
            let left = pos.col().checked_sub(back).map(|col| Pos::new(pos.row(), col));
            let above = pos.row().checked_sub(back).map(|row| Pos::new(row, pos.col()));
            [(left, Direction::Across), (above, Direction::Down)]
        });
        let mut ships = starts.filter_map(|(start, way)| Ship::straight(start?, way, length));
        ships.any(|ship| {
            let touches = || ship.with_halo(self.dims()).any(|it| is_hit(it) && !ship.covers(it));
            ship.parts().all(|part| part.pos() == pos || is_hit(part.pos()))
                && (self.touching() || !touches())
        })
    }

    /// The squares that have a call: the misses of the grid, its other marks, and then the shots.
    pub(crate) fn calls_in_turn(&self) -> Vec<Pos> {
        let marked = |kinds: &'static [Known]| {
            self.known.iter().filter(|(_, known)| kinds.contains(known)).map(|(pos, _)| pos)
        };
        let grid = marked(&[Known::Miss]).chain(marked(&[Known::Hit, Known::Wreck]));
        grid.chain(self.shots.iter().map(|shot| shot.0)).collect()
    }

    /// This game without the calls at `latest`, which are the last of [`Game::calls_in_turn`].
    pub(crate) fn without(&self, latest: &[Pos]) -> Self {
        let mut game = self.clone();
        for &pos in latest {
            game.known[pos] = match game.known[pos] {
                Known::Shot(turn) => {
                    game.shots.truncate(turn.into());
                    Known::Untried
                }
                _ => Known::Withheld,
            };
            game.puzzle.set_given(pos, None).expect("a square of the board");
        }
        game
    }
}
