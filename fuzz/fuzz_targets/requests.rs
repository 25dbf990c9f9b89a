//! Any question, as Python, JavaScript and C ask it, ends within its budget in an error or in JSON.
//! The first three lines are its name, the options for reading and its own options. The rest is the input.
#![no_main]

use std::time::Duration;

use binding_support::{Budget, Call, MINES, Reply, SHIPS};

const STEPS: u64 = 50_000;
const BYTES: u64 = 32 << 20;
const TIME: Duration = Duration::from_millis(50);
const ANSWERS_OF_A_SERIES: usize = 2;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let mut lines = data.splitn(4, |&byte| byte == b'\n');
    let mut line = || str::from_utf8(lines.next()?).ok();
    let (Some(name), Some(reading), Some(request)) = (line(), line(), line()) else { return };
    let input = lines.next().unwrap_or_default();
    for subjects in [MINES, SHIPS] {
        let Some((subject, _)) = subjects.questions().find(|(_, it)| it.name == name) else {
            continue;
        };
        let budget = Budget::new().max_steps(STEPS).max_memory(BYTES).timeout(TIME);
        let answers = match subjects.ask(subject, &Call { input, reading, name, request, budget }) {
            Ok(Reply::One(answer)) => vec![answer],
            Ok(Reply::Many(answers)) => answers.take(ANSWERS_OF_A_SERIES).flatten().collect(),
            Err(_) => Vec::new(),
        };
        for answer in answers {
            serde_json::from_str::<serde::de::IgnoredAny>(&answer).unwrap();
        }
    }
});
