//! The fewest squares to reveal so that one solution is left.
//!
//! | Solutions | For any solution | For a chosen one |
//! |---|---|---|
//! | listed | [`table`] up to two clues, then [`hitting`] for each solution | [`hitting`] on the [`listing`] |
//! | too many | [`unlisted`] | [`hitting`] on [`searched`] rivals |
//!
//! Sizes are tried upwards, and a greedy set is found first, so there is an answer with bounds
//! whenever the budget ends.

mod hitting;
mod listing;
mod searched;
pub(crate) mod table;
mod unlisted;

use solver_support::GaveUp;
use solver_support::chance::Rng;
use solver_support::work::Meter;

use crate::engine::Board;
use crate::engine::learning::Model;
use crate::{Clue, Error, Outcome, Puzzle, Solution, Solver};
use hitting::{Hitting, Rivals};
use listing::Listing;
use searched::SearchedRivals;
use table::Table;

/// Steps of listing after which rivals are searched for instead: for a chosen solution, and for any.
const LISTING_QUOTAS: [u64; 2] = [1 << 21, 1 << 25];
/// Steps for one question to the engine while a greedy set is sought.
const GREEDY_QUOTA: u64 = 1 << 18;

/// Squares whose revealing leaves one solution.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Clues {
    clues: Vec<Clue>,
    solution: Solution,
    lower_bound: usize,
}

impl Clues {
    /// The squares to reveal, in reading order.
    pub fn clues(&self) -> &[Clue] {
        &self.clues
    }

    /// The solution that they leave.
    pub fn solution(&self) -> &Solution {
        &self.solution
    }

    /// Fewer squares than this are proved not to do.
    pub fn lower_bound(&self) -> usize {
        self.lower_bound
    }

    /// Whether they are proved to be the fewest. If not, the budget ended first.
    pub fn is_proved(&self) -> bool {
        self.lower_bound == self.clues.len()
    }
}

/// Which solution the clues are to leave, and how many they may be.
#[derive(Debug, Clone, Default)]
pub struct ClueGoal {
    solution: Option<Solution>,
    at_most: Option<usize>,
}

impl ClueGoal {
    /// Whichever solution needs fewest. Among equally small sets the first wins, comparing clues by
    /// row, column and kind.
    pub fn any_solution() -> Self {
        Self::default()
    }

    /// This solution.
    pub fn solution(solution: Solution) -> Self {
        Self { solution: Some(solution), at_most: None }
    }

    /// Looks no further than sets of `size` squares.
    #[must_use]
    pub fn at_most(self, size: usize) -> Self {
        Self { at_most: Some(size), ..self }
    }
}

/// The best set so far and the lower bound, which outlive a search that the budget ends.
struct Quest {
    best: Option<(Vec<Clue>, Solution)>,
    lower_bound: usize,
    at_most: usize,
}

impl Quest {
    fn offer(&mut self, squares: &[usize], solution: &Solution) {
        let mut clues: Vec<Clue> = squares.iter().map(|&index| solution.clue(index)).collect();
        clues.sort_unstable();
        self.offer_clues(clues, solution);
    }

    fn offer_clues(&mut self, clues: Vec<Clue>, solution: &Solution) {
        if self.best.as_ref().is_none_or(|(best, _)| (clues.len(), &clues) < (best.len(), best)) {
            self.best = Some((clues, solution.clone()));
        }
    }

    fn upper_bound(&self) -> usize {
        self.best.as_ref().map_or(usize::MAX, |(clues, _)| clues.len())
    }

    fn pursue(
        &mut self,
        puzzle: &Puzzle,
        target: Option<&Solution>,
        meter: &mut Meter,
    ) -> Result<(), GaveUp> {
        let Some(board) = Board::of(puzzle) else { return Ok(()) };
        target.inspect(|target| self.offer(&ship_squares(target), target));
        match (Listing::of(&board, LISTING_QUOTAS[usize::from(target.is_none())], meter)?, target) {
            (Some(listing), None) => self.any_listed(&listing, meter),
            (Some(listing), Some(target)) => {
                let index = listing.solutions().iter().position(|listed| listed == target);
                self.chosen(listing.rivals_of(index.expect("the target has been checked")), meter)
            }
            (None, None) => self.any_unlisted(puzzle, &board, meter),
            (None, Some(target)) => self.chosen(searched(&board, target, meter)?, meter),
        }
    }

