//! How many solutions there are and where their ships lie: exactly, or estimated and labelled so.

use solver_support::ask::{Question, Seed, With};
use solver_support::{answer, request};

use super::pieces::{Place, solver};
use crate::{
    Budget, Count, Error, Estimate, Game, Grid, Letters, Naming, Pos, Precision, Puzzle, Targeting,
};

request! {
    /// The number of solutions.
    pub struct CountRequest {
        /// Stop counting at this many.
        #[arg(long, value_name = "N")]
        up_to: Option<u64>,
    }
}

impl Question<Puzzle> for CountRequest {
    type Answer = Counted;

    fn ask(&self, puzzle: &Puzzle, budget: Budget) -> Result<Counted, Error> {
        let count = match self.up_to {
            Some(cap) => solver(budget).count_up_to(puzzle, cap)?.into(),
            None => solver(budget).count(puzzle)?,
        };
        Ok(Counted { capped: self.up_to.map(|cap| count == cap), count })
    }
}

answer! {
    /// How many solutions there are.
    pub struct Counted {
        /// The number.
        pub count: Count,
        /// Under a cap, whether counting stopped there.
        pub capped: Option<bool>,
    }
    json |counted| {
        ---
        count: &'a Count = &counted.count,
        /// Under a cap, whether counting stopped there, so that there may be more.
        capped?: Option<bool> = counted.capped,
    }
}

request! {
    /// Each square's chance of a ship, and the best next shot.
    pub struct ProbabilitiesRequest {
        /// Also give, for each square, the number of solutions with a ship on it.
        #[arg(long)]
        exact: bool,
    }
}

impl Question<Puzzle> for ProbabilitiesRequest {
    type Answer = Probabilities;
    const USES_THREADS: bool = true;

    fn ask(&self, puzzle: &Puzzle, budget: Budget) -> Result<Probabilities, Error> {
        Ok(Probabilities { odds: solver(budget).probabilities(puzzle)?, is_exact: self.exact })
    }
}

answer! {
    /// Each square's chance of a ship.
    pub struct Probabilities {
        /// `None` if there is no solution.
        pub odds: Option<crate::Probabilities>,
        /// Whether each square's number of solutions with a ship was asked for.
        pub is_exact: bool,
    }
    json |found| {
        let (odds, none) = (found.odds.as_ref(), Count::ZERO);
        let chances = odds.map(crate::Probabilities::to_grid);
        let exact = odds.filter(|_| found.is_exact);
        let counts = exact.map(|it| Grid::from_fn(it.dims(), |pos| it.with_ship(pos).unwrap_or(&none)));
        ---
        count: &'a Count = odds.map_or(&none, crate::Probabilities::count),
        /// A list for each row; null if there is no solution.
        ship: Option<Vec<&'a [f64]>> = chances.as_ref().map(|chances| chances.rows().collect()),
        /// The likeliest square that is not given.
        best_shot: Option<Place> = odds.and_then(crate::Probabilities::best_shot).map(Place::of),
        /// How many of the solutions have a ship on each square.
        with_ship?: Option<Vec<&'a [&'a Count]>> = counts.as_ref().map(|it| it.rows().collect()),
    }
}

request! {
    /// How an estimate is made.
    pub struct Estimating {
        /// The same seed gives the same estimate.
        #[arg(long, value_name = "N", requires = "estimate")]
        seed: Seed = Seed(0),
        /// How wide the interval may be, as a share of the estimate. The default is 0.07.
        #[arg(
            long,
            value_name = "PERCENT",
            requires = "estimate",
            value_parser = share_of_percent,
            help = "How wide the interval may be, in percent of the estimate. The default is 7"
        )]
        width: Option<f64>,
    }
}

#[cfg(feature = "clap")]
fn share_of_percent(text: &str) -> Result<f64, &'static str> {
    let number = text.trim_end_matches('%').parse::<f64>().ok().filter(|&number| number > 0.0);
    number.map(|number| number / 100.0).ok_or("give a number above 0")
}

impl Estimating {
    fn precision(&self) -> Precision {
        Precision::seeded(self.seed.0).with(self.width, Precision::width)
    }
}

request! {
    /// An estimate of the number of solutions, for where counting is out of reach.
    pub struct EstimateCountRequest {
        ..estimating: Estimating,
    }
}

impl Question<Puzzle> for EstimateCountRequest {
    type Answer = Estimate;
    const USES_THREADS: bool = true;
    const SETTLES_AT_LIMIT: bool = true;

