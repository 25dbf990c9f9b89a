//! Recorded games on the command line.

use serde_json::{Value, json};

use crate::{complaint, minecount, printed, record, records};

/// The first column is a 50/50, and the player clicks a known mine instead.
const GAME: &str = "Width: 7\nHeight: 2\nMines: 3\nMode: upk\nBoard:\n*000*00\n0000*00\n\
                    0.00 lc (40 8)\n0.00 lr (40 8)\n1.00 lc (72 8)\n1.25 lr (72 8)\n";

#[test]
fn the_fewest_clicks_begin_where_the_flags_say() {
    let ring = r#"{"layout":["...",".*.","..."]}"#;
    let fewest = |arguments| record(arguments, ring)["fewest"].clone();
    let commands = ["clicks", "clicks --start 1,1", "clicks --click 1,2"];
    assert_eq!(commands.map(fewest), [5, 5, 4]);
    assert_eq!(
        record("clicks --start 3,3", ring)["clicks"][0],
        json!({"action": "open", "cell": [3, 3]})
    );
    assert_eq!(record("clicks --max-steps 1", ring)["proved"], false);
    minecount("clicks --start 1,1 --resume", ring).code(2);
    let all_and_left =
        ["clicks", "clicks --move 2"].map(|it| record(it, GAME)["bbbv_left"].clone());
    assert_eq!(all_and_left, [3, 2]);
}

#[test]
fn a_review_gives_each_click_its_loss_if_asked() {
    assert_eq!(record("review", GAME).get("clicks"), None);
    let review = record("review --clicks", GAME);
    assert_eq!(
        [&review["clicks"][0]["loss"], &review["clicks"][1]["loss"]],
        [&json!(0), &Value::Null]
    );
    let finished = minecount("review --clicks", GAME).success();
    assert!(printed(&finished).contains("Best play knows where the mines are"));
}

#[test]
fn a_review_has_its_figures_its_moves_and_its_warning() {
    let review = record("review", GAME);
    assert_eq!(
        [&review["outcome"], &review["seconds"], &review["loss_avoidable"]],
        [&json!("lost"), &json!(1.25), &json!(true)]
    );
    let last = json!({
        "cell": [1, 5], "verdict": "needless-guess", "safety": 0.0, "action": "open", "seconds": 1.25,
        "missed": [[1, 6], [1, 7], [2, 6], [2, 7]], "best": {"cell": [1, 6], "safety": 1.0},
        "fifty_fifty": false, "cost": {"risk": 1.0, "win_chance": 0.5},
        "text": "The click on (1,5) was sure to hit a mine. 4 cells were safe; (1,6) is the easiest to see. \
                 It gave away a 50.0% chance of winning."
    });
    assert_eq!(review["moves"][1], last);
    let finished = minecount("review", GAME).success();
    let shown = printed(&finished);
    assert!(shown.contains("The loss was avoidable.") && shown.contains("@* >ok"), "{shown}");
    assert!(complaint(&finished).contains("had seen this board before"));
}

#[test]
fn a_folder_gets_totals_and_a_bad_file_spoils_no_other() {
    let folder = tempfile::tempdir().unwrap();
    let stored = minecount("convert --to replay", GAME).success().get_output().stdout.clone();
    std::fs::create_dir(folder.path().join("old")).unwrap();
    for (name, file) in [
        ("a.rawvf", GAME.as_bytes()),
        ("b.rmv", b"*rmv\0"),
        ("notes.txt", b""),
        ("old/c.json", &stored),
    ] {
        std::fs::write(folder.path().join(name), file).unwrap();
    }
    let pictures = folder.path().join("pictures");
    let arguments =
        format!("review --json {} --svg {}", folder.path().display(), pictures.display());
    let [first, bad, last, totals] =
        records(&minecount(&arguments, "").code(2)).try_into().unwrap();
    assert!(
        first["file"].as_str().unwrap().ends_with("a.rawvf") && first["moves"] == last["moves"]
    );
    assert!(bad["error"].as_str().unwrap().contains("b.rmv: byte offset 5"), "{bad}");
    assert_eq!([&totals["totals"]["games"], &totals["totals"]["avoidable_losses"]], [2, 2]);
    let group = &totals["totals"]["groups"][0];
    assert_eq!(
        [&group["width"], &group["mode"], &group["games"]],
        [&json!(7), &json!("seen-before"), &json!(2)]
    );
    assert!(pictures.join("1-a-move-2.svg").is_file() && pictures.join("3-c-move-2.svg").is_file());
}

#[test]
fn a_replay_is_input_to_the_other_commands() {
    assert_eq!(
        record("count --move 1", &GAME.replace("upk", "classic")),
        json!({"layouts": "364"})
    );
    assert_eq!(record("hint --move 2", GAME)["fifty_fifties"], json!([[[[1, 1]], [[2, 1]]]]));
    assert_eq!(record("explain --cell 1,5", GAME)["steps"][0]["mines"], json!([[1, 5], [2, 5]]));
    let checked = record("check", GAME);
    assert_eq!([&checked["needs_guess"], &checked["bbbv"]], [&json!(true), &json!(3)]);
    minecount("count --move 9", GAME).code(2);
    minecount("convert --to replay --move 1", GAME).code(2);
    minecount("review", "1 2 1\n1.\n").code(2);
}

