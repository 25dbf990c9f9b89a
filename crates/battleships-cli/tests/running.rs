//! The command among other programs: behind pipes, on long batches, and interrupted.
#![cfg(target_os = "linux")]

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

const EASY: &str = "3x3f2,1,1:2,1,0,2,0,1,\n";

fn start(arguments: &str) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_battleships"));
    command.args(arguments.split(' ')).stdin(Stdio::piped()).stdout(Stdio::piped());
    command.stderr(Stdio::piped()).spawn().unwrap()
}

fn empty_board(side: usize) -> String {
    format!("{side}x{side}f4:{}\n", "-,".repeat(2 * side))
}

#[test]
fn a_closed_pipe_ends_an_endless_listing_quietly() {
    let mut child = start("solve --all --json");
    child.stdin.take().unwrap().write_all(empty_board(10).as_bytes()).unwrap();
    assert!(BufReader::new(child.stdout.take().unwrap()).lines().next().is_some());
    let finished = child.wait_with_output().unwrap();
    assert_eq!((finished.status.code(), finished.stderr), (Some(0), Vec::new()));
}

#[test]
fn an_interrupt_keeps_the_answers_before_it() {
    let mut child = start("count");
    let mut input = child.stdin.take().unwrap();
    input.write_all([EASY, EASY, &empty_board(12)].concat().as_bytes()).unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    assert_eq!(Vec::from_iter(answers.by_ref().take(2)), ["1", "1"]);
    // A background job ignores Ctrl-C's signal. The command handles none, so any other does as well.
    child.kill().unwrap();
    assert_eq!((child.wait().unwrap().code(), answers.next()), (None, None));
}

#[test]
fn memory_does_not_grow_with_the_batch() {
    let mut child = start("convert --to json --threads 2");
    let status = format!("/proc/{}/status", child.id());
    let (mut input, output) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    let mut answers = BufReader::new(output).lines();
    let mut peak_kib_after = |puzzles: usize| {
        std::thread::scope(|scope| {
            scope.spawn(|| input.write_all(empty_board(20).repeat(puzzles).as_bytes()).unwrap());
            assert_eq!(answers.by_ref().take(puzzles).count(), puzzles);
        });
        let status = std::fs::read_to_string(&status).unwrap();
        let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap();
        peak.trim_end_matches("kB").trim().parse::<u64>().unwrap()
    };
    // The second lot is 4 MB of input and 30 MB of answers.
    let (early, late) = (peak_kib_after(1000), peak_kib_after(40_000));
    assert!(late < early + 2048, "from {early} KiB to {late} KiB");
    drop(input);
    assert!(child.wait().unwrap().success());
}
