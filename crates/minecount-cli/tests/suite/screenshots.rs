//! Pictures as the input of the `minecount` binary. The project drew both samples.

use std::io::{Cursor, Write};
use std::process::{Command, Stdio};
use std::time::Duration;

use base64::prelude::{BASE64_STANDARD, Engine};
use image::codecs::jpeg::JpegEncoder;
use image::{DynamicImage, ImageEncoder, ImageFormat};
use serde_json::{Value, json};

use crate::{complaint, minecount};

const CLEAR: &[u8] = include_bytes!("../samples/screenshot.png");
/// The same, with a scribble over the 2 at (6,4).
const DOUBTFUL: &[u8] = include_bytes!("../samples/doubtful.png");
const ROWS: [&str; 9] = [
    ".........",
    ".........",
    ".........",
    "...323F..",
    "...10111.",
    "...21001.",
    "....1001.",
    "112110011",
    "000000000",
];
/// The board's left and top in both, and the size of a cell.
const LEFT: u32 = 19;
const TOP: u32 = 89;
const PITCH: u32 = 28;

/// The JSON that it prints, and its standard error.
fn answer(arguments: &str, input: &[u8]) -> (Value, String) {
    let finished = minecount(&format!("{arguments} --json"), input).success();
    (serde_json::from_slice(&finished.get_output().stdout).unwrap(), complaint(&finished))
}

fn sample() -> DynamicImage {
    image::load_from_memory(CLEAR).unwrap()
}

fn encoded(image: &DynamicImage, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    image.write_to(&mut file, format).unwrap();
    file.into_inner()
}

/// The sample from this row of pixels down.
fn below(top: u32) -> Vec<u8> {
    encoded(&sample().crop_imm(0, top, u32::MAX, u32::MAX), ImageFormat::Png)
}

/// The SVG, and the picture in it.
fn rendered(flags: &str, input: &[u8]) -> (String, Option<DynamicImage>) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("odds.svg");
    minecount(&format!("render{flags} -o {}", path.display()), input).success();
    let svg = std::fs::read_to_string(path).unwrap();
    let embedded = svg.split_once("data:image/png;base64,").map(|(_, rest)| {
        let file = BASE64_STANDARD.decode(rest.split_once('"').unwrap().0).unwrap();
        image::load_from_memory_with_format(&file, ImageFormat::Png).unwrap()
    });
    (svg, embedded)
}

#[test]
fn a_picture_gets_the_answers_of_its_text() {
    let text = format!("9 9 10\n{}\n", ROWS.join("\n"));
    let clear = json!({"doubtful": [], "cut": [], "mines": 10, "usual_mines": 10});
    for question in [
        "count",
        "count --mod 7",
        "count --by-mines",
        "probabilities --trust-flags",
        "sample --seed 1",
        "what-if --cell 1,1",
        "hint",
        "explain",
        "explain --cell 4,7",
    ] {
        let (mut expected, _) = answer(question, text.as_bytes());
        expected["picture"] = clear.clone();
        assert_eq!(answer(question, CLEAR), (expected, String::new()), "{question}");
    }
}

#[test]
fn each_type_of_picture_is_written_down() {
    let (board, _) = answer("convert --to json tests/samples/screenshot.png", b"");
    assert_eq!(json!([board["cells"], board["mines"]]), json!([ROWS, 10]));
    for format in [ImageFormat::Jpeg, ImageFormat::WebP] {
        let (board, _) = answer("convert --to json", &encoded(&sample(), format));
        assert_eq!(board["cells"], json!(ROWS), "{format:?}");
    }
}

#[test]
fn a_sample_of_a_picture_is_valid_input() {
    let drawn = minecount("sample --json", CLEAR).success();
    let (board, _) = answer("convert --to json", &drawn.get_output().stdout);
    assert_eq!(board["mines"], 10);
}

#[test]
fn a_picture_may_arrive_a_byte_at_a_time() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_minecount"));
    command.args(["convert", "--to", "text"]).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let (mut input, (head, rest)) = (child.stdin.take().unwrap(), CLEAR.split_at(12));
    for part in head.chunks(1).chain([rest]) {
        input.write_all(part).unwrap();
        std::thread::sleep(Duration::from_millis(10));
    }
    drop(input);
    let text = String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap();
    assert!(text.contains(&ROWS.join("\n")), "{text}");
}

