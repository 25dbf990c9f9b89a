//! Pictures of puzzles: for the terminal, as SVG, and with the `pdf` feature as a booklet.
//!
//! ```
//! use battleships_solver::{Puzzle, draw::Picture};
//! let puzzle: Puzzle = "3x1f3,0,0,1:1,1,1,3,".parse()?;
//! let solution = puzzle.solve()?.into_unique()?;
//! assert!(Picture::of(&puzzle).solution(&solution).to_terminal(false).contains("◀━■━▶"));
//! # Ok::<(), battleships_solver::Error>(())
//! ```

#[cfg(feature = "pdf")]
mod booklet;
mod figure;
mod legend;
mod parts;
mod picture;
mod terminal;

#[cfg(feature = "pdf")]
pub use booklet::{Booklet, Phrase};
pub use figure::gallery_svg;
pub use picture::Picture;
#[cfg(feature = "pdf")]
pub use puzzle_print::{Duplicate, Length, PageSize, Sections};
