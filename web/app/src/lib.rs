//! The single-page app. Each feature (`play`, `games`, `settings`, `how_to_play`) has a module of its own, and
//! uses only the shared ones: `preferences`, `storage`, `route`, `browser` and `ui`.

mod browser;
mod games;
mod how_to_play;
mod play;
mod preferences;
mod route;
mod settings;
mod shell;
mod storage;
mod ui;

use reversi_board::{host::Host, words::Words};
use wasm_bindgen::prelude::*;

/// Draws the app in place of the page's body, once its language has loaded.
#[wasm_bindgen]
pub async fn start(host: Host) -> Result<(), JsValue> {
    let store = storage::Store::new(storage::Browser);
    let preferences = store.preferences();
    let words = Words::load(&host, preferences.spoken_language(browser::languages())).await?;
    yew::Renderer::<shell::App>::with_props(shell::AppProps { host, store, preferences, words }).render();
    Ok(())
}
