//! The estimated odds of two-player games against exact ones. It fails if any square is off by 0.02,
//! or if fewer than 95 intervals in 100 hold the count.

use battleships_solver::testing::Engine;
use battleships_solver::{Budget, Dims, Game, Pos};
use benches::measure::is_measuring;
use benches::report::markdown;
use benches::ships::inputs::{CLASSIC_FLEET, STANDARD_FLEET, layout};
use solver_support::chance::Rng;

const PROMISED_ERROR: f64 = 0.02;
const GAMES_OF_A_KIND: u64 = 30;
/// The games of a kind have its fewest hits, and up to so many less one more.
const HIT_NUMBERS: u64 = 4;
const MISSES: usize = 20;

struct Kind {
    side: usize,
    fleet: &'static str,
    touching: bool,
    fewest_hits: u64,
    counter: Engine,
}

const KINDS: [Kind; 7] = [
    Kind {
        side: 10,
        fleet: STANDARD_FLEET,
        touching: true,
        fewest_hits: 0,
        counter: Engine::FewShips,
    },
    Kind {
        side: 10,
        fleet: CLASSIC_FLEET,
        touching: true,
        fewest_hits: 2,
        counter: Engine::FewShips,
    },
    Kind {
        side: 10,
        fleet: CLASSIC_FLEET,
        touching: false,
        fewest_hits: 2,
        counter: Engine::Profile,
    },
    Kind {
        side: 12,
        fleet: "5 4 4 3 3 2 2",
        touching: false,
        fewest_hits: 7,
        counter: Engine::FewShips,
    },
    Kind {
        side: 15,
        fleet: "6 5 4 4 3 3 2 2",
        touching: true,
        fewest_hits: 15,
        counter: Engine::FewShips,
    },
    Kind {
        side: 20,
        fleet: STANDARD_FLEET,
        touching: true,
        fewest_hits: 2,
        counter: Engine::FewShips,
    },
    Kind {
        side: 64,
        fleet: STANDARD_FLEET,
        touching: true,
        fewest_hits: 4,
        counter: Engine::FewShips,
    },
];

/// How one estimate did.
struct Trial {
    /// On its worst square.
    error: f64,
    holds_count: bool,
}

impl Kind {
    /// Its hits and misses are anywhere on a random layout.
    fn game(&self, seed: u64) -> Game {
        let dims = Dims::new(self.side, self.side).unwrap();
        let mut game =
            Game::new(dims, self.fleet.parse().unwrap()).unwrap().with_touching(self.touching);
        let solution = layout(game.puzzle(), seed);
        let mut squares: Vec<Pos> = dims.positions().collect();
        Rng::new(seed, 1).shuffle(&mut squares);
        let (dry, wet): (Vec<Pos>, Vec<Pos>) =
            squares.into_iter().partition(|&pos| solution.grid()[pos].is_ship());
        let hits = (self.fewest_hits + seed % HIT_NUMBERS) as usize;
        for &pos in dry[..hits].iter().chain(&wet[..MISSES]) {
            game.fire_at(&solution, pos).unwrap();
        }
        game
    }

    fn trial(&self, seed: u64) -> Trial {
        let game = self.game(seed);
        let (count, with_ship) = self.counter.tally_game(&game, &Budget::new()).unwrap();
        let found = Engine::estimate_game(&game, seed, &Budget::new()).unwrap();
        let errors =
            found.iter().map(|(pos, chance)| chance - with_ship[pos].ratio(&count).unwrap());
        Trial {
            error: errors.map(f64::abs).fold(0.0, f64::max),
            holds_count: found.count().interval().contains(&count.to_f64()),
        }
    }

    fn row(&self, trials: &[Trial]) -> Vec<String> {
        let errors = trials.iter().map(|trial| trial.error);
        vec![
            format!("{0}x{0}, {1}", self.side, if self.touching { "touching" } else { "apart" }),
            self.fleet.to_owned(),
            format!("{} to {}", self.fewest_hits, self.fewest_hits + HIT_NUMBERS - 1),
            format!("{:.4}", errors.clone().sum::<f64>() / trials.len() as f64),
            format!("{:.4}", errors.fold(0.0, f64::max)),
            format!("{} of {}", held(trials), trials.len()),
        ]
    }
}

fn held(trials: &[Trial]) -> usize {
    trials.iter().filter(|trial| trial.holds_count).count()
}

fn main() {
    // `cargo test` gets one game of each kind.
    let is_full = is_measuring();
    let games = if is_full { GAMES_OF_A_KIND } else { 1 };
    let (mut rows, mut all, mut seeds) = (Vec::new(), Vec::new(), 0..);
    for kind in KINDS {
        let trials: Vec<Trial> =
            seeds.by_ref().take(games as usize).map(|seed| kind.trial(seed)).collect();
        rows.push(kind.row(&trials));
        all.extend(trials);
    }
    let headings = ["Board", "Fleet", "Hits", "Mean error", "Largest error", "Intervals that held"];
    println!("{}", markdown(&headings, rows));
    assert!(all.iter().all(|trial| trial.error < PROMISED_ERROR), "some odds are too far off");
    assert!(!is_full || 100 * held(&all) >= 95 * all.len(), "the intervals miss too often");
}
