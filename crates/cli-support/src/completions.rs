use std::io::Write;

use clap_complete::Shell;

use crate::Failure;

/// Prints the completion script of `command` for `shell`.
///
/// # Errors
/// If standard output cannot be written.
pub fn print_completions(mut command: clap::Command, shell: Shell) -> Result<(), Failure> {
    let (name, mut script) = (command.get_name().to_owned(), Vec::new());
    clap_complete::generate(shell, &mut command, name, &mut script);
    Ok(std::io::stdout().write_all(&script)?)
}
