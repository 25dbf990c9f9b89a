//! Ordinary boards and games of every size, between the named sets. The worst of them is what a person feels.

use battleships_solver::{Call, Dims, Fleet, Game, Line, Pos, Puzzle, Solution};
use solver_support::chance::Rng;

use super::inputs::{CLASSIC_FLEET, STANDARD_FLEET, empty_board, layout};
use crate::measure::{Outcome, SEED, Size, ensure, timed};
use crate::report::{markdown, time};

/// A board's side, and the longest ship of its fleet, which has one more ship of each shorter length.
const SOLVED: [(usize, usize); 6] = [(12, 4), (15, 5), (18, 6), (20, 7), (25, 8), (30, 9)];
const COUNTED: [(usize, usize); 3] = [(8, 4), (10, 4), (12, 4)];
const GAMES: [(usize, &str); 5] = [
    (10, STANDARD_FLEET),
    (10, CLASSIC_FLEET),
    (12, "5 4 4 3 3 2 2"),
    (15, "6 5 4 4 3 3 2 2"),
    (20, STANDARD_FLEET),
];
/// The most of its squares at which a game has been shot.
const MOST_SHOT: f64 = 0.3;

fn between(rng: &mut Rng, least: f64, most: f64) -> f64 {
    least + (most - least) * rng.fraction()
}

/// The puzzle of a random layout, with these shares of its sums hidden and of its ship squares given.
fn planted(
    (side, longest): (usize, usize),
    hidden: f64,
    given: f64,
    rng: &mut Rng,
) -> Outcome<Puzzle> {
    let board = Puzzle::new(Dims::new(side, side)?, Fleet::usual(longest)?)?;
    let solution = layout(&board, rng.next_u64());
    let mut puzzle = Puzzle::from_solution(&solution)?;
    for line in [Line::Row, Line::Column] {
        let mut lines: Vec<Line> = (0..side).map(line).collect();
        rng.shuffle(&mut lines);
        for &line in &lines[..(hidden * side as f64).round() as usize] {
            puzzle.set_sum(line, None)?;
        }
    }
    let mut parts: Vec<_> = solution.ships().iter().flat_map(|ship| ship.parts()).collect();
    rng.shuffle(&mut parts);
    for part in &parts[..(given * parts.len() as f64).ceil() as usize] {
        puzzle.set_given(part.pos(), Some(part.square()))?;
    }
    Ok(puzzle)
}

pub(super) fn board_to_solve(index: u64) -> Outcome<Puzzle> {
    let rng = &mut Rng::new(SEED, index);
    let kind = SOLVED[index as usize % SOLVED.len()];
    planted(kind, between(rng, 0.0, 0.4), between(rng, 0.0, 0.3), rng)
}

fn board_to_count(index: u64) -> Outcome<Puzzle> {
    let rng = &mut Rng::new(SEED, index);
    let kind = COUNTED[index as usize % COUNTED.len()];
    // With fewer givens, a larger board with few sums is beyond an exact count.
    let fewest_given = if kind.0 > 10 { 0.11 } else { 0.01 };
    planted(kind, between(rng, 0.2, 0.7), between(rng, fewest_given, 0.3), rng)
}

/// A game as a casual player leaves it, who shoots beside the last hit and otherwise at random; and its layout.
fn game_in_play(index: u64) -> Outcome<(Game, Solution)> {
    let rng = &mut Rng::new(SEED, index);
    let (side, fleet) = GAMES[index as usize % GAMES.len()];
    let mut board = empty_board(side, Some(fleet));
    board.set_touching(rng.index(2) == 0);
    let layout = board.sampler(rng.next_u64())?.ok_or("no layout fits")?.sample()?;
    let dims = board.dims();
    let mut game = Game::new(dims, board.fleet().clone())?.with_touching(board.touching());
    let mut last_hit = None::<Pos>;
    for _ in 0..between(rng, 0.0, MOST_SHOT * dims.area() as f64) as usize {
        let mut unshot: Vec<Pos> =
            dims.positions().filter(|&pos| game.call(pos).is_none()).collect();
        rng.shuffle(&mut unshot);
        let is_beside = |pos: &&Pos| {
            last_hit.is_some_and(|hit| {
                hit.row().abs_diff(pos.row()) + hit.col().abs_diff(pos.col()) == 1
            })
        };
        let shot = *unshot.iter().find(is_beside).unwrap_or(&unshot[0]);
        match game.fire_at(&layout, shot)? {
            Call::Miss => {}
            call => last_hit = (call == Call::Hit).then_some(shot),
        }
    }
    Ok((game, layout))
}

fn add_up_to(chances: &[f64], fleet: &Fleet) -> bool {
    (chances.iter().sum::<f64>() - fleet.squares() as f64).abs() < 1e-3
}

fn solve(index: u64) -> Outcome<f64> {
    let puzzle = board_to_solve(index)?;
    let (seconds, outcome) = timed(|| puzzle.solve());
    let obeys_the_rules =
        outcome?.solution().is_some_and(|one| puzzle.check(one.grid()).is_empty());
    ensure(obeys_the_rules, format!("{puzzle:?}")).map(|()| seconds)
}

fn probabilities(index: u64) -> Outcome<f64> {
    let puzzle = board_to_count(index)?;
    let (seconds, odds) = timed(|| puzzle.probabilities());
    let chances = odds?.ok_or("no solution")?.to_grid();
    ensure(add_up_to(chances.as_slice(), puzzle.fleet()), format!("{puzzle:?}")).map(|()| seconds)
}

fn target(index: u64) -> Outcome<f64> {
    let (game, layout) = game_in_play(index)?;
    let (seconds, aim) = timed(|| game.target());
    let chances = aim?.ok_or("no layout fits")?.to_grid();
    let allows_the_layout =
        layout.ships().iter().flat_map(|ship| ship.parts()).all(|part| chances[part.pos()] > 0.0);
    let is_right = allows_the_layout && add_up_to(chances.as_slice(), game.fleet());
    ensure(is_right, format!("{game:?}")).map(|()| seconds)
}

/// The spread of each question's times.
pub fn table(size: Size) -> Outcome<String> {
    let row = |question: &str, count: u64, ask: fn(u64) -> Outcome<f64>| -> Outcome<Vec<String>> {
        let mut times = (0..size.of(count)).map(ask).collect::<Outcome<Vec<f64>>>()?;
        times.sort_by(f64::total_cmp);
        let spread =
            [50, 99, 100].map(|percent| time(times[(times.len() * percent).div_ceil(100) - 1]));
        Ok([format!("`{question}`"), times.len().to_string()].into_iter().chain(spread).collect())
    };
    let rows = [
        row("solve", 510, solve)?,
        row("probabilities", 170, probabilities)?,
        row("target", 320, target)?,
    ];
    Ok(markdown(&["Question", "Inputs", "Median", "99th percentile", "Worst"], rows))
}
