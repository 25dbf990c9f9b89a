//! The answers of `play` and `check`.

use serde::{Serialize, Serializer};

use crate::{Board, Deduction, Error, Position, Record, SelfPlay, Solvability, Solver};

/// The solver's win rate: `{"games":1000,"wins":410,"interval":[0.38,0.44]}`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Played(Record);

impl Played {
    /// Asks [`SelfPlay::run`].
    ///
    /// # Errors
    /// As that does.
    pub fn of(self_play: &SelfPlay, games: u64) -> Result<Self, Error> {
        self_play.run(games).map(Self)
    }

    /// The games and wins.
    pub fn record(&self) -> &Record {
        &self.0
    }
}

impl Serialize for Played {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Shape {
            games: u64,
            wins: u64,
            interval: (f64, f64),
        }
        let interval = self.0.interval().into_inner();
        Shape { games: self.0.games(), wins: self.0.wins(), interval }.serialize(serializer)
    }
}

/// Whether a board needs a guess: `{"needs_guess":true,"hardest":"pair","stuck_at":board,"bbbv":120}`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Checked(Solvability);

impl Checked {
    /// Asks [`Solver::solvability_of`].
    ///
    /// # Errors
    /// As that does.
    pub fn of(solver: &Solver, board: &Board, ceiling: Deduction) -> Result<Self, Error> {
        solver.solvability_of(board, ceiling).map(Self)
    }

    /// How far logic gets.
    pub fn solvability(&self) -> &Solvability {
        &self.0
    }
}

impl Serialize for Checked {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Shape<'a> {
            needs_guess: bool,
            hardest: &'static str,
            stuck_at: Option<&'a Position>,
            bbbv: usize,
        }
        let shape = Shape {
            needs_guess: self.0.needs_guess(),
            hardest: self.0.hardest().name(),
            stuck_at: self.0.stuck_at(),
            bbbv: self.0.three_bv(),
        };
        shape.serialize(serializer)
    }
}
