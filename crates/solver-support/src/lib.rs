//! What `battleships-solver` and `minecount` share that is not about grids.
//!
//! Both re-export [`Budget`], [`Count`] and their companions, so most programs need not name this
//! crate. The [`engine`] module is for the two solvers alone.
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
mod count;
mod gave_up;
mod markup;
mod meter;
mod parallel;
mod rng;

pub use budget::{Budget, Cancel, Progress};
pub use count::{Count, ParseCountError};
pub use gave_up::{GaveUp, Limit};

/// Parts for the engines of the two solvers. They may change in any release.
#[doc(hidden)]
pub mod engine {
    pub use num_bigint::BigUint;

    pub use crate::count::{big_of, count_of};
    pub use crate::markup::{escape_xml, heat_color, ink_on};
    pub use crate::meter::{Meter, Reservation};
    pub use crate::parallel::{join, map_ordered, threads};
    pub use crate::rng::Rng;
}
