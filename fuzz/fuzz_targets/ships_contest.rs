//! The contest's reader never panics, and its answers agree with the general count.
#![no_main]

use battleships_solver::contest::Reader;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    for case in Reader::new(data).flatten() {
        assert_eq!(case.puzzle().count().unwrap(), case.answer().unwrap().count());
    }
});
