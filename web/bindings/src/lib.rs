//! The engine for JavaScript. What this crate exports is private to the project: the package's public face is
//! `js/engine.ts`, which wraps it.

mod explain;
mod failure;
mod found;
mod game;
mod games;
mod options;
mod review;
mod search;
mod share;

use failure::Failure;
use serde::Serialize;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

/// Plain objects, with `null` for what is missing.
fn to_js(value: &impl Serialize) -> Result<JsValue, Failure> {
    value.serialize(&serde_wasm_bindgen::Serializer::json_compatible()).map_err(Failure::ours)
}

fn names(things: impl IntoIterator<Item: ToString>) -> Vec<String> {
    things.into_iter().map(|thing| thing.to_string()).collect()
}