    fn chosen(&mut self, rivals: impl Rivals, meter: &mut Meter) -> Result<(), GaveUp> {
        let mut hitting = Hitting::new(rivals, meter)?;
        let mut squares = self.improve(&mut hitting, None, meter)?;
        while self.lower_bound < self.upper_bound() && self.lower_bound <= self.at_most {
            let before = meter.steps();
            if let Some(squares) = hitting.of_size(self.lower_bound, false, meter)? {
                self.offer(&squares, hitting.rivals.target());
                break;
            }
            self.lower_bound += 1;
            // The next size will take several times as long, so the set in hand gets a turn too.
            let until = meter.steps() + (meter.steps() - before);
            while meter.steps() < until && self.lower_bound + 1 < self.upper_bound() {
                squares = self.improve(&mut hitting, Some(squares), meter)?;
            }
        }
        Ok(())
    }

    /// A round of local search: drops a few of `squares`, mends the set greedily, and thins it.
    fn improve(
        &mut self,
        hitting: &mut Hitting<impl Rivals>,
        squares: Option<Vec<usize>>,
        meter: &mut Meter,
    ) -> Result<Vec<usize>, GaveUp> {
        let (target, mut rng) = (hitting.rivals.target().clone(), Rng::new(0, meter.steps()));
        let mut current = squares.clone().unwrap_or_else(|| ship_squares(&target));
        rng.shuffle(&mut current);
        let mut next = match squares {
            Some(_) => hitting.greedy(
                current[current.len().min(3)..].to_vec(),
                &current,
                GREEDY_QUOTA,
                meter,
            )?,
            None => current.clone(),
        };
        let thinned = hitting.thin(&mut next, GREEDY_QUOTA, meter);
        self.offer(&next, &target);
        thinned.map(|()| if next.len() <= current.len() { next } else { current })
    }

    fn any_listed(&mut self, listing: &Listing, meter: &mut Meter) -> Result<(), GaveUp> {
        let Some(first) = listing.solutions().first() else { return Ok(()) };
        self.offer(&if listing.len() == 1 { Vec::new() } else { ship_squares(first) }, first);
        if listing.len() == 1 {
            return Ok(());
        }
        self.lower_bound = 1;
        let table = Table::of(listing);
        meter.tick(table.steps())?;
        if let Some(clues) = table
            .first_single()
            .map(|clue| vec![clue])
            .or_else(|| table.first_pair().map(Vec::from))
        {
            let shows = |solution: &&Solution| {
                clues.iter().all(|clue| solution.grid()[clue.pos()] == clue.square())
            };
            let solution = listing.solutions().iter().find(shows).expect("one solution shows them");
            self.lower_bound = clues.len();
            self.offer_clues(clues, solution);
            return Ok(());
        }
        self.lower_bound = 3;
        self.improve(&mut Hitting::new(listing.rivals_of(0), meter)?, None, meter)?;
        while self.lower_bound <= self.at_most {
            for (index, solution) in listing.solutions().iter().enumerate() {
                let squares = Hitting::new(listing.rivals_of(index), meter)?.of_size(
                    self.lower_bound,
                    true,
                    meter,
                )?;
                squares.inspect(|squares| self.offer(squares, solution));
            }
            if self.lower_bound == self.upper_bound() {
                break;
            }
            self.lower_bound += 1;
        }
        Ok(())
    }

