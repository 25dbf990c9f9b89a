//! Parallel work whose results do not depend on the thread count. Without the `rayon` feature it
//! runs in order on the calling thread.

#[cfg(feature = "rayon")]
use rayon::prelude::*;

/// The threads that parallel work may use.
pub fn threads() -> usize {
    #[cfg(feature = "rayon")]
    return rayon::current_num_threads();
    #[cfg(not(feature = "rayon"))]
    return 1;
}

/// The result of `work` on each item, in the items' order.
pub fn map_ordered<T: Send, U: Send>(items: Vec<T>, work: impl Fn(T) -> U + Send + Sync) -> Vec<U> {
    #[cfg(feature = "rayon")]
    if items.len() > 1 && threads() > 1 {
        // Items differ widely in cost, so each is offered to other threads by itself.
        return items.into_par_iter().with_max_len(1).map(work).collect();
    }
    items.into_iter().map(work).collect()
}

/// The results of two pieces of work.
pub fn join<A: Send, B: Send>(
    first: impl FnOnce() -> A + Send,
    second: impl FnOnce() -> B + Send,
) -> (A, B) {
    #[cfg(feature = "rayon")]
    if threads() > 1 {
        return rayon::join(first, second);
    }
    (first(), second())
}
