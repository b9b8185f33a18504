//! The worker that reads files and keeps collections. It is apart from the engine's, which a first game waits for.

use js_sys::Function;
use reversi_library::browser;
use wasm_bindgen::prelude::*;
use web_sys::File;

#[wasm_bindgen(js_name = runJob)]
pub async fn run_job(kind: String, job: Vec<u8>, files: Vec<File>, on_progress: Function) -> Option<Vec<u8>> {
    if kind == "file" {
        browser::run_file_job(&job, &files)
    } else {
        browser::run_library_job(&job, &files, &on_progress).await
    }
}

fn main() {}
