//! `minecount pencil`, from new puzzles to their book.

use assert_cmd::assert::Assert;
use serde_json::{Value, json};

const PUZZLE: &str = "4 4 3\n0 2 - -\n- - - 2\n- 2 - -\n- - - 1\n";

fn pencil(arguments: &str, input: &str) -> Assert {
    crate::minecount(&format!("pencil {arguments}"), input)
}

fn printed(arguments: &str, input: &str) -> String {
    crate::printed(&pencil(arguments, input).success())
}

fn record(arguments: &str, input: &str) -> Value {
    serde_json::from_str(&printed(&format!("{arguments} --json"), input)).unwrap()
}

#[test]
fn what_is_generated_reads_back_with_its_grade() {
    for flags in
        ["--to text", "--to puzzlink", "--json", "--mosaic", "--adjacency hex --per-cell 2"]
    {
        let puzzles = printed(&format!("generate --size 7x6 --grade hard --count 2 {flags}"), "");
        assert_eq!(printed("grade", &puzzles), "hard\nhard\n", "{flags}");
    }
    let on = |threads| printed(&format!("generate --size 6x6 --count 9 --threads {threads}"), "");
    assert_eq!(on(1), on(2));
    pencil("generate --size 2x2 --grade expert --attempts 50", "").code(3);
    pencil("generate --size 5x4 --symmetry quarter-turn", "").code(2);
}

#[test]
fn a_puzzle_is_checked_and_explained_to_its_end() {
    let layout = ["..*.", "..*.", "....", "..*."];
    assert_eq!(
        record("check", PUZZLE),
        json!({ "solutions": "unique", "layout": layout, "needs_total": false })
    );
    assert_eq!(record("check", "1 3 1\n0..")["needs_total"], true);
    let several = record("check", "1 3 ?\n.1.");
    assert!(several["solutions"] == "multiple" && several["layout"] != several["other"]);
    assert!(printed("check", "1 2 1\n0.").starts_with("no solution: "));
    assert!(printed("explain", PUZZLE).contains("Solved. The grade is easy."));
}

#[test]
fn marks_are_checked_and_a_hint_follows_them() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("marks.txt");
    let with = |command: &str, marks: &str| {
        std::fs::write(&path, marks).unwrap();
        record(&format!("{command} --marks {}", path.display()), PUZZLE)
    };
    assert_eq!(
        with("check", "02*.\n*..2\n.2..\n...1"),
        json!({ "solved": false, "wrong": [[2, 1]], "missing": 2 })
    );
    assert_eq!(
        with("hint", "02..\nxx.2\n.2..\n...1")["steps"][0]["mines"],
        json!([[1, 3], [2, 3]])
    );
}

#[test]
fn puzzles_are_printed_as_a_book_or_drawn() {
    let folder = tempfile::tempdir().unwrap();
    let (book, picture) = (folder.path().join("book.pdf"), folder.path().join("one.svg"));
    let to_book = format!("render --rules-page --phrase total=Minen:{{}} -o {}", book.display());
    pencil(&to_book, "1 3 ?\n.1.").code(2);
    assert!(!book.exists());
    pencil(&to_book, PUZZLE).success();
    assert!(std::fs::read(&book).unwrap().starts_with(b"%PDF"));
    pencil(&format!("render --solution -o {}", picture.display()), PUZZLE).success();
    assert!(std::fs::read_to_string(picture).unwrap().contains(">Mines: 3<"));
}
