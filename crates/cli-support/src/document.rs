//! What the commands that print puzzles share: SVG pictures and PDF booklets.

use std::collections::BTreeMap;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use clap::Args;
use puzzle_print::{Book, Printable};
use solver_support::{Budget, Error};

use crate::book::BookFlags;
use crate::draft::is_same_place;
use crate::lock::lock;
use crate::{Failure, Session, write_whole_file};

/// A document is built in memory, so its puzzles are limited.
const MAX_PUZZLES: usize = 10_000;
/// What a square takes while an SVG is drawn, as measured on solved 10x10 boards.
const SVG_BYTES_PER_SQUARE: u64 = 600;
const FOR_A_BOOK: &str =
    "--paper, --per-page, --font and the other flags of a book are for a PDF booklet";

/// How a command draws a puzzle as SVG.
pub struct Pictures<'a, P, Picture> {
    /// The flags that only a picture takes, as a list for a message.
    pub flags: &'a str,
    /// Whether one of them was given.
    pub has_flags: bool,
    /// Works out the picture of a puzzle.
    pub draw: &'a (dyn Fn(&P, Budget) -> Result<Picture, Error> + Sync),
    /// Writes pictures as one document.
    pub to_svg: fn(&[Picture]) -> String,
}

/// The flags that name a document and shape it.
#[derive(Args)]
#[command(about = None, long_about = None)]
pub struct Document {
    /// The file to write: OUT.svg or OUT.pdf
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    /// SVG: write a file for each puzzle, with its number after the name
    #[arg(long)]
    each: bool,
    /// The number of the first puzzle, in a booklet or with --each [default: 1]
    #[arg(long, value_name = "N")]
    first_number: Option<u32>,
    #[command(flatten)]
    book: BookFlags,
}

impl Document {
    /// Those of `count` puzzles.
    fn numbers(&self, count: usize) -> Range<u64> {
        let first = u64::from(self.first_number.unwrap_or(1));
        first..first + count as u64
    }

    /// Writes the puzzles that `open` gives, with the name of their input, as pictures or as a book
    /// with this `title`.
    ///
    /// # Errors
    /// If the flags do not suit the kind of file, or it cannot be made or written.
    pub fn write<P: Printable, Picture: Send + 'static, Items>(
        &self,
        session: &Session,
        open: impl FnOnce() -> Result<(String, Items), Failure>,
        title: Option<&str>,
        drawing: &Pictures<'_, P, Picture>,
    ) -> Result<(), Failure>
    where
        Items: Iterator<Item = Result<P, Failure>>,
    {
        let for_svg = drawing.has_flags || self.each;
        let for_pdf =
            self.book != BookFlags::default() || self.first_number.is_some() && !self.each;
        let ending = self.output.extension().unwrap_or_default().to_ascii_lowercase();
        let refusal = match ending.to_str() {
            Some("svg") if !for_pdf => return pictures(session, self, open()?, drawing),
            Some("pdf") if !for_svg => return booklet(session, self, open()?, title),
            Some("svg") => FOR_A_BOOK.to_owned(),
            Some("pdf") => format!(
                "{} and --each are for SVG; a booklet has its solutions at the back",
                drawing.flags
            ),
            _ => format!(
                "cannot tell the format of {}; end its name with .svg or .pdf",
                self.output.display()
            ),
        };
        Err(Failure::invalid(refusal))
    }
}

