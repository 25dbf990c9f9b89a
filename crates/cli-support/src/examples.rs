//! Checks what a program says of itself: the examples in `--help`, and the flags in messages.

use clap::Command;

/// What is wrong with the examples of `program`: a command that has none, or one that it refuses.
pub fn faulty_examples(program: &Command) -> Vec<String> {
    let mut faults = Vec::new();
    for command in program.get_subcommands().chain([program]) {
        let help = command.get_after_help().map(ToString::to_string).unwrap_or_default();
        // Only the program's own stages of a pipeline are checked, and not where their output goes.
        let stages = help
            .lines()
            .flat_map(|line| line.split('|'))
            .filter_map(|stage| stage.split('>').next());
        let examples: Vec<Vec<&str>> = stages
            .map(|stage| stage.split_whitespace().collect::<Vec<_>>())
            .filter(|words| words.first() == Some(&program.get_name()))
            .collect();
        if !examples.iter().any(|words| words.contains(&command.get_name())) {
            faults.push(format!("{} has no example", command.get_name()));
        }
        let refusal = |words| program.clone().try_get_matches_from(words).err();
        faults.extend(examples.into_iter().filter_map(refusal).map(|error| error.to_string()));
    }
    faults
}

/// The flags that `message` names, and that the command whose `--help` prints `help` lacks.
pub fn foreign_flags<'a>(message: &'a str, help: &str) -> Vec<&'a str> {
    // A flag counts only where it is listed, and not in an example or another flag's description.
    let is_listed = |flag: &&str| {
        let entries = help.lines().filter(|line| line.trim_start().starts_with('-'));
        entries.filter_map(|entry| long_flags(entry).next()).any(|listed| listed == *flag)
    };
    long_flags(message).filter(|flag| !is_listed(flag)).collect()
}

fn long_flags(text: &str) -> impl Iterator<Item = &str> {
    let words = text.split(|sign: char| !sign.is_ascii_alphanumeric() && sign != '-');
    words.filter(|word| {
        word.strip_prefix("--").is_some_and(|name| name.starts_with(char::is_alphabetic))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_flag_is_foreign_unless_the_help_lists_it() {
        let help = "  -o, --out FILE  Not with --all\n      --max-steps N\n\n  tool --json";
        let message = "try --max, --max-steps or `--out`; --all --json -- ---";
        assert_eq!(foreign_flags(message, help), ["--max", "--all", "--json"]);
    }

    #[test]
    fn a_missing_example_and_a_wrong_one_are_both_found() {
        let program =
            Command::new("tool").after_help("tool run --fast").subcommand(Command::new("run"));
        let faults = faulty_examples(&program);
        assert!(
            matches!(&faults[..], [none, wrong] if none == "run has no example" && wrong.contains("--fast"))
        );
    }
}
