//! Each Battleships engine, the clue searches, the rules and the generator, on seeded inputs.
use battleships_solver::contest::Reveal;
use battleships_solver::testing::Engine;
use battleships_solver::{Budget, ClueGoal, Dims, Game, Generator, Grade, Line, Pos, Solver};
use benches::ships::inputs::{STANDARD_FLEET, cases, empty_board, sums_alone, unique_puzzle};
use criterion::{Criterion, criterion_group, criterion_main};

fn listing(criterion: &mut Criterion) {
    let (mut group, cases) = (criterion.benchmark_group("ships/list"), cases(20));
    let puzzles: Vec<_> =
        cases.iter().map(|case| (case.puzzle(), case.answer().unwrap().count())).collect();
    group.bench_function("bitboard", |b| {
        b.iter(|| {
            puzzles.iter().for_each(|(puzzle, count)| assert_eq!(puzzle.count().unwrap(), *count))
        })
    });
    let (puzzle, count) = &puzzles[0];
    group.bench_function("learning", |b| {
        b.iter(|| assert_eq!(Engine::Learning.tally(puzzle, &Budget::new()).unwrap().0, *count))
    });
}

fn solving(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("ships/solve");
    for side in [10, 15, 20, 30] {
        let generator = Generator::new(Dims::new(side, side).unwrap(), Grade::Medium);
        let puzzle = generator.seed(1).generate().unwrap();
        let solution = puzzle.solve().unwrap().into_unique().unwrap();
        assert_eq!(puzzle.check(solution.grid()), []);
        group.bench_function(format!("{side}x{side}"), |b| {
            b.iter(|| assert_eq!(puzzle.solve().unwrap().into_unique().unwrap(), solution))
        });
    }
}

fn beyond_the_classic_board(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("ships/beyond");
    group.sample_size(10);
    let mut touching = cases(1)[0].puzzle();
    touching.set_touching(true);
    let mut loose = cases(1)[0].puzzle();
    Line::all(loose.dims()).step_by(4).for_each(|line| loose.set_sum(line, None).unwrap());
    let wide = sums_alone(13, None, 1);
    for (name, puzzle) in
        [("touching", &touching), ("pooled sums", &loose), ("five singles", &wide)]
    {
        // This lists every solution, and a count does not.
        let (listed, _) = Engine::Bitboard.tally(puzzle, &Budget::new()).unwrap();
        group.bench_function(name, |b| b.iter(|| assert_eq!(puzzle.count().unwrap(), listed)));
    }
    let count = loose.count().unwrap().to_f64();
    group.bench_function("estimate", |b| {
        b.iter(|| assert!((loose.estimate_count(1).unwrap().value() / count - 1.0).abs() < 0.07))
    });
    let bare = sums_alone(30, None, 1);
    group.bench_function("30x30 without givens", |b| {
        b.iter(|| assert_eq!(bare.check(bare.solve().unwrap().solution().unwrap().grid()), []))
    });
    group.bench_function("two-player opening", |b| {
        b.iter(|| {
            assert_eq!(
                Game::standard().target().unwrap().unwrap().best_shot(),
                Some(Pos::new(4, 4))
            )
        })
    });
    for (name, board) in
        [("standard", Game::standard().puzzle().clone()), ("classic", empty_board(10, None))]
    {
        let mut fleets = board.sampler(1).unwrap().unwrap();
        assert_eq!(board.check(fleets.next().unwrap().unwrap().grid()), []);
        group.bench_function(format!("a random {name} fleet"), |b| b.iter(|| fleets.next()));
    }
}

fn sweeping(criterion: &mut Criterion) {
    let (mut group, board) = (criterion.benchmark_group("ships/profile"), empty_board(10, None));
    group.sample_size(10);
    group.bench_function("count", |b| {
        b.iter(|| assert_eq!(board.count().unwrap(), 1_855_545_978_831_780))
    });
    let board = empty_board(10, Some(STANDARD_FLEET));
    group.bench_function("probabilities", |b| {
        b.iter(|| assert_eq!(*board.probabilities().unwrap().unwrap().count(), 1_925_751_392))
    });
    let mut board = board;
    board.set_sum(Line::Row(0), Some(2)).unwrap();
    group.bench_function("1000 samples", |b| {
        b.iter(|| {
            board
                .sampler(1)
                .unwrap()
                .unwrap()
                .take(1000)
                .for_each(|one| assert_eq!(one.unwrap().ships().len(), 5))
        })
    });
}

fn clues(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("ships/clues");
    let answered = cases(40).into_iter().map(|case| (case, case.answer().unwrap()));
    let (ones, twos): (Vec<_>, Vec<_>) =
        answered.partition(|(_, answer)| matches!(answer.reveal(), Reveal::One(_)));
    for (name, cases) in [("contest, one square", ones), ("contest, two squares", twos)] {
        group.bench_function(name, |b| {
            b.iter(|| {
                cases.iter().for_each(|(case, answer)| assert_eq!(case.answer().unwrap(), *answer))
            })
        });
    }
    let loose = empty_board(5, Some("3 2 2 1"));
    group.bench_function("any solution", |b| {
        b.iter(|| assert!(loose.fewest_clues().unwrap().unwrap().is_proved()))
    });
    let (puzzle, solution) = unique_puzzle(12, 7, 1);
    let (bare, goal) = (puzzle.without_givens(), ClueGoal::solution(solution));
    group.bench_function("chosen solution", |b| {
        b.iter(|| assert!(Solver::new().fewest_clues(&bare, &goal).unwrap().unwrap().is_proved()))
    });
}

fn setting(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("ships/set");
    for &grade in Grade::ALL {
        let generator = Generator::new(Dims::new(10, 10).unwrap(), grade).seed(1);
        let puzzle = generator.generate().unwrap();
        group.bench_function(format!("generate {grade}"), |b| {
            b.iter(|| assert_eq!(generator.generate().unwrap(), puzzle))
        });
        group.bench_function(format!("explain {grade}"), |b| {
            b.iter(|| assert_eq!(puzzle.explain().unwrap().unwrap().grade(), grade))
        });
    }
}

criterion_group!(benches, listing, solving, beyond_the_classic_board, sweeping, clues, setting);
criterion_main!(benches);
