//! The commands that help a player: `hint` and `explain`.

use std::fmt;
use std::sync::{Mutex, PoisonError};

use clap::Args;
use cli_support::{Failure, Screen, Session};
use minecount::draw::Picture;
use minecount::{Player, Pos, Position, Solver, Strength, answer};

use crate::show;
use crate::source::Source;

#[derive(Args)]
pub struct HintCommand {
    /// Also give the exact chance of winning under perfect play, where that is in reach
    #[arg(long)]
    win_chance: bool,

    /// How hard to think about a guess: quick, standard or strong
    #[arg(long, default_value_t)]
    strength: Strength,

    #[command(flatten)]
    source: Source,
}

impl HintCommand {
    pub fn run(self, session: &Session) -> Result<(), Failure> {
        // Players are handed on from one position to the next, with the analyses they keep.
        let idle: Mutex<Vec<Player>> = Mutex::default();
        let idle = || idle.lock().unwrap_or_else(PoisonError::into_inner);
        let ask = if self.win_chance { answer::Hint::with_win_chance } else { answer::Hint::of };
        self.source.for_each(session, |board, out| {
            let player = idle().pop().unwrap_or_else(|| Player::new().strength(self.strength));
            let mut player = player.budget(out.budget());
            let hint = ask(&mut player, board.position());
            idle().push(player);
            out.even_if_late()
                .answer(&hint?, |screen, hint| show_hint(screen, board.position(), hint))
        })
    }
}

fn show_hint(screen: &mut Screen<'_>, position: &Position, answer: &answer::Hint) -> fmt::Result {
    let hint = match answer.outcome() {
        Ok(hint) => hint,
        Err(why) => return show::obstacle(screen, why),
    };
    show::board_with_move(screen, position, hint)?;
    show_cells(screen, "Safe", hint.safe())?;
    show_cells(screen, "Mines", hint.mines())?;
    show_cells(screen, "Wrong flags", hint.wrong_flags())?;
    show_cells(screen, "Flags that may be wrong", hint.unproved_flags())?;
    hint.fifty_fifties().iter().try_for_each(|fifty| writeln!(screen, "{fifty}"))?;
    show::next_move(screen, hint)?;
    match hint.win_chance() {
        Some(win) => writeln!(screen, "{win}"),
        None if answer.asks_win_chance() => {
            writeln!(screen, "The exact chance of winning is out of reach.")
        }
        None => Ok(()),
    }
}

fn show_cells(screen: &mut Screen<'_>, name: &str, cells: &[Pos]) -> fmt::Result {
    if cells.is_empty() {
        return Ok(());
    }
    write!(screen, "{name}:")?;
    cells.iter().try_for_each(|pos| write!(screen, " {pos}"))?;
    writeln!(screen)
}

#[derive(Args)]
pub struct Explain {
    /// Give only the steps that this cell needs
    #[arg(long, value_name = "ROW,COL")]
    cell: Option<Pos>,

    #[command(flatten)]
    source: Source,
}

impl Explain {
    pub fn run(self, session: &Session) -> Result<(), Failure> {
        self.source.for_each(session, |board, out| {
            let solver = Solver::new().budget(out.budget());
            if let Some(cell) = self.cell {
                let found = answer::CellExplanation::of(&solver, board.position(), cell)?;
                return out
                    .answer(&found, |screen, found| show_cell(screen, board.position(), found));
            }
            out.answer(&answer::Explanation::of(&solver, board.position())?, |screen, answer| {
                let explanation = match answer.outcome() {
                    Ok(explanation) => explanation,
                    Err(why) => return show::obstacle(screen, why),
                };
                show::board_with_move(screen, board.position(), explanation.hint())?;
                show::steps(screen, explanation.steps())?;
                show::next_move(screen, explanation.hint())
            })
        })
    }
}

fn show_cell(
    screen: &mut Screen<'_>,
    position: &Position,
    answer: &answer::CellExplanation,
) -> fmt::Result {
    let explanation = match answer.outcome() {
        Ok(explanation) => explanation,
        Err(why) => return show::obstacle(screen, why),
    };
    show::picture(screen, &Picture::of(position).highlight([explanation.pos()]))?;
    show::steps(screen, explanation.steps())?;
    writeln!(screen, "{explanation}")
}
