//! What the loader script hands to the Rust code.

use js_sys::{Function, Object, Promise, Reflect};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// The things that are better done in JavaScript, because they need the build's file names or a JavaScript library.
    #[derive(Clone, PartialEq)]
    pub type Host;

    /// Gives a function from a message's id and values to its text.
    #[wasm_bindgen(method, catch, js_name = loadLanguage)]
    pub(crate) async fn load_language(this: &Host, code: &str) -> Result<JsValue, JsValue>;

    /// Sends a job to the engine's worker.
    #[wasm_bindgen(method)]
    pub(crate) fn ask(this: &Host, job: &Object, signal: &web_sys::AbortSignal, on_progress: &Function) -> Promise;
}

/// A plain JavaScript object.
pub(crate) fn object(fields: impl IntoIterator<Item = (&'static str, JsValue)>) -> Object {
    let object = Object::new();
    for (name, value) in fields {
        Reflect::set(&object, &name.into(), &value).expect("a new object takes any field");
    }
    object
}
