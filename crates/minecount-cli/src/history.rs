//! The commands `history` and `practise`.

use std::fmt;
use std::path::PathBuf;

use clap::Args;
use clap::builder::Resettable;
use cli_support::{Failure, Screen, Session};
use minecount::answer::{self, Question};
use minecount::draw::Picture;
use minecount::format::{self, Format};
use minecount::history::{self, HABITS_SHOWN};
use minecount::{Cell, Drill, FirstClick};

use crate::files::{check_room, check_svg_name, print_board};
use crate::games::Setup;
use crate::show;

#[derive(Args)]
pub struct History {
    /// Folders of recorded games, or their files
    #[arg(value_name = "FOLDER", required = true)]
    paths: Vec<PathBuf>,

    #[command(flatten)]
    request: answer::HistoryRequest,

    /// Print a row for each game, for a spreadsheet
    #[arg(long)]
    csv: bool,

    /// Plot the trends and the habits into this file too
    #[arg(short, long, value_name = "OUT.svg")]
    output: Option<PathBuf>,

    #[command(flatten)]
    picture: answer::HistorySvgRequest,
}

impl History {
    pub fn run(self, session: &Session) -> Result<(), Failure> {
        if self.csv && session.json() {
            return Err(Failure::invalid("give --csv or --json, not both"));
        }
        // A bad option should not wait until all the games have been read.
        history::History::new(Vec::new())?.to_svg(self.picture.look())?;
        self.output.as_deref().map_or(Ok(()), check_svg_name)?;
        let files = format::list_replays(&self.paths)?;
        cli_support::protect_inputs(&files)?;
        let (history, bad) =
            history::History::of_files(&files, self.request.latest, &session.budget())?;
        for game in bad {
            session.item_failed(
                &game.path.display().to_string(),
                game.number,
                game.error.into(),
            )?;
        }
        if history.rows().is_empty() {
            return Ok(());
        }
        // Neither output is lost because the other fails.
        let drawn = self.output.as_ref().map_or(Ok(()), |path| {
            let svg = history.to_svg(self.picture.look())?.to_string();
            cli_support::write_whole_file(path, svg.as_bytes())
        });
        let printed = match self.csv {
            true => session.print(history.to_csv().to_string()),
            false => {
                session.answer(&self.request.ask(&history, session.budget())?, |screen, it| {
                    writeln!(screen, "{}", it.history)?;
                    habits(screen, it)
                })
            }
        };
        drawn.and(printed)
    }
}

fn habits(screen: &mut Screen<'_>, found: &answer::History) -> fmt::Result {
    let (rows, habits) = (found.history.rows(), found.history.habits());
    for (rank, habit) in (1..).zip(habits.iter().take(HABITS_SHOWN)) {
        writeln!(screen, "\nHabit {rank}: {}\n{habit}", habit.title())?;
        if let Some(lesson) = habit.lesson() {
            writeln!(screen, "{lesson}")?;
        }
        let (example, name) = (&habit.slip.example, &rows[habit.row].name);
        let place = habit.place(&name.replace(char::is_control, " "));
        writeln!(screen, "{place}: {}", example.text)?;
        let position = example.position().map_err(|_| fmt::Error)?;
        let (picture, colored) = (example.picture(&position), screen.color());
        write!(screen, "{}", picture.to_terminal(colored))?;
        if !example.marked.is_empty() {
            let is_pattern = habit.slip.pattern.is_some();
            writeln!(screen, "> {}", if is_pattern { "overlooked" } else { "the better click" })?;
        }
    }
    writeln!(
        screen,
        "\nClicks are judged in the latest {} of each kind of game (--latest).",
        found.latest
    )?;
    let missed = habits.iter().filter_map(|habit| Some((habit.slip.pattern?, habit.slip.times)));
    for (rank, (pattern, times)) in missed.take(HABITS_SHOWN).enumerate() {
        if rank == 0 {
            writeln!(screen, "\nTo practise the deductions that you miss, from the costliest:")?;
        }
        writeln!(screen, "  minecount practise {pattern:14} # missed: {times}")?;
    }
    Ok(())
}

#[derive(Args)]
#[command(
    mut_arg("preset", |preset| preset.default_value("beginner")),
    mut_arg("size", |size| size.required_unless_present(Resettable::Reset)),
    mut_arg("mines", |mines| mines.required_unless_present(Resettable::Reset))
)]
pub struct Practise {
    #[command(flatten)]
    request: answer::PractiseRequest,

    #[command(flatten)]
    setup: Setup,

    /// Show the solutions too
    #[arg(long, conflicts_with = "to")]
    solutions: bool,

    /// Write the positions in a format, such as json, which has their mines, or text
    #[arg(long, value_name = "FORMAT", value_parser = Format::for_writing)]
    to: Option<Format>,
}

impl Practise {
    pub fn run(self, session: &Session) -> Result<(), Failure> {
        let count = self.request.count.expect("the flag has a default") as u64;
        check_room(self.to, count)?;
        let practice = self.request.practice(&self.setup.with(FirstClick::Zero)?, session.budget());
        session.progress().set_total(count);
        session.batch("", (0..count).map(Ok::<_, Failure>), |index, out| {
            let drill = practice.drill(index)?;
            match self.to {
                Some(format) => print_board(out, drill.board(), format),
                None => out.answer(&drill, |screen, drill| self.show(screen, drill)),
            }
        })
    }

    fn show(&self, screen: &mut Screen<'_>, drill: &Drill) -> fmt::Result {
        let position = drill.board().position();
        let numbers = if self.solutions { drill.numbers() } else { &[] };
        show::picture(screen, &Picture::of(position).highlight(numbers.iter().copied()))?;
        let flags = position.cells().iter().filter(|(_, cell)| **cell == Cell::Flag);
        let left = drill.board().layout().map_or(0, |it| it.mine_count()) - flags.count();
        writeln!(screen, "Find a safe cell. Mines left: {left}.")?;
        if self.solutions { writeln!(screen, "{drill}") } else { Ok(()) }
    }
}
