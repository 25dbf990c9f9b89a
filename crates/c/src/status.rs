//! How a call ends: with a status, and never with a panic.

use std::any::Any;
use std::cell::RefCell;
use std::ffi::{CStr, CString, c_char};
use std::fmt::Display;
use std::panic::{AssertUnwindSafe, catch_unwind};

use binding_support::Failure;
use minecount::{Error, ErrorKind, ParseError};

/// How a call ended: `GS_OK`, or one of `GS_ERROR_*`.
pub type GsStatus = i32;
/// The call succeeded.
pub const GS_OK: GsStatus = 0;
/// A pointer that is needed is null.
pub const GS_ERROR_NULL: GsStatus = 1;
/// A handle is 0, freed, made up, or of another kind.
pub const GS_ERROR_HANDLE: GsStatus = 2;
/// A buffer has too little room.
pub const GS_ERROR_BUFFER: GsStatus = 3;
/// A value is out of range, a string is not UTF-8, or a request is not understood.
pub const GS_ERROR_INVALID: GsStatus = 4;
/// The input is in no format that can be read.
pub const GS_ERROR_PARSE: GsStatus = 5;
/// The question cannot be asked about this board.
pub const GS_ERROR_UNSUPPORTED: GsStatus = 6;
/// The question needs one solution, and there is none.
pub const GS_ERROR_NO_SOLUTION: GsStatus = 7;
/// The question needs one solution, and there are several.
pub const GS_ERROR_AMBIGUOUS: GsStatus = 8;
/// No board of the kind asked for was found.
pub const GS_ERROR_NOT_FOUND: GsStatus = 9;
/// A limit was reached, or the call was cancelled.
pub const GS_ERROR_GAVE_UP: GsStatus = 10;
/// A bug in this library. If it struck a game, that game can only be freed.
pub const GS_ERROR_BUG: GsStatus = 11;

/// Why a call failed.
pub(crate) struct Fault {
    status: GsStatus,
    error: Error,
}

pub(crate) type Result<T> = std::result::Result<T, Fault>;

impl Fault {
    pub(crate) fn new(status: GsStatus, message: impl Display) -> Self {
        Self { status, error: Error::invalid(message) }
    }

    pub(crate) fn invalid(message: impl Display) -> Self {
        Self::new(GS_ERROR_INVALID, message)
    }

    fn of_panic(payload: &(dyn Any + Send)) -> Self {
        let owned = payload.downcast_ref::<String>().map(String::as_str);
        let cause = owned.or(payload.downcast_ref::<&str>().copied()).unwrap_or("unknown");
        Self::new(GS_ERROR_BUG, format!("a bug in grid_solvers: {cause}"))
    }

    fn report(&self) -> Report {
        let mut message = self.error.to_string();
        if let Some(advice) = self.error.parse_error().and_then(ParseError::advice) {
            message += &format!("; in gs_ask, the reading {:?} {}", advice.setting, advice.effect);
        }
        let mut json = serde_json::json!(Failure::from(&self.error));
        if self.status == GS_ERROR_BUG {
            json["kind"] = "bug".into();
        }
        Report { message: c_string(message), json: c_string(json.to_string()) }
    }
}

impl<E: Into<Error>> From<E> for Fault {
    fn from(error: E) -> Self {
        let error = error.into();
        let status = match error.kind() {
            ErrorKind::Parse => GS_ERROR_PARSE,
            ErrorKind::Unsupported => GS_ERROR_UNSUPPORTED,
            ErrorKind::NoSolution => GS_ERROR_NO_SOLUTION,
            ErrorKind::Ambiguous => GS_ERROR_AMBIGUOUS,
            ErrorKind::NotFound => GS_ERROR_NOT_FOUND,
            ErrorKind::GaveUp => GS_ERROR_GAVE_UP,
            _ => GS_ERROR_INVALID,
        };
        Self { status, error }
    }
}

#[derive(Default)]
struct Report {
    message: CString,
    json: CString,
}

thread_local! {
    static LAST_FAILURE: RefCell<Report> = RefCell::default();
}

/// `text` for C. JSON escapes a NUL and messages replace it, so none is lost.
pub(crate) fn c_string(text: String) -> CString {
    let mut bytes = text.into_bytes();
    bytes.retain(|&byte| byte != 0);
    CString::new(bytes).unwrap_or_default()
}

/// Runs the body of an exported function.
pub(crate) fn guarded(body: impl FnOnce() -> Result<()>) -> GsStatus {
    // All that a panic can leave half changed is a game, whose lock is then poisoned.
    let fault = match catch_unwind(AssertUnwindSafe(body)) {
        Ok(Ok(())) => return GS_OK,
        Ok(Err(fault)) => fault,
        Err(payload) => Fault::of_panic(&*payload),
    };
    // A thread that is ending has no place for a report, and gets only the status.
    let _ = LAST_FAILURE.try_with(|last| last.replace(fault.report()));
    fault.status
}

fn last_failure(part: fn(&Report) -> &CString) -> *const c_char {
    let empty = <&CStr>::default().as_ptr();
    LAST_FAILURE.try_with(|last| part(&last.borrow()).as_ptr()).unwrap_or(empty)
}

/// The library's version, such as "0.2.0". The string lasts forever.
#[unsafe(no_mangle)] // SAFETY: here and in every file, the prefix `gs_` keeps the name our own.
pub extern "C" fn gs_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}

/// Why this thread's last failed call failed, in words; "" if none has. The string lasts until the
/// thread's next failure, or its end.
#[unsafe(no_mangle)]
pub extern "C" fn gs_error_message() -> *const c_char {
    last_failure(|report| &report.message)
}

/// The same failure as JSON, which lasts as long. It has a `kind` and a `message`. Where they apply it
/// has the input's `line`, `column` and `offset`, the `limit` that was reached, and a `setting` of the
/// reading that may mend it, with its `effect`; otherwise those are null.
#[unsafe(no_mangle)]
pub extern "C" fn gs_error_json() -> *const c_char {
    last_failure(|report| &report.json)
}

#[cfg(test)]
mod tests {
    use minecount::{Game, Rules};

    use super::*;
    use crate::game::gs_game_restart;
    use crate::handles::{gs_free, new_game, with_game};

    // No input is known to panic, so C cannot test this.
    #[test]
    fn a_panic_is_an_error_and_spoils_only_its_own_game() {
        let [struck, other] = [1, 2].map(|seed| new_game(Game::new(Rules::beginner(), seed)));
        assert_eq!(guarded(|| with_game(struck, |_| panic!("planted"))), GS_ERROR_BUG);
        LAST_FAILURE.with_borrow(|last| {
            assert_eq!(last.message.to_str(), Ok("a bug in grid_solvers: planted"));
            assert!(last.json.to_string_lossy().contains(r#""kind":"bug""#));
        });
        assert_eq!((gs_game_restart(struck), gs_game_restart(other)), (GS_ERROR_BUG, GS_OK));
        assert_eq!((gs_free(struck), gs_free(other)), (GS_OK, GS_OK));
    }
}
