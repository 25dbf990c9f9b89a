//! Pieces of output that several commands share.

use cli_support::{Failure, Printer, Session, json_line};
use minecount::draw::Picture;
use minecount::{Layout, Neighborhood, Pos, Position, Topology};
use serde_json::{Value, json};

use crate::questions::solver;

pub fn cell(pos: Pos) -> Value {
    json!([pos.row() + 1, pos.col() + 1])
}

pub fn cells(cells: &[Pos]) -> Value {
    cells.iter().copied().map(cell).collect()
}

/// An answer that holds `layout`, with its adjacency unless that is the usual one. It is valid input.
pub fn layout(layout: &Layout) -> Value {
    let mut answer = json!({ "layout": Value::from_iter(layout.to_string().lines()) });
    let adjacency = layout.adjacency();
    match adjacency.rule() {
        Some((Neighborhood::King, Topology::Flat)) => {}
        Some((rule, topology)) => {
            (answer["adjacency"], answer["topology"]) =
                (rule.name().into(), topology.name().into());
        }
        None => answer["edges"] = adjacency.edges().map(|(a, b)| cells(&[a, b])).collect(),
    }
    answer
}

pub fn picture(session: &Session, picture: &Picture<'_>) -> String {
    picture.to_terminal(session.color())
}

/// Prints one answer in the form that was asked for.
pub fn answer(
    session: &Session,
    out: &mut Printer<'_>,
    json: impl FnOnce() -> Value,
    text: impl FnOnce() -> String,
) -> Result<(), Failure> {
    if session.json() {
        return out.print(json_line(&json()));
    }
    let text = text();
    // Answers of several lines are set apart.
    let gap = if out.number() > 1 && text.lines().nth(1).is_some() { "\n" } else { "" };
    out.print(gap.to_owned() + &text)
}

/// Prints why no layout fits `position`, beside the `empty` fields of the answer that could not be
/// given. Returns the numbers at fault.
pub fn obstacle(
    session: &Session,
    out: &mut Printer<'_>,
    position: &Position,
    mut empty: Value,
) -> Result<Vec<Pos>, Failure> {
    let why = solver(session).obstacle(position)?.expect("the caller found no layout");
    empty["obstacle"] = json!({ "text": why.to_string(), "numbers": cells(why.numbers()), "total": why.is_total() });
    answer(session, out, || empty, || format!("no layout fits: {why}\n"))?;
    Ok(why.numbers().to_vec())
}
