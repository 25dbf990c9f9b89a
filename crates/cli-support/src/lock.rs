use std::sync::{Mutex, MutexGuard, PoisonError};

/// Locks `mutex` even after a worker has panicked, so that one panic does not cause more.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
