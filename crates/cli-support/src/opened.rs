//! The files that this process reads, so that it writes over none of them.
//!
//! The list is global so that no command, and no flag that names a file, can forget to take part.

use std::collections::BTreeMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::Path;
use std::sync::Mutex;

use same_file::Handle;

use crate::Failure;
use crate::lock::lock;

/// The name of each input, by its [`identity`].
static INPUTS: Mutex<BTreeMap<u64, String>> = Mutex::new(BTreeMap::new());

/// What is the same for a file by whatever path or link. The handle itself is not kept, since a
/// folder may hold more files than a process can have open.
fn identity(handle: &Handle) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(handle)
}

/// `None` unless `path` is an ordinary file: opening a pipe could wait for ever.
fn ordinary_file(path: &Path) -> Option<Handle> {
    path.is_file().then(|| Handle::from_path(path).ok())?
}

/// Notes files that will be read later, such as those of a folder, before anything is written.
///
/// # Errors
/// If standard output leads into one of them.
pub fn protect_inputs(paths: &[impl AsRef<Path>]) -> Result<(), Failure> {
    for path in paths.iter().map(AsRef::as_ref) {
        if let Some(handle) = ordinary_file(path) {
            protect(handle, &path.display().to_string())?;
        }
    }
    Ok(())
}

/// Notes that the ordinary file behind `handle` is the input called `name`.
///
/// # Errors
/// If standard output leads into it.
pub(crate) fn protect(handle: Handle, name: &str) -> Result<(), Failure> {
    if Handle::stdout().is_ok_and(|output| output == handle) {
        return Err(Failure::invalid(format!(
            "the output goes into the file that is read as {name}; send it to another"
        )));
    }
    lock(&INPUTS).insert(identity(&handle), name.to_owned());
    Ok(())
}

/// Refuses `output` if it is one of the inputs, by whatever path or link.
pub(crate) fn refuse_input(output: &Path) -> Result<(), Failure> {
    let Some(handle) = ordinary_file(output) else { return Ok(()) };
    match lock(&INPUTS).get(&identity(&handle)) {
        Some(name) => Err(Failure::invalid(format!(
            "writing {} would replace the file that is read as {name}; name another",
            output.display()
        ))),
        None => Ok(()),
    }
}
