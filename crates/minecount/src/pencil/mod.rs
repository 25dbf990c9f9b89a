//! Pencil puzzles: all the clues are given at the start, nothing opens, and the one layout is to be found.
//!
//! A puzzle is a [`Position`](crate::Position), so it may have any adjacency, several mines a cell, and
//! sums. Mosaic is one whose clues are all sums over a cell and its neighbours.
//!
//! ```
//! use minecount::Dims;
//! use minecount::pencil::{ClueSymmetry, Generator, Grade, Picture};
//!
//! let generator = Generator::new(Dims::new(8, 8)?, Grade::Hard).symmetry(ClueSymmetry::HalfTurn);
//! let puzzle = generator.seed(1).generate()?.into_position();
//! let (solution, grade) = puzzle.pencil_solve()?.into_unique()?;
//! assert_eq!((solution.mine_count(), grade), (16, Grade::Hard));
//! assert!(Picture::of(&puzzle).to_svg().contains("Mines: 16"));
//! # Ok::<(), minecount::Error>(())
//! ```

#[cfg(feature = "pdf")]
mod booklet;
mod clues;
mod deal;
mod deduce;
mod figure;
mod generator;
mod grade;
mod help;
mod marks;
mod picture;
mod rival;
mod solve;
mod symmetry;
mod thin;

#[cfg(feature = "pdf")]
pub use booklet::{Booklet, Phrase};
pub use figure::gallery_svg;
pub use generator::Generator;
pub use grade::Grade;
pub use help::{Explanation, Hint, Standing};
pub use marks::{Marks, read_marks};
pub use picture::Picture;
#[cfg(feature = "pdf")]
pub use puzzle_print::{Duplicate, Length, PageSize, Sections};
pub use solve::Solutions;
pub use symmetry::ClueSymmetry;