#[test]
fn every_answer_on_a_game_whose_mines_move_says_so() {
    let folder = tempfile::tempdir().unwrap();
    let picture = folder.path().join("heat.svg");
    let render = format!("render -o {}", picture.display());
    let game = GAME.replace("upk", "lucky");
    let board = printed(&minecount("convert --to json", &game).success());
    for command in [
        "count",
        "count --mod 7",
        "count --by-mines --mines 4",
        "probabilities --exact",
        "sample",
        "what-if --cell 1,1",
        "hint --click 1,7",
        "explain",
        "explain --cell 1,5",
        "check",
        &render,
    ] {
        for input in [&game, &board] {
            let warning = record(command, input)["warning"].to_string();
            assert!(warning.contains("the mines move"), "{command}: {warning}");
        }
        let told = complaint(&minecount(command, &game).success());
        assert!(told.contains("may not be the real odds"), "{command}: {told}");
    }
    assert!(std::fs::read_to_string(picture).unwrap().contains("may not be the real odds"));
    minecount("check --click 1,3", &record("sample", &game).to_string()).success();
}

#[test]
fn pictures_never_replace_those_of_another_game() {
    let folder = tempfile::tempdir().unwrap();
    let review = format!("review --svg {}", folder.path().display());
    let picture = |name: &str| std::fs::read_to_string(folder.path().join(name)).unwrap();
    minecount(&review, GAME).success();
    let first = picture("game-move-2.svg");
    let other = GAME.replace("(72 8)", "(72 24)");
    for game in [&other, GAME, &other] {
        minecount(&review, game).success();
    }
    assert!(picture("game-move-2.svg") == first && picture("game~2-move-2.svg") != first);
    assert_eq!(folder.path().read_dir().unwrap().count(), 2);
}

#[test]
fn presets_the_counter_and_the_generators_demands_reach_the_library() {
    assert_eq!(record("count --mines-left -1", "F1F.F\n"), json!({"layouts": "4"}));
    let dealt = minecount("generate --preset beginner --floor set --bbbv 25-", "").success();
    let checked = record("check", &printed(&dealt));
    assert!(
        checked["bbbv"].as_u64() >= Some(25)
            && ["set", "total"].contains(&checked["hardest"].as_str().unwrap())
    );
    assert_eq!(
        record("play --preset beginner --games 5", ""),
        record("play --size 9x9 --mines 10 --games 5", "")
    );
}

#[test]
fn a_history_counts_a_copy_once_and_a_bad_file_costs_only_itself() {
    let folder = tempfile::tempdir().unwrap();
    let game = GAME.replace("Mode: upk", "Timestamp: 2024-02-29 20:00:00");
    let copy = printed(&minecount("convert --to replay", &game).success());
    let later = copy.replace("02-29", "03-01");
    for (name, file) in [("=a.rawvf", &game[..]), ("b.rmv", "*rmv"), ("c.json", &(copy + &later))] {
        std::fs::write(folder.path().join(name), file).unwrap();
    }
    let run = |arguments: &str| {
        let mut command = assert_cmd::cargo_bin_cmd!("minecount");
        command.current_dir(&folder).args(arguments.split(' ')).assert()
    };
    let [bad, found] =
        records(&run("history --json --latest 1 -o out.svg .").code(2)).try_into().unwrap();
    assert!(bad["error"].as_str().unwrap().contains("b.rmv: byte offset 4"), "{bad}");
    let [group, habit] = [&found["groups"][0], &found["habits"][0]];
    assert_eq!([&found["copies"], &group["games"], &group["latest"]["games"]], [1, 2, 1]);
    assert_eq!([&habit["losses"], &habit["row"], &habit["example"]["move"]], [2, 2, 2]);
    assert!(found["rows"][0]["lost_clicks"].is_null() && found["rows"][1]["lost_clicks"].is_u64());
    let svg = std::fs::read_to_string(folder.path().join("out.svg")).unwrap();
    assert!(svg.contains("c.json (game 2), move 2"), "{svg}");

    let csv = printed(&run("history --csv =a.rawvf").success());
    assert!(csv.lines().nth(1).unwrap().starts_with("\"'=a.rawvf\",2024-02-29T20:00:00,"), "{csv}");
    let shown = printed(&run("history c.json").success());
    assert!(shown.contains("@*") && shown.contains("minecount practise single"), "{shown}");
    let refusal = |arguments| complaint(&run(arguments).code(2));
    assert!(refusal("history -o c.json c.json").contains("the ending .svg"));
    std::fs::copy(folder.path().join("c.json"), folder.path().join("c.svg")).unwrap();
    assert!(refusal("history -o c.svg c.svg").contains("would replace"));
}

#[test]
fn a_drill_is_a_position_that_other_commands_take() {
    let drill = record("practise 1-2-2-1 --seed 4", "");
    let board = minecount("practise 1-2-2-1 --seed 4 --to json", "").success();
    assert_eq!(record("hint", &printed(&board))["safe"], drill["safe"]);
    let solved = minecount("practise 1-2-2-1 --seed 4 --solutions", "").success();
    assert!(printed(&solved).contains(drill["text"].as_str().unwrap()));
}
