//! The module `booklet`, which holds the fonts.

use binding_support::parse;
use binding_support::ships::{Book, Reading};
use wasm_bindgen::prelude::*;

use crate::host::{Host, Reply};

/// The PDF file of the puzzles in `input`.
#[wasm_bindgen]
pub fn booklet(input: &[u8], request: &str, font: Option<Vec<u8>>, host: &Host) -> Reply<Vec<u8>> {
    let loaded = Reading::default().puzzles(input)?;
    let puzzles = host.warned((loaded.items, loaded.warnings));
    let puzzles: Vec<_> = puzzles.into_iter().collect::<Result<_, _>>()?;
    let file = parse::<Book>(request)?.print(&puzzles, font, host.budget()?)?;
    Ok(host.warned((file.bytes, file.warnings)))
}