    fn ask(&self, puzzle: &Puzzle, budget: Budget) -> Result<Estimate, Error> {
        solver(budget).estimate_count(puzzle, self.estimating.precision())
    }
}

answer! {
    /// An estimate of the number of solutions.
    impl Estimate as "Estimate";
    json |estimate| {
        ---
        estimate: f64 = estimate.value(),
        /// It holds the true number for 95 seeds in 100.
        interval: (f64, f64) = estimate.interval().into_inner(),
    }
}

request! {
    /// An estimate of each square's chance of a ship.
    pub struct EstimateProbabilitiesRequest {
        ..estimating: Estimating,
    }
}

impl Question<Puzzle> for EstimateProbabilitiesRequest {
    type Answer = HeatMap;
    const USES_THREADS: bool = true;
    const SETTLES_AT_LIMIT: bool = true;

    fn ask(&self, puzzle: &Puzzle, budget: Budget) -> Result<HeatMap, Error> {
        let odds = solver(budget).estimate_probabilities(puzzle, self.estimating.precision())?;
        let odds = odds.map(Targeting::Estimated);
        Ok(HeatMap { odds, wrong_call: None, is_exact: false, naming: None })
    }
}

request! {
    /// Each square's chance of a ship in a two-player game, and where to shoot.
    pub struct TargetRequest {
        /// The same seed gives the same odds, where they have to be estimated.
        #[arg(long, value_name = "N")]
        seed: Seed = Seed(0),
    }
}

impl Question<Game> for TargetRequest {
    type Answer = HeatMap;
    const USES_THREADS: bool = true;
    const SETTLES_AT_LIMIT: bool = true;

    fn ask(&self, game: &Game, budget: Budget) -> Result<HeatMap, Error> {
        let solver = solver(budget);
        let odds = solver.target(game, self.seed.0)?;
        let wrong_call = match odds.is_none().then(|| solver.wrong_call(game)) {
            // That nothing fits is an answer, even without the time to say why.
            Some(Err(error)) if error.gave_up().is_some() => None,
            found => found.transpose()?.flatten(),
        };
        let is_exact = !matches!(odds, Some(Targeting::Estimated(_)));
        Ok(HeatMap { odds, wrong_call, is_exact, naming: Some(game.naming()) })
    }
}

answer! {
    /// Each square's chance of a ship: exact and with a `count`, or estimated and with an `interval`.
    pub struct HeatMap {
        /// `None` if nothing fits.
        pub odds: Option<Targeting>,
        /// If nothing fits a game, the square of the first call that cannot hold.
        pub wrong_call: Option<Pos>,
        is_exact: bool,
        naming: Option<Naming>,
    }
    json |heat| {
        let odds = heat.odds.as_ref();
        let (chances, best_shot) = (odds.map(Targeting::to_grid), odds.and_then(Targeting::best_shot));
        let (count, estimate, interval) = match odds {
            Some(Targeting::Exact(odds)) => (odds.count().clone(), 0.0, 0.0..=0.0),
            Some(Targeting::Estimated(it)) => (Count::ZERO, it.count().value(), it.count().interval()),
            None => (Count::ZERO, 0.0, 0.0..=0.0),
        };
        ---
        exact: bool = heat.is_exact,
        count?: Option<Count> = heat.is_exact.then_some(count),
        estimate?: Option<f64> = (!heat.is_exact).then_some(estimate),
        interval?: Option<(f64, f64)> = (!heat.is_exact).then(|| interval.into_inner()),
        /// A list for each row; null if nothing fits.
        ship: Option<Vec<&'a [f64]>> = chances.as_ref().map(|chances| chances.rows().collect()),
        best_shot: Option<Place> = best_shot.map(Place::of),
        /// In a game, the best shot as its players name it, such as `E5`.
        best_shot_name?: Option<String> = heat.naming.zip(best_shot).map(|(it, pos)| it.name(pos)),
        /// In an end game where `best_shot` is proved best, the fewest shots that finish it on average.
        expected_shots?: Option<f64> = odds.and_then(Targeting::expected_shots),
        /// In a game, the lines that the letter of a name stands for.
        letters?: Option<Letters> = heat.naming.map(Naming::letters),
        /// If nothing fits a game, the square of the first call that cannot hold, given those before it.
        wrong_call?: Option<Place> = heat.wrong_call.map(Place::of),
    }
}
