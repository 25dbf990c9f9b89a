//! The `Key: value` lines of RAWVF: those that set the rules, and those that restate the game.

use grid_core::text::Line;

use super::events::milliseconds;
use crate::format::replay::bytes::Parsed;
use crate::format::replay::dates;
use crate::format::replay::mouse::USUAL_SIDE;
use crate::model::{Date, Ending, GameState, Mode, Replay};

/// Some programs start the clock at one second, or at the first press, and all of them round.
const CLOCK_SLACK_MILLISECONDS: i64 = 1100;

/// The letters and digits of `text` in lower case, so that `No Guess` is `no-guess` too.
fn plain(text: &str) -> String {
    text.chars().filter(char::is_ascii_alphanumeric).map(|c| c.to_ascii_lowercase()).collect()
}

/// The key in its [`plain`] form, and the value.
pub(super) fn setting(line: &Line) -> Option<(String, &str)> {
    let (key, value) = line.text().split_once(':')?;
    Some((plain(key), value.trim()))
}

/// What must be known before the first event.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Rules {
    pub width: Option<usize>,
    pub height: Option<usize>,
    /// Of a cell, in pixels.
    pub side: u32,
    pub has_question_marks: bool,
    pub left_click_chords: bool,
    pub mode: Mode,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            width: None,
            height: None,
            side: USUAL_SIDE,
            has_question_marks: false,
            left_click_chords: false,
            mode: Mode::Standard,
        }
    }
}

/// What the file says of its game, and where.
type Claim<T> = Option<(T, Line)>;

#[derive(Default)]
pub(super) struct Header {
    pub rules: Rules,
    pub date: Option<Date>,
    pub mines: Claim<usize>,
    three_bv: Claim<usize>,
    milliseconds: Claim<i64>,
    outcome: Claim<Ending>,
}

impl Header {
    pub fn take(&mut self, line: &Line, key: &str, value: &str) -> Parsed<()> {
        let word = plain(value);
        let whole = || value.parse().map_err(|_| line.error(1, "a whole number follows the colon"));
        let is_on = || match &word[..] {
            "on" | "yes" | "true" | "1" => Ok(true),
            "off" | "no" | "false" | "0" | "" => Ok(false),
            _ => Err(line.error(1, "`on` or `off` follows the colon")),
        };
        let other_rules = || {
            let setting = line.text().trim();
            Err(line.error(1, format!("{setting:?} sets other rules, which we cannot replay")))
        };
        let here = || line.clone();
        let rules = &mut self.rules;
        match key {
            "width" => rules.width = Some(whole()?),
            "height" => rules.height = Some(whole()?),
            "squaresize" => {
                let side = value.parse().ok().filter(|&side| side > 0);
                rules.side = side.ok_or_else(|| line.error(1, "a cell is 1 pixel wide or more"))?;
            }
            "marks" | "questionmarks" => rules.has_question_marks = is_on()?,
            "superclick" => rules.left_click_chords = is_on()?,
            "autoflag" | "lawnmower" | "elmartechnique" | "nonomouse" | "superflag" if is_on()? => {
                return other_rules();
            }
            "lives" if !matches!(&word[..], "1" | "0" | "off" | "") => return other_rules(),
            "level" | "mode" if word.contains("marathon") || word.contains("cheat") => {
                return other_rules();
            }
            "mode" => rules.mode = mode_named(value),
            "timestamp" => self.date = dates::written(value.as_bytes()),
            "mines" if !value.is_empty() => self.mines = Some((whole()?, here())),
            "bbbv" | "3bv" => self.three_bv = value.parse().ok().map(|stated| (stated, here())),
            "time" => self.milliseconds = milliseconds(value).map(|stated| (stated, here())),
            "status" => self.outcome = outcome_named(&word).map(|stated| (stated, here())),
            _ => {}
        }
        Ok(())
    }

    /// As [`Header::take`], for a line among the events.
    pub fn take_late(&mut self, line: &Line, key: &str, value: &str) -> Parsed<()> {
        if key == "board" {
            let cause = "a second board begins here; we read one game, on one board, from a file";
            return Err(line.error(1, cause));
        }
        let before = self.rules;
        self.take(line, key, value)?;
        if self.rules != before {
            return Err(line.error(1, "this setting must come before the board"));
        }
        Ok(())
    }

    /// Refuses a `replay` that is not the game of which the file tells.
    pub fn check(&self, replay: &Replay) -> Parsed<()> {
        let (layout, state) = (replay.layout(), replay.state());
        if let Some((stated, line)) = &self.mines
            && *stated != layout.mine_count()
        {
            let found = layout.mine_count();
            return Err(line.error(1, format!("`Mines` is {stated}, but the board has {found}")));
        }
        let outcome = Ending::of(state);
        if let Some((stated, line)) = &self.outcome
            && *stated != outcome
        {
            let (stated, outcome) = (stated.name(), outcome.name());
            let cause = format!(
                "`Status` is {stated}, but the events leave the game {outcome}; the file is cut, \
                 or has rules that it does not state"
            );
            return Err(line.error(1, cause));
        }
        // Of other games, programs state the part that was solved, or nothing.
        if let Some((stated @ 1.., line)) = &self.three_bv
            && state == GameState::Won
            && *stated != layout.three_bv()
        {
            let found = layout.three_bv();
            return Err(line.error(1, format!("`BBBV` is {stated}, but the board's is {found}")));
        }
        let from_first_move = replay.duration().as_millis() as i64;
        let fitting = from_first_move - CLOCK_SLACK_MILLISECONDS
            ..=i64::from(replay.end) + CLOCK_SLACK_MILLISECONDS;
        if let Some((stated @ 1.., line)) = &self.milliseconds
            && state != GameState::Playing
            && !fitting.contains(stated)
        {
            let seconds = replay.duration().as_secs_f64();
            let cause = format!("`Time` does not fit the events, which take {seconds:.2} s");
            return Err(line.error(1, cause));
        }
        Ok(())
    }
}

/// A name may join several, as `Classic NG` does. The one that bends the odds most counts.
fn mode_named(name: &str) -> Mode {
    let joined = plain(name);
    let mut words = name.split(|c: char| !c.is_ascii_alphanumeric());
    let is_no_guess = words.any(|word| word.eq_ignore_ascii_case("ng"))
        || ["noguess", "guessfree", "classicng"].iter().any(|part| joined.contains(part));
    match &joined[..] {
        _ if joined.contains("lucky") => Mode::MovingMines,
        _ if joined.contains("upk") => Mode::SeenBefore,
        _ if is_no_guess => Mode::NoGuess,
        "classic" | "density" | "standard" | "normal" | "" => Mode::Standard,
        _ => Mode::Unknown,
    }
}

fn outcome_named(word: &str) -> Option<Ending> {
    match word {
        "won" | "win" | "victory" => Some(Ending::Won),
        "lost" | "loss" | "lose" | "boom" | "blast" => Some(Ending::Lost),
        "unfinished" | "abandoned" => Some(Ending::Unfinished),
        _ => None,
    }
}
