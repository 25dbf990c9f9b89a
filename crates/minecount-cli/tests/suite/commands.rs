//! The commands about positions and boards.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use crate::{complaint, minecount, printed, record, records};

const TWO_WAYS: &str = "1 4 1\n.1..\n";

fn start(arguments: &str) -> std::process::Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_minecount"));
    command
        .args(arguments.split(' '))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

#[test]
fn the_contest_sample_is_answered_to_the_letter() {
    let (input, output) =
        (include_str!("../samples/contest.in"), include_str!("../samples/contest.out"));
    minecount("contest", input).success().stdout(output);
    assert!(complaint(&minecount("contest --json", input).code(2)).contains("use count"));
}

#[test]
fn each_question_has_its_fields() {
    assert_eq!(record("count", TWO_WAYS), json!({ "layouts": "2" }));
    assert_eq!(record("count --mod 2", TWO_WAYS), json!({ "residue": "0" }));
    assert_eq!(
        record("count --by-mines", TWO_WAYS)["by_mines"][1],
        json!({ "mines": 2, "layouts": "2" })
    );
    assert_eq!(
        record("probabilities --exact", TWO_WAYS),
        json!({ "mine": [[0.5, null, 0.5, 0.0]], "layouts": "2", "with_mine": [["1", null, "1", "0"]] })
    );
    assert_eq!(record("probabilities --density 25%", ".1..")["mine"][0][3], 0.25);
    assert_eq!(record("sample --safe 1,1", TWO_WAYS), json!({ "layout": ["..*."] }));
    assert_eq!(
        record("what-if --cell 1,4", TWO_WAYS),
        json!({ "mine": 0.0, "numbers": [0.5, 0.5] })
    );
    assert_eq!(record("count --torus --mines 1", "1..."), json!({ "layouts": "2" }));
    assert_eq!(record("count --trust-flags", "1 3 1\nF1."), json!({ "layouts": "1" }));
    let hint = record("hint --win-chance", TWO_WAYS);
    assert_eq!(
        (&hint["safe"], &hint["move"], &hint["win"]["won"]),
        (&json!([[1, 4]]), &json!([1, 4]), &json!("2"))
    );
    assert_eq!(record("explain", TWO_WAYS)["steps"][0]["because"], json!([[1, 2]]));
    assert_eq!(record("play --size 9x9 --mines 1 --games 20 --first-click zero", "")["wins"], 20);
}

#[test]
fn a_contradiction_is_an_answer() {
    let answer = record("probabilities", "1 3 1\n1.0\n");
    assert_eq!(
        (&answer["mine"], &answer["obstacle"]["numbers"]),
        (&Value::Null, &json!([[1, 1], [1, 3]]))
    );
}

#[test]
fn generated_boards_pass_the_check_in_every_format() {
    for to in ["--json", "--to json", "--to tatham", "--to mine"] {
        let boards =
            minecount(&format!("generate --size 12x9 --mines 25 --count 3 {to}"), "").success();
        let checked = records(&minecount("check --json", &printed(&boards)).success());
        assert_eq!(
            checked.iter().map(|board| &board["needs_guess"]).collect::<Vec<_>>(),
            [false; 3],
            "{to}"
        );
    }
    assert_eq!(record("check", "3x2:0,0,u04")["needs_guess"], true);
    let hopeless = minecount("generate --size 3x2 --mines 1 --start 1,1 --attempts 9", "").code(3);
    assert!(complaint(&hopeless).contains("--attempts"));
}

#[test]
fn a_bad_item_is_placed_and_spares_the_others() {
    let batch = format!("{TWO_WAYS}1 4 1\n.z..\n{TWO_WAYS}");
    let finished = minecount("count --json", &batch).code(2);
    assert!(complaint(&finished).contains("standard input: line 4, column 2: found 'z'"));
    assert_eq!(
        records(&finished).iter().map(|item| item["error"].is_string()).collect::<Vec<_>>(),
        [false, true, false]
    );
    minecount("contest", &format!("2\n{TWO_WAYS}")).code(2).stdout("Case #1: 2\n");
}

#[test]
fn a_limit_gives_exit_3_and_names_its_flag() {
    assert!(
        complaint(&minecount("contest --max-memory 10", TWO_WAYS).code(3)).contains("--max-memory")
    );
    assert!(complaint(&minecount("count --timeout 0", TWO_WAYS).code(3)).contains("--timeout"));
}

#[test]
fn a_picture_keeps_its_title_as_text() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("heat.svg");
    minecount(&format!("render --title <script> -o {}", path.display()), &TWO_WAYS.repeat(2))
        .success();
    let svg = std::fs::read_to_string(folder.path().join("heat-2.svg")).unwrap();
    assert!(path.exists() && svg.contains("&lt;script&gt;") && svg.contains(">50%<"));
}

