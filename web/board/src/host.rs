//! What the loader script hands to the Rust code.

use js_sys::{Function, Object, Promise, Reflect};
use wasm_bindgen::prelude::*;
use yew::{hook, use_context};

#[wasm_bindgen]
extern "C" {
    /// The things that are better done in JavaScript, because they need the build's file names or a JavaScript library.
    #[derive(Clone, PartialEq)]
    pub type Host;

    /// Gives a function from a message's id and values to its text.
    #[wasm_bindgen(method, catch, js_name = loadLanguage)]
    pub(crate) async fn load_language(this: &Host, code: &str) -> Result<JsValue, JsValue>;

    /// The site's public address, ending in a slash. Only the app has this.
    #[wasm_bindgen(method)]
    pub fn site(this: &Host) -> String;

    /// Has the browser save an SVG picture as a file, turned into a PNG if the name says so. Only the app has this.
    #[wasm_bindgen(method, js_name = savePicture)]
    pub fn save_picture(this: &Host, svg: &str, name: &str);

    /// Sends a job to the engine's worker.
    #[wasm_bindgen(method)]
    pub(crate) fn ask(this: &Host, job: &Object, signal: &web_sys::AbortSignal, on_progress: &Function) -> Promise;
}

#[hook]
pub fn use_host() -> Host {
    use_context().expect("the root provides the host")
}

/// A plain JavaScript object.
pub fn object(fields: impl IntoIterator<Item = (&'static str, JsValue)>) -> Object {
    let object = Object::new();
    for (name, value) in fields {
        Reflect::set(&object, &name.into(), &value).expect("a new object takes any field");
    }
    object
}
