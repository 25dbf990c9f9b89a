//! The commands about whole games: `play`, `generate` and `check`.

use clap::Args;
use cli_support::{AdjacencyFlags, Failure, Session};
use minecount::draw::Picture;
use minecount::format::{self, Format};
use minecount::{
    Deduction, Dims, ErrorKind, FirstClick, Generator, Pos, Rules, SelfPlay, Solver, Strength,
    answer,
};

use crate::files::{ONE_MBF_BOARD, print_board};
use crate::show;
use crate::source::Source;

#[derive(Args)]
struct Setup {
    /// The size of the board
    #[arg(long, value_name = "WIDTHxHEIGHT")]
    size: Dims,

    /// The number of mines
    #[arg(long, value_name = "N")]
    mines: usize,

    /// The same seed gives the same boards
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,

    #[command(flatten)]
    adjacency: AdjacencyFlags,
}

impl Setup {
    fn rules(&self) -> Result<Rules, Failure> {
        let adjacency = self.adjacency.on(self.size)?;
        Rules::new(self.size, self.mines)
            .and_then(|rules| rules.with_adjacency(adjacency))
            .map_err(Failure::from)
    }
}

#[derive(Args)]
pub struct Play {
    #[command(flatten)]
    setup: Setup,

    /// The games to play
    #[arg(long, value_name = "N", default_value_t = 1000)]
    games: u64,

    /// What the first click is promised: safe, zero or any
    #[arg(long, value_name = "RULE", default_value_t)]
    first_click: FirstClick,

    /// The first click [default: a corner, or a little way in for a zero]
    #[arg(long, value_name = "ROW,COL")]
    start: Option<Pos>,

    /// How hard to think about a guess: quick, standard or strong
    #[arg(long, default_value_t)]
    strength: Strength,
}

impl Play {
    pub fn run(self, session: &Session) -> Result<(), Failure> {
        let mut games = SelfPlay::new(self.setup.rules()?.with_first_click(self.first_click));
        if let Some(start) = self.start {
            games = games.start(start);
        }
        let games = games.seed(self.setup.seed).strength(self.strength).budget(session.budget());
        let played = answer::Played::of(&games, self.games)?;
        session.answer(&played, |screen, played| writeln!(screen, "{}", played.record()))
    }
}

#[derive(Args)]
pub struct Generate {
    #[command(flatten)]
    setup: Setup,

    /// The boards to deal
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,

    /// The first click, which always opens a zero [default: the centre]
    #[arg(long, value_name = "ROW,COL")]
    start: Option<Pos>,

    /// The hardest deduction allowed: single, pair, set or total
    #[arg(long, value_name = "DEDUCTION", default_value = "total")]
    ceiling: Deduction,

    /// Draw exactly uniformly among such boards, rather than repairing stuck ones
    #[arg(long)]
    uniform: bool,

    /// Give up on a board after this many deals or rounds of repair [default: some seconds' worth]
    #[arg(long, value_name = "N")]
    attempts: Option<u64>,

    /// Write the boards as json, mine, mbf, tatham, discord, link, or (without the mines) text
    #[arg(long, value_name = "FORMAT")]
    to: Option<Format>,
}

impl Generate {
    pub fn run(self, session: &Session) -> Result<(), Failure> {
        if self.to == Some(Format::Mbf) && self.count > 1 {
            return Err(Failure::invalid(ONE_MBF_BOARD));
        }
        let mut generator = Generator::new(self.setup.rules()?)
            .ceiling(self.ceiling)
            .uniform(self.uniform)
            .seed(self.setup.seed)
            .budget(session.budget());
        if let Some(start) = self.start {
            generator = generator.start(start);
        }
        if let Some(attempts) = self.attempts {
            generator = generator.attempts(attempts);
        }
        generator.validate()?;
        session.progress().set_total(self.count);
        session.batch("", (0..self.count).map(Ok::<_, Failure>), |index, out| {
            let dealt =
                answer::Dealt::of(&generator, index).map_err(|error| match error.kind() {
                    ErrorKind::NotFound => {
                        Failure::GaveUp(format!("{error}; --attempts raises the limit"))
                    }
                    _ => error.into(),
                })?;
            match self.to {
                Some(format) => print_board(out, dealt.board(), format),
                None => out.answer(&dealt, |screen, dealt| {
                    screen.set_apart()?;
                    write!(screen, "{}", format::write_layout(dealt.layout(), Some(dealt.start())))
                }),
            }
        })
    }
}

#[derive(Args)]
pub struct Check {
    /// The hardest deduction allowed: single, pair, set or total
    #[arg(long, value_name = "DEDUCTION", default_value = "total")]
    ceiling: Deduction,

    #[command(flatten)]
    source: Source,
}

impl Check {
    pub fn run(self, session: &Session) -> Result<(), Failure> {
        self.source.for_each(session, |board, out| {
            if board.layout().is_none() {
                return Err(Failure::invalid(
                    "this board shows a position but not its mines; `generate` writes both",
                ));
            }
            if !board.position().cells().as_slice().iter().any(|cell| cell.is_open()) {
                return Err(Failure::invalid(
                    "this board has no first click; give one with --click",
                ));
            }
            let solver = Solver::new().budget(out.budget());
            out.answer(&answer::Checked::of(&solver, &board, self.ceiling)?, |screen, checked| {
                let found = checked.solvability();
                let Some(position) = found.stuck_at() else {
                    let hardest = found.hardest();
                    return writeln!(screen, "needs no guess; the hardest deduction is: {hardest}");
                };
                screen.set_apart()?;
                writeln!(screen, "needs a guess here:")?;
                show::picture(screen, &Picture::of(position))
            })
        })
    }
}
