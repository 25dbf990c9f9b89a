//! The shots that `best_shot` and the likeliest square need in several kinds of two-player game. It
//! fails if the best shot needs clearly more.
//!
//! Most of a game's length is luck, which is taken out by control variates. Given where the other
//! ships lie, a shot's chance to hit a ship is a ratio of places. Whether it did, less that chance,
//! averages 0 for any bot. So any multiple of it may be taken off the shots without bias.

use std::collections::HashMap;

use battleships_solver::{Direction, Game, Grid, Pos, Ship, Solution};
use benches::measure::is_measuring;
use benches::report::markdown;

const SEED: u64 = 2;
const Z_95: f64 = 1.96;
const ROUNDS_OF_FITTING: usize = 1000;
/// The time to find the last of some ships is taken as this norm of their own times.
const NORM: f64 = 3.0;

/// A name, the game, and how many to play.
const KINDS: [(&str, &str, usize); 5] = [
    ("10x10, 5 4 3 3 2", "size: 10x10", 400),
    ("10x10, 5 4 3 3 2, not touching", "touching: no", 700),
    ("8x8, 4 3 2 2", "size: 8x8\nfleet: 4 3 2 2", 200),
    ("14x14, 5 4 3", "size: 14x14\nfleet: 5 4 3", 200),
    ("7x7, 3 2 2 1 1, not touching", "size: 7x7\nfleet: 3 2 2 1 1\ntouching: no", 1000),
];

/// The surprises of a game, weighted in several ways.
type Luck = [f64; 5];
type Bot = fn(&Game) -> Pos;

fn best_shot(game: &Game) -> Pos {
    game.target().unwrap().unwrap().best_shot().unwrap()
}

fn likeliest_square(game: &Game) -> Pos {
    let chances = game.target().unwrap().unwrap().to_grid();
    let untried = chances.iter().filter(|&(pos, _)| game.call(pos).is_none());
    untried.min_by(|a, b| b.1.total_cmp(a.1)).unwrap().0
}

fn squares(ship: Ship) -> impl Iterator<Item = Pos> + Clone {
    ship.parts().map(|part| part.pos())
}

/// The places of `length` that lie wholly on `open` squares.
fn places(open: &Grid<bool>, length: usize) -> impl Iterator<Item = Ship> {
    let starts = open.dims().positions();
    let starts = starts.flat_map(|pos| [(pos, Direction::Across), (pos, Direction::Down)]);
    let ships = starts.filter_map(move |(pos, way)| Ship::straight(pos, way, length));
    ships.filter(|&ship| squares(ship).all(|pos| open.get(pos) == Some(&true)))
}

/// The places that `ship` could take, by the calls and by the other ships of `fleet`.
fn places_among(game: &Game, fleet: &Solution, ship: Ship) -> Vec<Ship> {
    let hits: Vec<Pos> = squares(ship).filter(|&pos| game.call(pos).is_some()).collect();
    let mut open =
        Grid::from_fn(game.dims(), |pos| game.call(pos).is_none() || hits.contains(&pos));
    let gap = isize::from(!game.touching());
    let steps = (-gap..=gap).flat_map(|down| (-gap..=gap).map(move |right| (down, right)));
    for pos in fleet.ships().iter().filter(|&&other| other != ship).flat_map(|&it| squares(it)) {
        let around = steps.clone().filter_map(|(down, right)| game.dims().offset(pos, down, right));
        around.for_each(|pos| open[pos] = false);
    }
    let has_the_hits = |place: &Ship| hits.iter().all(|hit| squares(*place).any(|it| it == *hit));
    places(&open, ship.length()).filter(has_the_hits).collect()
}

/// Two guesses at the shots that it takes to find a ship of `length`.
fn times_to_find(game: &Game, length: usize) -> [f64; 2] {
    let untried = Grid::from_fn(game.dims(), |pos| game.call(pos).is_none());
    let mut over = Grid::filled(game.dims(), 0_u32);
    places(&untried, length).flat_map(squares).for_each(|pos| over[pos] += 1);
    let count = f64::from(over.as_slice().iter().sum::<u32>()) / length as f64;
    [count / f64::from(*over.as_slice().iter().max().unwrap()), count / length as f64]
}

