//! Output files, which are whole or not there.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use crate::Failure;
use crate::opened::refuse_input;

/// A file in the making. Unless it is finished, what was at its path stays.
pub(crate) struct Draft {
    path: PathBuf,
    body: Body,
}

enum Body {
    /// Written beside `target`, and then renamed.
    Beside { file: NamedTempFile, target: PathBuf },
    /// A device or pipe, which must be written to and not replaced.
    Device(File),
}

impl Body {
    fn open(path: &Path) -> io::Result<Self> {
        let existing = path.metadata().ok();
        if existing.as_ref().is_some_and(|found| !found.is_file()) {
            return File::create(path).map(Self::Device);
        }
        // Follow a link, so that it still leads to the new contents.
        let target = path.canonicalize().unwrap_or_else(|_| path.to_owned());
        let folder = target.parent().filter(|folder| !folder.as_os_str().is_empty());
        let file = tempfile::Builder::new()
            .make_in(folder.unwrap_or(Path::new(".")), |name| File::create_new(name))?;
        if let Some(existing) = existing {
            file.as_file().set_permissions(existing.permissions())?;
        }
        Ok(Self::Beside { file, target })
    }

    fn close(self) -> io::Result<()> {
        let Self::Beside { file, target } = self else { return Ok(()) };
        file.as_file().sync_all()?;
        file.persist(target).map(drop).map_err(|failed| failed.error)
    }
}

fn cannot_write(path: &Path, error: io::Error) -> Failure {
    Failure::Invalid(format!("cannot write {}: {error}", path.display()))
}

impl Draft {
    pub fn new(path: &Path) -> Result<Self, Failure> {
        let body = Body::open(path).map_err(|error| cannot_write(path, error))?;
        Ok(Self { path: path.to_owned(), body })
    }

    pub fn write(&mut self, bytes: &[u8]) -> Result<(), Failure> {
        let written = match &mut self.body {
            Body::Beside { file, .. } => file.write_all(bytes),
            Body::Device(file) => file.write_all(bytes),
        };
        written.map_err(|error| cannot_write(&self.path, error))
    }

    /// Puts the file in its place, unless that is one of the command's inputs.
    pub fn finish(self) -> Result<(), Failure> {
        refuse_input(&self.path)?;
        self.body.close().map_err(|error| cannot_write(&self.path, error))
    }
}

/// Writes `contents` to `path`. A file that is there is replaced only by a complete one.
///
/// # Errors
/// If the file cannot be written, or is one of the command's inputs.
pub fn write_whole_file(path: &Path, contents: &[u8]) -> Result<(), Failure> {
    let mut draft = Draft::new(path)?;
    draft.write(contents)?;
    draft.finish()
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
