//! `pencil`: the commands for pencil puzzles.

use std::fmt;
use std::path::{Path, PathBuf};

use clap::{Args, Subcommand};
use cli_support::{AdjacencyFlags, Document, Failure, Input, Pictures, Screen, Session};
use minecount::answer::{self, PencilGenerateRequest, PencilSvgRequest, Rows};
use minecount::draw::Picture;
use minecount::format::{self, Format};
use minecount::pencil::{self, Explanation, Hint, Solutions, Standing};
use minecount::{Board, Dims, Layout, Position};

use crate::advice::{cells, steps};
use crate::deferred::Deferred;
use crate::files::print_board;
use crate::show;
use crate::source::Source;

/// Far more than the marks on any puzzle take.
const MAX_MARKS_BYTES: usize = 64 << 20;

pub const EXAMPLES: &str = "Examples:
  minecount pencil generate --size 10x10 --grade hard --count 12 --seed 1 > book.txt
  minecount pencil generate --mosaic --no-total --symmetry half-turn
  minecount pencil grade book.txt
  minecount pencil check --marks mine.txt puzzle.txt
  minecount pencil explain puzzle.txt
  minecount pencil hint --marks mine.txt puzzle.txt
  minecount pencil render book.txt --title Minefields --rules-page -o book.pdf
  minecount pencil render puzzle.txt --solution -o solved.svg

A booklet embeds DejaVu fonts, (c) 2003 Bitstream, Inc. and (c) 2006 Tavmjong Bah; see LICENSE-DEJAVU.";

#[derive(Subcommand)]
pub enum Pencil {
    /// Make puzzles of one grade, with one solution and no clue that could go
    #[command(after_help = EXAMPLES)]
    Generate(Generate),
    /// Give the lowest tier of deductions that solves a puzzle
    #[command(after_help = EXAMPLES)]
    Grade(Deferred<Source>),
    /// Tell whether a puzzle has no solution, one or several; or which marks are wrong
    #[command(after_help = EXAMPLES, visible_alias = "solve")]
    Check(Marked),
    /// Give the steps to the whole solution
    #[command(after_help = EXAMPLES)]
    Explain(Deferred<Source>),
    /// Give the next step, or the marks that are wrong
    #[command(after_help = EXAMPLES)]
    Hint(Marked),
    /// Draw puzzles as SVG, or print them as a PDF booklet with the solutions at the back
    #[command(after_help = EXAMPLES, mut_arg("file", |file| file.help("The puzzles [default: standard input]")))]
    Render(Box<Render>),
}

#[derive(Args)]
#[command(about = None, long_about = None)]
pub struct Generate {
    /// The size of the board [default: 10x10]
    #[arg(long, value_name = "WIDTHxHEIGHT")]
    size: Option<Dims>,
    #[command(flatten)]
    request: PencilGenerateRequest,
    #[command(flatten)]
    adjacency: AdjacencyFlags,
    /// Write the puzzles as text, as puzzlink, which implies --no-total, or with their solutions as json [default: text if that holds them]
    #[arg(long, value_name = "FORMAT", value_parser = puzzle_format)]
    to: Option<Format>,
}

fn puzzle_format(name: &str) -> Result<Format, String> {
    match name.parse() {
        Ok(format @ (Format::Text | Format::PuzzLink | Format::Json)) => Ok(format),
        _ => Err("the choices are text, puzzlink, json".to_owned()),
    }
}

#[derive(Args)]
#[command(about = None, long_about = None)]
pub struct Marked {
    /// A player's grid, with * for a mine, x for an empty cell and . for no mark
    #[arg(long, value_name = "FILE")]
    marks: Option<PathBuf>,
    #[command(flatten)]
    source: Deferred<Source>,
}

#[derive(Args)]
#[command(about = None, long_about = None)]
pub struct Render {
    #[command(flatten)]
    picture: PencilSvgRequest,
    #[command(flatten)]
    document: Document,
    #[command(flatten)]
    source: Source,
}

impl Pencil {
    pub fn run(self, session: &Session) -> Result<(), Failure> {
        match self {
            Self::Generate(generate) => generate.run(session),
            Self::Grade(source) => source.ask(session, &answer::PencilGradeRequest {}, grade),
            Self::Check(Marked { marks: None, source }) => {
                source.ask(session, &answer::PencilCheckRequest {}, checked)
            }
            Self::Check(Marked { marks: Some(path), source }) => {
                let request = answer::PencilCheckMarksRequest { marks: read_marks(&path)? };
                source.ask(session, &request, standing)
            }
            Self::Explain(source) => {
                source.ask(session, &answer::PencilExplainRequest {}, explanation)
            }
            Self::Hint(Marked { marks, source }) => {
                let marks = marks.as_deref().map(read_marks).transpose()?;
                source.ask(session, &answer::PencilHintRequest { marks }, hint)
            }
            Self::Render(render) => render.run(session),
        }
    }
}

