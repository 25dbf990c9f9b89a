//! What `battleships-solver` and `minecount` share that is not about grids.
//!
//! Both re-export [`Budget`], [`Count`], [`Error`] and their companions, so most programs need not
//! name this crate.
//!
//! ```
//! use std::time::Duration;
//! use solver_support::{Budget, Cancel};
//!
//! let cancel = Cancel::new();
//! let budget = Budget::new().timeout(Duration::from_secs(5)).cancel_on(cancel.clone());
//! assert_eq!(budget.memory_limit(), 2 << 30);
//! ```
#![forbid(unsafe_code)]

mod budget;
mod chance;
mod count;
mod error;
mod gave_up;
mod json;
mod markup;
mod meter;
mod parallel;
mod rng;
mod words;

pub use budget::{Budget, Cancel, Progress};
pub use count::{Count, ParseCountError};
pub use error::{Error, ErrorKind};
pub use gave_up::{GaveUp, Limit};

/// Parts for the engines of the two solvers. They may change in any release.
#[doc(hidden)]
pub mod engine {
    pub use num_bigint::BigUint;

    pub use crate::chance::is_close;
    pub use crate::count::{big_of, count_of};
    pub use crate::json::{JsonObjects, Whole, check_format, deserialize_record, serialize_record};
    pub use crate::markup::{escape_xml, heat_color, ink_on};
    pub use crate::meter::{Meter, Reservation};
    pub use crate::parallel::{join, map_ordered, threads};
    pub use crate::rng::Rng;
    pub use crate::words::{counted, list};
}
