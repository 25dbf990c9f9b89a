//! What a command leaves alone: its inputs, the folder of its output, and the terminal.

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

const BOARD: &str = "1 4 1\n.1..\n";
const GAME: &str = "Width: 7\nHeight: 2\nMines: 3\nBoard:\n*000*00\n0000*00\n\
                    0.00 lc (40 8)\n0.00 lr (40 8)\n1.00 lc (72 8)\n1.25 lr (72 8)\n";

fn minecount(folder: &Path, arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_minecount"));
    command.current_dir(folder).args(arguments.split(' '));
    command
}

#[test]
fn an_interrupted_command_leaves_no_file_and_changes_none() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("old.json"), "old").unwrap();
    for output in ["old.json", "new.json"] {
        let mut command = minecount(folder.path(), &format!("convert --to json -o {output}"));
        let mut child = command.stdin(Stdio::piped()).spawn().unwrap();
        // This is more than a pipe holds, so the command is at work by the time it is written.
        child.stdin.as_ref().unwrap().write_all(BOARD.repeat(20_000).as_bytes()).unwrap();
        // A background job ignores Ctrl-C's signal. The command handles none, so any other does as well.
        child.kill().unwrap();
        assert!(!child.wait().unwrap().success());
        let left = folder.path().read_dir().unwrap().map(|entry| entry.unwrap().file_name());
        assert_eq!(Vec::from_iter(left), ["old.json"]);
        assert_eq!(fs::read_to_string(folder.path().join("old.json")).unwrap(), "old");
    }
}

#[test]
fn output_goes_into_no_file_of_a_folder_or_a_list() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir_all(folder.path().join("games/old")).unwrap();
    let [first, last] = ["games/a.rawvf", "games/old/b.rawvf"];
    for name in [first, last] {
        fs::write(folder.path().join(name), GAME).unwrap();
    }
    for inputs in ["games".to_owned(), format!("{first} {last}")] {
        let into_last = File::options().append(true).open(folder.path().join(last)).unwrap();
        let mut command = minecount(folder.path(), &format!("review {inputs}"));
        let finished = command.stdout(into_last).output().unwrap();
        let complaint = String::from_utf8(finished.stderr).unwrap();
        assert!(complaint.contains("goes into the file that is read as games"), "{complaint}");
        assert_eq!(finished.status.code(), Some(2));
        assert_eq!(fs::read_to_string(folder.path().join(last)).unwrap(), GAME);
    }
}

#[test]
fn no_control_of_a_file_its_name_or_an_argument_is_echoed() {
    let folder = tempfile::tempdir().unwrap();
    for (name, content) in [
        ("board\u{9b}2J.txt", "2 4 1\n.1..\n.\u{9b}\u{9d}.\n"),
        ("field.json", "{\"cells\": [\".1\"], \"topology\": \"\u{9b}2J\"}"),
        ("game\u{9b}2J.rawvf", GAME),
    ] {
        fs::write(folder.path().join(name), content).unwrap();
    }
    for (arguments, quoted) in [
        ("count board\u{9b}2J.txt", "board 2J.txt"),
        ("count --json board\u{9b}2J.txt", "board 2J.txt"),
        ("count field.json", "2J"),
        ("count missing\u{9b}2J", "missing 2J"),
        ("count one two\u{9b}2J", "two 2J"),
        ("count --from \u{9b}2J", " 2J"),
        ("review game\u{9b}2J.rawvf game\u{9b}2J.rawvf", "game 2J.rawvf"),
        ("review --json game\u{9b}2J.rawvf game\u{9b}2J.rawvf", "game\\u009b2J.rawvf"),
    ] {
        let finished = minecount(folder.path(), arguments).output().unwrap();
        let shown = String::from_utf8([finished.stdout, finished.stderr].concat()).unwrap();
        assert!(shown.contains(quoted), "{arguments:?}: {shown:?}");
        assert!(!shown.contains(|c: char| c.is_control() && c != '\n'), "{shown:?}");
    }
}
