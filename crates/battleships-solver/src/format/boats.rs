//! Boats game IDs: `10x10f4,4,3,2,1:` then the column sums, the row sums and the squares.

use grid_core::text::{Field, Line, ParseError};

use super::{columns_then_rows, read_number, read_sum, run_length};
use crate::{Fleet, Puzzle, Square};

/// In the order of [`Square::KINDS`].
const LETTERS: &str = "WCLTRBSV";

fn halves(line: &Line) -> Option<(Field<'_>, Field<'_>)> {
    // A trailing comma belongs to the last sum.
    let id = line.whole().trimmed(|c| c.is_whitespace() || c == '"' || c == ';');
    let (head, body) = id.split_once(|c| c == ':' || c == '#')?;
    Some((head.trimmed(|c| c == ',' || c == '"'), body))
}

pub(super) fn recognises(line: &Line) -> bool {
    halves(line).is_some_and(|(head, body)| {
        let (head, body) = (head.text(), body.text().trim_start());
        let is_head = head.starts_with(|c: char| c.is_ascii_digit())
            && head.chars().all(|c| c.is_ascii_alphanumeric() || ", ".contains(c));
        let has_sums =
            body.starts_with(|c: char| c.is_ascii_digit() || c == '-') && body.contains(',');
        is_head
            && (has_sums && !head.contains(' ')
                || head.contains('f')
                    && head.contains('x')
                    && !head.contains("ff")
                    && head.ends_with(|c: char| c.is_ascii_digit()))
    })
}

pub(super) fn read(line: &Line) -> Result<Puzzle, ParseError> {
    let (head, mut body) =
        halves(line).ok_or_else(|| line.error_at_end("a Boats ID has a ':' after its size"))?;
    if !line.text().contains(':') {
        return Err(body.error(
            "this ID holds a random seed, not a puzzle; copy the game ID with ':' from Boats",
        ));
    }
    let mut puzzle = read_head(head)?;
    let dims = puzzle.dims();
    for (read, slot) in columns_then_rows(dims).enumerate() {
        let cause =
            || format!("the ID ends after {read} of its {} sums", dims.rows() + dims.cols());
        let (sum, rest) =
            body.split_once(|c| c == ',').ok_or_else(|| line.error_at_end(cause()))?;
        let sum = sum.trimmed(char::is_whitespace);
        let value = if sum.text() == "-" { None } else { Some(read_sum(&sum)?) };
        puzzle.set_sum(slot, value).map_err(|error| sum.error(error))?;
        body = rest;
    }
    let mut index = 0;
    for (letter, place) in body.trimmed(|c| c.is_whitespace() || c == ',' || c == '"').symbols() {
        let square = LETTERS.find(letter).map(|kind| Square::KINDS[kind]);
        index += match letter {
            'a'..='z' => letter as usize - 'a' as usize + 1,
            _ if square.is_some() => 1,
            '0'..='9' | '-' => {
                return Err(
                    place.error(format!("the ID has more sums than a {dims} board has lines"))
                );
            }
            _ => {
                return Err(place.error(format!(
                    "found {letter:?}; a square is one of {LETTERS}, and a to z skip squares"
                )));
            }
        };
        if index > dims.area() {
            return Err(place.error(format!("the ID has more squares than a {dims} board")));
        }
        puzzle.set_given(dims.pos(index - 1), square).map_err(|error| place.error(error))?;
    }
    Ok(puzzle)
}

/// The size, the generator's settings, and the number of ships of each length.
fn read_head(head: Field<'_>) -> Result<Puzzle, ParseError> {
    let mut parts = head.split(|c| c == ',').map(|part| part.trimmed(char::is_whitespace));
    let settings = parts.next().unwrap_or(head);
    // Each letter with the digits after it.
    let letters = [' '].into_iter().chain(settings.text().chars().filter(|c| !c.is_ascii_digit()));
    let (mut width, mut height, mut longest, mut previous) = (0, None, None, ' ');
    for (letter, digits) in letters.zip(settings.split(|c| !c.is_ascii_digit())) {
        match letter {
            _ if previous == 'd' => {}
            ' ' => width = read_number(&digits, "the width")?,
            'x' | 'X' => height = Some(read_number(&digits, "the height")?),
            'f' => longest = Some(read_number(&digits, "the longest ship")?),
            'd' | 'S' if digits.is_empty() => {}
            _ => {
                return Err(
                    digits.error(format!("found {letter:?}; the settings are like 10x10f4dh"))
                );
            }
        }
        previous = letter;
    }
    let dims =
        Puzzle::dims_of(height.unwrap_or(width), width).map_err(|error| settings.error(error))?;
    let counts: Vec<usize> =
        parts.map(|count| read_number(&count, "a number of ships")).collect::<Result<_, _>>()?;
    let fleet = match longest {
        _ if counts.is_empty() => Fleet::usual(longest.unwrap_or(4)),
        Some(longest) if longest != counts.len() => {
            return Err(head.error(format!(
                "f{longest} calls for {longest} numbers of ships, but there are {}",
                counts.len()
            )));
        }
        _ => Fleet::new(
            counts
                .into_iter()
                .zip(1..)
                .flat_map(|(count, length)| std::iter::repeat_n(length, count)),
        ),
    };
    fleet.and_then(|fleet| Puzzle::new(dims, fleet)).map_err(|error| head.error(error))
}

pub(super) fn write(puzzle: &Puzzle) -> String {
    let (dims, fleet) = (puzzle.dims(), puzzle.fleet());
    let counts: String =
        (1..=fleet.longest()).map(|length| format!(",{}", fleet.count(length))).collect();
    let sums: String = columns_then_rows(dims)
        .map(|line| puzzle.sum(line).map_or("-,".to_owned(), |sum| format!("{sum},")))
        .collect();
    let squares = run_length(dims.positions().map(|pos| puzzle.given(pos)), 'a', |square| {
        LETTERS[square as usize..][..1].to_owned()
    });
    format!(
        "{dims}f{}{counts}:{sums}{}\n",
        fleet.longest(),
        squares.trim_end_matches(char::is_lowercase)
    )
}
