//! The commands about whole games: `play`, `generate` and `check`.

use std::fmt;

use clap::Args;
use cli_support::{AdjacencyFlags, Failure, Screen, Session};
use minecount::answer::{self, Question, Seed};
use minecount::draw::Picture;
use minecount::format::{self, Format};
use minecount::{Board, Dims, FirstClick, Moment, Preset, Rules, Solvability, Stacking};

use crate::files::{check_room, print_board};
use crate::screenshot::Need;
use crate::show;
use crate::source::{Item, Source};

#[derive(Args)]
pub struct Setup {
    /// The size of the board
    #[arg(long, value_name = "WIDTHxHEIGHT", required_unless_present = "preset")]
    size: Option<Dims>,

    /// The number of mines
    #[arg(long, value_name = "N", required_unless_present = "preset")]
    mines: Option<usize>,

    /// The size and mines of a beginner, intermediate or expert board, unless those are given
    #[arg(long, value_name = "LEVEL", ignore_case = true)]
    preset: Option<Preset>,

    /// The same seed gives the same boards
    #[arg(long, value_name = "N", default_value_t)]
    seed: Seed,

    #[command(flatten)]
    adjacency: AdjacencyFlags,
}

impl Setup {
    pub fn with(&self, first_click: FirstClick) -> Result<answer::Setup, Failure> {
        let preset = || self.preset.expect("clap requires it in their place").rules();
        let size = self.size.unwrap_or_else(|| preset().dims());
        let rules = Rules::new(size, self.mines.unwrap_or_else(|| preset().mines()))?;
        let rules = rules.with_adjacency(self.adjacency.on(size)?)?.with_first_click(first_click);
        Ok(answer::Setup { rules, seed: self.seed.0 })
    }
}

#[derive(Args)]
pub struct Play {
    #[command(flatten)]
    setup: Setup,

    /// What the first click is promised
    #[arg(long, value_name = "RULE", default_value_t, ignore_case = true)]
    first_click: FirstClick,

    #[command(flatten)]
    request: answer::PlayRequest,
}

impl Play {
    pub fn run(self, session: &Session) -> Result<(), Failure> {
        let record = self.request.ask(&self.setup.with(self.first_click)?, session.budget())?;
        session.answer(&record, |screen, record| writeln!(screen, "{record}"))
    }
}

#[derive(Args)]
pub struct Generate {
    #[command(flatten)]
    setup: Setup,

    /// The most mines that a cell can hold [default: 1]
    #[arg(long, value_name = "N")]
    per_cell: Option<u8>,

    /// How several mines a cell are dealt [default: slots]
    #[arg(long, value_name = "WAY", ignore_case = true)]
    dealing: Option<Stacking>,

    /// Show the mines of each row and each column
    #[arg(long)]
    line_sums: bool,

    #[command(flatten)]
    request: answer::GenerateRequest,

    /// Write the boards as json, mine, mbf, tatham, discord, link, or (without the mines) text or puzzlink
    #[arg(long, value_name = "FORMAT", value_parser = Format::for_writing)]
    to: Option<Format>,
}

impl Generate {
    pub fn run(self, session: &Session) -> Result<(), Failure> {
        let count = self.request.count.expect("the flag has a default") as u64;
        check_room(self.to, count)?;
        let mut setup = self.setup.with(FirstClick::default())?;
        setup.rules = setup.rules.restacked(self.per_cell, self.dealing)?;
        if self.line_sums {
            setup.rules = setup.rules.with_line_sums()?;
        }
        let generator = self.request.generator(&setup, session.budget())?;
        session.progress().set_total(count);
        session.batch("", (0..count).map(Ok::<_, Failure>), |index, out| {
            let board =
                generator.board(index).map_err(|it| Failure::of_search(it, "--attempts"))?;
            if let Some(format) = self.to {
                return print_board(out, &board, format);
            }
            let dealt = answer::Sample::of(&board).expect("a generator deals the mines");
            out.answer(&dealt, |screen, _| {
                screen.set_apart()?;
                show::outcome(screen, &dealt.outcome, |screen, layout| {
                    write!(screen, "{}", format::write_layout(layout, &dealt.sums, dealt.start))
                })
            })
        })
    }
}

pub fn run_check(
    session: &Session,
    request: &answer::CheckRequest,
    source: &Source,
) -> Result<(), Failure> {
    // Of a recorded game one asks whether its board was fair, from the first click on.
    source.for_each_at(Moment::Before(1), Need::Mines, session, |Item { board, .. }, out| {
        if board.layout().is_none() {
            return Err(Failure::invalid(
                "this board shows a position but not its mines; `generate` writes both",
            ));
        }
        if !board.position().cells().as_slice().iter().any(|cell| cell.is_open()) {
            return Err(Failure::invalid("this board has no first click; give one with --click"));
        }
        out.ask(board, request, solvability)
    })
}

fn solvability(screen: &mut Screen<'_>, _: &Board, found: &Solvability) -> fmt::Result {
    let figures =
        format!("3BV {}; the hardest deduction is: {}", found.three_bv(), found.hardest());
    let Some(position) = found.stuck_at() else {
        return writeln!(screen, "needs no guess; {figures}");
    };
    screen.set_apart()?;
    writeln!(screen, "needs a guess here:")?;
    show::picture(screen, &Picture::of(position))?;
    writeln!(screen, "{figures}")
}
