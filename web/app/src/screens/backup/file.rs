//! The streams of `js/backup-file.ts`.

use wasm_bindgen::prelude::*;
use web_sys::File;

#[wasm_bindgen]
extern "C" {
    /// The host, as the whole app's loader extends it.
    pub type Files;

    #[wasm_bindgen(method, js_name = writeBackup)]
    pub fn write_backup(this: &Files) -> Writer;

    #[wasm_bindgen(method, js_name = readBackup)]
    pub fn read_backup(this: &Files, file: &File, longest: usize) -> Reader;

    pub type Writer;

    #[wasm_bindgen(method, catch)]
    pub async fn write(this: &Writer, text: &str) -> Result<(), JsValue>;

    #[wasm_bindgen(method, catch)]
    pub async fn save(this: &Writer, name: &str) -> Result<(), JsValue>;

    pub type Reader;

    #[wasm_bindgen(method, catch)]
    pub async fn line(this: &Reader) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(method, getter)]
    pub fn progress(this: &Reader) -> f64;
}
