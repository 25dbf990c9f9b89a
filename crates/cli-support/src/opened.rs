//! The files that this process has opened for reading, so that it writes over none of them.
//!
//! The list is global so that no command, and no flag that names a file, can forget to take part.

use std::path::Path;
use std::sync::{Mutex, PoisonError};

use same_file::Handle;

use crate::Failure;

static INPUTS: Mutex<Vec<(Handle, String)>> = Mutex::new(Vec::new());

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
    INPUTS.lock().unwrap_or_else(PoisonError::into_inner).push((handle, name.to_owned()));
    Ok(())
}

/// Refuses `output` if it is one of the inputs, by whatever path or link.
pub(crate) fn refuse_input(output: &Path) -> Result<(), Failure> {
    // Opening a pipe to compare it could wait for ever.
    if !output.is_file() {
        return Ok(());
    }
    let Ok(handle) = Handle::from_path(output) else { return Ok(()) };
    let inputs = INPUTS.lock().unwrap_or_else(PoisonError::into_inner);
    match inputs.iter().find(|(input, _)| *input == handle) {
        Some((_, name)) => Err(Failure::invalid(format!(
            "writing {} would replace the file that is read as {name}; name another",
            output.display()
        ))),
        None => Ok(()),
    }
}
