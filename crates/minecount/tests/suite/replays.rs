//! Recorded games: reading them, storing them, and the boards in them.

use std::io::Read;
use std::time::Duration;

use minecount::format::{self, Format, Reader};
use minecount::{
    Action, Cell, Click, Game, GameState, Generator, Mode, Moment, Pos, Preset, Replay, Rules,
    Total,
};

use crate::replay_files::{self, Event, GAME, layout, rawvf};

use crate::assert_refused;

pub fn expected() -> Replay {
    let clicks = [
        (0, Action::Open, (0, 0)),
        (1200, Action::Flag, (2, 0)),
        (2100, Action::Chord, (1, 0)),
        (3050, Action::Chord, (1, 2)),
        (4320, Action::Open, (7, 7)),
    ];
    let click = |(time, action, cell)| {
        Click::new(Duration::from_millis(time), action, Some(Pos::from(cell)))
    };
    Replay::new(layout().into(), clicks.map(click)).unwrap()
}

fn read_as(format: Format, file: &[u8]) -> Result<Replay, minecount::Error> {
    Reader::new(file).format(format).replays().next().unwrap()
}

fn played(settings: &str, events: &[(&'static str, (usize, usize))]) -> Replay {
    let events: Vec<Event> = events.iter().map(|&(kind, cell)| (0, kind, cell)).collect();
    Replay::from_bytes(rawvf(settings, &events).as_bytes()).unwrap()
}

fn actions(replay: &Replay) -> String {
    replay.clicks().iter().map(|click| click.action().name()).collect::<Vec<_>>().join(" ")
}

#[test]
fn every_format_gives_the_same_game_whether_or_not_it_is_named() {
    assert_eq!(
        (expected().moves().len(), expected().state()),
        (3, GameState::Lost(Pos::new(7, 7)))
    );
    for (name, format, file) in replay_files::all() {
        let date = match &name[..] {
            "mvf 0.96" | "rawvf" | "evf 0" | "evf 1" => None,
            "avf" | "mvf 0.97" | "mvf 2007" => Some("2020-02-03T04:05:06"),
            _ => Some("2020-02-03T04:05:06Z"),
        };
        let expected = Ok(expected().with_date(date.map(|date| date.parse().unwrap())));
        assert_eq!(read_as(format, &file), expected, "{name}");
        assert_eq!(Replay::from_bytes(&file), expected, "{name}");
    }
}

#[test]
fn a_date_is_read_only_where_it_has_one_meaning() {
    for (written, date) in [
        ("2020-02-03T04:05:06", Some("2020-02-03T04:05:06")),
        ("2020-02-03 04:05:06", Some("2020-02-03T04:05:06")),
        ("2020-02-03T04:05:06.825Z", Some("2020-02-03T04:05:06Z")),
        ("2020-02-03T00:05:06+08:00", Some("2020-02-02T16:05:06Z")),
        ("3.2.2020.04:05:06:7781", Some("2020-02-03T04:05:06")),
        ("1580702706", Some("2020-02-03T04:05:06Z")),
        ("1580702706781", Some("2020-02-03T04:05:06Z")),
        ("03/02/2020 04:05:06", None),
        ("3.04:05:06:7781", None),
        ("2020-02-?? 04:05:06", None),
        ("2020-02-30 04:05:06", None),
        ("20200203", None),
        ("20200203040506", None),
        ("0", None),
    ] {
        let read = played(&format!("Timestamp: {written}"), &[("lc", (0, 0))]).date();
        assert_eq!(read.map(|date| date.to_string()).as_deref(), date, "{written}");
    }
}

/// This file must open, unchanged, in every later release.
#[test]
fn only_what_version_1_cannot_hold_is_written_as_version_2() {
    let stored = include_str!("../fixtures/replays.v2.jsonl");
    let dated = expected().with_date("2020-02-03T04:05:06Z".parse().ok());
    let games = [dated, expected().with_mode(Mode::AssistedNoGuess)];
    assert_eq!(games.iter().map(format::write_replay).collect::<String>(), stored);
    let read: Result<Vec<_>, _> = Reader::new(stored.as_bytes()).replays().collect();
    assert_eq!(read.unwrap(), games);
    assert_refused(Replay::from_bytes(stored.replace("02-03", "02-30").as_bytes()), "a date is");
}

/// This file must open, unchanged, in every later release.
#[test]
fn a_judged_mode_or_a_variant_alone_makes_version_2() {
    let stored = include_str!("../fixtures/replays-modes-variants.v2.jsonl");
    let read: Vec<Replay> = Reader::new(stored.as_bytes()).replays().map(Result::unwrap).collect();
    let rules = |replay: &Replay| {
        (replay.mode(), replay.layout().per_cell(), replay.board().position().sums().len())
    };
    assert_eq!(
        read.iter().map(rules).collect::<Vec<_>>(),
        [(Mode::Fair, 1, 0), (Mode::Cruel, 1, 0), (Mode::Standard, 2, 0), (Mode::Standard, 1, 1)]
    );
    assert_eq!(read.iter().map(format::write_replay).collect::<String>(), stored);
}

#[test]
fn a_cut_file_is_an_error_with_its_place() {
    for (name, format, file) in replay_files::all() {
        for len in 0..file.len() {
            match read_as(format, &file[..len]) {
                Err(error) if format == Format::Rawvf => {
                    let lines = file[..len].split(|byte| b"\r\n".contains(byte)).count();
                    assert!(error.parse_error().unwrap().line() <= lines + 1);
                }
                Err(error) => assert!(error.parse_error().unwrap().offset().unwrap() <= len),
                // Text that is cut between two lines is an unfinished game.
                Ok(replay) if format == Format::Rawvf => {
                    assert!(expected().clicks().starts_with(replay.clicks()));
                }
                Ok(replay) => panic!("{name} cut at {len} gives {replay:?}"),
            }
        }
    }
}

#[test]
fn a_corrupt_file_never_panics_and_its_error_has_a_place() {
    let mut errors = 0;
    for (_, format, file) in replay_files::all() {
        for (at, byte) in (0..file.len()).flat_map(|at| [0, 0x2A, 0xFF].map(|byte| (at, byte))) {
            let mut corrupt = file.clone();
            corrupt[at] = byte;
            if let Err(error) = read_as(format, &corrupt) {
                let told = error.to_string();
                let has_line = format == Format::Rawvf && told.starts_with("line");
                assert!(has_line || told.starts_with("byte offset"), "{error}");
                errors += 1;
            }
        }
    }
    assert!(errors > 1000, "{errors}");
    let mut file = replay_files::evf(0, 0);
    *file.last_mut().unwrap() = 77;
    let message =
        format!("byte offset {}: in this EVF file, there is an unknown event 77", file.len() - 1);
    assert_eq!(Replay::from_bytes(&file).unwrap_err().to_string(), message);
}

#[test]
fn an_endless_file_is_refused() {
    let endless = b"*rmv".chain(std::io::repeat(0));
    let error = Reader::new(endless).replays().next().unwrap().unwrap_err();
    assert!(error.to_string().contains("at most"), "{error}");
}

#[test]
fn modes_are_read_and_other_rules_refused() {
    let mode = |code| Replay::from_bytes(&replay_files::evf(4, code)).map(|replay| replay.mode());
    assert_eq!([3, 5, 10].map(mode), [Mode::Standard, Mode::NoGuess, Mode::MovingMines].map(Ok));
    assert!(mode(12).unwrap_err().to_string().contains("cascade"));
    assert!(Mode::ALL.iter().all(|&mode| mode.warning().is_none() == (mode == Mode::Standard)));
}

#[test]
fn the_funny_mode_of_mvf_is_a_board_seen_before() {
    let file = replay_files::shuffled_mvf(b'8');
    let read = Replay::from_bytes(&file).unwrap().with_date(None);
    assert_eq!(read, expected().with_mode(Mode::SeenBefore));
}

#[test]
fn a_file_marked_as_won_must_replay_to_a_win() {
    let mut evf = replay_files::evf(3, 0);
    evf[1] = 0x80;
    let mut rmv = replay_files::rmv(2);
    // The last event has four bytes, and the checksum three.
    let last_event = rmv.len() - 7;
    rmv[last_event] = 16;
    for (file, offset) in [(evf, 1), (rmv, last_event)] {
        let error = Replay::from_bytes(&file).unwrap_err();
        assert!(error.to_string().contains("marked as won"), "{error}");
        assert_eq!(error.parse_error().unwrap().offset(), Some(offset));
    }
}

#[test]
fn avf_events_begin_at_any_column_and_after_any_noise() {
    for col in [0_u8, 32, 255] {
        let mut file = b"4....\x06\xFF\x00\x00\x01\x01\x10..[3|B1T1.00]......".to_vec();
        let [x_high, x_low] = (16 * u16::from(col)).to_be_bytes();
        file.extend([3, 5].map(|code| [code, x_high, 1, x_low, 0, 0, 0, 8]).concat());
        file.extend(b"\0\0\0\0\0\0\0\0cs=0123456789abcdefg");
        let replay = Replay::from_bytes(&file).unwrap();
        assert_eq!(replay.moves().next().unwrap().pos(), Some(Pos::new(0, col.into())));
    }
    let like_an_event = [3, 0, 1, 9, 9, 9, 0, 9];
    for more in 1..8 {
        let file = replay_files::avf(&[&like_an_event[..], &[0; 8][..more]].concat());
        assert_eq!(Replay::from_bytes(&file).unwrap().with_date(None), expected(), "{more}");
    }
}

#[test]
fn a_board_keeps_the_mode_of_its_game() {
    let board = expected().with_mode(Mode::MovingMines).board_at(Moment::Before(1)).unwrap();
    let stored = include_str!("../fixtures/board.v2.json");
    assert_eq!(format::write(&board, Format::Json).unwrap(), stored);
    assert_eq!(Reader::new(stored.as_bytes()).next(), Some(Ok(board.clone())));
    let assumed = minecount::Assumptions::new().clicks([Pos::new(7, 6)]).trust_flags(true);
    assert_eq!(assumed.apply(board.clone()).unwrap().mode(), Mode::MovingMines);
    let loses_mode = |format| {
        format::warnings(&board, format).iter().any(|lost| lost.to_string().contains("mode"))
    };
    assert_eq!([Format::Text, Format::Json].map(loses_mode), [true, false]);
}

#[test]
fn buttons_make_the_clicks_that_the_programs_count() {
    let (closed, outside) = ((5, 5), (9, 9));
    let mark = [("rc", closed), ("rr", closed)].repeat(4);
    assert_eq!(actions(&played("", &mark)), "flag unflag flag unflag");
    assert_eq!(actions(&played("Marks: on", &mark)), "flag unflag idle flag");
    let flag_and_chord = [("rc", closed), ("lc", closed), ("rr", closed), ("lr", closed)];
    assert_eq!(actions(&played("", &flag_and_chord)), "flag chord");
    assert_eq!(actions(&played("", &[("sc", closed), ("lr", closed), ("lr", closed)])), "chord");
    let off_the_board =
        played("", &[("lc", closed), ("lr", outside), ("rc", outside), ("rr", outside)]);
    assert_eq!((actions(&off_the_board).as_str(), off_the_board.moves().len()), ("open idle", 0));
}

#[test]
fn a_wrong_flag_outlasts_a_flood_and_a_chord_beside_it_loses() {
    let flag = |cell| [("rc", cell), ("rr", cell)];
    let events = [flag((0, 1)), [("lc", (0, 0)), ("lr", (0, 0))], [("mc", (1, 1)), ("mr", (1, 0))]];
    let replay = played("", &events.concat());
    assert_eq!(replay.state(), GameState::Lost(Pos::new(2, 0)));
    let seen = replay.board_at(Moment::End).unwrap().into_position();
    assert_eq!(
        [(0, 1), (0, 2), (1, 1)].map(|cell| seen[cell.into()]),
        [Cell::Flag, Cell::Hidden, Cell::Open(2)]
    );
}

#[test]
fn a_reader_gives_the_board_at_the_move_chosen() {
    let file = rawvf("", &GAME);
    let at =
        |moment: &str| Reader::new(file.as_bytes()).moment(moment.parse().unwrap()).next().unwrap();
    assert_eq!(at("1"), Ok(layout().into()));
    let second = at("2").unwrap();
    let opened = layout().opened_at(Pos::new(0, 0)).unwrap().with_cell(Pos::new(2, 0), Cell::Flag);
    assert_eq!((second.position(), second.start()), (&opened.unwrap(), Some(Pos::new(0, 0))));
    assert!(at("3").unwrap().position()[Pos::new(2, 1)].is_open());
    assert_eq!(
        [at("last"), at("end"), Reader::new(file.as_bytes()).next().unwrap()],
        [0; 3].map(|_| at("3"))
    );
    assert_eq!(at("5").unwrap_err().to_string(), "there is no move 5: this game has 3 moves");
    assert_refused(
        Reader::new(&b"1 2 1\n1.\n"[..]).moment(Moment::End).next().unwrap(),
        "only in a replay",
    );
}

#[test]
fn the_total_can_come_from_the_counter_or_a_preset() {
    let total = |reader: Reader<&[u8]>| {
        reader.map(|board| board.map(|it| it.position().total())).next().unwrap()
    };
    assert_eq!(total(Reader::new(&b"F1.\n.F*\n"[..]).mines_left(-1)), Ok(Total::Exactly(2)));
    assert_refused(total(Reader::new(&b"F1.\n"[..]).mines_left(-2)), "needs at least 2 flags");
    let nine = "1........\n".repeat(9);
    assert_eq!(
        total(Reader::new(nine.as_bytes()).preset(Preset::Beginner)),
        Ok(Total::Exactly(10))
    );
    assert_refused(
        total(Reader::new(nine.as_bytes()).preset(Preset::Expert)),
        "the expert preset is",
    );
}

/// This file must open, unchanged, in every later release.
#[test]
fn the_stored_form_still_opens_and_is_still_written() {
    let stored = include_str!("../fixtures/replay.v1.json");
    assert_eq!(Replay::from_bytes(stored.as_bytes()), Ok(expected()));
    assert_eq!(format::write_replay(&expected()), stored);
    assert_eq!(
        postcard::from_bytes::<Replay>(&postcard::to_allocvec(&expected()).unwrap()),
        Ok(expected())
    );
    for (from, to, cause) in [
        ("\"version\":1", "\"version\":3", "version 3"),
        ("[8,8]]", "[8,9]]", "click 5"),
        ("[8,8]]", "[8,8]],[5000,\"open\",null]", "after the game's end"),
        ("\"flag\"", "\"flug\"", "the choices are"),
        ("\"mode\"", "\"mood\"", "unknown field"),
    ] {
        let error = Replay::from_bytes(stored.replace(from, to).as_bytes()).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn a_games_replay_passes_through_all_its_positions() {
    let mut outcomes = [0; 2];
    for seed in 0..300 {
        let rules = Rules::new(minecount::Dims::new(4, 5).unwrap(), 3).unwrap();
        let mut game = match seed % 3 {
            0 => Game::new(rules, seed),
            1 => Game::from_generator(Generator::new(rules).seed(seed)),
            _ => Game::try_from(Generator::new(rules).seed(seed).generate().unwrap()).unwrap(),
        };
        let mut before_moves = Vec::new();
        for (turn, pos) in crate::random_cells(game.position().dims(), seed).take(60).enumerate() {
            let before = (game.position().clone(), game.state());
            game.set_time(Duration::from_millis(turn as u64));
            match turn % 4 {
                0 => _ = game.flag(pos).unwrap(),
                1 => _ = game.open(pos).unwrap(),
                _ => _ = game.chord(pos).unwrap(),
            }
            if turn % 4 > 0 && before != (game.position().clone(), game.state()) {
                before_moves.push(before.0);
            }
        }
        let replay = game.replay().unwrap();
        let at = |index| replay.board_at(Moment::Before(index)).unwrap().into_position();
        assert_eq!((0..replay.moves().len()).map(at).collect::<Vec<_>>(), before_moves);
        assert_eq!(replay.state(), game.state());
        assert_eq!(replay.mode() == Mode::NoGuess, seed % 3 == 1);
        outcomes[usize::from(game.state() == GameState::Won)] += 1;
        assert_eq!(Replay::from_bytes(format::write_replay(&replay).as_bytes()), Ok(replay));
    }
    assert!(outcomes.iter().all(|&games| games >= 10), "{outcomes:?}");
}
