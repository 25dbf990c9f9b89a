//! Pencil puzzles, against brute force and a plain grader.

use std::collections::BTreeSet;

use minecount::pencil::{ClueSymmetry, Generator, Grade, Hint, Marks, Solutions, read_marks};
use minecount::testing::{plain_layouts, positions, variant_positions};
use minecount::{
    Adjacency, Budget, Cell, Dims, ErrorKind, Grid, Layout, Neighborhood, Pos, Position, Step, Sum,
    Topology, Total,
};
use proptest::prelude::*;

use crate::{assert_refused, seeded};

/// The grades as the manual defines them, on lists of cells.
struct PlainGrader {
    clues: Vec<(Vec<Pos>, i64)>,
    total: Option<(Vec<Pos>, i64)>,
    most: i64,
}

type Known = Grid<Option<i64>>;

/// The open cells of a clue, and the mines that it needs in them.
fn rest((cells, mines): &(Vec<Pos>, i64), known: &Known) -> (Vec<Pos>, i64) {
    let open = cells.iter().copied().filter(|&pos| known[pos].is_none()).collect();
    (open, mines - cells.iter().filter_map(|&pos| known[pos]).sum::<i64>())
}

impl PlainGrader {
    fn solves(puzzle: &Position, grade: Grade) -> bool {
        if grade == Grade::Expert {
            return plain_layouts(puzzle).len() == 1;
        }
        let numbers = puzzle.cells().iter().filter_map(|(pos, &cell)| match cell {
            Cell::Open(mines) => Some((puzzle.adjacency().neighbors(pos).collect(), mines.into())),
            _ => None,
        });
        let sums = puzzle.sums().iter().map(|sum| (sum.cells().to_vec(), sum.mines() as i64));
        let total = match puzzle.total() {
            Total::Exactly(mines) => Some((puzzle.dims().positions().collect(), mines as i64)),
            _ => None,
        };
        let grader =
            Self { clues: numbers.chain(sums).collect(), total, most: puzzle.per_cell().into() };
        let mut known = Known::from_fn(puzzle.dims(), |pos| {
            (!matches!(puzzle[pos], Cell::Hidden | Cell::Flag)).then(|| puzzle.marked(pos).into())
        });
        while let Some((pos, mines)) = grader.next(&known, grade) {
            known[pos] = Some(mines);
        }
        known.as_slice().iter().all(Option::is_some)
    }

    fn next(&self, known: &Known, grade: Grade) -> Option<(Pos, i64)> {
        let single =
            self.clues.iter().chain(&self.total).flat_map(|it| self.single(it, known)).next();
        let pair = || self.pair(known).filter(|_| grade >= Grade::Medium);
        single.or_else(pair).or_else(|| (grade == Grade::Hard).then(|| self.trial(known))?)
    }

    fn single(&self, clue: &(Vec<Pos>, i64), known: &Known) -> Vec<(Pos, i64)> {
        let (open, need) = rest(clue, known);
        let cells = open.len() as i64;
        let forces = need == 0 || need == cells * self.most || cells == 1;
        open.into_iter().filter(|_| forces).map(|pos| (pos, need / cells)).collect()
    }

    fn pair(&self, known: &Known) -> Option<(Pos, i64)> {
        let rests: Vec<_> = self.clues.iter().map(|clue| rest(clue, known)).collect();
        let only = |own: &[Pos], other: &[Pos]| -> Vec<Pos> {
            own.iter().copied().filter(|pos| !other.contains(pos)).collect()
        };
        let mut pairs = rests.iter().flat_map(|one| rests.iter().map(move |other| (one, other)));
        pairs.find_map(|((fuller, more), (emptier, less))| {
            let (full, empty) = (only(fuller, emptier), only(emptier, fuller));
            let found = full.first().map(|&pos| (pos, self.most));
            let found = found.or(empty.first().map(|&pos| (pos, 0)));
            found.filter(|_| more - less == full.len() as i64 * self.most)
        })
    }

    fn trial(&self, known: &Known) -> Option<(Pos, i64)> {
        self.clues.iter().flat_map(|clue| rest(clue, known).0).find_map(|pos| {
            let left: Vec<i64> = (0..=self.most).filter(|&it| self.holds(known, pos, it)).collect();
            (left.len() == 1).then(|| (pos, left[0]))
        })
    }

    fn holds(&self, known: &Known, pos: Pos, mines: i64) -> bool {
        let mut known = known.clone();
        known[pos] = Some(mines);
        let can_hold = |clue, known: &Known| {
            let (open, need) = rest(clue, known);
            (0..=open.len() as i64 * self.most).contains(&need)
        };
        for _ in 0..2 {
            if !self.clues.iter().all(|clue| can_hold(clue, &known)) {
                return false;
            }
            let forced: Vec<_> = self.clues.iter().flat_map(|it| self.single(it, &known)).collect();
            for (pos, mines) in forced {
                known[pos] = Some(mines);
            }
        }
        self.clues.iter().chain(&self.total).all(|clue| can_hold(clue, &known))
    }
}

