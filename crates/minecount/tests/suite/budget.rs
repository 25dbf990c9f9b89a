//! Every limit stops every call, with an error and not an answer.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use minecount::{Budget, Cancel, Dims, Limit, Pos, Rules, SelfPlay, Solver, contest};

use crate::lattice;

#[test]
fn each_limit_stops_each_call() {
    let (position, cancel) = (lattice(11), Cancel::new());
    cancel.cancel();
    for (budget, limit) in [
        (Budget::new().max_steps(300), Limit::Steps),
        (Budget::new().max_memory(8000), Limit::Memory),
        (Budget::new().timeout(Duration::ZERO), Limit::Time),
        (Budget::new().cancel_on(cancel), Limit::Cancelled),
    ] {
        let solver = Solver::new().budget(budget);
        let errors = [
            solver.count(&position).err(),
            solver.count_mod(&position, contest::MODULUS).err(),
            solver.counts_by_mines(&position).err(),
            solver.probabilities(&position).err(),
            solver.exact_probabilities(&position).err(),
            solver.sampler(&position, 0).err(),
            solver.number_chances(&position, Pos::new(0, 0)).err(),
        ];
        assert_eq!(errors.map(|error| Some(error?.gave_up()?.limit())), [Some(limit); 7]);
    }
}

#[test]
fn a_position_too_wide_is_refused_long_before_the_memory_is_used() {
    let peak = Arc::new(AtomicU64::new(0));
    let seen = Arc::clone(&peak);
    let budget = Budget::new().on_progress(move |progress| {
        seen.fetch_max(progress.memory(), Relaxed);
    });
    let error = Solver::new().budget(budget).count(&lattice(81)).unwrap_err();
    assert_eq!(error.gave_up().unwrap().limit(), Limit::Memory);
    assert!((1..512 << 20).contains(&peak.load(Relaxed)), "{peak:?}");
}

#[test]
fn a_game_too_large_for_the_memory_is_refused() {
    let rules = Rules::new(Dims::new(4096, 4096).unwrap(), 1).unwrap();
    let error = SelfPlay::new(rules).budget(Budget::new().max_memory(10 << 20)).run(1).unwrap_err();
    assert_eq!(error.gave_up().unwrap().limit(), Limit::Memory);
}
