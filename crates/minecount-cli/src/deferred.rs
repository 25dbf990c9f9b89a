//! Flags that are declared only for the command that is run.

use std::ops::Deref;

use clap::{ArgMatches, Args, Command, Error, FromArgMatches, Id};

/// The last `Flags` of a command. Declaring a large group for every command that has it would be a
/// tenth of a small job. Since they come late, the command's own attributes cannot change them.
pub struct Deferred<Flags>(Flags);

impl<Flags: Args> Args for Deferred<Flags> {
    fn augment_args(command: Command) -> Command {
        command.defer(|command| {
            // By now the command has its summary and the global flags, which belong last in its help.
            let summary = command.get_about().cloned().unwrap_or_default();
            let global = command.get_arguments().filter(|flag| flag.is_global_set());
            let global: Vec<Id> = global.map(|flag| flag.get_id().clone()).collect();
            let command = Flags::augment_args(command).about(summary).long_about(None);
            global.into_iter().fold(command, |command, id| command.mut_arg(id, |flag| flag))
        })
    }

    fn augment_args_for_update(command: Command) -> Command {
        Flags::augment_args_for_update(command)
    }
}

impl<Flags: FromArgMatches> FromArgMatches for Deferred<Flags> {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, Error> {
        Flags::from_arg_matches(matches).map(Self)
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), Error> {
        self.0.update_from_arg_matches(matches)
    }
}

impl<Flags> Deref for Deferred<Flags> {
    type Target = Flags;

    fn deref(&self) -> &Flags {
        &self.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::source::Source;

    fn help<Flags: Args>() -> String {
        let count = Flags::augment_args(Command::new("count")).about("Count").long_about(None);
        let program = cli_support::CommonFlags::augment_args(Command::new("program"));
        let asked = program.subcommand(count).try_get_matches_from(["program", "count", "--help"]);
        asked.unwrap_err().to_string()
    }

    #[test]
    fn the_help_is_that_of_flags_declared_at_once() {
        assert!(help::<Source>().contains("--trust-flags"));
        assert_eq!(help::<Deferred<Source>>(), help::<Source>());
    }
}
