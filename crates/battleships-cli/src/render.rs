//! `render`: SVG pictures and PDF booklets.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

use battleships_solver::draw::{Booklet, Paper, Picture, gallery_svg};
use battleships_solver::{Puzzle, Solver};
use clap::Args;
use cli_support::{Failure, Input, Session, write_whole_file};

use crate::source::Source;

/// A document is built in memory, so its puzzles are limited.
const MAX_PUZZLES: usize = 10_000;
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

pub fn render(session: &Session, request: &Request) -> Result<(), Failure> {
    let for_svg = request.solution || request.heat || request.step.is_some();
    let for_pdf = request.paper.is_some() || request.per_page.is_some() || request.font.is_some();
    let contents = match request.output.extension().map(|ending| ending.to_ascii_lowercase()) {
        Some(ending) if ending == "svg" && !for_pdf => {
            each(session, request, picture)?.map(|pictures| gallery_svg(&pictures).into_bytes())
        }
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
fn each<T: Send>(
    session: &Session,
    request: &Request,
    make: impl Fn(&Request, &Solver, Puzzle) -> Result<T, Failure> + Sync,
) -> Result<Option<Vec<T>>, Failure> {
    let ((name, puzzles), solver) =
        (request.source.open()?, Solver::new().budget(session.budget()));
    let puzzles: Vec<_> = puzzles.take(MAX_PUZZLES + 1).collect();
    let (count, made) = (puzzles.len(), Mutex::new(BTreeMap::new()));
    if count > MAX_PUZZLES {
        return Err(Failure::invalid(format!(
            "{name}: a document holds at most {MAX_PUZZLES} puzzles"
        )));
    }
    session.progress().set_total(count as u64);
    session.batch(&name, puzzles.into_iter(), |puzzle, printer| {
        let item = make(request, &solver, puzzle)?;
        made.lock().unwrap_or_else(PoisonError::into_inner).insert(printer.number(), item);
        Ok(())
    })?;
    let made = made.into_inner().unwrap_or_else(PoisonError::into_inner);
    Ok((made.len() == count).then(|| made.into_values().collect()))
}

fn picture(request: &Request, solver: &Solver, puzzle: Puzzle) -> Result<Picture, Failure> {
    let picture = request.title.iter().fold(Picture::of(&puzzle), Picture::title);
    let unsolvable = || Failure::invalid("the puzzle has no solution");
    if let Some(number) = request.step {
        let explanation = solver.explain(&puzzle)?.ok_or_else(unsolvable)?;
        let steps = explanation.steps();
        let step = steps
            .get(number.wrapping_sub(1))
            .ok_or_else(|| Failure::invalid(format!("the steps are 1 to {}", steps.len())))?;
        Ok(picture.settled_by(&steps[..number - 1]).step(step))
    } else if request.heat {
        let odds = solver.probabilities(&puzzle)?.ok_or_else(unsolvable)?;
        Ok(picture.heat(&odds).highlight(odds.best_shot()))
    } else if request.solution {
        Ok(picture.solution(&solver.solve(&puzzle).and_then(|outcome| outcome.into_unique())?))
    } else {
        Ok(picture)
    }
}

fn booklet(session: &Session, request: &Request) -> Result<Option<Vec<u8>>, Failure> {
    let booklet = Booklet::new(request.title.as_deref().unwrap_or("Battleships"))
        .paper(request.paper.unwrap_or_default());
    let mut booklet = request.per_page.into_iter().fold(booklet, Booklet::per_page);
    if let Some(path) = &request.font {
        booklet =
            booklet.heading_font(Input::open(Some(path))?.read_whole("a font", MAX_FONT_BYTES)?);
    }
    let entries = each(session, request, |_, solver, puzzle| {
        let solution = solver.solve(&puzzle).and_then(|outcome| outcome.into_unique())?;
        let rating = if puzzle.touching() { None } else { solver.grade(&puzzle)? };
        Ok((puzzle, rating.map(|rating| rating.grade()), solution))
    })?;
    let Some(entries) = entries else { return Ok(None) };
    entries
        .iter()
        .for_each(|(puzzle, grade, solution)| booklet.add(puzzle, *grade, Some(solution)));
    booklet.to_pdf().map(Some).map_err(Failure::from)
}
