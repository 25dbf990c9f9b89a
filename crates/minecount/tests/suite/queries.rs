//! Every query against brute force, on every adjacency.

use std::collections::{BTreeMap, HashMap};
use std::num::NonZeroU64;

use minecount::testing::laws::{self, is_close};
use minecount::testing::{plain_chance, plain_count, plain_layouts, planted, positions};
use minecount::{Cell, Count, Density, Grid, Position, Total, contest};
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use crate::seeded;

fn count(position: &Position) -> Count {
    position.count().unwrap()
}

fn probabilities(position: &Position) -> Option<Grid<Option<f64>>> {
    position.probabilities().unwrap().map(|odds| odds.to_grid())
}

/// `position` with only the numbers in `kept`, and no total.
pub fn keeping(position: &Position, kept: &[minecount::Pos]) -> Position {
    let dropped =
        position.dims().positions().filter(|pos| position[*pos].is_open() && !kept.contains(pos));
    dropped
        .fold(position.clone(), |p, pos| p.with_cell(pos, Cell::Safe).unwrap())
        .with_total(Total::Unknown)
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn counts_and_residues_match_brute_force(position in positions(4), large in 1..=u64::MAX) {
        laws::count_matches_plain(&position, count)?;
        for modulus in [1, 2, 12, 49, 1 << 32, large, u64::MAX].map(|m| NonZeroU64::new(m).unwrap()) {
            prop_assert_eq!(position.count_mod(modulus).unwrap(), count(&position).residue(modulus));
        }
    }

    #[test]
    fn a_listing_passes_its_law_in_any_order_but_not_with_a_repeat((position, layout) in planted(3)) {
        laws::layouts_match_plain(&position, |p| plain_layouts(p).into_iter().rev().collect())?;
        let repeating = |p: &Position| [plain_layouts(p), vec![layout.clone()]].concat();
        prop_assert!(laws::layouts_match_plain(&position, repeating).is_err());
    }

    #[test]
    fn counts_by_mines_match_brute_force(position in positions(4)) {
        let mut plain = BTreeMap::<usize, usize>::new();
        for layout in plain_layouts(&position.clone().with_total(Total::Unknown)) {
            *plain.entry(layout.mine_count()).or_default() += 1;
        }
        let plain: Vec<_> = plain.into_iter().map(|(mines, layouts)| (mines, layouts.into())).collect();
        prop_assert_eq!(position.counts_by_mines().unwrap(), plain);
    }

    #[test]
    fn probabilities_match_brute_force(position in positions(4)) {
        laws::probabilities_match_plain(&position, probabilities)?;
        let exact = |position: &Position| {
            let exact = position.exact_probabilities().unwrap()?;
            if !matches!(position.total(), Total::Density(_)) {
                assert_eq!(*exact.count(), plain_count(position));
            }
            Some(Grid::from_fn(exact.dims(), |pos| exact.with_mine(pos)?.ratio(exact.count())))
        };
        laws::probabilities_match_plain(&position, exact)?;
    }

    #[test]
    fn number_chances_match_brute_force((position, _) in planted(4), place: prop::sample::Index) {
        let (layouts, pos) = (plain_layouts(&position), position.dims().pos(place.index(position.dims().area())));
        let chances = position.number_chances(pos).unwrap().unwrap();
        prop_assert!(is_close(chances.mine(), plain_chance(&position, &layouts, |l| l.is_mine(pos))));
        for (number, &chance) in chances.numbers().iter().enumerate() {
            let shows = |l: &minecount::Layout| !l.is_mine(pos) && usize::from(l.numbers()[pos]) == number;
            prop_assert!(is_close(chance, plain_chance(&position, &layouts, shows)), "{number}: {chance}");
        }
    }

    #[test]
    fn a_contradiction_is_real_and_irreducible(position in positions(4)) {
        let Some(why) = position.obstacle().unwrap() else {
            prop_assert!(!plain_count(&position).is_zero());
            return Ok(());
        };
        prop_assert!(plain_count(&position).is_zero());
        let holds = |position: Position| !plain_count(&position).is_zero();
        prop_assert_eq!(why.is_total(), holds(position.clone().with_total(Total::Unknown)));
        prop_assert_eq!(why.is_total(), holds(keeping(&position, why.numbers())));
        for dropped in 0..why.numbers().len() {
            let mut rest = why.numbers().to_vec();
            rest.remove(dropped);
            prop_assert!(holds(keeping(&position, &rest)));
        }
    }
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn the_laws_hold_past_the_reach_of_brute_force(position in positions(7)) {
        laws::symmetries_keep_the_count(&position, count)?;
        laws::outcomes_of_a_cell_sum_to_the_count(&position, count)?;
        laws::probabilities_sum_to_the_mine_count(&position, probabilities)?;
    }

    #[test]
    fn samples_follow_the_exact_distribution((position, _) in planted(4), seed: u64) {
        let layouts = plain_layouts(&position);
        let mut sampler = position.sampler(seed).unwrap().unwrap();
        prop_assert!(sampler.by_ref().take(20).all(|layout| layouts.contains(&layout)));
        if layouts.len() <= 40 {
            let (draws, mut seen) = (3000, HashMap::<String, f64>::new());
            sampler.by_ref().take(draws).for_each(|l| *seen.entry(l.to_string()).or_default() += 1.0);
            for layout in &layouts {
                let expected = draws as f64 * plain_chance(&position, &layouts, |other| other == layout);
                let found = seen.get(&layout.to_string()).copied().unwrap_or(0.0);
                prop_assert!((found - expected).abs() <= 4.5 * expected.sqrt() + 2.0, "{found} for {expected}");
            }
        }
    }
}

#[test]
fn the_strategy_yields_zero_one_and_many_layouts() {
    let (mut runner, mut kinds) = (TestRunner::deterministic(), [0; 3]);
    for _ in 0..300 {
        let position = positions(4).new_tree(&mut runner).unwrap().current();
        kinds[plain_layouts(&position).len().min(2)] += 1;
    }
    assert!(kinds.iter().all(|&cases| cases >= 30), "{kinds:?}");
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn each_strategy_keeps_its_promise(
        (one, layout) in minecount::testing::unique_positions(5),
        none in minecount::testing::unsolvable_positions(4),
        many in minecount::testing::ambiguous_positions(4),
    ) {
        prop_assert!(count(&one) == 1 && layout.fits(&one));
        prop_assert!(count(&none) == 0 && count(&many) > 1_u64.into());
    }
}

#[test]
fn the_contest_sample_is_answered() {
    let answer = |text: &str| contest::Case::new(text.parse().unwrap()).answer().unwrap().residue();
    assert_eq!(answer("4 5 2\n.....\n.....\n11111\n00000"), 2);
    assert_eq!(answer("4 5 4\n.....\n.....\n22222\n00000"), 1);
}

#[test]
fn flags_are_marks_until_trusted() {
    let position: Position = "1 3 1\nF1.".parse().unwrap();
    assert_eq!(count(&position), 2);
    assert_eq!(count(&position.trusting_flags()), 1);
}

#[test]
fn extreme_totals_and_densities_are_answered() {
    let position: Position = "1 3 1\n.1.".parse().unwrap();
    assert_eq!(count(&position.clone().with_mines(usize::MAX)), 0);
    let nearly_all = Total::Density(Density::new(u64::MAX - 1, u64::MAX).unwrap());
    let blank = Position::hidden(position.dims()).with_total(nearly_all);
    assert_eq!(probabilities(&blank).unwrap().as_slice()[0], Some(1_f64.next_down()));
}
