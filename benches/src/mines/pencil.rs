//! What a new pencil puzzle costs, against a hard 10x10 Battleships puzzle.

use battleships_solver as ships;
use minecount::Neighborhood::{Hex, King, Knight, Orthogonal};
use minecount::Topology::{Flat, Torus};
use minecount::pencil::{ClueSymmetry, Generator, Grade, Solutions};
use minecount::{Adjacency, Dims, Neighborhood, Topology};

use crate::measure::{Outcome, SEED, Size, best_time, ensure};
use crate::report::{figure, markdown, time};

/// Each kind: its name, its side and neighbours, how many puzzles of a grade are made, and its settings.
type Kind = (&'static str, usize, (Neighborhood, Topology), u64, fn(Generator) -> Generator);

const USUAL: (Neighborhood, Topology) = (King, Flat);
const KINDS: [Kind; 12] = [
    ("10x10", 10, USUAL, 100, |it| it),
    ("10x10, no total", 10, USUAL, 100, |it| it.states_total(false)),
    ("10x10, half-turn symmetry", 10, USUAL, 100, |it| it.symmetry(ClueSymmetry::HalfTurn)),
    ("10x10 Mosaic, no total", 10, USUAL, 30, |it| it.mosaic(true).states_total(false)),
    ("10x10, line totals", 10, USUAL, 30, |it| it.line_sums(true)),
    ("10x10, up to 3 mines a cell", 10, USUAL, 30, |it| it.per_cell(3)),
    ("10x10 torus, no total", 10, (King, Torus), 30, |it| it.states_total(false)),
    ("10x10 knight, no total", 10, (Knight, Flat), 30, |it| it.states_total(false)),
    ("10x10 hex, no total", 10, (Hex, Flat), 30, |it| it.states_total(false)),
    ("10x10 orthogonal, no total", 10, (Orthogonal, Flat), 30, |it| it.states_total(false)),
    ("30x30", 30, USUAL, 10, |it| it),
    ("50x50", 50, USUAL, 3, |it| it),
];
const BATTLESHIPS: u64 = 200;

/// A row for Battleships, and one for each kind with a column for each grade.
pub fn table(size: Size) -> Outcome<String> {
    let generator = ships::Generator::new(Dims::new(10, 10)?, ships::Grade::Hard).seed(SEED);
    let count = size.of(BATTLESHIPS) as usize;
    let (seconds, puzzles) = best_time(|| generator.puzzles(count).collect::<Result<Vec<_>, _>>());
    for puzzle in puzzles? {
        puzzle.solve()?.into_unique()?;
    }
    let unit = seconds / count as f64;
    let mut rows = vec![["Battleships 10x10", "", "", &time(unit), ""].map(str::to_owned).to_vec()];
    for (name, side, (rule, topology), count, settings) in KINDS {
        let adjacency = Adjacency::new(Dims::new(side, side)?, rule, topology)?;
        let (mut row, count) = (vec![name.to_owned()], size.of(count) as usize);
        for &grade in Grade::ALL {
            let generator = settings(Generator::on(adjacency.clone(), grade).seed(SEED));
            let (seconds, boards) =
                best_time(|| generator.puzzles(count).collect::<Result<Vec<_>, _>>());
            for board in boards? {
                let solution = board.layout().ok_or("no solution")?.clone();
                let is_right =
                    board.position().pencil_solve()? == Solutions::Unique(solution, grade);
                ensure(is_right && board.position().count()? == 1, name)?;
            }
            let each = seconds / count as f64;
            row.push(format!("{} ({})", time(each), figure(each / unit)));
        }
        rows.push(row);
    }
    Ok(markdown(&["Puzzle", "Easy", "Medium", "Hard", "Expert"], rows))
}
