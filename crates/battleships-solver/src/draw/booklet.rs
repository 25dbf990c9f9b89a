//! Pages of puzzles, with the solutions at the back. Lengths are in points.

use super::fonts::Fonts;
use super::pdf::Document;
use super::picture::Picture;
use super::scene::{Face, GREY, INK, Paint, Point, Scene, Text};
use crate::{Error, Grade, Puzzle, Solution};

const MARGIN: f32 = 48.0;
const GUTTER: f32 = 26.0;
/// The height of the line that numbers a puzzle.
const LABEL: f32 = 20.0;
/// A square is no larger than this, however small the board.
const MAX_SQUARE: f32 = 36.0;
const RULES: [&str; 2] = [
    "Find the fleet shown under each grid. Ships lie across or down, and never touch, not even at a corner.",
    "Each number counts the ship squares in its row or column. Waves are water.",
];

/// The size of a booklet's pages.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Default)]
#[non_exhaustive]
pub enum Paper {
    /// 210 by 297 mm.
    #[default]
    A4,
    /// 8.5 by 11 inches.
    Letter,
}

impl Paper {
    /// Every size.
    pub const ALL: &[Self] = &[Self::A4, Self::Letter];
}

grid_core::named_choices!(Paper, Error, {
    A4 => "a4",
    Letter => "letter",
});

/// A printable book of puzzles (feature `pdf`).
///
/// ```
/// use battleships_solver::draw::{Booklet, Paper};
/// use battleships_solver::{Dims, Generator, Grade};
/// let mut booklet = Booklet::new("Harbour Puzzles").paper(Paper::Letter);
/// for puzzle in Generator::new(Dims::new(8, 8)?, Grade::Easy).puzzles(2) {
///     let puzzle = puzzle?;
///     booklet.add(&puzzle, Some(Grade::Easy), puzzle.solve()?.solution());
/// }
/// assert!(booklet.to_pdf()?.starts_with(b"%PDF"));
/// # Ok::<(), battleships_solver::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct Booklet {
    title: String,
    paper: Paper,
    per_page: Option<usize>,
    font: Option<Vec<u8>>,
    entries: Vec<Entry>,
}

#[derive(Debug, Clone)]
struct Entry {
    puzzle: Puzzle,
    grade: Option<Grade>,
    solution: Option<Solution>,
}

impl Booklet {
    /// The most puzzles on a page.
    pub const MAX_PER_PAGE: usize = 12;

    /// An empty one on A4.
    pub fn new(title: impl ToString) -> Self {
        let title = title.to_string().split_whitespace().collect::<Vec<_>>().join(" ");
        Self { title, paper: Paper::A4, per_page: None, font: None, entries: Vec::new() }
    }

    /// Chooses the paper.
    #[must_use]
    pub fn paper(self, paper: Paper) -> Self {
        Self { paper, ..self }
    }

    /// Puts so many puzzles on a page, rather than as many as leave room to write.
    #[must_use]
    pub fn per_page(self, puzzles: usize) -> Self {
        Self { per_page: Some(puzzles), ..self }
    }

    /// Sets the headings in this TrueType or OpenType font. The built-in one covers the Latin, Greek
    /// and Cyrillic scripts.
    #[must_use]
    pub fn heading_font(self, file: Vec<u8>) -> Self {
        Self { font: Some(file), ..self }
    }

    /// Adds a puzzle, with the grade to print over it and the solution to print at the back.
    pub fn add(&mut self, puzzle: &Puzzle, grade: Option<Grade>, solution: Option<&Solution>) {
        self.entries.push(Entry { puzzle: puzzle.clone(), grade, solution: solution.cloned() });
    }