#[test]
fn a_bot_gets_each_answer_before_it_sends_the_next_position() {
    let mut child = start("hint --json");
    let (mut input, mut output) =
        (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    for position in [TWO_WAYS, "4x1x1\nH1HH\n", "{\"cells\":[\".1..\"],\"mines\":1}\n"] {
        input.write_all(position.as_bytes()).unwrap();
        assert!(output.next().unwrap().unwrap().contains("\"move\":[1,4]"));
    }
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let mut child = start("generate --size 9x9 --mines 10 --count 1000000000");
    assert!(BufReader::new(child.stdout.take().unwrap()).lines().next().is_some());
    let finished = child.wait_with_output().unwrap();
    assert_eq!((finished.status.code(), finished.stderr), (Some(0), Vec::new()));
}

#[test]
fn a_board_with_a_row_too_many_gets_no_answer() {
    let finished = minecount("count", &format!("{TWO_WAYS}....\n")).code(2).stdout("");
    assert!(complaint(&finished).contains("line 3, column 1: this row is beyond the 1 row"));
}

#[test]
#[cfg(target_os = "linux")]
fn input_past_the_limits_is_refused_under_a_memory_cap() {
    const LONG: usize = 8 << 20;
    for (input, cause) in [
        ("4097 4096 1\n.\n".to_owned(), "past the limit"),
        ("60000x60000x1\nH\n".to_owned(), "past the limit"),
        (".".repeat(LONG), "at most 65535 cells"),
        (". ".repeat(LONG / 2), "at most 65535 cells"),
        (".,".repeat(LONG / 2), "at most 65535 cells"),
        (format!("{{\"cells\":[{}\".\"]}}", "\".\",".repeat(LONG / 4)), "at most 65535 rows"),
        (format!("{{\"layout\":[\"{}\"]}}", ".".repeat(LONG)), "past the limit"),
    ] {
        let script = r#"ulimit -d 100000 && exec "$0" count --mines 1 --threads 1"#;
        let mut capped = assert_cmd::Command::new("sh");
        capped.args(["-c", script, env!("CARGO_BIN_EXE_minecount")]).write_stdin(input);
        let complaint = complaint(&capped.assert().code(2));
        assert!(complaint.contains(cause), "{complaint}");
    }
}

#[test]
fn a_printed_layout_keeps_its_adjacency() {
    for flags in ["--adjacency knight", "--torus"] {
        let boards =
            minecount(&format!("generate --size 9x9 --mines 15 --count 5 --json {flags}"), "");
        let checked = minecount("check --json", &printed(&boards));
        let needs: Vec<_> =
            records(&checked).iter().map(|answer| answer["needs_guess"].clone()).collect();
        assert_eq!(needs, [false; 5], "{flags}");
    }
    let wired = r#"{"cells":["1.."],"mines":1,"edges":[[[1,1],[1,3]]]}"#;
    assert_eq!(record("sample", wired), json!({ "layout": ["..*"], "edges": [[[1, 1], [1, 3]]] }));
}

#[test]
fn a_weight_is_not_called_a_number_of_layouts() {
    let answer = record("probabilities --exact --density 0.2", TWO_WAYS);
    let number = |value: &Value| value.as_str().unwrap().parse::<u64>().unwrap();
    assert_eq!(number(&answer["weight"]), 5 * number(&answer["with_mine"][0][3]));
    assert_eq!(answer.get("layouts"), None);
}

#[test]
fn output_that_cannot_be_whole_is_refused_before_any_is_written() {
    minecount("generate --size 9x9 --mines 10 --count 2 --to mbf", "").code(2).stdout("");
    minecount("render -o -", "")
        .code(2)
        .stderr("error: this command writes SVG; give the file the ending .svg\n");
}

#[test]
fn several_mines_a_cell_are_read_by_a_flag_and_weighed_by_their_dealing() {
    let chance = |dealing: &str| {
        let flags =
            format!("probabilities --mines 4 --per-cell 2 --dealing {dealing} --signs zero=.");
        record(&flags, "# 2 # #\n# # # *2\n")["mine"][0][0].as_f64().unwrap()
    };
    // Two mines lie among five cells, in 15 layouts of which 5 have one here; by slots, 17 of 45.
    assert!((chance("uniform") - 1.0 / 3.0).abs() + (chance("slots") - 17.0 / 45.0).abs() < 1e-12);
    let refusal = complaint(&minecount("count --dealing uniform", TWO_WAYS).code(2));
    assert!(refusal.contains("several mines a cell"), "{refusal}");
}

#[test]
fn dealt_and_sampled_boards_keep_their_sums_and_stacks_in_every_output() {
    let output = |arguments: &str, input: &str| printed(&minecount(arguments, input).success());
    let generate = "generate --size 7x7 --mines 20 --per-cell 2 --line-sums --count 2";
    let whole = output(&format!("{generate} --to json"), "");
    for flags in ["", " --json"] {
        let dealt = output(&format!("{generate}{flags}"), "");
        assert_eq!(output("convert --to json", &dealt), whole);
        assert_eq!(record("check", &dealt)["needs_guess"], false);
        let sampled = output(&format!("sample{flags}"), &dealt);
        let [board, sample] = [&whole, &sampled].map(|text| record("convert --to json", text));
        assert_eq!((&sample["sums"], &sample["per_cell"]), (&board["sums"], &json!(2)));
    }
    for command in ["clicks", "convert --to mbf", "convert --to cnf"] {
        let refusal = complaint(&minecount(command, &whole).code(2));
        assert!(refusal.contains("cannot take several mines a cell"), "{refusal}");
    }
}
