//! A Minesweeper game for the terminal, with boards that need no guess and hints that say why.
//!
//! `cargo run -p minecount --example game -- [SEED]`, then type `open 3,4`, `flag 3,4`, `chord 3,4`
//! or `hint`.

use std::error::Error;
use std::io::{IsTerminal, stdin, stdout};

use minecount::draw::Picture;
use minecount::{Game, GameState, Generator, Rules};

fn main() -> Result<(), Box<dyn Error>> {
    let seed = std::env::args().nth(1).map_or(Ok(0), |seed| seed.parse())?;
    let mut game = Game::try_from(Generator::new(Rules::beginner()).seed(seed).generate()?)?;
    let mut commands = stdin().lines();
    loop {
        print!("{}", Picture::of(game.position()).to_terminal(stdout().is_terminal()));
        match game.state() {
            GameState::Won => {
                break println!("You win. The 3BV was {}.", game.three_bv().unwrap_or(0));
            }
            GameState::Lost(mine) => break println!("{mine} was a mine."),
            _ => println!("open ROW,COL, flag ROW,COL, chord ROW,COL or hint?"),
        }
        let Some(command) = commands.next() else { break };
        if let Err(error) = obey(&mut game, command?.trim()) {
            println!("{error}");
        }
    }
    Ok(())
}

fn obey(game: &mut Game, command: &str) -> Result<(), Box<dyn Error>> {
    match command.split_once(' ').unwrap_or((command, "")) {
        ("open", cell) => _ = game.open(cell.parse()?)?,
        ("flag", cell) => _ = game.flag(cell.parse()?)?,
        ("chord", cell) => _ = game.chord(cell.parse()?)?,
        ("hint", _) => {
            let explanation = game.position().explain()??;
            let steps = explanation.steps();
            let first_safe = steps.iter().position(|step| !step.safe().is_empty());
            steps
                .iter()
                .take(first_safe.map_or(0, |at| at + 1))
                .for_each(|step| println!("{step}"));
        }
        _ => return Err(format!("{command:?} is no command").into()),
    }
    Ok(())
}
