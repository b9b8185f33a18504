//! The Rust end of `js/speech.ts`.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// The host, as the whole app's loader extends it.
    pub type Speech;

    #[wasm_bindgen(method, js_name = canSpeak)]
    pub fn can_speak(this: &Speech, language: &str) -> bool;

    #[wasm_bindgen(method)]
    pub fn speak(this: &Speech, text: &str, language: &str);
}

impl Speech {
    pub fn get() -> Self {
        reversi_board::host::Host::get().unchecked_into()
    }
}
