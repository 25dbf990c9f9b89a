//! The `grid` binary as a user runs it.

use assert_cmd::assert::Assert;

fn grid(arguments: &str, input: &str) -> Assert {
    assert_cmd::cargo_bin_cmd!("grid").args(arguments.split(' ')).write_stdin(input).assert()
}

#[test]
fn each_command_answers() {
    grid("neighbors --size 8x8 --adjacency knight 1,1", "").success().stdout("(2,3) (3,2)\n");
    grid("components --json", "#.#\n..#\n").stdout("{\"components\":[[[1,1]],[[1,3],[2,3]]]}\n");
    grid("components --torus", "#.#\n...\n").stdout("(1,1) (1,3)\n");
    grid("transform rotate-90", "abc\ndef\n").stdout("da\neb\nfc\n");
    grid("check", "a;;c\r\n;;\r\n").stdout("a grid 3 wide and 2 high\n");
}

#[test]
fn bad_input_gets_its_place_and_exit_2() {
    let failed = grid("check", "...\n..\n").code(2);
    let message = String::from_utf8_lossy(&failed.get_output().stderr);
    assert!(message.contains("standard input: line 2, column 3: this row is 2 wide"), "{message}");
    grid("neighbors --size 2x2 3,1", "").code(2);
    grid("neighbors --size 3x3 --adjacency hex --torus 1,1", "").code(2);
}
