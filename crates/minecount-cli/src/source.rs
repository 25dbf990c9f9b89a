//! Where the boards come from, and the flags that adjust them.

use std::path::PathBuf;

use clap::Args;
use cli_support::{AdjacencyFlags, Failure, Input, Printer, Session, Show, Wiring};
use minecount::answer::{Question, Reading};
use minecount::format::Reader;
use minecount::{Assumptions, Board, Moment, Pos, Position, Replay};

use crate::deferred::Deferred;
use crate::screenshot::{Need, Shot, is_picture};

/// One board of the input, as the flags adjust it.
pub struct Item<'a> {
    /// The input's name.
    input: &'a str,
    pub board: Board,
    /// The picture that it was read from.
    pub shot: Option<Shot>,
}

/// A command that is one request about each board.
#[derive(Args)]
#[command(about = None, long_about = None)]
pub struct Asking<Request: Args> {
    #[command(flatten)]
    pub request: Request,
    #[command(flatten)]
    pub source: Deferred<Source>,
}

#[derive(Args)]
#[command(next_help_heading = "Position")]
pub struct Source {
    /// The positions, or a PNG, JPEG or WebP screenshot [default: standard input]
    #[arg(help_heading = None)]
    file: Option<PathBuf>,

    #[command(flatten)]
    reading: Reading,

    /// Take every flag as a known mine
    #[arg(long)]
    trust_flags: bool,

    /// Open this cell first; the file must hold the mines (may be repeated)
    #[arg(long, value_name = "ROW,COL")]
    click: Vec<Pos>,

    /// Take this hidden cell as safe (may be repeated)
    #[arg(long, value_name = "ROW,COL")]
    safe: Vec<Pos>,

    /// Take this hidden cell as exactly one mine, or as many as it is given times (may be repeated)
    #[arg(long, value_name = "ROW,COL")]
    mine: Vec<Pos>,

    #[command(flatten)]
    adjacency: AdjacencyFlags,
}

impl Source {
    /// Asks `question` about each board, and prints the answers in order.
    pub fn ask<Q: Question<Board> + Sync>(
        &self,
        session: &Session,
        question: &Q,
        show: Show<Board, Q::Answer>,
    ) -> Result<(), Failure> {
        self.for_each(session, |board, out| out.ask(board, question, show))
    }

    /// Prints what `answer` gives for each board, in order.
    pub fn for_each(
        &self,
        session: &Session,
        answer: impl Fn(&Board, &mut Printer<'_>) -> Result<(), Failure> + Sync,
    ) -> Result<(), Failure> {
        self.for_each_at(Moment::End, Need::Position, session, |item, out| answer(&item.board, out))
    }

    /// As [`Source::for_each`], with a recorded game at this `usual` moment unless a move is chosen.
    pub fn for_each_at(
        &self,
        usual: Moment,
        need: Need,
        session: &Session,
        answer: impl Fn(&Item<'_>, &mut Printer<'_>) -> Result<(), Failure> + Sync,
    ) -> Result<(), Failure> {
        self.read_each(usual, need, session, |item, out| {
            if let Some(warning) = item.board.mode().warning() {
                session.warn(item.input, warning);
            }
            answer(item, out)
        })
    }

    /// The same without the warning about a board's odds.
    pub fn read_each(
        &self,
        usual: Moment,
        need: Need,
        session: &Session,
        answer: impl Fn(&Item<'_>, &mut Printer<'_>) -> Result<(), Failure> + Sync,
    ) -> Result<(), Failure> {
        let (wiring, mut input) = (self.adjacency.wiring()?, Input::open(self.file.as_deref())?);
        let name = input.name().to_owned();
        let answer = |board, shot, out: &mut Printer<'_>| {
            answer(&Item { input: &name, board: self.adjust(board, wiring.as_ref())?, shot }, out)
        };
        if is_picture(&mut input) {
            let shot = Shot::read(input, &self.reading, need);
            return session.batch(&name, std::iter::once(shot), |shot, out| {
                shot.tell_doubts(&name, session, out);
                answer(shot.reading.board.clone(), Some(shot), out)
            });
        }
        let has_edges = matches!(wiring, Some(Wiring::Edges(_)));
        let reader = self.reader(input)?.usual_moment(usual).large_numbers(has_edges);
        session.batch(&name, reader, |board, out| answer(board, None, out))
    }

    /// The name of the input, and its positions. It is no screenshot.
    pub fn positions(
        &self,
    ) -> Result<(String, impl Iterator<Item = Result<Position, Failure>>), Failure> {
        let (wiring, input) = (self.adjacency.wiring()?, Input::open(self.file.as_deref())?);
        let (name, has_edges) = (input.name().to_owned(), matches!(wiring, Some(Wiring::Edges(_))));
        let boards = self.reader(input)?.large_numbers(has_edges);
        Ok((
            name,
            boards.map(move |board| Ok(self.adjust(board?, wiring.as_ref())?.into_position())),
        ))
    }

    /// Prints what `answer` gives for each recorded game as a whole.
    pub fn for_each_replay(
        &self,
        session: &Session,
        answer: impl Fn(Replay, &mut Printer<'_>) -> Result<(), Failure> + Sync,
    ) -> Result<(), Failure> {
        let as_played = Reading { format: self.reading.format, ..Reading::default() };
        let has_changes =
            self.assumptions() != Assumptions::new() || self.adjacency.wiring()?.is_some();
        if self.reading != as_played || has_changes {
            return Err(Failure::invalid(
                "a whole game is written as it was played, so no flag may change its position",
            ));
        }
        let input = Input::open(self.file.as_deref())?;
        let name = input.name().to_owned();
        session.batch(&name, self.reader(input)?.replays(), answer)
    }

    /// Whether some flag picks a moment of a game or changes a cell.
    pub fn chooses_a_position(&self) -> bool {
        self.reading.moment.is_some() || self.assumptions() != Assumptions::new()
    }

    fn reader(&self, input: Input) -> Result<Reader<Input>, Failure> {
        let is_file = input.is_file();
        let reading = Reading { file_name: self.file.clone(), ..self.reading.clone() };
        Ok(reading.reader(input)?.look_ahead(is_file))
    }

    fn adjust(&self, mut board: Board, wiring: Option<&Wiring>) -> Result<Board, Failure> {
        if let Some(wiring) = wiring {
            let adjacency = wiring.over(board.position().adjacency())?;
            board = board.with_adjacency(adjacency)?;
        }
        Ok(self.assumptions().apply(board)?)
    }

    fn assumptions(&self) -> Assumptions {
        Assumptions::new()
            .clicks(self.click.iter().copied())
            .safe(self.safe.iter().copied())
            .mines(self.mine.iter().copied())
            .trust_flags(self.trust_flags)
    }
}