    /// The document. The same booklet always gives the same bytes.
    ///
    /// # Errors
    /// If there is no puzzle, the number on a page is out of range, or the font cannot be read or
    /// lacks a character of the title.
    pub fn to_pdf(&self) -> Result<Vec<u8>, Error> {
        let sides = self
            .entries
            .iter()
            .map(|entry| entry.puzzle.dims().rows().max(entry.puzzle.dims().cols()));
        let (puzzles, solutions) =
            match sides.max().ok_or_else(|| Error::invalid("a booklet needs a puzzle"))? {
                ..=8 => (6, 12),
                9..=12 => (4, 12),
                13..=16 => (2, 6),
                17..=32 => (1, 4),
                _ => (1, 1),
            };
        let puzzles = self.per_page.unwrap_or(puzzles);
        if !(1..=Self::MAX_PER_PAGE).contains(&puzzles) {
            return Err(Error::invalid(format!(
                "a page holds 1 to {} puzzles",
                Self::MAX_PER_PAGE
            )));
        }
        let fonts = Fonts::new(self.font.as_deref())?;
        let mut document = Document::new(&self.title, &fonts);
        let numbered: Vec<(usize, &Entry)> = (1..).zip(&self.entries).collect();
        let solved: Vec<_> =
            numbered.iter().copied().filter(|(_, entry)| entry.solution.is_some()).collect();
        let front = numbered.chunks(puzzles).map(|entries| (entries, puzzles, false));
        for (number, (entries, slots, is_back)) in (1..)
            .zip(front.chain(solved.chunks(solutions).map(|entries| (entries, solutions, true))))
        {
            let (mut page, top) =
                self.blank_page(number, is_back, fonts.width(&self.title, Face::Heading)?);
            lay_out(&mut page, top, entries, slots, is_back);
            document.add_page(&page)?;
        }
        document.finish()
    }

    /// A page with its head and foot, and the height at which the puzzles begin.
    fn blank_page(&self, number: usize, is_back: bool, title_width: f32) -> (Scene, f32) {
        let size @ [width, height] =
            if self.paper == Paper::A4 { [595.28, 841.89] } else { [612.0, 792.0] };
        let (mut page, right) = (Scene { size, ..Scene::default() }, width - MARGIN);
        let (wanted, room) =
            if number == 1 { (30.0_f32, right - MARGIN) } else { (13.0, right - MARGIN - 90.0) };
        let mut y = MARGIN + 0.8 * wanted;
        page.texts.push(Text {
            anchor: 0.0,
            ..Text::centred(&self.title, [MARGIN, y], wanted.min(room / title_width), Face::Heading)
        });
        page.texts.extend(is_back.then(|| Text {
            anchor: 1.0,
            ..Text::centred("SOLUTIONS", [right, y], 10.0, Face::Bold)
        }));
        y += 0.4 * wanted + 2.0;
        page.line([MARGIN, y], [right, y], Paint::Stroke(INK, wanted / 15.0));
        if number == 1 {
            let may_touch = self.entries.iter().any(|entry| entry.puzzle.touching());
            for rule in RULES.map(|rule| {
                if may_touch {
                    rule.replace("never touch, not even at a corner", "touch only where it says so")
                } else {
                    rule.to_owned()
                }
            }) {
                y += 14.0;
                page.texts.push(Text {
                    anchor: 0.0,
                    ..Text::centred(rule, [MARGIN, y + 2.0], 9.0, Face::Regular)
                });
            }
        }
        page.texts.push(Text {
            color: GREY,
            ..Text::centred(number, [width / 2.0, height - 0.6 * MARGIN], 9.0, Face::Regular)
        });
        (page, y + 22.0)
    }
}

fn lay_out(page: &mut Scene, top: f32, entries: &[(usize, &Entry)], slots: usize, is_back: bool) {
    let columns = [3, 7].iter().filter(|&&from| slots >= from).count() + 1;
    let rows = slots.div_ceil(columns);
    let share = |length: f32, parts: usize| (length + GUTTER) / parts as f32 - GUTTER;
    let slot: Point =
        [share(page.size[0] - 2.0 * MARGIN, columns), share(page.size[1] - MARGIN - top, rows)];
    for (i, &(number, entry)) in entries.iter().enumerate() {
        let picture = entry
            .solution
            .iter()
            .filter(|_| is_back)
            .fold(Picture::of(&entry.puzzle), Picture::solution);
        let scene = picture.scene(!is_back);
        let scale =
            (slot[0] / scene.size[0]).min((slot[1] - LABEL) / scene.size[1]).min(MAX_SQUARE);
        let x = MARGIN
            + (i % columns) as f32 * (slot[0] + GUTTER)
            + (slot[0] - scene.size[0] * scale) / 2.0;
        let y = top + (i / columns) as f32 * (slot[1] + GUTTER) + LABEL;
        page.texts.push(Text {
            anchor: 0.0,
            ..Text::centred(number, [x, y - 6.0], if is_back { 11.0 } else { 15.0 }, Face::Serif)
        });
        let end = x + (entry.puzzle.dims().cols() as f32 * scale).max(70.0);
        let grade = entry.grade.filter(|_| !is_back).map(|grade| {
            Text::centred(grade.name().to_uppercase(), [end, y - 6.0], 8.0, Face::Bold)
        });
        page.texts.extend(grade.map(|grade| Text { anchor: 1.0, color: GREY, ..grade }));
        page.place(scene, [x, y], scale);
    }
}