fn plain_grade(puzzle: &Position) -> Option<Grade> {
    Grade::ALL.iter().copied().find(|&grade| PlainGrader::solves(puzzle, grade))
}

/// `puzzle` without each of its clues in turn, and without that clue's images, which it must have.
fn thinner(puzzle: &Position, symmetry: ClueSymmetry) -> Vec<Position> {
    let (dims, moves) = (puzzle.dims(), symmetry.moves());
    let mut thinner = Vec::new();
    for pos in dims.positions().filter(|&pos| puzzle[pos].is_open()) {
        let mut without = puzzle.clone();
        for image in moves.iter().map(|turn| turn.apply(pos, dims)) {
            assert!(puzzle[image].is_open(), "{puzzle:?}");
            without.set_cell(image, Cell::Hidden).unwrap();
        }
        thinner.push(without);
    }
    let cells_of = |sum: &Sum| BTreeSet::from_iter(sum.cells().iter().copied());
    for sum in puzzle.sums() {
        let images: Vec<BTreeSet<Pos>> = (moves.iter())
            .map(|turn| sum.cells().iter().map(|&pos| turn.apply(pos, dims)).collect())
            .collect();
        assert!(images.iter().all(|image| puzzle.sums().iter().any(|it| cells_of(it) == *image)));
        let others = puzzle.sums().iter().filter(|other| !images.contains(&cells_of(other)));
        thinner.push(puzzle.clone().with_sums(others.cloned()).unwrap());
    }
    thinner
}

/// Generators of every kind of small puzzle, each with its symmetry.
fn kinds(grade: Grade) -> Vec<(Generator, ClueSymmetry)> {
    let dims = Dims::new(5, 5).unwrap();
    let on = |rule, topology| Generator::on(Adjacency::new(dims, rule, topology).unwrap(), grade);
    let classic = Generator::new(dims, grade).mines(9);
    let kinds = [
        (classic.clone(), ClueSymmetry::None),
        (classic.clone().states_total(false), ClueSymmetry::None),
        (classic.clone(), ClueSymmetry::HalfTurn),
        (classic.clone().line_sums(true), ClueSymmetry::QuarterTurn),
        (classic.clone().line_sums(true).states_total(false), ClueSymmetry::None),
        (classic.clone().per_cell(2), ClueSymmetry::None),
        (classic.clone().per_cell(3).states_total(false), ClueSymmetry::None),
        (classic.clone().mosaic(true), ClueSymmetry::Mirror),
        (classic.mosaic(true).states_total(false), ClueSymmetry::None),
        (on(Neighborhood::Hex, Topology::Flat), ClueSymmetry::None),
        (on(Neighborhood::Knight, Topology::Torus), ClueSymmetry::None),
        (on(Neighborhood::Orthogonal, Topology::Flat), ClueSymmetry::TwoMirrors),
    ];
    kinds
        .into_iter()
        .map(|(generator, symmetry)| (generator.symmetry(symmetry), symmetry))
        .collect()
}

fn write_in(marks: &mut Marks, steps: &[Step]) {
    for step in steps {
        step.safe().iter().for_each(|&pos| marks[pos] = Some(0));
        step.mines().iter().zip(step.counts()).for_each(|(&pos, mines)| marks[pos] = mines);
    }
}

fn assert_explained(puzzle: &Position, solution: &Layout) {
    let mut marks = Marks::filled(puzzle.dims(), None);
    write_in(&mut marks, puzzle.pencil_explain().unwrap().steps());
    let is_open = |pos: Pos| matches!(puzzle[pos], Cell::Hidden | Cell::Flag);
    let wanted = Marks::from_fn(puzzle.dims(), |pos| is_open(pos).then(|| solution.mines_at(pos)));
    assert_eq!(marks, wanted, "{puzzle:?}");
}

#[test]
fn a_new_puzzle_has_one_solution_its_grade_and_no_clue_that_could_go() {
    for &grade in Grade::ALL {
        for (kind, (generator, symmetry)) in kinds(grade).into_iter().enumerate() {
            for board in generator.puzzles(2) {
                let board = board.unwrap_or_else(|error| panic!("kind {kind}: {error}"));
                let (puzzle, solution) = (board.position(), board.layout().unwrap());
                assert_eq!(plain_layouts(puzzle), std::slice::from_ref(solution), "{puzzle:?}");
                assert_eq!(plain_grade(puzzle), Some(grade), "{puzzle:?}");
                assert_eq!(puzzle.pencil_solve(), Ok(Solutions::Unique(solution.clone(), grade)));
                for without in thinner(puzzle, symmetry) {
                    assert!(!PlainGrader::solves(&without, grade), "{grade}: {without:?}");
                }
                assert_explained(puzzle, solution);
            }
        }
    }
}

