//! `render`: SVG pictures and PDF booklets.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

use battleships_solver::answer::{BookletEntry, View};
use battleships_solver::draw::{Booklet, Paper, Picture, gallery_svg};
use battleships_solver::{Error, Puzzle, Solver};
use clap::Args;
use cli_support::{Failure, Input, Session, write_whole_file};

use crate::source::Source;

/// A document is built in memory, so its puzzles are limited.
const MAX_PUZZLES: usize = 10_000;
/// What a square takes while its document is drawn, as measured on solved 10x10 boards.
const SVG_BYTES_PER_SQUARE: u64 = 600;
const PDF_BYTES_PER_SQUARE: u64 = 200;
/// Far more than a font for every script takes.
const MAX_FONT_BYTES: usize = 64 << 20;

#[derive(Args)]
#[command(about = None, long_about = None)]
pub struct Request {
    #[command(flatten)]
    source: Source,
    /// The file to write: OUT.svg or OUT.pdf
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    /// A heading [default: none in SVG, Battleships in PDF]
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// SVG: show the solution
    #[arg(long, group = "view")]
    solution: bool,
    /// SVG: show step N of the explanation
    #[arg(long, value_name = "N", group = "view")]
    step: Option<usize>,
    /// SVG: show case K of that step, if it is a case split
    #[arg(long, value_name = "K", requires = "step")]
    case: Option<usize>,
    /// SVG: show each square's chance of holding a ship
    #[arg(long, group = "view")]
    heat: bool,
    /// PDF: the size of the pages [default: a4]
    #[arg(long, value_name = "a4|letter")]
    paper: Option<Paper>,
    /// PDF: puzzles on a page, up to 12 [default: by their size]
    #[arg(long, value_name = "N")]
    per_page: Option<usize>,
    /// PDF: a TrueType or OpenType font for the title, if it is not in Latin, Greek or Cyrillic
    #[arg(long, value_name = "FILE")]
    font: Option<PathBuf>,
}

impl Request {
    fn view(&self) -> View {
        match self.step {
            Some(step) => self.case.map_or(View::Step(step), |case| View::Case(step, case)),
            None if self.heat => View::Heat,
            None if self.solution => View::Solution,
            None => View::Puzzle,
        }
    }
}

pub fn render(session: &Session, request: &Request) -> Result<(), Failure> {
    let for_svg = request.view() != View::Puzzle;
    let for_pdf = request.paper.is_some() || request.per_page.is_some() || request.font.is_some();
    let contents = match request.output.extension().map(|ending| ending.to_ascii_lowercase()) {
        Some(ending) if ending == "svg" && !for_pdf => gallery(session, request)?,
        Some(ending) if ending == "pdf" && !for_svg => booklet(session, request)?,
        Some(ending) if ending == "svg" => {
            return Err(Failure::invalid("--paper, --per-page and --font are for a PDF booklet"));
        }
        Some(ending) if ending == "pdf" => {
            return Err(Failure::invalid(
                "--solution, --step and --heat are for SVG; a booklet has its solutions at the back",
            ));
        }
        _ => {
            return Err(Failure::invalid(format!(
                "cannot tell the format of {}; end its name with .svg or .pdf",
                request.output.display()
            )));
        }
    };
    contents.map_or(Ok(()), |contents| write_whole_file(&request.output, &contents))
}

/// What `make` gives for every puzzle; `None` if any has failed, which has then been reported.
/// The document may take `bytes_per_square` while it is drawn.
fn each<T: Send>(
    session: &Session,
    request: &Request,
    bytes_per_square: u64,
    make: impl Fn(&Solver, Puzzle) -> Result<T, Error> + Sync,
) -> Result<Option<Vec<T>>, Failure> {
    let (name, puzzles) = request.source.open(session)?;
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
        let item = make(&Solver::new().budget(out.budget()), puzzle)?;
        made.lock().unwrap_or_else(PoisonError::into_inner).insert(out.number(), item);
        Ok(())
    })?;
    let made = made.into_inner().unwrap_or_else(PoisonError::into_inner);
    Ok((made.len() == count).then(|| made.into_values().collect()))
}

fn gallery(session: &Session, request: &Request) -> Result<Option<Vec<u8>>, Failure> {
    let pictures = each(session, request, SVG_BYTES_PER_SQUARE, |solver, puzzle| {
        let picture = request.view().picture(solver, &puzzle)?;
        Ok(request.title.iter().fold(picture, Picture::title))
    })?;
    let Some(pictures) = pictures else { return Ok(None) };
    session.within_timeout(move || Some(gallery_svg(&pictures).into_bytes()))
}

fn booklet(session: &Session, request: &Request) -> Result<Option<Vec<u8>>, Failure> {
    let booklet = Booklet::new(request.title.as_deref().unwrap_or("Battleships"))
        .paper(request.paper.unwrap_or_default());
    let mut booklet = request.per_page.into_iter().fold(booklet, Booklet::per_page);
    if let Some(path) = &request.font {
        booklet =
            booklet.heading_font(Input::open(Some(path))?.read_whole("a font", MAX_FONT_BYTES)?);
    }
    let entries = each(session, request, PDF_BYTES_PER_SQUARE, |solver, puzzle| {
        Ok((BookletEntry::of(solver, &puzzle)?, puzzle))
    })?;
    let Some(entries) = entries else { return Ok(None) };
    for (entry, puzzle) in &entries {
        booklet.add(puzzle, entry.grade(), Some(entry.solution()));
    }
    Ok(Some(session.within_timeout(move || booklet.to_pdf())??))
}
