//! puzz.link URLs: `HOST/p?battleship/WIDTH/HEIGHT/BODY` and a bank of ships.

use grid_core::text::{Field, ParseError};
use solver_support::reading::links::{PuzzLink, read_number, unpunctuated};

use super::slots::{columns_then_rows, run_length};
use crate::{Error, Fleet, Puzzle, Square};

/// The kinds by their numbers.
const SQUARES: [Square; 7] = {
    use Square::*;
    [Water, Top, Bottom, Left, Right, Interior, Single]
};
/// The banks that have a letter, with the longest ship of their usual fleet.
const PRESETS: [(&str, usize); 3] = [("c", 3), ("d", 4), ("e", 5)];
const BENT: &str = "this puzzle has bent ships, and only straight ones are supported";

pub(super) fn read(url: Field<'_>) -> Result<Puzzle, ParseError> {
    let mut link = PuzzLink::open(unpunctuated(url), "battleship", "Battleships")?;
    let mut next = |what: &str| link.next(what);
    let size = next("the width")?;
    let (width, height) =
        (read_number(&size, "the width")?, read_number(&next("the height")?, "the height")?);
    let dims = Puzzle::dims_of(height, width).map_err(|error| size.error(error))?;
    let (body, bank) = (next("the sums")?, next("the fleet")?);
    let fleet = if bank.is_empty() {
        let name = next("the fleet")?;
        match (PRESETS.iter().find(|preset| preset.0 == name.text()), name.text()) {
            (Some(&(_, longest)), _) => Fleet::usual(longest),
            (None, "t" | "p") => return Err(name.error(BENT)),
            (None, _) => return Err(name.error("the fleets with a letter are c, d and e")),
        }
    } else {
        let pieces = (0..read_number(&bank, "the number of ships")?)
            .map(|_| read_piece(next("the last ship")?));
        Fleet::new(pieces.collect::<Result<Vec<_>, _>>()?)
    };
    link.finish("the fleet")?;
    let mut puzzle =
        fleet.and_then(|fleet| Puzzle::new(dims, fleet)).map_err(|error| bank.error(error))?;
    read_body(body, &mut puzzle)?;
    Ok(puzzle)
}

fn read_body(mut body: Field<'_>, puzzle: &mut Puzzle) -> Result<(), ParseError> {
    let (whole, dims) = (body, puzzle.dims());
    let lines: Vec<_> = columns_then_rows(dims).collect();
    let sums = PuzzLink::read_slots(&mut body, lines.len(), |slot, sum, place| {
        puzzle.set_sum(lines[slot], sum).map_err(|error| place.error(error))
    })?;
    if sums < lines.len() && !whole.is_empty() {
        return Err(whole.error(format!("the URL holds {sums} of its {} sums", lines.len())));
    }
    PuzzLink::read_slots(&mut body, dims.area(), |slot, kind, place| {
        let square = match kind {
            None => Square::Ship,
            Some(7..=10) => return Err(place.error(BENT)),
            Some(11..) => return Err(place.error("a square is a number from 0 to 6")),
            Some(kind) => SQUARES[kind],
        };
        puzzle.set_given(dims.pos(slot), Some(square)).map_err(|error| place.error(error))
    })?;
    match body.is_empty() {
        true => Ok(()),
        false => Err(body.error(format!("the URL has more squares than a {dims} board"))),
    }
}

fn read_piece(piece: Field<'_>) -> Result<usize, ParseError> {
    let mut symbols = piece.text().chars();
    let mut side = || symbols.next()?.to_digit(36).filter(|&side| side > 0);
    let (Some(width), Some(height)) = (side(), side()) else {
        return Err(piece.error("a ship is its width, its height and its bitmap, such as 31s"));
    };
    let length = (width * height) as usize;
    let is_straight =
        width.min(height) == 1 && symbols.as_str().trim_end_matches('0') == bitmap(length);
    if is_straight { Ok(length) } else { Err(piece.error(BENT)) }
}

/// `length` ones, five to a digit.
fn bitmap(length: usize) -> String {
    "v".repeat(length / 5) + ["", "g", "o", "s", "u"][length % 5]
}

pub(super) fn write(puzzle: &Puzzle) -> Result<String, Error> {
    let (dims, fleet) = (puzzle.dims(), puzzle.fleet());
    let number =
        |value: usize| if value < 16 { format!("{value:x}") } else { format!("-{value:02x}") };
    let sums = run_length(columns_then_rows(dims).map(|line| puzzle.sum(line)), 'g', number);
    let kind =
        |square| SQUARES.iter().position(|&kind| kind == square).map_or(".".to_owned(), number);
    let squares = run_length(dims.positions().map(|pos| puzzle.given(pos)), 'g', kind);
    let bank = match PRESETS.iter().find(|preset| Fleet::usual(preset.1).as_ref() == Ok(fleet)) {
        Some((name, _)) => format!("/{name}"),
        None => {
            let piece = |length: usize| {
                Some(format!("/{}1{}", char::from_digit(length as u32, 36)?, bitmap(length)))
            };
            let pieces: Option<String> = fleet.lengths().map(piece).collect();
            fleet.ships().to_string()
                + &pieces.ok_or_else(|| {
                    Error::unsupported("the puzzlink format cannot hold a ship longer than 35")
                })?
        }
    };
    Ok(format!(
        "https://puzz.link/p?battleship/{}/{}/{sums}{squares}/{bank}\n",
        dims.cols(),
        dims.rows()
    ))
}
