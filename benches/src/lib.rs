//! Seeded inputs for the criterion benches, and the comparison with peers.
