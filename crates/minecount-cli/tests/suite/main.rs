//! The `minecount` binary as a user runs it.

mod commands;
mod pencil;
mod review;
mod screenshots;
mod surroundings;

use std::io::BufRead;

use assert_cmd::assert::Assert;
use serde_json::Value;

fn minecount(arguments: &str, input: &(impl AsRef<[u8]> + ?Sized)) -> Assert {
    let mut command = assert_cmd::cargo_bin_cmd!("minecount");
    command.args(arguments.split(' ')).write_stdin(input.as_ref()).assert()
}

fn printed(finished: &Assert) -> String {
    String::from_utf8(finished.get_output().stdout.clone()).unwrap()
}

fn complaint(finished: &Assert) -> String {
    String::from_utf8_lossy(&finished.get_output().stderr).into_owned()
}

fn records(finished: &Assert) -> Vec<Value> {
    let lines = finished.get_output().stdout.lines();
    lines.map(|line| serde_json::from_str(&line.unwrap()).unwrap()).collect()
}

fn record(arguments: &str, input: &str) -> Value {
    records(&minecount(&format!("{arguments} --json"), input).success()).remove(0)
}
