//! The Minesweeper player and generator.

use benches::mines::inputs;
use criterion::{Criterion, criterion_group, criterion_main};
use minecount::{Deduction, Dims, Generator, Position, Rules, SelfPlay};

fn player(criterion: &mut Criterion) {
    let stuck = inputs::stuck(16, 30, 99, 35, 1);
    let small = Position::hidden(Dims::new(4, 4).unwrap()).with_mines(4);
    let games = SelfPlay::new(Rules::expert()).seed(1);
    assert_eq!(*small.win_chance().unwrap().unwrap().won(), 961);
    assert!(games.run(32).unwrap().wins() > 4);
    let (explanation, odds) =
        (stuck.explain().unwrap().unwrap(), stuck.probabilities().unwrap().unwrap());
    assert_eq!(explanation.hint().safe().len(), odds.iter().filter(|cell| cell.1 == 0.0).count());

    let mut group = criterion.benchmark_group("mines/player");
    group.sample_size(10);
    group.bench_function("hint", |b| b.iter(|| stuck.hint()));
    group.bench_function("explain", |b| b.iter(|| stuck.explain()));
    group.bench_function("perfect_play_4x4", |b| b.iter(|| small.win_chance()));
    group.bench_function("32_expert_games", |b| b.iter(|| games.run(32)));
    group.finish();
}

fn generator(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("mines/generator");
    for (name, mines, uniform) in
        [("uniform_99", 99, true), ("repaired_99", 99, false), ("repaired_170", 170, false)]
    {
        let generator =
            Generator::new(Rules::new(Dims::new(16, 30).unwrap(), mines).unwrap()).uniform(uniform);
        let board = generator.board(0).unwrap();
        let found =
            board.layout().unwrap().solvability(board.start().unwrap(), Deduction::Total).unwrap();
        assert!(!found.needs_guess());
        let mut index = 0..;
        group.bench_function(name, |b| b.iter(|| generator.board(index.next().unwrap())));
    }
    group.finish();
}

criterion_group!(benches, player, generator);
criterion_main!(benches);