#[test]
fn a_doubtful_cell_is_named_and_not_relied_on() {
    let (found, warning) = answer("count", DOUBTFUL);
    let doubtful = found["picture"]["doubtful"].as_array().unwrap();
    assert!(doubtful.iter().any(|doubt| doubt["cell"] == json!([6, 4])), "{doubtful:?}");
    assert!(warning.contains("doubtful") && warning.contains("(6,4)"), "{warning}");
    let (_, warning) = answer("convert --to json", DOUBTFUL);
    assert!(warning.contains("doubtful") && warning.contains("(6,4)"), "{warning}");
    // The 2 under the scribble bears on (5,3).
    let chance = |picture| answer("probabilities --mines 10", picture).0["mine"][4][2].clone();
    assert_ne!(chance(DOUBTFUL), chance(CLEAR));
    assert!(rendered("", DOUBTFUL).0.contains("doubtful"));
}

#[test]
fn an_unknown_total_is_offered_and_never_assumed() {
    let without_counter = below(TOP - PITCH / 2);
    let (found, warning) = answer("count", &without_counter);
    assert_eq!(
        found["picture"],
        json!({"doubtful": [], "cut": [], "mines": null, "usual_mines": 10})
    );
    assert!(warning.contains("unknown") && warning.contains("--mines 10"), "{warning}");
    for total in ["--mines 10", "--mines-left 9", "--preset beginner"] {
        assert_eq!(answer(&format!("count {total}"), &without_counter), answer("count", CLEAR));
    }
    assert_eq!(answer("count --mines 12", CLEAR).0["picture"]["mines"], 12);
    assert_eq!(answer("count --mines unknown", CLEAR), (found, String::new()));
}

#[test]
fn a_board_that_is_cut_off_takes_a_density_and_no_total() {
    let cut = below(TOP + PITCH * 3 / 2);
    let (found, warning) = answer("probabilities", &cut);
    assert_eq!(found["picture"]["cut"], json!(["top"]));
    assert!(warning.contains("doubtful") && warning.contains("--density"), "{warning}");
    assert!(!answer("probabilities --density 0.2", &cut).1.contains("unknown"));
    assert!(complaint(&minecount("count --mines 10", &cut).code(2)).contains("cut off at the top"));
}

#[test]
fn what_a_picture_cannot_give_is_one_clear_error() {
    let blank = encoded(&DynamicImage::new_rgb8(200, 200), ImageFormat::Png);
    for (arguments, input, cause) in [
        ("convert --to json", &blank[..], "board"),
        ("count", &CLEAR[..100], "damaged"),
        ("check", CLEAR, "where the mines are"),
        ("clicks", CLEAR, "where the mines are"),
        ("count --click 1,1", CLEAR, "needs the mines"),
        ("count --move 3", CLEAR, "only in a replay"),
        ("count --from text", CLEAR, "this is a picture"),
        ("review", CLEAR, "PNG picture, and not a recorded game"),
        ("convert --to replay", CLEAR, "PNG picture, and not a recorded game"),
    ] {
        let error = complaint(&minecount(arguments, input).code(2).stdout(""));
        assert!(error.contains(cause) && error.lines().count() == 1, "{arguments}: {error}");
    }
}

#[test]
fn the_odds_are_drawn_over_the_board_alone_and_upright() {
    /// EXIF data of one entry: turn it a quarter clockwise.
    const TURNED: &[u8] = b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    let mut photo = Vec::new();
    let mut encoder = JpegEncoder::new_with_quality(&mut photo, 95);
    encoder.set_exif_metadata(TURNED.to_vec()).unwrap();
    sample().rotate270().write_with_encoder(encoder).unwrap();

    let side = 9 * PITCH;
    let board = sample().crop_imm(LEFT, TOP, side, side).thumbnail_exact(9, 9).into_luma8();
    for file in [CLEAR, &photo] {
        let (svg, embedded) = rendered("", file);
        let embedded = embedded.unwrap();
        assert!(embedded.width().abs_diff(side) <= 1 && embedded.height().abs_diff(side) <= 1);
        let cells = embedded.thumbnail_exact(9, 9).into_luma8();
        assert!(cells.iter().zip(board.iter()).all(|(a, b)| a.abs_diff(*b) < 10));
        assert!(svg.contains("the best move"));
    }
    assert!(rendered(" --redraw", CLEAR).1.is_none() && rendered(" --plain", CLEAR).1.is_none());
}