fn add_luck(luck: &mut Luck, game: &Game, fleet: &Solution, shot: Pos) {
    let is_untried = |pos| game.call(pos).is_none();
    let is_unfound = |ship: &&Ship| squares(**ship).all(is_untried);
    let unfound = fleet.ships().iter().filter(is_unfound);
    let times: Vec<_> = unfound.map(|&ship| (ship, times_to_find(game, ship.length()))).collect();
    for &ship in fleet.ships().iter().filter(|&&ship| squares(ship).any(is_untried)) {
        let is_hit = |place: Ship| f64::from(squares(place).any(|pos| pos == shot));
        let places = places_among(game, fleet, ship);
        let count = places.len() as f64;
        let surprise = is_hit(ship) - places.into_iter().map(is_hit).sum::<f64>() / count;
        let saved = |guess: usize| {
            let last_of = |left_out: Option<Ship>| {
                let others = times.iter().filter(|time| Some(time.0) != left_out);
                others.map(|time| time.1[guess].powf(NORM)).sum::<f64>().powf(1.0 / NORM)
            };
            last_of(None) - last_of(Some(ship))
        };
        let weights = match is_unfound(&&ship) {
            true => [saved(0), saved(1), 1.0, 0.0, 0.0],
            false => [0.0, 0.0, 0.0, 1.0, count.sqrt()],
        };
        luck.iter_mut().zip(weights).for_each(|(luck, weight)| *luck += surprise * weight);
    }
}

/// The mean shots that `bot` needs in `games` games from `start`, and the variance of that mean.
fn mean_shots(start: &Game, bot: Bot, games: usize) -> (f64, f64) {
    let mut known: HashMap<Game, Pos> = HashMap::new();
    let mut played: Vec<(f64, Luck)> = Vec::new();
    for fleet in start.puzzle().sampler(SEED).unwrap().unwrap().take(games) {
        let (fleet, mut game, mut luck) = (fleet.unwrap(), start.clone(), Luck::default());
        while !game.is_won() {
            let shot = *known.entry(game.clone()).or_insert_with(|| bot(&game));
            add_luck(&mut luck, &game, &fleet, shot);
            game.fire_at(&fleet, shot).unwrap();
        }
        played.push((game.shots().len() as f64, luck));
    }
    let mean = |played: &[(f64, Luck)]| played.iter().map(|it| it.0).sum::<f64>() / games as f64;
    // Least squares, one kind of luck at a time.
    for kind in (0..ROUNDS_OF_FITTING).flat_map(|_| 0..Luck::default().len()) {
        let mean = mean(&played);
        let spread = played.iter().map(|(_, luck)| luck[kind].powi(2)).sum::<f64>();
        let along = played.iter().map(|(shots, luck)| (shots - mean) * luck[kind]).sum::<f64>();
        played.iter_mut().for_each(|(shots, luck)| *shots -= luck[kind] * along / spread);
    }
    let mean = mean(&played);
    let squares = played.iter().map(|(shots, _)| (shots - mean).powi(2)).sum::<f64>();
    (mean, squares / (games * (games - 1)) as f64)
}

fn main() {
    let kinds =
        if is_measuring() { &KINDS[..] } else { &[("6x6, 3 2", "size: 6x6\nfleet: 3 2", 20)] };
    let shown = |mean: f64, variance: f64| format!("{mean:.2} ± {:.2}", Z_95 * variance.sqrt());
    let (mut rows, mut is_ever_worse) = (Vec::new(), false);
    for &(name, start, games) in kinds {
        let start: Game = start.parse().unwrap();
        let [best, likeliest] =
            [best_shot as Bot, likeliest_square].map(|bot| mean_shots(&start, bot, games));
        let (saved, variance) = (likeliest.0 - best.0, likeliest.1 + best.1);
        is_ever_worse |= saved < -Z_95 * variance.sqrt();
        let means = [best, likeliest, (saved, variance)].map(|it| shown(it.0, it.1));
        rows.push([name.to_owned(), games.to_string()].into_iter().chain(means).collect());
    }
    println!("{}", markdown(&["Game", "Games", "Best shot", "Likeliest square", "Saved"], rows));
    assert!(!is_ever_worse, "the best shot needs more shots than the likeliest square");
}
