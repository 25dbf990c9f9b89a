//! puzz.link URLs: `HOST/p?battleship/WIDTH/HEIGHT/BODY` and a bank of ships.

use grid_core::text::{Field, Line, ParseError};

use super::{columns_then_rows, read_number, run_length};
use crate::{Error, Fleet, Puzzle, Square};

/// The kinds by their numbers.
const SQUARES: [Square; 7] = {
    use Square::*;
    [Water, Top, Bottom, Left, Right, Interior, Single]
};
/// The banks that have a letter, with the longest ship of their usual fleet.
const PRESETS: [(&str, usize); 3] = [("c", 3), ("d", 4), ("e", 5)];
const BENT: &str = "this puzzle has bent ships, and only straight ones are supported";

pub(super) fn recognises(line: &Line) -> bool {
    ["?battleship/", "puzz.link/p", "/p?", "/p.html?"].iter().any(|mark| line.text().contains(mark))
}

pub(super) fn read(line: &Line) -> Result<Puzzle, ParseError> {
    let is_padding = |c: char| c.is_whitespace() || "\",;<>()".contains(c);
    let url = line.whole().split(is_padding).find(|word| word.text().contains('?'));
    let query = url.and_then(|url| url.split_once(|c| c == '?')).map(|(_, query)| query);
    let mut parts = query
        .ok_or_else(|| line.error(1, "a puzz.link URL has '?battleship/' before the puzzle"))?
        .split(|c| c == '/');
    let mut next = |what: &str| {
        parts.next().ok_or_else(|| line.error_at_end(format!("the URL ends before {what}")))
    };
    let genre = next("the genre")?;
    if !genre.text().starts_with("battleship") {
        return Err(genre.error("this URL is not of a Battleships puzzle"));
    }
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
    if let Some(extra) = parts.find(|part| !part.is_empty()) {
        return Err(extra.error("the URL goes on after the fleet"));
    }
    let mut puzzle =
        fleet.and_then(|fleet| Puzzle::new(dims, fleet)).map_err(|error| bank.error(error))?;
    read_body(body, &mut puzzle)?;
    Ok(puzzle)
}

fn read_body(body: Field<'_>, puzzle: &mut Puzzle) -> Result<(), ParseError> {
    let (dims, mut symbols) = (puzzle.dims(), body.symbols());
    let lines: Vec<_> = columns_then_rows(dims).collect();
    for (slots, is_sums) in [(lines.len(), true), (dims.area(), false)] {
        let mut slot = 0;
        while slot < slots {
            let Some((symbol, place)) = symbols.next() else {
                return if is_sums {
                    Err(body.error(format!("the URL holds {slot} of its {slots} sums")))
                } else {
                    Ok(())
                };
            };
            let value = match symbol {
                'g'..='z' => {
                    slot += symbol as usize - 'f' as usize;
                    continue;
                }
                '.' => Some(None),
                '-' => (0..2)
                    .try_fold(0, |value, _| Some(value * 16 + symbols.next()?.0.to_digit(16)?))
                    .map(Some),
                _ => symbol.to_digit(16).map(Some),
            };
            let value = value.ok_or_else(|| {
                place.error(format!("found {symbol:?}, which does not begin a number here"))
            })?;
            let stored = match value.map(|value| value as usize) {
                sum if is_sums => puzzle.set_sum(lines[slot], sum),
                Some(7..=10) => return Err(place.error(BENT)),
                Some(11..) => return Err(place.error("a square is a number from 0 to 6")),
                kind => puzzle.set_given(
                    dims.pos(slot),
                    Some(kind.map_or(Square::Ship, |kind| SQUARES[kind])),
                ),
            };
            stored.map_err(|error| place.error(error))?;
            slot += 1;
        }
    }
    symbols.next().map_or(Ok(()), |(_, extra)| {
        Err(extra.error(format!("the URL has more squares than a {dims} board")))
    })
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
