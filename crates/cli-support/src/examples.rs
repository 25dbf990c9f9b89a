//! Checks the examples in a program's `--help`.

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

#[cfg(test)]
mod tests {
    use super::*;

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
