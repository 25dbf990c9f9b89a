//! The `minecount` command: it parses arguments, calls `minecount` and prints.

mod advice;
mod clicks;
mod commands;
mod counts;
mod deferred;
mod files;
mod games;
mod history;
mod pencil;
mod review;
mod screenshot;
mod show;
mod source;

use std::process::ExitCode;

fn main() -> ExitCode {
    let commands::Arguments { common, command } = cli_support::parse_arguments();
    cli_support::run(&common, |session| command.run(session))
}
