//! Every question about the variants, against brute force.

use std::collections::{HashMap, HashSet};

use battleships_solver::testing::{
    Engine, laws, plain_fewest_clues, plain_solutions, planted_variants, variant_puzzles,
};
use battleships_solver::{
    Budget, ClueGoal, Dims, ErrorKind, Game, Grid, Limit, Line, Outcome, Pos, Precision, Puzzle,
    Solver, Square, Variant,
};
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use crate::{count, empty_board, puzzle, seeded, tally_of};

/// Those with so few solutions that brute force is quick.
fn small(max_side: usize) -> impl Strategy<Value = Puzzle> {
    variant_puzzles(max_side, Variant::ALL)
        .prop_filter("too loose", |it| it.count_up_to(200).unwrap() < 200)
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn both_searches_match_brute_force(puzzle in small(5)) {
        let plain = plain_solutions(&puzzle);
        let tally = tally_of(&plain, puzzle.dims());
        for engine in [Engine::Cover, Engine::Learning] {
            prop_assert_eq!(engine.tally(&puzzle, &Budget::new())?, tally.clone(), "{:?}", engine);
        }
        let listed: Vec<_> = puzzle.solutions().collect::<Result<_, _>>()?;
        prop_assert_eq!(HashSet::<_>::from_iter(&listed), HashSet::from_iter(&plain));
        prop_assert_eq!(count(&puzzle), plain.len() as u64);
        match puzzle.solve()? {
            Outcome::None(_) => prop_assert!(plain.is_empty()),
            Outcome::Unique(only) => prop_assert_eq!(plain, [only]),
            Outcome::Multiple(a, b) => prop_assert!(a != b && plain.contains(&a) && plain.contains(&b)),
        }
    }

    #[test]
    fn a_planted_solution_passes_the_check_and_no_changed_square_does((puzzle, solution) in planted_variants(7, Variant::ALL), at: prop::sample::Index) {
        prop_assert_eq!((puzzle.check(solution.grid()), puzzle.obstacle()), (vec![], None));
        let (mut grid, pos) = (solution.grid().clone(), puzzle.dims().pos(at.index(puzzle.dims().area())));
        grid[pos] = if grid[pos].is_ship() { Square::Water } else { Square::Single };
        prop_assert!(!puzzle.check(&grid).is_empty());
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn the_searches_agree_where_sets_of_places_take_several_words(puzzle in small(9)) {
        prop_assert_eq!(Engine::Cover.tally(&puzzle, &Budget::new())?, Engine::Learning.tally(&puzzle, &Budget::new())?);
    }

    #[test]
    fn the_laws_hold(puzzle in small(4)) {
        laws::symmetries_keep_the_count(&puzzle, count)?;
        laws::outcomes_of_a_square_sum_to_the_count(&puzzle, count)?;
        laws::outcomes_of_a_line_sum_to_the_count(&puzzle, count)?;
        laws::outcomes_of_a_number_sum_to_the_count(&puzzle, count)?;
        laws::idle_values_and_outlines_keep_the_count(&puzzle, count)?;
        laws::probabilities_match_plain(&puzzle, |it| it.probabilities().unwrap().map(|odds| odds.to_grid()))?;
    }

    #[test]
    fn the_fewest_clues_are_those_of_brute_force(puzzle in small(4).prop_filter("not a few", |it| (2..40).contains(&count(it)))) {
        let all = plain_solutions(&puzzle);
        let each: Vec<_> = all.iter().map(|target| plain_fewest_clues(&all, target, 9).unwrap()).collect();
        let found = puzzle.fewest_clues()?.unwrap();
        prop_assert_eq!(found.clues(), each.iter().min_by_key(|clues| (clues.len(), *clues)).unwrap());
        let chosen = Solver::new().fewest_clues(&puzzle, &ClueGoal::solution(all[0].clone()))?.unwrap();
        prop_assert_eq!((chosen.clues().len(), chosen.is_proved()), (each[0].len(), true));
    }
}

#[test]
fn the_strategy_yields_each_variant_with_none_one_and_many_solutions() {
    let (strategy, runner) = (variant_puzzles(5, Variant::ALL), &mut TestRunner::deterministic());
    let mut seen = HashSet::new();
    for _ in 0..200 {
        let puzzle = strategy.new_tree(runner).unwrap().current();
        let solutions = puzzle.count_up_to(2).unwrap();
        seen.extend(puzzle.variants().map(|variant| (variant, solutions)));
    }
    assert_eq!(seen.len(), 3 * Variant::ALL.len());
}

#[test]
fn the_published_bent_puzzles_are_unique() {
    for url in ["2/5/m7hai89g/2/22u/22u", "7/7/ti5s1i5g3g4g5i2s5i/5/31s/31s/31s/31s/33bk"] {
        assert!(
            puzzle(&format!("https://puzz.link/p?battleship/{url}")).solve().unwrap().is_unique()
        );
    }
}

#[test]
fn a_ship_may_lie_in_the_hole_of_another() {
    let ring = empty_board(5, "#####/#...#/#...#/#...#/##### 1");
    let only = ring.solve().unwrap().into_unique().unwrap();
    assert_eq!(only.rows(), ["qXXXp", "XwwwX", "XwOwX", "XwwwX", "dXXXb"]);
}

fn numbered(side: usize, fleet: &str, numbers: &[(usize, usize, usize)]) -> Puzzle {
    let mut puzzle = empty_board(side, fleet);
    for &(row, col, number) in numbers {
        puzzle.set_number(Pos::new(row, col), Some(number)).unwrap();
    }
    puzzle
}

#[test]
fn estimates_come_near_the_count_and_the_odds() {
    let mut summed = empty_board(6, "#./## ##/## 2");
    summed.set_sum(Line::Row(1), Some(3)).unwrap();
    for puzzle in [summed, numbered(6, "3 2 1 1", &[(1, 1, 2), (4, 3, 3)])] {
        let exact = puzzle.probabilities().unwrap().unwrap();
        let found = Engine::estimate(&puzzle, Precision::seeded(1), &Budget::new()).unwrap();
        assert!(
            (found.count().value() / exact.count().to_f64() - 1.0).abs() < 0.08,
            "{found:?} {exact:?}"
        );
        assert!(exact.iter().all(|(pos, chance)| (found.ship(pos).unwrap() - chance).abs() < 0.04));
    }
}

#[test]
fn samples_are_uniform() {
    const EACH: usize = 100;
    let rare =
        numbered(6, "#./## 3 2 1 1", &[(1, 1, 4), (4, 4, 5), (0, 5, 1), (5, 0, 0), (3, 1, 1)]);
    for puzzle in [numbered(4, "#./## 1", &[(1, 1, 2)]), rare] {
        let solutions = count(&puzzle) as usize;
        let mut drawn = HashMap::<_, usize>::new();
        for sample in puzzle.sampler(1).unwrap().unwrap().take(EACH * solutions) {
            *drawn.entry(sample.unwrap()).or_default() += 1;
        }
        assert!(drawn.keys().all(|solution| puzzle.check(solution.grid()).is_empty()));
        assert_eq!(drawn.len(), solutions);
        assert!(drawn.values().all(|times| times.abs_diff(EACH) < 45), "{:?}", drawn.values());
    }
}

#[test]
fn searching_for_rivals_gives_as_few_clues_as_listing_them() {
    let puzzle = numbered(6, "#./## 2 1", &[(2, 2, 1)]);
    let target = puzzle.solutions().next().unwrap().unwrap();
    // Too little to list the solutions in.
    let lazy = Solver::new().budget(Budget::new().max_memory(count(&puzzle) * 200));
    let goal = ClueGoal::solution(target);
    let [listed, searched] =
        [&Solver::new(), &lazy].map(|it| it.fewest_clues(&puzzle, &goal).unwrap().unwrap());
    assert_eq!((searched.clues().len(), searched.is_proved()), (listed.clues().len(), true));
}

#[test]
fn a_budget_ends_a_count_that_is_out_of_reach() {
    let (puzzle, hurried) =
        (empty_board(14, "pentominoes"), Solver::new().budget(Budget::new().max_steps(1 << 20)));
    assert_eq!(hurried.count(&puzzle).unwrap_err().gave_up().unwrap().limit(), Limit::Steps);
    assert_eq!(hurried.count_up_to(&puzzle, 50).unwrap(), 50);
}

fn violations(puzzle: &Puzzle, rows: &str) -> Vec<String> {
    let squares = rows.chars().filter_map(Square::from_symbol).collect();
    puzzle
        .check(&Grid::from_vec(puzzle.dims(), squares).unwrap())
        .iter()
        .map(ToString::to_string)
        .collect()
}

#[test]
fn each_variant_names_what_a_grid_breaks() {
    let bent = empty_board(3, "#./##");
    assert_eq!(violations(&bent, "##w/#ww/www"), [""; 0]);
    let wrong = violations(&bent, "##w/##w/www");
    assert_eq!(wrong[0], "the grid has 1 ship of the shape ##/##, but the fleet has 0");
    assert!(violations(&bent, "q>w/www/www")[0].ends_with("does not belong to a whole ship"));

    let mut puzzle = numbered(3, "2", &[(0, 0, 1)]);
    let at = Pos::new(0, 0);
    assert_eq!(violations(&puzzle, "<>w/www/www"), [format!("a ship lies on the number at {at}")]);
    assert_eq!(
        violations(&puzzle, "www/<>w/www"),
        [format!("the 1 at {at} has 2 ship squares around it")]
    );
    puzzle.set_values(Some(Grid::filled(puzzle.dims(), 4))).unwrap();
    puzzle.set_sum(Line::Row(0), Some(4)).unwrap();
    let at = Pos::new(0, 1);
    puzzle.set_outline(at, Some(Square::Top)).unwrap();
    assert_eq!(
        violations(&puzzle, "w<>/www/www"),
        [
            format!("the outline at {at} shows a top end, but the grid has a left end"),
            "the ships in row 1 cover values of 8 in all, but its sum is 4".to_owned()
        ]
    );
}

#[test]
fn each_variant_has_its_plain_obstacles() {
    let reason = |puzzle: &Puzzle| puzzle.obstacle().unwrap().to_string();
    let at = Pos::new(0, 0);
    assert_eq!(reason(&empty_board(2, "###/#..")), "the ship #../### does not fit the board");
    assert_eq!(reason(&empty_board(9, "pentominoes")), "the fleet is too large for the board");
    assert_eq!(
        reason(&numbered(3, "2", &[(0, 0, 4)])),
        format!("the 4 at {at} has room for only 3 around it")
    );
    let mut puzzle = empty_board(3, "2");
    puzzle.set_given(at, Some(Square::TopLeft)).unwrap();
    assert_eq!(
        (reason(&puzzle), count(&puzzle)),
        (format!("a corner is given at {at}, but no ship is bent"), 0)
    );
    puzzle.set_given(at, Some(Square::Left)).unwrap();
    puzzle.set_outline(at, Some(Square::Top)).unwrap();
    assert_eq!(
        reason(&puzzle),
        format!("the part given at {at} contradicts the number or outline there")
    );
    puzzle.set_values(Some(Grid::filled(puzzle.dims(), 4))).unwrap();
    puzzle.set_sum(Line::Row(0), Some(13)).unwrap();
    assert_eq!(reason(&puzzle), "row 1 has the sum 13 but values of only 12 to cover");
}

#[test]
fn a_game_refuses_bent_ships() {
    let refusal = Game::new(Dims::new(5, 5).unwrap(), "#./##".parse().unwrap()).unwrap_err();
    assert_eq!(refusal.kind(), ErrorKind::Unsupported);
}