/// What `make` gives for every puzzle; `None` if any has failed, which has then been reported.
/// The document may take `bytes_per_square` while it is drawn.
fn each<P: Printable, T: Send>(
    session: &Session,
    (name, puzzles): (String, impl Iterator<Item = Result<P, Failure>>),
    bytes_per_square: u64,
    make: impl Fn(Budget, P) -> Result<T, Error> + Sync,
) -> Result<Option<Vec<T>>, Failure> {
    let puzzles: Vec<_> = puzzles.take(MAX_PUZZLES + 1).collect();
    let (count, made) = (puzzles.len(), Mutex::new(BTreeMap::new()));
    if count > MAX_PUZZLES {
        return Err(Failure::invalid(format!(
            "{name}: a document holds at most {MAX_PUZZLES} puzzles"
        )));
    }
    let squares: usize = puzzles.iter().flatten().map(|puzzle| puzzle.dims().area()).sum();
    session.must_fit_memory(squares as u64 * bytes_per_square)?;
    session.progress().set_total(count as u64);
    session.batch(&name, puzzles.into_iter(), |puzzle, out| {
        let item = make(out.budget(), puzzle)?;
        lock(&made).insert(out.number(), item);
        Ok(())
    })?;
    let made = made.into_inner().unwrap_or_else(PoisonError::into_inner);
    Ok((made.len() == count).then(|| made.into_values().collect()))
}

fn pictures<P: Printable, Picture: Send + 'static>(
    session: &Session,
    request: &Document,
    input: (String, impl Iterator<Item = Result<P, Failure>>),
    drawing: &Pictures<'_, P, Picture>,
) -> Result<(), Failure> {
    let Pictures { draw, to_svg, .. } = *drawing;
    let pictures =
        each(session, input, SVG_BYTES_PER_SQUARE, |budget, puzzle| draw(&puzzle, budget))?;
    let Some(pictures) = pictures else { return Ok(()) };
    if !request.each {
        let svg = session.within_timeout(move || to_svg(&pictures))?;
        return write_whole_file(&request.output, svg.as_bytes());
    }
    let numbers = request.numbers(pictures.len());
    let digits = (numbers.end - 1).to_string().len();
    for (number, picture) in numbers.zip(pictures) {
        let path = with_suffix(&request.output, &format!("-{number:0digits$}."));
        write_whole_file(&path, to_svg(&[picture]).as_bytes())?;
    }
    Ok(())
}

/// `path` with `suffix` in place of the dot before its extension.
fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(suffix);
    name.push(path.extension().unwrap_or_default());
    path.with_file_name(name)
}

fn booklet<P: Printable>(
    session: &Session,
    request: &Document,
    input: (String, impl Iterator<Item = Result<P, Failure>>),
    title: Option<&str>,
) -> Result<(), Failure> {
    let solutions_to = request.book.solutions_to.as_deref();
    if solutions_to.is_some_and(|path| is_same_place(path, &request.output)) {
        return Err(Failure::invalid("--solutions-to names the file of the puzzles"));
    }
    let booklet = request.book.empty::<P>(title)?;
    let mut booklet = booklet.first_number(request.first_number.unwrap_or(1));
    let entries = each(session, input, Book::<P>::BYTES_PER_SQUARE, |budget, puzzle| {
        Ok((puzzle.solved(budget)?, puzzle))
    })?;
    let Some(entries) = entries else { return Ok(()) };
    let (numbers, sections) = (request.numbers(entries.len()), request.book.named_sections());
    if let Some((number, _)) =
        sections.iter().find(|(number, _)| !numbers.contains(&(*number as u64)))
    {
        let (first, last) = (numbers.start, numbers.end - 1);
        return Err(Failure::invalid(format!(
            "--section {number}: the puzzles are {first} to {last}"
        )));
    }
    for (number, ((grade, solution), puzzle)) in numbers.zip(&entries) {
        if let Some((_, title)) = sections.iter().rfind(|(first, _)| *first as u64 == number) {
            booklet.section(title);
        }
        booklet.add(puzzle, *grade, Some(solution));
    }
    booklet.duplicates().iter().for_each(|duplicate| session.warn("", duplicate));
    let has_solutions_apart = solutions_to.is_some();
    let (puzzles, solutions) = session.within_timeout(move || {
        (booklet.to_pdf(), has_solutions_apart.then(|| booklet.solutions_to_pdf()))
    })?;
    let (puzzles, solutions) = (puzzles?, solutions.transpose()?);
    if let Some((path, solutions)) = solutions_to.zip(solutions) {
        write_whole_file(path, &solutions)?;
    }
    write_whole_file(&request.output, &puzzles)
}
