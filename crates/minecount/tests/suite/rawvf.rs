//! RAWVF as programs and people write it: each file is read as its game, or refused with the cause.

use minecount::{Action, GameState, Mode, Replay};

use crate::replay_files::{GAME, rawvf};
use crate::replays::expected;

/// A click on the 1 in the middle, a flag, and a second click on that 1, which wins if it chords.
const SMALL: &str = "Width: 3\nHeight: 3\nBoard:\n*00\n000\n000\nEvents:\n\
                     0.00 lc 2 2 (24 24)\n0.05 lr 2 2 (24 24)\n0.50 rc (8 8)\n0.55 rr (8 8)\n\
                     3.00 lc (24 24)\n3.05 lr (24 24)\n";

fn read(text: &str) -> Result<Replay, minecount::Error> {
    Replay::from_bytes(text.as_bytes())
}

#[track_caller]
fn assert_refused(text: &str, cause: &str) {
    let error = read(text).expect_err(text).to_string();
    assert!(error.starts_with("line ") && error.contains(cause), "{error}\n{text}");
}

#[test]
fn any_encoding_case_and_line_ending_gives_the_same_game() {
    let usual = rawvf("Player: Zoë", &GAME).replace('\r', "");
    for text in [
        usual.to_uppercase(),
        usual.replace('\n', "\r"),
        usual.replace('\n', " \r\n\r\n"),
        usual.replace("\n0.", "\n.").replace("\n1.", "\n+1,"),
        usual.replace("Mines: 10\n", ""),
        usual.replace(" (", "(").replace(")\n", ") (lr)\n"),
        usual.replace(' ', "\t"),
        format!("My best game\n{usual}4.320 BOOM\n4.32 number3 1 1\nChecksum: 1lc2\n"),
    ] {
        assert_eq!(read(&text), Ok(expected()), "{text}");
        let units = || "\u{feff}".encode_utf16().chain(text.encode_utf16());
        for in_order in [u16::to_le_bytes, u16::to_be_bytes] {
            let file: Vec<u8> = units().flat_map(in_order).collect();
            assert_eq!(Replay::from_bytes(&file), Ok(expected()), "{text}");
        }
    }
    let latin: Vec<u8> = usual.chars().map(|letter| letter as u8).collect();
    assert_eq!(Replay::from_bytes(&latin), Ok(expected()));
}

#[test]
fn super_click_chords_on_an_open_cell() {
    let ending = |setting: &str| {
        let replay = read(&format!("{setting}\n{SMALL}")).unwrap();
        (replay.state(), replay.clicks()[2].action())
    };
    for on in ["SuperClick: on", "SUPERCLICK:ON", "Super Click: true", "superclick: 1"] {
        assert_eq!(ending(on), (GameState::Won, Action::Chord));
    }
    assert_eq!(ending("SuperClick: off"), (GameState::Playing, Action::Open));
    assert_refused(&format!("SuperClick: maybe\n{SMALL}"), "`on` or `off`");
    assert_refused(&format!("{SMALL}SuperClick: on\n"), "before the board");
}

#[test]
fn other_rules_are_refused_by_name_unless_they_are_off() {
    for key in ["Autoflag", "Lawnmower", "ElmarTechnique", "NonoMouse", "SuperFlag", "Lives"] {
        let on = if key == "Lives" { "3" } else { "On" };
        assert_refused(&rawvf(&format!("{key}: {on}"), &GAME), key);
        assert_eq!(read(&rawvf(&format!("{key}: off"), &GAME)), Ok(expected()));
    }
    assert_refused(&rawvf("Mode: Cheat", &GAME), "Cheat");
    assert_refused(&rawvf("Level: Marathon", &GAME), "Marathon\" sets other rules");
    assert_refused(&format!("{SMALL}reset 1 1\n"), "the mines change");
    assert_refused(&format!("{SMALL}{SMALL}"), "a second board");
}

#[test]
fn modes_are_known_however_they_are_spelt() {
    for (mode, names) in [
        (Mode::Standard, &["Classic", "density"][..]),
        (Mode::NoGuess, &["ng", "No Guess", "Classic NG", "no-guessing", "NG_classic"]),
        (Mode::MovingMines, &["Lucky"]),
        (Mode::SeenBefore, &["UPK", "NG UPK"]),
        (Mode::Unknown, &["training"]),
    ] {
        for name in names {
            assert_eq!(
                read(&rawvf(&format!("Mode: {name}"), &GAME)).unwrap().mode(),
                mode,
                "{name}"
            );
        }
    }
}

#[test]
fn what_the_file_says_twice_must_agree() {
    let won = |settings: &str| format!("SuperClick: on\n{settings}\n{SMALL}");
    let honest = won("Status: Won\nBBBV: 1\nTime: 3.050\nMines: 1");
    assert_eq!(read(&honest).unwrap().state(), GameState::Won);
    assert_refused(&won("Status: lost"), "`Status` is lost, but the events leave the game won");
    assert_refused(&format!("{SMALL}STATUS: WON\n"), "leave the game unfinished");
    assert_refused(&won("BBBV: 2"), "`BBBV` is 2, but the board's is 1");
    assert_refused(&won("Time: 30.5"), "`Time`");
    assert_refused(&won("Mines: 2"), "`Mines` is 2");
    assert_refused(&won("SquareSize: 32"), "names column 2 and row 2");
    assert_refused(&SMALL.replace("3.00", "0.54"), "time runs back");
    for event in ["4 lr 3 1 (8 40)", "4 lr 2 2 (99 24)", "4 lr 9 9 (8 8)"] {
        assert_refused(&format!("{SMALL}{event}\n"), "its pixels lie in");
    }
    for event in ["4 mv 3 1 (8 40)", "4 lr 1 1 (-3 8)", "4 lr 0 0 (99 99)"] {
        assert_eq!(read(&format!("{SMALL}{event}\n")).unwrap().moves().len(), 1, "{event}");
    }
}

#[test]
fn a_line_that_looks_like_an_event_is_never_dropped() {
    for line in [
        "lc (8 8)",
        "t=4.0 lc (8 8)",
        "0:04.0 lc (8 8)",
        "4.0lc (8 8)",
        "4.0 lc 8 8",
        "4.0 lc (8 8) 4.1 lr (8 8)",
        "4.0 lc 1 (8 8)",
        "4.0",
        "*00",
    ] {
        assert_refused(&format!("{SMALL}{line}\n"), "an event is written as");
    }
    assert_refused(&format!("{SMALL}4.0 click (8 8)\n"), "unknown event \"click\"");
    assert_refused(&SMALL.replace("Board:", "0.0 rc (8 8)\nBoard:"), "after the board");
    assert_refused("Width: 3\nHeight: 1\nBoard:\n1..\n", "before its first event");
}
