use std::collections::HashSet;

use battleships_solver::testing::plain_solutions;
use battleships_solver::{Budget, Dims, ErrorKind, Generator, Grade, Line, Puzzle};

fn generator(rows: usize, cols: usize, grade: Grade) -> Generator {
    Generator::new(Dims::new(rows, cols).unwrap(), grade).seed(3)
}

/// The batch, after checking all that is promised of it.
fn checked(generator: &Generator, grade: Grade, count: usize) -> Vec<Puzzle> {
    let puzzles: Vec<Puzzle> = generator.puzzles(count).collect::<Result<_, _>>().unwrap();
    assert_eq!(HashSet::<_>::from_iter(&puzzles).len(), count);
    for puzzle in &puzzles {
        assert_eq!(puzzle.grade().unwrap().unwrap().grade(), grade, "{puzzle:?}");
        for dropped in puzzle.givens() {
            let lighter = puzzle
                .without_givens()
                .with_givens(puzzle.givens().filter(|&given| given != dropped))
                .unwrap();
            assert_ne!(
                lighter.grade().ok().flatten().map(|rating| rating.grade()),
                Some(grade),
                "{dropped} is needless in {puzzle:?}"
            );
        }
    }
    puzzles
}

#[test]
fn puzzles_are_unique_graded_and_minimal() {
    for &grade in Grade::ALL {
        checked(&generator(9, 12, grade), grade, 8);
    }
    checked(&generator(18, 18, Grade::Hard), Grade::Hard, 1);
    assert!(
        checked(&generator(6, 6, Grade::Medium), Grade::Medium, 4)
            .iter()
            .all(|puzzle| plain_solutions(puzzle).len() == 1)
    );
}

#[test]
fn hidden_sums_a_limit_on_givens_and_another_fleet_are_honoured() {
    for puzzle in checked(&generator(10, 10, Grade::Hard).hidden_sums(5), Grade::Hard, 3) {
        assert_eq!(Line::all(puzzle.dims()).filter(|&line| puzzle.sum(line).is_none()).count(), 5);
    }
    for (grade, most) in [(Grade::Easy, 0), (Grade::Medium, 1), (Grade::Hard, 0)] {
        assert!(
            checked(&generator(10, 10, grade).max_givens(most), grade, 3)
                .iter()
                .all(|puzzle| puzzle.givens().count() <= most)
        );
    }
    // Only stirring a known layout places a fleet this crowded.
    let crowded = generator(7, 7, Grade::Easy).fleet("3 3 3 3 3 3 3 1".parse().unwrap());
    assert_eq!(checked(&crowded, Grade::Easy, 2)[0].fleet().squares(), 22);
}

#[test]
fn a_seed_fixes_the_puzzles() {
    let batch = |seed, count| {
        generator(8, 8, Grade::Hard)
            .seed(seed)
            .puzzles(count)
            .map(Result::unwrap)
            .collect::<Vec<_>>()
    };
    assert_eq!(batch(1, 3), batch(1, 9)[..3]);
    assert_ne!(batch(1, 3), batch(2, 3));
}

#[test]
fn an_impossible_request_ends_with_its_reason() {
    let message = |generator: Generator| generator.generate().unwrap_err().to_string();
    assert_eq!(
        message(generator(4, 4, Grade::Easy)),
        "the fleet 3 2 2 1 1 1 does not fit a 4x4 board"
    );
    assert_eq!(
        message(generator(6, 6, Grade::Easy).hidden_sums(13)),
        "a 6x6 board has only 12 sums to hide"
    );
    let tiny = |grade| generator(1, 2, grade).fleet("1".parse().unwrap());
    assert_eq!(
        tiny(Grade::Expert).budget(Budget::new().max_steps(100_000)).generate().unwrap_err().kind(),
        ErrorKind::GaveUp
    );
    assert_eq!(tiny(Grade::Expert).generate().unwrap_err().kind(), ErrorKind::NotFound);
    let batch: Vec<_> = tiny(Grade::Easy).puzzles(5).collect();
    assert_eq!(
        batch[2..].iter().map(|last| last.clone().unwrap_err().to_string()).collect::<Vec<_>>(),
        ["these settings seem to allow only 2 different puzzles"]
    );
}
