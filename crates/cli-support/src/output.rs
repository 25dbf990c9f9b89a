use std::io::Write;
use std::path::Path;

use crate::{Failure, Shell};

/// `value` as one line of JSON, with its line ending.
///
/// # Panics
/// If `value` is a map whose keys are not strings, which no command prints.
pub fn json_line(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("every answer has a JSON form") + "\n"
}

/// Writes `contents` to `path`. A file that is there is replaced only by a complete one.
///
/// # Errors
/// If the file cannot be written.
pub fn write_whole_file(path: &Path, contents: &[u8]) -> Result<(), Failure> {
    let write = || {
        let existing = path.metadata().ok();
        if existing.as_ref().is_some_and(|found| !found.is_file()) {
            // A device or pipe must be written to, not replaced.
            return std::fs::write(path, contents);
        }
        // Follow a link, so that it still leads to the new contents.
        let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
        let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
        let mut draft = tempfile::Builder::new()
            .make_in(folder.unwrap_or(Path::new(".")), |name| std::fs::File::create_new(name))?;
        draft.write_all(contents)?;
        if let Some(existing) = existing {
            draft.as_file().set_permissions(existing.permissions())?;
        }
        draft.as_file().sync_all()?;
        draft.persist(path).map(drop).map_err(|failed| failed.error)
    };
    write().map_err(|error| Failure::Invalid(format!("cannot write {}: {error}", path.display())))
}

/// Prints the completion script of `command` for `shell`.
///
/// # Errors
/// If standard output cannot be written.
pub fn print_completions(mut command: clap::Command, shell: Shell) -> Result<(), Failure> {
    let (name, mut script) = (command.get_name().to_owned(), Vec::new());
    clap_complete::generate(shell, &mut command, name, &mut script);
    Ok(std::io::stdout().write_all(&script)?)
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_file_is_replaced_whole_through_its_link_and_no_draft_stays() {
        let folder = tempfile::tempdir().unwrap();
        let (file, link) = (folder.path().join("file"), folder.path().join("link"));
        std::fs::write(&file, "old").unwrap();
        std::os::unix::fs::symlink(&file, &link).unwrap();
        let opened_before = std::fs::File::open(&file).unwrap();
        write_whole_file(&link, b"new").unwrap();
        // The old file was never written to, so no reader can have seen half of the new one.
        assert_eq!(std::io::read_to_string(opened_before).unwrap(), "old");
        assert_eq!(std::fs::read_to_string(&file).unwrap(), "new");
        assert!(link.is_symlink() && folder.path().read_dir().unwrap().count() == 2);
    }
}
