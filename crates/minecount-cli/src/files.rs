//! The commands that write boards down: in another format, or as a picture.

use std::path::{Path, PathBuf};

use clap::Args;
use cli_support::{Failure, Printer, Session, Target, With};
use minecount::answer::{ExportModelRequest, Question, SvgRequest};
use minecount::draw::Picture;
use minecount::format::{self, Format};
use minecount::{Board, Moment};

use crate::deferred::Deferred;
use crate::screenshot::{Need, Shot};
use crate::show;
use crate::source::{Item, Source};

#[derive(Args)]
pub struct Convert {
    /// The format: text, json, mine, mbf, tatham, discord, link, puzzlink; for a whole recorded game replay; for another solver cnf, opb or minizinc
    #[arg(long, value_name = "FORMAT", value_parser = target)]
    to: Target<Format>,

    /// The file to write [default: standard output]
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,

    #[command(flatten)]
    source: Deferred<Source>,
}

fn target(name: &str) -> Result<Target<Format>, String> {
    let format = match name.parse() {
        Ok(Format::Replay) => Ok(Format::Replay),
        _ => Format::for_writing(name).map_err(|error| format!("{error}, {}", Format::Replay)),
    };
    Target::named(name, format)
}

impl Convert {
    pub fn run(self, session: &Session) -> Result<(), Failure> {
        session.printing_to(self.output.as_deref(), || match self.to {
            // The model is for counting, so a doubtful cell of a screenshot must not be copied as sure.
            Target::Model(to) => self
                .source
                .for_each(session, |board, out| out.print_model(board, &ExportModelRequest { to })),
            Target::Format(Format::Replay) => self
                .source
                .for_each_replay(session, |replay, out| out.print(format::write_replay(&replay))),
            Target::Format(to) => {
                self.source.read_each(Moment::End, Need::Copy, session, |item, out| {
                    print_board(out, &item.board, to)
                })
            }
        })
    }
}

/// Refuses more boards than a file of the format `to` can hold.
pub fn check_room(to: Option<Format>, boards: u64) -> Result<(), Failure> {
    if to == Some(Format::Mbf) && boards > 1 {
        return Err(Failure::invalid("an mbf file holds only one board"));
    }
    Ok(())
}

pub fn print_board(out: &mut Printer<'_>, board: &Board, to: Format) -> Result<(), Failure> {
    let written = format::write_bytes(board, to)?;
    out.warn_once(format::warnings(board, to));
    check_room(Some(to), out.number())?;
    if to == Format::Discord && out.number() > 1 {
        out.print("\n")?;
    }
    out.print(written)
}

#[derive(Args)]
pub struct Render {
    /// The file to write; later positions go to NAME-2.svg, NAME-3.svg and so on
    #[arg(short, long, value_name = "OUT.svg")]
    output: PathBuf,

    #[command(flatten)]
    request: SvgRequest,

    /// Draw the position that was read from a screenshot, and not over the screenshot itself
    #[arg(long)]
    redraw: bool,

    #[command(flatten)]
    source: Deferred<Source>,
}

/// A name with another ending would hide what the file holds.
pub fn check_svg_name(path: &Path) -> Result<(), Failure> {
    let is_other = path.extension().is_some_and(|ending| !ending.eq_ignore_ascii_case("svg"));
    if is_other || path == Path::new("-") {
        return Err(Failure::invalid("this command writes SVG; give the file the ending .svg"));
    }
    Ok(())
}

impl Render {
    pub fn run(self, session: &Session) -> Result<(), Failure> {
        check_svg_name(&self.output)?;
        self.source
            .for_each_at(Moment::End, Need::Position, session, |item, out| self.draw(item, out))
    }

    fn draw(
        &self,
        Item { board, shot, .. }: &Item<'_>,
        out: &mut Printer<'_>,
    ) -> Result<(), Failure> {
        let found = self.request.ask(board, out.budget())?;
        // Without the heat map, nothing would be drawn over the screenshot.
        let is_overlay = self.request.heat && !self.redraw;
        let backdrop = shot.as_ref().filter(|_| is_overlay).map(Shot::backdrop);
        let doubts = shot.iter().flat_map(|shot| &shot.reading.doubtful);
        let picture = found.picture().doubtful(doubts.map(|doubt| doubt.cell));
        let picture = picture.with(backdrop.as_deref(), Picture::over);
        out.write_file(&numbered(&self.output, out.number()), picture.to_svg())?;
        let has_remark = shot.is_some() || board.mode().warning().is_some();
        match &found.heat {
            Some(heat) if heat.odds.is_err() || has_remark => {
                out.reply(board, heat, |screen, _, heat| {
                    show::outcome(screen, &heat.odds, |_, _| Ok(()))
                })
            }
            _ => Ok(()),
        }
    }
}

fn numbered(path: &Path, number: u64) -> PathBuf {
    if number == 1 {
        return path.to_owned();
    }
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{number}.svg"));
    path.with_file_name(name)
}
