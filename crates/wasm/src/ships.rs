//! The module `battleships`. Each function takes the bytes of a file, and a request.

use battleships_solver::Puzzle;
use binding_support::ships::{self, Changes, Listing, Making, Question, Reading, Targeting};
use binding_support::{json, parse};
use wasm_bindgen::prelude::*;

use crate::host::{Host, Reply};
use crate::stream::{Stream, items};

fn puzzle(input: &[u8], host: &Host) -> Reply<Puzzle> {
    Ok(host.warned(Reading::default().puzzle(input)?))
}

#[wasm_bindgen]
pub fn ships_read(input: &[u8], request: &str, host: &Host) -> Reply<String> {
    items(parse::<Reading>(request)?.puzzles(input)?, host)
}

#[wasm_bindgen]
pub fn ships_parse(input: &[u8], request: &str, host: &Host) -> Reply<String> {
    Ok(json(&host.warned(parse::<Reading>(request)?.puzzle(input)?), &host.budget()?)?)
}

/// The puzzle of a drawing's sums, and its solution.
#[wasm_bindgen]
pub fn ships_parse_drawing(input: &[u8], request: &str, host: &Host) -> Reply<String> {
    let solution = parse::<Reading>(request)?.drawing(input)?;
    Ok(json(&(Puzzle::from_solution(&solution)?, solution.rows()), &host.budget()?)?)
}

#[wasm_bindgen]
pub fn ships_change(input: &[u8], request: &str, host: &Host) -> Reply<String> {
    Ok(json(&parse::<Changes>(request)?.apply(&puzzle(input, host)?)?, &host.budget()?)?)
}

#[wasm_bindgen]
pub fn ships_write(input: &[u8], format: &str, host: &Host) -> Reply<Vec<u8>> {
    let file = ships::write(&puzzle(input, host)?, format)?;
    Ok(host.warned((file.bytes, file.warnings)))
}

#[wasm_bindgen]
pub fn ships_ask(input: &[u8], request: &str, host: &Host) -> Reply<String> {
    Ok(parse::<Question>(request)?.answer(&puzzle(input, host)?, host.budget()?)?)
}

#[wasm_bindgen]
pub fn ships_list(input: &[u8], request: &str, host: &Host) -> Reply<Stream> {
    Ok(Stream::new(parse::<Listing>(request)?.answers(&puzzle(input, host)?, host.budget()?)?))
}

#[wasm_bindgen]
pub fn ships_generate(request: &str, host: &Host) -> Reply<Stream> {
    Ok(Stream::new(parse::<Making>(request)?.puzzles(host.budget()?)?))
}

#[wasm_bindgen]
pub fn ships_target(game: &str, request: &str, host: &Host) -> Reply<String> {
    Ok(parse::<Targeting>(request)?.answer(&game.parse()?, host.budget()?)?)
}

#[wasm_bindgen]
pub fn ships_contest(input: &[u8], host: &Host) -> Reply<String> {
    Ok(ships::contest(input, host.budget()?)?)
}
