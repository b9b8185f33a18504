//! The single-page app. Each feature has a module of its own, and uses only the shared ones: `preferences`,
//! `progress`, `storage`, `route`, `browser`, `coaching`, `faults` and `ui`.

mod analysis;
mod browser;
mod coaching;
mod editor;
mod faults;
mod games;
mod import;
mod learn;
mod play;
mod preferences;
mod progress;
mod puzzles;
mod route;
mod screens;
mod settings;
mod shell;
mod storage;
mod ui;

use std::cell::Cell;

use reversi_board::{host::Host, words::Words};
use screens::Screens;
pub use screens::other_screens;
use shell::{App, AppProps};
use storage::Store;
use wasm_bindgen::prelude::*;

thread_local! {
    static SCREENS: Cell<Screens> = const { Cell::new(|_, _| None) };
}

/// Says which screens this build has besides the main one.
pub fn install(screens: Screens) {
    SCREENS.set(screens);
}

#[wasm_bindgen]
pub struct Running(yew::AppHandle<App>, Store);

#[wasm_bindgen]
impl Running {
    /// Makes way for another build. Gives what storage has refused, as keys and texts in turn.
    pub fn stop(self) -> Vec<String> {
        self.0.destroy();
        self.1.unsaved()
    }
}

/// Draws the app in place of the page's body, once its language has loaded. `unsaved` is what the build before gave.
#[wasm_bindgen]
pub async fn start(host: Host, unsaved: Option<Vec<String>>) -> Result<Running, JsValue> {
    let (store, takes_over) = (Store::new(storage::Browser), unsaved.is_some());
    store.adopt_unsaved(&unsaved.unwrap_or_default());
    let preferences = store.preferences();
    let words = Words::load(&host, preferences.spoken_language(browser::languages())).await?;
    let props = AppProps { host, store: store.clone(), preferences, words, takes_over };
    Ok(Running(yew::Renderer::with_props(props).render(), store))
}
