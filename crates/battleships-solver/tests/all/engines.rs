use std::collections::HashMap;

use battleships_solver::testing::{
    Engine, laws, plain_solutions, planted, puzzles, unique_puzzles, unsolvable_puzzles,
};
use battleships_solver::{
    Budget, Cancel, Count, Dims, Error, ErrorKind, Fleet, Generator, Grade, Grid, Limit, Line,
    Outcome, Puzzle, Solver,
};
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use crate::{count, empty_board, puzzle, seeded, tally_of};

fn limit_of(error: &Error) -> Option<Limit> {
    error.gave_up().map(|stop| stop.limit())
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn a_classic_puzzle_shows_every_sum_and_has_its_solution((puzzle, solution) in battleships_solver::testing::classic_planted(6)) {
        prop_assert!(Line::all(puzzle.dims()).all(|line| puzzle.sum(line).is_some()));
        prop_assert!(!puzzle.touching() && puzzle.check(solution.grid()).is_empty());
    }

    #[test]
    fn every_engine_matches_brute_force(puzzle in puzzles(5)) {
        let plain = plain_solutions(&puzzle);
        let tally = tally_of(&plain, puzzle.dims());
        for &engine in Engine::ALL.iter().filter(|&&engine| engine != Engine::FewShips) {
            prop_assert_eq!(engine.tally(&puzzle, &Budget::new())?, tally.clone(), "{:?}", engine);
        }
        prop_assert_eq!(Engine::count_divided(&puzzle, &Budget::new())?, plain.len() as u64);
        laws::probabilities_match_plain(&puzzle, chances)?;
        laws::solutions_match_plain(&puzzle, |puzzle| puzzle.solutions().map(Result::unwrap).collect())?;
        prop_assert!(plain.is_empty() || puzzle.obstacle().is_none());
        match puzzle.solve()? {
            Outcome::None(_) => prop_assert!(plain.is_empty()),
            Outcome::Unique(only) => prop_assert_eq!(plain, [only]),
            Outcome::Multiple(a, b) => prop_assert!(a != b && plain.contains(&a) && plain.contains(&b)),
        }
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn repair_meets_only_solutions_and_misses_no_puzzle(puzzle in puzzles(5)) {
        let plain = plain_solutions(&puzzle);
        let met = Engine::repair(&puzzle, 30_000, &Budget::new())?;
        prop_assert!(met.iter().all(|solution| plain.contains(solution)));
        prop_assert_eq!(met.is_empty(), plain.is_empty());
    }

    #[test]
    fn the_counting_laws_hold(puzzle in puzzles(6)) {
        laws::probabilities_sum_to_the_fleet(&puzzle, chances)?;
        laws::symmetries_keep_the_count(&puzzle, count)?;
        laws::outcomes_of_a_square_sum_to_the_count(&puzzle, count)?;
        laws::outcomes_of_a_line_sum_to_the_count(&puzzle, count)?;
    }

    #[test]
    fn a_few_ships_without_sums_match_brute_force((mut puzzle, _) in planted(5).prop_filter("a few ships", |it| it.0.fleet().ships() <= 5)) {
        Line::all(puzzle.dims()).for_each(|line| puzzle.set_sum(line, None).unwrap());
        let plain = plain_solutions(&puzzle);
        let tally = tally_of(&plain, puzzle.dims());
        prop_assert_eq!(Engine::FewShips.tally(&puzzle, &Budget::new())?, tally);
    }

    #[test]
    fn the_engines_agree_on_larger_boards(puzzle in puzzles(11)) {
        let budget = Budget::new().max_steps(500_000);
        let mut tallies = Vec::new();
        for &engine in Engine::ALL {
            match (engine.tally(&puzzle, &budget), engine) {
                (Ok(tally), _) => tallies.push(tally),
                // The others take every board of this size.
                (Err(error), Engine::Profile | Engine::FewShips) if error.kind() == ErrorKind::Unsupported => {}
                (Err(error), _) => prop_assert_eq!(limit_of(&error), Some(Limit::Steps), "{:?}: {}", engine, error),
            }
        }
        prop_assume!(tallies.len() > 1);
        prop_assert!(tallies.iter().all(|tally| *tally == tallies[0]));
    }

    #[test]
    fn samples_and_probabilities_fit_a_planted_solution((puzzle, solution) in planted(7), seed: u64) {
        for sample in puzzle.sampler(seed)?.unwrap().take(3) {
            prop_assert_eq!(puzzle.check(sample?.grid()), []);
        }
        let odds = puzzle.probabilities()?.unwrap();
        prop_assert!((odds.to_grid().as_slice().iter().sum::<f64>() - puzzle.fleet().squares() as f64).abs() < 1e-9);
        prop_assert!(odds.iter().all(|(pos, chance)| chance != f64::from(!solution.grid()[pos].is_ship())));
    }

    #[test]
    fn the_kit_keeps_its_promises((unique, solution) in unique_puzzles(5), unsolvable in unsolvable_puzzles(5)) {
        prop_assert_eq!(plain_solutions(&unique), [solution]);
        prop_assert_eq!(plain_solutions(&unsolvable), []);
    }
}

#[test]
fn a_failed_law_says_which_answer_is_the_users() {
    let failure =
        laws::count_matches_plain(&empty_board(2, "1"), |_| 5_u32).unwrap_err().to_string();
    assert!(
        failure.contains("your solver counts 5 solutions, and the plain solver 4"),
        "{failure}"
    );
}

#[test]
fn random_puzzles_have_zero_one_and_many_solutions() {
    let (mut runner, mut seen) = (TestRunner::new(seeded(0)), [0; 3]);
    for _ in 0..300 {
        seen[puzzles(6).new_tree(&mut runner).unwrap().current().count_up_to(2).unwrap()
            as usize] += 1;
    }
    assert!(seen.iter().all(|&times| times > 30), "{seen:?}");
}

#[test]
fn empty_boards_have_their_published_counts() {
    assert_eq!(count(&empty_board(6, "3 2 2 1 1 1")), 894_296);
    assert_eq!(count(&empty_board(10, "5 4 3 3 2")), 1_925_751_392);
    // Sixteen kings on a chessboard, none attacking another.
    assert_eq!(count(&empty_board(8, &["1"; 16].join(" "))), 281_571);
}

#[test]
fn counts_past_64_and_128_bits_are_exact() {
    // Singles that may touch are any choice of squares, so the count is a binomial.
    for (ships, expected) in [
        (20, "175142105857592248012292655"),
        (90, "91012248672832285155575331798825309656983959185522800"),
    ] {
        let mut puzzle =
            Puzzle::new(Dims::new(12, 15).unwrap(), Fleet::new(vec![1; ships]).unwrap()).unwrap();
        puzzle.set_touching(true);
        let (count, with_ship) = Engine::Profile.tally(&puzzle, &Budget::new()).unwrap();
        assert_eq!(count.to_string(), expected);
        assert_eq!(
            with_ship.as_slice()[7].clone() * &Count::from(180_u32),
            count * &Count::from(ships)
        );
    }
}

#[test]
fn a_divided_listing_counts_what_the_sweep_does() {
    let mut puzzle = puzzle("9x9f4:3,1,4,1,2,3,1,3,2,2,3,1,4,1,3,2,1,3,");
    [0, 2, 4, 6].into_iter().for_each(|row| puzzle.set_sum(Line::Row(row), None).unwrap());
    let (expected, with_ship) = Engine::Profile.tally(&puzzle, &Budget::new()).unwrap();
    // The sweep's tables do not fit this memory, so the listing must finish.
    let cramped = Budget::new().max_memory(1 << 16);
    let refusal = Engine::Profile.tally(&puzzle, &cramped).unwrap_err();
    assert_eq!(limit_of(&refusal), Some(Limit::Memory));
    let odds = Solver::new().budget(cramped).probabilities(&puzzle).unwrap().unwrap();
    assert_eq!(
        (odds.count(), &Grid::from_fn(odds.dims(), |pos| odds.with_ship(pos).unwrap().clone())),
        (&expected, &with_ship)
    );
    let hurried = Engine::Bitboard.tally(&puzzle, &Budget::new().max_steps(1 << 19));
    let error = hurried.expect_err("this puzzle is to be long enough to be divided");
    assert_eq!(limit_of(&error), Some(Limit::Steps));
}

#[test]
fn counting_the_last_singles_gives_what_the_sweep_does() {
    let mut cases = 0;
    for (seed, fleet) in
        (0..).zip(["3 2 2 1 1 1 1", "3 2 2 1 1 1 1 1", "2 2 2 1 1", "3 2 1 1 1 1 1 1"].repeat(12))
    {
        let layout = empty_board(7, fleet).sampler(seed).unwrap().unwrap().next().unwrap().unwrap();
        let mut puzzle = Puzzle::from_solution(&layout).unwrap();
        puzzle.set_touching(seed / 4 % 2 == 1);
        let hidden =
            Line::all(puzzle.dims()).skip(seed as usize % 3).step_by(3).take(seed as usize / 8);
        hidden.for_each(|line| puzzle.set_sum(line, None).unwrap());
        let (swept, _) = Engine::Profile.tally(&puzzle, &Budget::new()).unwrap();
        assert_eq!(swept, Engine::count_divided(&puzzle, &Budget::new()).unwrap(), "{puzzle:?}");
        cases += usize::from(swept > 100_u32.into());
    }
    assert!(cases > 20, "{cases}");
}

#[test]
fn the_sweep_agrees_with_the_bitboard_where_profiles_are_long() {
    // Long ships block squares that are two and four words on.
    let mut puzzles = vec![empty_board(12, "7 3"), empty_board(14, "12 2")];
    // This fleet is too large for a node's vector, and its quotas take a second word.
    puzzles.push(puzzle("9x9f5,4,3,2,1,1:4,2,3,4,3,2,1,4,2,7,0,6,1,5,1,2,2,1,"));
    puzzles[0].set_touching(true);
    for puzzle in puzzles {
        let listed = Engine::Bitboard.tally(&puzzle, &Budget::new()).unwrap();
        assert!(listed.0 > 0_u32.into(), "{puzzle:?}");
        assert_eq!(Engine::Profile.tally(&puzzle, &Budget::new()).unwrap(), listed);
    }
}

#[test]
fn five_singles_in_one_line_are_counted() {
    let puzzle = puzzle("9x7f2,5,3:4,3,1,0,1,0,1,0,1,5,0,2,0,2,0,2,");
    let (listed, _) = Engine::Learning.tally(&puzzle, &Budget::new()).unwrap();
    assert!(
        listed > 0_u32.into() && listed == Engine::count_divided(&puzzle, &Budget::new()).unwrap()
    );
}

#[test]
fn more_ships_than_a_byte_counts_can_fill_a_bitboard() {
    let mut full = Puzzle::from_sums(Fleet::new([1; 256]).unwrap(), &[16; 16], &[16; 16]).unwrap();
    full.set_touching(true);
    assert_eq!(count(&full), 1);
}

#[test]
fn a_long_count_tells_how_far_it_is() {
    let percents = std::sync::Arc::new(std::sync::Mutex::new(Vec::new()));
    let seen = percents.clone();
    let budget =
        Budget::new().on_progress(move |it| seen.lock().unwrap().extend(it.percent_done()));
    let wide = puzzle("15x15f5:3,0,5,3,3,0,4,3,0,3,2,3,2,3,1,0,2,5,1,2,0,0,6,0,1,2,4,4,4,4,");
    assert_eq!(Solver::new().budget(budget).count(&wide).unwrap(), 1_327_775);
    let percents = percents.lock().unwrap();
    assert!(percents[0] < 50 && percents.last() == Some(&100), "{percents:?}");
}

#[test]
fn samples_are_even_whether_listed_swept_or_scattered() {
    // Each square's share of the samples is held to five standard deviations.
    let with_sum =
        |mut puzzle: Puzzle| puzzle.set_sum(Line::Row(0), Some(2)).map(|()| puzzle).unwrap();
    let (small, large) = (empty_board(4, "2 1 1"), empty_board(8, "4 3 2 2 1 1"));
    for puzzle in [with_sum(small), with_sum(large.clone()), large] {
        const SAMPLES: usize = 4000;
        let (odds, mut hits) = (puzzle.probabilities().unwrap().unwrap(), HashMap::<_, f64>::new());
        for sample in puzzle.sampler(3).unwrap().unwrap().take(SAMPLES) {
            let sample = sample.unwrap();
            assert_eq!(puzzle.check(sample.grid()), []);
            sample
                .ships()
                .iter()
                .flat_map(|ship| ship.parts())
                .for_each(|part| *hits.entry(part.pos()).or_default() += 1.0);
        }
        for (pos, chance) in odds.iter() {
            let mean = chance * SAMPLES as f64;
            assert!((hits[&pos] - mean).abs() < 5.0 * (mean * (1.0 - chance)).sqrt(), "{pos}");
        }
        let first = |seed| {
            puzzle.sampler(seed).unwrap().unwrap().take(4).map(Result::unwrap).collect::<Vec<_>>()
        };
        assert!(first(1) == first(1) && first(1) != first(2));
    }
}

#[test]
fn samples_end_with_the_error_of_their_limit() {
    let scattered = empty_board(10, "3 2");
    let ranked = puzzle("3x3f2,1,1:2,1,0,2,0,1,");
    for puzzle in [scattered, ranked] {
        let solver = Solver::new().budget(Budget::new().max_steps(200_000));
        let mut drawn: Vec<_> =
            solver.sampler(&puzzle, 3).unwrap().unwrap().take(200_000).collect();
        assert_eq!(drawn.pop().unwrap().unwrap_err().gave_up().unwrap().limit(), Limit::Steps);
        assert!(drawn.len() > 10 && drawn.iter().all(Result::is_ok));
        assert!(puzzle.sampler(3).unwrap().unwrap().take(drawn.len()).eq(drawn));

        let cancel = Cancel::new();
        let solver = Solver::new().budget(Budget::new().cancel_on(cancel.clone()));
        let mut sampler = solver.sampler(&puzzle, 3).unwrap().unwrap();
        assert_eq!(puzzle.check(sampler.sample().unwrap().grid()), []);
        cancel.cancel();
        assert_eq!(sampler.sample().unwrap_err().gave_up().unwrap().limit(), Limit::Cancelled);
    }
}

#[test]
fn a_large_board_stays_quick_as_its_givens_are_added_one_by_one() {
    let solver = Solver::new().budget(Budget::new().max_steps(1 << 22));
    let easy = Generator::new(Dims::new(20, 20).unwrap(), Grade::Easy).generate().unwrap();
    let layout = easy.solve().unwrap().solution().unwrap().clone();
    let mut puzzle = Puzzle::from_solution(&layout).unwrap();
    for part in layout.ships().iter().flat_map(|ship| ship.parts()).step_by(5) {
        puzzle.set_given(part.pos(), Some(part.square())).unwrap();
        let outcome = solver.solve(&puzzle).unwrap();
        assert_eq!(puzzle.check(outcome.solution().unwrap().grid()), []);
    }
}

#[test]
fn the_largest_board_is_solved() {
    let puzzle =
        Puzzle::new(Dims::new(64, 64).unwrap(), Fleet::new([64, 40, 9, 9, 2, 1]).unwrap()).unwrap();
    let layout = puzzle.solve().unwrap().solution().unwrap().clone();
    assert_eq!(puzzle.check(layout.grid()), []);
    let with_sums = Puzzle::from_solution(&layout).unwrap();
    assert_eq!(with_sums.check(with_sums.solve().unwrap().solution().unwrap().grid()), []);
}

#[test]
fn each_limit_stops_a_long_count() {
    let cancel = Cancel::new();
    cancel.cancel();
    let budgets = [
        (Budget::new().max_steps(10_000), Limit::Steps),
        (Budget::new().timeout(std::time::Duration::ZERO), Limit::Time),
        (Budget::new().cancel_on(cancel), Limit::Cancelled),
        (Budget::new().max_memory(1 << 20), Limit::Memory),
    ];
    for (budget, limit) in budgets {
        let error = Solver::new()
            .budget(budget)
            .count(&empty_board(10, "4 3 3 2 2 2 1 1 1 1"))
            .unwrap_err();
        assert_eq!((error.kind(), error.gave_up().unwrap().limit()), (ErrorKind::GaveUp, limit));
    }
}

fn chances(puzzle: &Puzzle) -> Option<Grid<f64>> {
    puzzle.probabilities().unwrap().map(|odds| odds.to_grid())
}
