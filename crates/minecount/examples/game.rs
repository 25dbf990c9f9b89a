//! A Minesweeper game for the terminal, with boards that need no guess and hints that say why.
//!
//! `cargo run -p minecount --example game -- [SEED]`, then type `open 3,4`, `flag 3,4`, `chord 3,4`,
//! `hint` or `why`.

use std::error::Error;
use std::io::{IsTerminal, stdin, stdout};

use minecount::draw::Picture;
use minecount::{Game, GameState, Generator, Player, Rules};

fn main() -> Result<(), Box<dyn Error>> {
    let seed = std::env::args().nth(1).map_or(Ok(0), |seed| seed.parse())?;
    let mut game = Game::from_generator(Generator::new(Rules::beginner()).seed(seed));
    let (mut player, mut commands) = (Player::new(), stdin().lines());
    loop {
        let picture =
            Picture::of(game.position()).title(format!("Mines left: {}", game.mines_left()));
        print!("{}", picture.to_terminal(stdout().is_terminal()));
        match game.state() {
            GameState::Won => {
                break println!("You win. The 3BV was {}.", game.three_bv().unwrap_or(0));
            }
            GameState::Lost(mine) => break println!("{mine} was a mine."),
            _ => println!("open ROW,COL, flag ROW,COL, chord ROW,COL, hint or why?"),
        }
        let Some(command) = commands.next() else { break };
        if let Err(error) = obey(&mut game, &mut player, command?.trim()) {
            println!("{error}");
        }
    }
    Ok(())
}

fn obey(game: &mut Game, player: &mut Player, command: &str) -> Result<(), Box<dyn Error>> {
    match command.split_once(' ').unwrap_or((command, "")) {
        ("open", cell) => _ = game.open(cell.parse()?)?,
        ("flag", cell) => _ = game.flag(cell.parse()?)?,
        ("chord", cell) => _ = game.chord(cell.parse()?)?,
        ("hint" | "why", _) if game.layout().is_none() => println!("Any first click is safe."),
        ("hint", _) => {
            let hint = player.hint(game.position())?.ok_or("no layout fits")?;
            println!("{}", hint.next_move().ok_or("only mines are left")?);
        }
        ("why", _) => {
            let explanation = game.position().explain()?.ok_or("no layout fits")?;
            // Each step may rest on those before it, so show them up to the first safe cell.
            for step in explanation.steps() {
                println!("{step}");
                if !step.safe().is_empty() {
                    break;
                }
            }
        }
        _ => return Err(format!("{command:?} is no command").into()),
    }
    Ok(())
}