impl Generate {
    fn run(mut self, session: &Session) -> Result<(), Failure> {
        self.request.no_total |= self.to == Some(Format::PuzzLink);
        let dims = self.size.map_or_else(|| self.request.dims(), Ok)?;
        let generator = self.request.generator(self.adjacency.on(dims)?, session.budget())?;
        let count = self.request.count.expect("the flag has a default") as u64;
        let to = self.to.or(session.json().then_some(Format::Json));
        session.progress().set_total(count);
        session.batch("", (0..count).map(Ok::<_, Failure>), |index, out| {
            let board =
                generator.puzzle(index).map_err(|it| Failure::of_search(it, "--attempts"))?;
            let puzzle = Board::from(board.position().clone());
            match to {
                Some(Format::Json) => print_board(out, &board, Format::Json),
                Some(format) => print_board(out, &puzzle, format),
                None => {
                    let text = format::write(&puzzle, Format::Text);
                    out.print(text.or_else(|_| format::write(&puzzle, Format::Json))?)
                }
            }
        })
    }
}

impl Render {
    fn run(&self, session: &Session) -> Result<(), Failure> {
        let pictures = Pictures {
            flags: "--solution",
            has_flags: self.picture.solution,
            draw: &|puzzle: &Position, budget| self.picture.picture(puzzle, budget),
            to_svg: pencil::gallery_svg,
        };
        let title = self.picture.title.as_deref();
        self.document.write(session, || self.source.positions(), title, &pictures)
    }
}

fn read_marks(path: &Path) -> Result<Rows, Failure> {
    let input = Input::open(Some(path))?;
    let file = Some(input.name().to_owned());
    Ok(Rows { text: input.read_whole("the marks", MAX_MARKS_BYTES)?, file })
}

/// The puzzle of `board` with the mines of `layout` in it.
fn filled_in(screen: &mut Screen<'_>, board: &Board, layout: &Layout) -> fmt::Result {
    let mines = layout.counts().map(|&mines| Some(mines).filter(|&mines| mines > 0));
    let solved = board.position().clone().with_marks(&mines).expect("a solution fits its puzzle");
    write!(screen, "{}", Picture::of(&solved).to_terminal(screen.color()))
}

fn verdict(screen: &mut Screen<'_>, solutions: &Solutions) -> fmt::Result {
    match solutions {
        Solutions::None(why) => writeln!(screen, "no solution: {why}"),
        Solutions::Unique(_, grade) => writeln!(screen, "{grade}"),
        Solutions::Multiple(..) => writeln!(screen, "several solutions"),
    }
}

fn grade(screen: &mut Screen<'_>, _: &Board, found: &answer::PencilGraded) -> fmt::Result {
    verdict(screen, &found.solutions)
}

fn checked(screen: &mut Screen<'_>, board: &Board, found: &answer::PencilChecked) -> fmt::Result {
    screen.set_apart()?;
    match &found.solutions {
        Solutions::None(_) => verdict(screen, &found.solutions),
        Solutions::Unique(only, _) => {
            let remark = if found.needs_total { ", which needs the total" } else { "" };
            writeln!(screen, "one solution{remark}:")?;
            filled_in(screen, board, only)
        }
        Solutions::Multiple(one, other) => {
            writeln!(screen, "several solutions, such as:")?;
            filled_in(screen, board, one)?;
            writeln!(screen, "and:")?;
            filled_in(screen, board, other)
        }
    }
}

fn explanation(screen: &mut Screen<'_>, board: &Board, found: &Explanation) -> fmt::Result {
    show::picture(screen, &Picture::of(board.position()))?;
    steps(screen, found.steps())?;
    match found.solutions() {
        Solutions::None(_) => verdict(screen, found.solutions()),
        Solutions::Unique(only, grade) => {
            writeln!(screen, "Solved. The grade is {grade}.")?;
            filled_in(screen, board, only)
        }
        Solutions::Multiple(..) => {
            writeln!(screen, "Nothing more follows: the puzzle has several solutions.")
        }
    }
}

fn standing(screen: &mut Screen<'_>, _: &Board, found: &Standing) -> fmt::Result {
    match (found.is_solved(), found.wrong()) {
        (true, _) => return writeln!(screen, "Solved."),
        (false, []) => writeln!(screen, "No mark is wrong.")?,
        (false, wrong) => cells(screen, "Wrong marks", wrong)?,
    }
    writeln!(screen, "Cells with mines still to find: {}", found.missing())
}

fn hint(screen: &mut Screen<'_>, _: &Board, found: &Hint) -> fmt::Result {
    match found {
        Hint::Wrong(wrong) => cells(screen, "Wrong marks", wrong),
        Hint::Steps(next) => next.iter().try_for_each(|step| writeln!(screen, "{step}")),
        Hint::Solved => writeln!(screen, "Solved."),
    }
}
