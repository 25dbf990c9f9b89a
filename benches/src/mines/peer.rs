//! ms_toollib, given the same positions as we are.

use std::io::Write;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use minecount::{Cell, Position, Total};

use crate::measure::Outcome;

/// The peer's name in tables.
pub const NAME: &str = "ms_toollib";
/// A position that takes the peer longer counts as having taken this long.
pub const CAP: Duration = Duration::from_secs(10);

/// A position in the peer's form.
#[derive(Clone)]
pub struct Board {
    cells: Vec<Vec<i32>>,
    mines: f64,
}

impl Board {
    /// The peer's form of `position`, which has a known total.
    pub fn new(position: &Position) -> Self {
        let code = |cell: &Cell| if let Cell::Open(number) = *cell { number.into() } else { 10 };
        let mines =
            if let Total::Exactly(mines) = position.total() { mines as f64 } else { f64::NAN };
        Self {
            cells: position.cells().rows().map(|row| row.iter().map(code).collect()).collect(),
            mines,
        }
    }

    /// Its nearest thing to our calls: it has none that counts. `None` if it gives up.
    pub fn probabilities(mut self) -> Option<Vec<Vec<f64>>> {
        ms_toollib::mark_board(&mut self.cells, false).ok()?;
        Some(ms_toollib::cal_probability_onboard(&self.cells, self.mines).ok()?.0)
    }
}

/// The peer's seconds on `position`, or `None` past the cap. It runs in a process of its own,
/// since a thread cannot be stopped.
pub fn capped_seconds(position: &Position) -> Outcome<Option<f64>> {
    let mut command = Command::new(std::env::current_exe()?);
    let mut child =
        command.arg("mines-peer").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    child.stdin.take().ok_or("no pipe")?.write_all(position.to_string().as_bytes())?;
    let start = Instant::now();
    while child.try_wait()?.is_none() {
        if start.elapsed() > CAP {
            child.kill()?;
            return Ok(child.wait().map(|_| None)?);
        }
        std::thread::sleep(Duration::from_millis(20));
    }
    Ok(Some(String::from_utf8(child.wait_with_output()?.stdout)?.trim().parse()?))
}

/// The child of [`capped_seconds`]: times the position on standard input.
pub fn time_standard_input() -> Outcome<()> {
    let board = Board::new(&std::io::read_to_string(std::io::stdin())?.parse()?);
    let start = Instant::now();
    std::hint::black_box(board.probabilities());
    println!("{}", start.elapsed().as_secs_f64());
    Ok(())
}
