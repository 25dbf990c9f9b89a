//! The commands that help a player: `hint` and `explain`.

use std::sync::{Mutex, PoisonError};

use clap::Args;
use cli_support::{Failure, Session};
use minecount::draw::Picture;
use minecount::{Guess, Hint, Move, Player, Pos, Position, Reason, Strength, WinChance};
use serde_json::{Value, json};

use crate::questions::solver;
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
        self.source.for_each(session, |board, out| {
            let position = board.position();
            let mut player = idle()
                .pop()
                .unwrap_or_else(|| Player::new().strength(self.strength).budget(session.budget()));
            let hint = player.hint(position);
            idle().push(player);
            let Some(hint) = hint? else {
                return show::obstacle(
                    session,
                    out,
                    position,
                    json!({ "safe": [], "mines": [], "move": null }),
                )
                .map(drop);
            };
            // A search that the budget stops is out of reach like any other.
            let searched =
                (self.win_chance && hint.is_exact()).then(|| solver(session).win_chance(position));
            let win = searched.and_then(|searched| searched.ok()?);
            let usual = hint.next_move().map(Move::pos);
            let perfect = win
                .as_ref()
                .and_then(WinChance::best_move)
                .filter(|&best| Some(best) != usual && hint.safe().is_empty());
            let json = || {
                let mut json = hint_as_json(&hint);
                if let Some(perfect) = perfect {
                    json["move"] = show::cell(perfect);
                    json["guess"]["reason"] = Reason::PerfectPlay.name().into();
                    json["guess"]["text"] = perfect_play(perfect).into();
                }
                if self.win_chance {
                    json["win"] = win
                        .as_ref()
                        .map(|win| json!({ "won": win.won(), "layouts": win.layouts() }))
                        .into();
                }
                json
            };
            let text = || {
                let listed = |name: &str, cells: &[Pos]| match cells {
                    [] => String::new(),
                    _ => format!(
                        "{name}: {}\n",
                        cells.iter().map(Pos::to_string).collect::<Vec<_>>().join(" ")
                    ),
                };
                let chance = match (&win, self.win_chance) {
                    (Some(win), _) => format!("{win}\n"),
                    (None, true) => "The exact chance of winning is out of reach.\n".to_owned(),
                    (None, false) => String::new(),
                };
                let advice =
                    perfect.map_or_else(|| move_as_text(&hint), |pos| perfect_play(pos) + "\n");
                board_with_move(session, position, &hint, perfect.or(usual))
                    + &listed("Safe", hint.safe())
                    + &listed("Mines", hint.mines())
                    + &advice
                    + &chance
            };
            show::answer(session, out, json, text)
        })
    }
}

fn perfect_play(pos: Pos) -> String {
    format!("No cell is certainly safe, so a guess is needed. Perfect play opens {pos}.")
}

#[derive(Args)]
pub struct Explain {
    #[command(flatten)]
    source: Source,
}

impl Explain {
    pub fn run(self, session: &Session) -> Result<(), Failure> {
        self.source.for_each(session, |board, out| {
            let Some(explanation) = solver(session).explain(board.position())? else {
                let empty = json!({ "steps": [], "move": null });
                return show::obstacle(session, out, board.position(), empty).map(drop);
            };
            let (steps, hint) = (explanation.steps(), explanation.hint());
            let json = || {
                let steps = steps.iter().map(|step| {
                    json!({
                        "text": step.to_string(),
                        "deduction": step.deduction().to_string(),
                        "because": show::cells(step.because()),
                        "safe": show::cells(step.safe()),
                        "mines": show::cells(step.mines()),
                    })
                });
                let mut hint = hint_as_json(hint);
                json!({ "steps": steps.collect::<Value>(), "move": hint["move"].take(), "guess": hint["guess"].take() })
            };
            let text = || {
                let steps: String = (1..).zip(steps).map(|(number, step)| format!("{number:>3}. {step}\n")).collect();
                board_with_move(session, board.position(), hint, hint.next_move().map(Move::pos)) + &steps + &move_as_text(hint)
            };
            show::answer(session, out, json, text)
        })
    }
}

/// The position with its certain cells filled in and the move marked.
fn board_with_move(
    session: &Session,
    position: &Position,
    hint: &Hint,
    next: Option<Pos>,
) -> String {
    let mut cells = position.cells().clone();
    hint.safe().iter().for_each(|&pos| cells[pos] = minecount::Cell::Safe);
    hint.mines().iter().for_each(|&pos| cells[pos] = minecount::Cell::Mine);
    let known = Position::new(cells).with_adjacency(position.adjacency().clone());
    show::picture(session, &Picture::of(known.as_ref().unwrap_or(position)).highlight(next))
}

fn move_as_text(hint: &Hint) -> String {
    match hint.next_move() {
        None => "Only mines are left.\n".to_owned(),
        Some(Move::Guess(guess)) => guess
            .candidates()
            .iter()
            .fold(format!("{guess}\n"), |text, cell| format!("{text}  {cell}\n")),
        Some(other) if !hint.is_exact() => format!("{other} Other cells may be certain too.\n"),
        Some(other) => format!("{other}\n"),
    }
}

fn hint_as_json(hint: &Hint) -> Value {
    let mut json = json!({
        "safe": show::cells(hint.safe()),
        "mines": show::cells(hint.mines()),
        "move": hint.next_move().map(|next| show::cell(next.pos())),
        "exact": hint.is_exact(),
    });
    match hint.next_move() {
        Some(Move::Guess(guess)) => json["guess"] = guess_as_json(guess),
        Some(Move::Estimate(estimate)) => {
            json["estimate"] = json!({ "safety": estimate.estimated_safety() })
        }
        _ => {}
    }
    json
}

fn guess_as_json(guess: &Guess) -> Value {
    let candidates = guess.candidates().iter().map(|candidate| {
        json!({ "cell": show::cell(candidate.pos()), "safety": candidate.safety(), "progress": candidate.progress() })
    });
    json!({
        "text": guess.to_string(),
        "reason": guess.reason().name(),
        "fifty_fifty": guess.is_fifty_fifty(),
        "candidates": candidates.collect::<Value>(),
    })
}
