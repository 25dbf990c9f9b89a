//! Output files, which are whole or not there.
//!
//! A file has no name until it is complete. So however the process ends, by Ctrl-C or by a kill that
//! no handler could catch, the system takes the draft away.

use std::fs::File;
use std::io::{self, Seek, Write};
use std::path::{Path, PathBuf};

use crate::Failure;
use crate::opened::refuse_input;

/// A file in the making. Unless it is finished, what was at its path stays.
pub(crate) struct Draft {
    path: PathBuf,
    body: Body,
}

enum Body {
    /// Written without a name in the folder of `target`.
    Unnamed { file: File, target: PathBuf },
    /// A device or pipe, which must be written to and not replaced.
    Device(File),
}

impl Body {
    fn open(path: &Path) -> io::Result<Self> {
        if path.metadata().is_ok_and(|found| !found.is_file()) {
            return File::create(path).map(Self::Device);
        }
        // Follow a link, so that it still leads to the new contents.
        let target = path.canonicalize().unwrap_or_else(|_| path.to_owned());
        let file = tempfile::tempfile_in(folder_of(&target))?;
        keep_permissions(&target, &file)?;
        Ok(Self::Unnamed { file, target })
    }

    fn close(self) -> io::Result<()> {
        let Self::Unnamed { file, target } = self else { return Ok(()) };
        file.sync_all()?;
        if link(&file, &target).is_ok() {
            return Ok(());
        }
        // Only a rename replaces a file in one step.
        let named = tempfile::Builder::new().make_in(folder_of(&target), |name| {
            link(&file, name).or_else(|_| copy(&file, name, &target))
        })?;
        named.persist(&target).map_err(|failed| failed.error)
    }
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Gives `file` the permissions of the `target` that it will replace, if there is one.
fn keep_permissions(target: &Path, file: &File) -> io::Result<()> {
    target.metadata().map_or(Ok(()), |existing| file.set_permissions(existing.permissions()))
}

/// Gives an unnamed file a new `name`.
#[cfg(target_os = "linux")]
fn link(file: &File, name: &Path) -> io::Result<()> {
    use rustix::fs::{AtFlags, CWD, linkat};
    use std::os::fd::AsRawFd;
    let unnamed = format!("/proc/self/fd/{}", file.as_raw_fd());
    Ok(linkat(CWD, unnamed, CWD, name, AtFlags::SYMLINK_FOLLOW)?)
}

#[cfg(not(target_os = "linux"))]
fn link(_: &File, _: &Path) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}

/// What takes the place of [`link`] where the system or the disk cannot do that.
fn copy(mut file: &File, name: &Path, target: &Path) -> io::Result<()> {
    let mut named = File::create_new(name)?;
    let mut fill = || {
        keep_permissions(target, &named)?;
        file.rewind()?;
        io::copy(&mut file, &mut named)?;
        named.sync_all()
    };
    fill().inspect_err(|_| drop(std::fs::remove_file(name)))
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
        let (Body::Unnamed { file, .. } | Body::Device(file)) = &mut self.body;
        file.write_all(bytes).map_err(|error| cannot_write(&self.path, error))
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

/// Whether writing both would leave one file. Neither need exist yet.
pub(crate) fn is_same_place(a: &Path, b: &Path) -> bool {
    let resolved = |path: &Path| {
        let in_folder = || {
            let folder = std::path::absolute(path).ok()?.parent()?.canonicalize().ok()?;
            Some(folder.join(path.file_name()?))
        };
        path.canonicalize().ok().or_else(in_folder).unwrap_or_else(|| path.to_owned())
    };
    resolved(a) == resolved(b)
}

#[cfg(all(test, unix))]
mod tests {
    use std::os::unix::fs::PermissionsExt;

    use super::*;

    #[test]
    fn a_linked_or_copied_draft_has_its_contents_and_the_old_permissions() {
        let folder = tempfile::tempdir().unwrap();
        let (target, copied) = (folder.path().join("target"), folder.path().join("copied"));
        File::create(&target).unwrap().set_permissions(PermissionsExt::from_mode(0o640)).unwrap();
        let mut draft = Draft::new(&target).unwrap();
        draft.write(b"new").unwrap();
        assert_eq!(folder.path().read_dir().unwrap().count(), 1);
        let (Body::Unnamed { file, .. } | Body::Device(file)) = &draft.body;
        copy(file, &copied, &target).unwrap();
        draft.finish().unwrap();
        for path in [target, copied] {
            assert_eq!(std::fs::read_to_string(&path).unwrap(), "new");
            assert_eq!(path.metadata().unwrap().permissions().mode() & 0o777, 0o640);
        }
    }

    #[test]
    fn two_paths_to_a_file_that_is_not_there_yet_are_one_place() {
        assert!(is_same_place(Path::new("cases"), Path::new("./cases")));
        assert!(is_same_place(Path::new("cases"), &std::path::absolute("cases").unwrap()));
        assert!(!is_same_place(Path::new("cases"), Path::new("answers")));
    }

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
