//! Estimates, and the solutions that particles find, against exact answers.

use battleships_solver::testing::{Engine, planted};
use battleships_solver::{
    Budget, Dims, Fleet, Generator, Grade, Outcome, Precision, Puzzle, Solver,
};
use proptest::strategy::{Strategy, ValueTree};
use proptest::test_runner::TestRunner;

use crate::{puzzle, seeded};

#[test]
fn about_95_intervals_in_100_hold_the_count() {
    const BOARDS: usize = 200;
    let mut runner = TestRunner::new(seeded(0));
    let puzzles = std::iter::repeat_with(|| planted(7).new_tree(&mut runner).unwrap().current().0);
    let with_odds = puzzles.map(|puzzle| (puzzle.probabilities().unwrap().unwrap(), puzzle));
    let (mut misses, mut bias) = (0, 0.0);
    for (seed, (exact, puzzle)) in
        (0..).zip(with_odds.filter(|(odds, _)| odds.count().to_f64() > 50.0).take(BOARDS))
    {
        let found = Engine::estimate(&puzzle, Precision::seeded(seed), &Budget::new()).unwrap();
        let (count, (low, high)) = (exact.count().to_f64(), found.count().interval().into_inner());
        // Where every run gives the count itself, the interval is as narrow as rounding.
        misses += usize::from(count < low * (1.0 - 1e-9) || count > high * (1.0 + 1e-9));
        bias += (found.count().value() / count - 1.0) / BOARDS as f64;
        assert!(high - low <= 0.07 * found.count().value(), "{puzzle:?}");
        for (pos, chance) in exact.iter() {
            assert!((found.ship(pos).unwrap() - chance).abs() < 0.06, "{puzzle:?} at {pos}");
        }
    }
    // Ten are expected, with a standard deviation of three.
    assert!((2..=19).contains(&misses) && bias.abs() < 0.004, "{misses} misses, a bias of {bias}");
}

#[test]
fn a_seed_fixes_an_estimate_and_a_quick_count_is_exact() {
    let wide = puzzle("13x13f5:4,3,2,1,6,2,5,2,5,1,1,2,1,0,9,0,3,4,4,3,1,4,3,1,0,3,");
    let estimate =
        |seed| Solver::new().estimate_count(&wide, Precision::seeded(seed).width(0.5)).unwrap();
    assert!(estimate(1) == estimate(1) && estimate(1) != estimate(2));
    assert!((estimate(1).value() / 1_448_318.0 - 1.0).abs() < 0.3, "{}", estimate(1));
    assert_eq!(puzzle("3x3f1,2:1,0,1,1,0,1,").estimate_count(1).unwrap().interval(), 2.0..=2.0);
    assert_eq!(puzzle("3x3f2,1,1:1,1,1,1,0,1,").estimate_probabilities(1), Ok(None));
}

#[test]
fn a_large_board_with_sums_alone_is_solved_in_few_steps() {
    let dims = Dims::new(30, 30).unwrap();
    let generated = Generator::new(dims, Grade::Easy).fleet(Fleet::usual(9).unwrap()).generate();
    let bare: Puzzle = generated.unwrap().without_givens();
    let solver = Solver::new().budget(Budget::new().max_steps(2_000_000));
    let Outcome::Multiple(first, second) = solver.solve(&bare).unwrap() else { panic!() };
    assert!(
        first != second
            && bare.check(first.grid()).is_empty()
            && bare.check(second.grid()).is_empty()
    );
}
