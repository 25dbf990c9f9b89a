//! Answers that come many at a time.

use binding_support::{Answers, Budget, Failure, Loaded, json};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::host::{Host, Reply};

/// Answers that are worked out as they are asked for.
#[wasm_bindgen]
pub struct Stream(Answers);

impl Stream {
    pub fn new(answers: Answers) -> Self {
        Self(answers)
    }
}

#[wasm_bindgen]
impl Stream {
    /// The next one, if there is one.
    pub fn pull(&mut self) -> Reply<Option<String>> {
        Ok(self.0.next().transpose()?)
    }
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Item<T> {
    Value(T),
    Failure(Failure),
}

/// The items of a file as a list, each with a `value` or a `failure`.
pub fn items<T: Serialize>(loaded: Loaded<T>, host: &Host) -> Reply<String> {
    let item = |item: binding_support::Result<T>| {
        item.map_or_else(|error| Item::Failure((&error).into()), Item::Value)
    };
    let items = host.warned((loaded.items, loaded.warnings));
    Ok(json(&items.into_iter().map(item).collect::<Vec<_>>(), &Budget::new())?)
}
