use std::fmt;

/// The limit that stopped a call.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Limit {
    /// The tables would not fit in the memory allowed.
    Memory,
    /// The steps ran out.
    Steps,
    /// The timeout or deadline passed.
    Time,
    /// The call was cancelled.
    Cancelled,
}

/// A call stopped at a limit of its [`Budget`](crate::Budget), without an answer.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct GaveUp {
    pub(crate) limit: Limit,
    pub(crate) allowed: u64,
}

impl GaveUp {
    pub(crate) const TIME: Self = Self { limit: Limit::Time, allowed: u64::MAX };

    /// The limit that was reached.
    pub fn limit(&self) -> Limit {
        self.limit
    }
}

impl fmt::Display for GaveUp {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let allowed = self.allowed;
        match self.limit {
            Limit::Memory if allowed >= 1 << 20 => {
                write!(f, "gave up: the tables need more than the {} MiB allowed", allowed >> 20)
            }
            Limit::Memory => {
                write!(f, "gave up: the tables need more than the {allowed} bytes allowed")
            }
            Limit::Steps => write!(f, "gave up at the limit of {allowed} steps"),
            Limit::Time => f.write_str("gave up at the time limit"),
            Limit::Cancelled => f.write_str("cancelled"),
        }
    }
}

impl std::error::Error for GaveUp {}