#[test]
fn a_large_expert_puzzle_has_a_second_solution_without_any_one_clue() {
    let generator = Generator::new(Dims::new(18, 18).unwrap(), Grade::Expert);
    let puzzle = generator.generate().unwrap().into_position();
    assert_eq!(puzzle.count().unwrap(), 1);
    for without in thinner(&puzzle, ClueSymmetry::None) {
        assert_ne!(without.count().unwrap(), 1);
    }
}

#[test]
fn the_search_for_a_second_solution_agrees_with_the_count_on_every_kind() {
    for (generator, symmetry) in kinds(Grade::Expert) {
        for board in generator.seed(1).puzzles(20) {
            let puzzle = board.unwrap().into_position();
            let is_unique = |puzzle: &Position| {
                let stacking = minecount::Stacking::Uniform;
                puzzle.clone().with_per_cell(puzzle.per_cell(), stacking).unwrap().count().unwrap()
                    == 1
            };
            assert!(is_unique(&puzzle), "{puzzle:?}");
            assert!(!thinner(&puzzle, symmetry).iter().any(is_unique), "{puzzle:?}");
        }
    }
}

#[test]
fn hints_alone_finish_a_puzzle() {
    for (generator, _) in kinds(Grade::Expert) {
        let puzzle = generator.generate().unwrap().into_position();
        let mut marks = Marks::filled(puzzle.dims(), None);
        while let Hint::Steps(steps) = puzzle.pencil_hint(&marks).unwrap() {
            let before = marks.clone();
            write_in(&mut marks, &steps);
            assert_ne!(marks, before);
        }
        assert!(puzzle.pencil_check_marks(&marks).unwrap().is_solved());
    }
}

#[test]
fn a_seed_gives_the_same_puzzle_everywhere_and_each_grade_its_own() {
    let of = |grade| Generator::new(Dims::new(4, 6).unwrap(), grade).seed(1);
    let [first, second] = [0, 1].map(|index| of(Grade::Easy).puzzle(index).unwrap());
    assert_eq!(first.position().to_string(), "4 6 6\n......\n134..0\n1..4..\n12....");
    assert_ne!(first, second);
    let solutions: BTreeSet<String> = Grade::ALL
        .iter()
        .map(|&it| of(it).generate().unwrap().layout().unwrap().to_string())
        .collect();
    assert_eq!(solutions.len(), Grade::ALL.len());
}

#[test]
fn what_cannot_be_made_is_refused() {
    let generator = Generator::new(Dims::new(3, 4).unwrap(), Grade::Hard);
    assert_refused(generator.clone().mines(13).validate(), "no room for 13 mines");
    assert_refused(generator.clone().per_cell(0).validate(), "found 0");
    assert_refused(generator.clone().symmetry(ClueSymmetry::QuarterTurn).validate(), "square");
    let kind = |generator: Generator| generator.generate().unwrap_err().kind();
    assert_eq!(kind(generator.clone().mines(0).attempts(100)), ErrorKind::NotFound);
    assert_eq!(kind(generator.budget(Budget::new().max_steps(5))), ErrorKind::GaveUp);
}

#[test]
fn marks_are_read_and_compared_with_the_solution() {
    let puzzle: Position = "2 3 ?\n...\n121".parse().unwrap();
    let read = |text: &str| read_marks(text.as_bytes(), &puzzle);
    let standing = puzzle.pencil_check_marks(&read("* * x\n1 2 1").unwrap()).unwrap();
    assert_eq!((standing.wrong(), standing.missing()), (&[Pos::new(0, 1), Pos::new(0, 2)][..], 1));
    assert!(puzzle.pencil_check_marks(&read("*.*\n...").unwrap()).unwrap().is_solved());
    assert_refused(read("...\n131"), "line 2, column 2");
    assert_refused(read("..\n121"), "2 cells, not 3");
    assert_refused(read("..."), "end after 1 of 2 rows");
    assert_refused(read("...\n...\n..."), "beyond");
    assert_refused(puzzle.pencil_hint(&Marks::filled(Dims::new(1, 1).unwrap(), None)), "marks are");
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn any_puzzle_has_the_solutions_and_the_grade_of_brute_force(
        puzzle in prop_oneof![positions(4), variant_positions(3, 3, 4), variant_positions(4, 1, 8)],
    ) {
        let layouts = plain_layouts(&puzzle);
        match puzzle.pencil_solve()? {
            Solutions::None(_) => prop_assert!(layouts.is_empty()),
            Solutions::Unique(only, grade) => {
                prop_assert_eq!(&layouts, std::slice::from_ref(&only));
                prop_assert_eq!(plain_grade(&puzzle), Some(grade));
                let without_total = plain_layouts(&puzzle.clone().with_total(Total::Unknown));
                prop_assert_eq!(puzzle.pencil_needs_total()?, without_total.len() > 1);
                assert_explained(&puzzle, &only);
            }
            Solutions::Multiple(one, other) => {
                prop_assert!(one != other && layouts.contains(&one) && layouts.contains(&other));
            }
        }
    }
}