    fn any_unlisted(
        &mut self,
        puzzle: &Puzzle,
        board: &Board,
        meter: &mut Meter,
    ) -> Result<(), GaveUp> {
        let solutions = match Outcome::of(puzzle, meter)? {
            Outcome::None(_) => return Ok(()),
            Outcome::Unique(solution) => {
                self.offer(&[], &solution);
                return Ok(());
            }
            Outcome::Multiple(first, second) => [first, second],
        };
        self.lower_bound = 1;
        for solution in &solutions {
            self.offer(&ship_squares(solution), solution);
            let mut hitting = Hitting::new(searched(board, solution, meter)?, meter)?;
            let mut squares = None;
            for _ in 0..8 {
                squares = Some(self.improve(&mut hitting, squares, meter)?);
            }
        }
        while self.lower_bound <= self.at_most {
            if let Some((clues, solution)) =
                unlisted::first_of_size(puzzle, self.lower_bound, meter)?
            {
                self.offer_clues(clues, &solution);
                break;
            }
            self.lower_bound += 1;
        }
        Ok(())
    }
}

/// Revealing these always works: they show the whole fleet.
fn ship_squares(solution: &Solution) -> Vec<usize> {
    let squares = solution.grid().as_slice();
    (0..squares.len()).filter(|&index| squares[index].is_ship()).collect()
}

fn searched(board: &Board, target: &Solution, meter: &mut Meter) -> Result<SearchedRivals, GaveUp> {
    Ok(SearchedRivals::new(
        Model::new(board, meter)?.expect("the target is a solution"),
        target.clone(),
    ))
}

impl Solver {
    /// The fewest squares to give, beyond those of `puzzle`, that meet `goal`. `None` if there is
    /// no solution, or no set within the goal's size.
    ///
    /// If the budget ends first, the answer is the best set found, which is not
    /// [proved](Clues::is_proved).
    ///
    /// # Errors
    /// If the goal's solution does not solve the puzzle, or the budget ends before any set within
    /// the goal's size is found.
    ///
    /// ```
    /// use battleships_solver::{ClueGoal, Dims, Fleet, Puzzle, Solver};
    /// let puzzle = Puzzle::new(Dims::new(4, 4)?, Fleet::new([1, 1, 1])?)?;
    /// let goal = ClueGoal::any_solution();
    /// assert_eq!(Solver::new().fewest_clues(&puzzle, &goal.clone().at_most(2))?, None);
    /// assert_eq!(Solver::new().fewest_clues(&puzzle, &goal)?.unwrap().clues().len(), 3);
    /// # Ok::<(), battleships_solver::Error>(())
    /// ```
    pub fn fewest_clues(&self, puzzle: &Puzzle, goal: &ClueGoal) -> Result<Option<Clues>, Error> {
        if let Some(violation) =
            goal.solution.iter().flat_map(|target| puzzle.check(target.grid())).next()
        {
            return Err(Error::invalid(format!(
                "the chosen solution does not solve the puzzle: {violation}"
            )));
        }
        let mut quest =
            Quest { best: None, lower_bound: 0, at_most: goal.at_most.unwrap_or(usize::MAX) };
        let ended = quest.pursue(puzzle, goal.solution.as_ref(), &mut self.meter());
        match quest.best.filter(|(clues, _)| clues.len() <= quest.at_most) {
            Some((clues, solution)) => {
                Ok(Some(Clues { clues, solution, lower_bound: quest.lower_bound }))
            }
            None => Ok(ended.map(|()| None)?),
        }
    }
}

impl Puzzle {
    /// The fewest squares to give so that exactly one solution, whichever, is left; `None` if there
    /// is no solution. [`Solver::fewest_clues`] also takes a chosen solution and limits.
    ///
    /// # Errors
    /// If the default [`Budget`](crate::Budget) ends before any set is found.
    ///
    /// ```
    /// use battleships_solver::{Fleet, Puzzle};
    /// let puzzle = Puzzle::from_sums(Fleet::new([1, 1])?, &[1, 0, 1], &[1, 0, 1])?;
    /// assert_eq!(puzzle.fewest_clues()?.unwrap().clues()[0].to_string(), "(1,1)=w");
    /// # Ok::<(), battleships_solver::Error>(())
    /// ```
    pub fn fewest_clues(&self) -> Result<Option<Clues>, Error> {
        Solver::new().fewest_clues(self, &ClueGoal::any_solution())
    }
}
